"""The one list editor: a box to type, paste or open a list in, beside what was found in it."""

import re
import tkinter as tk
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

from ...rules.learn.pack import LONGEST_NAME, MOST_WORDS, Entry, Pack, Typo
from ...services.assembly import Services
from ...services.list_reading import Preview
from ...services.packs import as_list
from ...services.signal import Signal
from ...storage.files import StorageError
from ...storage.lists import packs as pack_files
from ...storage.lists.reader import Listing, Why
from ...wording import plural
from .. import actions
from ..actions import Action
from ..kit import formats
from ..kit.buttons import Button, ChoiceRow, Switch
from ..kit.dialogs import Dialog
from ..kit.frames import Card, Frame, follow_theme, show
from ..kit.labels import Label, Paragraph
from ..kit.reflow import Flow, Panes
from ..kit.screen import Screen, Stage
from ..kit.scrolling import Scrollbar
from ..kit.text_boxes import TextArea, TextBox
from ..platform.emoji import drawable
from ..platform.file_dialogs import ask_to_open

LONGEST_TEXT = 2_000_000
"""Characters. A longer file is previewed, but not put in the box."""

_KINDS = [("Text and CSV", ".txt .csv .tsv"), ("All files", "*")]
_MOST_NAMED, _MOST_OFFERED, _MOST_COLUMNS = 5, 3, 12
_WIDEST_WORD = 170
_ADVICE = (
    "Type, paste or open a list. It may have numbers, bullets, a title, and a sentence or a "
    "meaning after each word."
)
_ANY_LIST = re.compile(r"(?i)^spelling (?:list|words) *[-–—:,] *")
"""As in "Spelling List - Week 14". Every week's name would begin with it."""
_GUESSES = {
    Why.COLUMNS: "The first two columns were taken as words and clues.",
    Why.EVERY_WORD: "Every word on a line was taken. If some are clues, choose the columns.",
}
"""The reader's own sentences name an option of the command line."""


