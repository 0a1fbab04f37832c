"""Writing the journal for a window. Questions go straight to the journal itself."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import DatabaseError
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ..rules.game.values import Score
from ..storage.files import LaterReleaseError, StorageError
from ..storage.folder import DataFolder
from ..storage.journal import changes
from ..storage.journal.database import DamagedJournalError, OlderJournalError
from ..storage.journal.journal import Journal
from ..storage.journal.upkeep import Upkeep
from .jobs import Callback, Failed, Lane
from .notices import Notices
from .signal import Signal

if TYPE_CHECKING:
    from ..storage.exports import Table
    from ..storage.importing import Imported

T = TypeVar("T")

_COPY_SECONDS = 3600
"""How far behind the journal's copy may fall while a window is open."""
_PATIENCE = 1.0
"""How long the window waits for a journal that something else is writing."""


class Write(NamedTuple):
    change: Callback
    after: Callback | None = None
    """Follows once it is saved, on any thread."""
    scores: Sequence[Score] = ()
    """They go to the history if the journal refuses the change."""


class Record:
    """A write that is refused waits, and is tried again with the next one and on closing."""

    def __init__(self, folder: DataFolder, disk: Lane, notices: Notices) -> None:
        self.changed: Signal[[]] = Signal()
        self.upkeep = Upkeep(folder)
        self.journal = Journal(folder.journal)
        """For the window's questions. If it can't be read, it answers as if empty."""
        self.journal.on_error = self._cannot_read
        self.progress: float | None = None
        """From 0 to 1 during a backup or an import. Another thread sets it, with no signal."""
        self._folder, self._disk, self._notices = folder, disk, notices
        self._waiting: dict[Hashable, Write] = {}
        self._listing = Lock()
        """Or a write could be taken off the list in place of the one that it has just replaced."""
        self._writing = Lock()
        self._rescued: set[Score] = set()
        self._warnings: list[str] = []
        self._mending = False
        self.is_refusing = False
        """Whether the journal refused the latest write."""

    @property
    def unsaved(self) -> bool:
        """Whether closing now would lose anything."""
        return bool(self._waiting)

    def is_waiting(self, key: Hashable) -> bool:
        return key in self._waiting

    def upgrade(self, progress: Callable[[float], object]) -> None:
        """Bring an earlier release's files up to date, before anything is asked of them."""
        try:
            self.upkeep.settle(progress)
        except StorageError as error:
            self._cannot_use(error)
        self.changed.emit()

    def catch_up(self, copy_after: float = _COPY_SECONDS) -> None:
        """Take in what other windows and programs have left, and try refused writes again."""
        self.run(lambda: None)
        # A copy that can't be made loses nothing, and a full disk is reported by the saves.
        renew = partial(self.upkeep.renew_copy, copy_after)
        self._disk.run(renew, lambda _: self._tell(), lambda _: None)

    def hold(self, key: Hashable, write: Write) -> None:
        """Have it go with the next write. It replaces any waiting one with the same key."""
        with self._listing:
            self._waiting.pop(key, None)
            self._waiting[key] = write

    def write(self, key: Hashable, write: Write) -> None:
        """Save it now. The history and the top 10s follow in the background."""
        self.hold(key, write)
        with suppress(StorageError):  # The job that follows mends the cause, or reports it.
            self._flush(_PATIENCE)
        self.run(lambda: None)
        self.changed.emit()

    def write_later(self, key: Hashable, write: Write) -> None:
        """For a change that no screen shows. On a slow disk, only the latest is written."""
        self.hold(key, write)
        self._disk.run(self._flush, lambda _: None, self._cannot_read)

    def run(
        self,
        work: Callable[[], T],
        then: Callable[[T], object] | None = None,
        failed: Failed | None = None,
    ) -> None:
        """Do a job in the background, after the waiting writes. `changed` follows."""

        def job() -> tuple[T | StorageError, StorageError | None]:
            trouble = self._save_waiting()
            try:
                return work(), trouble
            except StorageError as error:
                return error, trouble

        def done(outcome: tuple[T | StorageError, StorageError | None]) -> None:
            result, trouble = outcome
            self.progress, self._mending = None, self._mending and trouble is not None
            self._cannot_use(trouble) if trouble else self._notices.report("disk", [])
            self._tell()
            if isinstance(result, StorageError):
                (failed or self._notices.failed)(result)
            elif then:
                then(result)
            self.changed.emit()

        self._disk.run(job, done, self._cannot_use)

    def count_words(self, name: str, then: Callable[[int], object]) -> None:
        """Tell `then` how many different words a player has played, once that is known."""
        self._disk.run(lambda: len(self.upkeep.journal.words_played(name)), then, lambda _: None)

    def move(self, game: Score, name: str) -> None:
        """Give a game to another player. A Daily is practice if they have had their try."""
        move = partial(changes.move_game, self.journal, game.id, name)
        self.write(("move", game.id), Write(move))

    def back_up(self, path: Path, then: Callable[[None], object], failed: Failed) -> None:
        from ..storage.backup import back_up

        self.progress = 0
        self.run(partial(back_up, self.upkeep, path, self._note), then, failed)

    def import_path(self, path: Path, then: Callable[["Imported"], object], failed: Failed) -> None:
        from ..storage.importing import import_path

        self.progress = 0
        self.run(partial(import_path, self.upkeep, path, self._note), then, failed)

    def export(self, name: str, path: Path, then: Callable[[None], object], failed: Failed) -> None:
        """Write a player's games as JSON if the file's name ends so, and otherwise as CSV."""
        from ..storage import exports

        journal, separator = self.upkeep.journal, exports.local_separator()

        def work() -> None:
            if path.suffix.lower() == ".json":
                data = exports.games_as_json(journal, name)
            else:
                data = exports.spreadsheet(exports.games_table(journal, name), separator)
            exports.save(self._folder, path, data)

        self.run(work, then, failed)

    def save_as(self, what: str, path: Path, data: "bytes | Table") -> None:
        """Save a file or a spreadsheet where the player has asked, and say how that went."""
        from ..storage import exports

        if not isinstance(data, bytes):
            data = exports.spreadsheet(data, exports.local_separator())
        save, news = partial(exports.save, self._folder, path, data), f"{what} is saved as {path}"
        self._disk.run(save, lambda _: self._notices.say(news), self._notices.failed)

    def _flush(self, patience: float | None = None) -> None:
        if not self._writing.acquire(timeout=-1 if patience is None else patience):
            self.is_refusing = True
            return
        try:
            if writes := self._waiting.copy():
                self._commit(writes, patience)
        finally:
            self._writing.release()

    def _commit(self, writes: dict[Hashable, Write], patience: float | None) -> None:
        self.is_refusing = False
        try:
            with self.journal.transaction(patience):
                for key, write in writes.items():
                    try:
                        write.change()
                    except (DatabaseError, StorageError):
                        raise
                    except Exception:  # It has a bug, and must not hold up the others for ever.
                        self._strike(key, write)
                        raise
        except StorageError:
            self.is_refusing = True
            raise
        for key, write in writes.items():
            self._strike(key, write)

    def _strike(self, key: Hashable, write: Write) -> None:
        with self._listing:
            if self._waiting.get(key) is write:
                del self._waiting[key]
                if write.after:
                    write.after()

    def _save_waiting(self) -> StorageError | None:
        """On the disk's thread. Returns what stands in the way, if anything does."""
        try:
            with suppress(StorageError):  # Settling may mend the journal for a second try.
                self._flush()
            self.upkeep.settle()
            if self._waiting:
                self._flush()
                self.upkeep.settle()
        except StorageError as error:
            scores = {score for write in self._waiting.copy().values() for score in write.scores}
            with suppress(StorageError):
                self.upkeep.rescue(scores - self._rescued)
                self._rescued |= scores
            return error
        return None

    def _note(self, progress: float) -> None:
        self.progress = progress

    def _tell(self) -> None:
        if new := [each for each in self.upkeep.take_warnings() if each not in self._warnings]:
            self._warnings = [*new, *self._warnings]
            self._notices.report("journal", self._warnings)

    def _cannot_read(self, error: StorageError) -> None:
        if not isinstance(error, DamagedJournalError | OlderJournalError):
            self._cannot_use(error)
        elif not self._mending:  # The questions that follow a failed repair must not ask again.
            self._mending = True
            self.run(self.upkeep.mend, failed=self._cannot_mend)

    def _cannot_mend(self, error: StorageError) -> None:
        self._mending = True
        self._cannot_use(error)

    def _cannot_use(self, error: StorageError) -> None:
        if isinstance(error, LaterReleaseError):
            kept = "Scores are still kept, but rounds and unfinished games are not."
            self._notices.report("later journal", [f"{error} {kept}"])
        else:
            self._notices.cannot_save(error)
