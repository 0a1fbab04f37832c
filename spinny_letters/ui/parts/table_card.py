"""Party on the start screen: who is at the table, and how often each has won there."""

import tkinter as tk
from functools import partial

from ...rules.party.seats import problem_with
from ...services.parties import Parties
from ...wording import TABLE_PROBLEMS, plural
from ..actions import Action
from ..boards.portraits import Portrait
from ..navigation import Navigator, Seating
from ..texts import party_texts
from ..widgets.buttons import Button
from ..widgets.frames import Frame
from ..widgets.labels import Label
from ..widgets.one_line import OneLine
from .side_card import SideCard
from .starting import start_party


class TableCard(SideCard):
    def __init__(self, parent: tk.Misc, parties: Parties, navigator: Navigator) -> None:
        super().__init__(parent)
        self._parties, self._navigator = parties, navigator
        self._rows = Frame(self)
        self._rows.stretch(1)
        self.action = self._change = Action("Choose Players", partial(navigator.push, Seating()))
        self.stack(Label(self, "At the table", "heading"), gap=0)
        button = Button(self, self._change)
        self.stack(self._rows, button, gap=6, sticky="new", tall=button)

    @property
    def note(self) -> str:
        seats = self._parties.seats
        problem = problem_with(seats)
        names = ", ".join(map(party_texts.called, seats))
        return TABLE_PROBLEMS[problem] if problem else f"At the table: {names}."

    def refresh(self) -> None:
        seats, px = self._parties.seats, self.theme.px
        wins = [0] * len(seats) if problem_with(seats) else self._parties.tally(seats)
        self._rows.clear()
        for row, seat in enumerate(seats):
            about = plural(wins[row], "win") if any(wins) else party_texts.kind_of(seat)
            Portrait(self._rows, seat, 30).grid(row=row, column=0, pady=px(4))
            name = OneLine(self._rows, party_texts.called(seat), "strong")
            name.grid(row=row, column=1, sticky="ew", padx=px(10))
            Label(self._rows, about, "small", "quiet").grid(row=row, column=2, sticky="e")

    def start(self) -> bool:
        if problem_with(seats := self._parties.seats):
            self._change.run()
        elif self._parties.take_keyboard(seats):  # The screen didn't show their unfinished game.
            start_party(self, self._parties, partial(self._parties.start, seats), self._navigator)
        else:
            self._navigator.play(self._parties.start(seats))
        return True
