"""Challenge codes, such as SPIN1-4F7K-0Q2M-X9TB: a game's deals, and the score to beat.

After the version come twelve base-32 digits: the mode (2 bits), the mark (1), the seed (25)
and the score (17), then 15 bits of check.
"""

import re
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from .chance import SEEDS
from .modes import BLITZ, SPINNY_DAILY, TWIST_DAILY, Mode

VERSION = 1

_MODES: tuple[Mode, ...] = (BLITZ, SPINNY_DAILY, TWIST_DAILY)
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_LENGTH = 12
_SCORES = 2**17
_CHECKS = 2**15
_PRIME = 32_749
"""Dividing by a prime catches any one wrong digit, and any two digits swapped."""
_LAST_DAY = date.max.toordinal()
_CODE = re.compile(r"SP1N([0-9])([0-9A-Z]{0,12})")


class Flaw(Enum):
    NO_CODE = auto()
    TYPO = auto()
    LATER_RELEASE = auto()


class Challenge(NamedTuple):
    mode: Mode
    seed: int
    score: int
    marked: bool = False


def daily_seed(day: date) -> int:
    return day.toordinal()


def day_of(seed: int) -> date:
    """The date whose Daily has that seed."""
    return date.fromordinal(seed)


def is_stale(challenge: Challenge, today: date) -> bool:
    """Whether it is another day's Daily, which can only be practice."""
    return challenge.mode.daily and challenge.seed != daily_seed(today)


def encode(challenge: Challenge) -> str:
    mode, seed, score, marked = challenge
    body = ((_MODES.index(mode) * 2 + marked) * SEEDS + seed) * _SCORES + min(score, _SCORES - 1)
    number = body * _CHECKS + _check(body)
    digits = "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(_LENGTH)))
    return f"SPIN{VERSION}-{digits[:4]}-{digits[4:8]}-{digits[8:]}"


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
    challenge = _unpack(digits)
    if version == VERSION:
        return challenge or Flaw.TYPO
    return Flaw.LATER_RELEASE if version > VERSION and not challenge else Flaw.TYPO


def _unpack(digits: str) -> Challenge | None:
    if len(digits) != _LENGTH or not set(digits) <= set(_DIGITS):
        return None
    number = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(digits[::-1]))
    body, check = divmod(number, _CHECKS)
    rest, score = divmod(body, _SCORES)
    rest, seed = divmod(rest, SEEDS)
    kind, marked = divmod(rest, 2)
    if check != _check(body) or kind >= len(_MODES):
        return None
    if _MODES[kind].daily and not 1 <= seed <= _LAST_DAY:
        return None
    return Challenge(_MODES[kind], seed, score, bool(marked))


def _check(body: int) -> int:
    """The digits that make the whole code leave the version when divided by the prime."""
    return (VERSION - body * _CHECKS) % _PRIME
