"""What can be chosen besides the mode: the Easy level, and the length of the first rack."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from ...rules.game.modes import Mode
from ...rules.record.comparison import rack_lengths
from ...services.players import Players
from ...services.scores import Scores
from ..texts.mode_texts import easy_note_of
from ..widgets.choices import Switch, Tab
from ..widgets.frames import Frame
from ..widgets.labels import Label
from ..widgets.reflow import Flow

_LATE_START = "A later start stays off the top 10."


class GameOptions(Flow):
    def __init__(
        self,
        parent: tk.Misc,
        players: Players,
        scores: Scores,
        easy_this_time: bool,
        changed: Callable[[], object],
    ) -> None:
        super().__init__(parent, gap=8)
        self._players, self._scores, self._changed_option = players, scores, changed
        self._easy_this_time = easy_this_time
        self._offered: list[int] = []
        self._chosen = 0
        self._switch = Switch(self, "Easy level", False, self._set_easy)
        self._switch.configure(width=-9)
        self._about = Label(self, font="small", tone="quiet")
        self._racks = Frame(self)
        self._tabs: dict[int, Tab] = {}

    @property
    def easy(self) -> bool:
        return self._easy_this_time or self._players.current.easy

    @property
    def letters(self) -> int:
        """The length of the first rack, or 0 to start from the first level."""
        return self._chosen if self._chosen in self._offered[1:] else 0

    def show(self, mode: Mode) -> None:
        self._switch.set(self.easy)
        name = self._players.current.name
        offered = rack_lengths(mode, partial(self._scores.highest_level, name))
        if offered != self._offered:
            self._offered, self._chosen = offered, 0
            self._build_tabs()
        for letters, tab in self._tabs.items():
            tab.set_chosen(letters == (self.letters or offered[0]))
        self._about.set(_LATE_START if self.letters else easy_note_of(mode))
        self.hold(self._switch, self._about, trailing=[self._racks] if len(offered) > 1 else [])

    def _build_tabs(self) -> None:
        self._racks.clear()
        label = Label(self._racks, "Letters to start with", "small", "quiet")
        self._tabs = {n: Tab(self._racks, str(n), partial(self._choose, n)) for n in self._offered}
        self._racks.line_up(label, *self._tabs.values(), gap=6)

    def _set_easy(self, easy: bool) -> None:
        self._easy_this_time = False
        self._players.update(self._players.current._replace(easy=easy))
        self._changed_option()

    def _choose(self, letters: int) -> None:
        self._chosen = letters
        self._changed_option()
