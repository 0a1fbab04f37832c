"""Writes the history and the top 10s from the journal, having taken in any change to them.

Each file has a stamp in the journal. One that no longer fits its stamp was changed by something
else, or the journal itself was put back. Either way it is merged before it is written, so that
nothing is lost, whichever of the two is older.
"""

import math
from contextlib import suppress
from pathlib import Path
from time import time
from typing import NamedTuple
from zlib import crc32

from ...rules.game.modes import MODES
from ...rules.game.values import Score
from ...rules.record.scores import PLACES
from .. import files, public_files
from ..files import DamagedError, StorageError
from ..folder import DataFolder
from ..progress import Progress, counted, part
from . import changes
from .changes import HISTORY
from .entries import Entry, Stage, digest
from .journal import OLDEST_FIRST, Journal
from .merge import Arrivals, merge

_SCORES = "scores"
_MISSING = "missing"
_UNWRITTEN = "SELECT id FROM games WHERE listed AND NOT in_history"


class _History(NamedTuple):
    """How the history stands, once it has been taken in."""

    size: int = 0
    checksum: int = 0
    kept_lines: bytes | None = None
    """If it must be written afresh, the lines to start it with."""
    flawed: bytes = b""
    """All of it, if writing it afresh would lose a line."""


class Publisher:
    """It works inside a transaction, which keeps other windows from the files too."""

    def __init__(self, journal: Journal, folder: DataFolder, warnings: list[str]) -> None:
        self.journal, self.folder, self._warnings = journal, folder, warnings

    def settle(self, progress: Progress) -> list[StorageError]:
        """Returns what kept a file from being read or written, which holds up nothing else."""
        errors: list[StorageError] = []
        history = None
        with files.noting(errors):
            history = self._take_history(progress)
        flawed_scores = self._take_scores()
        with files.noting(errors):
            if history is not None:
                self._write_history(history)
        with files.noting(errors):
            if flawed_scores is not None:
                self._write_scores(flawed_scores)
        return errors

    def _take_history(self, progress: Progress) -> _History:
        journal, path, stamp = self.journal, self.folder.history, self.journal.stamp(HISTORY)
        size, checksum, modified = map(int, (stamp or "0 0 -1").split())
        if (size, modified) == _size_and_time(path) and checksum >= 0:
            return _History(size, checksum)
        data = files.read(path, math.inf) or b""
        continues = len(data) >= size and crc32(data[:size]) == checksum
        news = public_files.read_history(
            data[size:] if continues else data, path, part(progress, 0, 0.6)
        )
        self._warnings += news.warnings
        # Lines added since we wrote the file are newer than the journal. Others may not be.
        are_new = bool(stamp) and continues

        def changed(score: Score) -> float:
            # The history from before a removal may begin with all of the one written after it.
            query = "SELECT 1 FROM removals WHERE digest = ?"
            return time() if are_new and not journal.run(query, digest(score.id)) else 0

        for score in news.removed:
            if are_new or not journal.scores("id = ?", score.id):
                changes.remove_game(journal, score.id)
        ours = {score.id: score for score in journal.every_game()} if news.scores else {}
        if unlike := [score for score in news.scores if score != ours.get(score.id)]:
            arrivals = Arrivals([Entry(score, changed=changed(score)) for score in unlike])
            merge(journal, arrivals, progress=part(progress, 0.6, 0.8))
            ours = {score.id: score for score in journal.every_game()}
        is_true = continues and not (news.removed or news.unread or b"\0" in data)
        for score in counted(news.scores, part(progress, 0.8, 1)):
            own = ours.get(score.id)
            is_true = is_true and own is not None and own.score >= score.score
            journal.run("UPDATE games SET in_history = ? WHERE id = ?", own == score, score.id)
        if is_true:
            return _History(len(data), crc32(data))
        later = public_files.read_history(data, path).later if continues and size else news.later
        return _History(kept_lines=b"".join(later), flawed=data if news.unread else b"")

    def _write_history(self, history: _History) -> None:
        journal, path = self.journal, self.folder.history
        size, checksum, kept_lines, flawed = history
        if kept_lines is not None:
            if flawed:
                kept = files.keep_copy(path, flawed)
                self._warnings.append(f"The history was written again. The old one is {kept}.")
            lines = kept_lines + public_files.history_lines(journal.every_game())
            files.write(path, lines)
            size, checksum = len(lines), crc32(lines)
        elif new := journal.scores(f"games.id IN ({_UNWRITTEN}) {OLDEST_FIRST}"):
            lines = files.append_lines(path, public_files.history_lines(new))
            size, checksum = size + len(lines), crc32(lines, checksum)
        journal.run(f"UPDATE games SET in_history = TRUE WHERE id IN ({_UNWRITTEN})")
        changes.stamp(self.journal, HISTORY, f"{size} {checksum} {_size_and_time(path)[1]}")

    def _take_scores(self) -> bytes | None:
        """Returns what writing the file would lose, or None if it must be left alone."""
        journal, folder, stamp = self.journal, self.folder, self.journal.stamp(_SCORES)
        try:
            data = files.read(folder.scores, public_files.LIMIT)
            if data is None:
                if stamp != _MISSING and (stamp or folder.last_good_scores.exists()):
                    journal.run("UPDATE games SET ranked = FALSE WHERE in_history")
                changes.stamp(self.journal, _SCORES, _MISSING)
                return b""
            if stamp == str(crc32(data)):
                return b""
            rows, _, warnings = public_files.read_scores(data, folder.scores)
        except DamagedError as cause:
            rows = self._last_good_scores()
            source = "The last good copy is" if rows else "The scores in the journal are"
            warnings = [f"{folder.scores} is damaged: {cause}. {source} used instead."]
        except StorageError as error:
            self._warnings.append(str(error))
            return None
        self._warnings += warnings
        ranked = {row for board in MODES for row in journal.top_ten(board)}
        if unlike := [Entry(row) for row in rows if row not in ranked]:
            merge(journal, Arrivals(unlike, on_top_tens=True))
        if stamp is None and (rows or not warnings):
            self._adopt(rows)
        return data if warnings and data else b""

    def _adopt(self, rows: list[Score]) -> None:
        """Top 10s that a new journal finds may have been started afresh, and they stay so."""
        query = "SELECT rowid FROM games WHERE id = ?"
        last = max((self.journal.value(query, row.id) or 0 for row in rows), default=math.inf)
        for board in MODES:
            scores = sorted((row.score for row in rows if row.board == board), reverse=True)
            tenth = scores[PLACES - 1] if len(scores) >= PLACES else 0
            clauses = "board = ? AND score > ? AND in_history AND rowid < ?"
            clauses += f" AND stage != {Stage.SAVED:d}"
            self.journal.run(f"UPDATE games SET ranked = FALSE WHERE {clauses}", board, tenth, last)
        for row in rows:
            self.journal.run("UPDATE games SET ranked = TRUE WHERE id = ?", row.id)

    def _last_good_scores(self) -> list[Score]:
        path = self.folder.last_good_scores
        try:
            return public_files.read_scores(
                files.read(path, public_files.LIMIT) or b"", path
            ).scores
        except StorageError:
            return []

    def _write_scores(self, flawed: bytes) -> None:
        folder = self.folder
        boards = {board: rows for board in MODES if (rows := self.journal.top_ten(board))}
        data = public_files.score_file(boards)
        if not boards and self.journal.stamp(_SCORES) == _MISSING:
            return
        if data != files.read(folder.scores, public_files.LIMIT):
            if flawed:
                kept = files.keep_copy(folder.scores, flawed)
                self._warnings.append(f"The score file as it was is kept as {kept}.")
            files.write(folder.scores, data)
            with suppress(StorageError):  # The journal has all that the copy would.
                public_files.check_ours(folder.last_good_scores)
                files.write(folder.last_good_scores, data)
        changes.stamp(self.journal, _SCORES, str(crc32(data)))


def _size_and_time(path: Path) -> tuple[int, int]:
    with files.explained("read", path):
        try:
            status = path.stat()
        except FileNotFoundError:
            return 0, 0
    return status.st_size, status.st_mtime_ns
