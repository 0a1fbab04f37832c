"""What every screen is."""

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import Any

from ...audio.sound import Speaker
from ...services.assembly import Services
from ...services.signal import Signal
from ..actions import Action
from ..platform.keyboard import Key
from .dialogs import Dialog, Sheet, confirm, dialogs_of
from .frames import Frame, listen, once_idle
from .motion import Motion
from .reflow import Room
from .routes import Navigator

REPEAT = "<<Repeat>>"
"""Has the dictation said again."""


class Stage(Frame):
    """What the screens stand on. It brings them the services and the navigator."""

    screen: "Screen"

    def __init__(
        self, root: tk.Tk, services: Services, navigator: Navigator, speaker: Speaker
    ) -> None:
        super().__init__(root)
        self.services, self.navigator, self.speaker = services, navigator, speaker
        self.desktop_actions: Sequence[Action] = ()
        """Full Screen and Add Shortcut, which only the app can do."""

    @property
    def dialog(self) -> Dialog | None:
        return next(reversed(dialogs_of(self.master)), None)

    @property
    def front(self) -> "Screen | Dialog":
        return self.dialog or self.screen


class Screen(Sheet):
    """`routes` has a line for each. It is given the stage, and then its route's values."""

    title = ""
    """What the screen is called. If it has a name, that is its heading."""
    spoken_name = ""
    """What speech calls a screen that has no title."""
    has_top_bar = True
    is_test = False
    """Whether it needs the voice even with speech off, and no key or menu may open a page."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, self.title)
        self.stage, self.services = stage, stage.services
        self.navigator, self.speaker = stage.navigator, stage.speaker
        self.motion = Motion()
        self.on_show = False
        self.deaf_for = 0.0
        """Keys and clicks are ignored for this many more seconds."""

    @property
    def unsaved(self) -> bool:
        """Whether it holds typed text that leaving would lose."""
        return False

    @property
    def puzzle(self) -> str:
        """What the window's title carries before the game's name."""
        return ""

    def dictation(self, voiced: bool) -> str:
        """What a test's player must hear now. It is asked once it is known if there is a voice."""
        return ""

    def watch(self, *signals: Signal[Any]) -> None:
        """Refresh when any of these is emitted: once, however many come together."""

        refresh_soon = once_idle(self, lambda: self.refresh() if self.on_show else None)
        for signal in signals:
            listen(self, signal, lambda *_: refresh_soon() if self.on_show else None)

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
        """Every way out comes through here, even closing the window."""
        if self.unsaved:
            leave = Action("Don't Save", go)
            confirm(
                self, "Leave without saving?", "Your changes aren't saved.", leave, "Keep Editing"
            )
        else:
            go()

    def interrupt(self) -> None:
        """The window has lost the focus, or the computer has slept."""

    def tick(self, seconds: float) -> float | None:
        """Let time pass. Returns how soon the next tick is wanted, if at all."""
        return None

    def press(self, key: Key) -> bool:
        """For a key that no action has. Returns whether it was used."""
        return False
