"""A board's rank as it fills, and the way to finish a level that is won."""

import tkinter as tk

from ...rules.game.interface import RackGame
from ...wording import plural
from ..actions import Action
from ..boards.meter import Meter
from ..texts.rank_texts import RANKS, way_up
from ..widgets.buttons import Button
from ..widgets.frames import Frame, show
from ..widgets.labels import Label
from ..widgets.screen import Room


class BoardProgress(Frame):
    def __init__(self, parent: tk.Misc, game: RackGame, finish: Action) -> None:
        super().__init__(parent)
        self._game, self._roomy = game, True
        self._rank = Label(self, font="figure", tone="twist")
        self._meter = Meter(self, 8)
        self._count = Label(self, tone="quiet")
        self._finish = Button(self, finish, "good")
        self.line_up(self._rank, self._meter, self._count, self._finish, wide=self._meter)

    def arrange(self, room: Room) -> None:
        self._roomy = not room.narrow
        self.rowconfigure(0, minsize=self._finish.winfo_reqheight())
        show(self._rank, room.width >= 480)
        self.refresh()

    def refresh(self) -> None:
        game, rank, can_finish = self._game, self._game.rank, self._finish.action.enabled()
        bonus = len(game.bonus_words)
        found = len(game.found) - bonus
        facts = [f"{found} of {len(game.slots)} words"]
        if bonus and self._roomy:
            facts.append(plural(bonus, "bonus word"))
        if rank and rank.to_next and game.puzzle().letters and (self._roomy or not can_finish):
            facts.append(way_up(rank))
        self._rank.set(RANKS[rank.number] if rank else "")
        self._meter.show(found / max(1, len(game.slots)), "twist")
        self._count.set(" · ".join(facts))
        show(self._finish, can_finish)
        self._finish.refresh()
