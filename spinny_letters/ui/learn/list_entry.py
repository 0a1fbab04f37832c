"""A box to paste or open a list in, beside a preview of the words that were found."""

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ...rules.learn.pack import MOST_WORDS, Entry
from ...services.list_reading import ListReader, Preview
from ...services.signal import Signal
from ...storage.files import StorageError
from ...storage.lists.reader import Listing
from ...wording import plural
from ..actions import Action
from ..kit.buttons import Button
from ..kit.frames import Card, Frame, follow_theme, show
from ..kit.labels import Paragraph
from ..kit.reflow import Panes
from ..kit.scrolling import Scrollbar
from ..kit.text_boxes import TextArea
from ..platform.emoji import drawable
from ..platform.file_dialogs import ask_to_open

LONGEST_TEXT = 2_000_000
"""Characters. A longer file is previewed, but not put in the box."""

_KINDS = [("Text and CSV", ".txt .csv .tsv"), ("All files", "*")]
_MOST_NAMED = 5

_ADVICE = "Type, paste or open a list. It may have numbers, bullets, a title and meanings."


class ListEntry(Panes):
    def __init__(
        self,
        parent: tk.Misc,
        reader: ListReader,
        for_pack: bool,
        text: str = "",
    ) -> None:
        """`text` is a stored pack's list, each line of which is exact."""
        super().__init__(parent)
        self.changed: Signal[[]] = Signal()
        self.preview = Preview(Listing())
        self.reading = False
        """Whether `preview` has yet to catch up with the text."""
        self._reader, self._for_pack = reader, for_pack
        self._first_line = text.partition("\n")[0]
        self._file_name = ""

        source = Card(self.main, (14, 10))
        top = Frame(source)
        ways = Action("Paste", self._paste), Action("Open File", self._choose_file)
        top.line_up(
            Paragraph(top, "List", "heading"), *(Button(top, way, "small") for way in ways), gap=6
        )
        area = TextArea(source, text)
        self.lines = area.lines
        source.stack(top, area, gap=8, tall=area)

        preview = Card(self.side, (18, 12))
        self._count = Paragraph(preview, font="heading")
        self.glossary = Glossary(preview)
        self._advice = Paragraph(preview, _ADVICE, "body", "quiet", "center")
        self._notes = Paragraph(preview, font="small", tone="highlight")
        preview.stack(self._count, self._notes, self.glossary, gap=6, tall=self.glossary)
        self._advice.grid(row=2, column=0, sticky="nsew")

        self.hold(source, preview)
        self.lines.edited.connect(lambda: self._read(self.lines.text))
        self._show(self.preview)
        self._read(text)

    @property
    def title(self) -> str:
        return self.preview.listing.title or self._file_name

    def open(self, path: Path) -> None:
        self._reader.open(path, partial(self._opened, path), self._not_opened)

    def _paste(self) -> None:
        self.lines.focus_set()
        self.lines.paste()

    def _choose_file(self) -> None:
        if path := ask_to_open(self, "Open a list", _KINDS):
            self.open(path)

    def _opened(self, path: Path, text: str) -> None:
        if self.winfo_exists():
            self._file_name = path.stem
            self.lines.set(text if len(text) <= LONGEST_TEXT else "")
            self._read(text)

    def _not_opened(self, error: StorageError) -> None:
        if self.winfo_exists():
            self._notes.set_or_hide(str(error), "bad")

    def _read(self, text: str) -> None:
        self.reading = True
        if len(text) > LONGEST_TEXT:
            self._count.set("Reading…")
        stored = bool(self._first_line) and text.startswith(self._first_line)
        self._reader.read(
            text, self._show, self._not_opened, for_pack=self._for_pack, stored=stored
        )

    def _show(self, preview: Preview) -> None:
        if not self.winfo_exists():
            return
        self.preview, self.reading = preview, False
        listing = preview.listing
        notes, count = listing.notes, len(listing.entries)
        if preview.to_block and listing.slurs:
            count, notes = len(preview.to_block), listing._replace(slurs=0).notes
            slurs = plural(listing.slurs, "slur")
            notes.append(f"Not shown: {slurs}, which can be blocked but never allowed.")
        if typos := [typo.text for typo in preview.typos]:
            named = ", ".join(typos[:_MOST_NAMED]) + ("…" if typos[_MOST_NAMED:] else ".")
            notes.append(f"Kept, but not in the dictionary, so check the spelling: {named}")
        self._count.set(f"{plural(count, 'word')} found" if count else "No words yet")
        self.glossary.show(listing.entries)
        self._notes.set_or_hide("\n".join(notes))
        show(self.glossary, count)
        show(self._advice, not count)
        self.changed.emit()


_WIDEST_WORD = 170


class Glossary(Frame):
    """It is made of a text and not a table, whose rows can't wrap a long clue."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._longest = ""
        self.text = tk.Text(self, wrap="word", width=1, height=3, border=0, highlightthickness=0)
        self.text.configure(state="disabled", cursor="", takefocus=False)
        self.bar = Scrollbar(self, self.text, gap=6)
        self.fill_with(self.text)
        follow_theme(self, self._paint)

    def show(self, entries: Sequence[Entry]) -> None:
        shown = entries[:MOST_WORDS]
        tagged = []
        for word, clue in shown:
            tagged += [word, "word", f"\t{drawable(clue)}\n", ""]
        more = f"and {len(entries) - len(shown):,} more\n" if len(entries) > len(shown) else ""
        self.text.configure(state="normal")
        self.text.delete("1.0", "end")
        self.text.insert("end", "", "", *tagged, more)
        self.text.delete("end-2c")
        self.text.configure(state="disabled")
        self._longest = max((word for word, _ in shown), key=len, default="")
        self._paint()

    def _paint(self) -> None:
        theme = self.theme
        word_width = min(theme.font("strong").measure(self._longest), theme.text_px(_WIDEST_WORD))
        margin = word_width + theme.text_px(20)
        self.text.configure(
            font=theme.font("body"),
            background=theme[self.ground],
            foreground=theme["quiet"],
            selectbackground=theme["accent"],
            selectforeground=theme["ink"],
            tabs=margin,
            spacing1=theme.text_px(4),
            spacing3=theme.text_px(4),
        )
        self.text.tag_configure("word", font=theme.font("strong"), foreground=theme["text"])
        self.text.tag_configure("wrapped", lmargin2=margin)
        self.text.tag_add("wrapped", "1.0", "end")
        self.text.tag_raise("sel")