class ListEditor(Panes):
    def __init__(self, parent: tk.Misc, services: Services, for_pack: bool, text: str = "") -> None:
        """`text` is a stored pack's list, each line of which is exact."""
        super().__init__(parent, (4, 5))
        self.changed: Signal[[]] = Signal()
        self.preview = Preview(Listing())
        self.reading = False
        """Whether `preview` has yet to catch up with the text."""
        self._services, self._for_pack = services, for_pack
        self._stored = set(text.splitlines())
        self._text, self._file_name = text, ""
        self._columns: Sequence[int] = ()
        self._put_back: set[str] = set()

        source = Card(self.main, (14, 10))
        top = Frame(source)
        ways = Action("Paste", self._paste), Action("Open File", self._choose_file)
        top.line_up(
            Paragraph(top, "List", "heading"), *(Button(top, way, "small") for way in ways), gap=6
        )
        area = TextArea(source, text)
        self.lines = area.lines
        source.stack(top, area, gap=8, tall=area)

        self.card = card = Card(self.side, (18, 12))
        self._count = Paragraph(card, font="heading")
        self._notes = Paragraph(card, font="small", tone="highlight")
        self._offers = Flow(card, gap=6)
        self.glossary = Glossary(card)
        self._advice = Paragraph(card, _ADVICE, "body", "quiet", "center")
        card.stack(self._count, self._notes, self._offers, self.glossary, gap=6, tall=self.glossary)
        self._advice.grid(row=3, column=0, sticky="nsew")

        self.hold(source, card)
        self.lines.edited.connect(lambda: self._read(self.lines.text))
        self._show(self.preview)
        self._read(text)

    @property
    def title(self) -> str:
        title = self.preview.listing.title or self._file_name
        return _ANY_LIST.sub("", title) or title

    def _paste(self) -> None:
        self.lines.focus_set()
        self.lines.paste()

    def _choose_file(self) -> None:
        if path := ask_to_open(self, "Open a list", _KINDS):
            self._services.list_reader.open(path, partial(self._opened, path), self._not_opened)

    def _opened(self, path: Path, text: str) -> None:
        if self.winfo_exists():
            self._file_name, self._columns, self._stored = path.stem, (), set()
            self.lines.set(text if len(text) <= LONGEST_TEXT else "")
            self._read(text)

    def _not_opened(self, error: StorageError) -> None:
        if self.winfo_exists():
            self._notes.set_or_hide(str(error), "bad")

    def _read(self, text: str) -> None:
        self.reading, self._text = True, text
        if len(text) > LONGEST_TEXT:
            self._count.set("Reading…")
        if not text.strip():
            self._columns = ()
        self._services.list_reader.read(
            text,
            self._show,
            self._not_opened,
            for_pack=self._for_pack,
            columns=self._columns,
            put_back=frozenset(self._put_back),
            stored=bool(self._stored) and not self._stored.isdisjoint(text.splitlines()),
        )

    def _show(self, preview: Preview) -> None:
        if not self.winfo_exists():
            return
        self.preview, self.reading = preview, False
        lexicon, entries = self._services.words.lexicon, preview.listing.entries
        if lexicon.family:
            entries = tuple(each for each in entries if not lexicon.is_rude(each.word))
        count = len(preview.to_block or preview.listing.entries)
        self._count.set(f"{plural(count, 'word')} found" if count else "No words yet")
        clues = preview.clues if entries == preview.listing.entries else ()
        self.glossary.show(entries, clues, {typo.text for typo in preview.typos})
        self._notes.set_or_hide("\n".join(_notes(preview, len(entries))))
        self._offers.clear()
        self._offers.hold(*(Button(self._offers, each, "small") for each in self._remedies()))
        show(self._offers, self._offers.items)
        show(self.glossary, count)
        show(self._advice, not count)
        self.changed.emit()

    def _remedies(self) -> list[Action]:
        """A way to undo each guess. Where there are many, the next come as these are taken."""
        listing = self.preview.listing
        typos = [typo for typo in self.preview.typos if typo.meant][:_MOST_OFFERED]
        offers = [Action(f"Change to {typo.meant}", partial(self._mend, typo)) for typo in typos]
        left_out = [each.text for each in listing.remarks if each.can_put_back][:_MOST_OFFERED]
        for text in left_out:
            label = f"Put Back “{formats.shortened(text, 20)}”"
            offers.append(Action(label, partial(self._restore, text)))
        guessed = any(each.why in _GUESSES for each in listing.remarks)
        if self._columns or listing.sample[2:] or (guessed and listing.sample[1:]):
            offers.append(Action("Choose Columns", self._ask_for_columns))
        return offers

    def _mend(self, typo: Typo) -> None:
        """In its sentence too, or the right spelling would not be blanked there."""
        slip = rf"(?<![^\W\d_]){re.escape(typo.text)}(?![^\W\d_])"
        mended = re.sub(slip, lambda _: typo.meant, self._text)
        if self._stored:
            self._stored.update(mended.splitlines())
        self.lines.focus_set()
        self.lines.select_all()
        self.lines.type(mended)  # Typed, so that it can be undone.

    def _restore(self, text: str) -> None:
        self._put_back.add(text)
        self.lines.focus_set()
        self._read(self._text)

    def _ask_for_columns(self) -> None:
        sample = self.preview.listing.sample[:_MOST_COLUMNS]
        cells = {n: f"{n}: {formats.shortened(cell, 16)}" for n, cell in enumerate(sample, 1)}
        chosen = [*(self._columns or (1, 2)), 0][:2]
        dialog = Dialog(self, "Choose the columns")
        for place, (title, more) in enumerate([("Words", {}), ("Clues", {0: "None"})]):
            row = ChoiceRow(dialog.body, cells | more, partial(chosen.__setitem__, place))
            row.set(chosen[place])
            dialog.body.stack(Label(dialog.body, title, "strong"), row, gap=8)

        def use() -> None:
            self._columns = chosen if chosen[1] not in (0, chosen[0]) else chosen[:1]
            self.lines.focus_set()
            self._read(self._text)

        dialog.offer(actions.CONFIRM.does(use).named("Use These"))


def _notes(preview: Preview, shown: int) -> list[str]:
    listing = preview.listing
    blockable = listing.slurs if preview.to_block else 0
    reworded = {why.value: text for why, text in _GUESSES.items()}
    told = listing._replace(slurs=listing.slurs - blockable).notes
    notes = [reworded.get(note, note) for note in told]
    if blockable:
        notes.append(
            f"Not shown: {plural(blockable, 'slur')}, which can be blocked but never allowed."
        )
    if rude := len(listing.entries) - shown:
        notes.append(f"Not shown: {plural(rude, 'rude word')}.")
    if typos := [typo.text for typo in preview.typos]:
        named = ", ".join(typos[:_MOST_NAMED]) + ("…" if typos[_MOST_NAMED:] else ".")
        notes.append(f"Kept, but not in the dictionary, so check the spelling: {named}")
    return notes


