"""The row over a Party in play: whose turn it is, and who has how many lives."""

import tkinter as tk
from collections.abc import Sequence

from ...rules.table import LIVES, Seat
from ..boards.portraits import Hearts, Portrait
from ..texts.party_texts import called
from ..widgets.frames import Card, Frame, show
from ..widgets.motion import Motion
from ..widgets.one_line import OneLine
from ..widgets.screen import Room

_FULL_WIDTH, _FACE_WIDTH, _LEAST_WIDTH = 250, 135, 54
"""What a card needs: for everything, for a face beside its name, and for the name alone."""
_WIDE_WIDTH = 330
"""Below this, the line under a name needs the room under the hearts too."""


class SeatCard(Card):
    def __init__(self, parent: tk.Misc, motion: Motion, seat: Seat, lives: int) -> None:
        super().__init__(parent)
        self.hearts = Hearts(self, motion, lives)
        self._portrait, self._called = Portrait(self, seat), called(seat)
        self._name = OneLine(self, called(seat), "strong")
        self._short_name = OneLine(self, called(seat), "small", align="center")
        self._standing = OneLine(self, font="small", tone="quiet")
        self._portrait.grid(row=0, column=0, rowspan=2, padx=(0, self.theme.px(10)))
        for name in (self._name, self._short_name):
            name.grid(row=0, column=1, sticky="ew")
        self._standing.grid(row=1, column=1, columnspan=2, sticky="ew")
        self.stretch(1)

    def spoken(self) -> list[str]:
        lives = f"{self.hearts.lives} of {LIVES} lives"
        return [f"{self._called}, {lives}, {self._standing['text']}"]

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
            self.hearts.grid(row=1, column=1, rowspan=1, sticky="w" * faced)
        self._name.grid(rowspan=1 + (beside and short))
        show(self._portrait, faced)
        show(self._name, faced)
        show(self._short_name, not faced)
        show(self._standing, full)

    def show(self, lives: int, standing: str, playing: bool) -> None:
        self.hearts.show(lives)
        self._portrait.fade(not lives)
        for name in (self._name, self._short_name):
            name.set(self._called, "text" if lives else "quiet")
        self._standing.set(standing)
        self.set_chosen(playing)


class SeatCards(Frame):
    quiet = True

    def __init__(
        self, parent: tk.Misc, motion: Motion, seats: Sequence[Seat], lives: Sequence[int]
    ) -> None:
        super().__init__(parent)
        self.cards = [SeatCard(self, motion, *each) for each in zip(seats, lives, strict=True)]

    def arrange(self, room: Room) -> None:
        """A second row is taken where there is height for it, and more only if there must be."""
        count, width = len(self.cards), room.width - 28
        across = count if room.short or width / count >= _FULL_WIDTH else -(-count // 2)
        while across > 1 and width / across < _LEAST_WIDTH:
            across = -(-across // 2)
        gap = self.theme.px(2 if width / across < _FACE_WIDTH else 5)
        for number, card in enumerate(self.cards):
            row, column = divmod(number, across)
            card.fit(width / across, room.height < 440)
            card.grid(
                row=row, column=column, sticky="nsew", padx=gap, pady=(2 * gap * bool(row), 0)
            )
            used = number < across
            self.columnconfigure(number, weight=int(used), uniform="seat" * used)
