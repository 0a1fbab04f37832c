"""The Daily's days: the latest week, and a month."""

import calendar
import tkinter as tk
from collections.abc import Callable, Collection, Mapping
from datetime import date
from functools import partial
from typing import NamedTuple

from ...rules.record.daily import week_to
from ..formats import WEEKDAYS
from ..theme.art import Box, Plate
from ..theme.palettes import Role, mix
from .board import Board

_HEADING = 26
_LEAST_ROW = 44
_LINE = 17


class DayRank(NamedTuple):
    name: str
    number: int
    """Counting from 0."""
    ranks: int


class Week(Board):
    """A day that was played is a full disc, and one that wasn't is a ring."""

    def __init__(self, parent: tk.Misc) -> None:
        self._days: list[date] = []
        self._played: Collection[date] = ()
        super().__init__(parent, 32)

    def show(self, today: date, played: Collection[date]) -> None:
        self._days, self._played = week_to(today), played
        self.redraw()

    def draw(self) -> None:
        theme = self.theme
        size = int(min(self.box.height, self.box.width / 7 - theme.px(3))) // 2 * 2
        step = (self.box.width - size) / 6
        for place, day in enumerate(self._days):
            played, is_today = day in self._played, day == self._days[-1]
            ring = theme["good" if played else "highlight" if is_today else "outline"]
            fill = ring if played else self.ground
            plate = Plate(self.ground, fill, size // 2, border=ring, border_width=theme.px(2))
            box = Box(place * step, (self.box.height - size) / 2, size, size)
            self.plate(box, plate)
            ink = theme["on_color" if played else "highlight" if is_today else "quiet"]
            self.letter(*box.middle, WEEKDAYS[day.weekday()][0], size * 0.45, ink)


class Month(Board):
    """The month of the chosen day. A rank shows as a row of dots, and by name if that fits."""

    def __init__(self, parent: tk.Misc, choose: Callable[[date], object]) -> None:
        self._choose = choose
        self._weeks: list[list[int]] = []
        self._chosen = self._today = date.min
        self._ranks: Mapping[date, DayRank] = {}
        super().__init__(parent)

    def show(self, chosen: date, today: date, ranks: Mapping[date, DayRank]) -> None:
        self._chosen, self._today, self._ranks = chosen, today, ranks
        self._weeks = calendar.Calendar(calendar.SUNDAY).monthdayscalendar(*chosen.timetuple()[:2])
        self.need(_HEADING + _LEAST_ROW * len(self._weeks))
        self.redraw()

    def cell_of(self, day: int) -> Box:
        row = next(row for row, week in enumerate(self._weeks) if day in week)
        top, gap = self.theme.text_px(_HEADING), self.theme.px(5)
        width = (self.box.width + gap) // 7
        height = min((self.box.height - top + gap) // len(self._weeks), width * 1.25 // 1)
        return Box(
            self._weeks[row].index(day) * width, top + row * height, width - gap, height - gap
        )

    def draw(self) -> None:
        days = [day for week in self._weeks for day in week if day]
        for day in days[:7]:
            name = WEEKDAYS[self._chosen.replace(day=day).weekday()][:3]
            self.write(self.cell_of(day).middle[0], self.theme.text_px(10), name, "small", "quiet")
        cell, names = self.cell_of(1), ["Today", *(rank.name for rank in self._ranks.values())]
        widest = max(map(self.theme.font("small").measure, names))
        roomy = cell.height >= 3.4 * self.theme.text_px(_LINE) and widest < cell.width - 8
        for day in days:
            self._draw_day(self._chosen.replace(day=day), self.cell_of(day), roomy)

    def _draw_day(self, day: date, box: Box, roomy: bool) -> None:
        theme, rank = self.theme, self._ranks.get(day)
        fill = theme["good"] if rank else self.ground if day > self._today else theme["raised"]
        plate = Plate(self.ground, fill, theme.px(10))
        if day == self._chosen:
            gap = self.ground if rank else ""
            plate = plate._replace(
                border=theme["highlight"], border_width=theme.px(2 + roomy), ring=gap
            )
        self.plate(box, plate)
        self.on_click(box, partial(self._choose, day))

        ink: Role = "on_color" if rank else "quiet" if day > self._today else "text"
        if day == self._today and not rank:
            ink = "highlight"
        caption = rank.name if rank else "Today" if day == self._today else ""
        line = theme.text_px(_LINE)
        lines = 1 + bool(caption and roomy) + 0.6 * bool(rank)
        x, y = box.middle[0], box.middle[1] - (lines - 1) * line / 2
        self.write(x, y, str(day.day), "figure", ink)
        if caption and roomy:
            y += line
            self.write(x, y, caption, "small", ink)
        if rank:
            self._draw_dots(Box.around(x, y + 0.85 * line, box.width * 0.8, 0), rank, fill)

    def _draw_dots(self, row: Box, rank: DayRank, ground: str) -> None:
        step = min(self.theme.text_px(10), int(row.width / rank.ranks))
        size, ink = max(4, step * 2 // 5 * 2), self.theme["on_color"]
        for dot in range(rank.ranks):
            plate = Plate(ground, ink if dot <= rank.number else mix(ground, ink, 0.25), size // 2)
            box = Box.around(row.middle[0] + (dot - (rank.ranks - 1) / 2) * step, row.y, size, size)
            self.plate(box, plate)
