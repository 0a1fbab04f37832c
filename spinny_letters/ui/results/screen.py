"""The results and the review of a game, of any mode."""

import tkinter as tk
from functools import partial

from ...rules.game.players import same_player
from ...rules.game.values import NO_SETUP
from ...rules.record.challenge import Challenge, rematch_mode
from ...rules.record.progress import compare
from ...rules.record.result import Result
from ...rules.record.review import Answer, Review
from ...services.games import Games
from ...wording import plural
from .. import actions
from ..actions import Action
from ..daily.cards import CLOCK_CHECK, DailyLine
from ..kit import formats, routes
from ..kit.buttons import Button
from ..kit.dialogs import Dialog, tell
from ..kit.frames import Card, Frame, listen, show
from ..kit.labels import Label
from ..kit.meaning import MeaningPanel
from ..kit.reflow import Flow, Panes, Room
from ..kit.routes import Home, Navigator
from ..kit.screen import Screen, Stage
from ..kit.starting import start_game
from ..kit.table import Column, Table
from ..players.dialogs import name_box, rename
from .review import AnswersDialog, ReviewTable
from .sharing import share_action
from .summary import Summary

_COMPARED = 100
"""A game is set beside at most this many of the player's latest."""
_EXAMPLES = 5


class ResultsScreen(Screen):
    spoken_name = "Results"

    def __init__(self, stage: Stage, result: Result, past: bool = False) -> None:
        super().__init__(stage)
        self._result = result
        easy = self.services.players.current.easy
        self._review = Review(result.dealt_mode, result.rounds, self.services.words.lexicon, easy)
        self._answers: list[Answer] = []
        own = self.services.journal.games(result.score.name, result.score.board, _COMPARED)
        self._summary = Summary(self.body, result, compare(result.score, own))
        owner = Owner(self, result, past)
        deals = result.deals if result.mode.daily else None
        self._daily = deals and DailyLine(self.body, deals, result.score, self.services.dailies)
        panes = Panes(self.body, 300)
        parts = self._summary, self._daily, owner if owner.offers_name else None, panes
        self.body.stack(*filter(None, parts), tall=panes)
        self._rounds = ReviewTable(panes.main, self._review, self._show_round)
        panes.main.fill_with(self._rounds)
        panes.side.fill_with(side := self._build_side(panes.side))
        show(side, result.rounds)
        self.paged = self._rounds.table.bar

        ways = [actions.BACK.does(self.navigator.back).named(owner.back_label), owner.action]
        ways += filter(None, [share_action(self, result, self.services.dailies)])
        again = play_again(self, result, self.services.games, self.navigator)
        self.buttons(*ways, main=again, keys=[self._all_words, *self._rounds.actions])

    def arrange(self, room: Room) -> None:
        self._summary.arrange(room)
        ways = self.footer_buttons[:-1]
        for button in ways:  # A second row of buttons would push the review out of sight.
            button.show_key(not (room.slim or (room.narrow and room.short and ways[2:])))

    def tick(self, seconds: float) -> float | None:
        if not self._daily:
            return None
        self._daily.refresh()
        self.main_button.set(play_again(self, self._result, self.services.games, self.navigator))
        return CLOCK_CHECK

    def enter(self) -> None:
        super().enter()
        if self._rounds.record is None:
            self._rounds.table.select(len(self._result.rounds) - 1)

    def _build_side(self, parent: Frame) -> Card:
        card = Card(parent)
        self._meaning = MeaningPanel(card, self.services.own_words)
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
        return f"All {plural(len(self._answers), 'familiar word')}{which}"

    def _list_words(self) -> None:
        AnswersDialog(self, self._answers_title(), self._answers, self.services.own_words)


