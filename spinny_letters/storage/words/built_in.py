"""The word data that ships inside the package."""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from pathlib import Path

from ...rules.words.edition import Edition, Labels, Shelf
from ...rules.words.letters import Pair, Word
from ...rules.words.lexicon import Lexicon

DATA = Path(__file__).parent.parent.parent / "data"
WORDS = DATA / "words.txt"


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

    return Lexicon(scowl, _labels(DATA), partial(_list, DATA), frozen)


def read_words(path: Path) -> list[Word]:
    return " ".join(_lines(path)).split()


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
