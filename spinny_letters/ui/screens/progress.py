"""A player's totals, a chart of their scores, and every game."""

import tkinter as tk
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from statistics import mean

from ...rules.game.modes import MODES, Mode, board_of, modes_of
from ...rules.record.scores import Score
from ...services.own_words import OwnWords
from ...services.players import Players
from ...services.scores import Scores
from ...services.transfers import Transfers
from ...wording import GAME_NAMES, name_of
from .. import actions
from ..actions import Action
from ..boards.chart import Chart
from ..navigation import Navigator, Results
from ..parts.game_table import GameTable
from ..parts.own_words_card import OwnWordsCard
from ..parts.top_bar import GAME_COLORS
from ..parts.totals import Totals
from ..parts.transfer_actions import TransferActions
from ..parts.typing_card import TypingCard
from ..widgets.buttons import Button, MenuButton
from ..widgets.dialogs import Dialog, tell
from ..widgets.frames import Card, Frame
from ..widgets.labels import Label, Paragraph
from ..widgets.reflow import Panes
from ..widgets.screen import Room, Screen

CHARTED = 60
"""How many of the latest games the chart has."""
_RECENT = 5


class ProgressScreen(Screen):
    spoken_name = "Progress"

    def __init__(
        self,
        parent: tk.Misc,
        players: Players,
        scores: Scores,
        transfers: Transfers,
        navigator: Navigator,
        now: Callable[[], datetime],
        own_words: OwnWords,
        practice: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self._players, self._scores, self._navigator, self._now = players, scores, navigator, now
        self._player, self._mode = "", modes_of(navigator.game)[0]
        self._build(own_words, practice)
        self.paged = self._games.table.bar
        self._transfers = TransferActions(self, transfers, players, lambda: now().date())
        back = actions.BACK.does(navigator.back)
        transfer_buttons = [Button(self.footer, action) for action in self._transfers.all]
        self.footer.hold(Button(self.footer, back), trailing=transfer_buttons)
        self.actions = [
            back,
            actions.PREVIOUS_MODE.does(partial(self._step, -1)),
            actions.NEXT_MODE.does(partial(self._step, 1)),
            Action("", self._games.table.tree.focus_set, keys=("Down", "Up")),
        ]
        self.watch(players.changed, scores.changed)

    def refresh(self) -> None:
        name = self._players.current.name
        self._counts = self._scores.counts(name)
        if name != self._player or not self._counts[board_of(self._mode)]:
            self._player = name
            self._mode = self._scores.latest_mode(name, self._navigator.game)
        self._show_mode(self._mode)

    def arrange(self, room: Room) -> None:
        self._totals.arrange(room)

    def tick(self, seconds: float) -> None:
        self._transfers.tick()

    def _build(self, own_words: OwnWords, practice: Callable[[], object]) -> None:
        self._totals = Totals(self.body, self._scores, self._now)
        panes = Panes(self.body, 370)
        main = panes.main
        self.body.stack(self._totals, panes, tall=panes)
        typing = TypingCard(panes.side, self._players, self._scores)
        learned = OwnWordsCard(panes.side, own_words, self._navigator, practice)
        panes.side.stack(typing, learned, tall=typing)
        chart = Card(main, (18, 10))
        self._games = GameTable(main, self._scores, lambda: self._now().date(), self._review)
        main.stack(chart, self._games)
        main.rowconfigure(0, weight=3)
        main.rowconfigure(1, weight=2)

        head = Frame(chart)
        self._mode_button = MenuButton(head, Action("", self._offer_modes), "chip")
        head.line_up(Label(head, "Scores", "heading"), self._mode_button)
        self._chart = Chart(chart, self._review)
        self._summary = Paragraph(chart, font="small", tone="quiet")
        chart.stack(head, self._chart, self._summary, gap=2, tall=self._chart)

    def _show_mode(self, mode: Mode) -> None:
        self._mode, board = mode, board_of(mode)
        games = self._scores.games(self._player, board, CHARTED)
        best = self._scores.best(self._player, board)
        self._mode_button.rename(self._title(mode))
        self._chart.show(games, best, GAME_COLORS[mode.game])
        self._summary.set(_summary(games) or f"{self._player} hasn't played this mode yet.")
        self._games.show(games, self._counts[board])
        self._totals.show(self._player, mode, self._counts[board], best)

    def _review(self, game: Score) -> None:
        if self._scores.unfinished_among([game]):
            text = "It can be continued from the start screen. Its review comes when it is over."
            tell(self, "This game isn't over", text)
        else:
            self._navigator.push(Results(self._scores.result(game), past=True))

    def _modes(self) -> list[Mode]:
        """Those that the player has played, and the one on show."""
        return [m for board, m in MODES.items() if self._counts[board] or m == self._mode]

    def _title(self, mode: Mode) -> str:
        own = mode.game == self._navigator.game
        return name_of(mode) if own else f"{GAME_NAMES[mode.game]} {name_of(mode)}"

    def _offer_modes(self) -> None:
        def choice(mode: Mode) -> Action:
            games = self._counts[board_of(mode)]
            return Action(f"{self._title(mode)} ({games:,})", partial(self._show_mode, mode))

        Dialog(self, "Show", width=420).offer_list(*map(choice, self._modes()))

    def _step(self, step: int) -> None:
        modes = self._modes()
        self._show_mode(modes[(modes.index(self._mode) + step) % len(modes)])


def _summary(games: Sequence[Score]) -> str:
    """What the chart shows, in words."""
    points = [game.score for game in games if not game.practice]
    recent, before = points[-_RECENT:], points[-2 * _RECENT : -_RECENT]
    sentences = []
    if len(before) == _RECENT:
        change = round(mean(recent)) - round(mean(before))
        way = f", {'up' if change > 0 else 'down'} {abs(change):,}" if change else ""
        sentences.append(f"Your last {_RECENT} games average {round(mean(recent)):,}{way}.")
    if len(points) < len(games):
        sentences.append("Rings are practice games.")
    if games:
        sentences.append("Click a game to review it.")
    return " ".join(sentences)
