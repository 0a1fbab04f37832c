"""A list whose cells each have their own type and color, which a Treeview can't give them."""

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import Literal, NamedTuple

from ...services.signal import Signal
from ..platform.emoji import drawable
from ..platform.keyboard import Key
from ..theme.art import Box
from ..theme.fonts import Font
from ..theme.palettes import Role
from .board import Board
from .frames import Frame, once_idle
from .labels import fitted
from .scrolling import Scrollbar

_ROW, _HEADING, _INSET = 36, 26, 10
"""At the usual size of text."""
_WIDE = 100
"""A narrower column holds a number or a pair, which must never be cut."""


class Column(NamedTuple):
    title: str
    width: int
    """At the usual size of text. Spare room is shared out in proportion."""
    anchor: Literal["w", "center", "e"] = "w"
    optional: bool = False
    """Whether it is left out where room is short."""


class Cell(NamedTuple):
    text: str
    font: Font = "body"
    tone: Role = "text"
    share: float | None = None
    """With one, it is a bar that is that full."""


class Rows(Frame):
    """`cells` is asked only for rows that come into view, so their number costs nothing.

    `chosen` gets the row, and the column if it was clicked. Without it, no row looks chosen.
    """

    def __init__(
        self,
        parent: tk.Misc,
        columns: Sequence[Column],
        count: int,
        cells: Callable[[int], Sequence[Cell]],
        chosen: Callable[[int, int | None], object] | None,
        least_rows: int = 2,
    ) -> None:
        super().__init__(parent)
        self.columns, self.count, self.cells, self.listener = columns, count, cache(cells), chosen
        self.selection: int | None = 0 if count else None
        self.underlined: int | None = None
        """A column of the chosen row."""
        self.ended: Signal[[]] = Signal()
        """The last row has come into view, so it is time to add any more."""
        self.view = _View(self, least_rows)
        self.fill_with(self.view)
        self.bar = Scrollbar(self, self.view, gap=6, moved=self._moved)

    def select(self, row: int | None, column: int | None = None) -> None:
        """None leaves no row chosen."""
        self.selection = None if row is None or not self.count else max(0, min(row, self.count - 1))
        self.view.reveal()
        self.view.redraw_soon()
        if self.listener and self.selection is not None:
            self.listener(self.selection, column)

    def enter(self) -> None:
        """Take the keyboard's focus."""
        self.view.focus_set()

    def underline(self, column: int | None) -> None:
        self.underlined = column
        self.view.redraw_soon()

    def scroll(self, pixels: float) -> bool:
        """Returns whether it has anything to scroll."""
        self.view.yview_scroll(round(pixels), "units")
        return self.view.yview() != (0, 1)

    def open(self) -> bool:
        """Returns whether its rows open. If not, Enter is left to the screen."""
        return False

    def spoken(self) -> list[str]:
        return [] if self.selection is None else [self.read(self.selection)]

    def read(self, row: int) -> str:
        cells = zip(self.columns, self.cells(row), strict=True)
        words = (f"{column.title} {cell.text}" for column, cell in cells if cell.text.strip("– "))
        return f"{', '.join(map(str.strip, words))}, row {row + 1} of {self.count}"

    def _moved(self) -> None:
        self.view.follow_scroll()
        first, last = self.view.yview()
        if first > 0 and last == 1:
            self.ended.emit()


