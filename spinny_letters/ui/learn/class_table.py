"""How each player has done on one pack, and which of its words the class finds hardest."""

import tkinter as tk
from collections.abc import Sequence

from ...rules.learn.class_table import ClassTable, Row
from ...rules.learn.pack import Pack
from ...storage.exports import how
from ...storage.lists.packs import plain_stem
from ...wording import plural
from .. import actions
from ..actions import Action
from ..kit.frames import Card, Frame
from ..kit.labels import Label, Paragraph
from ..kit.reflow import Panes
from ..kit.screen import Screen, Stage
from ..kit.table import Column, Table
from ..platform.file_dialogs import ask_to_save
from ..players.dialogs import ClassDialog

_COLUMNS = (
    Column("Player", 140),
    Column("Games", 65, "center"),
    Column("Right at first try", 125, "center"),
    Column("Missed", 230, optional=True),
)
_NAMED_MISSES = 2
"""In a row of the table. The card beside it has them all."""


class ClassTableScreen(Screen):
    def __init__(self, stage: Stage, pack: Pack) -> None:
        super().__init__(stage)
        self._pack = pack
        self._results: ClassTable | None = None
        self._about = Paragraph(self.body, tone="quiet")
        panes = Panes(self.body, 330, snug=False)
        self.body.stack(Paragraph(self.body, f"Class table · {pack.name}", "title"))
        self.body.stack(self._about, gap=0)
        self.body.stack(panes, tall=panes)
        card = Card(panes.main, (14, 8))
        self._table = Table(card, _COLUMNS, self._show_player, least_rows=5)
        panes.main.fill_with(card)
        card.fill_with(self._table)
        self._player, self._hardest = _WordsCard(panes.side), _WordsCard(panes.side)
        panes.side.stack(self._hardest, self._player, tall=self._player)
        self._back = actions.BACK.does(self.navigator.back)
        self._add_class = Action("Add a Class", lambda: ClassDialog(self, self.services.players))
        self.watch(self.services.record.changed)

    def refresh(self) -> None:
        results = self.services.packs.table(self._pack)
        if results == self._results:
            return
        self._results = rows, hardest = results
        played = sum(bool(row.games) for row in rows)
        self._about.set(
            f"{played:,} of {plural(len(rows), 'player')} played so far"
            if rows
            else "Add your class's names, and each gets a row here."
        )
        if rows:
            self.buttons(self._back, self._add_class, main=Action("Export as CSV", self._export))
        else:
            self.buttons(self._back, main=self._add_class)
        chosen = self._table.selection or 0
        self._table.fill(map(_cells, rows), ["text" if row.games else "quiet" for row in rows])
        self._hardest.show(
            "Hardest words",
            [(word, f"missed by {count:,}") for word, count in hardest],
            "Nobody has missed a word." if played else "They show once someone has played.",
        )
        self._player.show("Missed words", [], "Choose a player to see how they spelled them.")
        self._table.select(chosen)

    def enter(self) -> None:
        self._table.tree.focus_set()

    def _show_player(self, number: int) -> None:
        if self._results:
            row = self._results.rows[number]
            misses = [(miss.word, how(miss)) for miss in row.misses]
            none = "Every word right at the first try." if row.games else "Yet to play this pack."
            self._player.show(f"{row.name} missed" if misses else row.name, misses, none)

    def _export(self) -> None:
        name = f"{plain_stem(self._pack.name)}-results.csv"
        if path := ask_to_save(self, "Export the class table", name, [("Spreadsheet", "*.csv")]):
            self.services.packs.export_table(self._pack, path)


class _WordsCard(Card):
    """A heading over some words, each with a remark."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, (18, 10))
        self._heading = Paragraph(self, font="heading")
        self._lines = Frame(self)
        self.stack(self._heading, self._lines, gap=2)
        self._lines.stretch(1)

    def show(self, heading: str, words: Sequence[tuple[str, str]], if_none: str) -> None:
        self._heading.set(heading)
        lines = self._lines
        lines.clear()
        for row, (word, remark) in enumerate(words):
            Label(lines, word, "strong").grid(row=row, column=0, sticky="nw", padx=(0, self.gap))
            beside = Paragraph(lines, remark, tone="quiet", align="right")
            beside.grid(row=row, column=1, sticky="ew")
        if not words:
            Paragraph(lines, if_none, tone="quiet").grid(columnspan=2, sticky="ew")


def _cells(row: Row) -> tuple[str, ...]:
    words = [miss.word for miss in row.misses]
    more = f" +{len(words) - _NAMED_MISSES}" if words[_NAMED_MISSES:] else ""
    right = f"{row.right:,} of {row.asked:,}" if row.games else "–"
    return row.name, f"{row.games:,}", right, ", ".join(words[:_NAMED_MISSES]) + more
