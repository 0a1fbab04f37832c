"""The card of choices that a mode may add to the start screen."""

import tkinter as tk

from ...rules.game.values import NO_SETUP, Setup
from ...services.signal import Signal
from ..actions import Action
from ..widgets.frames import Card


class SideCard(Card):
    """Stands in place of the Daily and the top 10, in a mode that has something to choose."""

    action: Action | None = None
    """Stands beside the start button in a narrow window, where this card may be out of view."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.changed: Signal[[]] = Signal()

    @property
    def setup(self) -> Setup:
        return NO_SETUP

    @property
    def note(self) -> str:
        """For the line above the start button, which stays in view when this card doesn't."""
        return ""

    def refresh(self) -> None:
        """Show the choices as they are now."""

    def adopt(self, setup: Setup) -> None:
        """Make the choices those of a game that is being continued."""

    def start(self) -> bool:
        """Start the game, if that takes more than a setup. Returns whether it saw to it."""
        return False
