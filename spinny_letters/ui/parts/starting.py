"""Starting a game from a place that doesn't show the unfinished one that it would end."""

import tkinter as tk
from collections.abc import Callable

from ...rules.game.modes import Mode
from ...services.games import Games
from ...services.parties import Parties
from ...services.session import Session
from ...wording import plural
from ..actions import Action
from ..navigation import Navigator
from ..texts import daily_texts
from ..widgets.dialogs import confirm


def start_game(
    widget: tk.Misc, games: Games, mode: Mode, start: Callable[[], Session], navigator: Navigator
) -> None:
    begin = Action("End It and Start", lambda: navigator.play(start()))
    if old := games.unfinished_in(mode):
        name, points = daily_texts.deals_name(old.deals), plural(old.score.score, "point")
        text = f"{name} is unfinished. Starting another ends it, at {points}."
        confirm(widget, "End your unfinished game?", text, begin)
    else:
        begin.run()


def start_party(
    widget: tk.Misc, parties: Parties, start: Callable[[], Session], navigator: Navigator
) -> None:
    begin = Action("Start New Game", lambda: navigator.play(start()))
    if parties.under_way:
        text = "That ends the party that was left unfinished. Its words are recorded."
        confirm(widget, "Start a new game?", text, begin)
    else:
        begin.run()


def play_the_computer(widget: tk.Misc, parties: Parties, navigator: Navigator) -> Action:
    def run() -> None:
        start_party(widget, parties, lambda: parties.duel(parties.rival), navigator)

    return Action("Play the computer", run)
