"""The fanfare for a game to be proud of."""

import tkinter as tk

from ..kit.board import Board, throw_confetti
from ..kit.motion import Motion, ease_out, hop
from ..theme.art import Box, Plate

_SECONDS = 2.4
_LARGEST_TILE = 104
_DROP, _WAVE = 0.14, 0.45
"""How long a tile falls for, and when they begin to jump, as shares of the whole."""


class Flourish(Board):
    """Spells the news in falling tiles, over a part of the screen, and then gets out of the way."""

    quiet = True

    def __init__(self, parent: tk.Misc, text: str, motion: Motion) -> None:
        self._text, self._motion, self._progress = text.upper(), motion, 0.0
        super().__init__(parent)

    def play(self) -> None:
        self.place(relwidth=1, relheight=1)
        self._motion.start(self, _SECONDS, self._advance)
        throw_confetti(self, self._motion)

    def stop(self) -> None:
        self._motion.finish(self)

    def draw(self) -> None:
        self.on_click(self.box, self.stop)
        self._draw_tiles()

    def _advance(self, progress: float) -> None:
        self._progress = progress
        if progress == 1:
            self.place_forget()
        elif self.box.width > 1:
            self._draw_tiles()

    def _draw_tiles(self) -> None:
        theme, count, (*_, width, height) = self.theme, len(self._text), self.box
        pitch = min(theme.px(_LARGEST_TILE), width / count, height / 2)
        size = round(pitch * 0.9)
        plate = Plate(self.ground, theme["accent"], size // 5, theme["accent_edge"], size // 14)
        self.delete("tile")
        for place, letter in enumerate(self._text):
            if letter == " ":
                continue
            time = self._progress - 0.25 * place / count
            fallen = ease_out(max(0, min(1, time / _DROP)))
            x = (width - count * pitch) / 2 + place * pitch
            y = (height + size) / 2 * fallen - size - size / 3 * hop((time - _WAVE) / _DROP)
            self.plate(Box(x, y, size, size), plate, "tile")
            self.letter(x + size / 2, y + size * 0.46, letter, size * 0.68, theme["ink"], "tile")
        self.tag_raise("confetti")
