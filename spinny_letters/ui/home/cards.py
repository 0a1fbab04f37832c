"""The parts of the start screen: its showcase, the options under the modes, and Learn."""

import tkinter as tk
from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...rules.game.modes import BLITZ, JACKPOT, PARTY, RELAXED, Face, Mode, at_level, modes_of
from ...rules.game.values import Setup
from ...wording import plural
from ..actions import Action
from ..daily.cards import button_pair
from ..kit import routes
from ..kit.board import Board
from ..kit.buttons import Button, Switch, Tabs
from ..kit.frames import Card, Frame
from ..kit.labels import Label, Paragraph
from ..kit.motion import Motion
from ..kit.reflow import Flow, Room
from ..kit.screen import Stage
from ..kit.starting import play_the_computer
from ..kit.tiles import TileRow, tiles_of
from ..play.machine import Machine
from .wording import GAME_TEXTS, option_note_of

if TYPE_CHECKING:
    from ..jackpot.levels import LevelChoice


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
        words = Frame(self)
        self.slogan = Paragraph(words, text.slogan, "title")
        self._example = TileRow(words, height=56, align=0)
        self._example.show(tiles_of(text.rules[0].example))
        words.stack(self.slogan, self._example, gap=8)
        self._board.grid(row=0, column=0, sticky="nsew")
        words.grid(row=0, column=1, sticky="ew", padx=(self.gap, 0))
        self.stretch(None, 0)
        self.columnconfigure((0, 1), weight=1, uniform="half")

    def arrange(self, room: Room) -> None:
        small = room.narrow or room.short
        self._board.need(100 if room.short else 150)
        self._example.need(40 if small else 56)
        self.slogan.set_font("heading" if small else "title")


class GameOptions(Flow):
    """Only what does something in the chosen mode. Each control is built when first needed."""

    def __init__(self, parent: tk.Misc, stage: Stage, choose: Callable[[Mode], object]) -> None:
        super().__init__(parent, gap=14)
        self._stage, self._choose = stage, choose
        self._mode: Mode
        self._lengths: list[int] = []
        self._length = 0
        self._easy = Switch(self, "Easy level", False, self._set_easy, side="left")
        self._about = Label(self, font="small", tone="quiet")
        self._clock: Switch | None = None
        self._duel: Button | None = None
        self._racks: Frame | None = None
        self._levels: LevelChoice | None = None
        self.note = ""
        """For the line under the options."""

    @property
    def letters(self) -> int:
        """The length of the first rack, or 0 to start from the first level."""
        return self._length if self._length in self._lengths[1:] else 0

    def applied_to(self, setup: Setup) -> Setup:
        if self._levels and self._mode == JACKPOT:
            return self._levels.setup
        return replace(setup, letters=self.letters)

    def show(self, mode: Mode, fixed: bool) -> None:
        """A game that is `fixed`, as a challenge is, has no options."""
        self._mode, services = at_level(mode, False), self._stage.services
        switches: list[tk.Widget] = []
        if self._mode in (BLITZ, RELAXED) and not fixed:
            self._clock = self._clock or Switch(self, "Clock", True, self._set_clock, side="left")
            self._clock.set(self._mode == BLITZ)
            switches.append(self._clock)
        if at_level(mode, True).easy or self._mode == PARTY:
            self._easy.set(services.players.current.easy)
            switches.append(self._easy)
        trailing = self._show_racks(services.offers.rack_lengths(mode))
        if self._mode == PARTY:
            duel = play_the_computer(self, services.parties, self._stage.navigator)
            self._duel = self._duel or Button(self, duel, "small")
            trailing.append(self._duel)
        self.note = ""
        if self._mode == JACKPOT:
            trailing += self._show_levels()
        late = "A later start stays off the top 10."
        self._about.set(late if self.letters else "" if fixed else option_note_of(mode))
        self.hold(*switches, self._about, trailing=trailing)

    def _show_levels(self) -> list[tk.Widget]:
        from ..jackpot.levels import LevelChoice  # Jackpot's cards would slow the launch.

        levels = self._levels or LevelChoice(self, self._stage, lambda: self._choose(JACKPOT))
        levels.refresh()
        self._levels, self.note = levels, levels.note
        return [levels] if levels.opened.level > 1 else []

    def _show_racks(self, lengths: list[int]) -> list[tk.Widget]:
        if lengths != self._lengths:
            self._lengths, self._length = lengths, 0
            if lengths[1:]:
                self._racks = racks = self._racks or Frame(self)
                racks.clear()
                label = Label(racks, "Letters to start with", "small", "quiet")
                self._tabs = Tabs(racks, {n: str(n) for n in lengths}, self._set_length)
                racks.line_up(label, *self._tabs.all, gap=6)
        if not (self._racks and lengths[1:]):
            return []
        self._tabs.set(self.letters or lengths[0])
        return [self._racks]

    def _set_easy(self, easy: bool) -> None:
        players = self._stage.services.players
        players.update(replace(players.current, easy=easy))

    def _set_clock(self, on: bool) -> None:
        self._choose(BLITZ if on else RELAXED)

    def _set_length(self, letters: int) -> None:
        self._length = letters
        self._choose(self._mode)


class LearnCard(Card):
    quiet = True

    def __init__(self, parent: tk.Misc, stage: Stage, choose_clues: Callable[[], object]) -> None:
        super().__init__(parent, (18, 10))
        self._own_words = stage.services.own_words
        self._due = Label(self, font="small", tone="good")
        Label(self, "Learn", "heading").grid(row=0, column=0, sticky="nw")
        self._due.grid(row=0, column=0, columnspan=2, sticky="ne", pady=self.theme.px(4))
        lists = Action("Spelling Lists", stage.navigator.opens(routes.PACKS, ""))
        self.stretch(None, 0)
        button_pair(self, Action("Clues", choose_clues), lists)

    def refresh(self) -> None:
        due = self._own_words.count_due()
        self._due.set(f"{plural(due, 'word')} {'is' if due == 1 else 'are'} due" if due else "")