class _View(Board):
    """Scrolls as any canvas does, but draws only what is in view, under a heading that stays."""

    def __init__(self, rows: Rows, least_rows: int) -> None:
        self._rows = rows
        self._laid_out_for: tuple[Box, int] | None = None
        self._region: object = None
        self._drawn_from = 0
        titled = any(each.title for each in rows.columns)
        super().__init__(rows, _HEADING * titled + least_rows * _ROW)
        self.redraw_soon = once_idle(self, self.redraw)
        self.configure(takefocus=True, yscrollincrement=1)
        self.bind("<FocusIn>", self._entered, add=True)
        for event in ("<FocusIn>", "<FocusOut>"):
            self.bind(event, self.redraw_soon, add=True)

    def takes(self, key: Key) -> bool:
        return key.name in ("Up", "Down", "Home", "End", "Page Up", "Page Down")

    def press(self, key: Key) -> bool:
        rows, page = self._rows, max(1, round(self.box.height - self._heading) // self._row)
        steps = {"Up": -1, "Down": 1, "Home": -rows.count, "End": rows.count}
        steps |= {"Page Up": -page, "Page Down": page}
        rows.select((rows.selection or 0) + steps[key.name])
        return True

    def reveal(self) -> None:
        """Bring the chosen row into view."""
        if self._laid_out_for and self._rows.selection is not None:
            self._fit_region()
            above = self._rows.selection * self._row - self._top
            below = above + self._heading + self._row - round(self.box.height)
            self.yview_scroll(min(above, max(0, below)), "units")

    def follow_scroll(self) -> None:
        """Tk also reports a scroll after every change of size, when nothing has moved."""
        if self._top != self._drawn_from:
            self.redraw_soon()

    def draw(self) -> None:
        rows, (*_, width, height) = self._rows, self.box
        self._fit_region()
        if self._laid_out_for != (self.box, self._row):
            self._laid_out_for = self.box, self._row
            self.reveal()
        top, places = self._top, list(self._places())
        self._drawn_from = top
        last = min(rows.count, (top + round(height) - self._heading) // self._row + 1)
        for row in range(top // self._row, last):
            self._draw_row(row, places)
        self.create_rectangle(0, top, width, top + self._heading, fill=self.ground, width=0)
        for number, box in places:
            title = Cell(rows.columns[number].title, "small", "quiet")
            self._write(title, number, box._replace(y=top, height=self._heading))

    def _fit_region(self) -> None:
        """Only on a change, since setting it counts as a scroll."""
        whole = max(self.box.height, self._heading + self._rows.count * self._row)
        if (region := (0, 0, self.box.width, whole)) != self._region:
            self._region = region
            self.configure(scrollregion=region)

    def _entered(self, _: object) -> None:
        if self._rows.selection is None:
            self._rows.select(0)

    @property
    def _row(self) -> int:
        return self.theme.text_px(_ROW)

    @property
    def _heading(self) -> int:
        return self.theme.text_px(_HEADING) * any(each.title for each in self._rows.columns)

    @property
    def _top(self) -> int:
        return max(0, round(float(self.tk.call(self, "canvasy", 0))))

    def _places(self) -> Iterator[tuple[int, Box]]:
        """The columns that there is room for."""
        shown = dict(enumerate(self._rows.columns))
        for number, column in reversed(list(shown.items())):
            needed = self.theme.text_px(sum(each.width for each in shown.values()))
            if column.optional and needed > self.box.width:
                del shown[number]
        widths = {number: self.theme.text_px(column.width) for number, column in shown.items()}
        spare = self.box.width - sum(widths.values())
        giving = [number for number in shown if spare > 0 or shown[number].width >= _WIDE]
        x, share = 0.0, spare / max(1, sum(widths[number] for number in giving))
        for number, least in widths.items():
            width = least * (1 + share * (number in giving))
            yield number, Box(x, 0, width, self._row)
            x += width

    def _draw_row(self, row: int, places: Sequence[tuple[int, Box]]) -> None:
        rows, theme, y = self._rows, self.theme, self._heading + row * self._row
        if chosen := row == rows.selection and (rows.listener or self.focus_lastfor() is self):
            edge = theme["outline" if self.focus_lastfor() is self else "raised"]
            corners = 0, y, self.box.width - 1, y + self._row - 1
            self.create_rectangle(corners, fill=theme["raised"], outline=edge)
        for number, box in places:
            cell = rows.cells(row)[number]
            text = self._write(cell, number, box._replace(y=y))
            if cell.share is not None:
                self._draw_bar(cell.share, cell.tone, box._replace(y=y))
            if chosen and number == rows.underlined:
                left, _, right, bottom = self.bbox(text)
                self.create_line(left, bottom, right, bottom, fill=theme[cell.tone], width=2)
            top = max(y - self._top, self._heading)
            spot = box._replace(y=top, height=y - self._top + self._row - top)
            self.on_click(spot, partial(self._choose, row, number))

    def _draw_bar(self, share: float, tone: Role, box: Box) -> None:
        inset, y = self.theme.px(_INSET), box.y + box.height // 2
        for part, color in ((1, self.theme["track"]), (share, self.theme[tone])):
            if part:
                ends = box.x + inset, y, box.x + inset + part * (box.width - 2 * inset), y
                self.create_line(ends, width=inset, fill=color, capstyle="round")

    def _choose(self, row: int, column: int) -> None:
        self.focus_set()
        self._rows.select(row, column)

    def _write(self, cell: Cell, column: int, box: Box) -> int:
        font, inset = self.theme.font(cell.font), self.theme.px(_INSET)
        anchor = self._rows.columns[column].anchor
        x = {"w": inset, "center": box.width / 2, "e": box.width - inset}[anchor]
        return self.create_text(
            (round(box.x + x), round(box.y + box.height / 2)),
            text=drawable(fitted(cell.text, font, box.width - inset)),
            font=font,
            fill=self.theme[cell.tone],
            anchor=anchor,
        )
