"""A mode's best scores."""

import tkinter as tk
from collections.abc import Sequence

from ...rules.game.modes import Mode
from ...rules.record.scores import Score, same_player
from ...wording import MARK_NOTE, name_of
from .. import formats
from ..widgets.frames import Card, Frame, show
from ..widgets.labels import Label, Paragraph


class TopTen(Card):
    quiet = True

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._heading = Paragraph(self, font="heading")
        self._rows = Frame(self)
        self._rows.stretch(1)
        self._note = Paragraph(self, font="small", tone="quiet")
        self._lines: list[tuple[Label, Label, Label]] = []
        self.stack(self._heading, self._rows, self._note, gap=4)

    def show(self, mode: Mode, scores: Sequence[Score], player: str) -> None:
        """The player's own scores stand out."""
        self._heading.set(f"Top 10 · {name_of(mode)}" if mode.top_ten else name_of(mode))
        while len(self._lines) < len(scores):
            self._lines.append(self._new_line(len(self._lines)))
        for row, line in enumerate(self._lines):
            for label in line:
                show(label, row < len(scores))
        for (_, name, points), score in zip(self._lines, scores, strict=False):
            name.set(score.name)
            own = same_player(score.name, player)
            points.set(formats.points(score.score, score.marked), "highlight" if own else None)
        show(self._rows, scores)
        if not mode.top_ten:
            self._note.set("This mode has no top 10. Your games are under Progress.")
        elif not scores:
            self._note.set("No scores yet. The first one could be yours.")
        else:
            self._note.set(MARK_NOTE if any(score.marked for score in scores) else "")

    def _new_line(self, row: int) -> tuple[Label, Label, Label]:
        place = Label(self._rows, str(row + 1), tone="quiet")
        name, points = Label(self._rows, font="strong"), Label(self._rows, font="figure")
        name.configure(width=1)
        place.grid(row=row, column=0, sticky="w", pady=self.theme.px(4))
        name.grid(row=row, column=1, sticky="ew", padx=self.theme.px(10))
        points.grid(row=row, column=2, sticky="e")
        return place, name, points
