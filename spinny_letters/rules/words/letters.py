"""What a word is, and how words are grouped."""

import unicodedata
from collections.abc import Iterable, Mapping

Word = str
"""Two or more of the letters a to z."""

Pair = str
"""A first and a last letter: "ct" for "cat"."""

Packed = str
"""Words with one space before, between and after them: " cat cot ".

A string takes a tenth of the memory of a set, needs no building, and a pair's worth of words
is searched in microseconds.
"""

Overrides = Mapping[Word, bool]
"""Single words that a word list allows (True) or blocks (False)."""

LONGEST_WORD = 64

# These letters have no accent to drop, so Unicode doesn't decompose them.
_SPELLED_OUT = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ß": "ss", "ł": "l", "ı": "i"})


def strip_accents(text: str) -> str:
    """The text without its accents, in the same case: "Café" gives "Cafe"."""
    if text.isascii():
        return text
    parts = unicodedata.normalize("NFKD", text)
    return "".join(c for c in parts if not unicodedata.combining(c)).translate(_SPELLED_OUT)


def fold(text: str) -> str:
    """What a player typed, as the dictionary would spell it."""
    return strip_accents(text.strip().lower()).lower()


def is_letters(text: str) -> bool:
    """Whether the text is one or more of the letters a to z, and nothing else."""
    return text.isascii() and text.isalpha() and text.islower()


def is_word(text: str) -> bool:
    return 2 <= len(text) <= LONGEST_WORD and is_letters(text)


def is_pair(text: str) -> bool:
    return len(text) == 2 and is_letters(text)


def pair_of(word: Word) -> Pair:
    return word[:1] + word[-1:]


def ends_match(text: str, pair: Pair) -> tuple[bool, bool]:
    """Whether what is typed starts with the pair's first letter, and ends with its last."""
    word = fold(text)
    return word[:1] == pair[:1], len(word) > 1 and word[-1] == pair[1:]


def by_pair(words: Iterable[Word]) -> dict[Pair, list[Word]]:
    grouped: dict[Pair, list[Word]] = {}
    for word in words:
        grouped.setdefault(pair_of(word), []).append(word)
    return grouped


def pack(words: Iterable[Word]) -> Packed:
    return " ".join(("", *words, ""))


def holds(packed: Packed, word: Word) -> bool:
    return f" {word} " in packed


def count(packed: Packed) -> int:
    return packed.count(" ") - 1
