"""The built-in definitions. Their files are searched at each look-up, and nothing is kept."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from pathlib import Path

from ...rules.words.letters import Word, is_word
from ...rules.words.meanings import Meaning, Sense
from .built_in import DATA

DEFINITIONS = DATA / "definitions"
INFLECTIONS = DATA / "inflections.txt"
BRITISH = DATA / "british.txt"

PARTS_OF = {
    "plural": ("noun", "pronoun"),
    "present tense": ("verb",),
    "past tense": ("verb",),
    "past participle": ("verb",),
    "present participle": ("verb",),
    "comparative": ("adjective", "adverb"),
    "superlative": ("adjective", "adverb"),
}
"""The parts of speech that each inflection can belong to."""
FOR_INFLECTIONS = "+"
"""Marks a sense that only the word's inflections show, in place of any other that would fit."""


def look_up(word: str) -> Meaning | None:
    """The meaning of a folded word, if it has a definition or leads to one."""
    if not is_word(word):
        return None
    readings = _readings(word)
    if first := next(readings, None):
        return first._replace(also=next((r for r in readings if r.base != first.base), None))
    for (american,) in _rows(BRITISH, word):
        if meaning := next(_readings(american), None):
            return meaning._replace(word=word, inflection=meaning.inflection or "British spelling")
    return None


def _readings(word: Word) -> Iterator[Meaning]:
    if own := [sense for sense in _senses(word) if not sense.part.startswith(FOR_INFLECTIONS)]:
        yield Meaning(word, word, "", tuple(own))
    for base, inflection in _rows(INFLECTIONS, word):
        senses, parts = _senses(base), PARTS_OF[inflection]
        marked = [Sense(p, t) for p in parts for part, t in senses if part == FOR_INFLECTIONS + p]
        if fitting := marked or [sense for sense in senses if sense.part in parts]:
            yield Meaning(word, base, inflection, tuple(fitting))


def _senses(word: Word) -> list[Sense]:
    return [Sense(*row) for row in _rows(DEFINITIONS / f"{word[0]}.txt", word)]


def _rows(path: Path, word: Word) -> list[list[str]]:
    """The other fields of each line that the word begins, in a sorted file."""
    text, wanted = path.read_bytes(), f"{word}\t".encode()

    def line_at(offset: int) -> bytes:
        start = text.rfind(b"\n", 0, offset) + 1
        return text[start : start + len(wanted)]

    first, last = (
        search(range(len(text)), wanted, key=line_at) for search in (bisect_left, bisect_right)
    )
    return [line.split("\t")[1:] for line in text[first:last].decode().splitlines()]
