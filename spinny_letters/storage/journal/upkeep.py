"""Keeps the journal sound and up to date: its migration, its automatic copy and its repair.

What does the work is imported when first needed, so that the window's first frame needn't wait.
"""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from typing import TypeVar

import msgspec

from ...rules.game.players import DEFAULT_NAME, clean_name
from ...rules.game.values import Score
from .. import files, settings
from ..files import LaterReleaseError, StorageError
from ..folder import DataFolder
from ..progress import Progress, part
from . import changes, entries
from .changes import HISTORY
from .database import VERSION, DamagedJournalError
from .journal import Journal

T = TypeVar("T")

_COPY = "copy"


class _Names(msgspec.Struct):
    """What the first release, which had no journal, kept of the players in its settings."""

    name: str = DEFAULT_NAME
    players: list[str] = []


class Upkeep:
    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        self.journal = Journal(folder.journal)
        self._copy = Journal(folder.last_good_journal)
        self._warnings: list[str] = []

    def take_warnings(self) -> list[str]:
        """What the player should hear of since the last call."""
        warnings, self._warnings = self._warnings, []
        return list(dict.fromkeys(warnings))

    @property
    def is_behind(self) -> bool:
        """Whether the players' files are there, but not yet in a journal of today's format."""
        folder = self.folder
        with suppress(StorageError, OSError):
            if version := self.journal.version():
                return version < VERSION
            others = folder.history, folder.scores, folder.saved_games, folder.settings
            return any(path.exists() for path in (*others, self._copy.path))
        return False

    def settle(self, progress: Progress = lambda _: None) -> None:
        """Bring the journal and the public files into agreement."""
        self._repairing(lambda: self._settle(progress))

    def change(self, work: Callable[[], T]) -> T:
        """Change the journal in one transaction, with the files in agreement before and after."""

        def job() -> T:
            self._take_in(lambda _: None)
            with self.journal.transaction():
                return work()

        result = self._repairing(job)
        try:
            self.settle()
        except StorageError as error:  # The change is saved, and the files follow when they can.
            self._warnings.append(str(error))
        return result

    def mend(self) -> None:
        """Restore the journal if any part of it is damaged."""
        from .reading import check

        if self.journal.exists():
            self._repairing(lambda: check(self.journal))
        self.settle()

    def renew_copy(self, patience: float = 0) -> None:
        """If the automatic copy is more than that many seconds behind the journal."""
        copy = self._copy.path
        with files.explained("read", copy):
            copied = copy.stat().st_mtime if copy.exists() else 0
            if copied > time.time():  # The clock has been set back.
                copied = 0
            if self.journal.exists() and self.journal.path.stat().st_mtime - copied > patience:
                self._repairing(self.make_copy)

    def make_copy(self) -> None:
        """A damaged or an older journal never takes a good copy's place."""
        from .reading import check

        self._take_copy()
        check(self.journal)
        self._copy.version()  # A later release's is left alone.
        with self.journal.transaction():
            changes.stamp(self.journal, _COPY, entries.new_id())
        self.journal.copy(self._copy.path)

    def rescue(self, scores: Iterable[Score]) -> None:
        """Put games that the journal refuses in the history, from where they are taken in later."""
        from ..public_files import history_lines

        if lines := history_lines(scores):
            files.append_lines(self.folder.history, lines)

    def _repairing(self, job: Callable[[], T]) -> T:
        try:
            return job()
        except DamagedJournalError as error:
            if error.path != self.journal.path:
                raise
        from .reading import check

        path = self.journal.path
        with files.locked(path):  # Two windows may find the damage at once.
            try:
                check(self.journal)
            except DamagedJournalError:
                kept = files.set_aside(path)
                # SQLite would apply the old file's unfinished transaction to the new one.
                files.remove(path.with_name(f"{path.name}-journal"))
                self._restore(f"was damaged, and is kept as {kept}")
        return job()

    def _restore(self, cause: str) -> None:
        copy = self._copy.path
        with files.explained("read", copy):
            copied = datetime.fromtimestamp(copy.stat().st_mtime) if copy.exists() else None
        if self._take_copy():
            outcome = (
                f"It was restored from its copy of {copied:%Y-%m-%d %H:%M} and the history. Of "
                "what was new since that copy, only the scores could be restored."
            )
        else:
            outcome = (
                "It had no good copy, so the scores were restored from the history. Their rounds, "
                "unfinished games, players without a game, and each player's color, level and "
                "words to practice could not be restored."
            )
        self._warnings.append(f"{self.journal.path} {cause}. {outcome}")

    def _settle(self, progress: Progress) -> None:
        if self.journal.exists() or self.is_behind:
            for error in self._take_in(progress):
                raise error

    def _take_in(self, progress: Progress) -> list[StorageError]:
        """Returns what kept the public files from being written, which holds up nothing else."""
        from .publishing import Publisher

        journal = self.journal
        if not journal.exists() and self._copy.exists():
            self._restore("was missing")
        if is_older := 0 < journal.version() < VERSION:
            self._migrate(part(progress, 0, 0.65))
        took_copy = self._take_copy(part(progress, 0.65, 0.7))
        if self.journal.stamp(HISTORY) is None:
            self._take_first_release()
        with journal.transaction():
            publisher = Publisher(journal, self.folder, self._warnings)
            errors = publisher.settle(part(progress, 0.7, 0.95))
        if took_copy or is_older:
            with suppress(StorageError):
                self.make_copy()
        return errors

    def _migrate(self, progress: Progress) -> None:
        from .reading import adds_nothing, migrate

        is_known = adds_nothing(self._copy, self.journal)
        migrate(self.journal, progress)
        if is_known:
            with self.journal.transaction():
                changes.stamp(self.journal, _COPY, self._stamp_of_copy())

    def _stamp_of_copy(self) -> str:
        copy = self._copy
        with files.explained("read", copy.path):
            stamp = copy.stamp(_COPY) if copy.version() == VERSION else None
            return stamp or str(copy.path.stat().st_mtime_ns)

    def _take_copy(self, progress: Progress = lambda _: None) -> bool:
        """Merge the automatic copy, unless it was made from this very journal."""
        copy = self._copy
        try:
            if not copy.version() or (stamp := self._stamp_of_copy()) == self.journal.stamp(_COPY):
                return False
            from .merge import merge
            from .reading import read

            arrivals = read(copy, self.folder.path, part(progress, 0, 0.8))
        except LaterReleaseError:
            return False
        except DamagedJournalError as error:
            if error.path != copy.path:
                raise
            files.set_aside(copy.path)
            return False
        with self.journal.transaction():
            merge(self.journal, arrivals, progress=part(progress, 0.8, 1))
            changes.stamp(self.journal, _COPY, stamp)
            if self.journal.stamp(HISTORY):  # Lines since that stamp may be older than the copy.
                changes.erase_history(self.journal)
        return True

    def _take_first_release(self) -> None:
        """It kept each unfinished game in a file, and the players' names in the settings."""
        from .merge import merge

        folder, saves = self.folder, {}
        with files.explained("read", folder.saved_games):
            # Other names are copies: our own, a sync program's or the system's.
            paths = sorted(
                each for each in folder.saved_games.glob("*.json") if each.stem.isalnum()
            )
        for path in paths:
            from .reading import read_save

            try:
                saves[path] = read_save(path)
            except StorageError as error:
                self._warnings.append(str(error))
        named = _Names()
        with suppress(StorageError, msgspec.DecodeError, ValueError, RecursionError):
            data = files.read(folder.settings, settings.LIMIT) or b""
            named = msgspec.json.decode(data, type=_Names)
        with self.journal.transaction():
            if self.journal.run("SELECT 1 FROM removals"):  # The settings may be older than those.
                named = _Names()
            for name in map(clean_name, (*named.players, named.name)):
                if name != DEFAULT_NAME:
                    changes.enrol(self.journal, name)
            for arrivals in saves.values():
                merge(self.journal, arrivals)
        for path in saves:  # Only now, so that a kill loses nothing.
            files.remove(path)
