"""Tk's key events, with each system's differences ironed out."""

import tkinter as tk
from typing import NamedTuple

_SHIFT, _CONTROL = 0x1, 0x4
_COMMAND = {"aqua": _CONTROL | 0x8}
_ALT = {"win32": 0x20000, "x11": 0x8}
_NAMES = {
    "space": "Space",
    "Return": "Enter",
    "Escape": "Esc",
    "BackSpace": "Backspace",
    "ISO_Left_Tab": "Tab",
    "Prior": "Page Up",
    "Next": "Page Down",
    "plus": "+",
    "Add": "+",
    "minus": "-",
    "Subtract": "-",
    "equal": "=",
}
# Ctrl+C is the same key on a Greek or Hebrew layout, though it no longer sends a C.
_LETTER_KEYS = {
    "x11": {38: "A", 54: "C", 39: "S", 55: "V", 53: "X", 29: "Y", 52: "Z"},
    "win32": {ord(letter): letter for letter in "ACSVXYZ"},
    "aqua": {0: "A", 8: "C", 1: "S", 9: "V", 7: "X", 16: "Y", 6: "Z"},
}
_SCRIPTS = ("Cyrillic_", "Greek_", "hebrew_", "Arabic_", "Thai_")
_REPEAT_DELAY_MS = 100
"""No keyboard repeats sooner than this, so a quick double letter is never taken for a repeat."""
_REPEAT_GAP_MS = 1200


class Key(NamedTuple):
    name: str
    """As Help writes it: "Enter", "C", "?" or "Ctrl+C". Ctrl stands for Cmd too."""
    char: str = ""
    """The printable character that it types, if any."""
    shift: bool = False
    repeat: bool = False
    clicked: bool = False
    """On the on-screen keyboard."""

    @property
    def foreign(self) -> bool:
        """Whether X11 names it as a letter of another script. It may give no character for it."""
        return self.name.startswith(_SCRIPTS)


def drop_emacs_keys(root: tk.Tk) -> None:
    """In Tk's text boxes Ctrl+K deletes the rest of the line, which no player expects."""
    for kind in ("Text", "TEntry"):
        for letter in "dhikot":
            root.unbind_class(kind, f"<Control-Key-{letter}>")


class Keyboard:
    """Names keys, and tells a held key from one that is pressed again.

    A held key repeats as a release and a press with the same time on X11, and as presses alone on
    Windows. macOS sends the second for text that goes to a text box, and else the first. Only the
    latest key ever repeats.
    """

    def __init__(self, system: str) -> None:
        self._system = system
        self._code: int | None = None
        self._pressed_at = 0
        self._seen_at = 0
        self._down = False

    def press(self, event: "tk.Event[tk.Misc]") -> Key:
        state = event.state if isinstance(event.state, int) else 0
        char = event.char if event.char.isprintable() else ""
        control = state & _COMMAND.get(self._system, _CONTROL)
        alt = state & _ALT.get(self._system, 0)
        name = event.keysym.removeprefix("KP_")
        name = _NAMES.get(name, name.upper() if len(name) == 1 else name)
        # Windows reports AltGr, which types accents, as Ctrl and Alt together.
        if (control or alt) and not (char and control and alt):
            if name.startswith(_SCRIPTS) or name == "??" or not name.isascii():
                name = _LETTER_KEYS[self._system].get(self._code_of(event), name)
            name, char = f"{'Ctrl' if control else 'Alt'}+{name}", ""
        elif char.strip() and char.isascii():
            name = char.upper()
        elif name == "Insert" and state & _SHIFT:
            name = "Ctrl+V"
        return Key(name, char, bool(state & _SHIFT), self._repeats(event, char))

    def release(self, event: "tk.Event[tk.Misc]") -> None:
        if self._code_of(event) == self._code:
            self._seen_at, self._down = event.time, False

    def _repeats(self, event: "tk.Event[tk.Misc]", char: str) -> bool:
        gap = event.time - self._seen_at
        if self._down:
            # X11 loses a release whose window has gone, so there a lone press is no repeat.
            held = self._system != "x11" and gap < _REPEAT_GAP_MS
        else:
            # Only X11 gives a key's own time. Elsewhere it is when Tk got round to the key, so
            # after a stall the two halves of a double letter have the same.
            timed = self._system == "x11" or (self._system == "aqua" and not char.isalpha())
            held = timed and gap <= 1 and event.time - self._pressed_at >= _REPEAT_DELAY_MS
        repeat = held and self._code_of(event) == self._code
        if not repeat:
            self._code, self._pressed_at = self._code_of(event), event.time
        self._seen_at, self._down = event.time, True
        return repeat

    def _code_of(self, event: "tk.Event[tk.Misc]") -> int:
        # On macOS the low bits hold the character and Shift, which differ from press to release.
        return event.keycode >> 24 if self._system == "aqua" else event.keycode
