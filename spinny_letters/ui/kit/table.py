"""Rows of plain text that can be changed, added to and opened."""

import tkinter as tk
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, repeat

from ..theme.palettes import Role
from .frames import once_idle
from .rows import Cell, Column, Rows


class Table(Rows):
    """`chosen` gets a row's number when it is selected, and `opened` on a click or Enter."""

    def __init__(
        self,
        parent: tk.Misc,
        columns: Sequence[Column],
        chosen: Callable[[int], object] = lambda row: None,
        opened: Callable[[int], object] | None = None,
        least_rows: int = 3,
    ) -> None:
        self._cells: list[list[Cell]] = []
        self._on_chosen, self._opened = chosen, opened
        super().__init__(parent, columns, 0, self._cells.__getitem__, self._choose, least_rows + 1)
        self._told: int | None = None
        self._tell_soon = once_idle(self, self._tell)

    def fill(self, rows: Iterable[Sequence[str]], tones: Sequence[Role] = ()) -> None:
        """`tones`, if given, has the color of each row's text. No row is left chosen."""
        self._cells.clear()
        self.cells.cache_clear()
        self.select(None)
        self._told = None
        self.view.yview_moveto(0)
        self.add(rows, tones)

    def add(self, rows: Iterable[Sequence[str]], tones: Sequence[Role] = ()) -> None:
        usual: Iterable[Role] = repeat("text")
        for row, tone in zip(rows, chain(tones, usual), strict=False):
            self._cells.append([Cell(text, tone=tone) for text in row])
        self.count = len(self._cells)
        self.view.redraw_soon()

    def open(self) -> bool:
        if self._opened and self.selection is not None:
            self._opened(self.selection)
        return bool(self._opened)

    def _choose(self, row: int, column: int | None) -> None:
        self._tell_soon()  # Not at once, since a screen chooses a row while it is refreshing.
        if column is not None:
            self.open()

    def _tell(self) -> None:
        before, self._told = self._told, self.selection
        if self._told is not None and self._told != before:
            self._on_chosen(self._told)
