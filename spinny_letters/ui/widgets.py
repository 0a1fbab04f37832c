"""Buttons, links, choices and pagers, drawn in the theme: no stock widget shows its own look."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from . import theme
from .controls import Control, Controls
from .jobs import Action
from .stage import Box, Stage
from .theme import Font, Look

T = TypeVar("T")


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
