"""Takes a friend's challenge code."""

import tkinter as tk
from typing import TYPE_CHECKING

from ..rules.challenge import Flaw, decode
from ..wording import FLAWS
from . import theme
from .fields import Field
from .keyboard import Key
from .screen import Screen
from .stage import Box
from .widgets import Button

if TYPE_CHECKING:
    from .app import App

_X = theme.WIDTH / 2


class ChallengeScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._text = ""
        self._problem = ""

    def draw(self) -> None:
        controls = self.controls
        self.heading("Challenge")
        advice = "Paste your friend's code, or their whole message. You get the same letters."
        self.stage.text(_X, 210, advice)
        self._field = Field(controls, Box.around(_X, 272, 640, 54), "code", self._text, self._keep)
        self.stage.text(_X, 330, self._problem, color=theme.RED, wrap=800)
        Button(controls, Box.around(_X - 200, 400, 180, 48), "Paste", self.paste)
        Button(controls, Box.around(_X, 400, 180, 48), "Play", self.enter, theme.PRIMARY, "Enter")
        Button(controls, Box.around(_X + 200, 400, 180, 48), "Back", self.escape, key="Esc")
        controls.focus_on(self._field)

    def key(self, key: Key) -> bool:
        if key.name == "Escape":
            self.escape()
        elif key.name == "Return" and self.controls.typing:
            self.enter()
        else:
            return False
        return True

    def paste(self) -> None:
        try:
            self._field.line.set(self.stage.clipboard_get())
        except tk.TclError:
            self._complain("There is no text on the clipboard.")
        else:
            self.enter()

    def enter(self) -> None:
        self._keep(self._field.line.get())
        challenge = decode(self._text)
        if isinstance(challenge, Flaw):
            self._complain(FLAWS[challenge])
        else:
            self.app.desks[challenge.mode.game].choose(challenge.mode, challenge)

    def _keep(self, text: str) -> None:
        self._text = text

    def _complain(self, problem: str) -> None:
        self._problem = problem
        self.app.redraw()
