"""How the class has done: a list's marks, its practice, and every week's marks."""

import tkinter as tk
from collections.abc import Callable, Sequence
from pathlib import Path

from ...rules.learn.pack import Pack
from ...storage import mark_sheets
from ...storage.exports import Table, class_table, how
from ...storage.lists.packs import plain_stem
from ...storage.mark_sheets import RETAKE_NOTE, percentage, percentages, retake, signed
from ...wording import plural
from ..actions import Action
from ..kit import formats
from ..kit.frames import Card, show
from ..kit.labels import Paragraph
from ..kit.reflow import Panes
from ..kit.rows import Cell, Column, Rows
from ..kit.screen import Screen
from ..platform import browser
from ..platform.file_dialogs import ask_to_save
from ..theme.palettes import Role

_MARKS = (
    Column("Child", 140),
    Column("Latest test", 110),
    Column("", 80),
    Column("", 130, optional=True),
    Column("When", 96, optional=True),
    Column("Since last list", 110, optional=True),
)
_PRACTICE = (
    Column("Child", 130),
    Column("Games", 70, optional=True),
    Column("Right first time", 130),
    Column("Missed", 230, optional=True),
)
_HARDEST_SHOWN = 4
"""As many as fit the card in a window of the usual size."""
_NONE = Cell("")
_NO_CLASS = "Choose Add a Class, and each child gets a row here."


class Tab(Panes):
    """One of a list's pages. It is built afresh whenever what it shows may have changed."""

    def __init__(self, screen: Screen, pack: Pack) -> None:
        super().__init__(screen.body, 320)
        self.screen, self.services, self.shown = screen, screen.services, pack
        self.facts: list[str] = []
        self.tools: list[Action] = []
        self.rows: Rows | None = None
        self.first_row = 0

    def list_children(
        self,
        columns: Sequence[Column],
        count: int,
        cells: Callable[[int], Sequence[Cell]],
        chosen: Callable[[int], object],
    ) -> None:
        card = Card(self.main, (14, 10))
        self.main.fill_with(card)
        if count:
            self.rows = Rows(card, columns, count, cells, lambda row, _: chosen(row))
        card.fill_with(self.rows or Paragraph(card, _NO_CLASS, "body", "quiet", "center"))

    def export(self, name: str, table: Callable[[], Table]) -> Action:
        def run() -> None:
            kinds = [("Spreadsheet", "*.csv")]
            if path := ask_to_save(self, "Export as CSV", f"{plain_stem(name)}.csv", kinds):
                self.services.record.save_as("The table", path, table())

        return Action("Export as CSV", run)

    def printout(self, page: Callable[[], str]) -> Action:
        return Action("Print", lambda: self.services.tests.write_marks(page, self.show_page))

    def show_page(self, path: Path) -> None:
        browser.show(path.as_uri())
        self.services.notices.say(f"Print it from your browser, which has opened {path}")


