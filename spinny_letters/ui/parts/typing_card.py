"""A player's typing over their latest games."""

import tkinter as tk
from collections.abc import Sequence

from ...rules.record.keystrokes import Typing, missed_keys, slow_keys, total
from ...services.players import Players
from ...services.scores import Scores
from .. import formats
from ..boards.typing_boards import MISSED_SIGN, SLOW_SIGN, KeyMap, Trend
from ..widgets.frames import Card, Frame, listen, show
from ..widgets.labels import Label, Paragraph

GAMES = 40
"""How many of the latest games it covers."""
RECENT = 5
"""The figures are those of this many games together, and the trends have a point for each."""


class TypingCard(Card):
    def __init__(self, parent: tk.Misc, players: Players, scores: Scores) -> None:
        super().__init__(parent)
        self._players, self._scores = players, scores
        self._rows = Frame(self)
        self._figures = [Label(self._rows, font="strong") for _ in range(2)]
        self._trends = [Trend(self._rows) for _ in range(2)]
        for row, (figure, trend) in enumerate(zip(self._figures, self._trends, strict=True)):
            figure.grid(row=row, column=0, sticky="w", padx=(0, self.gap))
            trend.grid(row=row, column=1, sticky="nsew", pady=self.theme.px(2))
            self._rows.stretch(1, row)
        self.key_map = KeyMap(self)
        self._advice = Paragraph(self, font="small", tone="quiet")
        heading = Label(self, "Typing", "heading")
        self.stack(heading, self._rows, self.key_map, self._advice, gap=4, tall=self._rows)
        self.rowconfigure(2, weight=2)
        self.refresh()
        for signal in (players.changed, scores.changed):
            listen(self, signal, self.refresh)

    def refresh(self) -> None:
        games = self._scores.typing(self._players.current.name, GAMES)
        runs = [together(games[max(0, n - RECENT) : n]) for n in range(1, len(games) + 1)]
        speeds = [run.speed for run in runs if run.speed]
        accuracies = [run.accuracy for run in runs if run.accuracy]
        whole = together(games)
        slow, missed = slow_keys(whole), missed_keys(whole)
        self.key_map.show(slow, missed)
        show(self._rows, speeds)
        if not speeds:
            self._advice.set("Type some more words in a game, and your speed will show here.")
            return
        self._figures[0].set(f"{formats.speed(speeds[-1])} words a minute")
        self._figures[1].set(f"{formats.percent(accuracies[-1])} accuracy")
        self._trends[0].show(speeds, 10)
        self._trends[1].show(accuracies, 0.1)
        marks = {f"Slow ({SLOW_SIGN})": slow, f"Often missed ({MISSED_SIGN})": missed}
        notes = [
            f"{name}: {formats.series([key.upper() for key in keys])}."
            for name, keys in marks.items()
            if keys
        ]
        self._advice.set(" ".join(notes) or "No key is holding you up.")


def together(games: Sequence[Typing]) -> Typing:
    return total(key for game in games for key in game.keys)
