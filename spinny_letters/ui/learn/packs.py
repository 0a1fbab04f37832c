"""The packs, and the editor that makes or changes one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...rules.game.values import Setup
from ...rules.learn.pack import LONGEST_NAME, Pack
from ...storage.files import StorageError
from ...storage.lists import packs as pack_files
from ...storage.lists.packs import plain_stem
from ...wording import plural
from .. import actions
from ..actions import Action
from ..kit import routes
from ..kit.buttons import Button
from ..kit.dialogs import confirm
from ..kit.frames import Card, Frame, listen, show
from ..kit.labels import Label, Paragraph
from ..kit.reflow import Flow, Panes
from ..kit.screen import Screen, Stage
from ..kit.starting import offer_clues
from ..kit.table import Column, Table
from ..kit.text_boxes import TextBox
from ..platform import browser
from ..platform.file_dialogs import ask_to_save
from .list_entry import Glossary, ListEntry


class PacksScreen(Screen):
    def __init__(self, stage: Stage, chosen: str) -> None:
        super().__init__(stage)
        self._chosen_name = chosen
        self._shown: Pack | None = None
        panes = Panes(self.body, (2, 4))

        shelf = Card(panes.main, (14, 12))
        top = Frame(shelf)
        new = actions.NEW_PACK.does(self.navigator.opens(routes.PACK_EDITOR, None))
        top.line_up(Paragraph(top, "Packs", "title"), Button(top, new, "small", keyed=False), gap=0)
        self._list = Table(shelf, [Column("", 200), Column("", 55, "e", True)], self._choose)
        shelf.stack(top, self._list, gap=8, tall=self._list)

        card = Card(panes.side, (18, 12))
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

        panes.hold(shelf, card)
        self.body.fill_with(panes)
        sheet = self._on_chosen("Print Worksheet", self._print)
        table = self._on_chosen(
            "Class Table", lambda pack: self.navigator.push(routes.CLASS_TABLE(pack))
        )
        start = self._on_chosen(
            "Play", lambda pack: offer_clues(stage, Setup(pack=pack.name))
        )._replace(keys=actions.START.keys)
        self.buttons(actions.BACK.does(self.navigator.back), sheet, table, main=start, keys=[new])
        self.watch(self.services.packs.changed)
        listen(self, self.services.packs.saved, self._follow)

    def refresh(self) -> None:
        packs = self.services.packs.all
        names = [pack.name for pack in packs]
        self._list.fill((pack.name, f"{len(pack.entries):,}") for pack in packs)
        if packs:
            row = names.index(self._chosen_name) if self._chosen_name in names else 0
            self._list.select(row)
            self._choose(row)

    def enter(self) -> None:
        self.services.packs.refresh()
        self._list.tree.focus_set()

    def _follow(self, saved: Pack) -> None:
        self._chosen_name = saved.name

    def _choose(self, row: int) -> None:
        pack = self.services.packs.all[row]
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
        self.navigator.push(routes.PACK_EDITOR(pack))

    def _ask_to_remove(self, pack: Pack) -> None:
        remove = Action("Remove", partial(self.services.packs.remove, pack))
        loss = f"Its {plural(len(pack.entries), 'word')} will be gone for good."
        confirm(self, f"Remove {pack.name}?", loss, remove)

    def _save_as_file(self, pack: Pack) -> None:
        name = f"{plain_stem(pack.name)}.txt"
        if path := ask_to_save(self, "Save the pack, to send to someone", name):
            self.services.packs.export(pack, path)

    def _print(self, pack: Pack) -> None:
        def written(path: Path) -> None:
            browser.show(path.as_uri())
            self.services.notices.say(
                f"Print the worksheet from your browser. It is saved as {path}"
            )

        self.services.packs.write_worksheet(pack, written)


class PackEditorScreen(Screen):
    has_top_bar = False

    def __init__(self, stage: Stage, pack: Pack | None) -> None:
        """A built-in pack is copied."""
        super().__init__(stage)
        self._replacing = None if pack is None or pack.built_in else pack
        name = "" if pack is None else f"My {pack.name}" if pack.built_in else pack.name
        text = pack_files.lines(pack.entries) if pack else ""
        self._saved, self._suggested = (name, text), ""
        self._original = pack
        self._saving = self._waiting = False

        top = Frame(self.body)
        heading = Label(top, "Edit pack" if self._replacing else "New pack", "title")
        self.name = TextBox(top, name, lambda typed: typed[:LONGEST_NAME])
        top.line_up(heading, Label(top, "Name", "strong"), self.name, wide=self.name)
        heading.grid(padx=(0, 2 * self.gap))
        self._error = Paragraph(self.body, tone="bad", align="right")
        self.entry = ListEntry(
            self.body,
            self.services.list_reader,
            for_pack=True,
            text=text,
        )
        self.body.stack(top, self._error, gap=6)
        self.body.stack(self.entry, tall=self.entry)
        self._error.set_or_hide("")
        self.paged = self.entry.glossary.bar

        save = actions.SAVE.does(self._save, lambda: not self._saving).named("Save Pack")
        save = save._replace(keys=save.keys + actions.CONFIRM.keys)
        self.buttons(actions.BACK.does(self.navigator.back).named("Cancel"), main=save)
        self.name.edited.connect(lambda: show(self._error, False))
        self.entry.changed.connect(self._read)

    @property
    def unsaved(self) -> bool:
        return self._saved != (self.name.text, self.entry.lines.text)

    def enter(self) -> None:
        self.entry.lines.focus_set()

    def _read(self) -> None:
        show(self._error, False)
        if self.name.text == self._suggested:  # The list's title serves until a name is typed.
            self.name.set(self.entry.title)
            self._suggested = self.name.text
        if self._waiting:
            self._save()

    def _save(self) -> None:
        self._waiting = self.entry.reading
        if not self._waiting:
            self._saving, listing = True, self.entry.preview.listing
            capitals = self._original.capitals if self._original else listing.capitals
            pack = Pack(self.name.text, listing.entries, capitals=capitals)
            self.services.packs.save(pack, self._replacing, self._done, self._failed)

    def _done(self, pack: Pack) -> None:
        self._saving, self._replacing = False, pack
        if self.winfo_exists():
            self._saved = self.name.text, self.entry.lines.text
            if self.on_show:
                self.navigator.back()

    def _failed(self, error: StorageError) -> None:
        self._saving = False
        if self.winfo_exists():
            self._error.set_or_hide(str(error))
            if not self.name.text.strip():
                self.name.focus_set()
