"""Choosing the words for a game of Clues."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from itertools import islice

from msgspec import Struct

from ..game.chance import Chance
from ..game.modes import Face, Mode, view_for
from ..words.letters import Word
from ..words.lexicon import Lexicon
from .pack import LETTERS, Entry, letters_of

GAME_WORDS = 10
WHOLE_PACK = 25
"""A pack of that many words or fewer is played whole."""

_FRESH = {False: (5, 10, 12), True: (3, 7, 3)}
"""For the standard level and for Easy: a fresh word's fewest and most letters, and how many such
words its pair needs, lest the one word of a rare pair come up game after game."""


class Target(Struct, frozen=True, omit_defaults=True):
    word: str
    """As it was written."""
    clue: str = ""
    """A pack's own."""
    defined: bool = False
    """Whether the game has a definition, to stand in for a missing clue."""
    shown: str = ""
    """The clue, with a gap for the word in all its forms."""
    capitals: bool = False
    """Whether its capitals count."""


def barred(lexicon: Lexicon) -> frozenset[Word]:
    """Never dealt, nor shown in a clue. No more is barred: a class's pack is its teacher's."""
    return lexicon.labels.offensive if lexicon.family else lexicon.labels.slurs


def playable(entries: Sequence[Entry], mode: Mode) -> list[Entry]:
    """The reels can show any item, even "I". A rack has room for only so many letters."""
    if mode.face is Face.REELS:
        return list(entries)
    return [each for each in entries if mode.shortest <= len(letters_of(each.text)) <= mode.longest]


def is_barred(entry: Entry, words: Container[Word]) -> bool:
    key = entry.word
    return key in words if key.isalpha() else any(part in words for part in LETTERS.findall(key))


def from_pack(entries: Sequence[Entry], mode: Mode, chance: Chance) -> list[Entry]:
    """In a new order each game, so that the next child can't learn them by their places."""
    fitting = playable(entries, mode)
    size = len(fitting) if len(fitting) <= WHOLE_PACK else GAME_WORDS
    draws = (chance.fraction(f"clues/pack/{number}") for number in range(size))
    return [fitting.pop(int(draw * len(fitting))) for draw in draws]


def topped_up(
    due: Sequence[Entry],
    mode: Mode,
    lexicon: Lexicon,
    chance: Chance,
    is_headword: Callable[[Word], bool],
) -> list[Entry]:
    """The first of the due words, then fresh ones from short to long, to make up a game."""
    own = [each for each in playable(due, mode) if _may_review(each.word, lexicon)][:GAME_WORDS]
    taken = {entry.word for entry in own}
    fresh = _fresh(mode, lexicon, chance, lambda word: word not in taken and is_headword(word))
    return [*own, *map(Entry, sorted(islice(fresh, GAME_WORDS - len(own)), key=len))]


def _may_review(word: Word, lexicon: Lexicon) -> bool:
    """A word may have become the player's own before they were protected."""
    return not (lexicon.family and lexicon.is_hidden(word))


def _fresh(
    mode: Mode, lexicon: Lexicon, chance: Chance, suits: Callable[[Word], bool]
) -> Iterator[Word]:
    """One word from each pair, so that no two rounds look alike."""
    shortest, longest, fewest = _FRESH[mode.easy]
    # Words with these endings are mostly inflections, which would each cost a look-up to refuse.
    pattern = re.compile(f" ([a-z]{{{shortest},{longest}}})(?<![^su]s)(?<!ed)(?<!ing)(?= )")
    view = view_for(mode, lexicon)
    for pair in chance.ranked("clues/pairs", view.pairs()):
        words = [word for _, word in view.familiar(pair, pattern) if not view.is_unsuitable(word)]
        if len(words) >= fewest:
            yield from islice(filter(suits, chance.ranked("clues/fresh", words)), 1)
