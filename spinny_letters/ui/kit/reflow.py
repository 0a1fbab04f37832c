"""Layouts that follow the room that they are given."""

import math
import tkinter as tk
from collections.abc import Sequence
from typing import Literal, NamedTuple
from weakref import WeakSet

from .frames import GAP, LEAST, Frame, follow_theme, listen, once_idle


class Room(NamedTuple):
    """The window's size, as it would be with text of the usual size. Each way it has three sizes.

    Across it is full, narrow, or slim as well. Down it is full, short, or tiny as well. It takes
    large text in a small window to make it slim or tiny.
    """

    width: float
    height: float

    @property
    def narrow(self) -> bool:
        return self.width < 860

    @property
    def slim(self) -> bool:
        return self.width < 560

    @property
    def short(self) -> bool:
        return self.height < 600

    @property
    def tiny(self) -> bool:
        return self.height < 390


def room_of(widget: Frame) -> Room:
    window, zoom = widget.winfo_toplevel(), widget.theme.text_zoom
    return Room(window.winfo_width() / zoom, window.winfo_height() / zoom)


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
    """`main` and `side`: beside each other, or one above the other in a narrow window."""

    def __init__(
        self, parent: tk.Misc, side: int | tuple[int, int] = (1, 1), snug: bool = True
    ) -> None:
        """`side` is its width at the usual size of text, or else the shares of the two.

        Snug panes stay together in a narrow window that has even less height to stack them in.
        """
        super().__init__(parent)
        self.main, self.side = Frame(self), Frame(self)
        self._side, self._snug = side, snug
        self.main.grid(row=0, column=0, sticky="nsew")
        self.bind("<Configure>", lambda _: self._arrange())
        follow_theme(self, self._arrange)

    def hold(self, main: tk.Widget, side: tk.Widget) -> None:
        """Give each pane to one of its children."""
        self.main.fill_with(main)
        self.side.fill_with(side)

    def _arrange(self) -> None:
        room = room_of(self)
        beside = not room.narrow or (self._snug and not room.slim and room.width >= room.height)
        first, second, width = (
            (*self._side, 0) if isinstance(self._side, tuple) else (1, 0, self._side)
        )
        width = self.theme.text_px(width * (0.74 if room.narrow else 1)) + self.gap
        group = "shares" if beside and second else ""
        self.columnconfigure(0, weight=first, uniform=group)
        self.columnconfigure(1, weight=second * beside, uniform=group, minsize=width * beside)
        self.rowconfigure(0, weight=first)
        self.rowconfigure(1, weight=0 if beside else second)
        across, down = (self.gap, 0) if beside else (0, self.gap)
        cell = {
            "row": int(not beside),
            "column": int(beside),
            "padx": (across, 0),
            "pady": (down, 0),
        }
        self.side.grid(cell, sticky="nsew")
