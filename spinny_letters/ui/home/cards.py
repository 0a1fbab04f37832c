"""The start screen's showcase, options and top 10."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from ...rules.game.modes import Face, Mode, modes_of
from ...rules.game.players import same_player
from ...rules.game.values import Score
from ...rules.record.progress import rack_lengths
from ...services.players import Players
from ...storage.journal.journal import Journal
from ...wording import MARK_NOTE, name_of
from ..kit import formats
from ..kit.board import Board
from ..kit.buttons import Switch, Tabs
from ..kit.frames import Card, Frame, show
from ..kit.labels import Label, Paragraph
from ..kit.motion import Motion
from ..kit.reflow import Flow, Room
from ..kit.tiles import TileRow, tiles_of
from ..play.machine import Machine
from .wording import GAME_TEXTS, easy_note_of


class Showcase(Frame):
    quiet = True

    def __init__(self, parent: tk.Misc, game: str, start: Callable[[], object]) -> None:
        super().__init__(parent)
        text = GAME_TEXTS[game]
        self._board: Board
        if modes_of(game)[0].face is Face.REELS:
            self._board = Machine(self, Motion(), text.puzzle, start)
        else:
            from ..play.rack import RackBoard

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
        small, both = room.narrow or room.short, not room.slim
        self._board.need(100 if room.short else 150)
        self._example.need(40 if small else 52)
        self._slogan.set_font("heading" if small else "title")
        show(self._words, both)
        self.columnconfigure(0, weight=1, uniform="half")
        self.columnconfigure(1, weight=int(both), uniform="half" if both else "")


_LATE_START = "A later start stays off the top 10."


class GameOptions(Flow):
    def __init__(
        self,
        parent: tk.Misc,
        players: Players,
        journal: Journal,
        changed: Callable[[], object],
    ) -> None:
        super().__init__(parent, gap=8)
        self._players, self._journal, self._changed_option = players, journal, changed

        self._offered: list[int] = []
        self._chosen = 0
        self._switch = Switch(self, "Easy level", False, self._set_easy)
        self._switch.configure(width=-9)
        self._about = Label(self, font="small", tone="quiet")
        self._racks = Frame(self)
        self._build_tabs()

    @property
    def letters(self) -> int:
        """The length of the first rack, or 0 to start from the first level."""
        return self._chosen if self._chosen in self._offered[1:] else 0

    def show(self, mode: Mode) -> None:
        self._switch.set(self._players.current.easy)
        name = self._players.current.name
        offered = rack_lengths(mode, partial(self._journal.highest_level, name))
        if offered != self._offered:
            self._offered, self._chosen = offered, 0
            self._build_tabs()
        self._tabs.set(self.letters or next(iter(offered), None))
        self._about.set(_LATE_START if self.letters else easy_note_of(mode))
        self.hold(self._switch, self._about, trailing=[self._racks] if len(offered) > 1 else [])

    def _build_tabs(self) -> None:
        self._racks.clear()
        label = Label(self._racks, "Letters to start with", "small", "quiet")
        self._tabs = Tabs(self._racks, {n: str(n) for n in self._offered}, self._choose)
        self._racks.line_up(label, *self._tabs.all, gap=6)

    def _set_easy(self, easy: bool) -> None:

        self._players.update(replace(self._players.current, easy=easy))
        self._changed_option()

    def _choose(self, letters: int) -> None:
        self._chosen = letters
        self._changed_option()


class TopTen(Card):
    quiet = True

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._heading = Paragraph(self, font="heading")
        self._rows = Frame(self)
        self._rows.stretch(1)
        self._note = Paragraph(self, font="small", tone="quiet")
        self._lines: list[tuple[Label, Label, Label]] = []
        self.stack(self._heading, self._rows, self._note, gap=4)

    def show(self, mode: Mode, scores: Sequence[Score], player: str) -> None:
        """The player's own scores stand out."""
        self._heading.set(f"Top 10 · {name_of(mode)}" if mode.top_ten else name_of(mode))
        while len(self._lines) < len(scores):
            self._lines.append(self._new_line(len(self._lines)))
        for row, line in enumerate(self._lines):
            for label in line:
                show(label, row < len(scores))
        for (_, name, points), score in zip(self._lines, scores, strict=False):
            name.set(score.name)
            own = same_player(score.name, player)
            points.set(formats.points(score.score, score.marked), "highlight" if own else None)
        show(self._rows, scores)
        if not mode.top_ten:
            self._note.set("This mode has no top 10. Your games are under Progress.")
        elif not scores:
            self._note.set("No scores yet. The first one could be yours.")
        else:
            self._note.set(MARK_NOTE if any(score.marked for score in scores) else "")

    def _new_line(self, row: int) -> tuple[Label, Label, Label]:
        place = Label(self._rows, str(row + 1), tone="quiet")
        name, points = Label(self._rows, font="strong"), Label(self._rows, font="figure")
        name.configure(width=1)
        place.grid(row=row, column=0, sticky="w", pady=self.theme.px(4))
        name.grid(row=row, column=1, sticky="ew", padx=self.theme.px(10))
        points.grid(row=row, column=2, sticky="e")
        return place, name, points
