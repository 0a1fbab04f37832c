"""Hints, and their shapes, such as "ca_i__l" for "capital"."""

from collections.abc import Container

from ..game.chance import Chance
from ..game.notes import Notes
from ..words.letters import Pair, Word
from .pairs import Stock

HIDDEN = "_"
HINT_LETTERS = 6
"""A hint prefers a word this long: a shorter one would be given away."""


def shape(word: Word, shown: Container[int]) -> str:
    return "".join(letter if place in shown else HIDDEN for place, letter in enumerate(word))


def every_other_letter(word: Word) -> str:
    return shape(word, {0, len(word) - 1, *range(1, len(word) - 2, 2)})


def between_the_ends(word: Word, hints: int) -> str:
    """The first hint has only the ends, and each one after it has a letter more."""
    return shape(word, {*range(hints), len(word) - 1})


def from_the_start(word: Word, hints: int) -> str:
    """The first hint has no letter, and each one after it has a letter more."""
    return shape(word, range(hints - 1))


class PairHints:
    """The hints of a game of Spinny Letters, and the answers that it shows."""

    def __init__(self, stock: Stock, chance: Chance, go_further: bool, given: Notes) -> None:
        self.given = given
        self._stock = stock
        self._chance = chance
        self._go_further = go_further

    def word(self, pair: Pair) -> Word | None:
        longer = self._stock.examples(pair, self._chance, HINT_LETTERS - 1)
        return next(longer, None) or next(self._stock.examples(pair, self._chance), None)

    def shape(self, pair: Pair, number: int) -> str | None:
        word = self.word(pair)
        if word and self._go_further:
            return between_the_ends(word, len(self.given.of(number)))
        return word and every_other_letter(word)

    def has_another(self, pair: Pair, number: int) -> bool:
        """Hints that go further each time still leave one letter to find."""
        return self._go_further and (self.shape(pair, number) or "").count(HIDDEN) > 1

    def answer(self, pair: Pair, number: int) -> Word:
        """The word that a round's hints were about, or else its example."""
        hinted = self.given.of(number)
        return hinted[-1] if hinted else next(self._stock.examples(pair, self._chance), "")
