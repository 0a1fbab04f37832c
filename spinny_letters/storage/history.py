"""Every game ever recorded, one JSON document a line.

Lines are only ever added, so a long record costs a save nothing, and the start doesn't read it.
A game that goes further, changes hands or is removed gets another line under the same id.
"""

import math
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from ..rules.record.scores import Score
from . import documents, files
from .documents import DamagedError
from .files import StorageError
from .score_format import score_from

_LONGEST_LINE = 64 * 1024
_CHECKED_BYTES = 1024


class History(NamedTuple):
    scores: list[Score]
    warnings: list[str]


class Bookmark(NamedTuple):
    """How far the history has been read."""

    offset: int = 0
    checksum: int = 0
    """Of the bytes just before it, which tells whether this is still the same file."""


class News(NamedTuple):
    scores: list[Score]
    """Each game once, in the order of their latest lines."""
    removed: list[Score]
    warnings: list[str]
    bookmark: Bookmark
    continues: bool
    """False if the file was replaced, and has been read from its start."""


def add(path: Path, scores: Iterable[Score], removed: Iterable[Score] = ()) -> None:
    gone = ({**documents.plain(score), "removed": True} for score in removed)
    if lines := b"".join(map(documents.dump, [*scores, *gone])):
        files.append_lines(path, lines)


def read(path: Path, mentioning: str = "") -> History:
    """Each game once. `mentioning` saves time by passing over lines without that text."""
    news = since(path, Bookmark(), mentioning)
    return History(news.scores, news.warnings)


def since(path: Path, bookmark: Bookmark, mentioning: str = "") -> News:
    file = files.open_for_reading(path, math.inf)
    if file is None:
        return News([], [], [], Bookmark(), continues=True)
    games: dict[str, Score] = {}
    removed: dict[str, Score] = {}
    unread = undated = 0
    with files.explained("read", path), file:
        continues = _bookmark(file, bookmark.offset) == bookmark
        file.seek(bookmark.offset if continues else 0)
        for line in _lines(file, mentioning.encode()):
            try:
                score, row = _game(line, path)
            except StorageError:
                unread += 1
                continue
            undated += bool(row.get("date")) and not score.date
            before = games.pop(score.id, score)
            removed.pop(score.id, None)
            furthest = score if score.score >= before.score else before
            (removed if row.get("removed") is True else games)[score.id] = furthest
        end = _bookmark(file, file.tell())
    flaws = (
        (unread, "can't be read. They stay in the file"),
        (undated, "have a date that isn't written like 2026-12-25, so their games have none"),
    )
    warnings = [f"{number:,} of the lines in {path} {flaw}." for number, flaw in flaws if number]
    return News([*games.values()], [*removed.values()], warnings, end, continues)


def is_game(line: bytes, path: Path) -> bool:
    try:
        _game(line, path)
    except StorageError:
        return False
    return True


def end_of(path: Path) -> Bookmark:
    with files.explained("read", path), path.open("rb") as file:
        return _bookmark(file, path.stat().st_size)


def _bookmark(file: BinaryIO, offset: int) -> Bookmark:
    start = file.seek(max(0, offset - _CHECKED_BYTES))
    return Bookmark(offset, zlib.crc32(file.read(offset - start)))


def _lines(file: BinaryIO, mentioning: bytes) -> Iterator[bytes]:
    while line := file.readline(_LONGEST_LINE):
        if line.strip() and mentioning in line:
            yield line


def _game(line: bytes, path: Path) -> tuple[Score, dict[str, object]]:
    row = documents.body(documents.parse(line, path), path)
    score = score_from(row)
    if not score.id:
        raise DamagedError("a game has no id")
    return score, row
