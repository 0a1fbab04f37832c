"""Challenge codes, such as SPIN2-4F7K-0Q2M-X9TB: a game's deals, and the score to beat.

After the version of the deals come twelve base-32 digits: the mode (2 bits), the mark (1),
the seed (25) and the score (17), then 15 bits of check.
"""

import re
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from ..game.chance import SEEDS
from ..game.modes import (
    BLITZ,
    MODES,
    SPINNY_DAILY,
    TWIST_CHALLENGE,
    TWIST_DAILY,
    VERSION,
    Deals,
    Mode,
    board_of,
    can_deal,
    in_version,
)
from .daily import daily_seed

_MODES: tuple[Mode, ...] = (BLITZ, SPINNY_DAILY, TWIST_DAILY, TWIST_CHALLENGE)
"""Each in the first version that has it."""
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_LENGTH = 12
_SCORES = 2**17
_CHECKS = 2**15
_PRIME = 32_749
"""Dividing by a prime catches any one wrong digit, and any two digits swapped."""
_CODE = re.compile(r"SP1N([0-9])([0-9A-Z]{0,12})")


class Flaw(Enum):
    NO_CODE = auto()
    TYPO = auto()
    LATER_RELEASE = auto()


class Challenge(NamedTuple):
    mode: Mode
    """In the version that deals it."""
    seed: int
    score: int
    marked: bool = False

    @property
    def deals(self) -> Deals:
        return Deals(self.mode, self.seed)


def rematch_mode(mode: Mode) -> Mode:
    """The mode in which the same game is played on new deals."""
    return BLITZ if mode.game == BLITZ.game else TWIST_CHALLENGE


def is_early(challenge: Challenge, today: date) -> bool:
    """Whether it is a Daily that is still to come, which must wait lest it spend that day's try."""
    return challenge.mode.daily and challenge.seed > daily_seed(today)


def encode(challenge: Challenge) -> str:
    mode, seed, score, marked = challenge
    kind, version = _MODES.index(MODES[board_of(mode)]), mode.deals_version
    body = ((kind * 2 + marked) * SEEDS + seed) * _SCORES + min(score, _SCORES - 1)
    number = body * _CHECKS + _check(version, body)
    digits = "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(_LENGTH)))
    return f"SPIN{version}-{digits[:4]}-{digits[4:8]}-{digits[8:]}"


def decode(text: str) -> Challenge | Flaw:
    """The challenge in a code or a whole message, in any case and with any spacing."""
    squeezed = re.sub(r"[^0-9A-Z]", "", text.upper()).translate(_LOOKALIKES)
    # The code ends a result, so a chance match in the words before it is tried last.
    starts = [found.start() for found in re.finditer("SP1N[0-9]", squeezed)][::-1]
    matches = filter(None, (_CODE.match(squeezed, start) for start in starts))
    readings = [_read(int(match[1]), match[2]) for match in matches]
    good = (reading for reading in readings if isinstance(reading, Challenge))
    return next(good, readings[0] if readings else Flaw.NO_CODE)


def _read(version: int, digits: str) -> Challenge | Flaw:
    readings = {known: _unpack(known, digits) for known in range(1, VERSION + 1)}
    if version > VERSION and not any(readings.values()):
        return Flaw.LATER_RELEASE
    return readings.get(version) or Flaw.TYPO


def _unpack(version: int, digits: str) -> Challenge | None:
    if len(digits) != _LENGTH or not set(digits) <= set(_DIGITS):
        return None
    number = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(digits[::-1]))
    body, check = divmod(number, _CHECKS)
    rest, score = divmod(body, _SCORES)
    rest, seed = divmod(rest, SEEDS)
    kind, marked = divmod(rest, 2)
    if check != _check(version, body) or not can_deal(mode := _MODES[kind], seed, version):
        return None
    return Challenge(in_version(mode, version), seed, score, bool(marked))


def _check(version: int, body: int) -> int:
    """The digits that make the whole code leave the version when divided by the prime."""
    return (version - body * _CHECKS) % _PRIME
