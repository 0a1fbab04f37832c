"""The end of a Party: the podium, everyone's best word, and the running tally."""

import tkinter as tk
from collections.abc import Sequence
from functools import partial

from ...rules.game.players import Seat
from ...rules.party.party import PartyGame
from ...services.parties import next_opponent
from ...services.session import Session
from ...wording import plural
from .. import actions
from ..actions import Action
from ..kit import routes
from ..kit.board import Board, throw_confetti
from ..kit.buttons import Button
from ..kit.frames import Card, Frame, show
from ..kit.labels import Label, OneLine, Paragraph, fitted
from ..kit.motion import Motion, ease_out
from ..kit.portraits import Portrait, portrait
from ..kit.reflow import Panes, Room
from ..kit.screen import Screen, Stage
from ..platform.emoji import drawable
from ..play.message_line import MessageLine
from ..theme.art import Box, Plate
from ..theme.palettes import mix
from . import wording

_MEDALS = {1: "#ffc53d", 2: "#cfd3e6", 3: "#e8a56f"}


class Podium(Board):
    """The first three, on steps that rise."""

    def __init__(self, parent: tk.Misc, best: Sequence[tuple[int, Seat, str]]) -> None:
        """`best` has each one's place, seat and name, the winner first."""
        self._best, self._risen = best[:3], 1.0
        super().__init__(parent, 150)

    def rise(self, motion: Motion) -> None:
        def draw(progress: float) -> None:
            self._risen = ease_out(progress)
            self.redraw()

        motion.start((self, "rise"), 0.6, draw)

    def draw(self) -> None:
        theme, room = self.theme, self.box
        height = min(room.height, room.width, theme.text_px(380))
        pitch = min(room.width / len(self._best) * 0.92, height * 0.52)
        floor = (room.height + height) / 2
        font = theme.font("heading" if pitch > theme.text_px(130) else "strong")
        line, size = font.metrics("linespace") + theme.px(8), round(min(pitch * 0.6, height * 0.28))
        left = (room.width - pitch * len(self._best)) / 2
        for (place, seat, name), column in zip(self._best, (1, 0, 2), strict=False):
            step = round((height - line - size) * (1.2 - 0.22 * place))
            x, top = left + pitch * (column + 0.5), floor - step * self._risen
            medal = _MEDALS[place]
            plate = Plate(
                self.ground, medal, theme.px(14), mix(medal, "#000000", 0.25), theme.px(6)
            )
            width = round(pitch - theme.px(8))
            self.plate(Box(x - width / 2, top, width, step), plate)
            digit = min(size * 0.7, step * 0.6)
            self.letter(x, top + (step - plate.depth) / 2, str(place), digit, theme["ink"])
            text = drawable(fitted(name, font, width))
            self.create_text(x, top - line / 2, text=text, font=font, fill=theme["text"])
            face = self.image(portrait, seat, size, self.ground, theme["ink"])
            self.put(Box(x - size / 2, top - line - size, size, size), face)
        self.create_rectangle(0, floor, room.width, room.height, fill=self.ground, width=0)


class StandingsScreen(Screen):
    spoken_name = "Results"

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        game = session.game
        assert isinstance(game, PartyGame)
        self._game, self._seats = game, game.setup.seats
        self._places = self._game.table.places()
        self._ranked = sorted(range(len(self._seats)), key=self._places.__getitem__)
        self._greeted = False
        self._counts: list[Label] = []
        headline = wording.outcome(self._seats, self._game.table)
        self._headline = Paragraph(self.body, headline, "score", "highlight", "center")
        self._message = MessageLine(self.body, self.services.own_words)
        panes = Panes(self.body, 400)
        self.body.stack(self._headline, self._message, panes, gap=0, tall=panes)
        best = [(self._places[n], self._seats[n], self._name_of(n)) for n in self._ranked]
        self._podium = Podium(panes.main, best)
        panes.main.fill_with(self._podium)
        ranking = self._build_table(panes.side)
        panes.side.stack(ranking, sticky="ew", tall=ranking)
        self._show_last_answer()
        change = Action("Change Players", lambda: self.navigator.replace(routes.SEATING()))
        rematch = actions.PLAY_AGAIN.does(
            lambda: self.navigator.play(self.services.parties.rematch(self._seats))
        )
        menu = actions.BACK.does(self.navigator.home).named("Menu")
        self.buttons(menu, self._next_opponent() or change, main=rematch.named("Rematch"))

    def arrange(self, room: Room) -> None:
        self._headline.set_font("title" if room.short else "score")
        show(self._podium, not (room.slim and room.short))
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
        return wording.called(self._seats[seat])

    def _build_table(self, parent: Frame) -> Card:
        card, wins, px = Card(parent), self.services.parties.tally(self._seats), self.theme.px
        card.read_as = []  # Its bare numbers would mean nothing aloud.
        roomy = len(self._seats) <= 4
        card.stretch(2)
        for row, number in enumerate(self._ranked, 1):
            tally = self._game.score_of(number)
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
            self._message.mention(answer, wording.last_pair(pair, answer))

    def _next_opponent(self) -> Action | None:
        if not (seat := next_opponent(self._seats, self._seats[self._ranked[0]])):
            return None
        label = f"Play {seat.name} ({wording.STRENGTHS[seat.strength]})"
        return Action(label, lambda: self.navigator.play(self.services.parties.duel(seat)))
