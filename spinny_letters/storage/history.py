"""Every game ever recorded, one JSON document a line.

Lines are only ever added, so a long record costs a save nothing, and the start doesn't read it.
"""

import math
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..rules.leaderboard import Score, merged
from . import documents, files
from .documents import DamagedError
from .files import StorageError
from .score_format import score_from

_LONGEST_LINE = 64 * 1024


class History(NamedTuple):
    scores: list[Score]
    warnings: list[str]


def add(path: Path, scores: Iterable[Score]) -> None:
    if lines := b"".join(map(documents.dump, scores)):
        files.append_lines(path, lines)


def read(path: Path, mentioning: str = "") -> History:
    """Each game once. `mentioning` saves time by passing over lines without that text."""
    file = files.open_for_reading(path, math.inf)
    if file is None:
        return History([], [])
    scores, unread, wanted = [], 0, mentioning.encode()
    with files.explained("read", path), file:
        while line := file.readline(_LONGEST_LINE):
            if line.strip() and wanted in line:
                try:
                    scores.append(_game(line, path))
                except StorageError:
                    unread += 1
    warning = f"{unread:,} of the lines in {path} can't be read. They stay in the file."
    return History(merged(scores), [warning] if unread else [])


def _game(line: bytes, path: Path) -> Score:
    score = score_from(documents.body(documents.parse(line, path), path))
    if not score.id:
        raise DamagedError("a game has no id")
    return score
