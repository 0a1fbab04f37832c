"""The top-level window, and each system's quirks in making one."""

import ctypes
import re
import sys
import tkinter as tk
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from . import input_method
from .monitors import monitors, opening_area

USUAL_SIZE = (1120, 660)
SMALLEST_SIZE = (640, 480)
NARROWEST = 600
"""A tall window may be this narrow."""
HAND = "pointinghand" if sys.platform == "darwin" else "hand2"
_BASE_DPI = 96
_TASKBAR_ID = "SpinnyLetters.Game"


def make_root() -> tk.Tk:
    """Raises TclError if there is no display."""
    if sys.platform == "win32":
        # Windows blurs a program that isn't DPI-aware. A refusal is harmless.
        with suppress(AttributeError, OSError):
            ctypes.windll.shcore.SetProcessDpiAwareness(1)
        # Or the taskbar would file the window under Python, with Python's icon.
        if not getattr(sys, "frozen", False):
            with suppress(AttributeError, OSError):
                ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(_TASKBAR_ID)
    root = tk.Tk(className="spinny-letters")
    input_method.keep_for_text_boxes(root)
    # Tk asks the X server for these two for each new picture, unless some widget holds them.
    root.configure(highlightbackground="white", highlightcolor="black")
    return root


class Window:
    def __init__(
        self,
        root: tk.Tk,
        size: Sequence[int],
        place: Sequence[int],
        icons: Path,
        maximized: bool = False,
    ) -> None:
        """`size` and `place` are as remembered, or empty."""
        self._root = root
        self._title = ""
        self._x11 = root.tk.call("tk", "windowingsystem") == "x11"
        self._density = max(1.0, round(4 * root.winfo_fpixels("1i") / _BASE_DPI) / 4)
        wanted = size or [round(side * self._density) for side in USUAL_SIZE]
        least = NARROWEST, SMALLEST_SIZE[1]
        x, y, width, height = opening_area(monitors(root), list(map(max, wanted, least)), place)
        self.size, self.place = (width, height), (x, y)
        """As last seen when neither maximized nor full screen."""
        self.maximized = maximized
        """As last seen when neither minimized nor full screen."""
        root.geometry(f"{width}x{height}+{x}+{y}")
        root.minsize(*least)
        # macOS puts this icon in the Dock, where a small one would be blurred.
        name = "icon.png" if sys.platform == "darwin" else "icon-64.png"
        self._icon = tk.PhotoImage(master=root, file=icons / name)
        root.iconphoto(True, self._icon)
        if maximized:
            self._maximize(True)

    @property
    def full_screen(self) -> bool:
        return bool(self._root.attributes("-fullscreen"))

    def toggle_full_screen(self) -> None:
        if sys.platform == "win32" and not self.full_screen and not self._on_main_monitor():
            # Tk fills only the main monitor there, which would pull the game off a projector.
            self._maximize(not self._is_maximized())
        else:
            self._root.attributes("-fullscreen", not self.full_screen)

    def zoom_for(self, width: int, height: int) -> float:
        """How much larger than usual things are drawn: on a dense screen, or in a large window."""
        room = min(width / USUAL_SIZE[0], height / USUAL_SIZE[1])
        return max(self._density, int(room * 4) / 4)

    def note_geometry(self) -> None:
        root = self._root
        if self.full_screen or not root.winfo_viewable():
            return
        self.maximized = self._is_maximized()
        found = re.fullmatch(r"(\d+)x(\d+)\+(-?\d+)\+(-?\d+)", root.geometry())
        if found and not self.maximized:
            width, height, x, y = map(int, found.groups())
            self.size, self.place = (width, height), (x, y)

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            self._root.title(title)

    def on_focus(self, gained: Callable[[], object], lost: Callable[[], object]) -> None:
        """Being minimized counts as losing it."""
        root = self._root

        def check() -> None:
            if not root.tk.call("focus"):
                lost()

        # The focus also leaves one of our widgets for another, which only shows once it is idle.
        root.bind("<FocusOut>", lambda _: root.after_idle(check))
        root.bind("<FocusIn>", lambda event: gained() if event.widget is root else None, add=True)
        root.bind("<Unmap>", lambda event: lost() if event.widget is root else None)

    def destroy(self) -> None:
        """A timer that is left waiting would complain that its command has gone."""
        tcl = self._root.tk
        for timer in tcl.splitlist(tcl.call("after", "info")):
            tcl.call("after", "cancel", timer)
        self._root.destroy()

    def on_close(self, asked: Callable[[], object], forced: Callable[[], object]) -> None:
        """`forced` is for when there is no time for a question."""
        self._root.protocol("WM_DELETE_WINDOW", asked)
        if sys.platform == "win32":
            self._root.protocol("WM_SAVE_YOURSELF", forced)  # Logging off.
        if sys.platform == "darwin":
            self._root.createcommand("::tk::mac::Quit", asked)  # Cmd-Q skips WM_DELETE_WINDOW.

    def _is_maximized(self) -> bool:
        root = self._root
        return bool(root.attributes("-zoomed")) if self._x11 else root.state() == "zoomed"

    def _maximize(self, on: bool) -> None:
        if self._x11:
            self._root.attributes("-zoomed", on)
        else:
            self._root.state("zoomed" if on else "normal")

    def _on_main_monitor(self) -> bool:
        root = self._root
        x, y = root.winfo_rootx(), root.winfo_rooty()
        return monitors(root)[0].holds(x + root.winfo_width() / 2, y + root.winfo_height() / 2)
