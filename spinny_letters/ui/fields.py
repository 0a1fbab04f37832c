"""Single lines of typed text, in the theme."""

import tkinter as tk
from collections.abc import Callable
from typing import Any

from . import theme
from .controls import Control, Controls
from .stage import Box, Stage
from .theme import Font

TEXT_OPTIONS: dict[str, Any] = {
    "background": theme.NIGHT,
    "foreground": theme.CREAM,
    "insertbackground": theme.AMBER,
    "selectbackground": theme.AMBER,
    "selectforeground": theme.INK,
    "selectborderwidth": 0,
    "borderwidth": 0,
    "highlightthickness": 0,
    "relief": "flat",
    "exportselection": False,
}
"""The theme, for Tk's Entry and Text."""


class Line(tk.Entry):
    """An Entry that tidies its text as it is typed or pasted, and shrinks it until it all shows."""

    def __init__(
        self,
        stage: Stage,
        text: str,
        tidy: Callable[[str], str],
        changed: Callable[[str], object] = lambda text: None,
    ) -> None:
        self._stage, self._tidy, self._changed = stage, tidy, changed
        self._font, self._room = theme.STRONG, 0.0
        self._variable = tk.StringVar(stage, stage.drawable(text))
        super().__init__(stage, textvariable=self._variable, justify="center", **TEXT_OPTIONS)
        self.configure(readonlybackground=theme.NIGHT)
        self.icursor("end")
        self._trace = self._variable.trace_add("write", self._edited)
        # On X11, Tk gives Ctrl+A its Emacs meaning, which players don't expect.
        for keys in ("<Control-a>", "<Control-A>") if stage.system == "x11" else ():
            self.bind(keys, lambda _: self.select_all())
        self.bind("<Control-BackSpace>", lambda _: self.delete(0, "insert"))

    def show(self, box: Box, font: Font, tags: str = "") -> None:
        self._font, self._room = font, box.width - 32
        self._stage.plate(box, theme.NIGHT, theme.EDGE, tags)
        self._stage.embed(self, box.grown(-6), tags)
        self.configure(insertwidth=self._stage.span(font.size / 12))
        self._fit(self.get())

    def set(self, text: str) -> None:
        self._variable.set(self._tidy(self._stage.drawable(text)))

    def type(self, text: str) -> None:
        if self.selection_present():
            self.delete("sel.first", "sel.last")
        self.insert("insert", text)

    def select_all(self) -> str:
        """Returns "break", so that as a binding it overrides Tk's own."""
        self.selection_range(0, "end")
        self.icursor("end")
        return "break"

    def destroy(self) -> None:
        self._variable.trace_remove("write", self._trace)  # The trace would keep us alive.
        super().destroy()
        del self._variable  # Left to the collector, it might call Tk from a worker thread.

    def _edited(self, *_: str) -> None:
        text = self._variable.get()
        tidied = self._tidy(self._stage.drawable(text))
        if tidied != text:
            self._variable.set(tidied)
        self._fit(tidied)
        self._changed(tidied)  # The Entry itself only catches up after this.

    def _fit(self, text: str) -> None:
        font = self._stage.fitted(text, self._font, self._room)
        # Past the smallest size that can be read, the text scrolls instead.
        self.configure(font=self._stage.font(max(font, font._replace(size=theme.TINY.size))))
        if font.size >= theme.TINY.size:
            self.xview(0)


class Field(Control):
    """One line of text. Its change takes effect on Enter, or when the focus leaves."""

    typing = True

    def __init__(
        self,
        controls: Controls,
        box: Box,
        label: str,
        text: str,
        commit: Callable[[str], object] | None,
        longest: int = 4096,
    ) -> None:
        """With no `commit`, the text can be selected and copied but not changed."""
        self.box, self.label, self._commit, self._controls = box, label, commit, controls
        stage = controls.stage
        self._text = stage.drawable(text)

        def make() -> Line:
            line = Line(stage, text, lambda new: new.replace("\n", " ")[:longest])
            line.bind("<Button-1>", self._clicked)
            return line

        self.line = stage.keep(label, make)
        if not self._has_keys():
            self.line.set(text)
        self.line.show(box, theme.STRONG)
        self.line.configure(state="normal" if commit else "readonly")
        controls.add(self)

    def activate(self) -> None:
        self._controls.focus_on(self)

    def focus(self) -> None:
        if not self._has_keys():
            self.line.focus_set()
            self.line.select_all()

    def blur(self) -> None:
        self.line.selection_clear()
        if self._commit and self.line.get() != self._text:
            self._text = self.line.get()
            self._commit(self._text)

    def cancel(self) -> None:
        self.line.set(self._text)

    def _clicked(self, _: object) -> str | None:
        """The first click selects everything, to be typed over. Later ones place the caret."""
        first = not self._has_keys()
        self._controls.focus_on(self._controls.named(self.label))
        if first:
            # A wobble before the button comes up would otherwise drag a selection of its own.
            self.line.bind("<B1-Motion>", "break")
        else:
            self.line.unbind("<B1-Motion>")
        return "break" if first else None

    def _has_keys(self) -> bool:
        return self.line.focus_lastfor() is self.line
