"""A finished game's rounds, and all the familiar answers to one of them."""

import tkinter as tk
from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import NamedTuple

from ...rules.game.modes import Face
from ...rules.game.values import Round
from ...rules.record.review import Answer, Review
from ...services.learning import OwnWords
from ...wording import plural
from ..actions import Action, on_keys
from ..kit import formats
from ..kit.buttons import Button
from ..kit.dialogs import Dialog
from ..kit.frames import Card, Frame, follow_theme
from ..kit.labels import Label, Paragraph
from ..kit.meaning import MeaningPanel
from ..kit.reflow import Flow, Panes, room_of
from ..kit.scrolling import Scrollbar
from ..kit.table import Column, Table
from ..platform.window import HAND

MOST_REFUSALS = 6
"""The latest that many are listed."""


class Field(NamedTuple):
    column: Column
    text: Callable[[Round], str]
    word: Callable[[Round], str | None] = lambda record: None
    """The word that a click on it defines."""


_POINTS = Field(Column("Points", 60, "e", optional=True), lambda r: formats.points(r.points))
_TIME = Field(Column("Time", 75, "e", optional=True), lambda r: formats.seconds(r.seconds))


def _word_field(column: Column, word: Callable[[Round], str | None]) -> Field:
    return Field(column, lambda record: word(record) or "", word)


def _own_word(record: Round) -> str:
    word = record.word or ("skipped" if record.skipped else "–")
    return f"{word} (hint)" if record.word and record.hints else word


def _how_it_went(records: Sequence[Round], record: Round) -> str:
    if not record.word:
        return "skipped" if record.skipped else "–"
    tries = f"{len(record.refused) + 1} tries" if record.refused else ""
    hints = plural(record.hints, "hint") if record.hints else ""
    first = next(each for each in records if each.target == record.target)
    right = "right at once" if record is first else "right this time"
    return ", ".join(filter(None, (tries, hints))) or right


def _fields(review: Review) -> Sequence[Field]:
    """The last is the word to learn from."""
    mode = review.mode
    if any(record.target for record in review.records):
        return (
            _word_field(Column("Word", 140), lambda record: record.target),
            Field(Column("How it went", 170), partial(_how_it_went, review.records)),
            *(_POINTS, _TIME),
        )
    if mode.face is Face.RACK:

        def rack(record: Round) -> str:
            return (review.rack_word(record) or record.letters).upper()

        def found(record: Round) -> str:
            return f"{record.slots - len(record.missed)} of {record.slots}"

        return (
            Field(Column("Rack", 110), rack, review.rack_word),
            Field(Column("Found", 80), found),
            _word_field(Column("Your longest", 110, optional=True), lambda record: record.word),
            *(_POINTS, _TIME._replace(text=lambda record: formats.clock(record.seconds))),
            _word_field(Column("Longest missed", 130, "e"), review.longest_missed),
        )
    better = "Longer" if mode.flat and mode.solo else "Worth more"
    return (
        Field(Column("Pair", 55), lambda record: formats.letters(record.letters)),
        Field(Column("Your word", 150), _own_word, lambda record: record.word),
        *(_POINTS, _TIME),
        _word_field(Column(better, 150, "e"), review.suggestion),
    )


class ReviewTable(Card):
    """`define` gets each word that the player chooses."""

    def __init__(self, parent: tk.Misc, review: Review, define: Callable[[str], object]) -> None:
        super().__init__(parent, (14, 10))
        self._review, self._define, self._fields = review, define, _fields(review)
        columns = [field.column for field in self._fields]
        self.table = Table(self, columns, self._chosen, self._chosen)
        self.table.fill([field.text(each) for field in self._fields] for each in review.records)
        empty = Paragraph(self, "No rounds to show.", tone="quiet", align="center")
        self.fill_with(self.table if review.records else empty)
        self._list_refusals()
        self.actions = [
            *on_keys(self._step, {"Up": -1, "Down": 1}),
            *on_keys(self._define_first, {"Left": self._fields, "Right": self._fields[::-1]}),
        ]

    @property
    def record(self) -> Round | None:
        row = self.table.selection
        return None if row is None else self._review.records[row]

    def _chosen(self, _row: int) -> None:
        column = self.table.clicked_column
        clicked = [] if column is None else [self._fields[column]]
        self._define_first([*clicked, *reversed(self._fields)])

    def _define_first(self, fields: Sequence[Field]) -> None:
        if record := self.record:
            self._define(next(filter(None, (field.word(record) for field in fields)), ""))

    def _step(self, step: int) -> None:
        self.table.select((self.table.selection or 0) + step)

    def _list_refusals(self) -> None:
        if refusals := self._review.latest_refusals(MOST_REFUSALS):
            row = Flow(self, gap=8)
            chips = [
                Button(row, Action(f"{typed} → {likely}", partial(self._define, likely)), "small")
                if likely
                else Label(row, typed, "small")
                for typed, likely in refusals
            ]
            row.hold(Label(row, "Refused", "small", "quiet"), *chips)
            self.stack(row, gap=6)


