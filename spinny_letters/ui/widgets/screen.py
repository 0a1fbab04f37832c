"""What every screen is."""

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ...services.signal import Signal
from ..actions import Action
from ..platform.keyboard import Key
from .buttons import Button
from .frames import Frame, listen, once_idle
from .labels import Align, Paragraph
from .motion import Motion
from .reflow import Flow
from .scrollbar import Scrollbar
from .scroller import Scroller


class Room(NamedTuple):
    """The window's size, as it would be with text of the usual size."""

    width: float
    height: float

    @property
    def narrow(self) -> bool:
        return self.width < 860

    @property
    def short(self) -> bool:
        return self.height < 600

    @property
    def tiny(self) -> bool:
        """Large text in a small window leaves room only for what can't be done without."""
        return self.height < 310


class Screen(Frame):
    """Fill `body`, which scrolls if it must, and `footer`, a row that stays in view."""

    title = ""
    """What the screen is called. If it has a name, that is its heading."""
    spoken_name = ""
    """What speech calls a screen that has no title."""
    has_top_bar = True
    footer_align: Align = "left"
    main_button: Button

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.actions: list[Action] = []
        """A key does the first of these that has it and is enabled."""
        self.motion = Motion()
        self.on_show = False
        self.deaf_for = 0.0
        """Keys and clicks are ignored for this many more seconds."""
        self.paged: Scrollbar | None = None
        """Of a list that Page Up and Page Down go through before they move the screen."""
        self.scroller = Scroller(self)
        self.body = self.scroller.body
        self.footer = Flow(self, self.footer_align)
        self.scroller.grid(row=0, column=0, sticky="nsew")
        self.footer.grid(row=1, column=0, sticky="ew", pady=(self.theme.px(10), 0))
        self.stretch(0, 0)
        if self.title:
            self.body.stack(Paragraph(self.body, self.title, "title"))

    @property
    def puzzle(self) -> str:
        """What the window's title carries before the game's name."""
        return ""

    @property
    def footer_buttons(self) -> list[Button]:
        return [item for item in self.footer.items if isinstance(item, Button)]

    def dictation(self) -> str:
        """What the player must hear, even with speech off."""
        return ""

    def watch(self, *signals: Signal[Any]) -> None:
        """Refresh when any of these is emitted: once, however many come together."""

        refresh_soon = once_idle(self, lambda: self.refresh() if self.on_show else None)
        for signal in signals:
            listen(self, signal, lambda *_: refresh_soon() if self.on_show else None)

    def buttons(
        self, *actions: Action, main: Action | None = None, keys: Sequence[Action] = ()
    ) -> None:
        """Make these the footer's buttons, with the main one at the right. `keys` have none."""
        self.footer.clear()
        self.actions, trailing = [*keys, *actions], []
        if main:
            self.main_button = Button(self.footer, main, "main")
            self.actions.append(main)
            trailing.append(self.main_button)
        self.footer.hold(*(Button(self.footer, action) for action in actions), trailing=trailing)

    def refresh_buttons(self) -> None:
        for button in self.footer_buttons:
            button.refresh()

    def arrange(self, room: Room) -> None:
        """Called before the screen is shown, and when the window or the text changes size."""

    def refresh(self) -> None:
        """Show the state as it is now. Called each time that the screen comes on show."""

    def enter(self) -> None:
        """The screen has come on show, and can take the focus."""
        self.focus_set()

    def leave(self) -> None:
        """Another screen has taken its place."""

    def ask_to_leave(self, go: Callable[[], object]) -> None:
        """Call `go`, perhaps after a question about unsaved work."""
        go()

    def interrupt(self) -> None:
        """The window has lost the focus, or the computer has slept."""

    def tick(self, seconds: float) -> float | None:
        """Let time pass. Returns how soon the next tick is wanted, if at all."""
        return None

    def turn_page(self, step: int) -> None:
        """For Page Up and Page Down."""
        if not (self.paged and self.paged.turn_page(step)):
            self.scroller.turn_page(step)

    def press(self, key: Key) -> bool:
        """For a key that no action has. Returns whether it was used."""
        return False
