"""A player's scores and typing, drawn."""

import math
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from ...rules.game.keystrokes import Typing, missed_keys, slow_keys, total
from ...rules.game.values import Score
from ...rules.record.scores import trend
from ...storage.journal.journal import Journal
from ..kit import formats
from ..kit.board import Board
from ..kit.frames import Frame, show
from ..kit.labels import Label, Paragraph
from ..kit.reflow import Columns
from ..play.keyboard import ROWS, key_boxes
from ..theme import symbols
from ..theme.art import Box, Picture, Plate, Point, photo
from ..theme.palettes import Role, mix


class Chart(Board):
    """A game is a dot, a practice game a ring, and the best game a star."""

    def __init__(self, parent: tk.Misc, opened: Callable[[Score], object]) -> None:
        self._games: Sequence[Score] = ()
        self._best: Score | None = None
        self._tone: Role = "spinny"
        self._opened = opened
        super().__init__(parent, 110)

    def show(self, games: Sequence[Score], best: Score | None, tone: Role) -> None:
        self._games, self._best, self._tone = games, best, tone
        self.redraw()

    def marks(self) -> list[str]:
        """How each game is drawn."""
        best = self._best.id if self._best and self._best.score else None
        return [
            "ring" if game.practice else "star" if game.id == best else "dot"
            for game in self._games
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
            picture.rounded(Box(left, row, self.box.width - left, max(1, theme.px(1))), 0, rule)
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
    highest = max(highest, 4)
    least = highest / 4
    power = 10 ** math.floor(math.log10(least))
    step = next(round(n * power) for n in (1, 2, 5, 10) if n * power >= least)
    return range(0, highest + step, step)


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


_GAMES = 40
"""How many of the latest games it covers."""
_RECENT = 5
"""The figures are those of this many games together, and the trends have a point for each."""


class TypingPanel(Columns):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, 250, 2)
        facts = Frame(self)
        self._rows = Frame(facts)
        self._figures = [Label(self._rows, font="heading") for _ in range(2)]
        self._trends = [Trend(self._rows) for _ in range(2)]
        for row, (figure, line) in enumerate(zip(self._figures, self._trends, strict=True)):
            figure.grid(row=row, column=0, sticky="w", padx=(0, self.gap))
            line.grid(row=row, column=1, sticky="nsew", pady=self.theme.px(2))
            self._rows.stretch(1, row)
        self._advice = Paragraph(facts, tone="quiet")
        facts.stack(self._rows, self._advice, gap=4, tall=self._rows)
        self.key_map = KeyMap(self)
        self.hold(facts, self.key_map)
        self.stretch(None, 0)

    def show(self, journal: Journal, name: str) -> None:
        games = journal.typing(name, _GAMES)
        runs = [_together(games[max(0, n - _RECENT) : n]) for n in range(1, len(games) + 1)]
        speeds = [run.speed for run in runs if run.speed]
        accuracies = [run.accuracy for run in runs if run.accuracy]
        whole = _together(games)
        slow, missed = slow_keys(whole), missed_keys(whole)
        self.key_map.show(slow, missed)
        show(self._rows, speeds)
        if not speeds:
            self._advice.set("Type some more words in a game, and your speed will show here.")
            return
        self._figures[0].set(f"{formats.speed(speeds[-1])} words a minute")
        self._figures[1].set(f"{formats.percent(accuracies[-1])} accuracy")
        self._trends[0].show(speeds, 10)
        self._trends[1].show(accuracies, 0.1)
        marks = {f"Slow ({SLOW_SIGN})": slow, f"Often missed ({MISSED_SIGN})": missed}
        notes = [
            f"{name}: {formats.series([key.upper() for key in keys])}."
            for name, keys in marks.items()
            if keys
        ]
        self._advice.set(" ".join(notes) or "No key is holding you up.")


def _together(games: Sequence[Typing]) -> Typing:
    return total(key for game in games for key in game.keys)
