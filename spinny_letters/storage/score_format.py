"""The score file's formats: version 1, and the older bare list."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from ..rules.leaderboard import HIGHEST_SCORE, Boards, Score, clean_name
from ..rules.modes import CLASSIC, MODES, board_of
from ..rules.words import is_word
from . import documents
from .documents import DamagedError

_DATE = re.compile(r"(19|[2-8][0-9])[0-9]{2}-[0-9]{2}-[0-9]{2}")
_TIME = re.compile(r"([0-9:]{8}[+-][0-9:]{5,8})?")


class Reading(NamedTuple):
    scores: list[Score]
    bad_rows: int = 0
    trimmed: bool = False
    """Whether a name had to be shortened or cleaned."""


def read(data: bytes, path: Path) -> Reading:
    """The usable rows of a score file. Raises DamagedError or LaterReleaseError."""
    scores, bad_rows, trimmed = [], 0, False
    seen: Counter[str] = Counter()
    for board, row in _rows(documents.parse(data), path):
        try:
            score = score_from(row, board)
        except DamagedError:
            bad_rows += 1
            continue
        if not score.id:
            # The same row gets the same id in any file, so importing twice adds nothing.
            key = f"{board}/{score.name}/{score.score}/{score.date}"
            seen[key] += 1
            score = score._replace(id=f"{key}/{seen[key]}")
        trimmed |= isinstance(row, dict) and row["name"] != score.name
        scores.append(score)
    return Reading(scores, bad_rows, trimmed)


def write(boards: Boards) -> bytes:
    rows = {board: [row._replace(board="") for row in boards[board]] for board in sorted(boards)}
    return documents.dump({"boards": rows}, indent=2)


def score_from(row: object, board: str | None = None) -> Score:
    """A checked row. It names its own board unless one is given."""
    if not isinstance(row, dict):
        raise DamagedError("a row is of the wrong kind")
    fields = {key: value for key, value in row.items() if value is not None}
    fields["score"] = _whole(row.get("score"))
    if type(fields.get("name")) is int:
        fields["name"] = str(fields["name"])
    if board:
        fields["board"] = board
    return checked(documents.build(Score, fields))


def checked(score: Score) -> Score:
    """The score with its name cleaned, and without any detail that makes no sense."""
    numbers = (score.score, score.words, score.level or 0)
    if score.board not in MODES or not all(0 <= number <= HIGHEST_SCORE for number in numbers):
        raise DamagedError("a score is out of range")
    if not _is_moment(score.date, score.time):
        day = score.date[:10]
        score = score._replace(date=day if _is_moment(day, "") else "", time="")
    longest = score.longest if is_word(score.longest) else ""
    return score._replace(name=clean_name(score.name), longest=longest)


def _rows(document: object, path: Path) -> Iterator[tuple[str, object]]:
    if isinstance(document, list):
        boards: object = {board_of(CLASSIC): document}
    else:
        boards = documents.body(document, path).get("boards")
    if not isinstance(boards, dict):
        raise DamagedError("it holds no scores")
    for board, rows in boards.items():
        for row in rows if isinstance(rows, list) else [None]:
            yield board, row


def _whole(number: object) -> object:
    """2300.0 and "2300", as spreadsheets and scripts write them, are 2300."""
    if isinstance(number, float) and number.is_integer():
        return int(number)
    if isinstance(number, str) and re.fullmatch("[0-9]{1,12}", number.strip()):
        return int(number)
    return number


def _is_moment(day: str, time: str) -> bool:
    try:
        datetime.fromisoformat(f"{day}T{time or '12:00'}")
    except ValueError:
        return False
    return bool(_DATE.fullmatch(day) and _TIME.fullmatch(time))
