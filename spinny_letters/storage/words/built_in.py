"""The words and the definitions that ship inside the package."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from functools import cache, partial
from pathlib import Path

from ...rules.words.edition import Edition, Labels, Shelf
from ...rules.words.letters import Packed, Pair, Word, fold, is_word
from ...rules.words.lexicon import Lexicon
from ...rules.words.meanings import Meaning, Sense, without
from ..folder import DATA

WORDS = DATA / "words.txt"
ENABLE = DATA / "enable.txt"
CALENDAR = DATA / "calendar.txt"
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


class _Shelves(Mapping[Pair, list[Shelf]]):
    """Splits a pair's line only when the pair is first used, which keeps the start quick."""

    def __init__(self, lines: list[str]) -> None:
        self._pairs: dict[Pair, str | list[Shelf]] = {line[:2]: line for line in lines}

    def __getitem__(self, pair: Pair) -> list[Shelf]:
        found = self._pairs[pair]
        if isinstance(found, str):
            parts = (shelf.split(" ", 2) for shelf in found.split("\t")[1:])
            found = [Shelf(int(size), kind == "w", f" {words} ") for size, kind, words in parts]
            self._pairs[pair] = found
        return found

    def __iter__(self) -> Iterator[Pair]:
        return iter(self._pairs)

    def __len__(self) -> int:
        return len(self._pairs)


def load_lexicon() -> Lexicon:
    """Today's words. Those of each version of the shared deals are read when first asked for."""
    scowl = _Shelves(_lines(WORDS))

    @cache
    def frozen(version: int) -> Edition:
        folder = DATA / f"spin{version}"
        return Edition(scowl, _labels(folder), partial(_list, folder))

    return Lexicon(scowl, _labels(DATA), partial(_list, DATA), frozen, _enable)


def read_words(path: Path) -> list[Word]:
    return " ".join(_lines(path)).split()


def look_up(text: str, lexicon: Lexicon | None = None) -> Meaning | None:
    """A word's meaning, if it has a definition or leads to one. "March" is not "march".

    Whatever shows it passes the player's lexicon, so that it names no word they are kept from.
    """
    meaning = _meaning(text)
    return (
        without(meaning, lexicon.is_hidden) if meaning and lexicon and lexicon.family else meaning
    )


def _meaning(text: str) -> Meaning | None:
    word = fold(text)
    if not is_word(word):
        return None
    if text.istitle() and (senses := _rows(CALENDAR, word.title())):
        return Meaning(word, word, "", tuple(Sense(*row) for row in senses))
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


def _enable(pair: Pair) -> Packed:
    return _enable_by_pair().get(pair, " ")


@cache
def _enable_by_pair() -> dict[Pair, Packed]:
    """Read when a word first comes up that the other lists lack."""
    return {line[:2]: f" {line[3:]} " for line in _lines(ENABLE)}


def _labels(folder: Path) -> Labels:
    slurs, rude, obscure = (
        frozenset(read_words(folder / name))
        for name in ("slurs.txt", "never_show.txt", "unfamiliar.txt")
    )
    return Labels(slurs, slurs | rude, obscure)


def _list(folder: Path, name: str) -> list[Word]:
    """A frozen edition has only the lists that its deals depend on."""
    path = folder / f"{name}.txt"
    return read_words(path) if path.exists() else []


def _lines(path: Path) -> list[str]:
    with path.open(encoding="utf-8") as file:
        return [line.rstrip() for line in file if line[0] not in "#\n"]


def _rows(path: Path, word: Word) -> list[list[str]]:
    """The other fields of each line that the word begins, in a sorted file. Nothing is kept."""
    text, wanted = path.read_bytes(), f"{word}\t".encode()

    def line_at(offset: int) -> bytes:
        start = text.rfind(b"\n", 0, offset) + 1
        return text[start : start + len(wanted)]

    first, last = (
        search(range(len(text)), wanted, key=line_at) for search in (bisect_left, bisect_right)
    )
    return [line.split("\t")[1:] for line in text[first:last].decode().splitlines()]
