"""The words that a game notes against its rounds: refusals and hints."""

from collections.abc import Iterable
from typing import NamedTuple

from ..words.letters import Word, is_word
from .values import Verdict

MOST_REFUSALS = 20
"""In one round. More would only be someone leaning on the keys."""
_MISSPELLED = (Verdict.UNKNOWN, Verdict.BRITISH, Verdict.NOT_ON_RACK, Verdict.WRONG_END)


class Note(NamedTuple):
    round: int
    """Counting from 0."""
    word: str


class Notes:
    def __init__(self, notes: Iterable[Note] = ()) -> None:
        self.all = tuple(notes)

    def of(self, number: int) -> tuple[Word, ...]:
        return tuple(note.word for note in self.all if note.round == number)

    def add(self, number: int, word: Word) -> None:
        self.all += (Note(number, word),)

    def add_refusal(self, number: int, word: str, verdict: Verdict) -> None:
        """Keep a refused word once, if it may be a misspelling."""
        earlier = self.of(number)
        is_new = word not in earlier and len(earlier) < MOST_REFUSALS
        if verdict in _MISSPELLED and is_word(word) and is_new:
            self.add(number, word)

    def forget(self, number: int) -> None:
        self.all = tuple(note for note in self.all if note.round != number)
