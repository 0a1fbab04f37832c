"""Word Twist's slots: a row of boxes for each word."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from ..theme.art import Box, Picture
from ..theme.symbols import STAR
from ..widgets.frames import LEAST, when_resized
from ..widgets.motion import Motion, hop
from ..widgets.scroller import scrollers_of
from .board import Board
from .tiles import Kind, Tile, draw_tile

SMALLEST, LARGEST = 21, 54
"""From one box to the next, at the usual size of text."""
_ROW, _GUTTER = 1.12, 0.6
"""A row's height and the least gap between columns, in boxes."""


class Slot(NamedTuple):
    word: str
    shown: str
    """A character a box, with "_" for a letter that isn't known."""
    kind: Kind
    starred: bool = False

    @property
    def width(self) -> int:
        return len(self.shown) + self.starred


def lay_out(widths: Sequence[int], room: Box, smallest: int, largest: int) -> list[Box]:
    """Columns that fill the room. If boxes of the smallest size can't, they run on below it."""

    def columns(rows: int) -> list[Sequence[int]]:
        return [widths[first : first + rows] for first in range(0, len(widths), rows)]

    def across(rows: int) -> float:
        return room.width / (sum(max(column) + _GUTTER for column in columns(rows)) - _GUTTER)

    def pitch(rows: int) -> float:
        return min(across(rows), max(room.height / rows / _ROW, smallest), largest)

    rows = max(range(1, len(widths) + 1), key=lambda n: (int(pitch(n)), -n))
    size, groups = int(pitch(rows)), columns(rows)
    spare = room.width - size * sum(map(max, groups))
    gap = max(_GUTTER * size, spare / (len(groups) + 1))
    step = max(size * _ROW, min(room.height / rows, size * 1.4))
    x = (spare - gap * (len(groups) - 1)) / 2
    top = max(0, room.height - step * rows) / 2 + (step - size) / 2
    boxes = []
    for column in groups:
        boxes += [Box(x, top + row * step, width * size, size) for row, width in enumerate(column)]
        x += max(column) * size + gap
    return boxes


class Slots(Board):
    """Put it in a Scroller, for a board that is too large for a small window."""

    quiet = True

    def __init__(self, parent: tk.Misc, motion: Motion, chosen: Callable[[str], object]) -> None:
        self._motion, self._chosen = motion, chosen
        self.slots: Sequence[Slot] = ()
        self._boxes: list[Box] = []
        self._marked = ""
        super().__init__(parent)
        self._scroller = scrollers_of(self)[0]
        when_resized(self._scroller, self.redraw)

    def spoken(self) -> list[str]:
        lines = []
        for length, alike in groupby(self.slots, lambda slot: len(slot.word)):
            slots = list(alike)
            words = [
                f"missed {slot.shown}" if slot.kind in ("missed", "wanted") else slot.shown
                for slot in slots
                if "_" not in slot.shown
            ]
            if left := len(slots) - len(words):
                words.append(f"{left} to find")
            lines.append(f"Words of {length} letters: {', '.join(words)}")
            hinted = (slot.shown for slot in slots if "_" in slot.shown and slot.shown.strip("_"))
            lines += (" ".join(shape.upper()) for shape in hinted)
        return lines

    def show(self, slots: Sequence[Slot], marked: str = "") -> None:
        """`marked` is the word to underline."""
        before, was_marked, self.slots, self._marked = self.slots, self._marked, slots, marked
        reshaped = [slot.width for slot in slots] != [slot.width for slot in before]
        if reshaped or marked != was_marked:
            self.redraw()
        elif self._boxes:
            for number, slot in enumerate(slots):
                if slot != before[number]:
                    self._draw_slot(number)
            self._make_clickable()
        if marked != was_marked:
            self._reveal(marked)

    def cheer(self, word: str) -> None:
        def draw(progress: float) -> None:
            if (number := self._number_of(word)) is not None:
                self._draw_slot(number, progress)

        self._reveal(word)
        self._motion.start((self, word), 0.55, draw)

    def draw(self) -> None:
        theme, room = self.theme, self.box._replace(height=self._scroller.room)
        widths = [slot.width for slot in self.slots]
        sizes = theme.text_px(SMALLEST), theme.text_px(LARGEST)
        self._boxes = lay_out(widths, room, *sizes) if widths else []
        bottom = max((box.y + box.height for box in self._boxes), default=0)
        self.configure(height=round(bottom) if bottom > room.height + 1 else LEAST)
        for number in range(len(self._boxes)):
            self._draw_slot(number)
        self._make_clickable()

    def _make_clickable(self) -> None:
        self._spots = []
        for slot, box in zip(self.slots, self._boxes, strict=True):
            if "_" not in slot.shown:
                self.on_click(box, partial(self._chosen, slot.word))

    def _draw_slot(self, number: int, cheered: float = 1) -> None:
        slot, box, tag = self.slots[number], self._boxes[number], f"slot{number}"
        pitch, size = box.height, round(box.height * 0.92)
        kind = slot.kind if cheered == 1 else "good"
        self.delete(tag)
        for place, letter in enumerate(slot.shown):
            lift = hop(cheered * 2.2 - place / len(slot.shown)) * pitch * 0.12
            square = Box(box.x + place * pitch, box.y - lift, size, size)
            draw_tile(self, square, Tile(letter.strip("_"), kind), tag)
        end = box.x + len(slot.shown) * pitch
        if slot.starred:
            picture = self.image(star, size, self.theme["highlight"], self.ground)
            self.put(box._replace(x=end), picture, tag)
        if slot.word == self._marked:
            y, color = box.y + pitch, self.theme["highlight"]
            self.create_line(
                box.x, y, end - pitch + size, y, fill=color, width=self.theme.px(3), tags=tag
            )

    def _number_of(self, word: str) -> int | None:
        return next((n for n in range(len(self._boxes)) if self.slots[n].word == word), None)

    def _reveal(self, word: str) -> None:
        if (number := self._number_of(word)) is not None:
            box = self._boxes[number]
            self._scroller.reveal(self.winfo_rooty() + box.y, box.height)


def star(size: int, color: str, ground: str) -> Picture:
    picture = Picture(size, size, ground)
    picture.polygon(picture.box.inset(size * 0.08), STAR, color)
    return picture
