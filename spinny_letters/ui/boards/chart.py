"""A player's scores, game by game, with their trend."""

import math
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from ...rules.record.scores import Score
from ...rules.record.streaks import trend
from .. import formats
from ..theme import symbols
from ..theme.art import Box, Picture, Point, photo
from ..theme.palettes import Role, mix
from .board import Board


class Chart(Board):
    """A game is a dot, a practice game a ring, and the best game a star."""

    def __init__(self, parent: tk.Misc, opened: Callable[[Score], object]) -> None:
        self._games: Sequence[Score] = ()
        self._best: int | None = None
        self._tone: Role = "spinny"
        self._opened = opened
        super().__init__(parent, 130)

    def show(self, games: Sequence[Score], best: int | None, tone: Role) -> None:
        self._games, self._best, self._tone = games, best, tone
        self.redraw()

    def marks(self) -> list[str]:
        """How each game is drawn."""
        counted = (n for n, game in enumerate(self._games) if not game.practice)
        star = next((n for n in counted if self._games[n].score == self._best != 0), None)
        return [
            "ring" if game.practice else "star" if number == star else "dot"
            for number, game in enumerate(self._games)
        ]

    def draw(self) -> None:
        theme, font = self.theme, self.theme.font("small")
        ticks = _ticks(max((game.score for game in self._games), default=0))
        left, edge = font.measure(formats.points(ticks[-1])) + theme.px(8), theme.text_px(11)
        plot = Box(left, edge, self.box.width - left, self.box.height - 2 * edge)

        def place(number: float, points: float) -> Point:
            along = (number + 0.5) / max(1, len(self._games))
            x = plot.x + edge + along * (plot.width - 2 * edge)
            return x, plot.y + plot.height * (1 - points / ticks[-1])

        picture = Picture(self.box.width, self.box.height, self.ground)
        for tick in ticks:
            row, rule = round(place(0, tick)[1]), mix(self.ground, theme["outline"], 0.35)
            picture.image.paste(rule, (left, row, int(self.box.width), row + max(1, theme.px(1))))
            label = self.write(left - theme.px(8), row, formats.points(tick), "small", "quiet")
            self.itemconfigure(label, anchor="e")
        if line := [place(number, points) for number, points in trend(self._games)]:
            picture.line(line, theme.px(3), theme[self._tone])
        spots = [place(number, game.score) for number, game in enumerate(self._games)]
        self._mark(picture, spots)
        for spot, game in zip(spots, self._games, strict=True):
            self.on_click(Box.around(*spot, edge * 1.4, edge * 1.4), partial(self._opened, game))
        self._picture = photo(self, picture)
        self.tag_lower(self.put(self.box, self._picture))

    def _mark(self, picture: Picture, spots: Sequence[Point]) -> None:
        theme, radius = self.theme, self.theme.text_px(4.4)
        for spot, mark in zip(spots, self.marks(), strict=True):
            if mark == "star":
                box = Box.around(*spot, 5 * radius, 5 * radius)
                picture.polygon(box, symbols.STAR, theme["highlight"])
                picture.polygon(box.inset(radius * 0.65), symbols.STAR, theme["accent"])
            elif mark == "ring":
                picture.disc(*spot, radius + theme.px(1), theme["quiet"])
                picture.disc(*spot, radius - theme.px(1), self.ground)
            else:
                picture.disc(*spot, radius, theme["quiet"])


def _ticks(highest: int) -> range:
    """From 0 to just past the highest score, in at most four round steps."""
    least = max(highest, 100) / 4
    power = 10 ** math.floor(math.log10(least))
    step = next(round(n * power) for n in (1, 2, 2.5, 5, 10) if n * power >= least)
    return range(0, max(highest, 100) + step, step)
