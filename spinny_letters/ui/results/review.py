"""A finished game's rounds, and all the familiar answers to one of them."""

import tkinter as tk
from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import NamedTuple

from ...rules.game.modes import Face, Kind
from ...rules.game.values import Round
from ...rules.record.result import slots_filled
from ...rules.record.review import Answer, Refusal, Review
from ...services.assembly import Services
from ...wording import plural
from ..actions import Action, on_keys
from ..kit import formats
from ..kit.buttons import Button
from ..kit.dialogs import Dialog
from ..kit.frames import Card, Frame, follow_theme, show
from ..kit.labels import Label, Paragraph
from ..kit.meaning import MeaningPanel
from ..kit.reflow import Flow, Panes, room_of
from ..kit.rows import Cell, Column, Rows
from ..kit.scrolling import Scrollbar
from ..platform.window import HAND

MOST_REFUSALS = 6
"""The latest that many are listed."""
_EXAMPLES = 5


class Field(NamedTuple):
    column: Column
    cell: Callable[[Round], Cell]
    word: Callable[[Round], str | None] = lambda record: None
    """The word that a click on it defines."""


_PAIR = Field(Column("Pair", 66), lambda r: Cell(formats.letters(r.letters), "figure"))
_POINTS = Field(Column("Points", 70, "e", optional=True), lambda r: Cell(formats.points(r.points)))
_TIME = Field(
    Column("Time", 85, "e", optional=True), lambda r: Cell(formats.seconds(r.seconds), tone="quiet")
)


def _own_word(column: Column, review: Review) -> Field:
    def cell(record: Round) -> Cell:
        if not record.word:
            skipped = "passed" if record.stage else "skipped"
            return Cell(skipped if record.skipped else "–", "strong", "quiet")
        hinted = record.hints and review.mode.face is Face.REELS
        return Cell(review.shown(record.word) + (" (hint)" if hinted else ""), "strong")

    return Field(column, cell, lambda record: record.word)


def _suggestion(column: Column, word: Callable[[Round], str | None]) -> Field:
    return Field(column, lambda record: Cell(word(record) or "", tone="highlight"), word)


def _clue_fields(review: Review) -> Sequence[Field]:
    def how_it_went(record: Round) -> Cell:
        if not record.word:
            return Cell("skipped" if record.skipped else "–", tone="quiet")
        tries = f"{len(record.refused) + 1} tries" if record.refused else ""
        hints = plural(record.hints, "hint") if record.hints else ""
        if tries or hints:
            return Cell(", ".join(filter(None, (tries, hints))), tone="highlight")
        first = next(each for each in review.records if each.target == record.target)
        return Cell("right at once", tone="good") if record is first else Cell("right this time")

    def word(record: Round) -> Cell:
        return Cell(review.shown(record.target), "strong")

    return (
        Field(Column("Word", 140), word, lambda record: record.target),
        Field(Column("How it went", 170), how_it_went),
        *(_POINTS, _TIME),
    )


def _rack_fields(review: Review) -> Sequence[Field]:
    def rack(record: Round) -> Cell:
        return Cell((review.rack_word(record) or review.shown(record.letters)).upper(), "figure")

    def found(record: Round) -> Cell:
        return Cell(f"{slots_filled(record)} of {record.slots}")

    return (
        Field(Column("Rack", 125), rack, review.rack_word),
        Field(Column("Found", 85), found),
        _own_word(Column("Your longest", 115, optional=True), review),
        _POINTS,
        _TIME._replace(cell=lambda record: Cell(formats.clock(record.seconds), tone="quiet")),
        _suggestion(Column("Longest missed", 130), review.longest_missed),
    )


def _jackpot_fields(review: Review) -> Sequence[Field]:
    def best(record: Round) -> Cell:
        word = review.suggestion(record)
        return Cell(f"{word} · {record.best_points:,}" if word else "", tone="highlight")

    return (
        Field(Column("Stage", 52, optional=True), lambda r: Cell(str(r.stage), tone="quiet")),
        _PAIR,
        Field(Column("Bonus", 170, optional=True), lambda r: Cell(r.bonus, "small", "quiet")),
        _own_word(Column("Your word", 130), review),
        _POINTS._replace(column=Column("Points", 66, "e", optional=True)),
        Field(Column("Best there was", 176), best, review.suggestion),
    )


