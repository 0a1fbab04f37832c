"""What a word means."""

import re
from collections.abc import Callable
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


def without(meaning: Meaning, is_hidden: Callable[[str], bool]) -> Meaning:
    """Less each part that names a hidden word. If every sense does, the first has it covered."""

    def cover(text: str) -> str:
        return re.sub("[A-Za-z]+", lambda w: "••••" if is_hidden(w[0].lower()) else w[0], text)

    senses = tuple(sense for sense in meaning.senses if cover(sense.text) == sense.text)
    part, text = meaning.senses[0]
    also = None if meaning.also and is_hidden(meaning.also.base) else meaning.also
    return meaning._replace(senses=senses or (Sense(part, cover(text)),), also=also)
