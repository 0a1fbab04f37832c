"""The score store: the top 10s, their last good copy, and the history behind them."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from ..rules.game.modes import MODES
from ..rules.record.scores import Boards, Score, merged, rows_of, top_tens
from ..rules.record.streaks import as_daily
from . import documents, files, history, score_format
from .documents import DamagedError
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
    """Holds nothing in memory: every change is merged with the disk, under a lock.

    Every row that it writes to the top 10s is in the history too.
    """

    def __init__(self, folder: DataFolder) -> None:
        self._path = folder.scores
        self._last_good = folder.last_good_scores
        self._history = folder.history

    def load(self) -> Outcome:
        """The top 10s. Raises StorageError if the file is one that we must leave alone."""
        found = self._read()
        return Outcome(top_tens(found.scores), found.warnings)

    def every_game(self, board: str = "") -> history.History:
        """All games, or those of one board."""
        games, warnings = self._games(board)
        return history.History([game for game in games if board in ("", game.board)], warnings)

    def record(self, score: Score) -> Outcome:
        """Add a game, or bring it up to date. The outcome has it as it was counted."""
        with files.locked(self._path):
            if MODES[score.board].daily:
                score = as_daily(score, self._games(score.date).scores)
            # The history comes first: it takes the game even if the top 10s can't be written.
            history.add(self._history, [score])
            return self._rank([score], self._read())

    def rank(self, scores: Sequence[Score], without: Collection[str] = ()) -> Outcome:
        """Enter games that the history has already, and take out those with the given ids."""
        with files.locked(self._path):
            found = self._read()
            staying = [row for row in found.scores if row.id not in without]
            return self._rank(scores, found._replace(scores=staying), in_history=scores)

    def rows(self) -> list[Score]:
        """Every row of the score file, even past the tenth. Loading reports any trouble."""
        try:
            return self._read().scores
        except StorageError:
            return []

    def import_file(self, path: Path) -> Outcome:
        """Merge in a score file. A row is added if it is new, or had gone from its top 10."""
        reading = _read_import(path)
        with files.locked(self._path):
            found = self._read()
            past = [*history.read(self._history).scores, *found.scores]
            known = {game.id: game for game in merged(past)}
            # Where we have the same game, ours stands unless theirs went further.
            ours = [known[row.id] for row in reading.scores if row.id in known]
            games = merged([*reading.scores, *ours])
            new = [game for game in games if game != known.get(game.id)]
            history.add(self._history, new)
            boards, warnings, _ = self._rank(games, found)
        entered = set(rows_of(boards)).difference(found.scores)
        return Outcome(boards, _warnings(reading, path) + warnings, merged([*new, *entered]))

    def _games(self, mentioning: str) -> history.History:
        past = history.read(self._history, mentioning)
        return history.History(merged([*self.rows(), *past.scores]), past.warnings)

    def _rank(
        self, scores: Sequence[Score], found: _OnDisk, in_history: Sequence[Score] = ()
    ) -> Outcome:
        warnings = list(found.warnings)
        if found.to_keep is not None:
            kept = files.keep_copy(self._path, found.to_keep)
            warnings.append(f"The score file as it was is kept as {kept}.")
        games = merged([*found.scores, *scores])
        last_good = self._read_last_good()
        # A row that we didn't write was copied or typed in, and the history hasn't seen it.
        foreign = {row.id for row in set(found.scores).difference(last_good or ())}
        foreign -= {score.id for score in in_history}
        history.add(self._history, (game for game in games if game.id in foreign))
        boards = top_tens(games)
        data = score_format.write(boards)
        files.write(self._path, data)
        if last_good is not None:
            files.write(self._last_good, data)
        return Outcome(boards, warnings, scores)

    def _read(self) -> _OnDisk:
        data = files.read(self._path, documents.LIMIT)
        if data is None:
            return _OnDisk([], [])
        try:
            reading = score_format.read(data, self._path)
        except DamagedError as cause:
            scores, remedy = self._recover()
            return _OnDisk(scores, [f"{self._path} is damaged: {cause}.{remedy}"], data)
        warnings = _warnings(reading, self._path)
        return _OnDisk(reading.scores, warnings, data if warnings else None)

    def _recover(self) -> tuple[list[Score], str]:
        if scores := self._read_last_good():
            return scores, " The last good copy is used instead."
        scores = rows_of(top_tens(history.read(self._history).scores))
        return scores, " The scores in the history are used instead." if scores else ""

    def _read_last_good(self) -> list[Score] | None:
        """None means a file that we must leave alone."""
        try:
            data = files.read(self._last_good, documents.LIMIT)
            return score_format.read(data or b"", self._last_good).scores
        except DamagedError:
            return []
        except StorageError:
            return None


def _read_import(path: Path) -> Reading:
    data = files.read(path, documents.LIMIT)
    if data is None:
        raise StorageError(f"There is no file {path}.")
    try:
        return score_format.read(data, path)
    except DamagedError as cause:
        raise StorageError(f"No scores were read from {path}: {cause}.") from None


def _warnings(reading: Reading, path: Path) -> list[str]:
    losses = (
        ("Left out", reading.bad_rows, "no usable name and score"),
        ("Tidied", reading.changed_rows, "a name, date or other detail didn't fit"),
    )
    return [f"{verb} {n:,} of the rows in {path}: {cause}." for verb, n, cause in losses if n]
