"""The results and the review of a game, of any mode."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from ...rules.record.comparison import compare
from ...rules.record.result import Result
from ...rules.record.review import Answer, Review
from ...rules.words.lexicon import Lexicon
from ...services.challenges import Challenges
from ...services.dailies import Dailies
from ...services.games import Games
from ...services.own_words import OwnWords
from ...services.scores import Scores
from ...wording import plural
from .. import actions, formats
from ..actions import Action
from ..navigation import Navigator
from ..parts.answers_dialog import AnswersDialog
from ..parts.daily_cards import CLOCK_CHECK, DailyLine
from ..parts.meaning import MeaningPanel
from ..parts.owner import Owner
from ..parts.play_again import play_again
from ..parts.review_table import ReviewTable
from ..parts.share import share_action
from ..parts.summary import Summary
from ..widgets.buttons import Button
from ..widgets.frames import Card, Frame, show
from ..widgets.labels import Label
from ..widgets.reflow import Flow, Panes
from ..widgets.screen import Room, Screen

_COMPARED = 100
"""A game is set beside at most this many of the player's latest."""
_EXAMPLES = 5


class ResultsScreen(Screen):
    spoken_name = "Results"

    def __init__(
        self,
        parent: tk.Misc,
        result: Result,
        lexicon: Lexicon,
        games: Games,
        scores: Scores,
        dailies: Dailies,
        challenges: Challenges,
        own_words: OwnWords,
        navigator: Navigator,
        make_owner: Callable[[tk.Misc], Owner],
    ) -> None:
        super().__init__(parent)
        self._result, self._games, self._navigator = result, games, navigator
        self._own_words = own_words
        self._review = Review(result.dealt_mode, result.rounds, lexicon)
        self._answers: list[Answer] = []
        own = scores.games(result.score.name, result.score.board, _COMPARED)
        self._summary = Summary(self.body, result, compare(result.score, own))
        owner = make_owner(self.body)
        deals = result.deals if result.mode.daily else None
        self._daily = deals and DailyLine(self.body, deals, result.score, dailies)
        self._panes = panes = Panes(self.body, 300)
        parts = self._summary, self._daily, owner if owner.offers_name else None, panes
        self.body.stack(*filter(None, parts), tall=panes)
        self._rounds = ReviewTable(panes.main, self._review, self._show_round)
        panes.main.fill_with(self._rounds)
        panes.side.fill_with(self._build_side(panes.side))
        show(panes.side, result.rounds)
        self.paged = self._rounds.table.bar

        ways = [actions.BACK.does(navigator.back).named(owner.back_label), owner.action]
        ways += filter(None, [share_action(self, result, challenges)])
        again = play_again(self, result, games, navigator)
        self.buttons(*ways, main=again, keys=[self._all_words, *self._rounds.actions])

    def arrange(self, room: Room) -> None:
        self._summary.arrange(room)
        *ways, again = self.footer_buttons
        for button in ways:  # A second row of buttons would push the review out of sight.
            button.show_key(not (room.narrow and room.short and ways[2:]))
        again.show_key(room.width >= 400)
        # A short window has no room for the definition under the rounds.
        self._panes.resize(220 if room.narrow else 300, 540 if room.short else 700)

    def tick(self, seconds: float) -> float | None:
        if not self._daily:
            return None
        self._daily.refresh()
        self.main_button.set(play_again(self, self._result, self._games, self._navigator))
        return CLOCK_CHECK

    def enter(self) -> None:
        super().enter()
        if self._rounds.record is None:
            self._rounds.table.select(len(self._result.rounds) - 1)

    def _build_side(self, parent: Frame) -> Card:
        card = Card(parent)
        self._meaning = MeaningPanel(card, self._own_words)
        self._examples = Flow(card, gap=6)
        self._all_words = actions.ALL_WORDS.does(self._list_words, lambda: bool(self._answers))
        self._all_button = Button(card, self._all_words)
        card.stack(self._meaning, self._examples, self._all_button, gap=8, tall=self._meaning)
        return card

    def _show_round(self, word: str) -> None:
        record = self._rounds.record
        self._meaning.show(word, record.clue if record and word == record.target else "")
        if record:
            self._answers = self._review.answers(record)
            self._all_button.rename(self._answers_title())
            show(self._all_button, not record.target)
            self._show_examples(self._review.examples(record, _EXAMPLES))

    def _show_examples(self, words: list[str]) -> None:
        row = self._examples
        row.clear()
        chips = [Button(row, Action(w, partial(self._meaning.show, w)), "small") for w in words]
        row.hold(Label(row, "You could have played", "small", "quiet"), *chips)
        show(row, words)

    def _answers_title(self) -> str:
        letters = self._rounds.record.letters if self._rounds.record else ""
        which = f" for {formats.letters(letters)}" if len(letters) == 2 else ""
        return f"All {plural(len(self._answers), 'word')}{which}"

    def _list_words(self) -> None:
        AnswersDialog(self, self._answers_title(), self._answers, self._own_words)
