"""The built-in words and our judgements on them, as they stand today or once stood."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from .letters import Packed, Pair, Word, by_pair, holds, pack, pair_of

COMMON = 20
FAMILIAR = 35
RARE = 70
"""SCOWL sizes: the smaller, the more common. Added, downloaded and ENABLE's words count as RARE."""

Lists = Callable[[str], Sequence[Word]]
"""Gives the words of the list with that name, or none if there is no such list."""


class Shelf(NamedTuple):
    """The words of one pair and one SCOWL size."""

    size: int
    plain: bool
    """False for abbreviations and variant spellings, which are shown only if well known."""
    words: Packed


class Labels(NamedTuple):
    """Our own judgements on single words."""

    slurs: frozenset[Word] = frozenset()
    offensive: frozenset[Word] = frozenset()
    """Slurs included."""
    obscure: frozenset[Word] = frozenset()


class Edition:
    """SCOWL's words under our lists. A list is asked for only when it is first needed."""

    def __init__(self, scowl: Mapping[Pair, Sequence[Shelf]], labels: Labels, lists: Lists) -> None:
        """Each pair's shelves come commonest first."""
        self.scowl = scowl
        self.labels = labels
        self.lists = lists

    @cached_property
    def easy(self) -> frozenset[Word]:
        return frozenset(self.lists("easy"))

    @cached_property
    def unsuitable(self) -> frozenset[Word]:
        return frozenset(self.lists("unsuitable"))

    @cached_property
    def abbreviations(self) -> frozenset[Word]:
        return frozenset(self.lists("abbreviations"))

    @cached_property
    def everyday(self) -> frozenset[Word]:
        """What the shipped word list allows, as released. A player can edit that list itself."""
        return frozenset(self.lists("everyday"))

    @cached_property
    def racks(self) -> Sequence[Word]:
        return self.lists("racks")

    @cached_property
    def american(self) -> dict[Word, Word]:
        """The American spelling of each British one."""
        return self._table("british")

    @cached_property
    def usual(self) -> dict[Word, Word]:
        """The usual spelling of each second American one, such as "dreamt"."""
        return self._table("variants")

    def pairs(self) -> set[Pair]:
        return {*self.scowl, *self._added}

    def shelves(self, pair: Pair) -> Iterator[Shelf]:
        yield from self.scowl.get(pair, ())
        if pair in self._added:
            yield Shelf(RARE, False, self._added[pair])

    def size(self, word: Word) -> int | None:
        shelves = self.shelves(pair_of(word))
        return next((shelf.size for shelf in shelves if holds(shelf.words, word)), None)

    def familiar(
        self, pair: Pair, pattern: re.Pattern[str], largest: int
    ) -> Iterator[tuple[int, Word]]:
        """A pair's familiar words with their sizes. The well-known ones come last."""
        _, offensive, obscure = self.labels
        for size, plain, words in self.scowl.get(pair, ()):
            if plain and size <= largest:
                for word in pattern.findall(words):
                    if word not in offensive and word not in obscure:
                        yield size, word
        if largest >= FAMILIAR:
            found = pattern.findall(self._well_known.get(pair, ""))
            yield from sorted((max(self.size(word) or RARE, FAMILIAR), word) for word in found)

    def is_familiar(self, word: Word) -> bool:
        pair = pair_of(word)
        if word in self.labels.offensive or word in self.labels.obscure:
            return False
        return holds(self._well_known.get(pair, ""), word) or any(
            plain and size <= FAMILIAR and holds(words, word)
            for size, plain, words in self.scowl.get(pair, ())
        )

    @cached_property
    def _added(self) -> dict[Pair, Packed]:
        return self._packed("added")

    @cached_property
    def _well_known(self) -> dict[Pair, Packed]:
        return self._packed("well_known")

    def _table(self, name: str) -> dict[Word, Word]:
        words = self.lists(name)
        return dict(zip(words[::2], words[1::2], strict=True))

    def _packed(self, name: str) -> dict[Pair, Packed]:
        return {pair: pack(words) for pair, words in by_pair(self.lists(name)).items()}
