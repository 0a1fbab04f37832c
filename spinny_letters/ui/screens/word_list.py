"""Edit Word List."""

import tkinter as tk
from collections.abc import Callable
from enum import Enum
from functools import partial

from ...services.notices import Notices
from ...services.words import Words
from .. import actions
from ..actions import Action
from ..navigation import ImportList, Navigator, PackList
from ..parts.word_entries import WordEntries
from ..parts.word_list_text import WordListText
from ..widgets.choices import Tab
from ..widgets.dialogs import Dialog
from ..widgets.frames import Frame, show
from ..widgets.labels import Paragraph
from ..widgets.screen import Screen


class View(Enum):
    WORDS = "Words"
    TEXT = "Text"


class WordListScreen(Screen):
    spoken_name = "Edit Word List"

    def __init__(
        self, parent: tk.Misc, words: Words, notices: Notices, navigator: Navigator
    ) -> None:
        super().__init__(parent)
        self._navigator = navigator
        heading = Frame(self.body)
        self._tabs = {view: Tab(heading, view.value, partial(self._choose, view)) for view in View}
        heading.line_up(Paragraph(heading, "Your word list", "title"), *self._tabs.values(), gap=6)
        self._entries = WordEntries(self.body, words, partial(self._choose, View.TEXT))
        self._text = WordListText(self.body, words, notices)
        self.body.stack(heading)
        for part in (self._entries, self._text):
            part.grid(row=1, column=0, sticky="nsew", pady=(self.gap * 2 // 3, 0))
        self.body.stretch(0, 1)
        self._lay_out(View.WORDS)
        self._text.changed.connect(self.refresh_buttons)
        self.watch(words.changed)
        words.refresh()

    def refresh(self) -> None:
        if self._view is View.TEXT:
            self._text.load()
        else:
            self._entries.refresh()

    def enter(self) -> None:
        (self._text.lines if self._view is View.TEXT else self._entries.box).focus_set()

    def ask_to_leave(self, go: Callable[[], object]) -> None:
        def discard() -> None:
            self._text.discard()
            go()

        if self._text.unsaved:
            save = actions.CONFIRM.does(partial(self._text.save, go)).named("Save")
            dialog = Dialog(self, "Save your changes?", "Your changes to the list aren't saved.")
            dialog.offer(Action("Don't Save", discard), save)
        else:
            go()

    def _choose(self, view: View) -> None:
        def go() -> None:
            self._lay_out(view)
            self.refresh()
            self.update_idletasks()  # Only a widget on show can take the focus.
            self.enter()

        if view is not self._view:
            self.ask_to_leave(go)

    def _lay_out(self, view: View) -> None:
        self._view, navigator = view, self._navigator
        for each, tab in self._tabs.items():
            tab.set_chosen(each is view)
        show(self._entries, view is View.WORDS)
        show(self._text, view is View.TEXT)
        back = actions.BACK.does(navigator.back)
        bring = Action("Import List", lambda: navigator.push(ImportList()))
        if view is View.TEXT:
            save = actions.SAVE.does(self._text.save, lambda: self._text.unsaved)
            self.buttons(back, bring, main=save)
        else:
            packs = Action("Packs", lambda: navigator.push(PackList()))
            self.buttons(back, bring, packs, keys=self._entries.actions)
