"""The journal as the other services use it: read at once, and written in the background."""

from collections.abc import Callable, Hashable
from sqlite3 import Connection
from typing import NamedTuple, ParamSpec, TypeVar

from ..rules.record.scores import Boards, top_tens
from ..storage.documents import LaterReleaseError
from ..storage.files import StorageError
from ..storage.folder import DataFolder
from ..storage.journal import database
from ..storage.journal.database import DamagedJournalError
from ..storage.journal.store import Journal, Query
from ..storage.scores import Outcome, ScoreStore
from .jobs import Callback, Failed, Lane
from .notices import Notices
from .signal import Signal

P = ParamSpec("P")
T = TypeVar("T")

_COPY_SECONDS = 3600
"""How far behind the journal's copy may fall while a window is open."""


class _Save(NamedTuple):
    work: Callback
    saved: Callback | None
    quiet: bool


class Records:
    """A save that fails is tried again before the next job, and on closing."""

    def __init__(self, folder: DataFolder, disk: Lane, notices: Notices) -> None:
        self.changed: Signal[[]] = Signal()
        self.journal = Journal(folder)
        """Its writes belong in `write`, `save` or `run`."""
        self.boards: Boards = {}
        """The top 10s as they are on the disk."""
        self._disk, self._notices = disk, notices
        self._unsaved: dict[Hashable, _Save] = {}
        self._refused: set[Hashable] = set()
        self._warnings: list[str] = []
        self._repairing = False

    @property
    def unsaved(self) -> bool:
        """Whether the disk has refused anything that closing now would lose."""
        return bool(self._refused)

    def catch_up(self) -> None:
        """Take in what earlier releases, other windows and killed ones have left."""
        if not self.boards:
            self.run(lambda: None)  # The top 10s needn't wait for a long history to be taken in.
        self._catch_up(_COPY_SECONDS)

    def close(self) -> None:
        """Try the refused saves again, and renew the journal's copy. Wait for the disk after."""
        self._catch_up(0)

    def read(self, query: Query[P, T], /, *args: P.args, **options: P.kwargs) -> T:
        """Ask the journal, on the caller's thread. One that can't be read answers as if empty."""
        try:
            return self.journal.read(query, *args, **options)
        except DamagedJournalError:
            if not self._repairing:  # The reads that follow a failed repair must not ask again.
                self._repairing = True
                self.run(self.journal.repair, self._repaired)
        except StorageError as error:
            self._cannot_use(error)
        with database.empty() as db:
            return query(db, *args, **options)

    def read_later(self, query: Callable[[Connection], T], then: Callable[[T], object]) -> None:
        """For a question that takes too long to wait for. Its answer has all earlier saves."""
        self._disk.run(lambda: self.journal.read(query), then, lambda _: None)

    def save(
        self, key: Hashable, work: Callback, saved: Callback | None = None, *, quiet: bool = False
    ) -> None:
        """Do a write until it works. It replaces any waiting one with the same key.

        A quiet write changes nothing that a screen shows.
        """
        self.forget(key)
        self._unsaved[key] = _Save(work, saved, quiet)
        self._send(key)

    def write(
        self, key: Hashable, change: Query[P, object], /, *args: P.args, **options: P.kwargs
    ) -> None:
        """`save` for a change that is one transaction of the journal."""
        self.save(key, lambda: self.journal.write(change, *args, **options))

    def is_waiting(self, key: Hashable) -> bool:
        return key in self._unsaved

    def forget(self, key: Hashable) -> None:
        self._unsaved.pop(key, None)
        self._refused.discard(key)

    def retry(self) -> None:
        refused, self._refused = self._refused, set()
        for key in list(self._unsaved):
            if key in refused:
                self._send(key)

    def run(
        self,
        work: Callable[[], T],
        then: Callable[[T], object] | None = None,
        failed: Failed | None = None,
    ) -> None:
        """Do a job once, after the saves before it, of which the refused ones get another try.

        `changed` follows, however it went.
        """

        def job() -> tuple[T | StorageError, Outcome]:
            try:
                result: T | StorageError = work()
            except StorageError as error:
                result = error
            return result, self._read_top_tens()

        def done(outcome: tuple[T | StorageError, Outcome]) -> None:
            result, (self.boards, warnings, _) = outcome
            self._notices.report("scores", warnings)
            self._tell()
            if isinstance(result, StorageError):
                (failed or self._cannot_use)(result)
            elif then:
                then(result)
            self.changed.emit()

        self.retry()
        self._disk.run(job, done, self._cannot_use)

    def _catch_up(self, copy_after: float) -> None:
        self.run(self.journal.catch_up)
        # A copy that can't be made loses nothing, and a full disk is reported by the saves.
        self._disk.run(
            lambda: self.journal.copy(copy_after), lambda _: self._tell(), lambda _: None
        )

    def _send(self, key: Hashable) -> None:
        save = self._unsaved[key]

        def work() -> None:
            if self._unsaved.get(key) is save:  # On a slow disk, only the latest is written.
                save.work()

        def saved(_: None) -> None:
            if self._unsaved.get(key) is save:
                del self._unsaved[key]
                if save.saved:
                    save.saved()
                if not self._unsaved:
                    self._notices.report("disk", [])

        def failed(error: StorageError) -> None:
            if self._unsaved.get(key) is save:
                self._refused.add(key)
            self._cannot_use(error)

        (self._disk.run if save.quiet else self.run)(work, saved, failed)

    def _repaired(self, restored: bool) -> None:
        self._repairing = not restored

    def _read_top_tens(self) -> Outcome:
        store = ScoreStore(self.journal.folder)
        try:
            return store.load()
        except StorageError as error:
            return Outcome(top_tens(store.every_game().scores), [str(error)])

    def _tell(self) -> None:
        if new := [each for each in self.journal.take_warnings() if each not in self._warnings]:
            self._warnings = [*new, *self._warnings]
            self._notices.report("journal", self._warnings)

    def _cannot_use(self, error: StorageError) -> None:
        if isinstance(error, LaterReleaseError):
            kept = "Scores are still kept, but rounds and unfinished games are not."
            self._notices.report("later journal", [f"{error} {kept}"])
        else:
            self._notices.cannot_save(error)