def play_again(widget: tk.Misc, result: Result, games: Games, navigator: Navigator) -> Action:
    """Its label can change at midnight, which brings a Daily that counts."""
    mode, deals, lead = result.mode, result.deals, result.lead
    setup = result.details.setup if result.details else NO_SETUP
    label, start = actions.PLAY_AGAIN.label, partial(games.start, mode, None, setup)
    if setup.seats:  # Those players may have other names by now, or be gone.
        return actions.PLAY_AGAIN.does(partial(navigator.home, Home(mode))).named("New Party")
    if deals and lead is not None and lead > 0:
        mode = rematch_mode(mode)
        label, start = "Rematch", partial(games.rematch, mode)
    elif deals and lead is not None:
        challenge = Challenge(*deals, result.score.score - lead)
        label, start = "Retry as Practice", partial(games.start, mode, challenge, setup)
    elif mode.daily:
        practice = games.would_be_practice(mode, setup=setup)
        label = "Start Practice" if practice else "Play Today's Daily"
    run = partial(start_game, widget, games, mode, start, navigator)
    return actions.PLAY_AGAIN.does(run).named(label)


class Owner(Card):
    """The card is the offer of a name, so it is to be shown only if `offers_name`."""

    def __init__(self, screen: Screen, result: Result, past: bool) -> None:
        super().__init__(screen.body, (24, 10))
        self._screen, self._result, self._past, self._score = screen, result, past, result.score
        self._players, self._record = players, record = (
            screen.services.players,
            screen.services.record,
        )
        self._journal = record.journal
        self._notices, self._navigator = screen.services.notices, screen.navigator
        self.back_label = "Back" if past else "Menu"
        self.action = (
            Action("Move Game", self._ask_where)
            if past
            else actions.NEXT_PLAYER.does(self._pass_the_turn)
        )
        owner = players.find(self._score.name)
        self.offers_name = not past and bool(owner and owner.unnamed)
        if self.offers_name:
            self._offer_name()
        listen(self, record.changed, self._follow_owner)

    def _offer_name(self) -> None:
        """A button and not a box, since letters typed on the results are its keys."""
        row = Flow(self)
        label = Label(row, "Make these scores yours.", "strong")
        row.hold(label, Button(row, Action("Add Your Name", self._ask_name), "good"))
        self.stack(row)

    def _ask_name(self) -> None:
        def save() -> None:
            rename(self, self._players, self._journal, self._score.name, box.text)

        dialog = Dialog(self, "What's your name?", "Your games so far will be kept under it.")
        box = name_box(dialog.body)
        dialog.body.stack(box)
        answer = actions.CONFIRM.does(save, lambda: bool(box.text.strip())).named("Save")
        dialog.offer(answer, cancel="Not Now")
        box.edited.connect(dialog.refresh_buttons)
        dialog.give_focus(box)

    def _pass_the_turn(self) -> None:
        if following := self._players.next:
            self._players.choose(following.name)
            self._navigator.home()
            self._notices.say(f"{following.name}, it's your turn.")
        else:
            self._navigator.push(routes.PLAYERS())

    def _ask_where(self) -> None:
        score = self._score
        others = [p.name for p in self._players.all if not same_player(p.name, score.name)]
        if not others:
            text = "There is no other player yet. Add one with the button at the top right."
            tell(self, "Move this game", text)
            return
        text = f"Who scored these {plural(score.score, 'point')}, if {score.name} didn't?"
        if self._result.mode.daily and not score.practice:
            text += " If they have had their own try at that Daily, it becomes practice."
        dialog, name = Dialog(self, "Move this game", text), ""

        def choose(row: int) -> None:
            nonlocal name
            name = others[row]
            dialog.refresh_buttons()

        table = Table(dialog.body, [Column("", 200)], choose, least_rows=min(len(others), 5) - 1)
        table.fill([other] for other in others)
        dialog.body.stack(table)
        dialog.offer(Action("Move", lambda: self._move_to(name), lambda: bool(name)))

    def _move_to(self, name: str) -> None:
        self._navigator.back()
        self._record.move(self._score, name)
        self._notices.say(f"The game is now {name}'s.")

    def _follow_owner(self) -> None:
        """The results name the player, and say whether the game is practice."""
        if self._screen.on_show:
            result = self._journal.result(self._score)
            if result.score != self._score:
                self._navigator.replace((routes.REVIEW if self._past else routes.RESULTS)(result))
