"""Edit Word List, and Import List, which allows or blocks a whole list."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from ...wording import listed
from .. import actions
from ..actions import Action
from ..kit import routes
from ..kit.buttons import Button, Tabs
from ..kit.dialogs import Dialog
from ..kit.frames import Frame, show
from ..kit.labels import Paragraph
from ..kit.screen import Screen, Stage
from ..learn.editor import ListEditor
from ..theme.styles import ButtonKind
from .entries import WordEntries
from .file_text import WordListText


class View(Enum):
    WORDS = "Words"
    TEXT = "Text"


class WordListScreen(Screen):
    spoken_name = "Edit Word List"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        heading = Frame(self.body)
        self._tabs = Tabs(heading, {view: view.value for view in View}, self._choose)
        heading.line_up(Paragraph(heading, "Your word list", "title"), *self._tabs.all, gap=6)
        self._entries = WordEntries(
            self.body, self.services.words, partial(self._choose, View.TEXT)
        )
        self._text = WordListText(self.body, self.services.words, self.services.notices)
        self.body.stack(heading)
        for part in (self._entries, self._text):
            part.grid(row=1, column=0, sticky="nsew", pady=(self.gap * 2 // 3, 0))
        self.body.stretch(0, 1)
        self._lay_out(View.WORDS)
        self._text.changed.connect(self.refresh_buttons)
        self.watch(self.services.words.changed)
        self.services.words.refresh()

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

        self._tabs.set(self._view)  # Until any question has been answered.
        if view is not self._view:
            self.ask_to_leave(go)

    def _lay_out(self, view: View) -> None:
        self._view, navigator = view, self.navigator
        self._tabs.set(view)
        show(self._entries, view is View.WORDS)
        show(self._text, view is View.TEXT)
        back = actions.BACK.does(navigator.back)
        bring = Action("Import List", navigator.opens(routes.IMPORT_LIST))
        if view is View.TEXT:
            save = actions.SAVE.does(self._text.save, lambda: self._text.unsaved)
            self.buttons(back, bring, main=save)
        else:
            lists = Action("Spelling Lists", navigator.opens(routes.PACKS, ""))
            self.buttons(back, bring, lists, keys=self._entries.actions)


_ANSWERS: list[tuple[str, bool, ButtonKind]] = [
    ("Allow All", True, "yes"),
    ("Block All", False, "danger"),
]


class ImportListScreen(Screen):
    title = "Import a list"
    has_top_bar = False

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._added = False
        self.editor = ListEditor(self.body, self.services, for_pack=False)
        self.body.stack(self.editor, tall=self.editor)
        self.paged = self.editor.glossary.bar
        self.actions = [actions.BACK.does(self.navigator.back).named("Cancel")]
        answers = [
            Button(self.footer, Action(label, partial(self._add, allowed), self._is_ready), look)
            for label, allowed, look in _ANSWERS
        ]
        self.footer.hold(Button(self.footer, self.actions[0]), trailing=answers)
        self.watch(self.editor.changed)

    @property
    def unsaved(self) -> bool:
        return not self._added and bool(
            self.editor.lines.text.strip() or self.editor.preview.to_block
        )

    def refresh(self) -> None:
        self.refresh_buttons()

    def enter(self) -> None:
        self.editor.lines.focus_set()

    def _is_ready(self) -> bool:
        return bool(self.editor.preview.to_block) and not self.editor.reading

    def _add(self, allowed: bool) -> None:
        preview = self.editor.preview
        words = [entry.word for entry in preview.listing.entries] if allowed else preview.to_block

        def added(new: int) -> None:
            self.services.notices.say(listed(new, len(words), allowed))
            if self.winfo_exists() and self.on_show:
                self._added = True
                self.navigator.back()

        self.services.words.add(words, allowed=allowed, then=added)
