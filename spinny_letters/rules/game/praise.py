"""What is worth saying about an accepted word, and which words are never repeated."""

from collections.abc import Collection, Iterable
from enum import Enum, auto

from ..words.edition import FAMILIAR
from ..words.letters import Word
from ..words.lexicon import Lexicon

LONG_LETTERS = 9
QUICK_SECONDS = 2.5
KNOWN_WORDS = 30
"""Until a player has played that many, nearly every word is a first, and none is news."""


class Praise(Enum):
    NONE = auto()
    """A rude word scores in silence, as does one that only a word list allows."""
    PLAIN = auto()
    FULL_LENGTH = auto()
    BONUS = auto()
    """A word of the rack that has no slot."""
    RARE = auto()
    LONG = auto()
    QUICK = auto()
    FIRST_USE = auto()


def fit_to_show(word: str, lexicon: Lexicon) -> str:
    """The word, with its letters hidden if the player mustn't be shown it."""
    return "•" * len(word) if lexicon.is_hidden(word) else word


def longest_to_show(words: Iterable[Word], lexicon: Lexicon) -> Word:
    """The first of the longest that aren't hidden, or "" if there is none."""
    return max((word for word in words if not lexicon.is_hidden(word)), key=len, default="")


def praise_for_pair(word: Word, seconds: float, hints: int, lexicon: Lexicon) -> Praise:
    if (lexicon.size(word) or 0) > FAMILIAR and not lexicon.is_easy(word):
        return Praise.RARE
    if len(word) >= LONG_LETTERS:
        return Praise.LONG
    return Praise.QUICK if seconds <= QUICK_SECONDS and not hints else Praise.PLAIN


def praise_for_rack(word: Word, letters: int, has_slot: bool) -> Praise:
    if len(word) == letters:
        return Praise.FULL_LENGTH
    if not has_slot:
        return Praise.BONUS
    return Praise.LONG if len(word) == letters - 1 > 4 else Praise.PLAIN


def with_first_use(praise: Praise, word: Word, played_before: Collection[Word]) -> Praise:
    is_news = len(played_before) >= KNOWN_WORDS and word not in played_before
    return Praise.FIRST_USE if is_news and praise is Praise.PLAIN else praise
