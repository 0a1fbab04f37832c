"""Hides a game in progress."""

from typing import TYPE_CHECKING

from ..wording import title_of
from . import texts, theme
from .marquee import marquee
from .screen import Screen
from .stage import Box
from .widgets import Button

if TYPE_CHECKING:
    from .app import App
    from .desk import Desk
    from .play_screen import PlayScreen

_X = theme.WIDTH / 2


class PauseScreen(Screen):
    def __init__(self, app: "App", desk: "Desk", play: "PlayScreen") -> None:
        super().__init__(app)
        self._desk, self._play = desk, play

    def draw(self) -> None:
        desk, game = self._desk, self._play.match.game
        marquee(self.stage, _X, 170, "Paused", 10)
        facts = [title_of(game.mode), f"{game.score:,} points"]
        if game.clock.remaining is not None:
            facts.append(f"{texts.clock(game.clock.remaining)} left")
        self.stage.text(_X, 252, "  ·  ".join(facts))
        box = Box.around(_X, 336, 340, 64)
        Button(self.controls, box, "Resume", desk.resume, theme.PRIMARY, "Esc", theme.LARGE)
        actions = [
            *self._play.pause_actions(),
            ("Restart", desk.start),
            ("End Game", desk.end_game),
        ]
        for number, (label, action) in enumerate(actions):
            x = _X + (number - (len(actions) - 1) / 2) * 176
            Button(self.controls, Box.around(x, 416, 164, 46), label, action)
        note = "Your score is always recorded. Close the window, and you can carry on later."
        self.stage.text(_X, 476, note, theme.SMALL, theme.MUTED)

    def enter(self) -> None:
        self._desk.resume()

    def escape(self) -> None:
        self._desk.resume()
