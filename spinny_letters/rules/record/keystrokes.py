"""How fast and how accurately a player types, measured on the words that are accepted."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..words.letters import Word, fold

LETTERS_A_WORD = 5
"""The usual length of the word in "words a minute"."""
FEWEST_KEYS = 20
"""With fewer, the figures would be chance."""
LONGEST_GAP = 5.0
"""Seconds between two keys. A player who waits longer has stopped typing."""
FALSE_START = 2
"""Rubbing out that many letters mends a slip. Rubbing out a longer word is a change of mind."""
ALIKE = 0.7
"""An attempt that is this like the accepted word was a mistyping of it, not another idea."""
FEWEST_HITS = 5
"""Of one key, before anything is said about it."""
SLOW = 1.25
OFTEN_MISSED = 0.08
MOST_MARKED = 5


class KeyRecord(NamedTuple):
    letter: str
    hits: int = 0
    misses: int = 0
    """How often another key was pressed when this one was due."""
    timed: int = 0
    """The hits that followed another key of the same word."""
    seconds: float = 0
    """That those took, with the mending of any slip before them."""


class Typing(NamedTuple):
    """The typing in one game or in many, by letter."""

    keys: tuple[KeyRecord, ...] = ()

    @property
    def speed(self) -> float | None:
        """In words a minute. None with too few keys to tell."""
        seconds = sum(key.seconds for key in self.keys)
        if self._hits < FEWEST_KEYS or not seconds:
            return None
        return sum(key.timed for key in self.keys) / LETTERS_A_WORD / seconds * 60

    @property
    def accuracy(self) -> float | None:
        """From 0 to 1. None with too few keys to tell."""
        if self._hits < FEWEST_KEYS:
            return None
        return self._hits / (self._hits + sum(key.misses for key in self.keys))

    @property
    def _hits(self) -> int:
        return sum(key.hits for key in self.keys)


NO_TYPING = Typing()


def total(records: Iterable[KeyRecord]) -> Typing:
    """The records of each letter added up."""
    keys: dict[str, KeyRecord] = {}
    for letter, hits, misses, timed, seconds in records:
        was = keys.get(letter, KeyRecord(letter))
        seconds = round(was.seconds + seconds, 3)
        keys[letter] = KeyRecord(
            letter, was.hits + hits, was.misses + misses, was.timed + timed, seconds
        )
    return Typing(tuple(sorted(keys.values())))


class Stroke(NamedTuple):
    text: str
    """What the word box held after it."""
    at: float
    by_key: bool


class Typist:
    """Follows the word box. An attempt is what happens in it between two fresh starts."""

    def __init__(self, typing: Typing = NO_TYPING) -> None:
        self.typing = typing
        self._attempt: list[Stroke] = []
        self._earlier: list[Stroke] = []

    def edited(self, text: str, at: float, by_key: bool = True) -> None:
        """The box holds that text at that moment, in seconds. A click or a paste is not by key."""
        text = fold(text)
        before = self._attempt[-1].text if self._attempt else ""
        if text == before:
            return
        replaced = len(before) > 1 and len(text) <= 1 and text != before[:-1]
        if replaced or (not text and len(_fullest(self._attempt)) > FALSE_START):
            self._earlier, self._attempt, before = self._attempt, [], ""
        if text or self._attempt:
            typed = by_key and len(text) <= len(before) + 1
            self._attempt.append(Stroke(text, at, typed or not text))

    def accepted(self, word: Word) -> None:
        """The word counts if it was the last thing in the box, and keys alone put it there."""
        earlier, last = self._earlier, self._attempt
        self._earlier, self._attempt = [], []
        if not last or last[-1].text != word or not all(stroke.by_key for stroke in last):
            return
        slips = list(_misses(last, word))
        if _is_mistyping(earlier, word):
            slips += _misses(earlier, word)
        self.typing = total([*self.typing.keys, *_hits(last, word), *slips])


def _hits(attempt: Sequence[Stroke], word: Word) -> Iterator[KeyRecord]:
    """Each letter, timed from the moment when the word was first right up to the one before."""
    moments = [
        next(stroke.at for stroke in attempt if stroke.text.startswith(word[:length]))
        for length in range(1, len(word) + 1)
    ]
    for letter, (before, at) in zip(word, pairwise([None, *moments]), strict=False):
        if before is None or at is None or not 0 <= at - before <= LONGEST_GAP:
            yield KeyRecord(letter, hits=1)
        else:
            yield KeyRecord(letter, hits=1, timed=1, seconds=at - before)


def _misses(attempt: Sequence[Stroke], word: Word) -> Iterator[KeyRecord]:
    """A slip counts once, however many letters were typed after it."""
    for before, after in pairwise(["", *(stroke.text for stroke in attempt)]):
        if word.startswith(before) and not word.startswith(after):
            yield KeyRecord(word[min(len(before), len(word) - 1)], misses=1)


def _fullest(attempt: Sequence[Stroke]) -> str:
    return max((stroke.text for stroke in attempt), key=len, default="")


def _is_mistyping(attempt: Sequence[Stroke], word: Word) -> bool:
    from difflib import SequenceMatcher  # Slow to import, and not needed for the start.

    alike = SequenceMatcher(None, _fullest(attempt), word).ratio() >= ALIKE
    return alike and all(stroke.by_key for stroke in attempt)


def slow_keys(typing: Typing) -> list[str]:
    """The letters that take clearly longer than the player's usual one, slowest first."""
    paces = {key.letter: key.seconds / key.timed for key in typing.keys if key.timed >= FEWEST_HITS}
    usual = sorted(paces.values())[len(paces) // 2] if paces else 0
    slow = (letter for letter, pace in paces.items() if pace > SLOW * usual)
    return sorted(slow, key=lambda letter: -paces[letter])[:MOST_MARKED]


def missed_keys(typing: Typing) -> list[str]:
    """The letters that are often missed, worst first."""
    rates = {
        key.letter: key.misses / (key.hits + key.misses)
        for key in typing.keys
        if key.misses > 1 and key.hits >= FEWEST_HITS
    }
    missed = (letter for letter, rate in rates.items() if rate >= OFTEN_MISSED)
    return sorted(missed, key=lambda letter: -rates[letter])[:MOST_MARKED]
