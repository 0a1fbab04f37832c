"""The Daily on the start screen, and under a Daily's results."""

import tkinter as tk
from collections.abc import Collection
from datetime import date

from ...rules.game.modes import Deals, Mode
from ...rules.game.values import Score
from ...rules.record.daily import day_of, week_to
from ...services.dailies import Dailies, Today
from ..actions import Action
from ..kit import formats
from ..kit.board import Board
from ..kit.buttons import Button
from ..kit.formats import WEEKDAYS
from ..kit.frames import Card, Frame, on_click
from ..kit.labels import Label, Paragraph
from ..kit.reflow import Flow
from ..theme.art import Box, Plate
from . import wording

CLOCK_CHECK = 10.0
"""Seconds between looks at the clock, by a screen that shows the date or the time to the next."""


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


class DailyCard(Card):
    quiet = True

    def __init__(self, parent: tk.Misc, mode: Mode, dailies: Dailies, calendar: Action) -> None:
        super().__init__(parent, (18, 11))
        self._mode, self._dailies = mode, dailies
        top, bottom = Frame(self), Frame(self)
        self._streak = Label(top, font="strong", tone="highlight")
        self._week = Week(self)
        self._state = Paragraph(bottom, font="small", tone="quiet")
        top.line_up(Label(top, "Daily", "heading"), self._streak)
        bottom.line_up(self._state, Button(bottom, calendar, "small"), gap=0)
        self.stack(top, self._week, bottom, gap=7)
        on_click(calendar.run, self._week)

    def show(self, state: Today) -> None:
        dailies, mode = self._dailies, self._mode
        self._streak.set(wording.streak(dailies.streak(mode)))
        self._week.show(dailies.today, dailies.played_this_week(mode))
        match state:
            case Today.READY:
                self._state.set("Ready to play", "good")
            case Today.BEGUN:
                self._state.set("Unfinished")
            case _:
                self._state.set(f"Next in {wording.next_in(dailies.now())}")


class DailyLine(Flow):
    """Which Daily a game was, the streak that it made, and when the next one comes."""

    quiet = True

    def __init__(self, parent: tk.Misc, deals: Deals, score: Score, dailies: Dailies) -> None:
        super().__init__(parent, gap=16)
        self._mode, self._dailies = deals.mode, dailies
        day, streak = day_of(deals.seed), wording.streak(dailies.streak_at(score))
        self._next = Label(self, tone="quiet")
        self.hold(
            Label(self, formats.daily_name(day), "strong"),
            Label(self, formats.long_day(day, dailies.today), tone="quiet"),
            *([Label(self, streak, "strong", "highlight")] if streak else []),
            trailing=[self._next],
        )
        self.refresh()

    def refresh(self) -> None:
        if self._dailies.state(self._mode) is Today.READY:
            self._next.set("Today's Daily is ready", "good")
        else:
            self._next.set(f"Next Daily in {wording.next_in(self._dailies.now())}")
