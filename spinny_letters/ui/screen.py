"""What the app asks of a screen."""

from typing import TYPE_CHECKING

from . import theme
from .keyboard import Key
from .marquee import marquee
from .stage import Box
from .widgets import Button

if TYPE_CHECKING:
    from .app import App

PANEL = Box(theme.MARGIN, 124, theme.WIDTH - 2 * theme.MARGIN, 374)
"""The room between a page's heading and its buttons."""


class Screen:
    """One page of the window. It can be drawn afresh from the state at any moment."""

    page = ""
    """The function key that opens it, if the header leads to it."""
    tabbable = True
    """Whether Tab and the arrows move among its controls. A game has other uses for them."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.stage = app.stage
        self.controls = app.controls

    @property
    def puzzle(self) -> str:
        """What the window's title should carry, for screen readers."""
        return ""

    def draw(self) -> None:
        raise NotImplementedError

    def tick(self, seconds: float) -> float | None:
        """Let time pass, and say how soon another frame is needed, if at all."""
        return None

    def key(self, key: Key) -> bool:
        """Handle a key before the focused control sees it. False passes it on."""
        return False

    def enter(self) -> None:
        """Enter or Space, when no control has the focus."""

    def escape(self) -> None:
        self.app.go_home()

    def scroll(self, rows: int) -> None:
        pass

    def refresh(self) -> None:
        """The scores or the words have changed."""
        self.app.redraw()

    def interrupt(self) -> None:
        """The player has gone away from the window."""

    def may_leave(self) -> bool:
        return True

    def heading(self, text: str) -> None:
        marquee(self.stage, theme.MARGIN, 88, text, 5, anchor="w")

    def back_button(self, label: str = "Back") -> None:
        Button(self.controls, Box(theme.MARGIN, 512, 140, 44), label, self.escape, key="Esc")
