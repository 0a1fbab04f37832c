"""The score file's formats: version 1, and the older bare list."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from ..rules.game.modes import CLASSIC, MODES, board_of
from ..rules.record.scores import HIGHEST_SCORE, Boards, Score, clean_name, merged
from ..rules.words.letters import is_word
from . import documents
from .documents import DamagedError

_DATE = re.compile(r"(19|[2-8][0-9])[0-9]{2}-[0-9]{2}-[0-9]{2}")
_TIME = re.compile(r"([0-9]{2}:[0-9]{2}:[0-9]{2}[+-][0-9]{2}:[0-9]{2}(:[0-9]{2})?)?")
_ID = re.compile(r"[^\0\ud800-\udfff]{0,100}")


class Reading(NamedTuple):
    scores: list[Score]
    bad_rows: int
    changed_rows: int
    """Rows that lost a detail or part of a name, or that repeat another row's id."""


def read(data: bytes, path: Path) -> Reading:
    """The usable rows of a score file. Raises StorageError, which may be DamagedError."""
    scores, bad_rows, changed_rows = [], 0, 0
    seen: Counter[str] = Counter()
    for board, row in _rows(documents.parse(data, path), path):
        try:
            score = score_from(row, board)
        except DamagedError:
            bad_rows += 1
            continue
        if not score.id:
            # The same row gets the same id in any file, so importing twice adds nothing.
            key = f"{score.board}/{score.name}/{score.score}/{score.date}"
            seen[key] += 1
            score = score._replace(id=f"{key}/{seen[key]}")
        changed_rows += not _holds(score, row)
        scores.append(score)
    if bad_rows and not scores:
        raise DamagedError("no row has a usable name and score")
    games = merged(scores)
    return Reading(games, bad_rows, changed_rows + len(scores) - len(games))


def write(boards: Boards) -> bytes:
    rows = {board: [row._replace(board="") for row in boards[board]] for board in sorted(boards)}
    return documents.dump({"boards": rows}, indent=2)


def public(score: Score) -> dict[str, object]:
    """All of a row, as the commands print it. What is unknown is null."""
    return {name: None if value == "" else value for name, value in score._asdict().items()}


def score_from(row: object, board: str | None = None) -> Score:
    """A checked row. It needs a name and a score, and a board unless one is given."""
    if not (isinstance(row, dict) and "name" in row and "score" in row):
        raise DamagedError("a row has no name or no score")
    fields = dict(row)
    if type(fields.get("name")) is int:
        fields["name"] = str(fields["name"])
    if board is not None:
        fields["board"] = board
    try:
        score = documents.build(Score, fields)
    except DamagedError:
        wrong = documents.misfits(Score, fields)
        score = documents.build(Score, {k: v for k, v in fields.items() if k not in wrong})
    return checked(score)


def checked(score: Score) -> Score:
    """The score with its name cleaned, and without any detail that makes no sense."""
    if score.board not in MODES or not 0 <= score.score <= HIGHEST_SCORE:
        raise DamagedError("a score is out of range")
    if not _is_moment(score.date, score.time):
        day = score.date[:10]
        score = score._replace(date=day if _is_moment(day, "") else "", time="")
    return score._replace(
        name=clean_name(score.name),
        level=score.level if 0 < (score.level or 0) <= HIGHEST_SCORE else None,
        words=score.words if 0 <= score.words <= HIGHEST_SCORE else 0,
        longest=score.longest if is_word(score.longest) else "",
        id=score.id if _ID.fullmatch(score.id) else "",
    )


def _rows(document: object, path: Path) -> Iterator[tuple[str | None, object]]:
    if isinstance(document, list):
        for row in document:  # The older format has only Classic, but `games --json` has all.
            yield None if isinstance(row, dict) and "board" in row else board_of(CLASSIC), row
        return
    if isinstance(document, dict) and document and document.keys() <= MODES.keys():
        boards: object = document  # As `scores --json` prints them.
    else:
        boards = documents.body(document, path).get("boards")
    if not isinstance(boards, dict):
        raise DamagedError("it holds no scores")
    for board, rows in boards.items():
        for row in rows if isinstance(rows, list) else [None]:
            yield board, row


def _holds(score: Score, row: object) -> bool:
    """Whether the score has all that the row had."""
    kept = score._asdict()
    return isinstance(row, dict) and all(
        value is None or kept.get(name) in (value, documents.as_whole(value))
        for name, value in row.items()
    )


def _is_moment(day: str, time: str) -> bool:
    if not (_DATE.fullmatch(day) and _TIME.fullmatch(time)):
        return False
    try:
        datetime.fromisoformat(f"{day}T{time or '12:00'}")
    except ValueError:
        return False
    return True
