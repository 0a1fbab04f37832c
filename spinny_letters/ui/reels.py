"""Draws a reel."""

import math
import tkinter as tk

from . import theme
from .reel_motion import ReelMotion, State
from .stage import Box, Stage

_BANDS = 16
_SHADES = 4


class Reel:
    """A drum of letters. It has a canvas of its own, which clips them as they roll away."""

    def __init__(self, stage: Stage, name: str, box: Box, motion: ReelMotion) -> None:
        self._stage, self._motion = stage, motion
        self._frame = stage.plate(box.grown(7), theme.NIGHT, theme.EDGE)
        self._drum = stage.keep(name, lambda: tk.Canvas(stage, highlightthickness=0, borderwidth=0))
        width, self._height = stage.embed(self._drum, box)
        self._x = width // 2
        self._pitch = self._height * 0.40
        self._drum.delete("all")
        band = self._height / 4 / _BANDS
        self._bands = [
            (n, self._drum.create_rectangle(0, y, width, y + band + 1, outline=""))
            for n in reversed(range(_BANDS))
            for y in (n * band, self._height - (n + 1) * band)
        ]
        font = stage.font(theme.REEL._replace(size=box.height * 0.40))
        self._letters = [self._drum.create_text(0, 0, font=font, tags="letters") for _ in range(4)]
        self._indexes: list[int | None] = [None] * len(self._letters)
        self._position = 0.0
        self._shown = [("", "")] * len(self._letters)
        x, y = box.middle[0], box.bottom + 26
        tick = [stage.at(x - 10, y), stage.at(x - 3, y + 7), stage.at(x + 11, y - 7)]
        self._tick = stage.create_line(tick, fill=theme.GREEN, width=stage.span(4))
        self._inks: list[str] = []
        # Tk asks the X server again for any colour that no item holds, so these hold the inks.
        self._wells = [
            self._drum.create_line(0, 0, 0, 0, state="hidden") for _ in range(_SHADES + 1)
        ]
        self.lit: bool | None = None
        self.light(False)

    def light(self, lit: bool) -> None:
        """Show that the word matches, by colour and by a tick."""
        if lit == self.lit:
            return
        self.lit = lit
        face = theme.GREEN if lit else theme.CREAM
        self._drum.configure(background=face)
        for n, band in self._bands:
            shade = 0.62 * (1 - n / _BANDS) ** 2
            self._drum.itemconfigure(band, fill=theme.blend(face, theme.RAISED, shade))
        far = theme.blend(face, theme.RAISED, 0.4)
        self._inks = [theme.blend(theme.INK, far, n / _SHADES) for n in range(_SHADES + 1)]
        for well, ink in zip(self._wells, self._inks, strict=True):
            self._drum.itemconfigure(well, fill=ink)
        self._stage.itemconfigure(self._frame, outline=theme.GREEN if lit else theme.EDGE)
        self._stage.itemconfigure(self._tick, state="normal" if lit else "hidden")
        self.update()

    def update(self) -> None:
        """Move the letters to where the motion has them. Each call on Tk costs, so few are made."""
        motion, still = self._motion, self._stage.still
        position = round(motion.position) if still else motion.position
        self._drum.move("letters", 0, (position - self._position) * self._pitch)
        self._position = position
        first = math.floor(position) - 1
        for index in range(first, first + len(self._letters)):
            slot, offset = index % len(self._letters), position - index
            item, letter = self._letters[slot], motion.letter_at(index)
            if still and motion.state is not State.LOCKED:
                letter = "" if offset else "?"
            if index != self._indexes[slot]:
                self._indexes[slot] = index
                self._drum.coords(item, self._x, self._height / 2 + offset * self._pitch)
            look = letter, self._inks[min(_SHADES, round(abs(offset) * _SHADES))]
            if look != self._shown[slot]:
                self._shown[slot] = look
                self._drum.itemconfigure(item, text=look[0], fill=look[1])
