"""The shapes that hints show of a word, such as "ca_i__l" for "capital"."""

from ..words.letters import Word

HIDDEN = "_"


def every_other_letter(word: Word) -> str:
    shown = {0, len(word) - 1, *range(1, len(word) - 2, 2)}
    return "".join(letter if place in shown else HIDDEN for place, letter in enumerate(word))


def from_the_start(word: Word, letters: int) -> str:
    return word[:letters].ljust(len(word), HIDDEN)


def between_the_ends(word: Word, letters: int) -> str:
    """That many letters from the start, and the last."""
    return from_the_start(word[:-1], letters) + word[-1]
