"""The end of a Party: the podium, everyone's best word, and the running tally."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from ...rules.game.players import Seat
from ...rules.game.values import Score
from ...rules.party.party import PartyGame
from ...rules.party.seats import next_opponent
from ...services.parties import after_rename
from ...services.session import Session
from ...wording import plural
from .. import actions
from ..actions import Action
from ..kit import routes
from ..kit.board import Board, throw_confetti
from ..kit.buttons import Button
from ..kit.frames import Card, listen, show, when_resized
from ..kit.labels import Label, Paragraph, fitted
from ..kit.motion import Motion, ease_out
from ..kit.portraits import portrait
from ..kit.reflow import Panes, Room
from ..kit.screen import Screen, Stage
from ..kit.starting import start_party
from ..platform.emoji import drawable
from ..play.message_line import MessageLine
from ..theme.art import Box, Plate
from ..theme.palettes import mix
from . import wording
from .seat_rows import SeatRows

_MEDALS = {1: "#ffc53d", 2: "#cfd3e6", 3: "#e8a56f"}


class Podium(Board):
    """The first three, on steps that rise."""

    def __init__(self, parent: tk.Misc) -> None:
        self._best: Sequence[tuple[int, Seat]] = ()
        self._risen = 1.0
        super().__init__(parent, 150)

    def show(self, ranked: Sequence[tuple[int, Seat]]) -> None:
        """Each one's place and seat, the winner first."""
        self._best = ranked[:3]
        self.redraw()

    def rise(self, motion: Motion) -> None:
        def draw(progress: float) -> None:
            self._risen = ease_out(progress)
            self.redraw()

        motion.start((self, "rise"), 0.6, draw)

    def draw(self) -> None:
        if not self._best:
            return
        theme, room = self.theme, self.box
        height = min(room.height, room.width, theme.text_px(380))
        pitch = min(room.width / len(self._best) * 0.92, height * 0.52)
        floor = (room.height + height) / 2
        names = (drawable(wording.called(seat)) for _, seat in self._best)
        fits = max(map(theme.font("heading").measure, names)) < pitch - theme.px(8)
        font = theme.font("heading" if fits and pitch > theme.text_px(130) else "strong")
        line, size = font.metrics("linespace") + theme.px(8), round(min(pitch * 0.6, height * 0.28))
        left = (room.width - pitch * len(self._best)) / 2
        for (place, seat), column in zip(self._best, (1, 0, 2), strict=False):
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
            text = drawable(fitted(wording.called(seat), font, width))
            self.create_text(x, top - line / 2, text=text, font=font, fill=theme["text"])
            face = self.image(portrait, seat, size, self.ground, theme["ink"])
            self.put(Box(x - size / 2, top - line - size, size, size), face)
        self.create_rectangle(0, floor, room.width, room.height, fill=self.ground, width=0)


_SHORTEST_CUT = "wwww…"


class Ranking(Card):
    """Where a row is too long, the best word is cut before the name is."""

    def __init__(self, parent: tk.Misc, define: Callable[[str], object]) -> None:
        super().__init__(parent, (12, 10))
        self._define, self._rows = define, SeatRows(self)
        self._seats: list[Seat] = []
        self._chips: dict[Button, str] = {}
        self._counts: list[Label] = []
        self._room = Room(0, 0)
        self.fill_with(self._rows)
        when_resized(self, self._fit_words)

    def show(self, ranked: Sequence[tuple[int, Seat, Score, int]]) -> None:
        """Each one's place, seat, game and wins."""
        rows = self._rows
        rows.clear()
        titles = [Label(rows, title, "small", "quiet") for title in ("Best word", "Words", "Wins")]
        for column, title in enumerate(titles, rows.NAMES + 1):
            title.grid(row=0, column=column, padx=self.theme.px(4))
        self._seats, self._chips, self._counts = [], {}, [titles[1]]
        self.read_as = []  # Its bare numbers would mean nothing aloud.
        for place, seat, game, wins in ranked:
            word: Button | Label
            if game.longest:
                word = Button(
                    rows, Action(game.longest, partial(self._define, game.longest)), "chip"
                )
                self._chips[word] = game.longest
            else:
                word = Label(rows, "–", tone="quiet")
            self._seats.append(seat)
            self._counts.append(Label(rows, str(game.words), "figure"))
            won = Label(rows, str(wins), "heading", "highlight" if wins else "quiet")
            lead = Label(rows, str(place), "figure", "quiet")
            rows.add(seat, word, self._counts[-1], won, lead=lead)
            best = f", best word {game.longest}" if game.longest else ""
            self.read_as.append(
                f"Place {place}: {wording.called(seat)}, "
                f"{plural(game.words, 'word')}, {plural(wins, 'win')}{best}"
            )
        self.arrange(self._room)

    def arrange(self, room: Room) -> None:
        self._room = room
        self._rows.size_faces(0 if room.narrow else 36 if len(self._seats) <= 4 else 26)
        for label in self._counts:
            show(label, not room.narrow)
        self._fit_words()

    def _fit_words(self) -> None:
        rows, font = self._rows, self.theme.font("strong")
        if not self._chips:
            return
        others = (rows.grid_slaves(column=n) for n in (0, 1, rows.NAMES + 2, rows.NAMES + 3))
        fixed = sum(max(w.winfo_reqwidth() for w in each) + self.gap for each in others if each)
        names = max(font.measure(drawable(wording.brief(seat))) for seat in self._seats)
        chip = next(iter(self._chips))
        padding = chip.winfo_reqwidth() - font.measure(chip["text"]) + self.gap
        spare = rows.winfo_width() - fixed - padding - names - self.gap
        for chip, word in self._chips.items():
            chip.rename(fitted(word, font, max(spare, font.measure(_SHORTEST_CUT))))


