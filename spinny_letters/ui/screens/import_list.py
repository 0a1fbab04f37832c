"""Import List: previews a list, and allows or blocks all of its words."""

import tkinter as tk
from functools import partial

from ...services.list_reading import ListReader
from ...services.notices import Notices
from ...services.words import Words
from ...wording import listed
from .. import actions
from ..actions import Action
from ..navigation import Navigator
from ..parts.list_entry import ListEntry
from ..theme.styles import ButtonKind
from ..widgets.buttons import Button
from ..widgets.screen import Screen

_ANSWERS: list[tuple[str, bool, ButtonKind]] = [
    ("Allow All", True, "yes"),
    ("Block All", False, "danger"),
]


class ImportListScreen(Screen):
    title = "Import a list"
    has_top_bar = False

    def __init__(
        self,
        parent: tk.Misc,
        reader: ListReader,
        words: Words,
        notices: Notices,
        navigator: Navigator,
    ) -> None:
        super().__init__(parent)
        self._words, self._notices, self._navigator = words, notices, navigator
        self.entry = ListEntry(self.body, reader, for_pack=False)
        self.body.stack(self.entry, tall=self.entry)
        self.paged = self.entry.glossary.bar
        self.actions = [actions.BACK.does(navigator.back).named("Cancel")]
        answers = [
            Button(self.footer, Action(label, partial(self._add, allowed), self._is_ready), look)
            for label, allowed, look in _ANSWERS
        ]
        self.footer.hold(Button(self.footer, self.actions[0]), trailing=answers)
        self.watch(self.entry.changed)

    def refresh(self) -> None:
        self.refresh_buttons()

    def enter(self) -> None:
        self.entry.lines.focus_set()

    def _is_ready(self) -> bool:
        return bool(self.entry.listing.entries) and not self.entry.reading

    def _add(self, allowed: bool) -> None:
        words = (self.entry.usable if allowed else self.entry.listing).words

        def added(new: int) -> None:
            self._notices.say(listed(new, len(words), allowed))
            if self.winfo_exists() and self.on_show:
                self._navigator.back()

        self._words.add(words, allowed=allowed, then=added)
