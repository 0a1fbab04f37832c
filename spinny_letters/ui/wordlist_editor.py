"""Edits the player's word list inside the window."""

from functools import partial
from typing import TYPE_CHECKING

from ..storage.files import StorageError
from ..storage.wordlist import ChangedOutside
from ..storage.wordlist_syntax import Problem, parse, why_not_plain_text
from ..wording import plural
from . import theme
from .keyboard import Key
from .screen import Screen
from .stage import Box
from .text_area import Lines, TextArea
from .widgets import Button

if TYPE_CHECKING:
    from .app import App

TEXT, SIDE = Box(40, 124, 520, 374), Box(576, 124, 408, 374)
TEMPLATE = "# One word a line: +word allows, -word blocks.\n"
LARGEST = 200_000
"""Characters. A longer list would make typing lag, and is better edited elsewhere."""
_EXAMPLES = {
    "+photoshop": "allows a word",
    "-inum": "blocks a word",
    "blender": "allows it too",
    "# a note": "is ignored",
}
_MOST_PROBLEMS = 4


class WordListEditor(Screen):
    page = "F4"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._file = app.words.vocabulary.own
        self._lines: Lines | None = None
        self._question = ""
        self._conflict = self._may_discard = False
        self._read()

    def draw(self) -> None:
        stage, controls = self.stage, self.controls
        self.heading("Word list")
        if self._refusal:
            stage.text(theme.WIDTH / 2, 300, self._refusal, color=theme.ORANGE, wrap=860)
            self.back_button()
            return
        lines = stage.keep("word list", lambda: Lines(stage, self._opened, self._check))
        area = TextArea(controls, TEXT, "word list", lines)
        stage.plate(SIDE, theme.PANEL, theme.RAISED)
        for row, (example, meaning) in enumerate(_EXAMPLES.items()):
            y = SIDE.y + 24 + row * 24
            stage.text(SIDE.x + 18, y, example, theme.LABEL, theme.AMBER, "w")
            stage.text(SIDE.x + 140, y, meaning, theme.SMALL, anchor="w")
        stage.rule(SIDE.x + 18, SIDE.y + 118, SIDE.width - 36, theme.EDGE)
        self._draw_buttons()
        if lines is not self._lines:
            self._lines = lines
            controls.focus_on(area)
        self._check()

    def key(self, key: Key) -> bool:
        if key.name == "Escape":
            self.escape()
        elif key.command and key.name.lower() == "s" and self._lines:
            self._save(self._on_disk)
        elif key.name == "Return" and self.controls.typing and self._lines:
            self._lines.type("\n")
        else:
            return False
        return True

    def may_leave(self) -> bool:
        if self._lines is None or self._may_discard or self._lines.text == self._opened:
            return True
        self._ask("Your changes aren't saved. Choose Save, or Cancel to throw them away.")
        return False

    def _read(self) -> None:
        self._on_disk = self._refusal = ""
        try:
            self._on_disk = self._file.read_text()
        except StorageError as error:
            self._refusal = str(error)
        if len(self._on_disk) > LARGEST:
            self._refusal = f"This list is too long to edit here. Open {self._file.path} instead."
        self._opened = (self._on_disk or TEMPLATE).removesuffix("\n") + "\n"
        if cause := why_not_plain_text(self._on_disk):
            self._opened = TEMPLATE
            self._question = f"{cause} Or start afresh here: the old file is kept."

    def _draw_buttons(self) -> None:
        controls = self.controls
        if self._conflict:
            Button(controls, Box(40, 512, 160, 44), "Keep Mine", partial(self._save, None))
            Button(controls, Box(212, 512, 160, 44), "Load Theirs", self._reload)
        else:
            save = partial(self._save, self._on_disk)
            Button(controls, Box(40, 512, 160, 44), "Save", save, theme.PRIMARY, "Ctrl+S")
            Button(controls, Box(212, 512, 160, 44), "Cancel", self._cancel)
        self.stage.text(390, 532, self._question, theme.LABEL, theme.ORANGE, "w", wrap=594)

    def _check(self) -> None:
        """Mark the lines that can't be used, and say why."""
        if self._lines is None:
            return
        overrides, problems = parse(self._lines.text)
        self._lines.mark_bad(problem.line for problem in problems if problem.line)
        allowed = sum(overrides.values())
        summary = f"{plural(allowed, 'word')} allowed, {len(overrides) - allowed:,} blocked"
        stage, x = self.stage, SIDE.x + 18
        stage.delete("problems")
        stage.text(x, SIDE.y + 140, summary, theme.STRONG, anchor="w", tags="problems")
        y = SIDE.y + 160
        for text in _describe(problems):
            item = stage.text(
                x, y, text, theme.SMALL, theme.RED, "nw", wrap=SIDE.width - 36, tags="problems"
            )
            y = stage.bounds(item).bottom + 4

    def _save(self, expected: str | None) -> None:
        if self._lines:
            text = self._lines.text
            save = partial(self._file.save, text, expected=expected)
            self.app.disk.run(save, lambda _: self._saved(text), self._not_saved)

    def _saved(self, text: str) -> None:
        self._opened = self._on_disk = text
        self.app.words.refresh()
        if self.app.screen is self:
            self.escape()
        self.app.status.say("Your word list is saved.")

    def _not_saved(self, error: StorageError) -> None:
        self._conflict = isinstance(error, ChangedOutside)
        changed = "Another program has changed the list since you opened it. Which do you want?"
        self._ask(changed if self._conflict else self.app.status.brief(str(error)))

    def _ask(self, question: str) -> None:
        self._question = question
        self.app.redraw()

    def _reload(self) -> None:
        self._may_discard = True
        self.app.show(WordListEditor(self.app))

    def _cancel(self) -> None:
        self._may_discard = True
        self.escape()


def _describe(problems: list[Problem]) -> list[str]:
    shown = [f"Line {line}: {cause}" if line else cause for line, cause in problems]
    if len(shown) > _MOST_PROBLEMS:
        shown[_MOST_PROBLEMS - 1 :] = ["More lines are marked in the list."]
    return shown
