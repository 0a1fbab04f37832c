"""The Daily on the start screen, and under a Daily's results."""

import tkinter as tk
from collections.abc import Callable, Collection
from datetime import date

from ...rules.game.modes import Deals, Mode
from ...rules.game.values import Score
from ...rules.record.daily import day_of, week_to
from ...services.dailies import Dailies, Today
from .. import actions
from ..actions import Action
from ..kit import formats, routes
from ..kit.board import Board
from ..kit.buttons import Button
from ..kit.formats import WEEKDAYS
from ..kit.frames import Card, follow_theme
from ..kit.labels import Label
from ..kit.reflow import Flow, room_of
from ..kit.screen import Screen, Stage
from ..kit.starting import start_game
from ..theme.art import Box, Plate
from . import wording

CLOCK_CHECK = 10.0
"""Seconds between looks at the clock, by a screen that shows the date or the time to the next."""


class Week(Board):
    """A day that was played is a full disc, and one that wasn't is a ring."""

    def __init__(self, parent: tk.Misc) -> None:
        self._days: list[date] = []
        self._played: Collection[date] = ()
        super().__init__(parent, 30)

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


def play_daily(screen: Screen, mode: Mode, day: date) -> None:
    """Carry on with that day's Daily, or start it."""
    services, navigator = screen.services, screen.navigator
    if session := services.dailies.resume(mode, day):
        navigator.play(session, paused=True)
    else:
        start_game(
            screen, services.games, mode, lambda: services.dailies.start(mode, day), navigator
        )


def button_pair(card: Card, left: Action, right: Action) -> Button:
    """End a card with two buttons that share its width. Returns the first."""
    row, gap = card.grid_size()[1], card.theme.px(4)
    first, second = Button(card, left, "small"), Button(card, right, "small")
    first.grid(row=row, column=0, sticky="ew", padx=(0, gap), pady=(2 * gap, 0))
    second.grid(row=row, column=1, sticky="ew", padx=(gap, 0), pady=(2 * gap, 0))

    def share(_: object = None) -> None:
        """The same least width keeps them equal. In a narrow window, each takes what it needs."""
        least = 0 if room_of(card).narrow else card.theme.text_px(108)
        card.columnconfigure((0, 1), weight=1, minsize=least)

    follow_theme(card, share)
    card.bind("<Configure>", share, add=True)
    return first


class DailyCard(Card):
    """Its first button is the next thing to do with today's Daily."""

    def __init__(
        self, parent: tk.Misc, stage: Stage, mode: Mode, choose: Callable[[], object]
    ) -> None:
        super().__init__(parent, (18, 10))
        self._stage, self._mode, self._dailies = stage, mode, stage.services.dailies
        self.calendar = actions.CALENDAR.does(stage.navigator.opens(routes.CALENDAR, mode))
        Label(self, "Daily", "heading").grid(row=0, column=0, sticky="w")
        self._news = Label(self, font="small", tone="highlight")
        self._news.grid(row=0, column=0, columnspan=2, sticky="e")
        self._week = Week(self)
        self._week.grid(row=1, column=0, columnspan=2, sticky="ew", pady=(self.theme.px(5), 0))
        self.make_clickable(choose)
        self._next = button_pair(self, Action("Play Today", self._play), self.calendar)

    def spoken(self) -> list[str]:
        chosen = self.instate(["selected"])
        return [f"Daily. {self._news['text']}"] if chosen else []

    def refresh(self) -> None:
        dailies, mode = self._dailies, self._mode
        state, streak = dailies.state(mode), wording.streak(dailies.streak(mode))
        self._week.show(dailies.today, dailies.played_this_week(mode))
        match state:
            case Today.READY:
                self._news.set(streak or "Ready to play", None if streak else "good")
                self._next.set(Action("Play Today", self._play))
            case Today.BEGUN:
                self._news.set("Unfinished")
                self._next.set(Action("Finish Today", self._play))
            case _:
                wait = f"Next in {wording.next_in(dailies.now())}"
                self._news.set(streak or wait, None if streak else "quiet")
                self._next.set(Action("Review", self._review))

    def _play(self) -> None:
        play_daily(self._stage.screen, self._mode, self._dailies.today)

    def _review(self) -> None:
        if result := self._dailies.to_review(self._mode, self._dailies.today):
            self._stage.navigator.push(routes.REVIEW(result))
        else:
            self.calendar.run()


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
