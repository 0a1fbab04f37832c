"""Draws Word Twist's tiles, and slides them between the rack and the word."""

from collections.abc import Callable
from functools import partial

from ..rules.tray import Tray
from . import theme
from .controls import Controls
from .motion import between, ease_out
from .stage import Box, Stage
from .widgets import Spot, block

SIZE = 56
PITCH = 62
WORD_Y, RACK_Y = 442, 516
SLIDE_SECONDS = 0.16


def draw_tile(stage: Stage, box: Box, letter: str, tags: str = "") -> None:
    block(stage, box, theme.TILE, tags)
    x, y = box.middle
    font = theme.WORD if box.height >= SIZE else theme.LARGE
    stage.text(x, y - theme.LIP / 2, letter.upper(), font, theme.INK, tags=tags)


class Tiles:
    def __init__(self, controls: Controls, tray: Tray, clicked: Callable[[int], object]) -> None:
        self._stage, self._tray = controls.stage, tray
        for place in range(len(tray.rack)):
            self._stage.plate(self._box(place, WORD_Y), theme.NIGHT, theme.EDGE, "word")
            self._stage.plate(self._box(place, RACK_Y), theme.PANEL)
        self._spots = [
            Spot(controls, self._home(tile), f"tile {tile}", partial(clicked, tile))
            for tile in range(len(tray.rack))
        ]
        self._pixels = [self._stage.at(spot.box.x, spot.box.y) for spot in self._spots]
        for tile, spot in enumerate(self._spots):
            draw_tile(self._stage, spot.box, tray.rack[tile], f"tiles tile{tile}")

    def update(self) -> None:
        """Slide every tile to where the tray now has it."""
        for tile, spot in enumerate(self._spots):
            if spot.box != (home := self._home(tile)):
                spot.box = home
                step = partial(self._slide, tile, self._pixels[tile], self._stage.at(*home[:2]))
                self._stage.animate(("tile", tile), SLIDE_SECONDS, step)

    def _slide(
        self, tile: int, start: tuple[int, int], end: tuple[int, int], progress: float
    ) -> None:
        x, y = (round(between(a, b, ease_out(progress))) for a, b in zip(start, end, strict=True))
        self._stage.move(f"tile{tile}", x - self._pixels[tile][0], y - self._pixels[tile][1])
        self._pixels[tile] = (x, y)

    def _home(self, tile: int) -> Box:
        if tile in self._tray.taken:
            return self._box(self._tray.taken.index(tile), WORD_Y)
        return self._box(self._tray.order.index(tile), RACK_Y)

    def _box(self, place: int, y: float) -> Box:
        x = theme.WIDTH / 2 + (place - (len(self._tray.rack) - 1) / 2) * PITCH
        return Box.around(x, y, SIZE, SIZE)
