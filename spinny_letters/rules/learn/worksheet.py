"""The puzzles of a pack's worksheet."""

from collections.abc import Sequence
from typing import NamedTuple

from ..game.chance import Chance
from ..rack import racks
from ..words.letters import fold
from ..words.lexicon import Lexicon
from .pack import LETTERS, Entry, by_key

BLANK = "_"


class Question(NamedTuple):
    letters: str
    """What is shown of the item, a character for each of its own. Spaces and marks stay put."""
    entry: Entry


class Worksheet(NamedTuple):
    """Each part has an order of its own, so that it can't be copied across."""

    scrambles: list[Question]
    """An item such as "I" has none."""
    blanks: list[Question]


def worksheet(entries: Sequence[Entry], lexicon: Lexicon) -> Worksheet:
    """The same entries always give the same sheet, so an answer page fits a later printing."""
    chance = Chance(0)
    by_word = by_key(entries)

    def scrambled(entry: Entry) -> Question:
        return Question(LETTERS.sub(lambda run: _mixed(run[0], lexicon, chance), entry.text), entry)

    scrambles = (scrambled(by_word[word]) for word in chance.ranked("worksheet/scrambles", by_word))
    blanks = (by_word[word] for word in chance.ranked("worksheet/blanks", by_word))
    return Worksheet(
        [each for each in scrambles if each.letters != each.entry.text],
        [Question(_ends(entry.text), entry) for entry in blanks],
    )


def _mixed(letters: str, lexicon: Lexicon, chance: Chance) -> str:
    rack = "".join(fold(letter)[0] for letter in letters)
    order = racks.scramble(rack, lexicon, chance, is_new=lambda new: racks.spell(rack, new) != rack)
    return racks.spell(letters, order)


def _ends(item: str) -> str:
    """Something is always left to fill in. An apostrophe is too, being part of the spelling."""
    places = [n for n, character in enumerate(item) if character.isalpha()]
    shown = [places[0], places[-1]][: len(places) - 1]
    return "".join(c if n in shown or c == " " else BLANK for n, c in enumerate(item))
