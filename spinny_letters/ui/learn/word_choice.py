"""The start screen's choice of words for Clues."""

import tkinter as tk
from enum import Enum

from ...rules.game.modes import CLUES
from ...rules.game.values import Setup
from ...rules.learn.clue_deals import GAME_WORDS, WHOLE_PACK, playable
from ...rules.learn.pack import Pack
from ...wording import plural
from ..actions import Action
from ..kit import routes
from ..kit.buttons import Button, ChoiceRow
from ..kit.frames import Frame, listen, show
from ..kit.labels import Figure, Paragraph
from ..kit.reflow import Flow
from ..kit.screen import Stage
from ..kit.starting import SideCard
from .lists import ListPicker


class Source(Enum):
    OWN = "Mine"
    FRESH = "Fresh"
    PACK = "List"


class WordChoice(SideCard):
    def __init__(self, parent: tk.Misc, stage: Stage) -> None:
        super().__init__(parent, stage)
        self._mode = CLUES[self.navigator.game]
        self._sources = ChoiceRow(self, {s: s.value for s in Source}, self._choose)
        self._about = Paragraph(self, font="small", tone="quiet")
        self._list = ListPicker(self, self._choose_list)
        self._figures = Frame(self)
        self._due = Figure(self._figures, "", "to review")
        self._learned = Figure(self._figures, "", "learned")
        for column, figure in enumerate((self._due, self._learned)):
            figure.grid(row=0, column=column)
            self._figures.columnconfigure(column, weight=1, uniform="figure")
        browse = Button(self._figures, Action("My Words", self.navigator.opens(routes.OWN_WORDS)))
        browse.grid(columnspan=2, sticky="ew", pady=(self.gap, 0))
        self._tools = self._build_tools()
        self.stack(Paragraph(self, "Which words?", "heading"))
        self.stack(self._sources, self._about, self._list, self._figures, self._tools, gap=8)
        for signal in (self.services.packs.chosen, self.services.packs.changed):
            listen(self, signal, self.changed.emit)
        # An import may have brought more.
        self.bind("<Map>", lambda _: self.services.packs.refresh())

    @property
    def setup(self) -> Setup:
        return self.services.packs.choice

    @property
    def note(self) -> str:
        if self.setup.pack:
            return f"List: {self.setup.pack}."
        return "Ten fresh words." if self.setup.fresh else "Your own words first, then fresh ones."

    def refresh(self) -> None:
        pack, fresh = self.setup.pack, self.setup.fresh
        source = Source.PACK if pack else Source.FRESH if fresh else Source.OWN
        self._sources.set(source)
        show(self._list, pack)
        show(self._figures, source is Source.OWN)
        self.rowconfigure(3, weight=int(bool(pack)))
        show(self._tools, pack)
        if pack:
            self._show_packs()
        elif fresh:
            self._about.set("Ten words at your level, chosen anew each game.")
        else:
            self._due.value.set(f"{self.services.own_words.count_due():,}")
            self._learned.value.set(f"{self.services.own_words.count_learned():,}")
            self._about.set(
                "Words that beat you in any game come back until you know them. "
                "A game has ten, with fresh ones if need be."
            )

    def adopt(self, setup: Setup) -> None:
        self.services.packs.choose(Setup(pack=setup.pack, fresh=setup.fresh))

    def _show_packs(self) -> None:
        if pack := self.services.packs.pack:
            self._list.show(self.services.packs.all, pack.name, self.services.words.lexicon)
            size, fitting = len(pack.entries), len(playable(pack.entries, self._mode))
            words = plural(size, "word")
            if fitting < size:
                words = f"{fitting:,} of its {words} fit the rack"
            each = "all in one game" if fitting <= WHOLE_PACK else f"{GAME_WORDS} a game"
            self._about.set(f"{words}, {each}." if fitting else "None of its words fits the rack.")

    def _choose(self, source: Source) -> None:
        if source is not Source.PACK:
            self.services.packs.choose(Setup(fresh=source is Source.FRESH))
        elif not self.setup.pack and (packs := self.services.packs.all):
            self.services.packs.choose(Setup(pack=(self._list.chosen or packs[0]).name))

    def _choose_list(self, pack: Pack) -> None:
        if self.setup.pack:  # The table tells late, perhaps after another source was chosen.
            self.services.packs.choose(Setup(pack=pack.name))

    def _build_tools(self) -> Flow:
        tools = Flow(self, gap=6)
        new = Action("New List", self.navigator.opens(routes.LIST_EDITOR, None, False))
        every = Action("Spelling Lists", lambda: self.navigator.push(routes.PACKS(self.setup.pack)))
        tools.hold(*(Button(tools, action, "small") for action in (new, every)))
        return tools
