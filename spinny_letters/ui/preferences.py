"""The settings in force, saved in the background as they change."""

from pathlib import Path
from typing import Any

from ..rules.leaderboard import clean_name, same_player
from ..storage import settings
from ..storage.documents import LaterReleaseError
from ..storage.files import StorageError
from .jobs import Lane
from .status import Status


class Preferences:
    def __init__(self, path: Path, disk: Lane, status: Status) -> None:
        self._path, self._disk, self._status = path, disk, status
        self._unsaved: dict[str, Any] = {}
        self.now, warnings = settings.load(path)
        status.report("settings", warnings)

    def change(self, **changes: Any) -> None:
        changed = self.now._replace(**changes)
        if changed != self.now:
            self.now = changed
            self._unsaved = {**self._unsaved, **changes}
            self.retry()

    def retry(self) -> None:
        """Save whatever isn't on the disk yet."""
        unsaved = self._unsaved

        def saved(_: None) -> None:
            if self._unsaved is unsaved:
                self._unsaved = {}

        if unsaved:
            self._disk.run(lambda: settings.update(self._path, unsaved), saved, self._failed)

    def set_name(self, text: str) -> None:
        self.change(name=clean_name(text))

    def enrol(self, name: str) -> None:
        """Keep a name among this computer's players, now that it has played."""
        if not any(same_player(name, player) for player in self.now.players):
            self.change(players=(name, *self.now.players))

    def _failed(self, error: StorageError) -> None:
        if not isinstance(error, LaterReleaseError):  # That was reported on loading.
            self._status.cannot_save(error)