class _WordsCard(Card):
    """A heading over some words, each with a remark."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, (8, 10))
        self._heading = Paragraph(self, font="heading")
        self._note = Paragraph(self, tone="highlight")
        self._if_none = Paragraph(self, tone="quiet")
        self._rows: Rows | None = None
        self.stack(
            self._heading, self._note, self._if_none, gap=2, tall=self._if_none, sticky="new"
        )
        for label in (self._heading, self._note, self._if_none):
            label.grid(padx=self.theme.px(10))

    def show(
        self,
        heading: str,
        words: Sequence[tuple[str, str]],
        if_none: str,
        tone: Role = "quiet",
        note: str = "",
    ) -> None:
        def cells(row: int) -> list[Cell]:
            return [Cell(words[row][0], "strong"), Cell(words[row][1], tone=tone)]

        self._heading.set(heading)
        self._note.set_or_hide(note)
        self._if_none.set(if_none)
        show(self._if_none, not words)
        if self._rows:
            self._rows.destroy()
        columns = Column("", 100), Column("", 50 if tone == "text" else 100, "e")
        self._rows = Rows(self, columns, len(words), cells, None) if words else None
        if self._rows:
            self._rows.grid(row=2, column=0, sticky="nsew")


def _two_cards(tab: Tab) -> tuple[_WordsCard, _WordsCard]:
    cards = _WordsCard(tab.side), _WordsCard(tab.side)
    tab.side.stack(*cards)
    tab.side.rowconfigure((0, 1), weight=1)
    return cards


def _hardest(card: _WordsCard, words: Sequence[tuple[str, int]], anyone: bool) -> None:
    none = "Nobody has missed a word." if anyone else "They show once someone has had a turn."
    rows = [(word, f"missed by {count:,}") for word, count in words[:_HARDEST_SHOWN]]
    card.show("Hardest words", rows, none)


def _change(points: int | None) -> Cell:
    return Cell(signed(points), tone="quiet" if not points else "good" if points > 0 else "bad")


class MarksTab(Tab):
    def __init__(self, screen: Screen, pack: Pack) -> None:
        super().__init__(screen, pack)
        marks = self.services.tests.marks(pack)
        self._pupils = marks.pupils
        self.first_row = next((n for n, pupil in enumerate(marks.pupils) if pupil.paper), 0)
        self._wrote, hardest = _two_cards(self)
        _hardest(hardest, marks.hardest, bool(marks.latest))
        self._wrote.show("What they wrote", [], "It shows once a child has taken the test.")
        self.list_children(_MARKS, len(marks.pupils), self._cells, self._choose)
        if marks.latest:
            tested = f"{len(marks.latest):,} of {len(marks.pupils):,} tested"
            self.facts = [tested, f"class average {marks.average}%"]
            self.facts += [RETAKE_NOTE] * any(pupil.earlier for pupil in marks.pupils)
            self.tools = [
                self.printout(lambda: mark_sheets.marks_page(pack, marks)),
                self.export(f"{pack.name}-marks", lambda: mark_sheets.every_test(pack, marks)),
            ]

    def _cells(self, row: int) -> list[Cell]:
        name, paper, unfinished, change, earlier = self._pupils[row]
        day = formats.day(paper.date if paper else unfinished, self.services.now().date())
        child, when = Cell(name, "strong"), Cell(day, tone="quiet")
        if not paper:
            state = Cell("Unfinished" if unfinished else "Not yet", tone="quiet")
            return [child, state, _NONE, _NONE, when, _NONE]
        mark = Cell(f"{paper.right:,} of {paper.out_of:,}")
        percent = Cell(percentage(paper.percent, bool(earlier)), "figure", "highlight")
        bar = Cell("", tone="good", share=paper.percent / 100)
        return [child, mark, percent, bar, when, _change(change)]

    def _choose(self, row: int) -> None:
        name, paper, unfinished, _, earlier = self._pupils[row]
        if not paper:
            none = "Their test is unfinished, and has no mark." if unfinished else "Not tested yet."
            self._wrote.show(name, [], none)
            return
        misses = [(miss.item, miss.typed or "(blank)") for miss in paper.misses]
        heading = f"{name} wrote" if misses else name
        note = f"{retake(earlier)} {'A later test is unfinished.' * bool(unfinished)}".strip()
        self._wrote.show(heading, misses, "Every word right.", "bad", note)


class PracticeTab(Tab):
    def __init__(self, screen: Screen, pack: Pack) -> None:
        super().__init__(screen, pack)
        table = self.services.packs.table(pack)
        self._results = table.rows
        played = sum(bool(row.games) for row in table.rows)
        self._missed, hardest = _two_cards(self)
        _hardest(hardest, table.hardest, bool(played))
        self._missed.show("Missed words", [], "They show once a child has practiced.")
        self.list_children(_PRACTICE, len(table.rows), self._cells, self._choose)
        if played:
            self.facts = [f"{played:,} of {len(table.rows):,} practiced"]
            self.tools = [self.export(f"{pack.name}-results", lambda: class_table(table))]

    def _cells(self, number: int) -> list[Cell]:
        row = self._results[number]
        if not row.games:
            return [Cell(row.name, "strong"), _NONE, Cell("Not yet", tone="quiet"), _NONE]
        missed = Cell(", ".join(miss.word for miss in row.misses), tone="quiet")
        right = Cell(f"{row.right:,} of {row.asked:,}")
        return [Cell(row.name, "strong"), Cell(f"{row.games:,}"), right, missed]

    def _choose(self, number: int) -> None:
        row = self._results[number]
        misses = [(miss.word, how(miss)) for miss in row.misses]
        none = "Every word right first time." if row.games else "Yet to practice this list."
        self._missed.show(f"{row.name} missed" if misses else row.name, misses, none, "bad")


class EveryWeekTab(Tab):
    """The latest lists come first, since only so many fit. The card beside it has them all."""

    def __init__(self, screen: Screen, pack: Pack) -> None:
        super().__init__(screen, pack)
        self._weeks = weeks = self.services.tests.every_week()
        self._term = _WordsCard(self.side)
        self.side.fill_with(self._term)
        self._term.show("Every list", [], "Each child's marks show here, list by list.")
        lists = (Column(name, 90, "center", True) for name in reversed(weeks.lists))
        columns = (
            Column("Child", 130),
            Column("Average", 80, "center"),
            Column("Trend", 64, "center"),
        )
        self.list_children([*columns, *lists], len(weeks.terms), self._cells, self._choose)
        if weeks.lists:
            self.facts = [
                f"{plural(len(weeks.lists), 'list')} tested so far",
                *[RETAKE_NOTE] * weeks.has_retakes,
            ]
            self.tools = [
                self.printout(lambda: mark_sheets.weeks_page(weeks)),
                self.export("every-week", lambda: mark_sheets.weeks_table(weeks)),
            ]

    def _cells(self, row: int) -> list[Cell]:
        term = self._weeks.terms[row]
        average = Cell(percentage(term.average), "figure", "highlight")
        marks = map(Cell, reversed(percentages(term)))
        return [Cell(term.name, "strong"), average, _change(term.trend), *marks]

    def _choose(self, row: int) -> None:
        term = self._weeks.terms[row]
        marks = list(zip(self._weeks.lists, percentages(term), strict=True))
        self._term.show(term.name, marks[::-1], "No list has been tested yet.", "text")
