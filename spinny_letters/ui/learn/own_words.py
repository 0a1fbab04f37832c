"""The player's own words, with what each means and when it is next due."""

from functools import partial

from ...rules.learn.own_words import OwnWord
from ...rules.learn.pack import MOST_WORDS, Entry, Pack
from ...wording import plural
from .. import actions
from ..actions import Action
from ..kit import formats, routes
from ..kit.buttons import Button
from ..kit.frames import Card, show
from ..kit.labels import Paragraph
from ..kit.meaning import MeaningPanel
from ..kit.reflow import Panes
from ..kit.rows import Column
from ..kit.screen import Screen, Stage
from ..kit.starting import practice
from ..kit.table import Table

_PAGE = 100
"""The table starts with that many rows, and fetches more as it is scrolled."""
_COLUMNS = (Column("Word", 150), Column("", 80, optional=True), Column("Next review", 110, "e"))
_NONE_YET = (
    "None yet. A word comes here when it beats you in a game, or when you choose Practice This "
    "Word beside its definition. Clues then brings it back until you know it."
)


class OwnWordsScreen(Screen):
    title = "My words"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._words: list[OwnWord] = []
        self._about = Paragraph(self.body, tone="quiet")
        self._panes = Panes(self.body, (3, 2))
        shelf, card = Card(self._panes.main, (14, 8)), Card(self._panes.side)
        self._table = Table(shelf, _COLUMNS, self._define)
        self._table.ended.connect(self._fetch_more)
        shelf.fill_with(self._table)
        self._meaning = MeaningPanel(
            card,
            self.services.own_words,
            offers_practice=False,
            lexicon=self.services.words.lexicon,
        )
        remove = actions.REMOVE.does(self._remove, lambda: bool(self._words))
        card.fill_with(self._meaning)
        card.stack(Button(card, remove), sticky="w")
        self._panes.hold(shelf, card)
        self.body.stack(self._about, gap=0)
        self.body.stack(self._panes)
        start = Action("Practice", partial(practice, stage), keys=("Space",))
        save = Action("Save as a List", self._save_as_list, lambda: bool(self._words))
        self.buttons(actions.BACK.does(self.navigator.back), save, main=start, keys=[remove])
        self.watch(self.services.own_words.changed)

    def refresh(self) -> None:
        own = self.services.own_words
        words = own.soonest(max(_PAGE, len(self._words)))
        if words != self._words:
            row, self._words = self._table.selection or 0, words
            self._table.fill(map(self._row, words))
            self._table.select(min(row, len(words) - 1))
        counts = f"{own.count_due():,} to review · {own.count_learned():,} learned"
        self._about.set(
            f"{plural(len(own.soonest(-1)), 'word')} · {counts}" if words else _NONE_YET
        )
        show(self._panes, words)
        self.refresh_buttons()
        self.body.rowconfigure(2, weight=int(bool(words)))

    def enter(self) -> None:
        if self._words:
            self._table.enter()
        else:
            self.focus_set()

    def _row(self, own: OwnWord) -> tuple[str, str, str]:
        due = formats.days_ahead(max(0, own.due - self.services.own_words.today))
        return own.word, "learned" if own.learned else "", due

    def _fetch_more(self) -> None:
        more = self.services.own_words.soonest(2 * len(self._words))[len(self._words) :]
        self._words += more
        self._table.add(map(self._row, more))

    def _define(self, row: int) -> None:
        self._meaning.show(self._words[row].word, self._words[row].clue)

    def _save_as_list(self) -> None:
        player, words = self.services.players.current, self.services.own_words.soonest(MOST_WORDS)
        name = "My words" if player.unnamed else f"{player.name}'s words"
        draft = Pack(name, tuple(Entry(own.word, own.clue) for own in words))
        self.navigator.push(routes.LIST_EDITOR(draft, True))

    def _remove(self) -> None:
        self.services.own_words.remove(self._meaning.word)