class Glossary(Frame):
    """It is made of a text and not a table, whose rows can't wrap a long clue."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._longest = ""
        self._lines: list[str] = []
        self.quiet = True
        self.text = tk.Text(self, wrap="word", width=1, height=3, border=0, highlightthickness=0)
        self.text.configure(state="disabled", cursor="", takefocus=False)
        self.bar = Scrollbar(self, self.text, gap=6)
        self.fill_with(self.text)
        follow_theme(self, self._paint)

    def show(
        self, entries: Sequence[Entry], clues: Sequence[str] = (), doubted: Collection[str] = ()
    ) -> None:
        """`clues` are those that the first entries will get in a game."""
        shown = entries[:MOST_WORDS]
        tagged, self._lines = [], []
        for (text, own), clue in zip(shown, [*clues, *[None] * len(shown)], strict=False):
            about = own if clue is None else clue or "No sentence or meaning"
            tagged += [text, "doubted" if text in doubted else "word"]
            tagged += [f"\t{drawable(about)}\n", "lacking" if clue == "" else ""]
            self._lines.append(f"{text}. {about}")
        more = f"and {len(entries) - len(shown):,} more\n" if len(entries) > len(shown) else ""
        self.text.configure(state="normal")
        self.text.delete("1.0", "end")
        self.text.insert("end", "", "", *tagged, more)
        self.text.delete("end-2c")
        self.text.configure(state="disabled")
        self._longest = max((entry.text for entry in shown), key=len, default="")
        self._paint()

    def spoken(self) -> list[str]:
        return self._lines

    def _paint(self) -> None:
        theme, text = self.theme, self.text
        word_width = min(theme.font("strong").measure(self._longest), theme.text_px(_WIDEST_WORD))
        margin = word_width + theme.text_px(20)
        text.configure(
            font=theme.font("body"),
            background=theme[self.ground],
            foreground=theme["quiet"],
            selectbackground=theme["accent"],
            selectforeground=theme["ink"],
            tabs=margin,
            spacing1=theme.text_px(4),
            spacing3=theme.text_px(4),
        )
        bold = theme.font("strong")
        text.tag_configure("word", font=bold, foreground=theme["text"])
        text.tag_configure("doubted", font=bold, foreground=theme["bad"], underline=True)
        text.tag_configure("lacking", foreground=theme["highlight"])
        text.tag_configure("wrapped", lmargin2=margin)
        text.tag_add("wrapped", "1.0", "end")
        text.tag_raise("sel")


class ListEditorScreen(Screen):
    has_top_bar = False

    def __init__(self, stage: Stage, pack: Pack | None, copy: bool = False) -> None:
        super().__init__(stage)
        self._replacing = None if copy else pack
        self._saving = self._waiting = False
        self._capitals_chosen = pack is not None
        self._suggested = ""

        top = Frame(self.body)
        heading = Label(top, "Edit list" if self._replacing else "New list", "title")
        self.name = TextBox(top, pack.name if pack else "", lambda typed: typed[:LONGEST_NAME])
        top.line_up(heading, Label(top, "Name", "strong"), self.name, wide=self.name)
        heading.grid(padx=(0, 2 * self.gap))
        self._error = Paragraph(self.body, tone="bad", align="right")
        text = pack_files.lines(pack.entries) if pack else ""
        self.editor = editor = ListEditor(self.body, self.services, for_pack=True, text=text)
        on = bool(pack and pack.capitals)
        self._capitals = Switch(editor.card, "Capitals count", on, self._choose_capitals)
        editor.card.stack(self._capitals, gap=6)
        self.body.stack(top, self._error, gap=6)
        self.body.stack(editor, tall=editor)
        self._error.set_or_hide("")
        self.paged = editor.glossary.bar
        self._saved = self._state

        save = actions.SAVE.does(self._save, lambda: not self._saving).named("Save List")
        save = save._replace(keys=save.keys + actions.CONFIRM.keys)
        self.buttons(actions.BACK.does(self.navigator.back).named("Cancel"), main=save)
        self.name.edited.connect(lambda: show(self._error, False))
        editor.changed.connect(self._read)

    @property
    def unsaved(self) -> bool:
        return self._saved != self._state

    def enter(self) -> None:
        self.editor.lines.focus_set()

    @property
    def _state(self) -> tuple[str, str, bool]:
        return self.name.text, self.editor.lines.text, self._capitals.on.get()

    def _choose_capitals(self, _: bool) -> None:
        self._capitals_chosen = True

    def _read(self) -> None:
        """The list's title and its cases serve until the player says otherwise."""
        show(self._error, False)
        if self.name.text == self._suggested:
            self.name.set(self.editor.title)
            self._suggested = self.name.text
        if not self._capitals_chosen:
            self._capitals.set(self.editor.preview.listing.capitals)
        if self._waiting:
            self._save()

    def _save(self) -> None:
        self._waiting = self.editor.reading
        if not self._waiting:
            self._saving, entries = True, self.editor.preview.listing.entries
            pack = Pack(self.name.text, entries, capitals=self._capitals.on.get())
            self.services.packs.save(pack, self._replacing, self._done, self._failed)

    def _done(self, pack: Pack) -> None:
        self._saving, self._replacing = False, pack
        if self.winfo_exists():
            self._saved = self._state
            if self.on_show:
                self.navigator.back()

    def _failed(self, error: StorageError) -> None:
        self._saving = False
        if self.winfo_exists():
            self._error.set_or_hide(as_list(str(error)))
            if not self.name.text.strip():
                self.name.focus_set()
