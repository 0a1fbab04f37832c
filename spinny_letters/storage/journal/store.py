"""Reading and changing the journal, and everything that must follow a change."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from sqlite3 import Connection
from typing import Concatenate, ParamSpec, TypeVar

from ...rules.record.match import SavedMatch, worth_recording
from ...rules.record.result import Details
from ...rules.record.scores import DEFAULT_NAME, Score, same_player
from .. import history, saved_games, settings
from ..documents import LaterReleaseError
from ..files import StorageError
from ..folder import DataFolder
from ..scores import ScoreStore
from . import changes, database, players, public, repair, unfinished
from .claims import Claims
from .database import DamagedJournalError

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[Connection, P], T]


class Journal:
    """Holds nothing of the file in memory, so that any thread, window or command may use it."""

    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        self.claims = Claims(folder.path)
        self._warnings: list[str] = []

    def warn(self, warnings: list[str]) -> None:
        self._warnings += warnings

    def take_warnings(self) -> list[str]:
        """What the player should hear of since the last call."""
        warnings, self._warnings = self._warnings, []
        return list(dict.fromkeys(warnings))

    def read(self, query: Query[P, T], /, *args: P.args, **options: P.kwargs) -> T:
        with database.reading(self.folder.journal) as db:
            return query(db, *args, **options)

    def write(self, change: Query[P, T], /, *args: P.args, **options: P.kwargs) -> T:
        """Make a change in one transaction, and pass it on to the history and the top 10s."""

        def transaction() -> T:
            with database.writing(self.folder.journal) as db:
                self._warnings += public.take_in_history(db, self.folder)
                return change(db, *args, **options)

        result = self.repairing(transaction)
        self.repairing(self._publish)
        return result

    def repairing(self, job: Callable[[], T]) -> T:
        """Do a job. If the journal turns out damaged, restore it and do the job again."""
        if repair.is_lost(self.folder):
            self.repair()
        try:
            return job()
        except DamagedJournalError as error:
            if error.path != self.folder.journal:
                raise
            self.repair()
            return job()

    def repair(self) -> bool:
        """Restore the journal if it is damaged or lost, and say whether it was."""
        if restored := repair.restore(self.folder):
            with database.writing(self.folder.journal) as db:
                self._warnings += public.take_in_history(db, self.folder)
                self._take_in(db, [])
                (games,) = db.execute("SELECT count(*) FROM games").fetchone()
            self._warnings.append(repair.report(self.folder.journal, restored, games))
        return restored is not None

    def catch_up(self) -> None:
        """Take in what earlier releases, killed windows and failed saves have left."""
        matches, warnings = saved_games.load(self.folder.saved_games)
        self._warnings += warnings
        self.write(self._take_in, matches)
        for match in matches:  # Only now, so that a kill loses nothing.
            saved_games.discard(self.folder.saved_games, match.score.id)
        self.claims.sweep()

    def copy(self, patience: float = 0) -> None:
        """Renew the automatic copy, if it is more than that many seconds behind."""
        if repair.copy_age(self.folder) > patience:
            self.repairing(partial(repair.make_copy, self.folder))

    def keep(self, match: SavedMatch) -> None:
        if worth_recording(match.score):
            self._record(match.score, partial(self.write, changes.keep, match))
        else:
            self.write(changes.keep, match)

    def finish(self, score: Score, details: Details) -> None:
        self._record(score, partial(self.write, changes.finish, score, details))

    def rename_player(self, old: str, new: str) -> None:
        """If another player has the new name, the two become one."""
        rename = partial(changes.rename_player, old=old, new=new)
        self._change_player(old, new, partial(self._amend, rename))

    def move_game(self, game_id: str, name: str) -> None:
        self._amend(partial(changes.move_game, game_id=game_id, name=name))

    def remove_player(self, name: str) -> None:
        self._change_player(name, DEFAULT_NAME, partial(self.write, changes.remove_player, name))

    def _amend(self, change: Callable[[Connection], None]) -> None:
        self.warn(self.write(public.amend, self.folder, change))

    def _take_in(self, db: Connection, matches: list[SavedMatch]) -> None:
        public.take_in_top_tens(db, self.folder)
        named = settings.load(self.folder.settings)[0]
        for name in (*named.players, named.name):
            if name != DEFAULT_NAME:
                players.enrol(db, name)
        for match in matches:
            unfinished.offer(db, match)
        for match in unfinished.unrecorded(db):
            if not self.claims.is_elsewhere(match.score.id):
                changes.keep(db, match)

    def _publish(self) -> None:
        # Two transactions, so that top 10s that can't be written don't repeat the history's lines.
        with database.writing(self.folder.journal) as db:
            self._warnings += public.write_history(db, self.folder)
        # A later release's top 10s are left alone, which loading them reports.
        with suppress(LaterReleaseError), database.writing(self.folder.journal) as db:
            self._warnings += public.write_top_tens(db, self.folder)

    def _record(self, score: Score, save: Callable[[], None]) -> None:
        """A journal that refuses a game, for want of space or otherwise, doesn't cost its score."""
        try:
            save()
        except StorageError:
            with suppress(StorageError):
                lines = history.read(self.folder.history, mentioning=score.id).scores
                if not any(line.score >= score.score for line in lines if line.id == score.id):
                    ScoreStore(self.folder).record(score)
            raise

    def _change_player(self, old: str, new: str, change: Callable[[], None]) -> None:
        # The old name would come back from the settings, or from an older copy of the journal.
        named = settings.load(self.folder.settings)[0]
        mended: dict[str, object] = {"name": new} if same_player(named.name, old) else {}
        if any(same_player(each, old) for each in named.players):
            mended["players"] = [each for each in named.players if not same_player(each, old)]
        change()
        with suppress(StorageError):
            if mended:
                settings.update(self.folder.settings, mended)
            self.repairing(partial(repair.make_copy, self.folder))
