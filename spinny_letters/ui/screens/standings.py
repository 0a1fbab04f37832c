"""The end of a Party: the podium, everyone's best word, and the running tally."""

import tkinter as tk
from functools import partial

from ...services.own_words import OwnWords
from ...services.parties import Parties, next_opponent
from ...services.session import Session
from ...wording import plural
from .. import actions
from ..actions import Action
from ..boards.confetti import throw_confetti
from ..boards.portraits import Podium, Portrait
from ..navigation import Navigator, Seating
from ..parts.message_line import MessageLine
from ..texts import party_texts
from ..widgets.buttons import Button
from ..widgets.frames import Card, Frame, show
from ..widgets.labels import Label, Paragraph
from ..widgets.one_line import OneLine
from ..widgets.reflow import Panes
from ..widgets.screen import Room, Screen


class StandingsScreen(Screen):
    spoken_name = "Results"

    def __init__(
        self,
        parent: tk.Misc,
        session: Session,
        parties: Parties,
        own_words: OwnWords,
        navigator: Navigator,
    ) -> None:
        super().__init__(parent)
        self._game, self._seats = session.match.party, session.match.setup.seats
        self._parties, self._navigator = parties, navigator
        self._places = self._game.table.places()
        self._ranked = sorted(range(len(self._seats)), key=self._places.__getitem__)
        self._greeted = False
        self._counts: list[Label] = []
        headline = party_texts.outcome(self._seats, self._game.table)
        self._headline = Paragraph(self.body, headline, "score", "highlight", "center")
        self._message = MessageLine(self.body, own_words)
        panes = Panes(self.body, 400, 590)
        self.body.stack(self._headline, self._message, panes, gap=0, tall=panes)
        best = [(self._places[n], self._seats[n], self._name_of(n)) for n in self._ranked]
        self._podium = Podium(panes.main, best)
        panes.main.fill_with(self._podium)
        ranking = self._build_table(panes.side)
        panes.side.stack(ranking, sticky="ew", tall=ranking)
        self._show_last_answer()
        change = Action("Change Players", partial(navigator.replace, Seating()))
        rematch = actions.PLAY_AGAIN.does(lambda: navigator.play(parties.rematch(self._seats)))
        menu = actions.BACK.does(navigator.home).named("Menu")
        self.buttons(menu, self._next_opponent() or change, main=rematch.named("Rematch"))

    def arrange(self, room: Room) -> None:
        self._headline.set_font("title" if room.short else "score")
        show(self._podium, room.width >= 620 or not room.short)
        self._podium.need(110 if room.short else 170)
        for label in self._counts:
            show(label, not room.narrow)

    def enter(self) -> None:
        super().enter()
        table = self._game.table
        if not self._greeted:
            self._greeted = True
            self._podium.rise(self.motion)
            if table.decided and not self._seats[table.standing[0]].strength:
                throw_confetti(self._podium, self.motion)

    def _name_of(self, seat: int) -> str:
        return party_texts.called(self._seats[seat])

    def _build_table(self, parent: Frame) -> Card:
        card, wins, px = Card(parent), self._parties.tally(self._seats), self.theme.px
        card.read_as = []  # Its bare numbers would mean nothing aloud.
        roomy = len(self._seats) <= 4
        card.stretch(2)
        for row, number in enumerate(self._ranked, 1):
            tally = self._game.tally_of(number)
            word = Action(tally.longest, partial(self._message.define, tally.longest))
            cells = (
                Label(card, str(self._places[number]), "figure", "quiet"),
                Portrait(card, self._seats[number], 36 if roomy else 26),
                OneLine(card, self._name_of(number), "strong"),
                Button(card, word, "chip") if tally.longest else Label(card, "–", tone="quiet"),
                Label(card, str(tally.words), "figure"),
                Label(card, str(wins[number]), "heading", "highlight" if wins[number] else "quiet"),
            )
            self._counts.append(cells[4])
            best = f", best word {tally.longest}" if tally.longest else ""
            card.read_as.append(
                f"Place {self._places[number]}: {self._name_of(number)}, "
                f"{plural(tally.words, 'word')}, {plural(wins[number], 'win')}{best}"
            )
            for column, cell in enumerate(cells):
                sticky = "ew" if column == 2 else ""
                cell.grid(
                    row=row, column=column, sticky=sticky, padx=px(5), pady=px(7 if roomy else 3)
                )
        titles = [Label(card, title, "small", "quiet") for title in ("Best word", "Words", "Wins")]
        for column, title in enumerate(titles, 3):
            title.grid(row=0, column=column, padx=px(8))
        self._counts.append(titles[1])
        return card

    def _show_last_answer(self) -> None:
        pair, answer = self._game.last_miss() or ("", "")
        if self._game.table.decided and answer:
            self._message.mention(answer, party_texts.last_pair(pair, answer))

    def _next_opponent(self) -> Action | None:
        if not (seat := next_opponent(self._seats, self._seats[self._ranked[0]])):
            return None
        label = f"Play {seat.name} ({party_texts.STRENGTHS[seat.strength]})"
        return Action(label, lambda: self._navigator.play(self._parties.duel(seat)))
