"""Where the current player stands with the shared deals: the Dailies and friends' challenges."""

from collections.abc import Callable
from datetime import date, datetime
from enum import Enum, auto

from ..rules.game.modes import Deals, Mode, board_of, modes_of
from ..rules.game.values import Score
from ..rules.record import daily
from ..rules.record.result import Result
from .games import Games
from .players import Players
from .record import Record
from .signal import Signal


class Today(Enum):
    READY = auto()
    BEGUN = auto()
    DONE = auto()
    SEEN = auto()
    """Its deals were played before their date, so it can't count."""


def daily_of(game: str) -> Mode:
    return next(mode for mode in modes_of(game) if mode.daily)


class Dailies:
    """Every answer follows the clock, so a screen need only ask again."""

    def __init__(
        self, games: Games, record: Record, players: Players, now: Callable[[], datetime]
    ) -> None:
        self.changed: Signal[[]] = Signal()
        self.now = now
        self._games, self._journal, self._players = games, record.journal, players
        record.changed.connect(self.changed.emit)
        players.changed.connect(self.changed.emit)

    @property
    def today(self) -> date:
        return self.now().date()

    def state(self, mode: Mode) -> Today:
        if counted := self.todays_try(mode):
            return Today.BEGUN if self._is_unfinished(counted) else Today.DONE
        return Today.SEEN if self._games.would_be_practice(mode) else Today.READY

    def todays_try(self, mode: Mode) -> Score | None:
        return self._journal.daily_try(self._name, board_of(mode), self.today)

    def counted(self, mode: Mode) -> dict[date, Score]:
        """The game that counted on each day that has one."""
        return self._journal.daily_tries(self._name, board_of(mode), date.min, date.max)

    def played_this_week(self, mode: Mode) -> list[date]:
        first, *_, last = daily.week_to(self.today)
        return sorted(self._journal.daily_tries(self._name, board_of(mode), first, last))

    def results(self, mode: Mode, day: date) -> list[Result]:
        """The try that counted on that day, if there was one, and then its practice games."""
        counted = self._journal.daily_try(self._name, board_of(mode), day)
        played = self._journal.on_deals(self._name, daily.deals_on(mode, day))
        practice = [result for result in played if result.score.practice]
        return [self._journal.result(counted), *practice] if counted else practice

    def streak(self, mode: Mode) -> int:
        return daily.streak(self.counted(mode).values(), self.now())

    def streak_at(self, game: Score) -> int:
        """How long a game made its player's streak."""
        return daily.streak_at(self._journal.games(game.name, game.board), game)

    def own_result(self, deals: Deals) -> Result | None:
        """The current player's first game on those deals, if it is over. Later ones had help."""
        first = next(iter(self._journal.on_deals(self._name, deals)), None)
        return None if first is None or self._is_unfinished(first.score) else first

    def message(self, result: Result, rank: str) -> str:
        """For a friend, about a result that has deals, in the name that its player has by now."""
        from .. import sharing

        score = self._journal.result(result.score).score
        return sharing.message(result._replace(score=score), rank, self.streak_at(score))

    @property
    def _name(self) -> str:
        return self._players.current.name

    def _is_unfinished(self, score: Score) -> bool:
        return any(game.score.id == score.id for game in self._games.unfinished())
