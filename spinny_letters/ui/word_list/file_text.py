"""Edit Word List's second tab: the file's own text."""

import tkinter as tk
from collections.abc import Callable, Collection
from functools import partial

from ...rules.learn.pack import LETTERS
from ...rules.words.letters import fold
from ...services.notices import Notices
from ...services.signal import Signal
from ...services.words import Words
from ...storage.files import StorageError
from ...storage.text import why_not_plain_text
from ...storage.words import wordlist_syntax
from ...storage.words.wordlist import ChangedOutside
from ..actions import Action
from ..kit.dialogs import Dialog
from ..kit.frames import Card, Frame, listen, show
from ..kit.labels import Label, Paragraph
from ..kit.reflow import Panes
from ..kit.scrolling import Scroller
from ..kit.text_boxes import TextArea

TEMPLATE = "# One word a line: +word allows, -word blocks.\n"
LARGEST = 200_000
"""Characters. A longer list would make typing lag, and is better edited elsewhere."""

_CHECKED_AT_ONCE = 10_000
_PAUSE_MS = 400
_MOST_PROBLEMS = 5
_PROTECTED = (
    "This list names words that aren't shown at the Easy level, or with Family on. "
    "The Words tab can still allow, block and remove."
)
_EXAMPLES = {
    "+photoshop": "allows a word",
    "-inum": "blocks a word",
    "blender": "allows it too",
    "# a note": "is ignored",
}


class WordListText(Frame):
    def __init__(self, parent: tk.Misc, words: Words, notices: Notices) -> None:
        super().__init__(parent)
        self.changed: Signal[[]] = Signal()
        self._words, self._notices = words, notices
        self._on_disk: str | None = None
        self._opened = self._timer = ""
        self._panes = Panes(self, (3, 2))
        area = TextArea(self._panes.main)
        self.lines, self._numbers = area.lines, LineNumbers(area)
        self._panes.hold(area, self._build_side())
        self._refusal = Card(self)
        self._cause = Paragraph(self._refusal, tone="bad", align="center")
        self._refusal.fill_with(self._cause)
        for part in (self._panes, self._refusal):
            part.grid(row=0, column=0, sticky="nsew")
        show(self._refusal, False)
        self.stretch(0, 0)
        self.lines.edited.connect(self._edited)

    @property
    def unsaved(self) -> bool:
        return self._on_disk is not None and self.lines.text != self._opened

    def load(self) -> None:
        """Catch up with the file, unless that would lose an edit."""
        self._words.read_text(self._loaded, self._refuse)

    def discard(self) -> None:
        self._on_disk = None
        self.load()

    def save(self, then: Callable[[], object] = lambda: None, overwrite: bool = False) -> None:
        text = self.lines.text

        def saved(_: None) -> None:
            self._on_disk = self._opened = text
            self._notices.say("Your word list is saved.")
            if self.winfo_exists():
                self.changed.emit()
                then()

        expected = None if overwrite else self._on_disk
        self._words.save_text(text, expected, saved, partial(self._not_saved, then))

    def _build_side(self) -> Card:
        card = Card(self._panes.side)
        scroller = Scroller(card)
        card.fill_with(scroller)
        self._summary = Paragraph(scroller.body, font="figure")
        self._problems = Paragraph(scroller.body, font="small", tone="bad")
        key = Frame(scroller.body)
        for row, (example, meaning) in enumerate(_EXAMPLES.items()):
            Label(key, example, "strong").grid(row=row, column=0, sticky="w", padx=(0, self.gap))
            Paragraph(key, meaning, "small", "quiet").grid(row=row, column=1, sticky="ew")
        key.stretch(1)
        scroller.body.stack(self._summary, self._problems)
        scroller.body.stack(Paragraph(scroller.body, "How to write it", "figure"), gap=20)
        scroller.body.stack(key, gap=6)
        return card

    def _loaded(self, text: str) -> None:
        if not self.winfo_exists() or self.unsaved:
            return
        lexicon = self._words.lexicon
        if lexicon.family and any(map(lexicon.is_hidden, LETTERS.findall(fold(text[:LARGEST])))):
            self._refuse(_PROTECTED)
            return
        if text == self._on_disk:
            return
        if len(text) > LARGEST:
            self._refuse(f"This list is too long to edit here. Open {self._words.path} instead.")
            return
        self._on_disk = text
        usable = text and not why_not_plain_text(text)
        self.lines.set(text.removesuffix("\n") + "\n" if usable else TEMPLATE)
        self._opened = self.lines.text
        show(self._refusal, False)
        show(self._panes, True)
        self._check()
        first_bad = self.lines.tag_nextrange("bad", "1.0")
        self.lines.mark_set("insert", first_bad[1] if first_bad else "end")
        self.update_idletasks()  # Only a text on show can scroll, and take the focus.
        self.lines.see("insert")
        if self.winfo_ismapped():
            self.lines.focus_set()

    def _refuse(self, cause: StorageError | str) -> None:
        if self.winfo_exists() and not self.unsaved:
            self._on_disk = None
            self._cause.set(str(cause))
            show(self._panes, False)
            show(self._refusal, True)
            self.changed.emit()

    def _edited(self) -> None:
        root = self.winfo_toplevel()
        if self._timer:
            root.after_cancel(self._timer)
        if len(self.lines.text) <= _CHECKED_AT_ONCE:
            self._check()
        else:
            self._timer = root.after(_PAUSE_MS, self._check)

    def _check(self) -> None:
        """Mark the lines that can't be used, and say why."""
        if not self.winfo_exists():
            return
        reading = wordlist_syntax.read(self.lines.text, self._words.lexicon.labels.slurs)
        self._numbers.mark(reading.bad_lines)
        allowed = sum(reading.overrides.values())
        self._summary.set(f"{allowed:,} allowed, {len(reading.overrides) - allowed:,} blocked")
        found = [f"Line {line}: {cause}" if line else cause for line, cause in reading.problems]
        if len(found) > _MOST_PROBLEMS:
            found[_MOST_PROBLEMS - 1 :] = ["More lines are marked in the list."]
        if cause := why_not_plain_text(self._on_disk or ""):
            found.insert(0, f"{cause} Or start afresh here: the old file is kept.")
        self._problems.set_or_hide("\n\n".join(reading.advice + found))
        self.changed.emit()

    def _not_saved(self, then: Callable[[], object], error: StorageError) -> None:
        if not (isinstance(error, ChangedOutside) and self.winfo_exists()):
            self._notices.say(self._notices.brief(str(error)))
            return
        question = "Another program has changed the list since you opened it. Which do you want?"
        Dialog(self, "The list has changed", question).offer(
            Action("Load Theirs", self.discard), Action("Keep Mine", partial(self.save, then, True))
        )


