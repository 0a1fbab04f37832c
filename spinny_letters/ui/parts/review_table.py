"""A finished game's rounds, a row each, and the words that were refused in them."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ...rules.game.modes import Face, SpinnyMode
from ...rules.game.values import RoundRecord
from ...rules.record.review import Review
from ...wording import plural
from .. import formats
from ..actions import Action, on_keys
from ..widgets.buttons import Button
from ..widgets.frames import Card
from ..widgets.labels import Label, Paragraph
from ..widgets.reflow import Flow
from ..widgets.table import Column, Table

MOST_REFUSALS = 6
"""The latest that many are listed."""


class Field(NamedTuple):
    column: Column
    text: Callable[[RoundRecord], str]
    word: Callable[[RoundRecord], str | None] = lambda record: None
    """The word that a click on it defines."""


_POINTS = Field(Column("Points", 60, "e", optional=True), lambda r: formats.points(r.points))
_TIME = Field(Column("Time", 75, "e", optional=True), lambda r: formats.seconds(r.seconds))


def _word_field(column: Column, word: Callable[[RoundRecord], str | None]) -> Field:
    return Field(column, lambda record: word(record) or "", word)


def _own_word(record: RoundRecord) -> str:
    word = record.word or ("skipped" if record.skipped else "–")
    return f"{word} (hint)" if record.word and record.hints else word


def _how_it_went(records: Sequence[RoundRecord], record: RoundRecord) -> str:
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

        def rack(record: RoundRecord) -> str:
            return (review.rack_word(record) or record.letters).upper()

        def found(record: RoundRecord) -> str:
            return f"{record.slots - len(record.missed)} of {record.slots}"

        return (
            Field(Column("Rack", 110), rack, review.rack_word),
            Field(Column("Found", 80), found),
            _word_field(Column("Your longest", 110, optional=True), lambda record: record.word),
            *(_POINTS, _TIME._replace(text=lambda record: formats.clock(record.seconds))),
            _word_field(Column("Longest missed", 130, "e"), review.longest_missed),
        )
    better = "Longer" if isinstance(mode, SpinnyMode) and mode.flat else "Worth more"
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
    def record(self) -> RoundRecord | None:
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
