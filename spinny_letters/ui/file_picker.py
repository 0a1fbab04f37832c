"""Choosing a score file. Windows and macOS have dialogs of their own; Tk's on X11 is stock grey."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..storage import browse, files
from . import theme
from .fields import Field
from .keyboard import Key
from .screen import Screen
from .stage import Box
from .widgets import Button, Link, Pager

if TYPE_CHECKING:
    from .app import App

LIST = Box(40, 176, 944, 322)
ROWS = 10


def pick_file(app: "App", back: Screen, picked: Callable[[Path], object]) -> None:
    if app.stage.system == "x11":
        app.show(FilePicker(app, back, picked))
        return
    from tkinter import filedialog

    kinds = [("Score files", "*.json"), ("All files", "*")]
    if name := filedialog.askopenfilename(parent=app.root, title="Import scores", filetypes=kinds):
        picked(Path(name))


class FilePicker(Screen):
    def __init__(self, app: "App", back: Screen, picked: Callable[[Path], object]) -> None:
        super().__init__(app)
        self._back, self._picked = back, picked
        self._open_folder(Path.home())

    def draw(self) -> None:
        stage, controls = self.stage, self.controls
        self.heading("Import")
        advice = "Choose a score file, or type where it is."
        stage.text(984, 88, advice, color=theme.MUTED, anchor="e")
        self._field = Field(
            controls, Box(40, 124, 800, 40), "place", str(self._folder), lambda _: None
        )
        Button(controls, Box(852, 124, 132, 42), "Up", partial(self._go, self._folder.parent))
        stage.plate(LIST, theme.PANEL, theme.RAISED)
        if not self._entries:
            stage.text(*LIST.middle, self._why_empty, color=theme.MUTED, wrap=LIST.width - 40)
        rows = self._pager.draw(controls, LIST.right, 530, len(self._entries))
        for row, (path, is_folder) in enumerate(self._entries[rows.start : rows.stop]):
            label, color = (f"{path.name}/", theme.CREAM) if is_folder else (path.name, theme.AMBER)
            at = (LIST.x + 20, LIST.y + 22 + row * 31)
            Link(controls, at, label, partial(self._go, path), color=color, fit=LIST.width - 40)
        self.back_button("Cancel")

    def escape(self) -> None:
        self.app.show(self._back)

    def scroll(self, rows: int) -> None:
        self._pager.scroll(rows)

    def key(self, key: Key) -> bool:
        """A typed place waits for Enter: leaving the field may mean Cancel."""
        if key.name == "Escape":
            self.escape()
        elif key.name == "Return" and self.controls.typing:
            typed = self._field.line.get().strip()
            self.controls.focus_on(None)
            self._go(self._folder / browse.typed_path(typed))
        else:
            return False
        return True

    def _go(self, path: Path) -> None:
        if browse.is_folder(path):
            self._open_folder(path)
            self.app.redraw()
        else:
            self.app.show(self._back)
            self._picked(path)

    def _open_folder(self, folder: Path) -> None:
        self._folder, self._pager = folder, Pager(ROWS, self.app.redraw)
        self._entries, self._why_empty = [], "There are no folders or .json files here."
        try:
            self._entries = browse.entries(folder, ".json")
        except files.StorageError as error:
            self._why_empty = str(error)
