"""The score store: the top 10s, their last good copy, and the history behind them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..rules.leaderboard import Boards, Score, merged, rows_of, top_tens
from ..rules.modes import MODES
from ..rules.record import as_daily
from . import documents, files, history, score_format
from .documents import DamagedError, LaterReleaseError
from .files import StorageError
from .folder import DataFolder
from .score_format import Reading


class Outcome(NamedTuple):
    boards: Boards
    warnings: list[str]
    added: Sequence[Score] = ()


class _OnDisk(NamedTuple):
    scores: list[Score]
    warnings: list[str]
    to_keep: bytes | None = None
    """The file's bytes, if writing it anew would lose some of them."""


class ScoreStore:
    """Holds nothing in memory: every change is merged with the disk, under a lock."""

    def __init__(self, folder: DataFolder) -> None:
        self._path = folder.scores
        self._last_good = folder.scores.with_suffix(".last-good.json")
        self._history = folder.history

    def load(self) -> Outcome:
        """The top 10s. Raises StorageError if the file is one that we must leave alone."""
        found = self._read()
        return Outcome(top_tens(found.scores), found.warnings)

    def every_game(self, board: str = "") -> history.History:
        """All games, or those of one board."""
        past = history.read(self._history, board)
        try:
            ranked = self._read().scores
        except StorageError:
            ranked = []  # Loading the top 10s reports this; the history stands without them.
        games = [game for game in merged([*ranked, *past.scores]) if board in ("", game.board)]
        return history.History(games, past.warnings)

    def record(self, score: Score) -> Outcome:
        """Add a game, or bring it up to date. The outcome has it as it was counted."""
        with files.locked(self._path):
            if MODES[score.board].daily:
                score = as_daily(score, history.read(self._history, score.date).scores)
            # The history comes first: it takes the game even if the top 10s can't be written.
            history.add(self._history, [score])
            return self._rank([score], self._read())

    def import_file(self, path: Path) -> Outcome:
        """Merge in the rows of a score file that aren't here yet."""
        data = files.read(path, documents.LIMIT)
        if data is None:
            raise StorageError(f"There is no file {path}.")
        try:
            reading = score_format.read(data, path)
        except DamagedError as cause:
            raise StorageError(f"No scores were read from {path}: {cause}.") from None
        with files.locked(self._path):
            found = self._read()
            past = [*history.read(self._history).scores, *found.scores]
            known = {game.id: game.score for game in merged(past)}
            new = [row for row in merged(reading.scores) if row.score > known.get(row.id, -1)]
            history.add(self._history, new)
            # Ranking the history too restores a top 10 that has been damaged or deleted.
            outcome = self._rank([*rows_of(top_tens(past)), *new], found)
        return Outcome(outcome.boards, _bad_rows(reading, path) + outcome.warnings, new)

    def _rank(self, scores: Sequence[Score], found: _OnDisk) -> Outcome:
        warnings = list(found.warnings)
        if found.to_keep is not None:
            kept = files.keep_copy(self._path, found.to_keep)
            warnings.append(f"The score file as it was is kept as {kept}.")
        boards = top_tens([*found.scores, *scores])
        staying = {row.id for row in [*rows_of(boards), *scores]}
        history.add(self._history, (row for row in found.scores if row.id not in staying))
        data = score_format.write(boards)
        files.write(self._path, data)
        files.write(self._last_good, data)
        return Outcome(boards, warnings, scores)

    def _read(self) -> _OnDisk:
        data = files.read(self._path, documents.LIMIT)
        if data is None:
            return _OnDisk([], [])
        try:
            reading = score_format.read(data, self._path)
        except DamagedError as cause:
            scores = self._read_last_good()
            remedy = " The last good copy is used instead." if scores else ""
            return _OnDisk(scores, [f"{self._path} is damaged: {cause}.{remedy}"], data)
        lossy = reading.bad_rows or reading.trimmed
        return _OnDisk(reading.scores, _bad_rows(reading, self._path), data if lossy else None)

    def _read_last_good(self) -> list[Score]:
        try:
            data = files.read(self._last_good, documents.LIMIT)
            return score_format.read(data or b"", self._last_good).scores
        except (DamagedError, LaterReleaseError):
            return []


def _bad_rows(reading: Reading, path: Path) -> list[str]:
    if not reading.bad_rows:
        return []
    return [f"Left out {reading.bad_rows:,} of the rows in {path}: no usable name and score."]
