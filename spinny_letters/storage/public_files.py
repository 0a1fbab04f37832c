"""The formats that other programs read and write too: the history and the score file."""

import json
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from ..rules.game.modes import CLASSIC, MODES, board_of
from ..rules.game.players import clean_name
from ..rules.game.values import HIGHEST_SCORE, Round, Score
from ..rules.words.letters import is_word
from . import files
from .files import MEGABYTE, DamagedError, LaterReleaseError, StorageError
from .progress import Progress, counted
from .text import decode

VERSION = 1
LIMIT = 16 * MEGABYTE
"""Of a score file in the data folder."""

_DATE = re.compile(r"(19|[2-8][0-9])[0-9]{2}-[0-9]{2}-[0-9]{2}")
_TIME = re.compile(r"([0-9]{2}:[0-9]{2}:[0-9]{2}[+-][0-9]{2}:[0-9]{2}(:[0-9]{2})?)?")
_ID = re.compile(r"[^\0\ud800-\udfff]{0,100}")
_clean_name = lru_cache(4096)(clean_name)
_WRONG = (msgspec.ValidationError, UnicodeError)
_PARSER = json.JSONDecoder(parse_int=lambda text: int(text) if len(text) < 99 else math.inf)
"""msgspec's would refuse a whole file for one NaN, endless number or half of a character."""


class History(NamedTuple):
    scores: list[Score]
    """Each game once, in the order of their latest lines."""
    removed: list[Score]
    later: list[bytes]
    """The lines that a later release wrote."""
    unread: int
    warnings: list[str]


class ScoreFile(NamedTuple):
    scores: list[Score]
    rounds: dict[str, tuple[Round, ...]]
    """By id, for the rows that have them, as those of `games --json` do."""
    warnings: list[str]


def history_lines(scores: Iterable[Score]) -> bytes:
    rows = ({"version": VERSION, **msgspec.to_builtins(score)} for score in scores)
    return b"".join(dump(row, indent=0) for row in rows)


def read_history(data: bytes, path: Path, progress: Progress = lambda _: None) -> History:
    """The highest score of a game stands, and between equal scores the later line does."""
    games: dict[str, tuple[Score, bool]] = {}
    later, unread, undated = [], 0, 0
    for line in counted([*filter(bytes.strip, _utf8(data).splitlines())], progress):
        try:
            row = files.versioned(_parse(line, path), path, VERSION)
            score = _score_in(row)
        except LaterReleaseError:
            later.append(line + b"\n")
            continue
        except StorageError:
            unread += 1
            continue
        if not score.id:
            unread += 1
            continue
        undated += bool(row.get("date")) and not score.date
        before, _ = games.pop(score.id, (score, False))
        games[score.id] = (
            score if score.score >= before.score else before,
            row.get("removed") is True,
        )
    flaws = (
        (unread, "can't be read"),
        (len(later), "are from a later release, and stay as they are"),
        (undated, "have a date that isn't written like 2026-12-25, so their games have none"),
    )
    return History(
        [score for score, removed in games.values() if not removed],
        [score for score, removed in games.values() if removed],
        later,
        unread,
        [f"{number:,} of the lines in {path} {flaw}." for number, flaw in flaws if number],
    )


def score_file(boards: Mapping[str, list[Score]]) -> bytes:
    rows = {name: [replace(row, board="") for row in boards[name]] for name in sorted(boards)}
    return dump({"version": VERSION, "boards": rows}, indent=2)


def read_scores(data: bytes, path: Path) -> ScoreFile:
    """The usable rows of a score file. Raises StorageError, which may be DamagedError."""
    scores, rounds, bad, tidied = [], {}, 0, 0
    seen: Counter[str] = Counter()
    for board, row in _rows(_parse(_utf8(data), path), path):
        try:
            score = _score_in(row, board)
        except DamagedError:
            bad += 1
            continue
        if not score.id:
            # The same row gets the same id in any file, so importing twice adds nothing.
            key = f"{score.board}/{score.name}/{score.score}/{score.date}"
            seen[key] += 1
            score = replace(score, id=f"{key}/{seen[key]}")
        if "rounds" in row:
            with suppress(*_WRONG):
                rounds[score.id] = msgspec.json.decode(
                    msgspec.json.encode(row["rounds"]), type=tuple[Round, ...]
                )
                del row["rounds"]
        tidied += not _holds(score, row)
        scores.append(score)
    if bad and not scores:
        raise DamagedError("no row has a usable name and score")
    tidied += len(scores) - len({score.id for score in scores})
    losses = (
        ("Left out", bad, "no usable name and score"),
        ("Tidied", tidied, "a name, date or other detail didn't fit"),
    )
    warnings = [f"{verb} {n:,} of the rows in {path}: {cause}." for verb, n, cause in losses if n]
    return ScoreFile(scores, rounds, warnings)


