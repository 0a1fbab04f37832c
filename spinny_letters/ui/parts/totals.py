"""A player's totals, as a row of figures."""

import tkinter as tk
from collections.abc import Callable
from datetime import datetime

from ...rules.game.modes import Mode, board_of
from ...services.dailies import daily_of
from ...services.scores import Scores
from ...wording import name_of, plural
from .. import formats
from ..widgets.frames import Card
from ..widgets.labels import Figure
from ..widgets.reflow import Columns
from ..widgets.screen import Room
from .typing_card import GAMES, RECENT, together

_UNKNOWN = "–"


class Totals(Columns):
    def __init__(self, parent: tk.Misc, scores: Scores, now: Callable[[], datetime]) -> None:
        super().__init__(parent, 120)
        self._scores, self._now = scores, now
        self._cards: dict[Figure, Card] = {}
        self._games, self._best = self._figure(""), self._figure("best score")
        self._words = self._figure("different words")
        self._speed, self._streak = self._figure("words a minute"), self._figure("Daily streak")

    def arrange(self, room: Room) -> None:
        """Where five don't fit in a row, the speed is left to the Typing card."""
        speed = [self._speed] if room.width > 740 else []
        figures = self._games, self._best, self._words, *speed, self._streak
        self.hold(*(self._cards[figure] for figure in figures))

    def show(self, name: str, mode: Mode, games: int, best: int | None) -> None:
        self._games.value.set(f"{games:,}")
        self._games.caption.set(f"{name_of(mode)} {'game' if games == 1 else 'games'}")
        self._best.value.set(_UNKNOWN if best is None else formats.points(best))
        speed = together(self._scores.typing(name, GAMES)[-RECENT:]).speed
        self._speed.value.set(formats.speed(speed) if speed else _UNKNOWN)
        streak = self._scores.streak(name, board_of(daily_of(mode.game)), self._now())
        self._streak.value.set(plural(streak, "day"))
        self._scores.count_words(name, self._counted)

    def _counted(self, words: int) -> None:
        if self.winfo_exists():
            self._words.value.set(f"{words:,}")
            self._words.caption.set("word" if words == 1 else "different words")

    def _figure(self, caption: str) -> Figure:
        card = Card(self, (6, 8))
        figure = Figure(card, _UNKNOWN, caption)
        card.stack(figure)
        self._cards[figure] = card
        return figure
