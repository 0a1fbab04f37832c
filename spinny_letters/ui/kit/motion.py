"""Motion as pure functions of time, and what plays them."""

import math
from collections.abc import Callable, Hashable

Draw = Callable[[float], object]
"""Draws one moment of a movement, given its progress from 0 to 1."""


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def wobble(progress: float, swings: float) -> float:
    """Swings between -1 and 1 and dies away, from 0 back to 0."""
    return math.sin(progress * swings * math.pi) * (1 - progress)


def hop(progress: float) -> float:
    """Rises from 0 to 1 and falls back. It is 0 before and after."""
    return max(0.0, 4 * progress * (1 - progress))


def between(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


class Motion:
    """The movements under way on one screen. A new one replaces any other of the same name."""

    def __init__(self) -> None:
        self.still = False
        """Reduced motion: every movement is at its end at once."""
        self._running: dict[Hashable, tuple[float, float, Draw]] = {}
        self._now = 0.0

    @property
    def moving(self) -> bool:
        return bool(self._running)

    def start(self, name: Hashable, seconds: float, draw: Draw) -> None:
        """Its last moment, at progress 1, is always drawn."""
        self.finish(name)
        draw(1 if self.still else 0)
        if not self.still:
            self._running[name] = (self._now, seconds, draw)

    def finish(self, name: Hashable) -> None:
        if running := self._running.pop(name, None):
            running[-1](1)

    def finish_all(self) -> None:
        for name in list(self._running):
            self.finish(name)

    def advance(self, seconds: float) -> None:
        self._now += seconds
        for name, (began, length, draw) in list(self._running.items()):
            if self._now >= began + length:
                self.finish(name)
            elif name in self._running:
                draw((self._now - began) / length)
