"""Where the monitors are, and where on them the window may open."""

import ctypes
import sys
import tkinter as tk
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


_ANYWHERE = Area(-(2**15), -(2**15), 2**16, 2**16)


def monitors(root: tk.Tk) -> list[Area]:
    """The main monitor first. Windows and macOS add the whole desktop, in place of the others."""
    main = Area(0, 0, root.winfo_screenwidth(), root.winfo_screenheight())
    if sys.platform == "win32":
        corner = root.winfo_vrootx(), root.winfo_vrooty()
        return [main, Area(*corner, root.winfo_vrootwidth(), root.winfo_vrootheight())]
    if sys.platform == "darwin":
        # Tk tells of the main screen alone, and macOS itself brings a stray window onto a screen.
        return [main, _ANYWHERE]
    return _x11_monitors(root.winfo_screen()) or [main]  # There, Tk's "screen" spans them all.


def opening_area(areas: Sequence[Area], size: Sequence[float], place: Sequence[int]) -> Area:
    """At its last place if that is still on a monitor, and else in the middle of the main one."""
    grip = (place[0] + size[0] / 2, place[1] + 20) if place else None
    home = next((area for area in areas if grip and area.holds(*grip)), None)
    area = home or areas[0]
    # Leave room for a title bar and a task bar.
    width = round(min(size[0], area.width * 0.98))
    height = round(min(size[1], area.height * 0.89))
    if home:
        return Area(place[0], place[1], width, height)
    x, y = area.x + (area.width - width) // 2, area.y + (area.height - height) // 4
    return Area(x, y, width, height)


class _XineramaScreen(ctypes.Structure):
    _fields_ = (("number", ctypes.c_int), ("area", ctypes.c_short * 4))


def _x11_monitors(display_name: str) -> list[Area]:
    areas = []
    with suppress(OSError):
        x11, xinerama = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXinerama.so.1")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        xinerama.XineramaQueryScreens.restype = ctypes.POINTER(_XineramaScreen)
        if display := ctypes.c_void_p(x11.XOpenDisplay(display_name.encode())):
            count = ctypes.c_int()
            screens = xinerama.XineramaQueryScreens(display, ctypes.byref(count))
            areas = [Area(*screens[n].area) for n in range(count.value)]
            x11.XFree(screens)
            x11.XCloseDisplay(display)
    return areas
