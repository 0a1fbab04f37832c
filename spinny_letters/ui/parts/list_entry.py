"""A box to paste or open a list in, beside a preview of the words that were found."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...services.list_reading import ListReader
from ...services.signal import Signal
from ...storage.files import StorageError
from ...storage.lists.reader import Listing
from ...wording import plural
from ..actions import Action
from ..platform.file_dialogs import ask_to_open
from ..widgets.buttons import Button
from ..widgets.frames import Card, Frame, show
from ..widgets.labels import Paragraph
from ..widgets.reflow import Halves
from ..widgets.text_area import TextArea
from .glossary import Glossary

LONGEST_TEXT = 2_000_000
"""Characters. A longer file is previewed, but not put in the box."""

_KINDS = [("Text and CSV", ".txt .csv .tsv"), ("All files", "*")]
_ADVICE = "Type, paste or open a list. It may have numbers, bullets, a title and meanings."


class ListEntry(Halves):
    def __init__(
        self,
        parent: tk.Misc,
        reader: ListReader,
        for_pack: bool,
        text: str = "",
        remarks: Callable[[Listing], list[str]] = lambda _: [],
    ) -> None:
        """`text` is a list that is known to have no title. `remarks` adds to the notes."""
        super().__init__(parent)
        self.changed: Signal[[]] = Signal()
        self.listing = self.usable = Listing(())
        self.reading = False
        """Whether `listing` has yet to catch up with the text."""
        self._reader, self._for_pack, self._remarks = reader, for_pack, remarks
        self._first_line = text.partition("\n")[0]
        self._file_name = ""

        source = Card(self, (14, 10))
        top = Frame(source)
        ways = Action("Paste", self._paste), Action("Open File", self._choose_file)
        top.line_up(
            Paragraph(top, "List", "heading"), *(Button(top, way, "small") for way in ways), gap=6
        )
        area = TextArea(source, text)
        self.lines = area.lines
        source.stack(top, area, gap=8, tall=area)

        preview = Card(self, (18, 12))
        self._count = Paragraph(preview, font="heading")
        self.glossary = Glossary(preview)
        self._advice = Paragraph(preview, _ADVICE, "body", "quiet", "center")
        self._notes = Paragraph(preview, font="small", tone="highlight")
        preview.stack(self._count, self._notes, self.glossary, gap=6, tall=self.glossary)
        self._advice.grid(row=2, column=0, sticky="nsew")

        self.hold(source, preview)
        self.lines.edited.connect(lambda: self._read(self.lines.text))
        self._show(self.listing, self.usable)
        self._read(text)

    @property
    def title(self) -> str:
        return self.listing.title or self._file_name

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
        titled = not (self._first_line and text.startswith(self._first_line))
        self._reader.read(text, titled, self._show)

    def _show(self, listing: Listing, usable: Listing) -> None:
        if not self.winfo_exists():
            return
        self.listing, self.usable, self.reading = listing, usable, False
        notes, count = usable.notes, len((usable if self._for_pack else listing).entries)
        if slurs := count - len(usable.entries):
            note = f"Not shown: {plural(slurs, 'slur')}, which can be blocked but never allowed."
            notes = (*listing.notes, note)
        self._count.set(f"{plural(count, 'word')} found" if count else "No words yet")
        self.glossary.show(usable.entries)
        self._notes.set_or_hide("\n".join([*notes, *self._remarks(usable)]))
        show(self.glossary, count)
        show(self._advice, not count)
        self.changed.emit()
