"""The word data that ships inside the package."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from ..rules.lexicon import Labels, Lexicon, Shelf
from ..rules.words import Pair, Word

DATA = Path(__file__).parent.parent / "data"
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
    slurs = _labelled("slurs.txt")
    offensive = slurs | _labelled("never_show.txt")
    labels = Labels(slurs, offensive, _labelled("unfamiliar.txt"))
    return Lexicon(_Shelves(_lines(WORDS)), labels)


def _labelled(name: str) -> frozenset[Word]:
    return frozenset(" ".join(_lines(DATA / name)).split())


def _lines(path: Path) -> list[str]:
    with path.open(encoding="utf-8") as file:
        return [line.rstrip() for line in file if line[0] not in "#\n"]
