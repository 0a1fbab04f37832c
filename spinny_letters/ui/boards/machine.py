"""The slot machine: two reels, their bulbs and the lever."""

import tkinter as tk
from collections.abc import Callable

from ...rules.reels.spinny import SLOWING_SECONDS
from ..theme.art import Box
from ..widgets.frames import on_click
from ..widgets.motion import Motion, hop
from . import machine_art as art
from .board import Board
from .reel import Reel
from .reel_motion import STRIDES, ReelMotion

LOCK_SECONDS = (0.35, SLOWING_SECONDS)
CHASE_SECONDS = 0.35
"""From one set of bulbs to the other, which keeps them under three flashes a second."""
TALLEST = 280


class Machine(Board):
    def __init__(
        self, parent: tk.Misc, motion: Motion, pair: str, pulled: Callable[[], object]
    ) -> None:
        self._motion, self._pulled = motion, pulled
        self._strips = [ReelMotion(*each) for each in zip(pair.upper(), STRIDES, strict=True)]
        self._height = self._lit = self._pull = 0
        self._spun = 0.0
        super().__init__(parent)
        self._reels = [Reel(self, motion, strip) for strip in self._strips]
        on_click(pulled, *self._reels)

    @property
    def moving(self) -> bool:
        return any(strip.moving for strip in self._strips)

    def roll(self, after: float = 0) -> None:
        for strip in self._strips:
            strip.roll(after)

    def land_on(self, pair: str) -> None:
        def pull(progress: float) -> None:
            self._pull = round(hop(progress) * art.LEVER_STEPS)
            self._show_lever()

        for strip, letter, seconds in zip(self._strips, pair.upper(), LOCK_SECONDS, strict=True):
            strip.stop_on(letter, seconds)
        self._motion.start((self, "lever"), 0.4, pull)

    def advance(self, seconds: float) -> tuple[bool, bool]:
        """Returns whether a reel has just locked, and whether a letter has just passed."""
        if not self.moving:
            return False, False
        before = int(self._strips[-1].position)
        locks = [strip.advance(seconds) for strip in self._strips]
        for reel in self._reels:
            reel.follow()
        self._spun += seconds
        lit = 0 if self._motion.still else int(self._spun / CHASE_SECONDS) % 2
        if lit != self._lit and self._height:
            self._lit = lit
            self.itemconfigure("cabinet", image=self._cabinet())
        return any(locks), int(self._strips[-1].position) > before

    def draw(self) -> None:
        across = art.CABINET_WIDTH + 2 * art.LEVER_WIDTH
        height = int(min(self.box.height, self.box.width / across, self.theme.px(TALLEST)))
        box = Box.around(*self.box.middle, round(art.CABINET_WIDTH * height), height)
        box = box._replace(x=round(box.x), y=round(box.y))
        self._height = height
        self.put(box, self._cabinet(), "cabinet")
        self.create_image(box.x + box.width, box.y, anchor="nw", tags="lever")
        self._show_lever()
        for reel, (x, y, width, tall) in zip(self._reels, art.windows(height), strict=True):
            reel.place(x=box.x + x, y=box.y + y, width=width, height=tall)
        self.on_click(box._replace(width=box.width + art.LEVER_WIDTH * height), self._pulled)

    def _cabinet(self) -> tk.PhotoImage:
        return self.image(art.cabinet, self._height, self.ground, self._lit)

    def _show_lever(self) -> None:
        if self._height:
            lever = self.image(art.lever, self._height, self.ground, self._pull)
            self.itemconfigure("lever", image=lever)
