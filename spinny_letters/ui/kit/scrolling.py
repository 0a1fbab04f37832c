"""Scrolling, for a frame of any widgets and for those that do it themselves."""

import tkinter as tk
from collections.abc import Callable
from time import monotonic
from tkinter import ttk

from ..theme import styles
from .frames import LEAST, Frame, show, when_resized

_MOMENT = 1.0
"""In seconds."""


class Scroller(Frame):
    """Its `body` fills it, and scrolls when it needs more height than there is."""

    def __init__(self, parent: tk.Misc, least_height: int = 60) -> None:
        super().__init__(parent)
        self._window = Frame(self)
        self._window.configure(width=LEAST, height=self.theme.px(least_height))
        self._window.grid(row=0, column=0, sticky="nsew")
        self._sheet = Frame(self._window)
        self._sheet.place(relwidth=1)
        self.body = Frame(self._sheet)
        self.body.grid(sticky="nsew")
        self._sheet.stretch(0, 0)
        self.stretch(0, 0)
        self._bar: ttk.Scrollbar | None = None
        self._left_at: dict[tuple[int, int, int], float] = {}
        self._top = 0.0
        self._window.bind("<Configure>", lambda _: self._sheet.rowconfigure(0, minsize=self.room))
        self.bind("<Configure>", lambda _: self.columnconfigure(1, minsize=0), add=True)
        for part in (self._window, self._sheet):
            when_resized(part, lambda: self.scroll(0))

    @property
    def room(self) -> int:
        return self._window.winfo_height()

    def scroll(self, pixels: float) -> bool:
        """Returns whether it moved."""
        whole, before = max(1, self.body.winfo_reqheight()), self._top
        self._top = max(0, min(before + pixels, whole - self.room))
        if self._top != before:
            self._sheet.place(y=-round(self._top))
        if whole > self.room > 1:
            if not self._bar:
                style = self.theme.style(styles.scrollbar, self.ground)
                self._bar = ttk.Scrollbar(self, style=style, command=self._dragged)
            self._bar.set(self._top / whole, (self._top + self.room) / whole)
            self._bar.grid(row=0, column=1, sticky="ns", padx=(self.theme.px(6), 0))
        elif self._bar and self._bar.winfo_manager():
            self._put_away(self._bar, whole)
        return self._top != before

    def _put_away(self, bar: ttk.Scrollbar, whole: int) -> None:
        """A wider body may be taller too, and the bar would then come and go for ever.

        So if it leaves one layout twice in a moment, its room stays until the next resize.
        """
        layout, now = (self.winfo_width(), self.room, whole), monotonic()
        self._left_at = {each: at for each, at in self._left_at.items() if now - at < _MOMENT}
        gutter = self.winfo_width() - self._window.winfo_width()
        self.columnconfigure(1, minsize=gutter if layout in self._left_at else 0)
        self._left_at[layout] = now
        bar.grid_remove()

    def turn_page(self, step: int) -> None:
        self.scroll(step * self.room * 0.85)

    def reveal(self, top: float, height: float) -> None:
        """Bring a part into view. `top` is in pixels down the screen."""
        above = top - self._window.winfo_rooty()
        self.scroll(min(above, max(0, above + height - self.room)))

    def _dragged(self, how: str, amount: str, *_: str) -> None:
        if how == "moveto":
            self.scroll(float(amount) * self.body.winfo_reqheight() - self._top)
        else:
            self.turn_page(int(amount))


def scrollers_of(widget: tk.Misc | None) -> list[Scroller]:
    """Those that hold the widget, the nearest first."""
    if widget is None:
        return []
    outer = scrollers_of(widget.master)
    return [widget, *outer] if isinstance(widget, Scroller) else outer


class Scrollbar(ttk.Scrollbar):
    """Stands in the first row of its parent's grid, while there is something to scroll to."""

    def __init__(
        self,
        parent: Frame,
        view: tk.Text | tk.Canvas,
        column: int = 1,
        gap: int = 0,
        moved: Callable[[], object] = lambda: None,
    ) -> None:
        style = parent.theme.style(styles.scrollbar, parent.ground)
        super().__init__(parent, style=style, command=view.yview)
        self._view, self._moved = view, moved
        self.grid(row=0, column=column, sticky="ns", padx=(parent.theme.px(gap), 0))
        self.grid_remove()
        view.configure(yscrollcommand=self._follow)

    def turn_page(self, step: int) -> bool:
        """Returns whether it moved."""
        before = self._view.yview()
        self._view.yview_scroll(step, "pages")
        return self._view.yview() != before

    def _follow(self, first: float, last: float) -> None:
        self.set(first, last)
        show(self, float(last) - float(first) < 1)
        self._moved()
