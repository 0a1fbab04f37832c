"""Boxes for one line of text and for many, which behave as in other programs."""

import re
import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from ...services.signal import Signal
from ..platform import clipboard
from ..platform.emoji import as_typed, drawable
from ..platform.keyboard import Key
from ..theme import styles
from ..theme.theme import theme_of
from .frames import Frame, follow_theme, ground_of
from .scrolling import Scrollbar

_MOVES = {
    "Left": "PrevChar",
    "Right": "NextChar",
    "Ctrl+Left": "PrevWord",
    "Ctrl+Right": "NextWord",
    "Up": "PrevLine",
    "Down": "NextLine",
    "Home": "LineStart",
    "End": "LineEnd",
}
_EDITS = {
    "Ctrl+A": "SelectAll",
    "Ctrl+C": "Copy",
    "Ctrl+X": "Cut",
    "Ctrl+V": "Paste",
    "Ctrl+Z": "Undo",
    "Ctrl+Y": "Redo",
}
"""Tk's own events for each key."""


class Editing(tk.Widget):
    """The usual keys. Tk's own follow Emacs on X11, and miss the keypad and other alphabets."""

    edited: Signal[[]]

    def press(self, key: Key) -> bool:
        """Returns whether the key is dealt with. If not, Tk's own binding follows."""
        if key.name in _EDITS:
            redo = key.name == "Ctrl+Z" and key.shift
            self.event_generate("<<Redo>>" if redo else f"<<{_EDITS[key.name]}>>")
        elif key.name in _MOVES:
            self.event_generate(f"<<{'Select' if key.shift else ''}{_MOVES[key.name]}>>")
        elif key.name == "Ctrl+Backspace":
            if not self.selected():
                self.event_generate("<<SelectPrevWord>>")
            self.type("")
        elif key.char:
            self.type(key.char)
        else:
            return False
        return True

    def takes(self, key: Key) -> bool:
        """Whether the key is for the text, before any action."""
        name = key.name.removeprefix("Ctrl+")
        if name != key.name:
            return name in (*_MOVES, "Backspace", "Delete", "Insert", *"ACVXYZ")
        return not re.fullmatch(r"Esc|Tab|F\d+|Alt\+.+", name)

    def paste(self) -> None:
        if text := clipboard.read(self):
            self.type(text)

    def type(self, text: str) -> None:
        """Put the text in place of the selection."""
        raise NotImplementedError

    def select_all(self) -> None:
        raise NotImplementedError

    def selected(self) -> str:
        raise NotImplementedError

    def _offer_menu(self, event: "tk.Event[tk.Misc]") -> None:
        theme = theme_of(self)
        menu = tk.Menu(self, name="menu", tearoff=False, font=theme.font("body"), relief="flat")
        menu.configure(background=theme["raised"], foreground=theme["text"], activeborderwidth=0)
        menu.configure(activebackground=theme["accent"], activeforeground=theme["ink"])
        for label, edit in (("Cut", self._cut), ("Copy", self._copy), ("Paste", self.paste)):
            menu.add_command(label=label, command=edit)
        self.focus_set()
        menu.tk_popup(event.x_root, event.y_root)

    def _copy(self) -> None:
        if text := self.selected():
            clipboard.write(self, as_typed(text))

    def _cut(self) -> None:
        self._copy()
        self.type("")

    def _take_over(self, **more: Callable[[], object]) -> None:
        """Tk's own edits would get round `type`, and so would a middle click."""

        def handle(edit: Callable[[], object], _: object) -> str:
            edit()
            return "break"

        edits = {"Cut": self._cut, "Copy": self._copy, "Paste": self.paste, **more}
        for name, edit in {**edits, "SelectAll": self.select_all}.items():
            self.bind(f"<<{name}>>", partial(handle, edit))
        self.bind("<<PasteSelection>>", "break")
        self.bind("<<ContextMenu>>", self._offer_menu)


class TextBox(ttk.Entry, Editing):
    """One line. `tidy` turns whatever is typed or pasted into what the box may hold."""

    def __init__(self, parent: tk.Misc, text: str = "", tidy: Callable[[str], str] = str) -> None:
        theme = theme_of(parent)
        self._text = tk.StringVar(parent, drawable(text))
        super().__init__(
            parent,
            textvariable=self._text,
            style=theme.style(styles.field, ground_of(parent)),
            font=theme.font("body"),
            exportselection=False,
            width=8,
        )
        self.edited = Signal()
        self._tidy = tidy
        self._before = self.get()
        self._undone: list[str] = []
        self._done: list[str] = []
        self._in_word = False
        self.icursor("end")
        self._text.trace_add("write", lambda *_: self._changed())
        self._take_over(
            Undo=lambda: self._step(self._done, self._undone),
            Redo=lambda: self._step(self._undone, self._done),
        )

    @property
    def text(self) -> str:
        return as_typed(self._text.get())  # The widget itself lags while `edited` is emitted.

    def set(self, text: str) -> None:
        """Start afresh, with nothing to undo."""
        self._put(drawable(self._tidy(text)))
        self._done, self._undone = [], []

    def takes(self, key: Key) -> bool:
        return key.name not in ("Enter", "Up", "Down") and super().takes(key)

    def type(self, text: str) -> None:
        if self.instate(["readonly"]):
            return
        whole = self.get()
        start, end = self.span()
        one_line = re.sub(r"\s", " ", text.strip("\r\n"))
        head = self._tidy(as_typed(whole[:start]) + one_line)
        self._in_word &= len(text) == 1 and start == end
        self.selection_clear()
        self._text.set(drawable(self._tidy(head + as_typed(whole[end:]))))
        self.icursor(self._index_after(drawable(head)))
        self.xview(max(0, len(head) - self.winfo_width() // theme_of(self).text_px(11)))
        self._in_word = len(text) == 1 and not text.isspace()

    def span(self) -> tuple[int, int]:
        """Where in the text the selection starts and ends, or else the caret twice."""
        marks = ("sel.first", "sel.last") if self.selection_present() else ("insert", "insert")
        start, end = (
            self.tk.call("string", "range", self.get(), 0, self.index(m) - 1) for m in marks
        )
        return len(start), len(end)

    def select(self, start: int, end: int) -> None:
        """That part of the text, with the caret after it."""
        first, last = (self._index_after(self.get()[:place]) for place in (start, end))
        self.selection_range(first, last)
        self.icursor(last)

    def selected(self) -> str:
        return self.get()[slice(*self.span())]

    def select_all(self) -> None:
        self.selection_range(0, "end")
        self.icursor("end")

    def _index_after(self, text: str) -> int:
        """Tk 8.6 counts an emoji as two."""
        return int(self.tk.call("string", "length", text))

    def _step(self, source: list[str], target: list[str]) -> None:
        if source:
            target.append(self.get())
            self._put(source.pop())

    def _put(self, text: str) -> None:
        self._before, self._in_word = text, False
        self.selection_clear()
        self._text.set(text)
        self.icursor("end")

    def _changed(self) -> None:
        now = self._text.get()
        if now != self._before:
            if not (self._in_word and len(now) > len(self._before)):
                self._done.append(self._before)
            self._before, self._undone, self._in_word = now, [], False
        self.edited.emit()


class Lines(tk.Text, Editing):
    """The text of a TextArea."""

    def __init__(self, parent: tk.Misc, text: str) -> None:
        super().__init__(parent, wrap="word", width=10, height=3, border=0, undo=True)
        self.configure(highlightthickness=0, autoseparators=False, exportselection=False)
        self.edited = Signal()
        self.set(text)
        self.bind("<<Modified>>", self._modified)
        self._take_over()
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
