"""Tk's key events, with each system's differences ironed out."""

import sys
import tkinter as tk
from typing import NamedTuple

_SHIFT, _CONTROL = 0x1, 0x4
_COMMAND = 0x8 if sys.platform == "darwin" else 0
_ALT = {"win32": 0x20000, "darwin": 0}.get(sys.platform, 0x8)
_ALIASES = {"KP_Enter": "Return", "ISO_Left_Tab": "Tab"} | {
    f"KP_{name}": name for name in ("Up", "Down", "Left", "Right", "Prior", "Next")
}
_REPEAT_DELAY_MS = 100
"""No keyboard repeats sooner than this, so a quick double letter is never taken for a repeat."""
_REPEAT_GAP_MS = 1200


class Key(NamedTuple):
    name: str
    """Tk's keysym. Either Enter is "Return"."""
    char: str = ""
    """The printable character that it types, if any."""
    shift: bool = False
    command: bool = False
    """Whether Ctrl, Alt or Cmd is down, which makes it a shortcut and not typing."""
    repeat: bool = False


class Keyboard:
    """Tells a held key from one that is pressed again.

    A held key repeats as a release and a press with the same time on X11, and as presses alone
    elsewhere. Only the latest key ever repeats.
    """

    def __init__(self, system: str) -> None:
        # X11 loses a release whose window has gone, so there a lone press must not be a repeat.
        self._repeats_alone = system != "x11"
        self._code: int | None = None
        self._pressed_at = 0
        self._seen_at = 0
        self._down = False

    def press(self, event: "tk.Event[tk.Misc]") -> Key:
        gap = event.time - self._seen_at
        unbroken = self._repeats_alone and gap < _REPEAT_GAP_MS if self._down else gap <= 1
        held = event.time - self._pressed_at >= _REPEAT_DELAY_MS
        repeat = event.keycode == self._code and unbroken and held
        if not repeat:
            self._code, self._pressed_at = event.keycode, event.time
        self._seen_at, self._down = event.time, True
        state = event.state if isinstance(event.state, int) else 0
        char = event.char if event.char.isprintable() else ""
        # Windows reports AltGr, which types accents, as Ctrl and Alt together.
        alt_gr = bool(char and state & _CONTROL and state & _ALT)
        command = bool(state & (_CONTROL | _COMMAND | _ALT)) and not alt_gr
        name = _ALIASES.get(event.keysym, event.keysym)
        return Key(name, "" if command else char, bool(state & _SHIFT), command, repeat)

    def release(self, event: "tk.Event[tk.Misc]") -> None:
        if event.keycode == self._code:
            self._seen_at, self._down = event.time, False
