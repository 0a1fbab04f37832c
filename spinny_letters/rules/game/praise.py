"""What is worth saying about an accepted word."""

from collections.abc import Collection, Iterable
from enum import Enum, auto

from ..words.letters import Word
from ..words.lexicon import FAMILIAR, Lexicon

LONG_LETTERS = 9
QUICK_SECONDS = 2.5
KNOWN_WORDS = 30
"""Until a player has played that many, nearly every word is a first, and none is news."""


class Praise(Enum):
    NONE = auto()
    """A rude word scores in silence."""
    PLAIN = auto()
    FULL_LENGTH = auto()
    BONUS = auto()
    """A word of the rack that has no slot."""
    RARE = auto()
    LONG = auto()
    QUICK = auto()
    FIRST_USE = auto()


def fit_to_show(word: str, lexicon: Lexicon) -> str:
    """The word, with its letters hidden if it is rude."""
    return "•" * len(word) if lexicon.is_rude(word) else word


def longest_to_show(words: Iterable[Word], lexicon: Lexicon) -> Word:
    """The first of the longest that aren't rude, or "" if there is none."""
    return max((word for word in words if not lexicon.is_rude(word)), key=len, default="")


def praise_for_pair(word: Word, seconds: float, hinted: bool, lexicon: Lexicon) -> Praise:
    if lexicon.is_rude(word):
        return Praise.NONE
    if _is_rare(word, lexicon):
        return Praise.RARE
    if len(word) >= LONG_LETTERS:
        return Praise.LONG
    return Praise.QUICK if seconds <= QUICK_SECONDS and not hinted else Praise.PLAIN


def praise_for_rack(word: Word, letters: int, has_slot: bool, lexicon: Lexicon) -> Praise:
    if lexicon.is_rude(word):
        return Praise.NONE
    if len(word) == letters:
        return Praise.FULL_LENGTH
    if not has_slot:
        return Praise.BONUS
    return Praise.LONG if len(word) == letters - 1 > 4 else Praise.PLAIN


def with_first_use(praise: Praise, word: Word, played_before: Collection[Word]) -> Praise:
    is_news = len(played_before) >= KNOWN_WORDS and word not in played_before
    return Praise.FIRST_USE if is_news and praise is Praise.PLAIN else praise


def _is_rare(word: Word, lexicon: Lexicon) -> bool:
    return (lexicon.size(word) or 0) > FAMILIAR
