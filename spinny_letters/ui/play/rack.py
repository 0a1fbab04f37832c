"""Word Twist's rack."""

import tkinter as tk
from collections.abc import Callable, Collection, Sequence
from functools import partial

from ..kit.board import Board
from ..kit.motion import Motion, between, ease_out
from ..kit.tiles import Tile, draw_tile
from ..theme.art import Box, Plate
from ..theme.palettes import mix

_SHAPE = 0.72
"""From one tile to the next, as a share of the rack's height."""
_ENDS = 0.4
"""The rack's two ends together, in tiles."""


class RackBoard(Board):
    """Tiles are numbered by their place in `letters`. `order` says which stands where."""

    def __init__(self, parent: tk.Misc, motion: Motion, clicked: Callable[[int], object]) -> None:
        self._motion, self._tile_clicked = motion, clicked
        self._letters = ""
        self._order: Sequence[int] = ()
        self._from: Sequence[int] = ()
        self._taken: Collection[int] = ()
        self._slid = 1.0
        super().__init__(parent)

    def show(self, letters: str, order: Sequence[int], taken: Collection[int] = ()) -> None:
        if (letters, order, taken) == (self._letters, self._order, self._taken):
            return
        shuffled = letters == self._letters and order != self._order
        before = self._order
        self._letters, self._order, self._taken = letters, order, taken
        if shuffled:
            self._from = before
            self._motion.start((self, "slide"), 0.22, self._slide)
        else:
            self._slide(1)

    def place_of(self, position: float) -> Box:
        """Where a tile stands, counting from 0 at the left."""
        pitch, (x, y) = self._pitch, self.box.middle
        x += pitch * (position - (len(self._letters) - 1) / 2)
        return Box.around(x, y - pitch * 0.035, round(pitch * 0.88), round(pitch * 1.02))

    def draw(self) -> None:
        if not self._letters:
            return
        pitch, color = self._pitch, self.theme["twist"]
        width = round(pitch * (len(self._letters) + _ENDS))
        rack = Box.around(*self.box.middle, width, round(pitch / _SHAPE))
        edge = mix(color, "#000000", 0.3)
        plate = Plate(self.ground, color, round(pitch * 0.34), edge, round(pitch * 0.09))
        self.plate(rack, plate)
        hole = Plate(color, mix(color, "#000000", 0.55), round(pitch * 0.18))
        for position, tile in enumerate(self._order):
            box = self.place_of(position)
            self.plate(box, hole)
            self.on_click(box, partial(self._tile_clicked, tile))
        for position, tile in enumerate(self._order):
            if tile not in self._taken:
                start = self._from.index(tile) if self._slid < 1 else position
                box = self.place_of(between(start, position, self._slid))
                draw_tile(self, box, Tile(self._letters[tile]), ground=color)

    @property
    def _pitch(self) -> float:
        return min(self.box.height * _SHAPE, self.box.width / (len(self._letters) + _ENDS))

    def _slide(self, progress: float) -> None:
        self._slid = ease_out(progress) if len(self._from) == len(self._order) else 1
        self.redraw()
