"""The start screen's choice of a level."""

import tkinter as tk
from collections.abc import Callable

from msgspec.structs import replace

from ...rules.game.modes import JACKPOT
from ...rules.game.values import Setup
from ...rules.jackpot.cards import CHARMS, open_charms
from ...rules.jackpot.levels import LEVELS, for_run
from ..kit.buttons import Tabs
from ..kit.frames import Frame, show
from ..kit.labels import Label
from ..kit.screen import Stage


class LevelChoice(Frame):
    def __init__(self, parent: tk.Misc, stage: Stage, changed: Callable[[], object]) -> None:
        super().__init__(parent)
        self._services, self._changed = stage.services, changed
        self._whose: object = None
        self.opened = self.setup = Setup()
        numbers = {level: str(level) for level in range(1, len(LEVELS) + 1)}
        self._tabs = Tabs(self, numbers, self._choose)
        self.line_up(Label(self, "Level", "small", "quiet"), *self._tabs.all, gap=6)

    @property
    def note(self) -> str:
        level, wins = self.opened.level, self.opened.wins
        charms = f"{len(open_charms(wins))} of {len(CHARMS)} charms are open."
        more = f" Win level {level} to open the next." if level < len(LEVELS) else ""
        return f"{LEVELS[self.setup.level - 1].line} {charms}{more}"

    def refresh(self) -> None:
        player = self._services.players.current
        self.opened = opened = self._services.games.opened_in(JACKPOT)
        same, self._whose = self._whose == (player.name, player.easy), (player.name, player.easy)
        self.setup = for_run(self.setup, opened) if same else opened
        for level, tab in enumerate(self._tabs.all, 1):
            show(tab, level <= opened.level)
        self._tabs.set(self.setup.level)

    def _choose(self, level: int) -> None:
        self.setup = replace(self.opened, level=level)
        self._changed()
