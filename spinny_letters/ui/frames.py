"""The one frame timer. It stops when nothing needs it."""

import tkinter as tk
from collections.abc import Callable

FRAME = 1 / 62
"""A little over 60 a second, since Tk's timers fire late but never early."""
SLEEP_GAP = 3.0
"""A longer gap between frames means that the computer slept."""


class FrameTimer:
    def __init__(
        self,
        widget: tk.Misc,
        frame: Callable[[float], float | None],
        slept: Callable[[], None],
        clock: Callable[[], float],
        wall_clock: Callable[[], float],
    ) -> None:
        """`frame` gets the seconds that have passed, and says how soon it wants the next one."""
        self._widget = widget
        self._frame = frame
        self._slept = slept
        self._clock, self._wall_clock = clock, wall_clock
        self._pending: str | None = None
        self._last: tuple[float, float] | None = None

    def tick(self) -> None:
        """Run a frame now. Timers are too coarse to count, so it is given the true time."""
        self.stop()
        now = self._clock(), self._wall_clock()
        last, self._last = self._last or now, now
        elapsed = now[0] - last[0]
        # The steady clock runs through sleep on Windows and stops elsewhere: the wall clock tells.
        if max(elapsed, now[1] - last[1]) > SLEEP_GAP:
            elapsed = 0
            self._slept()
        wait = self._frame(elapsed)
        if wait is None:
            self.stop()
            self._last = None
        else:
            self._schedule(wait - (self._clock() - now[0]))

    def wake(self) -> None:
        """Ask for a frame as soon as possible."""
        self._last = self._last or (self._clock(), self._wall_clock())
        self._schedule(0)

    def stop(self) -> None:
        if self._pending is not None:
            self._widget.after_cancel(self._pending)
            self._pending = None

    def _schedule(self, seconds: float) -> None:
        self.stop()
        self._pending = self._widget.after(max(1, round(seconds * 1000)), self._fire)

    def _fire(self) -> None:
        self._pending = None
        self.tick()
