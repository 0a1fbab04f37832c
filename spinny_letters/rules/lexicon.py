"""Which words are accepted, and which of them may be shown."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from .words import Overrides, Packed, Pair, Word, count, holds, is_word, pack, pair_of

COMMON = 20
FAMILIAR = 35
RARE = 70
"""SCOWL sizes: the smaller, the more common. Downloaded words count as RARE."""

ANY_WORD = re.compile("[a-z]+")


class Shelf(NamedTuple):
    """The words of one pair and one SCOWL size."""

    size: int
    plain: bool
    """False for abbreviations and variant spellings, which are accepted but never shown."""
    words: Packed


class Labels(NamedTuple):
    """Our own judgements on single words."""

    slurs: frozenset[Word] = frozenset()
    offensive: frozenset[Word] = frozenset()
    """Slurs included."""
    obscure: frozenset[Word] = frozenset()


class Standing(Enum):
    """Why a word is accepted or is not."""

    IN_DICTIONARY = auto()
    ALLOWED = auto()
    BLOCKED = auto()
    SLUR = auto()
    UNKNOWN = auto()

    @property
    def accepted(self) -> bool:
        return self in (Standing.IN_DICTIONARY, Standing.ALLOWED)


class Lexicon:
    """The built-in list and the download, under the overrides, indexed by pair."""

    def __init__(self, shelves: Mapping[Pair, Sequence[Shelf]], labels: Labels) -> None:
        """Each pair's shelves come commonest first."""
        self._shelves = shelves
        self.labels = labels
        self.shipped: Overrides = {}
        self.overrides: Overrides = {}
        """The shipped overrides with the player's on top. Replaced on a change, never edited."""
        self._download: Mapping[Pair, Packed] = {}
        self._overridden: dict[Pair, list[Word]] = {}
        self._slurs = _by_pair(labels.slurs)
        self._counts: dict[tuple[Pair, int], int] = {}
        self._built_in: Lexicon | None = None

    @property
    def built_in(self) -> "Lexicon":
        """The built-in list alone, which is the same for every player."""
        if self._built_in is None:
            self._built_in = Lexicon(self._shelves, self.labels)
        return self._built_in

    def beyond_built_in(self, pair: Pair, words: Packed) -> Packed:
        """Those of a pair's words that the built-in list lacks. Safe to call from any thread."""
        known = {word for shelf in self._shelves.get(pair, ()) for word in shelf.words.split()}
        return pack(word for word in words.split() if word not in known)

    def set_download(self, words: Mapping[Pair, Packed]) -> None:
        """Replace the downloaded words, which have been through `beyond_built_in`."""
        self._download = words
        self._counts.clear()

    def set_overrides(self, shipped: Overrides, own: Overrides) -> None:
        overrides = {**shipped, **own}
        changed = {pair_of(word) for word, _ in overrides.items() ^ self.overrides.items()}
        self._counts = {key: n for key, n in self._counts.items() if key[0] not in changed}
        self.shipped, self.overrides = shipped, overrides
        self._overridden = _by_pair(overrides)

    def standing(self, word: str, overrides: Overrides | None = None) -> Standing:
        """Where a folded word stands, under our overrides or under the ones given."""
        allowed = (self.overrides if overrides is None else overrides).get(word)
        if allowed is False:
            return Standing.BLOCKED
        if word in self.labels.slurs:
            return Standing.ALLOWED if allowed else Standing.SLUR
        if self._in_dictionary(word):
            return Standing.IN_DICTIONARY
        return Standing.ALLOWED if allowed else Standing.UNKNOWN

    def accepts(self, word: str) -> bool:
        return self.standing(word).accepted

    def size(self, word: Word) -> int | None:
        """A word's SCOWL size, if the dictionary has it."""
        shelves = self._shelves_of(pair_of(word))
        return next((shelf.size for shelf in shelves if holds(shelf.words, word)), None)

    def pairs(self) -> set[Pair]:
        """Every pair that may have an accepted word."""
        return {*self._shelves, *self._download, *self._overridden}

    def words(self, pair: Pair) -> list[Word]:
        """A pair's accepted words, sorted."""
        listed = {word for shelf in self._shelves_of(pair) for word in shelf.words.split()}
        special = self._special(pair)
        return sorted((listed - special) | {word for word in special if self.accepts(word)})

    def count(self, pair: Pair, shortest: int = 2) -> int:
        """How many accepted words of at least that length a pair has."""
        if (pair, shortest) not in self._counts:
            listed = sum(_count_from(shelf.words, shortest) for shelf in self._shelves_of(pair))
            self._counts[pair, shortest] = listed + sum(
                self.accepts(word) - self._in_dictionary(word)
                for word in self._special(pair)
                if len(word) >= shortest
            )
        return self._counts[pair, shortest]

    def familiar(
        self, pair: Pair, pattern: re.Pattern[str] = ANY_WORD, largest: int = FAMILIAR
    ) -> Iterator[tuple[int, Word]]:
        """The size and spelling of a pair's words that may be shown, commonest first.

        `pattern` picks words out of packed text, which is far quicker than a loop over them.
        """
        for size, plain, words in self._shelves.get(pair, ()):
            if plain and size <= largest:
                for word in pattern.findall(words):
                    if (
                        word not in self.labels.offensive
                        and word not in self.labels.obscure
                        and self.overrides.get(word, True)
                    ):
                        yield size, word

    def _shelves_of(self, pair: Pair) -> Iterator[Shelf]:
        yield from self._shelves.get(pair, ())
        if pair in self._download:
            yield Shelf(RARE, False, self._download[pair])

    def _in_dictionary(self, word: str) -> bool:
        return is_word(word) and self.size(word) is not None

    def _special(self, pair: Pair) -> set[Word]:
        """The words on which the dictionary doesn't have the last say."""
        return {*self._overridden.get(pair, ()), *self._slurs.get(pair, ())}


def _by_pair(words: Iterable[Word]) -> dict[Pair, list[Word]]:
    grouped = defaultdict(list)
    for word in words:
        grouped[pair_of(word)].append(word)
    return dict(grouped)


def _count_from(words: Packed, shortest: int) -> int:
    if shortest <= 2:
        return count(words)
    return count(words) - len(re.findall(f" [a-z]{{1,{shortest - 1}}}(?= )", words))
