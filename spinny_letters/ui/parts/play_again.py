"""The results' main button, which says what kind of game it starts."""

import tkinter as tk
from functools import partial

from ...rules.game.values import NO_SETUP
from ...rules.record.challenge import Challenge, rematch_mode
from ...rules.record.result import Result
from ...services.games import Games
from .. import actions
from ..actions import Action
from ..navigation import Home, Navigator
from .starting import start_game


def play_again(widget: tk.Misc, result: Result, games: Games, navigator: Navigator) -> Action:
    """Its label can change at midnight, which brings a Daily that counts."""
    mode, deals, lead = result.mode, result.deals, result.lead
    setup = result.details.setup if result.details else NO_SETUP
    label, start = actions.PLAY_AGAIN.label, partial(games.start, mode, None, setup)
    if setup.seats:  # Those players may have other names by now, or be gone.
        return actions.PLAY_AGAIN.does(partial(navigator.home, Home(mode))).named("New Party")
    if deals and lead is not None and lead > 0:
        mode = rematch_mode(mode)
        label, start = "Rematch", partial(games.rematch, mode)
    elif deals and lead is not None:
        challenge = Challenge(*deals, result.score.score - lead)
        label, start = "Retry as Practice", partial(games.start, mode, challenge, setup)
    elif mode.daily:
        practice = games.would_be_practice(mode, setup=setup)
        label = "Start Practice" if practice else "Play Today's Daily"
    run = partial(start_game, widget, games, mode, start, navigator)
    return actions.PLAY_AGAIN.does(run).named(label)
