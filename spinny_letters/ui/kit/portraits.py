"""The players' faces."""

import tkinter as tk

from ...rules.game.players import Seat
from ..theme.art import Box, Picture
from ..theme.palettes import PLAYER_COLORS, mix
from .board import Board

_ROBOT_COLORS = {1: PLAYER_COLORS[7], 2: PLAYER_COLORS[5], 3: PLAYER_COLORS[6]}

_WHITE = "#ffffff"


def portrait(seat: Seat, size: int, ground: str, ink: str, faded: bool = False) -> Picture:
    if seat.strength:
        picture = _robot(seat.strength, size, ground, ink)
    else:
        picture = Picture(size, size, ground)
        picture.disc(size / 2, size / 2, size // 2, PLAYER_COLORS[seat.color % len(PLAYER_COLORS)])
        initial = seat.name[:1].upper()
        if initial.isalnum() and initial <= "ÿ":  # The typeface has no other letters.
            picture.text(size / 2, size / 2, initial, size * 0.55, ink)
    if faded:
        picture.fade(ground, 0.59)
    return picture


def _robot(strength: int, size: int, ground: str, ink: str) -> Picture:
    """Pip has round eyes and a smile, Bolt a visor and a grin, and Sage glasses."""
    fine = size * 4  # At this size, features that are placed on whole pixels stay symmetrical.
    picture, color = Picture(fine, fine, ground), _ROBOT_COLORS[strength]

    def part(x: float, y: float, width: float, height: float, paint: str, bend: float = 1) -> None:
        box = Box.around(x * fine, y * fine, width * fine, height * fine)
        picture.rounded(box, min(box.width, box.height) / 2 * bend, paint)

    shade = mix(color, ink, 0.35)
    part(0.5, 0.16, 0.06, 0.2, shade)
    part(0.5, 0.08, 0.15, 0.15, shade)
    part(0.5, 0.6, 1, 0.26, shade, 0.6)
    part(0.5, 0.6, 0.86, 0.78, color, {1: 0.9, 2: 0.4, 3: 0.6}[strength])
    if strength == 2:
        part(0.5, 0.49, 0.68, 0.24, ink)
        part(0.5, 0.79, 0.42, 0.14, ink, 0.6)
        for x in (0.39, 0.5, 0.61):
            part(x, 0.79, 0.08, 0.08, _WHITE, 0.3)
    else:
        part(0.5, 0.74, 0.32, 0.26 if strength == 1 else 0.2, ink)
        part(0.5, 0.67, 0.4, 0.16 if strength == 1 else 0.22, color, 0)
    if strength == 3:
        part(0.5, 0.5, 0.86, 0.05, ink, 0)
    for x in (0.32, 0.68):
        if strength == 3:
            part(x, 0.51, 0.33, 0.33, ink)
        if strength != 2:
            part(x, 0.51, 0.24, 0.24, _WHITE)
        part(x, 0.49 if strength == 2 else 0.52, 0.12, 0.12, _WHITE if strength == 2 else ink)
    picture.shrink(4)
    return picture


class Portrait(Board):
    def __init__(self, parent: tk.Misc, seat: Seat, size: int = 36) -> None:
        self._seat, self._faded = seat, False
        super().__init__(parent, size)

    def need(self, height: float) -> None:
        super().need(height)
        self.configure(width=self.theme.text_px(height))

    def show(self, seat: Seat, faded: bool = False) -> None:
        if (seat, faded) != (self._seat, self._faded):
            self._seat, self._faded = seat, faded
            self.redraw()

    def draw(self) -> None:
        size, ink = int(min(self.box.width, self.box.height)), self.theme["ink"]
        self.put(self.box, self.image(portrait, self._seat, size, self.ground, ink, self._faded))
