"""A pack: a named list of words to learn, each with a clue if its maker gave one."""

import re
from collections.abc import Container
from typing import NamedTuple

from ..words.letters import Word, fold

MOST_WORDS = 5_000
LONGEST_NAME = 60


class Entry(NamedTuple):
    word: Word
    clue: str = ""


class Pack(NamedTuple):
    name: str
    entries: tuple[Entry, ...]
    built_in: bool = False
    """Whether it comes with the game, and so can't be changed."""


def hide_answer(clue: str, word: Word) -> str:
    """The clue with a blank for the word, since teachers often give a sentence that uses it."""
    return hide_words(clue, [word], "____")


def hide_words(clue: str, words: Container[Word], cover: str = "••••") -> str:
    return re.sub(r"[^\W\d_]+", lambda each: cover if fold(each[0]) in words else each[0], clue)
