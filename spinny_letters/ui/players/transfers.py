"""Export, Back Up and Import: their file dialogs, their progress and their outcome."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ...services.assembly import Services
from ...storage.files import StorageError
from ..actions import Action
from ..kit import formats
from ..kit.board import Meter
from ..kit.dialogs import Dialog, tell
from ..kit.labels import Label
from ..platform.file_dialogs import ask_for_folder, ask_to_open, ask_to_save

if TYPE_CHECKING:
    from ...storage.importing import Imported

_BACKUPS = ("Backup", "*.zip")


class Transfers:
    def __init__(self, parent: tk.Misc, services: Services) -> None:
        self.export = Action("Export", self._export)
        self.back_up = Action("Back Up", self._back_up)
        self.bring_in = Action("Import", self._ask_what_to_import)
        self._window = parent.winfo_toplevel()
        self._services, self._record = services, services.record
        self._waiting: _Waiting | None = None

    def tick(self) -> None:
        if self._waiting and self._record.progress is not None:
            self._waiting.show(self._record.progress)

    def _export(self) -> None:
        name = self._services.players.current.name
        kinds = [("Spreadsheet", "*.csv"), ("JSON, with the rounds", "*.json")]
        if path := ask_to_save(self._window, "Export games", "spinny-letters-games.csv", kinds):
            done = partial(self._tell, "Exported", f"{name}'s games are in {path}")
            self._record.export(name, path, lambda _: done(), self._begin("Exporting", "export"))

    def _back_up(self) -> None:
        name = f"spinny-letters-{self._services.now().date()}.zip"
        if path := ask_to_save(self._window, "Back up", name, [_BACKUPS]):
            text = (
                f"Every player's games, words and lists are in {path}\n\n"
                "On another computer, choose Import and pick that file."
            )
            done = partial(self._tell, "Backed up", text)
            self._record.back_up(path, lambda _: done(), self._begin("Backing up", "backup"))

    def _ask_what_to_import(self) -> None:
        text = (
            "Bring in a backup, or the data folder of another copy of the game. A history or a "
            "score file will do too. Nothing here is lost, and nothing is added twice."
        )
        kinds = [("Backup, history or scores", "*.zip *.jsonl *.json"), ("Any file", "*")]
        folder = partial(ask_for_folder, self._window, "Import")
        file = partial(ask_to_open, self._window, "Import", kinds)
        Dialog(self._window, "Import", text, 600).offer(
            Action("Choose Folder", partial(self._import, folder)),
            Action("Choose File", partial(self._import, file), keys=("Enter",)),
        )

    def _import(self, ask: Callable[[], Path | None]) -> None:
        def done(imported: "Imported") -> None:
            self._services.follow_import()
            self._tell("Imported", "\n\n".join([*imported.news, *imported.warnings]))

        if path := ask():
            self._record.import_path(path, done, self._begin("Importing", "import"))

    def _begin(self, title: str, job: str) -> Callable[[StorageError], None]:
        """Show that a job is running. Returns what to do if it fails."""
        self._waiting = _Waiting(self._window, f"{title}…")
        return lambda error: self._tell(f"The {job} didn't work", str(error))

    def _tell(self, title: str, text: str) -> None:
        if self._waiting and self._waiting.winfo_exists():
            self._waiting.close()
        self._waiting = None
        tell(self._window, title, text)


class _Waiting(Dialog):
    def __init__(self, parent: tk.Misc, title: str) -> None:
        super().__init__(parent, title)
        self.actions = []
        self._meter, self._share = Meter(self.body), Label(self.body, "0%", tone="quiet")
        self.body.stack(self._meter, self._share)

    def show(self, done: float) -> None:
        self._meter.show(done)
        self._share.set(formats.percent(done))
