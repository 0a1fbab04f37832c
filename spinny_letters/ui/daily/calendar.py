"""Every Daily, with the player's rank in it. A past one can be played as practice."""

import calendar
import tkinter as tk
from calendar import monthrange
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from typing import NamedTuple

from ...rules.game.modes import Mode
from ...rules.game.values import Score, Setup
from ...rules.record.daily import daily_seed, day_of
from ...rules.record.result import Result
from .. import actions
from ..actions import Action, on_keys
from ..kit import formats, routes
from ..kit.board import Board
from ..kit.buttons import Button
from ..kit.formats import WEEKDAYS, rank_name
from ..kit.frames import Card, Frame, show
from ..kit.labels import Figure, Label, Paragraph
from ..kit.ranking import Ranking
from ..kit.reflow import Flow, Panes, Room
from ..kit.screen import Screen, Stage
from ..theme.art import Box, Plate
from ..theme.palettes import Role, mix
from .cards import CLOCK_CHECK, play_daily

_STEPS = {"Left": -1, "Right": 1, "Up": -7, "Down": 7}
_HEADING = 26
_LEAST_ROW = 44
_LINE = 17


class DayRank(NamedTuple):
    name: str
    number: int
    """Counting from 0."""
    ranks: int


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
        roomy = cell.height >= 3.4 * self.theme.text_px(
            _LINE
        ) and widest < cell.width - self.theme.px(14)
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
            room = box.width - theme.px(14)
            fits = theme.font("small").measure(caption) <= room
            self.write(x, y, caption if fits else caption.split()[0], "small", ink)
        if rank:
            self._draw_dots(Box.around(x, y + 0.85 * line, box.width * 0.8, 0), rank, fill)

    def _draw_dots(self, row: Box, rank: DayRank, ground: str) -> None:
        step = min(self.theme.text_px(10), int(row.width / rank.ranks))
        size, ink = max(4, step * 2 // 5 * 2), self.theme["on_color"]
        for dot in range(rank.ranks):
            plate = Plate(ground, ink if dot <= rank.number else mix(ground, ink, 0.25), size // 2)
            box = Box.around(row.middle[0] + (dot - (rank.ranks - 1) / 2) * step, row.y, size, size)
            self.plate(box, plate)


class CalendarScreen(Screen):
    spoken_name = "The Daily's calendar. The arrow keys choose a day"

    def __init__(self, stage: Stage, mode: Mode) -> None:
        super().__init__(stage)
        self._mode = mode
        self._day = self._today = self.services.dailies.today
        self._reviewed: Result | None = None
        panes = Panes(self.body, 290)
        self.body.fill_with(panes)
        panes.main.fill_with(self._build_month(panes.main))
        day, self._ranking = self._build_day(panes.side), Ranking(panes.side)
        self._totals_card = self._build_totals(panes.side)
        panes.side.stack(day, self._ranking, self._totals_card, tall=self._ranking)
        play = actions.START.does(self._start, lambda: self._day <= self._today)
        self.buttons(
            actions.BACK.does(self.navigator.back), main=play, keys=on_keys(self._step, _STEPS)
        )
        self.watch(self.services.dailies.changed)

    def arrange(self, room: Room) -> None:
        roomy = not (room.narrow and room.short)
        for card in (self._ranking, self._totals_card):
            show(card, roomy)
        for row in (0, 1):
            self._ranking.master.rowconfigure(row, weight=int(row == roomy))

    def refresh(self) -> None:
        dailies, mode, day = self.services.dailies, self._mode, self._day
        self._today = dailies.today
        counted = dailies.counted(mode)
        ranks = {
            each: self._rank(game)
            for each, game in counted.items()
            if (each.year, each.month) == (day.year, day.month)
        }
        self._month.show(day, self._today, ranks)
        self._month_name.set(formats.month(day))
        best = max(((game.score, game.marked) for game in counted.values()), default=(0, False))
        totals = f"{len(counted):,}", f"{dailies.streak(mode):,}", formats.points(*best)
        for figure, total in zip(self._totals, totals, strict=True):
            figure.value.set(total)
        for button in self._turners:
            button.refresh()

        name = self.services.players.current.name
        self._ranking.show("Scores", dailies.ranking(mode, day), name, "None on this day.")
        self._daily_name.set(formats.daily_name(day))
        self._date.set(formats.long_day(day, self._today))
        self._show_results()
        self.main_button.rename(self._play_label())

    def tick(self, seconds: float) -> float:
        if self.services.dailies.today != self._today:
            self.refresh()
        return CLOCK_CHECK

    def turn_page(self, step: int) -> None:
        edge = monthrange(self._day.year, self._day.month)[1] if step > 0 else 1
        self._step(edge - self._day.day + step)

    def _build_month(self, parent: Frame) -> Card:
        card = Card(parent)
        bar = Flow(card, gap=10)
        self._month_name = Label(bar, font="heading")
        earlier = Action("Earlier", partial(self.turn_page, -1))
        later = Action("Later", partial(self.turn_page, 1), self._has_later_month)
        self._turners = [Button(bar, action, "small") for action in (earlier, later)]
        bar.hold(self._month_name, trailing=self._turners)
        self._month = Month(card, self._choose)
        card.stack(bar, self._month, gap=10, tall=self._month)
        return card

    def _build_day(self, parent: Frame) -> Card:
        card = Card(parent)
        self._daily_name, self._date = Paragraph(card, font="title"), Paragraph(card, tone="quiet")
        self._outcome = Paragraph(card, font="heading", tone="highlight")
        self._about = Paragraph(card)
        self._review = Button(card, Action("Review and Share", self._open_review))
        card.stack(self._daily_name, self._date, gap=0)
        card.stack(self._outcome, self._about, self._review)
        return card

    def _build_totals(self, parent: Frame) -> Card:
        card = Card(parent)
        self._totals = [Figure(card, "", caption) for caption in ("played", "streak", "best")]
        for column, figure in enumerate(self._totals):
            figure.grid(row=0, column=column)
            card.stretch(column)
        return card

    def _show_results(self) -> None:
        dailies = self.services.dailies
        scores = [result.score for result in dailies.results(self._mode, self._day)]
        counted = next((score for score in scores if not score.practice), None)
        practice = [(score.score, score.marked) for score in scores if score.practice]
        if counted:
            points = formats.points(counted.score, counted.marked)
            self._outcome.set(f"{self._rank(counted).name} · {points}")
        notes = [f"Best in practice: {formats.points(*max(practice))}."] if practice else []
        if self._day > self._today:
            notes.append("This Daily isn't out yet.")
        elif self._day < self._today and not counted:
            notes.append("You can still play it, as practice. That doesn't mend a streak.")
        elif not scores:
            notes.append("Your first try counts.")
        self._about.set_or_hide(" ".join(notes))
        show(self._outcome, counted)
        self._reviewed = dailies.to_review(self._mode, self._day)
        show(self._review, self._reviewed)

    def _play_label(self) -> str:
        if self.services.dailies.begun(self._mode, self._day):
            return "Continue"
        setup = Setup(day=daily_seed(self._day))
        practice = self.services.games.would_be_practice(self._mode, setup=setup)
        return "Start Practice" if practice and self._day <= self._today else "Start Game"

    def _rank(self, game: Score) -> DayRank:
        rank = Result(game, self.services.journal.details(game.id)).rank
        return DayRank(rank_name(self._mode, rank), rank.number, len(self._mode.ladder))

    def _has_later_month(self) -> bool:
        return self._day < self._today.replace(day=1)

    def _step(self, days: int) -> None:
        self._choose(day_of(max(1, min(daily_seed(self._day) + days, daily_seed(self._today)))))

    def _choose(self, day: date) -> None:
        self._day = day
        self.focus_set()
        self.refresh()
        cell = self._month.cell_of(day.day)
        self.scroller.reveal(self._month.winfo_rooty() + cell.y, cell.height)

    def _open_review(self) -> None:
        if self._reviewed:
            self.navigator.push(routes.REVIEW(self._reviewed))

    def _start(self) -> None:
        play_daily(self, self._mode, self._day)
