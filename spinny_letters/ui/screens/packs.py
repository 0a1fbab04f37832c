"""The packs, and what can be done with the chosen one."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...rules.learn.pack import Pack
from ...services.notices import Notices
from ...services.packs import Packs
from ...storage.lists.packs import plain_stem
from ...wording import plural
from .. import actions
from ..actions import Action
from ..navigation import ClassResults, Navigator, PackEditor
from ..parts.glossary import Glossary
from ..platform import browser
from ..platform.file_dialogs import ask_to_save
from ..widgets.buttons import Button
from ..widgets.dialogs import confirm
from ..widgets.frames import Card, Frame, listen
from ..widgets.labels import Paragraph
from ..widgets.reflow import Flow, Halves
from ..widgets.screen import Screen
from ..widgets.table import Column, Table


class PacksScreen(Screen):
    def __init__(
        self,
        parent: tk.Misc,
        chosen: str,
        packs: Packs,
        notices: Notices,
        navigator: Navigator,
        play: Callable[[Pack], object],
    ) -> None:
        super().__init__(parent)
        self._packs, self._notices, self._navigator = packs, notices, navigator
        self._chosen_name = chosen
        self._shown: Pack | None = None
        halves = Halves(self.body, (2, 4))

        shelf = Card(halves, (14, 12))
        top = Frame(shelf)
        new = actions.NEW_PACK.does(lambda: navigator.push(PackEditor()))
        top.line_up(Paragraph(top, "Packs", "title"), Button(top, new, "small", keyed=False), gap=0)
        self._list = Table(shelf, [Column("", 200), Column("", 55, "e", True)], self._choose)
        shelf.stack(top, self._list, gap=8, tall=self._list)

        card = Card(halves, (18, 12))
        self._title = Paragraph(card, font="title")
        self._about = Paragraph(card, font="small", tone="quiet")
        self._words = Glossary(card)
        self._tools = Flow(card, gap=6)
        self.paged = self._words.bar
        card.stack(self._title, self._about, gap=0)
        card.stack(self._words, self._tools, gap=10, tall=self._words)
        self._edit, self._copy, self._send, self._remove = (
            Button(self._tools, self._on_chosen(label, run), "small")
            for label, run in [
                ("Edit", self._open_editor),
                ("Copy", self._open_editor),
                ("Save as File", self._save_as_file),
                ("Remove", self._ask_to_remove),
            ]
        )

        halves.hold(shelf, card)
        self.body.fill_with(halves)
        sheet = self._on_chosen("Print Worksheet", self._print)
        table = self._on_chosen("Class Table", lambda pack: navigator.push(ClassResults(pack)))
        start = self._on_chosen("Play", play)._replace(keys=actions.START.keys)
        self.buttons(actions.BACK.does(navigator.back), sheet, table, main=start, keys=[new])
        self.watch(packs.changed)
        listen(self, packs.saved, self._follow)

    def refresh(self) -> None:
        packs = self._packs.all
        names = [pack.name for pack in packs]
        self._list.fill((pack.name, f"{len(pack.entries):,}") for pack in packs)
        if packs:
            row = names.index(self._chosen_name) if self._chosen_name in names else 0
            self._list.select(row)
            self._choose(row)

    def enter(self) -> None:
        self._packs.refresh()
        self._list.tree.focus_set()

    def _follow(self, saved: Pack) -> None:
        self._chosen_name = saved.name

    def _choose(self, row: int) -> None:
        pack = self._packs.all[row]
        self._chosen_name = pack.name
        if pack != self._shown:
            self._shown = pack
            facts = [plural(len(pack.entries), "word")]
            if pack.built_in:
                facts.append("comes with the game")
            if not all(entry.clue for entry in pack.entries):
                facts.append("the game's definitions fill in for missing clues")
            self._title.set(pack.name)
            self._about.set(" · ".join(facts))
            self._words.show(pack.entries)
            own = (self._edit, self._send, self._remove)
            self._tools.hold(*((self._copy, self._send) if pack.built_in else own))

    def _on_chosen(self, label: str, run: Callable[[Pack], object]) -> Action:
        return Action(label, lambda: self._shown and run(self._shown))

    def _open_editor(self, pack: Pack) -> None:
        self._navigator.push(PackEditor(pack))

    def _ask_to_remove(self, pack: Pack) -> None:
        remove = Action("Remove", partial(self._packs.remove, pack))
        loss = f"Its {plural(len(pack.entries), 'word')} will be gone for good."
        confirm(self, f"Remove {pack.name}?", loss, remove)

    def _save_as_file(self, pack: Pack) -> None:
        name = f"{plain_stem(pack.name)}.txt"
        if path := ask_to_save(self, "Save the pack, to send to someone", name):
            self._packs.export(pack, path)

    def _print(self, pack: Pack) -> None:
        def written(path: Path) -> None:
            browser.show(path.as_uri())
            self._notices.say(f"Print the worksheet from your browser. It is saved as {path}")

        self._packs.write_worksheet(pack, written)