class StandingsScreen(Screen):
    spoken_name = "Results"

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        game = session.game
        assert isinstance(game, PartyGame)
        self._game, self._seats = game, game.setup.seats
        self._greeted = False
        self._headline = Paragraph(self.body, "", "score", "highlight", "center")
        self._message = MessageLine(self.body, self.services.own_words, game.lexicon)
        panes = Panes(self.body)
        self.body.stack(self._headline, self._message, panes, gap=0, tall=panes)
        self._podium, self._ranking = Podium(panes.main), Ranking(panes.side, self._message.define)
        panes.main.fill_with(self._podium)
        panes.side.stack(self._ranking, sticky="ew", tall=self._ranking)
        self._show_last_answer()
        change = Action("Change Players", lambda: self.navigator.replace(routes.SEATING()))
        rematch = actions.PLAY_AGAIN.does(
            lambda: self._start(self.services.parties.rematch(self._seats))
        )
        menu = actions.BACK.does(self.navigator.home).named("Menu")
        self.buttons(menu, self._next_opponent() or change, main=rematch.named("Rematch"))
        listen(self, self.services.players.renamed, self._follow_rename)

    def refresh(self) -> None:
        game, seats, places = self._game, self._seats, self._game.table.places()
        wins = self.services.parties.tally(seats)
        order = sorted(range(len(seats)), key=places.__getitem__)
        self._headline.set(wording.outcome(seats, game.table))
        self._podium.show([(places[n], seats[n]) for n in order])
        self._ranking.show([(places[n], seats[n], game.score_of(n), wins[n]) for n in order])

    def arrange(self, room: Room) -> None:
        self._headline.set_font("heading" if room.tiny else "title" if room.short else "score")
        show(self._podium, not (room.slim and room.short))
        self._podium.need(110 if room.short else 170)
        self._ranking.arrange(room)

    def enter(self) -> None:
        super().enter()
        table = self._game.table
        if not self._greeted:
            self._greeted = True
            self._podium.rise(self.motion)
            if table.decided and not self._seats[table.standing[0]].strength:
                throw_confetti(self._podium, self.motion)

    def _follow_rename(self, old: str, new: str | None) -> None:
        self._seats = after_rename(self._seats, old, new)
        self.refresh()

    def _start(self, seats: Sequence[Seat]) -> None:
        start_party(self, self.services.parties, seats, self.navigator)

    def _show_last_answer(self) -> None:
        pair, answer = self._game.last_miss() or ("", "")
        if self._game.table.decided and answer:
            self._message.mention(answer, wording.last_pair(pair, answer))

    def _next_opponent(self) -> Action | None:
        winner = self._seats[self._game.table.places().index(1)]
        if not (seat := next_opponent(self._seats, winner)):
            return None
        label = f"Play {seat.name} ({wording.STRENGTHS[seat.strength]})"
        return Action(label, lambda: self._start(self.services.parties.duel(seat)))
