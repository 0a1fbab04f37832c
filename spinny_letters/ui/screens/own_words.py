"""The player's own words, with what each means and when it is next due."""

import tkinter as tk
from collections.abc import Callable

from ...rules.learn.own_words import OwnWord
from ...services.own_words import OwnWords
from ...wording import plural
from .. import actions, formats
from ..actions import Action
from ..navigation import Navigator
from ..parts.meaning import MeaningPanel
from ..widgets.buttons import Button
from ..widgets.frames import Card, show
from ..widgets.labels import Paragraph
from ..widgets.reflow import Halves
from ..widgets.screen import Screen
from ..widgets.table import Column, Table

_PAGE = 100
"""The table starts with that many rows, and fetches more as it is scrolled."""
_COLUMNS = (Column("Word", 150), Column("", 80, optional=True), Column("Next review", 110, "e"))
_NONE_YET = (
    "None yet. A word comes here when it beats you in a game, or when you choose Practice This "
    "Word beside its definition. Clues then brings it back until you know it."
)


class OwnWordsScreen(Screen):
    title = "My words"

    def __init__(
        self,
        parent: tk.Misc,
        own_words: OwnWords,
        navigator: Navigator,
        practice: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self._own_words = own_words
        self._words: list[OwnWord] = []
        self._about = Paragraph(self.body, tone="quiet")
        self._halves = Halves(self.body, (3, 2))
        shelf, card = Card(self._halves, (14, 8)), Card(self._halves)
        self._table = Table(shelf, _COLUMNS, self._define)
        self._table.ended.connect(self._fetch_more)
        shelf.fill_with(self._table)
        self._meaning = MeaningPanel(card, own_words, offers_practice=False)
        remove = actions.REMOVE.does(self._remove, lambda: bool(self._words))
        card.fill_with(self._meaning)
        card.stack(Button(card, remove), sticky="w")
        self._halves.hold(shelf, card)
        self.body.stack(self._about, gap=0)
        self.body.stack(self._halves)
        start = Action("Practice", practice, keys=("Space",))
        self.buttons(actions.BACK.does(navigator.back), main=start, keys=[remove])
        self.watch(own_words.changed)

    def refresh(self) -> None:
        own = self._own_words
        words = own.soonest(max(_PAGE, len(self._words)))
        if words != self._words:
            row, self._words = self._table.selection or 0, words
            self._table.fill(map(self._row, words))
            self._table.select(min(row, len(words) - 1))
        counts = f"{own.count_due():,} to review · {own.count_learned():,} learned"
        self._about.set(f"{plural(own.count(), 'word')} · {counts}" if words else _NONE_YET)
        show(self._halves, words)
        self.body.rowconfigure(2, weight=int(bool(words)))

    def enter(self) -> None:
        (self._table.tree if self._words else self).focus_set()

    def _row(self, own: OwnWord) -> tuple[str, str, str]:
        due = formats.days_ahead(max(0, own.due - self._own_words.today))
        return own.word, "learned" if own.learned else "", due

    def _fetch_more(self) -> None:
        more = self._own_words.soonest(2 * len(self._words))[len(self._words) :]
        self._words += more
        self._table.add(map(self._row, more))

    def _define(self, row: int) -> None:
        self._meaning.show(self._words[row].word, self._words[row].clue)

    def _remove(self) -> None:
        self._own_words.remove(self._meaning.word)
