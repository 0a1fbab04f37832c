"""Word Twist's board: a row of boxes for each word, its rank and its stars."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from ...rules.rack.tray import RackGame
from ...wording import plural
from ..actions import Action
from ..kit.board import Board, Meter
from ..kit.buttons import Button
from ..kit.formats import RANKS, way_up
from ..kit.frames import LEAST, Frame, show, when_resized
from ..kit.labels import Label
from ..kit.motion import Motion, hop
from ..kit.reflow import Room
from ..kit.scrolling import scrollers_of
from ..kit.tiles import Kind, Tile, draw_tile
from ..theme.art import Box, Picture
from ..theme.symbols import STAR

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


MOST = 3


class Stars(Board):
    """Those not earned are smaller as well as duller."""

    def __init__(self, parent: tk.Misc, motion: Motion) -> None:
        self._motion = motion
        self.earned = 0
        self._progress = 1.0
        super().__init__(parent, 46)

    def need(self, height: float) -> None:
        super().need(height)
        self.configure(width=self.theme.text_px(MOST * height))

    def show(self, earned: int) -> None:
        if earned != self.earned:
            self.earned = earned
            self._motion.start(self, 1.0, self._move)

    def spoken(self) -> list[str]:
        return [f"{self.earned} of {MOST} stars"]

    def draw(self) -> None:
        pitch = self.box.height
        for number in range(MOST):
            moment = self._progress * MOST - number
            lit = number < self.earned and moment > 0
            size = round(pitch * (0.8 + 0.2 * round(hop(moment), 1) if lit else 0.5))
            color = self.theme["highlight" if lit else "outline"]
            box = Box.around((number + 0.5) * pitch, pitch / 2, size, size)
            self.put(box, self.image(star, size, color, self.ground))

    def _move(self, progress: float) -> None:
        self._progress = progress
        self.redraw()


class BoardProgress(Frame):
    def __init__(self, parent: tk.Misc, game: RackGame, finish: Action) -> None:
        super().__init__(parent)
        self._game, self._roomy = game, True
        self._rank = Label(self, font="figure", tone="twist")
        self._meter = Meter(self, 8)
        self._count = Label(self, tone="quiet")
        self._finish = Button(self, finish, "good")
        self.line_up(self._rank, self._meter, self._count, self._finish, wide=self._meter)

    def arrange(self, room: Room) -> None:
        self._roomy = not room.narrow
        self.rowconfigure(0, minsize=self._finish.winfo_reqheight())
        show(self._rank, not room.slim)
        self.refresh()

    def refresh(self) -> None:
        game, rank, can_finish = self._game, self._game.rank, self._finish.action.enabled()
        bonus = len(game.bonus_words)
        found = len(game.found) - bonus
        facts = [f"{found} of {len(game.slots)} words"]
        if bonus and self._roomy:
            facts.append(plural(bonus, "bonus word"))
        if rank and rank.to_next and game.puzzle().letters and (self._roomy or not can_finish):
            facts.append(way_up(rank))
        self._rank.set(RANKS[rank.number] if rank else "")
        self._meter.show(found / max(1, len(game.slots)), "twist")
        self._count.set(" · ".join(facts))
        show(self._finish, can_finish)
        self._finish.refresh()
