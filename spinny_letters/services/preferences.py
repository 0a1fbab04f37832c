"""The settings in force, saved in the background as they change."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ..storage import settings
from ..storage.files import LaterReleaseError, StorageError
from .jobs import Lane
from .notices import Notices
from .signal import Signal


class Preferences:
    def __init__(self, path: Path, disk: Lane, notices: Notices) -> None:
        self.changed: Signal[[]] = Signal()
        self._path, self._disk, self._notices = path, disk, notices
        self.refused = False
        """Whether the disk has refused a change that closing now would lose."""
        self._unsaved: dict[str, Any] = {}
        self.now, warnings = settings.load(path)
        notices.report("settings", warnings)

    def change(self, **changes: Any) -> None:
        changed = replace(self.now, **changes)
        if changed != self.now:
            self.now = changed
            self._unsaved = {**self._unsaved, **changes}
            self.retry()
            self.changed.emit()

    def follow_import(self) -> None:
        """An import may have turned Family on. Other changes on the disk are another window's."""
        if settings.load(self._path)[0].family:
            self.change(family=True)

    def retry(self) -> None:
        """Save whatever isn't on the disk yet."""
        unsaved = self._unsaved

        def saved(_: None) -> None:
            if self._unsaved is unsaved:
                self._unsaved, self.refused = {}, False

        if unsaved:
            self._disk.run(lambda: settings.update(self._path, unsaved), saved, self._failed)

    def _failed(self, error: StorageError) -> None:
        if not isinstance(error, LaterReleaseError):  # That was reported on loading.
            self.refused = True
            self._notices.cannot_save(error)
