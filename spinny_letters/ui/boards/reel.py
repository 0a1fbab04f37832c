"""One reel of the machine. A canvas of its own clips its letters."""

import math
import tkinter as tk

from ..theme.palettes import mix
from ..widgets.motion import Motion
from . import machine_art as art
from .board import Board
from .reel_motion import ReelMotion, State

_PITCH, _SIZE, _SMEAR = 0.56, 0.6, 0.055
"""From one letter to the next, their size, and the length of a blur, as shares of the height."""
_PLACES = (-1, 0, 1)
_SHADES = [mix(art.INK, "#988b78", step / 6) for step in range(7)]
"""From full ink to that of a letter at the edge."""
_TRAILS = ("#cfc6c4", "#b3a68d")
"""The blur behind the middle letter, and behind the others."""


class Reel(Board):
    def __init__(self, parent: tk.Misc, motion: Motion, strip: ReelMotion) -> None:
        self.strip, self._motion = strip, motion
        self._looks: dict[str, tuple[str, str]] = {}
        self._offset = 0
        super().__init__(parent)

    def draw(self) -> None:
        width, height = int(self.box.width), int(self.box.height)
        self.put(self.box, self.image(art.drum, width, height))
        for kind, lag in (("blur", _SMEAR), ("letter", 0)):
            for place in _PLACES:
                y = height * (0.5 + place * _PITCH - lag)
                self.letter(width / 2, y, "", height * _SIZE, "", (f"{kind}{place}", "strip"))
        self._looks, self._offset = {}, 0
        self.follow()

    def follow(self) -> None:
        """Show the strip where it is now."""
        strip, still = self.strip, self._motion.still
        nearest = math.floor(strip.position + 0.5)
        beyond = 0 if still else strip.position - nearest
        offset = round(beyond * _PITCH * self.box.height)
        self.move("strip", 0, offset - self._offset)
        self._offset = offset
        rolling = strip.state is State.ROLLING and not still
        for place in _PLACES:
            letter = strip.letter_at(nearest - place)
            if still and strip.state is not State.LOCKED:
                letter = "" if place else "?"
            shade = 1 + 5 * bool(place) if rolling else min(6, int(6.5 * (place + beyond) ** 2))
            self._set(f"letter{place}", letter, _SHADES[shade])
            self._set(f"blur{place}", letter if rolling else "", _TRAILS[bool(place)])

    def _set(self, tag: str, letter: str, color: str) -> None:
        if self._looks.get(tag) != (letter, color):
            self._looks[tag] = letter, color
            self.itemconfigure(tag, text=letter, fill=color)
