"""A game's rule at a glance, for the start screen."""

import tkinter as tk
from collections.abc import Callable

from ...rules.game.modes import Face, modes_of
from ..boards.board import Board
from ..boards.machine import Machine
from ..boards.rack import RackBoard
from ..boards.tiles import TileRow, tiles_of
from ..texts.mode_texts import GAME_TEXTS
from ..widgets.frames import Frame, show
from ..widgets.labels import Paragraph
from ..widgets.motion import Motion
from ..widgets.screen import Room


class Showcase(Frame):
    quiet = True

    def __init__(self, parent: tk.Misc, game: str, start: Callable[[], object]) -> None:
        super().__init__(parent)
        text = GAME_TEXTS[game]
        self._board: Board
        if modes_of(game)[0].face is Face.REELS:
            self._board = Machine(self, Motion(), text.puzzle, start)
        else:
            self._board = RackBoard(self, Motion(), lambda _: start())
            self._board.show(text.puzzle, range(len(text.puzzle)))
        self._words = Frame(self)
        self._slogan = Paragraph(self._words, text.slogan, "title")
        self._example = TileRow(self._words, height=52, align=0)
        self._example.show(tiles_of(text.rules[0].example))
        self._words.stack(self._slogan, self._example, gap=4)
        self._board.grid(row=0, column=0, sticky="nsew")
        self._words.grid(row=0, column=1, sticky="ew", padx=(self.gap, 0))
        self.stretch(None, 0)

    def arrange(self, room: Room) -> None:
        small, both = room.width < 1000 or room.short, room.width >= 480
        self._board.need(100 if room.short else 150)
        self._example.need(40 if small else 52)
        self._slogan.set_font("heading" if small else "title")
        show(self._words, both)
        self.columnconfigure(0, weight=1, uniform="half")
        self.columnconfigure(1, weight=int(both), uniform="half" if both else "")
