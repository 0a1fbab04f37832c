"""The start screen's choice of a level."""

import tkinter as tk

from msgspec.structs import replace

from ...rules.game.modes import JACKPOT
from ...rules.game.values import Setup
from ...rules.jackpot.cards import CHARMS
from ...rules.jackpot.levels import LEVELS, for_run, open_charms
from ..kit.buttons import ChoiceRow
from ..kit.labels import Label, Paragraph
from ..kit.screen import Stage
from ..kit.starting import SideCard


class LevelCard(SideCard):
    def __init__(self, parent: tk.Misc, stage: Stage) -> None:
        super().__init__(parent, stage)
        self._whose: object = None
        self._opened = self._chosen = Setup()
        numbers = {level: str(level) for level in range(1, len(LEVELS) + 1)}
        self._levels = ChoiceRow(self, numbers, self._choose)
        self._tabs = self._levels.items
        self._line = Paragraph(self)
        self._charms = Paragraph(self, font="small", tone="quiet")
        self.stack(Label(self, "Level", "heading"), self._levels, self._line, self._charms, gap=6)

    @property
    def setup(self) -> Setup:
        return self._chosen

    def refresh(self) -> None:
        player = self.services.players.current
        self._opened = opened = self.services.games.opened_in(JACKPOT)
        same, self._whose = self._whose == (player.name, player.easy), (player.name, player.easy)
        self._chosen = for_run(self._chosen, opened) if same else opened
        self._levels.hold(*self._tabs[: opened.level])
        self._levels.set(self._chosen.level)
        self._line.set(LEVELS[self._chosen.level - 1].line)
        charms = f"{len(open_charms(opened.wins))} of {len(CHARMS)} charms are open."
        more = f" Win level {opened.level} to open the next." if opened.level < len(LEVELS) else ""
        self._charms.set(charms + more)

    def _choose(self, level: int) -> None:
        self._chosen = replace(self._opened, level=level)
        self.changed.emit()
