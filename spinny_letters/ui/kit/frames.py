"""Containers, the ground that they give to what is in them, and their say in speech."""

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from tkinter import ttk
from typing import Any

from ...services.signal import Signal
from ..platform.window import HAND
from ..theme import styles
from ..theme.palettes import Role
from ..theme.theme import theme_of


class Spoken:
    quiet = False
    """Whether it is read only on request, as suits a clock or a long list."""

    read_as: Sequence[str] | None = None
    """For lines that never change."""

    def spoken(self) -> Sequence[str] | None:
        """The lines to read in place of whatever it holds or draws."""
        return self.read_as


GAP = 12
"""The usual space between things, before any scaling."""
LEAST = 2
"""Pixels to ask for, at least. Tk can skip laying out a grid whose parts ask for only one."""


class Frame(ttk.Frame, Spoken):
    def __init__(self, parent: tk.Misc, ground: Role | None = None) -> None:
        self.ground: Role = ground or ground_of(parent)
        self.theme = theme_of(parent)
        super().__init__(parent, style=self.theme.style(styles.frame, self.ground))

    @property
    def gap(self) -> int:
        return self.theme.px(GAP)

    def stretch(self, column: int | None = 0, row: int | None = None) -> None:
        """Let that column, and that row, take the room that is left."""
        if column is not None:
            self.columnconfigure(column, weight=1)
        if row is not None:
            self.rowconfigure(row, weight=1)

    def stack(
        self,
        *widgets: tk.Widget,
        gap: float = GAP,
        sticky: str = "nsew",
        tall: tk.Widget | None = None,
    ) -> None:
        """Add widgets, each under the one before. The `tall` one takes the height that is left."""
        self.stretch()
        for widget in widgets:
            row = self.grid_size()[1]
            above = self.theme.px(gap) if row else 0
            widget.grid(row=row, column=0, sticky=sticky, pady=(above, 0))
            if widget is tall:
                self.stretch(None, row)

    def line_up(self, *widgets: tk.Widget, gap: float = GAP, wide: tk.Widget | None = None) -> None:
        """Add a row of widgets. The `wide` one, or else the first, takes the width that is left."""
        row = self.grid_size()[1]
        for column, widget in enumerate(widgets):
            widget.grid(row=row, column=column, padx=(self.theme.px(gap) if column else 0, 0))
        wide = wide or widgets[0]
        wide.grid(sticky="ew")
        self.stretch(widgets.index(wide))

    def fill_with(self, widget: tk.Widget) -> None:
        """Give a widget all the room."""
        widget.grid(row=0, column=0, sticky="nsew")
        self.stretch(0, 0)

    def clear(self) -> None:
        for child in self.winfo_children():
            child.destroy()


class Card(Frame):
    def __init__(self, parent: tk.Misc, padding: tuple[int, int] = (18, 14)) -> None:
        super().__init__(parent, "surface")
        style = self.theme.style(styles.card, ground_of(parent))
        self.configure(style=style, padding=(self.theme.px(padding[0]), self.theme.px(padding[1])))

    def set_chosen(self, chosen: bool) -> None:
        self.state(["selected" if chosen else "!selected"])

    def make_clickable(self, run: Callable[[], object]) -> None:
        """The card and the parts that it has by now, except for its buttons."""
        parts = (child for child in self.winfo_children() if not isinstance(child, ttk.Button))
        on_click(run, self, *parts)
        self.bind("<Enter>", lambda _: self.state(["active"]))
        self.bind("<Leave>", lambda _: self.state(["!active"]))


def ground_of(widget: tk.Misc) -> Role:
    """The role of the color that a child of this widget lies on."""
    if isinstance(widget, Frame):
        return widget.ground
    return ground_of(widget.master) if widget.master else "background"


def descendants(widget: tk.Misc) -> Iterator[tk.Widget]:
    """Each comes before its own children."""
    for child in widget.children.values():
        yield child
        yield from descendants(child)


def listen(widget: tk.Misc, signal: Signal[Any], listener: Callable[..., object]) -> None:
    """Connect to a signal for as long as the widget lives."""
    disconnect = signal.connect(listener)
    widget.bind("<Destroy>", lambda _: disconnect(), add=True)


def follow_theme(widget: tk.Misc, restyle: Callable[[], object]) -> None:
    """Call it now, and whenever the theme or the size of the text changes."""
    restyle()
    listen(widget, theme_of(widget).changed, restyle)


def on_click(run: Callable[[], object], *widgets: tk.Misc) -> None:
    """`Inputs` sends <<Clicked>> for a press and a release that were both meant for a widget."""
    for widget in widgets:
        widget["cursor"] = HAND
        widget.bind("<<Clicked>>", lambda _: run())


def when_resized(widget: tk.Misc, follow: Callable[[], object]) -> None:
    """A layout takes several passes. An event at the queue's tail waits for the last of them."""
    widget.bind("<Configure>", lambda _: widget.event_generate("<<Resized>>", when="tail"), True)
    widget.bind("<<Resized>>", lambda _: follow(), True)


def once_idle(widget: tk.Misc, run: Callable[[], object]) -> Callable[..., None]:
    """A listener that has `run` called when the window is idle, however often it hears first."""
    root, due = widget.nametowidget("."), False

    def fire() -> None:
        nonlocal due
        due = False
        if widget.winfo_exists():
            run()

    def hear(*_: object) -> None:
        nonlocal due
        if not due:
            due = True
            root.after_idle(fire)  # Not the widget's, whose callbacks go when it does.

    return hear


def show(widget: tk.Widget, visible: object) -> None:
    """Put a widget back in its cell of the grid, or take it out."""
    if visible and not widget.winfo_manager():
        widget.grid()
    elif not visible:
        widget.grid_remove()


def rescale(widget: tk.Misc, ratio: float) -> None:
    """Grow or shrink the spaces under a widget, when the window's zoom changes."""

    def scaled(lengths: Any) -> tuple[int, ...]:
        parts = lengths if isinstance(lengths, tuple) else str(lengths).split()
        return tuple(round(int(str(part)) * ratio) for part in parts)

    for each in descendants(widget):
        if isinstance(each, Frame):
            each.configure(padding=scaled(each["padding"]))  # type: ignore[arg-type]
        if isinstance(each, tk.Widget) and (cell := each.grid_info()):
            each.tk.call("grid", each, "-padx", scaled(cell["padx"]), "-pady", scaled(cell["pady"]))
