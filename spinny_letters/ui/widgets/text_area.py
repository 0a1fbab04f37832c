"""A box for many lines of text."""

import tkinter as tk

from ...services.signal import Signal
from ..platform.emoji import as_typed, drawable
from ..platform.keyboard import Key
from ..theme import styles
from .editing import Editing, without_last_word
from .frames import Frame, follow_theme, ground_of
from .scrollbar import Scrollbar


class Lines(tk.Text, Editing):
    """The text of a TextArea."""

    def __init__(self, parent: tk.Misc, text: str) -> None:
        super().__init__(parent, wrap="word", width=10, height=3, border=0, undo=True)
        self.configure(highlightthickness=0, autoseparators=False, exportselection=False)
        self.edited = Signal()
        self.set(text)
        self.bind("<<Modified>>", self._modified)
        self._take_over_pasting()
        self.bind("<Button-1>", lambda _: self.edit_separator())

    @property
    def text(self) -> str:
        return as_typed(self.get("1.0", "end-1c"))

    def set(self, text: str) -> None:
        """Start afresh, with nothing to undo."""
        self.replace("1.0", "end", drawable(text))
        self.edit_reset()
        self.edit_modified(False)

    def press(self, key: Key) -> bool:
        if not key.char:
            self.edit_separator()
        if key.name == "Enter":
            self.type("\n")
            return True
        return super().press(key)

    def type(self, text: str) -> None:
        in_word = len(text) == 1 and not self.selected()
        if not in_word or (self.get("insert-1c").isspace() and not text.isspace()):
            self.edit_separator()
        if self.selected():
            self.mark_set("insert", "sel.first")
            self.delete("sel.first", "sel.last")
        self.insert("insert", drawable(text.replace("\r\n", "\n")))
        if len(text) != 1:
            self.edit_separator()
        self.see("insert")

    def selected(self) -> str:
        return self.get("sel.first", "sel.last") if self.tag_ranges("sel") else ""

    def select_all(self) -> None:
        self.tag_add("sel", "1.0", "end-1c")

    def undo(self) -> None:
        self.event_generate("<<Undo>>")

    def redo(self) -> None:
        self.event_generate("<<Redo>>")

    def _select_last_word(self) -> None:
        before = self.get("insert-1c linestart", "insert")
        length = len(before) - len(without_last_word(before))
        self.tag_add("sel", f"insert-{length}c", "insert")

    def _modified(self, _: object) -> None:
        if self.edit_modified():
            self.edit_modified(False)
            self.edited.emit()


class TextArea(Frame):
    """Many lines, in `lines`. Column 0 is free, for line numbers."""

    def __init__(self, parent: tk.Misc, text: str = "") -> None:
        super().__init__(parent, "well")
        self.configure(style=self.theme.style(styles.field, ground_of(parent)), padding=self.gap)
        self.lines = Lines(self, text)
        self.scrolled: Signal[[]] = Signal()
        Scrollbar(self, self.lines, column=2, moved=self.scrolled.emit)
        self.lines.grid(row=0, column=1, sticky="nsew")
        self.stretch(1, 0)
        self.lines.bind("<FocusIn>", lambda _: self.state(["focus"]))
        self.lines.bind("<FocusOut>", lambda _: self.state(["!focus"]))
        follow_theme(self, self._paint)

    def _paint(self) -> None:
        theme = self.theme
        self.lines.configure(
            font=theme.font("body"),
            background=theme["well"],
            foreground=theme["text"],
            insertbackground=theme["text"],
            selectbackground=theme["accent"],
            inactiveselectbackground=theme["accent"],
            selectforeground=theme["ink"],
        )
