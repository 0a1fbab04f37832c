"""Wakes an idle Tk from outside: for a signal, or from another thread."""

import os
import signal
import sys
import tkinter as tk
from collections.abc import Callable
from functools import partial


def on_signals(root: tk.Tk, close: Callable[[], object]) -> None:
    """Have Ctrl+C, a closed terminal and a shutdown close the window in good order."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            # Not `after_idle`, which could close it under a screen that is being laid out.
            signal.signal(getattr(signal, name), lambda *_: root.after(0, close))
    if sys.platform != "win32":
        # An idle Tk never returns to Python, where the handlers run, unless it is woken.
        signal.set_wakeup_fd(_bell(root, lambda: None))


def from_any_thread(widget: tk.Misc, run: Callable[[], object]) -> Callable[[], object]:
    """Returns what has `run` called on Tk's own thread."""
    if sys.platform == "win32":
        return partial(widget.after, 0, run)
    # Not `after`: with Tk 9, Python up to 3.13.5 at least doesn't pass it to Tk's thread.
    return partial(os.write, _bell(widget, run), b"!")


def _bell(widget: tk.Misc, run: Callable[[], object]) -> int:
    """A pipe to write to."""
    if sys.platform == "win32":
        raise NotImplementedError("Tk can't watch a pipe on Windows.")

    def rung(*_: object) -> None:
        os.read(alarm, 64)
        widget.after(0, run)

    alarm, ring = os.pipe()
    os.set_blocking(ring, False)
    widget.tk.createfilehandler(alarm, tk.READABLE, rung)
    return ring
