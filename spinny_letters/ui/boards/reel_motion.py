"""Where a reel is, as a function of time. It needs no window."""

import math
from enum import Enum, auto
from string import ascii_uppercase

from ..widgets.motion import wobble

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
