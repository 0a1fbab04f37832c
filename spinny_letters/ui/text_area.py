"""A themed box for several lines of text."""

import re
import tkinter as tk
from collections.abc import Iterable
from contextlib import suppress

from . import theme
from .controls import Control, Controls
from .fields import TEXT_OPTIONS
from .jobs import Action
from .stage import EMOJI, Box, Stage

_PRIVATE_USE = range(0xE000, 0xF900)


class Lines(tk.Text):
    """A Text that gives back exactly what it was given, emoji included."""

    def __init__(self, stage: Stage, text: str, changed: Action) -> None:
        super().__init__(stage, undo=True, wrap="word", padx=4, pady=2, **TEXT_OPTIONS)
        self._masking = stage.system == "x11"
        self._hidden: dict[int, str] = {}
        self.insert("1.0", self._masked(text))
        self.bind("<<Paste>>", self._paste)
        self.bind("<<PasteSelection>>", "break")
        self.edit_reset()
        self.edit_modified(False)
        self.see("insert")
        self.tag_configure("bad", foreground=theme.RED, background=theme.RAISED, underline=True)
        self.tag_raise("sel")
        self._changed = changed
        self.bind("<<Modified>>", self._modified)

    @property
    def text(self) -> str:
        return self.get("1.0", "end-1c").translate(self._hidden)

    def type(self, text: str) -> None:
        if self.tag_ranges("sel"):
            self.delete("sel.first", "sel.last")
        self.insert("insert", text)
        self.see("insert")

    def mark_bad(self, lines: Iterable[int]) -> None:
        self.tag_remove("bad", "1.0", "end")
        for line in lines:
            self.tag_add("bad", f"{line}.0", f"{line}.end")

    def _masked(self, text: str) -> str:
        """Emoji can crash X11's Tk, so unused characters stand in for them while on show."""
        if not self._masking:
            return text
        used = {*text, *self.get("1.0", "end"), *map(chr, self._hidden)}
        spare = (code for code in _PRIVATE_USE if chr(code) not in used)
        new = set(re.findall(EMOJI, text)) - set(self._hidden.values())
        self._hidden.update(zip(spare, new, strict=False))
        return text.translate({ord(real): code for code, real in self._hidden.items()})

    def _paste(self, _: object) -> str:
        with suppress(tk.TclError):  # There is no text on the clipboard.
            self.type(self._masked(self.clipboard_get()))
        return "break"

    def _modified(self, _: object) -> None:
        if self.edit_modified():
            self.edit_modified(False)
            self._changed()


class TextArea(Control):
    typing = True

    def __init__(self, controls: Controls, box: Box, label: str, lines: Lines) -> None:
        self.box, self.label, self._lines, self._controls = box, label, lines, controls
        stage = controls.stage
        stage.plate(box, theme.NIGHT, theme.EDGE)
        stage.embed(lines, box.grown(-8))
        lines.configure(font=stage.font(theme.BODY))
        if not lines.bind("<Button-1>"):
            lines.bind("<Button-1>", lambda _: controls.focus_on(controls.named(label)))
        controls.add(self)

    def activate(self) -> None:
        self._controls.focus_on(self)

    def focus(self) -> None:
        self._lines.focus_set()
