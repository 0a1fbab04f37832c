"""The slot machine: how a reel moves, and the two reels with their bulbs and lever."""

import math
import tkinter as tk
from collections.abc import Callable
from enum import Enum, auto
from string import ascii_uppercase

from ...rules.reels.reels import SLOWING_SECONDS
from ..kit.board import Board
from ..kit.frames import on_click
from ..kit.motion import Motion, hop, wobble
from ..theme.art import Box
from ..theme.palettes import mix
from . import machine_art as art

STRIDES = (15, 11)
"""Each shows the whole alphabet, and no letter spells anything rude with its neighbors."""
SPEED = 15.0
"""Letters a second."""
OUT_OF_SIGHT = 2
"""A letter this far from the middle can't be seen, so it can be swapped unnoticed."""
LANDING_SPEED = 2.0
BOUNCE_SECONDS = 0.26
BOUNCE_SWINGS = 2


class State(Enum):
    ROLLING = auto()
    SLOWING = auto()
    LOCKED = auto()


class ReelMotion:
    """A strip of letters that rolls past a window. Position n shows letter n in the middle."""

    def __init__(self, letter: str, stride: int) -> None:
        """`stride` is how far through the alphabet each letter is from the one before."""
        self.state = State.LOCKED
        self._stride = stride
        self._placed = {0: letter}
        self._start = 0.0
        self._target = 0
        self._length = 0.0
        self._time = BOUNCE_SECONDS

    @property
    def moving(self) -> bool:
        return self.state is not State.LOCKED or self._time < BOUNCE_SECONDS

    @property
    def position(self) -> float:
        if self.state is State.ROLLING:
            return self._start + SPEED * max(0.0, self._time)
        if self.state is State.SLOWING:
            return self._start + self._slowed(self._time / self._length)
        reach = LANDING_SPEED * BOUNCE_SECONDS / (BOUNCE_SWINGS * math.pi)
        return self._target + reach * wobble(min(1, self._time / BOUNCE_SECONDS), BOUNCE_SWINGS)

    def letter_at(self, index: int) -> str:
        return self._placed.get(index) or ascii_uppercase[(index + 1) * self._stride % 26]

    def roll(self, after: float = 0) -> None:
        self._start, self.state, self._time = self.position, State.ROLLING, -after

    def stop_on(self, letter: str, seconds: float) -> None:
        """Put the letter on the strip, out of sight, and come to rest on it in that time."""
        self._start = self.position
        self._target = math.ceil(self._start + max(OUT_OF_SIGHT, SPEED * seconds * 0.42))
        visible = {n: old for n, old in self._placed.items() if n > self._start - OUT_OF_SIGHT}
        self._placed = {**visible, self._target: letter}
        self.state, self._time, self._length = State.SLOWING, 0.0, seconds

    def advance(self, seconds: float) -> bool:
        """Returns whether the reel locked just now."""
        self._time += seconds
        if self.state is State.SLOWING and self._time >= self._length:
            self.state, self._time = State.LOCKED, self._time - self._length
            return True
        return False

    def _slowed(self, t: float) -> float:
        """A cubic that leaves at full speed and meets the target at the landing speed."""
        leaving, landing = SPEED * self._length, LANDING_SPEED * self._length
        distance = self._target - self._start
        return (
            leaving * t * (1 - t) ** 2 + distance * t * t * (3 - 2 * t) - landing * t * t * (1 - t)
        )


_PITCH, _SIZE, _SMEAR = 0.56, 0.6, 0.055
"""From one letter to the next, their size, and the length of a blur, as shares of the height."""
_PLACES = (-1, 0, 1)
_SHADES = [mix(art.INK, "#988b78", step / 6) for step in range(7)]
"""From full ink to that of a letter at the edge."""
_TRAILS = ("#cfc6c4", "#b3a68d")
"""The blur behind the middle letter, and behind the others."""


class Reel(Board):
    def __init__(self, parent: tk.Misc, motion: Motion, strip: ReelMotion) -> None:
        self.strip, self._motion = strip, motion
        self._looks: dict[str, tuple[str, str]] = {}
        self._offset = 0
        super().__init__(parent)

    def draw(self) -> None:
        width, height = int(self.box.width), int(self.box.height)
        self.put(self.box, self.image(art.drum, width, height))
        for kind, lag in (("blur", _SMEAR), ("letter", 0)):
            for place in _PLACES:
                y = height * (0.5 + place * _PITCH - lag)
                self.letter(width / 2, y, "", height * _SIZE, "", (f"{kind}{place}", "strip"))
        self._looks, self._offset = {}, 0
        self.follow()

    def follow(self) -> None:
        """Show the strip where it is now."""
        strip, still = self.strip, self._motion.still
        nearest = math.floor(strip.position + 0.5)
        beyond = 0 if still else strip.position - nearest
        offset = round(beyond * _PITCH * self.box.height)
        self.move("strip", 0, offset - self._offset)
        self._offset = offset
        rolling = strip.state is State.ROLLING and not still
        for place in _PLACES:
            letter = strip.letter_at(nearest - place)
            if still and strip.state is not State.LOCKED:
                letter = "" if place else "?"
            shade = 1 + 5 * bool(place) if rolling else min(6, int(6.5 * (place + beyond) ** 2))
            self._set(f"letter{place}", letter, _SHADES[shade])
            self._set(f"blur{place}", letter if rolling else "", _TRAILS[bool(place)])

    def _set(self, tag: str, letter: str, color: str) -> None:
        if self._looks.get(tag) != (letter, color):
            self._looks[tag] = letter, color
            self.itemconfigure(tag, text=letter, fill=color)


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
