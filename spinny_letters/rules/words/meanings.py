"""What a word means."""

from typing import NamedTuple

from .letters import Word


class Sense(NamedTuple):
    part: str
    """The part of speech, such as "noun"."""
    text: str
    """One sentence that holds neither the word nor its base, so that it serves as a clue."""


class Meaning(NamedTuple):
    word: Word
    base: Word
    """The word that the senses define: "goose" for "geese", and "rose" for "rose"."""
    inflection: str
    """What the word is of its base, such as "plural" or "past tense". Empty for the base."""
    senses: tuple[Sense, ...]
    """One or more, the best known first."""
    also: "Meaning | None" = None
    """A second reading: "rose" is also the past tense of "rise"."""
