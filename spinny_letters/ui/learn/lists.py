"""Spelling Lists: the lists and the class. The window calls a pack a list."""

import tkinter as tk
from collections.abc import Callable, Container

from ...rules.game.values import Setup
from ...rules.learn.clue_deals import barred
from ...rules.learn.pack import Pack, hide_words
from ...rules.words.lexicon import Lexicon
from ...wording import plural
from .. import actions
from ..actions import Action
from ..kit import routes
from ..kit.buttons import Button
from ..kit.frames import Card, listen, show
from ..kit.labels import Paragraph
from ..kit.reflow import Flow, Panes
from ..kit.rows import Column
from ..kit.screen import Screen, Stage
from ..kit.starting import offer_clues
from ..kit.table import Table

_COLUMNS = Column("", 190), Column("", 90, "e", True), Column("", 20, optional=True)
_FIRST_WORDS = 3


class ListPicker(Table):
    """The player's lists and then the game's, with more about each where there is room."""

    def __init__(
        self,
        parent: tk.Misc,
        chosen: Callable[[Pack], object],
        opened: Callable[[Pack], object] | None = None,
    ) -> None:
        self._packs: list[Pack] = []
        self._listed: list[tuple[str, ...]] = []
        super().__init__(
            parent,
            (*_COLUMNS, Column("", 300, optional=True)),
            lambda row: chosen(self._packs[row]),
            (lambda row: opened(self._packs[row])) if opened else None,
        )

    @property
    def chosen(self) -> Pack | None:
        return None if self.selection is None else self._packs[self.selection]

    def show(self, packs: list[Pack], name: str, lexicon: Lexicon) -> None:
        """With the list of that name chosen, or else the first."""
        rows = [_cells(pack, barred(lexicon)) for pack in packs]
        self._packs = packs
        if rows != self._listed:
            self._listed = rows
            self.fill(rows, ["quiet" if each.built_in else "text" for each in packs])
        self.select(next((row for row, pack in enumerate(packs) if pack.name == name), 0))


def _cells(pack: Pack, rude: Container[str]) -> tuple[str, ...]:
    first = ", ".join(entry.text for entry in pack.entries[:_FIRST_WORDS])
    more = "…" if pack.entries[_FIRST_WORDS:] else ""
    return pack.name, plural(len(pack.entries), "word"), "", hide_words(first, rude) + more


class ListsScreen(Screen):
    title = "Spelling Lists"

    def __init__(self, stage: Stage, chosen: str) -> None:
        super().__init__(stage)
        self._chosen_name = chosen or self.services.packs.choice.pack
        panes = Panes(self.body, 320)
        shelf, pupils = Card(panes.main, (14, 12)), Card(panes.side, (18, 12))
        self._advice = Paragraph(
            shelf,
            "Choose New List, and paste this week's words. Or open one of the game's own lists.",
            tone="highlight",
        )
        self._picker = ListPicker(shelf, self._follow, self._open)
        shelf.stack(self._advice, self._picker, gap=6, tall=self._picker)

        self._size = Paragraph(pupils, font="heading")
        self._names = Table(pupils, [Column("", 200)], least_rows=1)
        self._no_names = Paragraph(
            pupils, "Paste your class's names, and each child gets their own marks.", tone="quiet"
        )
        tools = Flow(pupils, gap=6)
        tools.hold(
            Button(tools, Action("Add a Class", self._add_class), "small"),
            Button(tools, Action("Edit Names", self.navigator.opens(routes.PLAYERS)), "small"),
        )
        pupils.stack(self._size, self._names, tools, gap=8, tall=self._names)
        self._no_names.grid(row=1, column=0, sticky="new", pady=self.gap)
        panes.hold(shelf, pupils)
        self.body.stack(panes, tall=panes)

        self.buttons(
            actions.BACK.does(self.navigator.back),
            actions.NEW_LIST.does(self.navigator.opens(routes.LIST_EDITOR, None, False)),
            Action("Practice", self._practice, keys=("Space",)),
            main=actions.CONFIRM.does(self._picker.open).named("Open List"),
        )
        self.watch(self.services.packs.changed, self.services.players.changed)
        listen(self, self.services.packs.saved, self._follow)

    def refresh(self) -> None:
        packs = self.services.packs.all
        self._picker.show(packs, self._chosen_name, self.services.words.lexicon)
        show(self._advice, all(pack.built_in for pack in packs))
        names = [player.name for player in self.services.players.all if not player.unnamed]
        self._size.set(f"The class · {len(names):,}" if names else "The class")
        self._names.fill([name] for name in names)
        show(self._names, names)
        show(self._no_names, not names)

    def enter(self) -> None:
        self.services.packs.refresh()
        self._picker.enter()

    def _follow(self, pack: Pack) -> None:
        self._chosen_name = pack.name

    def _open(self, pack: Pack) -> None:
        self.navigator.push(routes.LIST(pack))

    def _practice(self) -> None:
        if pack := self._picker.chosen:
            offer_clues(self.stage, Setup(pack=pack.name))

    def _add_class(self) -> None:
        add_class(self)


def add_class(screen: Screen) -> None:
    from ..players.dialogs import ClassDialog  # The start screen has the picker, and no use for it.

    ClassDialog(screen, screen.services.players)
