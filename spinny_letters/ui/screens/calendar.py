"""Every Daily, with the player's rank in it. A past one can be played as practice."""

import tkinter as tk
from calendar import monthrange
from datetime import date
from functools import partial

from ...rules.game.modes import Mode
from ...rules.game.ranks import rank_on
from ...rules.game.values import Setup
from ...rules.record.daily import daily_seed, day_of, deals_on
from ...rules.record.match import SavedMatch
from ...rules.record.result import Result
from ...services.dailies import Dailies
from ...services.games import Games
from ...wording import plural
from .. import actions, formats
from ..actions import Action, on_keys
from ..boards.days import DayRank, Month
from ..navigation import Navigator, Results
from ..parts.daily_cards import CLOCK_CHECK
from ..parts.starting import start_game
from ..texts import daily_texts
from ..texts.rank_texts import rank_name
from ..widgets.buttons import Button
from ..widgets.frames import Card, Frame, show
from ..widgets.labels import Figure, Label, Paragraph
from ..widgets.reflow import Flow, Panes
from ..widgets.screen import Room, Screen

_STEPS = {"Left": -1, "Right": 1, "Up": -7, "Down": 7}


class CalendarScreen(Screen):
    spoken_name = "The Daily's calendar. The arrow keys choose a day"

    def __init__(
        self, parent: tk.Misc, mode: Mode, dailies: Dailies, games: Games, navigator: Navigator
    ) -> None:
        super().__init__(parent)
        self._mode, self._dailies, self._games, self._navigator = mode, dailies, games, navigator
        self._day = self._today = dailies.today
        self._results: list[Result] = []
        self._panes = panes = Panes(self.body, 270)
        self.body.fill_with(panes)
        panes.main.fill_with(self._build_month(panes.main))
        day, self._totals_card = self._build_day(panes.side), self._build_totals(panes.side)
        panes.side.stack(day, self._totals_card, tall=day)
        play = actions.START.does(self._start, lambda: self._day <= self._today)
        self.buttons(actions.BACK.does(navigator.back), main=play, keys=on_keys(self._step, _STEPS))
        self.watch(dailies.changed)

    def arrange(self, room: Room) -> None:
        # A short window has no room for the day under the month.
        cramped = room.narrow and room.short
        self._panes.resize(200 if cramped else 270, 520 if cramped else 820)
        show(self._totals_card, not cramped)

    def refresh(self) -> None:
        dailies, mode, day = self._dailies, self._mode, self._day
        self._today = dailies.today
        counted = dailies.counted(mode)
        ranks = {
            each: self._rank(game.score)
            for each, game in counted.items()
            if (each.year, each.month) == (day.year, day.month)
        }
        self._month.show(day, self._today, ranks)
        self._month_name.set(formats.month(day))
        best = max((game.score for game in counted.values()), default=0)
        totals = len(counted), dailies.streak(mode), best
        for figure, total in zip(self._totals, totals, strict=True):
            figure.value.set(formats.points(total))
        for button in self._turners:
            button.refresh()

        self._results = dailies.results(mode, day)
        self._daily_name.set(daily_texts.daily_name(day))
        self._date.set(formats.long_day(day, self._today))
        self._show_results()
        self.main_button.rename(self._play_label())

    def tick(self, seconds: float) -> float:
        if self._dailies.today != self._today:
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
        self._review = Button(card, Action("Review and share", self._open_review))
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
        scores = [result.score for result in self._results]
        counted = next((score for score in scores if not score.practice), None)
        practice = [score.score for score in scores if score.practice]
        if counted:
            points = formats.points(counted.score, counted.marked)
            self._outcome.set(f"{self._rank(counted.score).name} · {points}")
        notes = [f"Best in practice: {plural(max(practice), 'point')}."] if practice else []
        if self._day > self._today:
            notes.append("This Daily isn't out yet.")
        elif self._day < self._today and not counted:
            notes.append("You can still play it, as practice. That doesn't mend a streak.")
        elif not scores:
            notes.append("Your first try counts.")
        self._about.set_or_hide(" ".join(notes))
        show(self._outcome, counted)
        show(self._review, scores and not self._begun())

    def _play_label(self) -> str:
        if self._begun():
            return "Continue"
        setup = Setup(day=daily_seed(self._day))
        practice = self._games.would_be_practice(self._mode, setup=setup)
        return "Start Practice" if practice and self._day <= self._today else "Start Game"

    def _rank(self, score: int) -> DayRank:
        ladder = self._mode.ladder
        return DayRank(rank_name(self._mode, score), rank_on(ladder, score).number, len(ladder))

    def _begun(self) -> SavedMatch | None:
        """The unfinished game, if it is of the chosen day."""
        saved = self._games.unfinished_in(self._mode)
        return saved if saved and saved.deals == deals_on(self._mode, self._day) else None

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
        self._navigator.push(Results(self._results[0], past=True))

    def _start(self) -> None:
        if (begun := self._begun()) and (session := self._games.resume(begun)):
            self._navigator.play(session, paused=True)
        else:
            start = partial(self._games.start, self._mode, setup=Setup(day=daily_seed(self._day)))
            start_game(self, self._games, self._mode, start, self._navigator)
