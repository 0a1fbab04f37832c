"""The word being typed, as tiles."""

import tkinter as tk
from collections.abc import Callable, Sequence

from ...rules.words.letters import LONGEST_WORD, fold
from ...services.signal import Signal
from ..platform.keyboard import Key
from .frames import Frame
from .motion import Motion
from .text_boxes import TextBox
from .tiles import Kind, Tile, TileRow

_ERASING = ("Backspace", "Delete", "Ctrl+Backspace")


class WordEntry(TextBox):
    """Lies behind the tiles, so that editing is Tk's own. The screen's actions get keys first."""

    def takes(self, key: Key) -> bool:
        return False


class WordBox(Frame):
    """`dress` turns the text into tiles, and may add some after it."""

    def __init__(
        self,
        parent: tk.Misc,
        motion: Motion,
        dress: Callable[[str], Sequence[Tile]],
        clicked: Callable[[int], object],
        as_written: bool = False,
    ) -> None:
        """`as_written` keeps capitals and spaces."""
        super().__init__(parent)
        self._tidy = _printable if as_written else _tidy
        self.edited: Signal[[bool]] = Signal()
        """With whether a keystroke did it, and not a click, a paste or the game."""
        self.entry = WordEntry(self, tidy=self._tidy)
        self.entry.place(relx=0.5, rely=0.5, width=1, height=1)
        self.row = TileRow(self, motion, clicked=clicked)
        self.row.grid(sticky="nsew")
        self.stretch(0, 0)
        self.open = True
        """Whether it takes letters, and so shows a caret."""
        self.refused = False
        """A refused word stays, to be mended with Backspace or typed over."""
        self._right: Sequence[bool] = ()
        self._gaps: Sequence[int] = ()
        self._dress = dress
        self._last_key = Key("")
        self._by_key = False
        self.entry.edited.connect(self._edited)

    @property
    def text(self) -> str:
        return self.entry.text

    @property
    def last_letter(self) -> str:
        return fold(self._last_key.char) if self.text else ""

    def set(self, text: str) -> None:
        self.entry.set(text)
        self.refresh()

    def refuse(self, right: Sequence[bool] = (), gaps: Sequence[int] = ()) -> None:
        """`right` picks out the letters that needn't change, and `gaps` where one is missing."""
        self.refused, self._right, self._gaps = True, right, gaps
        self.entry.selection_clear()
        self.entry.icursor("end")
        self.row.shake()
        self.refresh()

    def press(self, key: Key) -> bool:
        """Returns whether the key typed or edited."""
        if self.refused and (key.char or key.name == "Ctrl+V"):
            self.entry.select_all()
        self._last_key = key
        self._by_key = not key.clicked and (bool(key.char) or key.name in _ERASING)
        used = self.entry.press(key) or self._erase(key)
        self._by_key = False
        if used:
            self.refused = False
            self.refresh()
        return used

    def put_caret(self, place: int) -> None:
        self.entry.select(place, place)
        self.refused = False
        self.refresh()

    def refresh(self) -> None:
        start, end = self.entry.span()
        tiles = list(self._dress(self.text))
        for number in range(len(self.text)) if self.refused else range(start, end):
            right = number < len(self._right) and self._right[number]
            kind: Kind = "chosen" if not self.refused else "match" if right else "wrong"
            tiles[number] = tiles[number]._replace(kind=kind)
        if self.refused and self._right:  # The places still to fill would read as part of it.
            del tiles[len(self.text) :]
            for place in reversed(self._gaps):
                tiles.insert(place, Tile("?", "wrong"))
            start = end = len(tiles)
        self.row.show(tiles, start if self.open and start == end else None)

    def _erase(self, key: Key) -> bool:
        if key.name not in ("Backspace", "Delete"):
            return False
        if not self.entry.selected():
            first = self.entry.span()[0] - (key.name == "Backspace")
            self.entry.select(max(0, first), first + 1)
        self.entry.type("")
        return True

    def _edited(self) -> None:
        self.refused = False
        if (tidied := self._tidy(self.text)) != self.text:  # An input method gets round `type`.
            self.entry.set(tidied)
        self.edited.emit(self._by_key)


def _tidy(text: str) -> str:
    return _printable(text.lower().replace(" ", ""))


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))[:LONGEST_WORD]
