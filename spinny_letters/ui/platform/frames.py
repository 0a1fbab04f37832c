"""The one frame timer. It stops when nothing needs it."""

import ctypes
import sys
import time
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

from .waking import from_any_thread

FRAME = 1 / 62
"""A little over 60 a second, since Tk's timers fire late but never early."""
SLEEP_GAP = 3.0
"""A frame that is this late means that the computer slept."""
_WATCH_SECONDS = 0.5


def share_turns() -> None:
    """Every Tk call lets a worker thread in, and Python's usual 5 ms turn would ruin the frame."""
    # Windows waits in whole milliseconds. Less than one is none, and its threads would spin.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0002)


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
        self._fire_name = widget.register(self._fire)
        self._pending: str | None = None
        self._last: tuple[float, float] | None = None
        self._wait = 0.0
        self._fine = False

    @property
    def running(self) -> bool:
        return self._pending is not None

    def tick(self) -> None:
        """Run a frame now. Timers are too coarse to count, so it is given the true time."""
        self._cancel()
        now = self._clock(), self._wall_clock()
        last, self._last = self._last or now, now
        elapsed = now[0] - last[0]
        # The steady clock runs through sleep on Windows and stops elsewhere: the wall clock tells.
        if max(elapsed, now[1] - last[1]) > self._wait + SLEEP_GAP:
            elapsed = 0
            self._slept()
        wait = self._frame(elapsed)
        if wait is None:
            self.stop()
        else:
            self._wait = wait
            self._set_fine(wait <= FRAME)
            self._schedule(wait - (self._clock() - now[0]))

    def wake(self) -> None:
        """Ask for a frame as soon as possible."""
        self._last = self._last or (self._clock(), self._wall_clock())
        self._schedule(0)

    def restart(self) -> None:
        """The same, and forget the time since the last frame: it passed on another screen."""
        self._last = None
        self.wake()

    def stop(self) -> None:
        self._cancel()
        self._set_fine(False)
        self._last = None

    def watch_wall_clock(self) -> None:
        """Tk's timers follow the wall clock, so setting it back an hour stalls them for an hour."""
        tick = from_any_thread(self._widget, self.tick)

        def watch() -> None:
            with suppress(OSError, RuntimeError, tk.TclError):  # The window has closed.
                while True:
                    before = self._wall_clock()
                    time.sleep(_WATCH_SECONDS)
                    if self._wall_clock() < before + _WATCH_SECONDS / 2:
                        tick()

        Thread(target=watch, name="wall clock", daemon=True).start()

    def _schedule(self, seconds: float) -> None:
        self._cancel()
        # Unlike `after`, this makes no new Tcl command for each frame.
        self._pending = self._widget.tk.call(
            "after", max(1, round(seconds * 1000)), self._fire_name
        )

    def _cancel(self) -> None:
        if self._pending is not None:
            self._widget.tk.call("after", "cancel", self._pending)
            self._pending = None

    def _fire(self) -> None:
        self._pending = None
        self.tick()

    def _set_fine(self, fine: bool) -> None:
        """Windows' timers tick every 15.6 ms, which would halve the frames, unless asked."""
        if sys.platform == "win32" and fine != self._fine:
            timers = ctypes.windll.winmm
            (timers.timeBeginPeriod if fine else timers.timeEndPeriod)(1)
        self._fine = fine
