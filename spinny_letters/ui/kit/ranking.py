"""Scores in order, with their players."""

import tkinter as tk
from collections.abc import Sequence

from ...rules.game.players import same_player
from ...rules.game.values import Score
from ...wording import MARK_NOTE
from . import formats
from .frames import Card, Frame, show
from .labels import Label, OneLine, Paragraph

_ROOMY = 6
"""A longer list has smaller rows, so that a full top 10 fits the default window."""


class Ranking(Card):
    quiet = True

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, (18, 10))
        self._heading = Paragraph(self, font="heading")
        self._rows = Frame(self)
        self._rows.stretch(1)
        self._note = Paragraph(self, font="small", tone="quiet")
        self._lines: list[tuple[Label, Label, Label]] = []
        self.stack(self._heading, self._rows, self._note, gap=2)

    def show(self, heading: str, scores: Sequence[Score], player: str, if_none: str) -> None:
        """The player's own scores stand out."""
        self._heading.set(heading)
        while len(self._lines) < len(scores):
            self._lines.append(self._new_line(len(self._lines)))
        roomy = len(scores) <= _ROOMY
        for row, line in enumerate(self._lines):
            self._rows.rowconfigure(row, pad=self.theme.px(5 * roomy))
            for label in line:
                label.set_font("small" if not roomy else "body" if label is line[0] else "strong")
                show(label, row < len(scores))
        for (_, name, points), score in zip(self._lines, scores, strict=False):
            name.set(score.name)
            own = same_player(score.name, player)
            points.set(formats.points(score.score, score.marked), "highlight" if own else None)
        show(self._rows, scores)
        marked = any(score.marked for score in scores)
        self._note.set_or_hide(MARK_NOTE if marked else "" if scores else if_none)

    def _new_line(self, row: int) -> tuple[Label, Label, Label]:
        place = Label(self._rows, str(row + 1), tone="quiet")
        name, points = OneLine(self._rows), Label(self._rows)
        place.grid(row=row, column=0, sticky="w")
        name.grid(row=row, column=1, sticky="ew", padx=self.theme.px(12))
        points.grid(row=row, column=2, sticky="e")
        return place, name, points
