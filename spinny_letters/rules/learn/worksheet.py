"""The puzzles of a pack's worksheet."""

from collections.abc import Sequence
from typing import NamedTuple

from ..game.chance import Chance
from ..rack import racks
from ..words.letters import Word
from ..words.lexicon import Lexicon
from .pack import Entry, hide_answer

BLANK = "_"


class Question(NamedTuple):
    letters: str
    """What is shown of the word, a character for each of its letters."""
    clue: str
    answer: Word


class Worksheet(NamedTuple):
    """Each part has every word, in an order of its own so that it can't be copied across."""

    scrambles: list[Question]
    blanks: list[Question]


def worksheet(entries: Sequence[Entry], lexicon: Lexicon) -> Worksheet:
    """The same entries always give the same sheet, so an answer page fits a later printing."""
    chance = Chance(0)
    clues = {word: hide_answer(clue, word) for word, clue in entries}
    scrambles = [
        Question(_scrambled(word, lexicon, chance), clues[word], word)
        for word in chance.ranked("worksheet/scrambles", clues)
    ]
    blanks = [
        Question(_ends(word), clues[word], word)
        for word in chance.ranked("worksheet/blanks", clues)
    ]
    return Worksheet(scrambles, blanks)


def _scrambled(word: Word, lexicon: Lexicon, chance: Chance) -> str:
    order = racks.scramble(word, lexicon, chance, is_new=lambda new: racks.spell(word, new) != word)
    return racks.spell(word, order)


def _ends(word: Word) -> str:
    """A word of two letters shows only its first."""
    return word[0] + (BLANK * (len(word) - 2) + word[-1] if len(word) > 2 else BLANK)
