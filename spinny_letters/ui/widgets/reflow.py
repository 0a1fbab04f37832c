"""Layouts that follow the room that they are given."""

import math
import tkinter as tk
from collections.abc import Sequence
from typing import Literal
from weakref import WeakSet

from .frames import GAP, LEAST, Frame, listen, once_idle


class Flow(Frame):
    """A row that wraps onto further rows. Give it the full width."""

    def __init__(
        self, parent: tk.Misc, align: Literal["left", "center", "right"] = "left", gap: int = GAP
    ) -> None:
        super().__init__(parent)
        self._share = {"left": 0, "center": 0.5, "right": 1}[align]
        self._gap = gap
        self.items: list[tk.Widget] = []
        self._trailing: Sequence[tk.Widget] = ()
        self._watched: WeakSet[tk.Widget] = WeakSet()
        self._changed = once_idle(self, self._arrange)
        self.configure(width=LEAST)
        self.bind("<Configure>", self._changed)

    def hold(self, *items: tk.Widget, trailing: Sequence[tk.Widget] = ()) -> None:
        """Show just these children. The trailing ones keep to the right."""
        if [*items, *trailing] == self.items:
            return
        for item in self.place_slaves():
            if item not in (*items, *trailing):
                item.place_forget()
        self.items, self._trailing = [*items, *trailing], trailing
        for item in self.items:
            tk.Misc.lift(item)  # Tab follows the stacking order. A canvas has another `lift`.
            if item not in self._watched:
                self._watched.add(item)
                item.bind("<Configure>", self._changed, add=True)
        self._changed()

    def _arrange(self) -> None:
        gap, room, top = self.theme.px(self._gap), self.winfo_width(), 0
        for row in self._rows(room if room > 1 else self.winfo_screenwidth(), gap):
            height = max(item.winfo_reqheight() for item in row)
            spare = max(0, room + gap - sum(item.winfo_reqwidth() + gap for item in row))
            x = 0
            for item in row:
                shift = spare if item in self._trailing else round(spare * self._share)
                item.place(x=x + shift, y=top + height // 2, anchor="w")
                x += item.winfo_reqwidth() + gap
            top += height + gap * 2 // 3
        self.configure(height=max(LEAST, top - gap * 2 // 3))

    def _rows(self, room: int, gap: int) -> list[list[tk.Widget]]:
        rows: list[list[tk.Widget]] = []
        used = room + 1
        for item in filter(tk.Misc.winfo_exists, self.items):
            if used + item.winfo_reqwidth() > room:
                rows.append([])
                used = 0
            rows[-1].append(item)
            used += item.winfo_reqwidth() + gap
        return rows


class Columns(Frame):
    """Equal cells, in as many columns as fit. Give it the full width."""

    def __init__(self, parent: tk.Misc, least_width: int, most: int = 99) -> None:
        """`least_width` is a cell's, at the usual size of text."""
        super().__init__(parent)
        self._least, self._most = least_width, most
        self._cells: Sequence[tk.Widget] = ()
        self._count = 0
        self.bind("<Configure>", lambda _: self._arrange())
        listen(self, self.theme.changed, self._arrange)

    def hold(self, *cells: tk.Widget) -> None:
        """Show just these children."""
        for cell in self.grid_slaves():
            if cell not in cells:
                cell.grid_forget()
        self._cells, self._count = cells, 0
        self._arrange()

    def _arrange(self) -> None:
        room = self.winfo_width() if self.winfo_width() > 1 else self.winfo_screenwidth()
        fitting = (room + self.gap) // (self.theme.text_px(self._least) + self.gap)
        rows = math.ceil(len(self._cells) / max(1, min(fitting, self._most)))
        # Four cells make two and two, not three and one.
        count = math.ceil(len(self._cells) / max(1, rows))
        if count == self._count:
            return
        self._count = count
        # The gaps are columns too, which keeps the cells equal.
        used = 2 * count - 1
        for column in range(max(self.grid_size()[0], used)):
            self.columnconfigure(column, weight=0, uniform="", minsize=self.gap * (column < used))
        for column in range(0, used, 2):
            self.columnconfigure(column, weight=1, uniform="cell")
        for number, each in enumerate(self._cells):
            row, column = divmod(number, count)
            each.grid(row=row, column=2 * column, sticky="nsew", pady=(self.gap if row else 0, 0))


class Panes(Frame):
    """Two parts, side by side where there is room and else one above the other."""

    def __init__(self, parent: tk.Misc, side_width: int, least_width: int = 820) -> None:
        """Both widths are at the usual size of text. Fill `main` and `side`."""
        super().__init__(parent)
        self.main, self.side = Frame(self), Frame(self)
        self._side_width, self._least = side_width, least_width
        self.main.grid(row=0, column=0, sticky="nsew")
        self.stretch(0, 0)
        self._arrange(self.winfo_toplevel().winfo_width())
        self.bind("<Configure>", lambda event: self._arrange(event.width))
        listen(self, self.theme.changed, lambda: self._arrange(self.winfo_width()))

    def resize(self, side_width: int, least_width: int) -> None:
        self._side_width, self._least = side_width, least_width
        self._arrange(self.winfo_width())

    def _arrange(self, room: int) -> None:
        if room >= self.theme.text_px(self._least):
            self.columnconfigure(1, minsize=self.theme.text_px(self._side_width) + self.gap)
            self.side.grid(row=0, column=1, sticky="nsew", padx=(self.gap, 0), pady=0)
        else:
            self.columnconfigure(1, minsize=0)
            self.side.grid(row=1, column=0, sticky="nsew", padx=0, pady=(self.gap, 0))


class Halves(Frame):
    """Two parts that share the room: side by side, or one above the other if it is tall."""

    def __init__(self, parent: tk.Misc, shares: tuple[int, int] = (1, 1)) -> None:
        """`shares` divides the width. One above the other, they divide the height."""
        super().__init__(parent)
        self._shares = shares
        self._parts: Sequence[tk.Widget] = ()
        self.bind("<Configure>", lambda _: self._arrange())
        listen(self, self.theme.changed, self._arrange)

    def hold(self, first: tk.Widget, second: tk.Widget) -> None:
        self._parts = first, second
        self._arrange()

    def _arrange(self) -> None:
        window = self.winfo_toplevel()
        width, height = window.winfo_width(), window.winfo_height()
        beside = width >= max(height, self.theme.text_px(600))
        for place, (part, share) in enumerate(zip(self._parts, self._shares, strict=False)):
            space = (self.gap * place, 0)
            if beside:
                self.columnconfigure(place, weight=share, uniform="halves")
                self.rowconfigure(place, weight=1 - place)
                part.grid(row=0, column=place, sticky="nsew", padx=space, pady=0)
            else:
                self.columnconfigure(place, weight=1 - place, uniform="")
                self.rowconfigure(place, weight=share)
                part.grid(row=place, column=0, sticky="nsew", padx=0, pady=space)