_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_LINE, _REST = 30, 250
"""The height of a line of words, and of all else in the dialog, at the usual size of text."""


class AnswersDialog(Dialog):
    def __init__(
        self, parent: tk.Misc, title: str, answers: Sequence[Answer], own_words: OwnWords
    ) -> None:
        words = [answer.word for answer in answers]
        own = [answer.word for answer in answers if answer.played]
        yours = " Yours are underlined." if own else ""
        advice = f"Rare words count too, but aren't listed.{yours}"
        super().__init__(parent, title, advice, width=960)
        panes = Panes(self.body, 270)
        meaning = MeaningPanel(panes.side, own_words)
        room = int((room_of(self).height - _REST) / _LINE)
        lines = max(5, min(room, 12, len(words) // 3 + 1))
        self.words = WordGrid(panes.main, words, set(own), meaning.show, lines)
        panes.main.stack(self.words)
        panes.side.stack(meaning)
        self.body.stack(panes)
        self.offer(cancel="Done")
        self.actions += on_keys(lambda step: self.words.step(*step), _ARROWS)
        self.update_idletasks()
        self.words.choose(words.index(own[-1]) if own else 0)

    def turn_page(self, step: int) -> None:
        self.words.step(0, 4 * step)


_NARROWEST = 100
"""A column, at the usual size of text."""


class WordGrid(Frame):
    """The marked words are bold and underlined, as well as colored."""

    def __init__(
        self,
        parent: tk.Misc,
        words: Sequence[str],
        marked: Container[str],
        choose: Callable[[str], object],
        lines: int,
    ) -> None:
        super().__init__(parent)
        self.words, self.marked, self._choose = words, marked, choose
        self.columns = 1
        self._chosen = 0
        self._text = text = tk.Text(self, width=1, height=lines, wrap="none", cursor=HAND)
        text.configure(border=0, highlightthickness=0, takefocus=False)
        Scrollbar(self, text)
        self.fill_with(text)
        text.bind("<Configure>", lambda _: self._draw())
        text.bind("<Button-1>", self._clicked)
        text.bind("<B1-Motion>", lambda _: "break")
        follow_theme(self, self._draw)

    def choose(self, number: int) -> None:
        if 0 <= number < len(self.words):
            self._chosen = number
            self._mark_chosen()
            self._choose(self.words[number])

    def step(self, across: int, down: int) -> None:
        self.choose(self._chosen + across + down * self.columns)

    def _draw(self) -> None:
        text, theme = self._text, self.theme
        widest = theme.font("strong").measure(f" {max(self.words, key=len, default='')} ")
        least = max(widest + self.gap, theme.text_px(_NARROWEST))
        self.columns = max(1, text.winfo_width() // least)
        text.configure(
            state="normal",
            font=theme.font("body"),
            background=theme[self.ground],
            foreground=theme["text"],
            tabs=max(1, text.winfo_width() // self.columns),
            spacing1=theme.text_px(4),
            spacing3=theme.text_px(4),
        )
        text.tag_configure("marked", font=theme.font("strong"), foreground=theme["good"])
        text.tag_configure("marked", underline=True)
        text.tag_configure("chosen", background=theme["accent"], foreground=theme["ink"])
        parts: list[str] = []
        for number, word in enumerate(self.words):
            start = "" if not number else "\t" if number % self.columns else "\n"
            parts += [f"{start} ", "", word, "marked" if word in self.marked else "", " ", ""]
        text.delete("1.0", "end")
        text.insert("end", "", "", *parts)
        text.configure(state="disabled")
        self._mark_chosen()

    def _mark_chosen(self) -> None:
        row, column = divmod(self._chosen, self.columns)
        line = self._text.get(f"{row + 1}.0", f"{row + 1}.end").split("\t")
        first = sum(len(cell) + 1 for cell in line[:column])
        self._text.tag_remove("chosen", "1.0", "end")
        self._text.tag_add("chosen", f"{row + 1}.{first}", f"{row + 1}.{first + len(line[column])}")
        self._text.see(f"{row + 1}.0")

    def _clicked(self, event: "tk.Event[tk.Text]") -> str:
        row = int(self._text.index(f"@0,{event.y}").partition(".")[0]) - 1
        self.choose(row * self.columns + event.x * self.columns // self._text.winfo_width())
        return "break"