def _fields(review: Review) -> Sequence[Field]:
    """The last is the word to learn from."""
    mode = review.mode
    if any(record.target for record in review.records):
        return _clue_fields(review)
    if mode.face is Face.RACK:
        return _rack_fields(review)
    if mode.kind is Kind.JACKPOT:
        return _jackpot_fields(review)
    better = "Longer" if mode.flat and mode.solo else "Worth more"
    return (
        *(_PAIR, _own_word(Column("Your word", 150), review), _POINTS, _TIME),
        _suggestion(Column(better, 150), review.suggestion),
    )


class RoundsCard(Card):
    """`define` gets each word that the player chooses."""

    def __init__(self, parent: tk.Misc, review: Review, define: Callable[[str], object]) -> None:
        super().__init__(parent, (10, 10))
        self._review, self._define, self._fields = review, define, _fields(review)
        columns = [field.column for field in self._fields]
        self.rows = Rows(self, columns, len(review.records), self._cells, self._chosen)
        empty = Paragraph(self, "No rounds to show.", tone="quiet", align="center")
        self.fill_with(self.rows if review.records else empty)
        self._examples, self._refused = Flow(self, gap=8), Flow(self, gap=8)
        self.stack(self._examples, self._refused, gap=6)
        for row in (self._examples, self._refused):
            row.grid(padx=self.theme.px(10))
            row.grid_remove()
        columns_from = {"Left": range(len(columns)), "Right": range(len(columns))[::-1]}
        self.actions = [
            *on_keys(lambda step: self._select(self.row + step), {"Up": -1, "Down": 1}),
            *on_keys(self._define_first, columns_from),
        ]

    @property
    def record(self) -> Round | None:
        return self._review.records[self.row] if self._review.records else None

    @property
    def row(self) -> int:
        return self.rows.selection or 0

    def open_on_best_word(self) -> None:
        self._select(self._review.best_round)
        self._define_first(range(len(self._fields)))

    def list_refusals(self, refusals: Sequence[Refusal]) -> None:
        def chip(typed: str, likely: str | None, may_allow: bool) -> tk.Widget:
            if likely:
                return self._chip(self._refused, f"{typed} → {self._review.shown(likely)}", likely)
            if may_allow:
                return self._chip(self._refused, f"Allow {typed}?", typed)
            return Label(self._refused, typed, "small")

        self._refused.clear()
        _offer(self._refused, "Refused", [chip(*refusal) for refusal in refusals])

    def define(self, word: str, column: int | None = None) -> None:
        self.rows.underline(column)
        self._define(word if self._review.shown(word) == word else "")

    def _cells(self, row: int) -> list[Cell]:
        return [field.cell(self._review.records[row]) for field in self._fields]

    def _select(self, row: int) -> None:
        if self._review.records:
            self.rows.select(row)

    def _chosen(self, row: int, column: int | None) -> None:
        clicked = [] if column is None else [column]
        self._define_first([*clicked, *range(len(self._fields))[::-1]])
        words = self._review.examples(self._review.records[row], _EXAMPLES)
        self._examples.clear()
        chips = [self._chip(self._examples, word, word) for word in words]
        _offer(self._examples, "You could have played", chips)

    def _define_first(self, columns: Sequence[int]) -> None:
        if record := self.record:
            words = ((self._fields[column].word(record) or "", column) for column in columns)
            fit = ((w, column) for w, column in words if self._review.shown(w).strip("•"))
            self.define(*next(fit, ("", None)))

    def _chip(self, row: Flow, label: str, word: str) -> Button:
        return Button(row, Action(label, partial(self.define, word)), "small")


def _offer(row: Flow, title: str, chips: Sequence[tk.Widget]) -> None:
    row.hold(Label(row, title, "small", "quiet"), *chips)
    show(row, chips)


_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_LINE, _REST = 30, 250
"""The height of a line of words, and of all else in the dialog, at the usual size of text."""


class AnswersDialog(Dialog):
    def __init__(
        self,
        parent: tk.Misc,
        title: str,
        answers: Sequence[Answer],
        possible: int | None,
        services: Services,
    ) -> None:
        """`possible` is the number of words that the round was said to have, if it was."""
        words = [answer.word for answer in answers]
        own = [answer.word for answer in answers if answer.played]
        yours = " Yours are underlined." if own else ""
        whole = f" With them, play showed {plural(possible, 'word')} possible." if possible else ""
        advice = f"Rare words count too, but aren't listed.{whole}{yours}"
        super().__init__(parent, title, advice, width=960)
        panes = Panes(self.body, 270)
        meaning = MeaningPanel(panes.side, services.own_words, lexicon=services.words.lexicon)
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
