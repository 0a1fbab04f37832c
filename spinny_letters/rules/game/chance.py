"""The source of every deal: a seed, and an order for any set of candidates."""

from collections.abc import Iterable
from typing import NamedTuple
from zlib import crc32

SEEDS = 2**25
"""Seeds run from 0 to one below this, so that any of them fits in a challenge code."""

_MASK = 2**32 - 1


class Chance(NamedTuple):
    """Ranks candidates by a hash of the seed, a purpose and the candidate.

    Unlike a random generator it has no state, so a deal depends on nothing that went before,
    and is the same on every system. Adding or dropping a candidate leaves the rest in order.
    Released codes and dates depend on every detail here, the purposes' spelling included.
    """

    seed: int

    def ranked(self, purpose: str, candidates: Iterable[str]) -> list[str]:
        salt = _stir(crc32(f"{self.seed}/{purpose}".encode()))
        return sorted(sorted(candidates), key=lambda each: _stir(crc32(each.encode()) ^ salt))

    def fraction(self, purpose: str) -> float:
        """From 0 to just below 1."""
        return _stir(crc32(f"{self.seed}/{purpose}".encode())) / (_MASK + 1)

    def permutation(self, purpose: str, size: int) -> tuple[int, ...]:
        return tuple(map(int, self.ranked(purpose, map(str, range(size)))))


def _stir(number: int) -> int:
    """Spread every bit over the result: a CRC alone would rank alike under every seed.

    hashlib would do, but importing it loads OpenSSL, which is an eighth of the game's memory.
    """
    number = (number ^ number >> 16) * 0x85EBCA6B & _MASK
    number = (number ^ number >> 13) * 0xC2B2AE35 & _MASK
    return number ^ number >> 16
