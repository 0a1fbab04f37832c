"""The row over a Party in play: whose turn it is, and who has how many lives."""

import math
import tkinter as tk

from ...rules.game.values import Phase
from ...rules.party.table import LIVES, Seat
from ...services.session import Session
from ..boards.meter import Meter
from ..boards.portraits import Hearts, Portrait
from ..texts.party_texts import called, standing
from ..theme.palettes import Role
from ..widgets.frames import Card, Frame, show
from ..widgets.labels import Label
from ..widgets.motion import Motion
from ..widgets.one_line import OneLine
from ..widgets.screen import Room
from .scoreboard import Scoreboard

LOW_SECONDS = 3
_FULL_WIDTH, _FACE_WIDTH, _LEAST_WIDTH = 250, 135, 54
"""What a card needs: for everything, for a face beside its name, and for the name alone."""
_WIDE_WIDTH = 330
"""Below this, the line under a name needs the room under the hearts too."""


class SeatCard(Card):
    def __init__(self, parent: tk.Misc, motion: Motion, seat: Seat, lives: int) -> None:
        super().__init__(parent)
        self.hearts = Hearts(self, motion, lives)
        self._portrait, self._seat = Portrait(self, seat), seat
        self._full_name = OneLine(self, called(seat), "strong")
        self._short_name = OneLine(self, called(seat), "small", align="center")
        self._standing = OneLine(self, font="small", tone="quiet")
        self._portrait.grid(row=0, column=0, rowspan=2, padx=(0, self.theme.px(10)))
        for name in (self._full_name, self._short_name):
            name.grid(row=0, column=1, sticky="ew")
        self._standing.grid(row=1, column=1, columnspan=2, sticky="ew")
        self.stretch(1)

    def spoken(self) -> list[str]:
        lives = f"{self.hearts.lives} of {LIVES} lives"
        return [f"{called(self._seat)}, {lives}, {self._standing['text']}"]

    def fit(self, width: float, short: bool) -> None:
        full, faced = width >= _FULL_WIDTH and not short, width >= _FACE_WIDTH
        beside = width >= _FULL_WIDTH
        self.configure(padding=(self.theme.px(13 if faced else 5), self.theme.px(9 if full else 5)))
        self._portrait.need(28 if short else 38)
        self.hearts.need(22 if beside else 17)
        if beside:
            level = short or width >= _WIDE_WIDTH
            self.hearts.grid(row=0, column=2, rowspan=1 + level, sticky="")
            self._standing.grid(columnspan=2 - level)
        else:
            self.hearts.grid(row=1, column=1, rowspan=1, sticky="w" if faced else "")
        self._full_name.grid(rowspan=1 + (beside and short))
        show(self._portrait, faced)
        show(self._full_name, faced)
        show(self._short_name, not faced)
        show(self._standing, full)

    def show(self, lives: int, standing: str, playing: bool) -> None:
        self.hearts.show(lives)
        self._portrait.show(self._seat, faded=not lives)
        for name in (self._full_name, self._short_name):
            name.set(called(self._seat), "text" if lives else "quiet")
        self._standing.set(standing)
        self.set_chosen(playing)


class SeatCards(Scoreboard):
    """A card for each seat, over the turn's clock."""

    def __init__(self, parent: tk.Misc, session: Session, motion: Motion) -> None:
        super().__init__(parent)
        self._match, self._game = session.match, session.match.party
        self._row, clock = Frame(self), Frame(self)
        seats = zip(self._match.setup.seats, self._game.table.lives, strict=True)
        self._cards = [SeatCard(self._row, motion, *each) for each in seats]
        self._meter, self._seconds = Meter(clock), Label(clock, font="heading", align="right")
        self._seconds.configure(width=3)
        clock.line_up(self._meter, self._seconds, gap=0)
        clock.configure(padding=(self.theme.px(5), 0))
        self.stack(self._row, clock, gap=4)

    def spoken(self) -> list[str]:
        return [line for card in self._cards for line in card.spoken()]

    def refresh(self) -> None:
        game, table = self._game, self._game.table
        for number, seat in enumerate(self._match.setup.seats):
            word = game.shown("".join(table.words_of(number)[-1:]))
            line = standing(table, number, seat, game.seconds_for(number), word)
            self._cards[number].show(table.lives[number], line, number == table.seat)
        self.show_time()

    def show_time(self) -> None:
        left, running = self._game.clock.remaining or 0, self._game.phase is Phase.ANSWERING
        share, low = left / self._game.turn_seconds, running and left <= LOW_SECONDS
        tone: Role = "bad" if low else "good" if share > 0.4 else "accent"
        self._meter.show(share, tone if running else "outline")
        self._seconds.set(str(math.ceil(round(left, 3))), "bad" if low else None)

    def arrange(self, room: Room) -> None:
        """A second row is taken where there is height for it, and more only if there must be."""
        count, width = len(self._cards), room.width - 28
        across = count if room.short or width / count >= _FULL_WIDTH else math.ceil(count / 2)
        while across > 1 and width / across < _LEAST_WIDTH:
            across = math.ceil(across / 2)
        gap = self.theme.px(2 if width / across < _FACE_WIDTH else 5)
        for number, card in enumerate(self._cards):
            row, column = divmod(number, across)
            card.fit(width / across, room.height < 440)
            above = 2 * gap if row else 0
            card.grid(row=row, column=column, sticky="nsew", padx=gap, pady=(above, 0))
            used = number < across
            self._row.columnconfigure(number, weight=int(used), uniform="seat" if used else "")
