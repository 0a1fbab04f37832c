"""A keyboard on the screen: a mouse or a finger can play on it, and it teaches touch typing."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from ..kit.board import Board
from ..kit.frames import ground_of
from ..platform.keyboard import Key
from ..theme.art import Box, Picture, Plate
from ..theme.palettes import PLAYER_COLORS
from ..theme.styles import face_on

ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
FINGERS = ("aqz", "swx", "dec", "frtgvb", "jyuhnm", "ki", "lo", "p")
"""The letters of each finger, from left to right."""
_INDENTS = (0, 0.3, 0.8)
_KEY_WIDTH = 1.45
"""At most, against the height of a row."""
_SPELLING_KEYS = 14
"""The width of a test's keyboard, in keys."""
_FINGER_COLORS = tuple(PLAYER_COLORS[n] for n in (6, 2, 1, 4, 3, 1, 2, 6))
_FINGER_LENGTHS = (0.5, 0.66, 0.72, 0.64)
"""From the little finger in, against the height of the hand."""


def finger_of(letter: str) -> int:
    return next(number for number, letters in enumerate(FINGERS) if letter in letters)


def key_boxes(room: Box, widest: float = _KEY_WIDTH) -> dict[str, Box]:
    """Where each letter's key lies."""
    down = room.height / len(ROWS)
    across = min(down * widest, room.width / len(ROWS[0]))
    left, gap = room.x + (room.width - across * len(ROWS[0])) / 2, down * 0.11
    return {
        letter: Box(
            left + (indent + place) * across, room.y + number * down, across - gap, down - gap
        )
        for number, (row, indent) in enumerate(zip(ROWS, _INDENTS, strict=True))
        for place, letter in enumerate(row)
    }


class ScreenKeyboard(Board):
    def __init__(self, parent: tk.Misc, press: Callable[[Key], object]) -> None:
        self._press = press
        self.fingers = False
        self.lit = ""
        super().__init__(parent, 108)

    def show(self, fingers: bool, lit: str) -> None:
        """`lit` is the letter last typed. With `fingers`, two hands show which one takes it."""
        lit = lit if lit and lit in "".join(ROWS) else ""
        if (fingers, lit) != (self.fingers, self.lit):
            self.fingers, self.lit = fingers, lit
            self.redraw()

    def draw(self) -> None:
        hand = min(self.box.height * 0.9, self.box.width / 8) * self.fingers
        boxes = key_boxes(self.box._replace(x=hand * 1.1, width=self.box.width - hand * 2.2))
        for letter, box in boxes.items():
            fill = _FINGER_COLORS[finger_of(letter)] if self.fingers else ""
            self._draw_key(box, letter.upper(), Key(letter.upper(), letter), fill)
        last, pitch = boxes["m"], boxes["m"].x - boxes["n"].x
        erase = last._replace(x=last.x + pitch, width=last.width + 1.2 * pitch)
        self._draw_key(erase, "Delete", Key("Backspace"))
        if self.fingers:
            self._draw_hands(boxes, hand)

    def _draw_key(self, box: Box, label: str, key: Key, fill: str = "") -> None:
        theme, lit = self.theme, bool(key.char) and key.char == self.lit
        ink = theme["ink" if fill or lit else "text"]
        face = theme["accent"] if lit else fill or theme[face_on(ground_of(self))]
        border, line = (theme["text"], theme.px(3)) if lit else (theme["outline"], 1)
        plate = Plate(self.ground, face, round(box.height * 0.22), border=border, border_width=line)
        self.plate(box, plate)
        self.letter(*box.middle, label, box.height * (0.55 if key.char else 0.48), ink)
        self.on_click(box, partial(self._press, key._replace(clicked=True)))

    def _draw_hands(self, boxes: dict[str, Box], width: float) -> None:
        """And the bumps on F and J, where the first fingers rest."""
        theme, gap = self.theme, boxes["w"].x - boxes["q"].x - boxes["q"].width
        lit = finger_of(self.lit) if self.lit else None
        colors = theme["accent"], theme["text"], theme["ink"], theme["outline"], self.ground
        size = round(width), round(min(self.box.height - gap, width * 1.1))
        lefts = boxes["q"].x - width * 1.1, boxes["p"].x + boxes["p"].width + width * 0.1
        for first, x in zip((0, 4), lefts, strict=True):
            picture = self.image(_hand, size, first, lit, colors)
            self.put(Box(x, (self.box.height - gap - size[1]) / 2, *size), picture)
        for letter in "fj":
            (x, y), height = boxes[letter].middle, boxes[letter].height
            bump = x - height * 0.2, y + height * 0.34, x + height * 0.2, y + height * 0.34
            self.create_line(bump, fill=theme["ink"], width=theme.px(2))


class SpellingKeyboard(ScreenKeyboard):
    """For a test, where a capital, a space or a mark is part of the spelling."""

    def __init__(self, parent: tk.Misc, press: Callable[[Key], object]) -> None:
        self._type, self._shift = press, False
        super().__init__(parent, self._pressed)

    def draw(self) -> None:
        side = min(self.box.width / _SPELLING_KEYS, self.box.height / len(ROWS) * _KEY_WIDTH)
        left = (self.box.width - _SPELLING_KEYS * side) / 2 + side
        boxes = key_boxes(self.box._replace(x=left, width=10 * side))

        def beside(letter: str, keys: float, wide: float = 1) -> Box:
            box = boxes[letter]
            return box._replace(x=box.x + keys * side, width=box.width + (wide - 1) * side)

        boxes |= {"-": beside("p", 1), "'": beside("l", 1), ".": beside("m", 1)}
        for char, box in boxes.items():
            shown = char.upper() if self._shift else char
            self._draw_key(box, shown, Key(char.upper(), shown))
        self._draw_key(
            beside("z", -1.8, 1.8), "Shift", Key("Shift"), self.theme["accent"] * self._shift
        )
        self._draw_key(beside("l", 2, 2.5), "Delete", Key("Backspace"))
        self._draw_key(beside("m", 2, 4), "Space", Key("Space", " "))

    def _pressed(self, key: Key) -> None:
        """Shift holds for one key."""
        shift = key.name == "Shift" and not self._shift
        if key.name != "Shift":
            self._type(key)
        if shift != self._shift:
            self._shift = shift
            self.redraw()


def _hand(size: tuple[int, int], first: int, lit: int | None, colors: tuple[str, ...]) -> Picture:
    """Each finger bears the key that it rests on. The one in use has a ring round it."""
    accent, ring, ink, skin, ground = colors
    picture = Picture(*size, ground)
    (width, height), pitch = size, size[0] / 4
    picture.rounded(Box(1, height * 0.55, width - 2, height * 0.45), pitch, skin)
    for place, length in enumerate(_FINGER_LENGTHS[:: -1 if first else 1]):
        finger = first + place
        box = Box(place * pitch + 1, height * (0.74 - length), pitch - 2, height * length)
        if finger == lit:
            picture.rounded(box, pitch / 2, ring)
            box = box.inset(max(2, pitch * 0.12))
        picture.rounded(box, pitch / 2, accent if finger == lit else _FINGER_COLORS[finger])
        picture.text(box.middle[0], box.y + pitch * 0.6, "ASDFJKL;"[finger], pitch * 0.62, ink)
    return picture
