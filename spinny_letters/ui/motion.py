"""Motion as pure functions of time, and the tweens that play them."""

import math
from collections.abc import Callable, Hashable

Step = Callable[[float], object]
"""Draws one moment of a movement, given its progress from 0 to 1."""


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def wobble(progress: float, swings: float) -> float:
    """Swings between -1 and 1 and dies away, from 0 back to 0."""
    return math.sin(progress * swings * math.pi) * (1 - progress)


def between(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


class Tweens:
    """The movements under way. A new one replaces any other of the same name."""

    def __init__(self) -> None:
        self._running: dict[Hashable, tuple[float, float, Step]] = {}
        self._now = 0.0

    def __bool__(self) -> bool:
        return bool(self._running)

    def start(self, name: Hashable, seconds: float, step: Step) -> None:
        """Its last step, at progress 1, is always drawn. With no seconds, that is the only one."""
        self._running.pop(name, None)
        step(0 if seconds else 1)
        if seconds:
            self._running[name] = (self._now, seconds, step)

    def finish(self, name: Hashable) -> None:
        if running := self._running.pop(name, None):
            running[-1](1)

    def advance(self, seconds: float) -> None:
        self._now += seconds
        for name, (began, length, step) in list(self._running.items()):
            progress = min(1.0, (self._now - began) / length)
            if progress == 1:
                del self._running[name]
            step(progress)

    def clear(self) -> None:
        self._running.clear()
