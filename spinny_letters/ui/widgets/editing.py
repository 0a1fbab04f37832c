"""What every text box does with a key, as in other programs."""

import re
import tkinter as tk
from collections.abc import Callable

from ...services.signal import Signal
from ..platform import clipboard
from ..platform.emoji import as_typed
from ..platform.keyboard import Key
from ..theme.theme import theme_of

_MOVES = {
    "Left": "Char",
    "Right": "Char",
    "Ctrl+Left": "Word",
    "Ctrl+Right": "Word",
    "Up": "Line",
    "Down": "Line",
}


class Editing(tk.Widget):
    """The usual keys. Tk's own follow Emacs on X11, and miss the keypad and other alphabets."""

    edited: Signal[[]]

    def press(self, key: Key) -> bool:
        """Returns whether the key is dealt with. If not, Tk's own binding follows."""
        edits: dict[str, Callable[[], object]] = {
            "Ctrl+A": self.select_all,
            "Ctrl+C": self._copy,
            "Ctrl+X": self._cut,
            "Ctrl+V": self.paste,
            "Ctrl+Z": self.redo if key.shift else self.undo,
            "Ctrl+Y": self.redo,
            "Ctrl+Backspace": self._remove_word,
        }
        if key.name in edits:
            edits[key.name]()
        elif move := self._move_for(key):
            self.event_generate(move)
        elif key.char:
            self.type(key.char)
        else:
            return False
        return True

    def takes(self, key: Key) -> bool:
        """Whether the key is for the text, before any action."""
        name = key.name.removeprefix("Ctrl+")
        if name != key.name:
            return name in (*_MOVES, "Home", "End", "Backspace", "Delete", "Insert", *"ACVXYZ")
        return not re.fullmatch(r"Esc|Tab|F\d+|Alt\+.+", name)

    def paste(self) -> None:
        if text := clipboard.read(self):
            self.type(text)

    def type(self, text: str) -> None:
        """Put the text in place of the selection."""
        raise NotImplementedError

    def select_all(self) -> None:
        raise NotImplementedError

    def undo(self) -> None:
        raise NotImplementedError

    def redo(self) -> None:
        raise NotImplementedError

    def selected(self) -> str:
        raise NotImplementedError

    def _select_last_word(self) -> None:
        raise NotImplementedError

    def _take_over_pasting(self) -> None:
        """Shift+Insert and a menu paste too. A middle click would get round `type`."""

        def pasted(_: object) -> str:
            self.paste()
            return "break"

        self.bind("<<Paste>>", pasted)
        self.bind("<<PasteSelection>>", "break")
        self.bind("<<ContextMenu>>", self._offer_menu)

    def _offer_menu(self, event: "tk.Event[tk.Misc]") -> None:
        theme = theme_of(self)
        menu = tk.Menu(self, name="menu", tearoff=False, font=theme.font("body"), relief="flat")
        menu.configure(background=theme["raised"], foreground=theme["text"], activeborderwidth=0)
        menu.configure(activebackground=theme["accent"], activeforeground=theme["ink"])
        for label, edit in (("Cut", self._cut), ("Copy", self._copy), ("Paste", self.paste)):
            menu.add_command(label=label, command=edit)
        self.focus_set()
        menu.tk_popup(event.x_root, event.y_root)

    def _move_for(self, key: Key) -> str | None:
        select = "Select" if key.shift else ""
        if key.name in ("Home", "End"):
            return f"<<{select}Line{'Start' if key.name == 'Home' else 'End'}>>"
        if key.name in _MOVES:
            way = "Prev" if key.name.endswith(("Left", "Up")) else "Next"
            return f"<<{select}{way}{_MOVES[key.name]}>>"
        return None

    def _copy(self) -> None:
        if text := self.selected():
            clipboard.write(self, as_typed(text))

    def _cut(self) -> None:
        self._copy()
        self.type("")

    def _remove_word(self) -> None:
        if not self.selected():
            self._select_last_word()
        self.type("")


def without_last_word(text: str) -> str:
    return re.sub(r"(\w+|[^\w\s]+)?\s*\Z", "", text, count=1)