def check_ours(path: Path) -> None:
    """Raise StorageError for a file that must be left as it is, such as a later release's."""
    with suppress(DamagedError):
        files.versioned(_parse(_utf8(files.read(path, LIMIT) or b""), path), path, VERSION)


def public(score: Score) -> dict[str, object]:
    """All of a row, as the commands print it. What is unknown is null."""
    return {name: None if value == "" else value for name, value in asdict(score).items()}


def dump(document: object, indent: int) -> bytes:
    """JSON in ASCII alone, which reads the same in whatever encoding a program assumes."""
    text = msgspec.json.format(msgspec.json.encode(document), indent=indent)
    if not text.isascii():
        text = re.sub(r"[^\0-\x7f]+", lambda run: json.dumps(run[0])[1:-1], text.decode()).encode()
    return text + b"\n"


def checked(score: Score) -> Score:
    """The score with its name cleaned, and without any detail that makes no sense."""
    if score.board not in MODES or not 0 <= score.score <= HIGHEST_SCORE:
        raise DamagedError("a score is out of range")
    if not _is_moment(score.date, score.time):
        day = score.date[:10]
        score = replace(score, date=day if _is_moment(day, "") else "", time="")
    return replace(
        score,
        name=_clean_name(score.name),
        level=score.level if 0 < (score.level or 0) <= HIGHEST_SCORE else None,
        words=score.words if 0 <= score.words <= HIGHEST_SCORE else 0,
        longest=score.longest if is_word(score.longest) else "",
        id=score.id if _ID.fullmatch(score.id) else "",
    )


def _utf8(data: bytes) -> bytes:
    """The game writes ASCII, which spares its own files the slow import of ftfy."""
    return data if data.isascii() and b"\0" not in data else decode(data).encode(errors="replace")


def _parse(data: bytes, path: Path) -> Any:
    if not data.strip():
        raise DamagedError("it is empty")
    try:
        return _PARSER.decode(data.decode())
    except json.JSONDecodeError as error:
        raise DamagedError(f"it is cut short or garbled at line {error.lineno}") from None
    except RecursionError:
        raise StorageError(f"{path} is nested absurdly deep, so it was left as it is.") from None


def _rows(document: object, path: Path) -> Iterator[tuple[str | None, Any]]:
    if isinstance(document, list):
        for row in document:  # The older format has only Classic, but `games --json` has all.
            yield None if isinstance(row, dict) and "board" in row else board_of(CLASSIC), row
        return
    if isinstance(document, dict) and document and document.keys() <= MODES.keys():
        boards: object = document  # As `scores --json` prints them.
    else:
        boards = files.versioned(document, path, VERSION).get("boards")
    if not isinstance(boards, dict):
        raise DamagedError("it holds no scores")
    for board, rows in boards.items():
        for row in rows if isinstance(rows, list) else [None]:
            yield board, row


def _score_in(row: object, board: str | None = None) -> Score:
    """A row needs a name, a score and a board. Any other field that is wrong is dropped."""
    if not isinstance(row, dict):
        raise DamagedError("a row has no name or no score")
    if board is None:
        with suppress(*_WRONG):  # Nearly every line of a history is sound, and there are many.
            return checked(msgspec.convert(row, Score))
    given = (name for name in Score.__struct_fields__ if row.get(name) is not None)
    fields = {name: _as_typed(name, row[name]) for name in given}
    for name, value in fields.items():
        if isinstance(value, str) and not value.isascii():  # JSON can spell half of a character.
            fields[name] = value.encode(errors="ignore").decode()
    if board is not None:
        fields["board"] = board
    while True:
        try:
            return checked(msgspec.convert(fields, Score))
        except msgspec.ValidationError as error:
            wrong = re.search(r"at `\$\.(\w+)`$", str(error))
            if wrong is None:
                raise DamagedError("a row has no name or no score") from None
            del fields[wrong[1]]


def _as_typed(name: str, value: object) -> object:
    """Spreadsheets and scripts write 2300 as 2300.0 or "2300", and the name 1984 as a number."""
    if name == "name" and type(value) is int:
        return str(value)
    if name in ("score", "level", "words") and isinstance(value, str | float):
        with suppress(*_WRONG):
            return msgspec.convert(str(value).strip(), int, strict=False)
    return value


def _holds(score: Score, row: dict[str, object]) -> bool:
    """Whether the score has all that the row had."""
    kept = asdict(score)
    return all(value is None or kept.get(k) == _as_typed(k, value) for k, value in row.items())


def _is_moment(day: str, time: str) -> bool:
    if not (_DATE.fullmatch(day) and _TIME.fullmatch(time)):
        return False
    try:
        datetime.fromisoformat(f"{day}T{time or '12:00'}")
    except ValueError:
        return False
    return True
