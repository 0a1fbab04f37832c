"""A bar that fills: the time that is left, or the way to a rank."""

import tkinter as tk

from ...rules.game.ranks import Rank
from ..theme.art import Box, Plate
from ..theme.palettes import Role
from .board import Board


class Meter(Board):
    def __init__(self, parent: tk.Misc, height: float = 12, parts: int = 1) -> None:
        """With several parts, it is that many bars in a row, which fill one after another."""
        self._parts = parts
        self._share = 0.0
        self._tone: Role = "good"
        super().__init__(parent, height)

    def show(self, share: float, tone: Role = "good") -> None:
        share = max(0.0, min(1.0, share))
        moved = abs(share - self._share) * self.box.width >= 1 or self.box.width <= 1
        if moved or tone != self._tone or (share in (0, 1) and share != self._share):
            self._share, self._tone = share, tone
            self.redraw()

    def show_rank(self, rank: Rank) -> None:
        """For a meter that has a part for each rank."""
        self.show((rank.number + rank.way) / self._parts, "accent")

    def draw(self) -> None:
        height, gap = self.box.height // 2 * 2, self.theme.px(5)
        width = (self.box.width + gap) / self._parts - gap
        track, color = self.theme["track"], self.theme[self._tone]
        for part in range(self._parts):
            box = Box(round(part * (width + gap)), 0, round(width), height)
            self._bar(box, track, self.ground)
            if (filled := min(1, self._share * self._parts - part) * box.width) > 0:
                end = self.ground if filled > box.width - height / 2 else track
                self._bar(box._replace(width=max(height * 1.5, round(filled))), color, end)

    def _bar(self, box: Box, color: str, beyond: str) -> None:
        """Two round ends and a rectangle, so that no length needs a picture of its own."""
        size = int(box.height)
        for x, ground in ((box.x + box.width - size, beyond), (box.x, self.ground)):
            self.plate(Box(x, box.y, size, size), Plate(ground, color, size // 2))
        left, right = box.x + size // 2, box.x + box.width - size // 2
        self.create_rectangle(left, 0, right, size, fill=color, width=0)
