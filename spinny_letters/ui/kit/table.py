"""Rows and columns that scroll."""

import math
import tkinter as tk
from collections.abc import Callable, Iterable, Sequence
from tkinter import ttk
from typing import get_args

from ...services.signal import Signal
from ..platform.emoji import drawable
from ..theme import styles
from ..theme.palettes import Role
from .frames import LEAST, Frame, follow_theme, when_resized
from .labels import fitted
from .rows import Column as Column
from .scrolling import Scrollbar

_ROW = 34
_CELL_PADDING = 8
"""Tk's own, in pixels."""


class Table(Frame):
    """`chosen` gets a row's number when it is selected, and `opened` on a click or Enter."""

    def __init__(
        self,
        parent: tk.Misc,
        columns: Sequence[Column],
        chosen: Callable[[int], object] = lambda row: None,
        opened: Callable[[int], object] | None = None,
        least_rows: int = 3,
    ) -> None:
        super().__init__(parent)
        self._columns, self._chosen, self._opened = columns, chosen, opened
        self._part_row = 0.5
        self.rows: list[Sequence[str]] = []
        """In full, though a cell may be cut to fit."""
        self._fitted: set[int] = set()
        self.ended: Signal[[]] = Signal()
        """The last row has come into view, so it is time to add any more."""
        self.clicked_column: int | None = None
        """The column of the latest click, or None if the keys have moved on since."""
        self.tree = tree = ttk.Treeview(
            self,
            columns=[str(number) for number in range(len(columns))],
            show="headings" if any(column.title for column in columns) else "",
            selectmode="browse",
            height=least_rows,
            style=self.theme.style(styles.table, self.ground),
        )
        for number, column in enumerate(columns):
            tree.heading(number, text=column.title, anchor=column.anchor)
            tree.column(number, anchor=column.anchor, width=1, minwidth=1)
        self.bar = Scrollbar(self, tree, gap=6, moved=self._view_moved)
        # Placed, so that the columns' widths never push on the layout round them.
        self._room = Frame(self)
        self._room.grid(row=0, column=0, sticky="nsew")
        tree.place(in_=self._room, relwidth=1, relheight=1)
        tree.lift()
        self.stretch(0, 0)
        tree.bind("<Configure>", lambda _: self._fit())
        when_resized(tree, self._cut_afresh)
        tree.bind("<<TreeviewSelect>>", lambda _: self._tell(self._chosen))
        tree.bind("<<Clicked>>", self._clicked)
        tree.bind("<KeyRelease>", lambda _: setattr(self, "clicked_column", None))
        tree.bind("<FocusIn>", lambda _: self.select(self.selection or 0))
        follow_theme(self, self._paint)

    @property
    def selection(self) -> int | None:
        return next(map(int, self.tree.selection()), None)

    def enter(self) -> None:
        """Take the keyboard's focus."""
        self.tree.focus_set()

    def fill(self, rows: Iterable[Sequence[str]], tones: Sequence[Role] = ()) -> None:
        """`tones`, if given, has the color of each row's text."""
        self.tree.delete(*self.tree.get_children())
        self.rows, self._fitted = [], set()
        self.add(rows, tones)

    def add(self, rows: Iterable[Sequence[str]], tones: Sequence[Role] = ()) -> None:
        first = len(self.rows)
        for number, row in enumerate(rows):
            self.rows.append(row)
            tags = tuple(tones[number : number + 1])
            self.tree.insert("", "end", first + number, values=list(map(drawable, row)), tags=tags)
        self._cut_cells()

    def select(self, row: int) -> None:
        if self.tree.exists(row) and row != self.selection:
            self.tree.selection_set(row)
            self.tree.see(row)
        if self.tree.exists(row):
            self.tree.focus(row)

    def scroll(self, pixels: float) -> bool:
        """Returns whether it has anything to scroll. A touchpad takes many events to move a row."""
        rows, self._part_row = divmod(self._part_row + pixels / self.theme.text_px(_ROW), 1)
        self.tree.yview_scroll(int(rows), "units")
        return self.tree.yview() != (0, 1)

    def open(self) -> bool:
        """Open the chosen row. Returns whether this table's rows do open."""
        if self._opened:
            self._tell(self._opened)
        return bool(self._opened)

    def _clicked(self, event: "tk.Event[ttk.Treeview]") -> None:
        if self.tree.identify_row(event.y) and (column := self.tree.identify_column(event.x)):
            self.clicked_column = int(self.tree.column(column, "id"))
            self.open()

    def _tell(self, listener: Callable[[int], object]) -> None:
        if self.selection is not None:
            listener(self.selection)

    def _view_moved(self) -> None:
        self._cut_cells()
        first, last = self.tree.yview()
        if first > 0 and last == 1:
            self.ended.emit()

    def _fit(self) -> None:
        room, shown = self._room.winfo_width(), dict(enumerate(self._columns))
        for number, column in reversed(list(shown.items())):
            if column.optional and self.theme.text_px(sum(c.width for c in shown.values())) > room:
                del shown[number]
        self.tree.configure(displaycolumns=list(shown))
        total = sum(column.width for column in shown.values())
        for number, column in shown.items():
            self.tree.column(number, width=max(1, room * column.width // total))

    def _cut_afresh(self) -> None:
        self._fitted = set()
        self._cut_cells()

    def _cut_cells(self) -> None:
        """Tk cuts a cell with no sign of it. Measuring is slow, so this does the rows in view."""
        tree, font = self.tree, self.theme.font("body")
        if self._room.winfo_width() <= LEAST:
            return
        top = math.floor(tree.yview()[0] * len(self.rows))
        bottom = top + self._room.winfo_height() // self.theme.text_px(_ROW) + 1
        widths = [
            tree.column(number, "width") - _CELL_PADDING for number in range(len(self._columns))
        ]
        for number in set(range(top, min(bottom, len(self.rows)))) - self._fitted:
            self._fitted.add(number)
            cells = zip(self.rows[number], widths, strict=False)
            tree.item(number, values=[drawable(fitted(text, font, room)) for text, room in cells])

    def _paint(self) -> None:
        for role in get_args(Role):
            self.tree.tag_configure(role, foreground=self.theme[role])
        rows = int(self.tree["height"]) + 1
        self._room.configure(width=LEAST, height=rows * self.theme.text_px(_ROW))
        self._fit()
        self._cut_afresh()
