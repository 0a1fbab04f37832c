"""Makes a pack, or changes one's name and words."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from ...rules.learn.pack import LONGEST_NAME, Pack
from ...rules.words.lexicon import Lexicon, Standing
from ...services.list_reading import ListReader
from ...services.packs import Packs
from ...storage.files import StorageError
from ...storage.lists import packs as pack_files
from ...storage.lists.reader import Listing
from .. import actions
from ..actions import Action
from ..formats import MONTHS, WEEKDAYS
from ..navigation import Navigator
from ..parts.list_entry import ListEntry
from ..widgets.dialogs import confirm
from ..widgets.frames import Frame, show
from ..widgets.labels import Label, Paragraph
from ..widgets.screen import Screen
from ..widgets.text_box import TextBox

_MOST_CHECKED = 200
"""More than any spelling list, and few enough to look up at every key."""
_MOST_NAMED = 5
_NAMES = (*WEEKDAYS, *MONTHS)
"""The dictionary has no names, but these are on every class's lists."""


class PackEditorScreen(Screen):
    has_top_bar = False

    def __init__(
        self,
        parent: tk.Misc,
        pack: Pack | None,
        reader: ListReader,
        lexicon: Lexicon,
        packs: Packs,
        navigator: Navigator,
    ) -> None:
        """A built-in pack is copied."""
        super().__init__(parent)
        self._packs, self._navigator = packs, navigator
        self._replacing = None if pack is None or pack.built_in else pack
        name = "" if pack is None else f"My {pack.name}" if pack.built_in else pack.name
        text = pack_files.lines(pack.entries) if pack else ""
        self._saved, self._suggested = (name, text), ""
        self._saving = self._waiting = False

        top = Frame(self.body)
        heading = Label(top, "Edit pack" if self._replacing else "New pack", "title")
        self.name = TextBox(top, name, lambda typed: typed[:LONGEST_NAME])
        top.line_up(heading, Label(top, "Name", "strong"), self.name, wide=self.name)
        heading.grid(padx=(0, 2 * self.gap))
        self._error = Paragraph(self.body, tone="bad", align="right")
        self.entry = ListEntry(
            self.body, reader, for_pack=True, text=text, remarks=partial(_possible_slips, lexicon)
        )
        self.body.stack(top, self._error, gap=6)
        self.body.stack(self.entry, tall=self.entry)
        self._error.set_or_hide("")
        self.paged = self.entry.glossary.bar

        save = actions.SAVE.does(self._save, lambda: not self._saving).named("Save Pack")
        save = save._replace(keys=save.keys + actions.CONFIRM.keys)
        self.buttons(actions.BACK.does(navigator.back).named("Cancel"), main=save)
        self.name.edited.connect(lambda: show(self._error, False))
        self.entry.changed.connect(self._read)

    def enter(self) -> None:
        self.entry.lines.focus_set()

    def ask_to_leave(self, go: Callable[[], object]) -> None:
        if self._saved == (self.name.text, self.entry.lines.text):
            go()
        else:
            leave = Action("Don't Save", go)
            confirm(self, "Leave this pack?", "Your changes aren't saved.", leave, "Keep Editing")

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
            self._saving, entries = True, self.entry.usable.entries
            self._packs.save(self.name.text, entries, self._replacing, self._done, self._failed)

    def _done(self, pack: Pack) -> None:
        self._saving, self._replacing = False, pack
        if self.winfo_exists():
            self._saved = self.name.text, self.entry.lines.text
            if self.on_show:
                self._navigator.back()

    def _failed(self, error: StorageError) -> None:
        self._saving = False
        if self.winfo_exists():
            self._error.set_or_hide(str(error))
            if not self.name.text.strip():
                self.name.focus_set()


def _possible_slips(lexicon: Lexicon, listing: Listing) -> list[str]:
    """A pack's words are right by definition, so a slip in one would be taught to the class."""
    words = (word for word, _ in listing.entries[:_MOST_CHECKED] if word.title() not in _NAMES)
    unknown = [word for word in words if lexicon.standing(word) is Standing.UNKNOWN]
    named = ", ".join(unknown[:_MOST_NAMED]) + ("…" if unknown[_MOST_NAMED:] else ".")
    return [f"Kept, but not in the dictionary, so check the spelling: {named}"] if unknown else []
