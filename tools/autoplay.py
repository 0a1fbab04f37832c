"""Runs the real game under a script, for the benchmark, the monkey and the pictures."""

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from spinny_letters import cli
from spinny_letters.rules.reels.spinny import SpinnyGame
from spinny_letters.ui import app as app_module
from spinny_letters.ui.app import App, Launch

G = TypeVar("G")

Pauses = Iterator[float]
"""A script yields the seconds to let the game run before its next step."""


def autoplay(arguments: Sequence[str], script: Callable[[App], Pauses]) -> int:
    """Start the game from its command line, run the script, and close the window."""

    class Scripted(App):
        def __init__(self, root: tk.Tk, launch: Launch) -> None:
            super().__init__(root, launch)
            self._pauses = script(self)
            root.after(100, take_focus, root)
            root.after(200, self._step)

        def _step(self) -> None:
            pause = None
            try:
                pause = next(self._pauses, None)
            finally:
                if pause is None:
                    self.root.after_idle(self.close)
                else:
                    self.root.after(round(pause * 1000), self._step)

    vars(app_module)["App"] = Scripted
    return cli.main(arguments)


def take_focus(root: tk.Tk) -> None:
    """There is no window manager to give it."""
    (root.focus_lastfor() or root).focus_force()


def press(app: App, *keys: str) -> None:
    for key in keys:
        for event in ("KeyPress", "KeyRelease"):
            app.root.event_generate(f"<{event}-{key}>")


def game_of(app: App, kind: type[G]) -> G:
    session = app.navigator.session
    assert session and isinstance(session.game, kind)
    return session.game


def spinny(app: App) -> SpinnyGame:
    return game_of(app, SpinnyGame)


def play_round(app: App, typing: float = 0) -> Pauses:
    """Stop the reels, and play the round's example word with that long between keys."""
    press(app, "space")
    yield 0.7
    for letter in spinny(app).examples[0]:
        press(app, letter)
        yield typing
    yield 3 * typing
    press(app, "Return")
    yield 0.3


def play_jackpot_turn(app: App, typing: float = 0) -> Pauses:
    """Play the familiar word that is worth most, or take the first charm on offer."""
    from spinny_letters.rules.jackpot.game import JackpotGame  # A timed launch mustn't load it.

    game = game_of(app, JackpotGame)
    if game.offer:
        press(app, "1")
    else:
        words = (word for word in game.deck.words(game.pair, "") if word not in game.played)
        for letter in max(words, key=lambda word: game.worth(word).points):
            press(app, letter)
            yield typing
        press(app, "Return")
    yield 0.7
