"""The top-level window, and each system's quirks in making one."""

import os
import signal
import sys
import tkinter as tk
from collections.abc import Callable, Sequence
from contextlib import suppress

from ..storage.built_in import DATA
from . import theme
from .jobs import Action

_BASE_DPI = 96
_WHEEL_ROWS = 3
_ROW_PIXELS = 26


def make_root() -> tk.Tk:
    """Raises TclError if there is no display."""
    if sys.platform == "win32":
        import ctypes

        # Windows blurs a program that isn't DPI-aware. A refusal is harmless.
        with suppress(AttributeError, OSError):
            ctypes.windll.shcore.SetProcessDpiAwareness(1)
    return tk.Tk(className="spinny-letters")


class Window:
    def __init__(self, root: tk.Tk, remembered: Sequence[int], close: Action) -> None:
        self._root = root
        screen = root.winfo_screenwidth(), root.winfo_screenheight()
        zoom = theme.FIRST_SCALE * max(1, root.winfo_fpixels("1i") / _BASE_DPI)
        # The first size leaves room for a title bar and a task bar.
        zoom = min(zoom, 0.98 * screen[0] / theme.WIDTH, 0.89 * screen[1] / theme.HEIGHT)
        wanted = remembered or (theme.WIDTH * zoom, theme.HEIGHT * zoom)
        limits = zip(theme.SMALLEST_WINDOW, wanted, screen, strict=True)
        width, height = self.size = tuple(round(min(most, max(a, b))) for a, b, most in limits)
        """As last seen when neither maximised nor full screen."""
        root.geometry(f"{width}x{height}+{(screen[0] - width) // 2}+{(screen[1] - height) // 3}")
        root.minsize(*theme.SMALLEST_WINDOW)
        root.configure(background=theme.BACKDROP)
        self._icon = tk.PhotoImage(master=root, file=DATA / "icon-64.png")
        root.iconphoto(True, self._icon)
        root.protocol("WM_DELETE_WINDOW", close)
        if sys.platform == "darwin":
            root.createcommand("::tk::mac::Quit", close)  # Cmd-Q skips WM_DELETE_WINDOW.
        self._title = ""

    @property
    def full_screen(self) -> bool:
        return bool(self._root.attributes("-fullscreen"))

    def toggle_full_screen(self) -> None:
        self._root.attributes("-fullscreen", not self.full_screen)

    def resized(self, width: int, height: int) -> None:
        if width < self._root.winfo_screenwidth() and not self.full_screen:
            self.size = (width, height)

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            self._root.title(title)

    def has_focus(self) -> bool:
        return bool(self._root.tk.call("focus"))


def on_signals(root: tk.Tk, close: Action) -> None:
    """Have Ctrl+C, a closed terminal and a shutdown close the window in good order."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: root.after_idle(close))
    if sys.platform != "win32":
        # An idle Tk never returns to Python, where the handlers run, unless it is woken.
        alarm, ring = os.pipe()
        os.set_blocking(ring, False)
        signal.set_wakeup_fd(ring)
        root.tk.createfilehandler(alarm, tk.READABLE, lambda *_: os.read(alarm, 64))


def on_scroll(root: tk.Misc, tag: str, scroll: Callable[[int], object]) -> None:
    """Report the wheel and the touchpad in rows, whichever way this Tk tells of them."""
    pixels = 0

    def turned(event: "tk.Event[tk.Misc]") -> None:
        scroll(-_WHEEL_ROWS if event.num == 4 or event.delta > 0 else _WHEEL_ROWS)

    def swiped(event: "tk.Event[tk.Misc]") -> None:
        nonlocal pixels
        _, down = root.tk.eval(f"tk::PreciseScrollDeltas {event.delta}").split()
        pixels += int(down)
        if rows := int(pixels / _ROW_PIXELS):
            pixels -= rows * _ROW_PIXELS
            scroll(-rows)

    # Before Tk 9, X11 sends buttons 4 and 5 for the wheel, and <TouchpadScroll> is an error.
    old_x11 = tk.TkVersion < 9 and root.tk.call("tk", "windowingsystem") == "x11"
    for wheel in ("<Button-4>", "<Button-5>") if old_x11 else ("<MouseWheel>",):
        root.bind_class(tag, wheel, turned)
    if tk.TkVersion >= 9:
        root.bind_class(tag, "<TouchpadScroll>", swiped)
