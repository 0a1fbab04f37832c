"""The word lists' overrides, with all that takes long to work out from a large list."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple
from zlib import crc32

from .letters import Overrides, Packed, Pair, Word, by_pair, pack


class OverrideIndex(NamedTuple):
    shipped: Overrides
    merged: Overrides
    """The shipped overrides with the player's on top."""
    named: Mapping[Pair, list[Word]]
    allowed: Mapping[Pair, Packed]
    fingerprint: int

    @classmethod
    def of(cls, shipped: Overrides, own: Overrides) -> "OverrideIndex":
        """Safe to call from any thread."""
        merged = {**shipped, **own}
        named = by_pair(merged)
        allowed = {pair: pack(filter(merged.get, words)) for pair, words in named.items()}
        return cls(shipped, merged, named, allowed, fingerprint(merged))


def fingerprint(overrides: Overrides) -> int:
    """The checksum of the sorted entries, which saved games hold."""
    # One sort of a million words would keep other threads waiting for seconds.
    groups = defaultdict(list)
    for word in overrides:
        groups[word[:2]].append(word)
    words = (word for start in sorted(groups) for word in sorted(groups[start]))
    entries = ", ".join(repr((word, overrides[word])) for word in words)
    return crc32(f"[{entries}]".encode())
