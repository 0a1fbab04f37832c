"""Word Twist's board: a row of boxes for each word, its rank and its stars."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from ...rules.rack.tray import RackGame
from ...wording import plural
from ..actions import Action
from ..kit.board import Board
from ..kit.buttons import Button
from ..kit.formats import way_up
from ..kit.frames import LEAST, show, when_resized
from ..kit.motion import Motion, hop
from ..kit.reflow import Room
from ..kit.scrolling import scrollers_of
from ..kit.tiles import Kind, Tile, draw_tile
from ..theme.art import Box
from .machine_art import star
from .scoreboard import RankLine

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
    """Whether it uses every letter. Its star lights when the word is shown."""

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
    """Put it in a Scroller, for a board that is too large for a small window.

    A word keeps its place for as long as the rack lasts, and one that is blocked leaves a gap.
    """

    quiet = True

    def __init__(self, parent: tk.Misc, motion: Motion, chosen: Callable[[str], object]) -> None:
        self._motion, self._chosen = motion, chosen
        self.slots: Sequence[Slot] = ()
        self.boxes: dict[str, Box] = {}
        self.pinned = False
        """Whether the boxes stay where they are, even if the room for them changes."""
        self._widths: dict[str, int] = {}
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
        if any(slot.word not in self._widths for slot in slots):
            self._widths, self.pinned = {slot.word: slot.width for slot in slots}, False
            self.redraw()
        elif len(slots) != len(before) or marked != was_marked:
            self.redraw()
        elif self.boxes:
            for old, slot in zip(before, slots, strict=True):
                if slot != old:
                    self.delete(_tag(old))
                    self._draw_slot(slot)
            self._make_clickable()
        if marked != was_marked:
            self._reveal(marked)

    def cheer(self, word: str, after: float = 0) -> None:
        """`after` is the share of the time to wait first, which lets a wave cross the board."""
        drawn = 0.0

        def draw(progress: float) -> None:
            nonlocal drawn
            moment = round(max(0, min(1, (progress - after) / (1 - after))), 2)
            slot = next((each for each in self.slots if each.word == word), None)
            if slot and word in self.boxes and moment != drawn:
                drawn = moment
                self._draw_slot(slot, moment)

        if not after:
            self._reveal(word)
        self._motion.start((self, word), 0.55 / (1 - after), draw)

    def draw(self) -> None:
        theme, room = self.theme, self.box._replace(height=self._scroller.room)
        if self._widths and not (self.pinned and self.boxes):
            sizes = theme.text_px(SMALLEST), theme.text_px(LARGEST)
            boxes = lay_out(list(self._widths.values()), room, *sizes)
            self.boxes = dict(zip(self._widths, boxes, strict=True))
        bottom = max((box.y + box.height for box in self.boxes.values()), default=0)
        self.configure(height=round(bottom) if bottom > room.height + 1 else LEAST)
        for slot in self.slots:
            self._draw_slot(slot)
        self._make_clickable()

    def _make_clickable(self) -> None:
        self._spots = []
        for slot in self.slots:
            if "_" not in slot.shown:
                self.on_click(self.boxes[slot.word], partial(self._chosen, slot.word))

    def _draw_slot(self, slot: Slot, cheered: float = 1) -> None:
        box, tag = self.boxes[slot.word], _tag(slot)
        pitch, size = box.height, round(box.height * 0.92)
        kind = slot.kind if cheered == 1 else "good"
        self.delete(tag)
        for place, letter in enumerate(slot.shown):
            lift = hop(cheered * 2.2 - place / len(slot.shown)) * pitch * 0.12
            square = Box(box.x + place * pitch, box.y - lift, size, size)
            draw_tile(self, square, Tile(letter.strip("_"), kind), tag)
        end = box.x + len(slot.shown) * pitch
        if slot.starred:
            color = self.theme["outline" if "_" in slot.shown else "highlight"]
            self.put(box._replace(x=end), self.image(star, size, color, self.ground), tag)
        if slot.word == self._marked:
            y, color = box.y + pitch, self.theme["highlight"]
            self.create_line(
                box.x, y, end - pitch + size, y, fill=color, width=self.theme.px(3), tags=tag
            )
        self.tag_lower(tag)  # Under any points in flight.

    def _reveal(self, word: str) -> None:
        if box := self.boxes.get(word):
            self._scroller.reveal(self.winfo_rooty() + box.y, box.height)


def _tag(slot: Slot) -> str:
    return f"slot-{slot.word}"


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


class BoardProgress(RankLine):
    quiet = False

    def __init__(self, parent: tk.Misc, game: RackGame, finish: Action) -> None:
        super().__init__(parent, game)
        self._rack, self._roomy = game, True
        self._finish = Button(self, finish, "good")
        self._finish.grid(row=0, column=3, padx=(self.gap, 0))

    def arrange(self, room: Room) -> None:
        super().arrange(room)
        self._roomy = not room.narrow
        self.rowconfigure(0, minsize=self._finish.winfo_reqheight())
        self.refresh()

    def refresh(self) -> None:
        game, can_finish = self._rack, self._finish.action.enabled()
        bonus = len(game.bonus_words)
        found = len(game.found) - bonus
        facts = [f"{found} of {len(game.slots)} words"]
        if bonus and self._roomy:
            facts.append(plural(bonus, "bonus word"))
        if rank := game.rank:
            if rank.to_next and game.puzzle().letters and (self._roomy or not can_finish):
                facts.append(way_up(rank))
            self._show(rank, found / max(1, len(game.slots)), " · ".join(facts))
        show(self._finish, can_finish)
        self._finish.refresh()
