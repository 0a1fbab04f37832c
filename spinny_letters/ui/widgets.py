"""Buttons, links and fields, drawn in the theme: no stock widget shows its own look."""

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from . import theme
from .controls import Control, Controls
from .jobs import Action
from .stage import Box, Stage
from .theme import Font, Look

T = TypeVar("T")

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


def block(stage: Stage, box: Box, look: Look, tags: str = "") -> int:
    """A raised plate. Returns the item that is its face."""
    stage.plate(box, look.lip, tags=tags)
    return stage.plate(box._replace(height=box.height - theme.LIP), look.face, tags=tags)


class Button(Control):
    def __init__(
        self,
        controls: Controls,
        box: Box,
        label: str,
        action: Action,
        look: Look = theme.PLAIN,
        key: str = "",
        font: Font = theme.STRONG,
    ) -> None:
        """`key` names the keyboard shortcut, which is shown beside the label."""
        self.box, self.label, self._action, self._look = box, label, action, look
        self._controls, self._stage = controls, controls.stage
        self.tag = f"control{id(self)}"
        stage, (x, y) = self._stage, box.middle
        y -= theme.LIP / 2
        self._face = block(stage, box, look, self.tag)
        room = box.width - 16
        if key:
            hint = stage.text(box.right - 12, y, key, theme.SMALL, look.key, "e", tags=self.tag)
            taken = stage.bounds(hint).width + 8
            x, room = x - taken / 2, room - taken
        stage.text(x, y, label, font, look.text, fit=room, tags=self.tag)
        controls.add(self)

    def activate(self) -> None:
        self._action()

    def hover(self, on: bool) -> None:
        self._stage.itemconfigure(self._face, fill=self._look.hover if on else self._look.face)

    def remove(self) -> None:
        self._controls.remove(self)
        self._stage.delete(self.tag)


class Link(Control):
    """Text that can be pressed. It is underlined while the mouse is on it."""

    def __init__(
        self,
        controls: Controls,
        at: tuple[float, float],
        label: str,
        action: Action,
        font: Font = theme.BODY,
        color: str = theme.AMBER,
        anchor: str = "w",
        fit: float = 0,
    ) -> None:
        self.label, self._action, self._stage = label, action, controls.stage
        text = self._stage.bounds(self._stage.text(*at, label, font, color, anchor, fit=fit))
        self.box = Box.around(*text.middle, text.width + 8, max(22, font.size * 1.2))
        under = at[1] + font.size * 0.6
        self._line = self._stage.rule(text.x, under, text.width, color, state="hidden")
        controls.add(self)

    def activate(self) -> None:
        self._action()

    def hover(self, on: bool) -> None:
        self._stage.itemconfigure(self._line, state="normal" if on else "hidden")


class Spot(Control):
    """Makes something that is drawn elsewhere pressable."""

    def __init__(self, controls: Controls, box: Box, label: str, action: Action) -> None:
        self.box, self.label, self._action = box, label, action
        controls.add(self)

    def activate(self) -> None:
        self._action()


def choices(
    controls: Controls,
    box: Box,
    options: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    group: str = "",
) -> None:
    """A row of options. The chosen one is light and stands out of a dark slot."""
    controls.stage.plate(box, theme.NIGHT)
    width = (box.width - 6) / len(options)
    for number, (value, label) in enumerate(options.items()):
        cell = Box(box.x + 3 + number * width, box.y + 3, width, box.height - 6)
        if value == chosen:
            controls.stage.plate(cell, theme.CREAM, corner=theme.CORNER - 1)
        color = theme.INK if value == chosen else theme.MUTED
        controls.stage.text(*cell.middle, label, theme.STRONG, color, fit=width - 12)
        Spot(controls, cell, f"{group} {label}".strip(), partial(choose, value))


class Line(tk.Entry):
    """A themed Entry whose text is tidied as it is typed or pasted."""

    def __init__(
        self, stage: Stage, text: str, tidy: Callable[[str], str], changed: Callable[[str], object]
    ) -> None:
        self._stage, self._tidy, self._changed = stage, tidy, changed
        self._variable = tk.StringVar(stage, stage.drawable(text))
        super().__init__(stage, textvariable=self._variable, justify="center", **TEXT_OPTIONS)
        self.configure(readonlybackground=theme.NIGHT)
        self.icursor("end")
        self._trace = self._variable.trace_add("write", self._edited)

    def set(self, text: str) -> None:
        self._variable.set(self._tidy(self._stage.drawable(text)))

    def type(self, text: str) -> None:
        if self.selection_present():
            self.delete("sel.first", "sel.last")
        self.insert("insert", text)

    def select_all(self) -> None:
        self.selection_range(0, "end")
        self.icursor("end")

    def destroy(self) -> None:
        self._variable.trace_remove("write", self._trace)  # The trace would keep us alive.
        super().destroy()
        del self._variable  # Left to the collector, it might call Tk from a worker thread.

    def _edited(self, *_: str) -> None:
        text = self._variable.get()
        tidied = self._tidy(self._stage.drawable(text))
        if tidied != text:
            self._variable.set(tidied)
        self._changed(tidied)  # The Entry itself only catches up after this.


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
            line = Line(stage, text, lambda new: new.replace("\n", " ")[:longest], lambda _: None)
            line.bind("<Button-1>", lambda _: controls.focus_on(controls.named(label)))
            return line

        self.line = stage.keep(label, make)
        if not self._has_keys():
            self.line.set(self._text)
        stage.plate(box, theme.NIGHT, theme.EDGE)
        stage.embed(self.line, box.grown(-6))
        self.line.configure(font=stage.font(theme.STRONG), state="normal" if commit else "readonly")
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

    def _has_keys(self) -> bool:
        return self.line.focus_lastfor() is self.line


class Pager:
    """Shows part of a long list, and turns its pages."""

    def __init__(self, size: int, redraw: Action) -> None:
        self._size, self._redraw = size, redraw
        self._first = 0
        self._total = 0

    def draw(self, controls: Controls, right: float, y: float, total: int) -> range:
        """Draw the arrows, if they are needed, and return the rows to show."""
        self._total = total
        self._first = max(0, min(self._first, total - self._size))
        rows = range(self._first, min(total, self._first + self._size))
        if total > self._size:
            where = f"{rows.start + 1:,}–{rows.stop:,} of {total:,}"
            controls.stage.text(right - 88, y, where, theme.SMALL, theme.MUTED, "e")
            for x, label, rows_on in (
                (right - 78, "‹", -self._size),
                (right - 36, "›", self._size),
            ):
                Button(controls, Box(x, y - 13, 36, 28), label, partial(self.scroll, rows_on))
        return rows

    def scroll(self, rows: int) -> None:
        if self._total > self._size:
            self._first += max(-self._size, min(self._size, rows))
            self._redraw()
