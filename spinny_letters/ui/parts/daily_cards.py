"""The Daily on the start screen, and under a Daily's results."""

import tkinter as tk

from ...rules.game.decks import Deals
from ...rules.game.modes import Mode
from ...rules.record.daily import day_of
from ...rules.record.scores import Score
from ...services.dailies import Dailies, Today
from .. import formats
from ..actions import Action
from ..boards.days import Week
from ..texts import daily_texts
from ..widgets.buttons import Button
from ..widgets.frames import Card, Frame, on_click
from ..widgets.labels import Label, Paragraph
from ..widgets.reflow import Flow

CLOCK_CHECK = 10.0
"""Seconds between looks at the clock, by a screen that shows the date or the time to the next."""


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
        self._streak.set(daily_texts.streak(dailies.streak(mode)))
        self._week.show(dailies.today, dailies.played_this_week(mode))
        match state:
            case Today.READY:
                self._state.set("Ready to play", "good")
            case Today.BEGUN:
                self._state.set("Unfinished")
            case _:
                self._state.set(f"Next in {daily_texts.next_in(dailies.now())}")


class DailyLine(Flow):
    """Which Daily a game was, the streak that it made, and when the next one comes."""

    quiet = True

    def __init__(self, parent: tk.Misc, deals: Deals, score: Score, dailies: Dailies) -> None:
        super().__init__(parent, gap=16)
        self._mode, self._dailies = deals.mode, dailies
        day, streak = day_of(deals.seed), daily_texts.streak(dailies.streak_at(score))
        self._next = Label(self, tone="quiet")
        self.hold(
            Label(self, daily_texts.daily_name(day), "strong"),
            Label(self, formats.long_day(day, dailies.today), tone="quiet"),
            *([Label(self, streak, "strong", "highlight")] if streak else []),
            trailing=[self._next],
        )
        self.refresh()

    def refresh(self) -> None:
        if self._dailies.state(self._mode) is Today.READY:
            self._next.set("Today's Daily is ready", "good")
        else:
            self._next.set(f"Next Daily in {daily_texts.next_in(self._dailies.now())}")
