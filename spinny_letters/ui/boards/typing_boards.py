"""A player's typing, drawn: the keys that give trouble, and a figure's trend."""

import tkinter as tk
from collections.abc import Sequence

from ..theme.art import Picture, Plate, photo
from .board import Board
from .keyboard import ROWS, key_boxes

SLOW_SIGN, MISSED_SIGN = "…", "×"


class KeyMap(Board):
    """A slow key and a missed one each have a sign as well as a color."""

    def __init__(self, parent: tk.Misc) -> None:
        self.slow: Sequence[str] = ()
        self.missed: Sequence[str] = ()
        super().__init__(parent, 96)

    def show(self, slow: Sequence[str], missed: Sequence[str]) -> None:
        self.slow, self.missed = slow, missed
        self.redraw()

    def draw(self) -> None:
        theme = self.theme
        height = min(self.box.height, self.box.width / len(ROWS[0]) * len(ROWS) * 1.2)
        room = self.box._replace(y=(self.box.height - height) / 2, height=height)
        for letter, box in key_boxes(room, 1.1).items():
            missed, slow = letter in self.missed, letter in self.slow
            signs = SLOW_SIGN * slow + MISSED_SIGN * missed
            fill = theme["bad" if missed else "accent" if slow else "raised"]
            ink = theme["on_color" if missed else "ink" if slow else "text"]
            plate = Plate(self.ground, fill, round(box.height * 0.22), border=theme["border"])
            self.plate(box, plate)
            x, y = box.middle
            self.letter(x, y - box.height * 0.15 * bool(signs), letter.upper(), box.height / 2, ink)
            self.letter(x, y + box.height * 0.25, signs, box.height / 2, ink)


class Trend(Board):
    """A small line through some figures, from the oldest to the latest."""

    def __init__(self, parent: tk.Misc) -> None:
        self.values: Sequence[float] = ()
        self._least_span = 1.0
        super().__init__(parent, 26)

    def show(self, values: Sequence[float], least_span: float) -> None:
        """A change of less than `least_span` doesn't fill the height, so that it looks small."""
        self.values, self._least_span = values, least_span
        self.redraw()

    def draw(self) -> None:
        if len(self.values) < 2:
            return
        low, high, dot = min(self.values), max(self.values), 2 * self.theme.px(2)
        middle, span = (low + high) / 2, max(high - low, self._least_span)
        room = self.box.inset(dot)
        step = room.width / (len(self.values) - 1)
        points = [
            (room.x + number * step, room.middle[1] - room.height * (value - middle) / span)
            for number, value in enumerate(self.values)
        ]
        picture = Picture(self.box.width, self.box.height, self.ground)
        picture.line(points, 0.6 * dot, self.theme["twist"])
        picture.disc(*points[-1], dot, self.theme["twist"])
        self._picture = photo(self, picture)
        self.put(self.box, self._picture)
