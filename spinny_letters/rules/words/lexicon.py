"""Which words are accepted, and which of them may be shown."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cached_property
from itertools import filterfalse
from typing import NamedTuple

from .edition import FAMILIAR, RARE, Edition, Labels, Lists, Shelf
from .letters import Overrides, Packed, Pair, Word, by_pair, count, holds, is_word, pack, pair_of
from .overrides import OverrideIndex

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
    ABBREVIATION = auto()
    PRIVATE = auto()
    """Allowed or downloaded, but a shared deal takes only the built-in words."""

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
        self.counts: dict[tuple[Pair, int, bool, bool], int] = {}


class _View(NamedTuple):
    """How a view differs from the lexicon that it was made from."""

    shared: bool = False
    easy: bool = False
    protected: bool = False


class Lexicon:
    """The built-in words and the download, under the overrides, indexed by pair.

    `frozen`, `easy` and `protected` give views, which follow its lists and switches. They combine
    in any order.
    """

    def __init__(
        self,
        shelves: Mapping[Pair, Sequence[Shelf]],
        labels: Labels,
        lists: Lists = lambda name: (),
        editions: Callable[[int], Edition] | None = None,
        enable: Callable[[Pair], Packed] = lambda pair: " ",
    ) -> None:
        """`editions` gives the words that a version of the shared deals was frozen with.

        `enable` gives ENABLE's words, which are accepted, but never shown, counted or dealt.
        """
        self._accepted = self._shown = Edition(shelves, labels, lists)
        self._editions, self._enable = editions, enable
        self._view = _View()
        self._choices = _Choices()

    def frozen(self, version: int) -> "Lexicon":
        """The view for shared deals. It shows that version's words, and accepts built-in ones."""
        shown = self._editions(version) if self._editions else self._accepted
        return self._viewed(shown, shared=True)

    @cached_property
    def easy(self) -> "Lexicon":
        """The protected view that shows only easy words, unless the deal is shared."""
        return self._viewed(self._shown, easy=True, protected=True)

    @cached_property
    def protected(self) -> "Lexicon":
        """The view that refuses rude words, and shows no unsuitable one, even with Family off."""
        return self._viewed(self._shown, protected=True)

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
        """Whether the player is protected: they are Easy, or Family is on."""
        return self._choices.family or self._view.protected

    def beyond_built_in(self, pair: Pair, words: Packed) -> Packed:
        """Those of a pair's words that the built-in list lacks. Safe to call from any thread."""
        known = {word for shelf in self._accepted.shelves(pair) for word in shelf.words.split()}
        return pack(word for word in words.split() if word not in known)

    def set_download(self, words: Mapping[Pair, Packed]) -> None:
        """Replace the downloaded words, which have been through `beyond_built_in`."""
        self._choices.download = words
        self._choices.counts.clear()

    def use_overrides(self, index: OverrideIndex) -> None:
        """It is quick, since the index may be made in another thread."""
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
        shared = self._view.shared
        if word in self._accepted.labels.slurs:
            return Standing.ALLOWED if allowed and not (self.family or shared) else Standing.SLUR
        if self.family and self.is_rude(word):
            return Standing.RUDE
        if self.is_abbreviation(word):
            return Standing.ALLOWED if allowed and not shared else Standing.ABBREVIATION
        if self._is_listed(word) or (self.british and self.american(word)) or self._in_enable(word):
            return Standing.IN_DICTIONARY
        if allowed and not shared:
            return Standing.ALLOWED
        if self.american(word):
            return Standing.BRITISH
        return Standing.PRIVATE if allowed or self._downloaded(word) else Standing.UNKNOWN

    def accepts(self, word: str) -> bool:
        return self.standing(word).accepted

    def counts(self, word: str) -> bool:
        """Whether the word is among those of `count`: it is accepted, and not by ENABLE alone."""
        british = self.british and self.american(word) is not None
        return (british or self._is_named(word)) and self.accepts(word)

    def spells_a_word(self, text: str) -> bool:
        """As `accepts`, but by the view's own edition, so that a frozen scramble never changes."""
        listed = self._shown.size(text) is not None or self._downloaded(text)
        return self.overrides.get(text, listed or (not self._view.shared and self._in_enable(text)))

    def american(self, word: str) -> Word | None:
        """The American spelling, if the word is a British one."""
        return self._accepted.american.get(word)

    def is_rude(self, word: str) -> bool:
        """Whether the game must never cheer or repeat the word."""
        return word in self._accepted.labels.offensive

    def is_hidden(self, word: str) -> bool:
        """Whether it is rude, or else unsuitable for a protected player, by today's lists."""
        return self.is_rude(word) or (self.family and word in self._accepted.unsuitable)

    def is_unsuitable(self, word: str) -> bool:
        """Whether the word must never be the only way through a level."""
        return word in self._shown.unsuitable or word in self._shown.labels.offensive

    def is_abbreviation(self, word: str) -> bool:
        return word in self._accepted.abbreviations

    def is_easy(self, word: str) -> bool:
        return word in self._accepted.easy

    def may_suggest(self, word: Word) -> bool:
        """Whether it may be given as the spelling of a near miss, though it be no familiar word."""
        # Only the familiar words have been read for unsuitable ones.
        known = self._accepted.is_familiar(word) if self.family else self._accepted.size(word)
        return bool(known) and self.accepts(word) and not self.is_hidden(word)

    def is_familiar(self, word: str) -> bool:
        """Whether this view may show the word."""
        return is_word(word) and self._shown.is_familiar(word) and self._may_show(word)

    def size(self, word: Word) -> int | None:
        """A word's SCOWL size, if the dictionary has it. Another spelling has the usual one's."""
        if self._view.shared and word in self._accepted.everyday:
            return None  # Shared deals keep their points, though a later list has the word.
        if size := self._accepted.size(self._accepted.usual.get(word, word)):
            return size
        if self._downloaded(word) and not self._view.shared:
            return RARE
        if american := self.american(word):
            return self._accepted.size(american) if self.british else None
        return RARE if self._in_enable(word) else None

    def pairs(self) -> set[Pair]:
        """Every pair that may have a word to count."""
        british = self._british if self.british else ()
        choices = self._choices
        others = self._everyday if self._view.shared else (*choices.download, *choices.lists.named)
        return {*self._accepted.pairs(), *others, *british}

    def words(self, pair: Pair) -> list[Word]:
        """A pair's accepted words, sorted."""
        listed = set("".join([*self._listed(pair), self._enable(pair)]).split())
        special = {*self._labelled(pair), *self._choices.lists.named.get(pair, ())}
        return sorted((listed - special) | {word for word in special if self.accepts(word)})

    def count(self, pair: Pair, shortest: int = 2) -> int:
        """How many accepted words of at least that length a pair has, leaving out ENABLE's."""
        counts, key = self._choices.counts, (pair, shortest, self.family, self._view.shared)
        if key not in counts:
            counts[key] = self._count_named(pair, shortest) + sum(
                self.accepts(word) - self._is_named(word)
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

    def _viewed(self, shown: Edition, **changes: bool) -> "Lexicon":
        view = Lexicon(shown.scowl, shown.labels, editions=self._editions, enable=self._enable)
        view._accepted, view._choices = self._accepted, self._choices
        view._shown, view._view = shown, self._view._replace(**changes)
        return view

    def _may_show(self, word: Word) -> bool:
        if self._view.easy and not self._view.shared and not self.is_easy(word):
            return False
        if word in self._shown.abbreviations or (self.family and self.is_hidden(word)):
            return False
        return self.overrides.get(word, True)

    def _listed(self, pair: Pair) -> Iterator[Packed]:
        """The words of this view's dictionary, each once, before any override or label."""
        yield from (shelf.words for shelf in self._accepted.shelves(pair))
        more = self._everyday if self._view.shared else self._choices.download
        if pair in more:
            yield more[pair]

    def _downloaded(self, word: Word) -> bool:
        return holds(self._choices.download.get(pair_of(word), ""), word)

    def _in_enable(self, word: str) -> bool:
        return is_word(word) and holds(self._enable(pair_of(word)), word)

    def _is_listed(self, word: str) -> bool:
        return is_word(word) and any(holds(words, word) for words in self._listed(pair_of(word)))

    def _is_named(self, word: str) -> bool:
        """Whether the dictionary and the overrides give the word, before any label."""
        allowed = self.overrides.get(word)
        if allowed is None or (allowed and self._view.shared):
            return self._is_listed(word)
        return allowed

    def _count_named(self, pair: Pair, shortest: int) -> int:
        """It never walks a word list, which may be far longer than the dictionary."""
        lists, listed = self._choices.lists, list(self._listed(pair))
        if pair in lists.named:
            words = "".join(listed).split()
            if self._view.shared:
                listed = [pack(word for word in words if lists.merged.get(word, True))]
            else:
                listed = [pack(filterfalse(lists.merged.__contains__, words)), lists.allowed[pair]]
        return sum(_count_from(words, shortest) for words in listed)

    def _labelled(self, pair: Pair) -> set[Word]:
        """The words that a label or a setting may accept or refuse, whatever lists them."""
        return {
            *self._refused.get(pair, ()),
            *(self._rude.get(pair, ()) if self.family else ()),
            *(self._british.get(pair, ()) if self.british else ()),
        }

    @cached_property
    def _everyday(self) -> dict[Pair, Packed]:
        unlisted = filterfalse(self._accepted.size, self._accepted.everyday)
        return {pair: pack(words) for pair, words in by_pair(unlisted).items()}

    @cached_property
    def _refused(self) -> dict[Pair, list[Word]]:
        return by_pair(self._accepted.labels.slurs | self._accepted.abbreviations)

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
