"""Starting a game from any screen, and the card of choices that a mode may add to the first."""

import tkinter as tk
from collections.abc import Callable, Sequence

from ...rules.game.modes import CLUES, Mode
from ...rules.game.players import Seat
from ...rules.game.values import NO_SETUP, Setup
from ...services.games import Games
from ...services.parties import Parties
from ...services.session import Session
from ...services.signal import Signal
from ...wording import plural
from ..actions import Action
from . import formats
from .dialogs import confirm
from .frames import Card
from .routes import Home, Navigator
from .screen import Stage


def start_game(
    widget: tk.Misc, games: Games, mode: Mode, start: Callable[[], Session], navigator: Navigator
) -> None:
    begin = Action("End It and Start", lambda: navigator.play(start()))
    if old := games.unfinished_in(mode):
        name, points = formats.deals_name(old.deals), plural(old.score.score, "point")
        text = f"{name} is unfinished. Starting another ends it, at {points}."
        confirm(widget, "End your unfinished game?", text, begin)
    else:
        begin.run()


def start_party(
    widget: tk.Misc, parties: Parties, seats: Sequence[Seat], navigator: Navigator
) -> None:
    begin = Action("Start New Game", lambda: navigator.play(parties.start(seats)))
    parties.take_keyboard(seats)
    if parties.under_way:
        text = "That ends the party that was left unfinished. Its words are recorded."
        confirm(widget, "Start a new game?", text, begin)
    else:
        begin.run()


def play_the_computer(widget: tk.Misc, parties: Parties, navigator: Navigator) -> Action:
    def run() -> None:
        start_party(widget, parties, parties.duel(parties.rival), navigator)

    return Action("Play the computer", run)


def offer_clues(stage: Stage, choice: Setup) -> None:
    stage.services.packs.choose(choice)
    stage.navigator.home(Home(CLUES[stage.navigator.game]))


def practice(stage: Stage) -> None:
    from ...services.again import practice_own_words  # The start screen has no use for it.

    services, navigator = stage.services, stage.navigator
    session = practice_own_words(navigator.game, services.packs, services.games)
    navigator.home(Home(CLUES[navigator.game]))
    if session:
        navigator.play(session)


class SideCard(Card):
    """Stands at the side of the start screen, in a mode that has something to choose."""

    action: Action | None = None
    """Stands beside the start button in a narrow window, where this card may be out of view."""

    def __init__(self, parent: tk.Misc, stage: Stage) -> None:
        super().__init__(parent)
        self.services, self.navigator = stage.services, stage.navigator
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
