"""Which words are accepted, and which of them may be shown."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cached_property
from itertools import filterfalse

from .edition import COMMON, FAMILIAR, RARE, Edition, Labels, Lists, Shelf
from .letters import Overrides, Packed, Pair, Word, by_pair, count, holds, is_word, pack, pair_of
from .overrides import OverrideIndex

__all__ = ["ANY_WORD", "COMMON", "FAMILIAR", "RARE", "Labels", "Lexicon", "Shelf", "Standing"]

ANY_WORD = re.compile("[a-z]+")


class Standing(Enum):
    """Why a word is accepted or is not."""

    IN_DICTIONARY = auto()
    ALLOWED = auto()
    BLOCKED = auto()
    SLUR = auto()
    UNKNOWN = auto()
    RUDE = auto()
    """Refused by the Family setting."""
    BRITISH = auto()
    """Refused because British spellings are off."""

    @property
    def accepted(self) -> bool:
        return self in (Standing.IN_DICTIONARY, Standing.ALLOWED)


class _Choices:
    """What the player has changed, which a lexicon shares with its views."""

    def __init__(self) -> None:
        self.lists = OverrideIndex.of({}, {})
        self.download: Mapping[Pair, Packed] = {}
        self.british = False
        self.family = False
        self.counts: dict[tuple[Pair, int, bool], int] = {}


class Lexicon:
    """The built-in words and the download, under the overrides, indexed by pair.

    `frozen` and `easy` give views, which accept today's words but show others.
    """

    def __init__(
        self,
        shelves: Mapping[Pair, Sequence[Shelf]],
        labels: Labels,
        lists: Lists = lambda name: (),
        editions: Callable[[int], Edition] | None = None,
    ) -> None:
        """`editions` gives the words that a version of the shared deals was frozen with."""
        self._accepted = self._shown = Edition(shelves, labels, lists)
        self._editions = editions
        self._easy = False
        self._choices = _Choices()

    def frozen(self, version: int) -> "Lexicon":
        """The view that shows the words of that version of the shared deals."""
        return self._view(self._editions(version) if self._editions else self._accepted, False)

    @cached_property
    def easy(self) -> "Lexicon":
        """The view that shows only easy words, and in which the Family setting is always on."""
        return self._view(self._accepted, True)

    @cached_property
    def built_in(self) -> "Lexicon":
        """This view's edition alone, which is the same for every player."""
        return Lexicon(self._shown.scowl, self._shown.labels, self._shown.lists)

    @property
    def labels(self) -> Labels:
        return self._shown.labels

    @property
    def racks(self) -> Sequence[Word]:
        """A word for each rack, if the edition was frozen with a list of them."""
        return self._shown.racks

    @property
    def shipped(self) -> Overrides:
        return self._choices.lists.shipped

    @property
    def overrides(self) -> Overrides:
        """The shipped overrides with the player's on top. Replaced on a change, never edited."""
        return self._choices.lists.merged

    @property
    def fingerprint(self) -> int:
        """Of the overrides."""
        return self._choices.lists.fingerprint

    @property
    def british(self) -> bool:
        return self._choices.british

    @property
    def family(self) -> bool:
        return self._choices.family or self._easy

    def beyond_built_in(self, pair: Pair, words: Packed) -> Packed:
        """Those of a pair's words that the built-in list lacks. Safe to call from any thread."""
        known = {word for shelf in self._accepted.shelves(pair) for word in shelf.words.split()}
        return pack(word for word in words.split() if word not in known)

    def set_download(self, words: Mapping[Pair, Packed]) -> None:
        """Replace the downloaded words, which have been through `beyond_built_in`."""
        self._choices.download = words
        self._choices.counts.clear()

    def set_overrides(self, shipped: Overrides, own: Overrides) -> None:
        self.use_overrides(OverrideIndex.of(shipped, own))

    def use_overrides(self, index: OverrideIndex) -> None:
        """As `set_overrides`, but quick, since the slow part may be done in another thread."""
        self._choices.lists = index
        self._choices.counts.clear()

    def set_switches(self, *, british: bool, family: bool) -> None:
        if british != self.british:
            self._choices.counts.clear()
        self._choices.british, self._choices.family = british, family

    def standing(self, word: str, overrides: Overrides | None = None) -> Standing:
        """Where a folded word stands, under our overrides or under the ones given."""
        allowed = (self.overrides if overrides is None else overrides).get(word)
        if allowed is False:
            return Standing.BLOCKED
        if word in self._accepted.labels.slurs:
            return Standing.ALLOWED if allowed and not self.family else Standing.SLUR
        if self.family and self.is_rude(word):
            return Standing.RUDE
        if self._in_dictionary(word) or (self.british and self.american(word)):
            return Standing.IN_DICTIONARY
        if allowed:
            return Standing.ALLOWED
        return Standing.BRITISH if self.american(word) else Standing.UNKNOWN

    def accepts(self, word: str) -> bool:
        return self.standing(word).accepted

    def spells_a_word(self, text: str) -> bool:
        """As `accepts`, but by the view's own edition, so that a frozen scramble never changes."""
        listed = self._shown.size(text) is not None or self._downloaded(text)
        return self.overrides.get(text, listed)

    def american(self, word: str) -> Word | None:
        """The American spelling, if the word is a British one."""
        return self._accepted.american.get(word)

    def is_rude(self, word: str) -> bool:
        """Whether the game must never cheer or repeat the word."""
        return word in self._accepted.labels.offensive

    def is_unsuitable(self, word: str) -> bool:
        """Whether the word must never be the only way through a level."""
        return word in self._shown.unsuitable or word in self._shown.labels.offensive

    def is_abbreviation(self, word: str) -> bool:
        return word in self._accepted.abbreviations

    def is_familiar(self, word: str) -> bool:
        """Whether this view may show the word."""
        return is_word(word) and self._shown.is_familiar(word) and self._may_show(word)

    def size(self, word: Word) -> int | None:
        """A word's SCOWL size, if the dictionary has it. A British one has the American's."""
        if size := self._accepted.size(word):
            return size
        if self._downloaded(word):
            return RARE
        american = self.american(word) if self.british else None
        return self._accepted.size(american) if american else None

    def pairs(self) -> set[Pair]:
        """Every pair that may have an accepted word."""
        british = self._british if self.british else ()
        choices = self._choices
        return {*self._accepted.pairs(), *choices.download, *choices.lists.named, *british}

    def words(self, pair: Pair) -> list[Word]:
        """A pair's accepted words, sorted."""
        listed = {word for words in self._listed(pair) for word in words.split()}
        special = {*self._labelled(pair), *self._choices.lists.named.get(pair, ())}
        return sorted((listed - special) | {word for word in special if self.accepts(word)})

    def count(self, pair: Pair, shortest: int = 2) -> int:
        """How many accepted words of at least that length a pair has."""
        counts, key = self._choices.counts, (pair, shortest, self.family)
        if key not in counts:
            counts[key] = self._count_under_overrides(pair, shortest) + sum(
                self.accepts(word) - self.overrides.get(word, self._in_dictionary(word))
                for word in self._labelled(pair)
                if len(word) >= shortest
            )
        return counts[key]

    def familiar(
        self, pair: Pair, pattern: re.Pattern[str] = ANY_WORD, largest: int = FAMILIAR
    ) -> Iterator[tuple[int, Word]]:
        """The size and spelling of a pair's words that may be shown, commonest first.

        `pattern` picks words out of packed text, which is far quicker than a loop over them.
        With `largest` at FAMILIAR, the well-known words of larger sizes are included.
        """
        for size, word in self._shown.familiar(pair, pattern, largest):
            if self._may_show(word):
                yield size, word

    def _view(self, shown: Edition, easy: bool) -> "Lexicon":
        view = Lexicon(shown.scowl, shown.labels, editions=self._editions)
        view._accepted, view._choices = self._accepted, self._choices
        view._shown, view._easy = shown, easy
        return view

    def _may_show(self, word: Word) -> bool:
        if self._easy and word not in self._shown.easy:
            return False
        return self.overrides.get(word, True)

    def _listed(self, pair: Pair) -> Iterator[Packed]:
        yield from (shelf.words for shelf in self._accepted.shelves(pair))
        if pair in self._choices.download:
            yield self._choices.download[pair]

    def _downloaded(self, word: Word) -> bool:
        return holds(self._choices.download.get(pair_of(word), ""), word)

    def _in_dictionary(self, word: str) -> bool:
        return is_word(word) and any(holds(words, word) for words in self._listed(pair_of(word)))

    def _count_under_overrides(self, pair: Pair, shortest: int) -> int:
        """It never walks a word list, which may be far longer than the dictionary."""
        lists, listed = self._choices.lists, list(self._listed(pair))
        if pair in lists.named:
            unnamed = filterfalse(lists.merged.__contains__, "".join(listed).split())
            listed = [pack(unnamed), lists.allowed[pair]]
        return sum(_count_from(words, shortest) for words in listed)

    def _labelled(self, pair: Pair) -> set[Word]:
        """The words that a label or a setting may accept or refuse, whatever lists them."""
        return {
            *(self._rude if self.family else self._slurs).get(pair, ()),
            *(self._british.get(pair, ()) if self.british else ()),
        }

    @cached_property
    def _slurs(self) -> dict[Pair, list[Word]]:
        return by_pair(self._accepted.labels.slurs)

    @cached_property
    def _rude(self) -> dict[Pair, list[Word]]:
        return by_pair(self._accepted.labels.offensive)

    @cached_property
    def _british(self) -> dict[Pair, list[Word]]:
        return by_pair(self._accepted.american)


def _count_from(words: Packed, shortest: int) -> int:
    if shortest <= 2:
        return count(words)
    return count(words) - len(re.findall(f" [a-z]{{1,{shortest - 1}}}(?= )", words))
