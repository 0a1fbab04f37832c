"""A player's games in one mode, the latest first."""

import tkinter as tk
from collections.abc import Callable, Sequence
from datetime import date

from ...rules.game.modes import MODES
from ...rules.record.scores import Score
from ...services.scores import Scores
from .. import formats
from ..texts.party_texts import placing
from ..texts.rank_texts import rank_name
from ..widgets.frames import Card
from ..widgets.table import Column, Table

_COLUMNS = (
    Column("Played", 150),
    Column("Rank", 115),
    Column("Points", 75, "e"),
    Column("Longest word", 175, "e", optional=True),
)


class GameTable(Card):
    """It starts with the latest games, and fetches older ones as it is scrolled."""

    def __init__(
        self,
        parent: tk.Misc,
        scores: Scores,
        today: Callable[[], date],
        opened: Callable[[Score], object],
    ) -> None:
        super().__init__(parent, (14, 6))
        self._scores, self._today = scores, today
        self._games: list[Score] = []
        self._shown: object = None
        self.table = Table(self, _COLUMNS, opened=lambda row: opened(self._games[row]))
        self.table.ended.connect(self._fetch_older)
        self.fill_with(self.table)

    def show(self, latest: Sequence[Score], total: int) -> None:
        """The games come oldest first. If nothing has changed, the table keeps its place."""
        self._total = total
        if (shown := (latest, total, self._scores.unfinished_among(latest))) != self._shown:
            self._shown, self._games = shown, []
            self.table.fill([])
            self._add(latest[::-1])

    def _fetch_older(self) -> None:
        if 0 < (count := len(self._games)) < self._total:
            newest = self._games[0]
            self._add(self._scores.games(newest.name, newest.board, 2 * count)[::-1][count:])

    def _add(self, games: Sequence[Score]) -> None:
        self._games += games
        unfinished = self._scores.unfinished_among(games)
        rows = (self._row(game, game in unfinished) for game in games)
        self.table.add(rows, ["quiet" if game.practice else "text" for game in games])

    def _row(self, game: Score, unfinished: bool) -> tuple[str, ...]:
        played = formats.moment(game.date, game.time, self._today()) or "Long ago"
        rank = "Unfinished" if unfinished else self._rank(game)
        return played, rank, formats.points(game.score, game.marked), game.longest

    def _rank(self, game: Score) -> str:
        mode = MODES[game.board]
        if not mode.solo and (details := self._scores.details(game.id)):
            return placing(details)
        return "Practice" if game.practice else rank_name(mode, game.score)
