"""The recorded games, for people and for other programs."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from sqlite3 import Connection

from ..rules.record.scores import Score
from .journal import details, games
from .score_format import public

_COLUMNS = ("date", "time", "name", "board", "score", "level", "words", "longest")
_FLAGS = ("marked", "practice")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def every_game(db: Connection, name: str | None = None) -> list[Score]:
    """Everyone's games or one player's, oldest first."""
    if name is None:
        return list(games.select(db, games.OLDEST_FIRST))
    return list(games.select(db, f"WHERE folded = ? {games.OLDEST_FIRST}", name.casefold()))


def as_json(db: Connection, name: str | None = None) -> str:
    rows = ",\n".join(map(json.dumps, _rows_with_rounds(db, name)))
    return f"[\n{rows}\n]\n" if rows else "[]\n"


def as_csv(db: Connection, name: str | None = None) -> bytes:
    rows = (
        [
            *(getattr(game, column) for column in _COLUMNS),
            *("yes" if getattr(game, flag) else "no" for flag in _FLAGS),
            game.id,
        ]
        for game in every_game(db, name)
    )
    return spreadsheet([[*_COLUMNS, *_FLAGS, "id"], *rows])


def spreadsheet(rows: Iterable[Sequence[object]]) -> bytes:
    """CSV in which no text is taken for a formula, marked as UTF-8 so that Excel reads accents."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell


def _rows_with_rounds(db: Connection, name: str | None) -> Iterator[dict[str, object]]:
    for game in every_game(db, name):
        row = public(game)
        if kept := details.find(db, game.id):
            row["rounds"] = [each._asdict() for each in kept.rounds]
        yield row
