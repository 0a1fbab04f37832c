"""The scores as the window knows them. All reading and writing happens in the background."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ..rules.leaderboard import Boards, Score, merged, rows_of, top_tens
from ..rules.match import SavedMatch, worth_recording
from ..storage import saved_games
from ..storage.documents import LaterReleaseError
from ..storage.files import StorageError
from ..storage.folder import DataFolder
from ..storage.history import History
from ..storage.scores import Outcome, ScoreStore
from .jobs import Action, Lane
from .status import Status


class Scorebook:
    """A score that can't be saved stays on the board, and is tried again with each later save."""

    def __init__(self, folder: DataFolder, disk: Lane, status: Status, changed: Action) -> None:
        self._store = ScoreStore(folder)
        self._saves = folder.saved_games
        self._disk, self._status, self._changed = disk, status, changed
        self._boards: Boards = {}
        self._unsaved: dict[str, tuple[Score, bool]] = {}
        """By game: its score, and whether it is finished."""
        self._refused: set[str] = set()
        """The unsaved games whose last write failed."""
        self._practice: dict[str, list[bool]] = {}
        """By game: whether the store took it as practice, each time that it was recorded."""
        self._progress: dict[str, SavedMatch] = {}

    def top_ten(self, board: str) -> list[Score]:
        return top_tens([*rows_of(self._boards), *self._waiting()]).get(board, [])

    def as_counted(self, score: Score) -> Score:
        """The score, as practice if the store took it so."""
        return score._replace(practice=self._practice.get(score.id, [score.practice])[-1])

    def record_renamed(self, score: Score) -> None:
        """A new name never makes practice count, and changing it back undoes any harm."""
        practice = self._practice.get(score.id, [score.practice])[0]
        self.record(score._replace(practice=practice), finished=True)

    def load(self, offer: Callable[[SavedMatch], object]) -> None:
        """Read the top 10s, and record and offer each game that was left unfinished."""

        def found(result: tuple[list[SavedMatch], list[str]]) -> None:
            matches, warnings = result
            self._status.report("saved games", warnings)
            for match in matches:
                self.record(match.score, finished=False)
                offer(match)

        self._disk.run(self._read, self._show, self._unreadable)
        self._disk.run(partial(saved_games.load, self._saves), found, self._unreadable)

    def games(self, board: str, then: Callable[[list[Score]], object]) -> None:
        """Read every game on a board, or with "" on any."""

        def read(history: History) -> None:
            self._status.report("history", history.warnings)
            waiting = (score for score in self._waiting() if board in ("", score.board))
            then(merged([*history.scores, *waiting]))

        def failed(error: StorageError) -> None:
            read(History(self.top_ten(board), [str(error)]))

        self._disk.run(partial(self._store.every_game, board), read, failed)

    def record(self, score: Score, *, finished: bool) -> None:
        """Put a game on the board. A finished game's saved progress goes once its score is safe."""
        self._refused.discard(score.id)
        self.retry()
        self._unsaved[score.id] = (score, finished)
        self._send(score.id)

    def retry(self) -> None:
        refused, self._refused = self._refused, set()
        for game_id in self._unsaved:  # In the order played, which decides a Daily's first try.
            if game_id in refused:
                self._send(game_id)

    def save_progress(self, match: SavedMatch) -> None:
        """If a slow disk lets saves queue up, only the latest is written."""
        self._progress[match.score.id] = match

        def save() -> None:
            if latest := self._progress.pop(match.score.id, None):
                saved_games.save(self._saves, latest)

        self._disk.run(save, lambda _: None, self._status.cannot_save)

    def import_file(self, path: Path, then: Callable[[int | StorageError], object]) -> None:
        """`then` gets the number of rows added, or why none was."""

        def imported(outcome: Outcome) -> None:
            self._show(outcome)
            then(len(outcome.added))

        self._disk.run(partial(self._store.import_file, path), imported, then)

    def _waiting(self) -> list[Score]:
        return [score for score, _ in self._unsaved.values() if worth_recording(score)]

    def _send(self, game_id: str) -> None:
        entry = self._unsaved[game_id]

        def failed(error: StorageError) -> None:
            if self._unsaved.get(game_id) is entry:
                self._refused.add(game_id)
            self._status.cannot_save(error)

        self._disk.run(partial(self._write, *entry), partial(self._written, entry), failed)

    def _read(self) -> Outcome:
        try:
            return self._store.load()
        except StorageError as error:
            return self._from_history(error)

    def _from_history(self, why: StorageError) -> Outcome:
        return Outcome(top_tens(self._store.every_game().scores), [str(why)])

    def _write(self, score: Score, finished: bool) -> Outcome | None:
        try:
            outcome = self._store.record(score) if worth_recording(score) else None
        except LaterReleaseError as error:
            # The history has taken the game. Only the later release's top 10s are left alone.
            outcome = self._from_history(error)
        if finished:
            saved_games.discard(self._saves, score.id)
        return outcome

    def _written(self, entry: tuple[Score, bool], outcome: Outcome | None) -> None:
        if self._unsaved.get(entry[0].id) is entry:
            del self._unsaved[entry[0].id]
        if outcome:
            for score in outcome.added:
                self._practice.setdefault(score.id, []).append(score.practice)
            if not self._unsaved:
                self._status.report("disk", [])
            self._show(outcome)

    def _show(self, outcome: Outcome) -> None:
        self._boards = outcome.boards
        if outcome.warnings:
            self._status.report("scores", outcome.warnings)
        self._changed()

    def _unreadable(self, error: StorageError) -> None:
        self._status.report("scores", [str(error)])
