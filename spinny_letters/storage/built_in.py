"""The word data that ships inside the package."""

from pathlib import Path

from ..rules.lexicon import Labels, Lexicon, Shelf
from ..rules.words import Pair, Word

DATA = Path(__file__).parent.parent / "data"
WORDS = DATA / "words.txt"


def load_lexicon() -> Lexicon:
    shelves: dict[Pair, list[Shelf]] = {}
    for line in _lines(WORDS):
        # Fixed columns, as in "ct 10 w cat cost": the words stay one string, unsplit.
        shelf = Shelf(int(line[3:5]), line[6] == "w", line[7:] + " ")
        shelves.setdefault(line[:2], []).append(shelf)
    slurs = _labelled("slurs.txt")
    offensive = slurs | _labelled("never_show.txt")
    return Lexicon(shelves, Labels(slurs, offensive, _labelled("unfamiliar.txt")))


def _labelled(name: str) -> frozenset[Word]:
    return frozenset(" ".join(_lines(DATA / name)).split())


def _lines(path: Path) -> list[str]:
    with path.open(encoding="utf-8") as file:
        return [line.rstrip() for line in file if line[0] not in "#\n"]
