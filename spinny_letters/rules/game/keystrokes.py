"""How fast and how accurately a player types, measured on the words that are accepted."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from ..words.letters import Word, fold

LETTERS_A_WORD = 5
"""The usual length of the word in "words a minute"."""
FEWEST_KEYS = 20
"""With fewer, the figures would be chance."""
LONGEST_GAP = 5.0
"""Seconds between two keys. A player who waits longer has stopped typing."""
FALSE_START = 2
"""An attempt of that many letters is too short to be another idea, so it was a slip."""
ALIKE = 0.65
"""An attempt that is this like the accepted word, or its start, was a mistyping of it."""
MOST_ATTEMPTS = 10
"""That are remembered before the one that is accepted."""
FEWEST_HITS = 5
"""Of one key, before anything is said about it."""
SLOW = 1.25
OFTEN_MISSED = 0.08
MOST_MARKED = 5


_Keys = Annotated[int, Meta(ge=0, le=10**12)]


class KeyRecord(Struct, frozen=True, omit_defaults=True):
    letter: Annotated[str, Meta(pattern=r"\A[a-z]\Z")]
    hits: _Keys = 0
    misses: _Keys = 0
    """How often another key was pressed when this one was due."""
    timed: _Keys = 0
    """The hits that followed another key of the same word."""
    seconds: Annotated[float, Meta(ge=0, le=10**12)] = 0
    """That those took, with the mending of any slip before them."""


class Typing(Struct, frozen=True, omit_defaults=True):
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
    for new in records:
        was = keys.get(new.letter, KeyRecord(new.letter))
        hits, misses, timed = was.hits + new.hits, was.misses + new.misses, was.timed + new.timed
        seconds = round(was.seconds + new.seconds, 3)
        keys[new.letter] = KeyRecord(new.letter, hits, misses, timed, seconds)
    # On Python 3.10 an empty generator gives a tuple that msgspec doesn't take for the default.
    return Typing(tuple([keys[letter] for letter in sorted(keys)]))


class Stroke(NamedTuple):
    text: str
    """What the word box held after it."""
    at: float
    by_key: bool


class Typist:
    """Follows the word box. An attempt is what happens in it between two fresh starts."""

    def __init__(self) -> None:
        self._attempts: list[list[Stroke]] = [[]]

    def edited(self, text: str, at: float, by_key: bool = True) -> None:
        text, attempt = fold(text), self._attempts[-1]
        before = attempt[-1].text if attempt else ""
        if text == before:
            return
        typed_over = len(before) > 1 and len(text) == 1 and text != before[:-1]
        if typed_over or not text:
            attempt, before = [], ""
            self._attempts = [*self._attempts[-MOST_ATTEMPTS:], attempt]
        if text:
            attempt.append(Stroke(text, at, by_key and len(text) <= len(before) + 1))

    def accepted(self, word: Word) -> list[KeyRecord]:
        """The word counts if it was the last thing in the box, and keys alone put it there."""
        *earlier, last = self._attempts
        self._attempts = [[]]
        if not last or last[-1].text != word or not all(stroke.by_key for stroke in last):
            return []
        tries = [last, *(attempt for attempt in earlier if _is_mistyping(attempt, word))]
        return [*_hits(last, word), *(miss for each in tries for miss in _misses(each, word))]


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


def _is_mistyping(attempt: Sequence[Stroke], word: Word) -> bool:
    from difflib import SequenceMatcher  # Slow to import, and not needed for the start.

    fullest = max((stroke.text for stroke in attempt), key=len, default="")
    alike = len(fullest) <= FALSE_START or any(
        SequenceMatcher(None, fullest, meant).ratio() >= ALIKE
        for meant in (word, word[: len(fullest)])
    )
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