class LineNumbers(tk.Canvas):
    """Follows the text as it scrolls and wraps."""

    def __init__(self, area: TextArea) -> None:
        super().__init__(area, height=1, highlightthickness=0)
        self._lines, self._theme = area.lines, area.theme
        self._marked: Collection[int] = ()
        self.grid(row=0, column=0, sticky="ns", padx=(0, area.gap))
        self.bind("<Configure>", lambda _: self._draw())
        for signal in (area.scrolled, area.lines.edited, area.theme.changed):
            listen(self, signal, self._draw)

    def mark(self, numbers: Collection[int]) -> None:
        """Show those lines as wrong."""
        self._marked = set(numbers)
        self._lines.tag_remove("bad", "1.0", "end")
        if ends := [f"{number}.{end}" for number in numbers for end in ("0", "end")]:
            self._lines.tag_add("bad", *ends)
        self._draw()

    def _draw(self) -> None:
        theme, lines = self._theme, self._lines
        font = theme.font("body")
        first, last, total = (
            int(lines.index(place).partition(".")[0])
            for place in ("@0,0", f"@0,{lines.winfo_height()}", "end-1c")
        )
        width = font.measure("0" * max(2, len(str(total))))
        self.configure(width=width, background=theme["well"])
        lines.tag_configure("bad", foreground=theme["bad"], underline=True)
        lines.tag_raise("sel")
        self.delete("all")
        for number in range(first, last + 1):
            if box := lines.dlineinfo(f"{number}.0"):
                color = theme["bad" if number in self._marked else "quiet"]
                self.create_text(width, box[1], text=number, anchor="ne", font=font, fill=color)
