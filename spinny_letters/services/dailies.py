"""Where the current player stands with each game's Daily."""

from collections.abc import Callable
from datetime import date, datetime
from enum import Enum, auto

from ..rules.game.modes import Mode, board_of, modes_of
from ..rules.record import streaks as record
from ..rules.record.daily import deals_on, week_to
from ..rules.record.result import Result
from ..rules.record.scores import Score
from .games import Games
from .players import Players
from .scores import Scores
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
        self, games: Games, scores: Scores, players: Players, now: Callable[[], datetime]
    ) -> None:
        self.changed: Signal[[]] = Signal()
        self.now = now
        self._games, self._scores, self._players = games, scores, players
        scores.changed.connect(self.changed.emit)
        players.changed.connect(self.changed.emit)

    @property
    def today(self) -> date:
        return self.now().date()

    def state(self, mode: Mode) -> Today:
        if counted := self.todays_try(mode):
            begun = self._games.unfinished_in(mode)
            return Today.BEGUN if begun and begun.score.id == counted.id else Today.DONE
        return Today.SEEN if self._games.would_be_practice(mode) else Today.READY

    def todays_try(self, mode: Mode) -> Score | None:
        return self._scores.daily_try(self._name, board_of(mode), self.today)

    def counted(self, mode: Mode) -> dict[date, Score]:
        """The game that counted on each day that has one."""
        games = self._scores.games(self._name, board_of(mode))
        return {date.fromisoformat(g.date): g for g in games if g.date and not g.practice}

    def played_this_week(self, mode: Mode) -> list[date]:
        tries = self._scores.daily_tries(self._name, board_of(mode), week_to(self.today))
        return [day for day, counted in tries.items() if counted]

    def results(self, mode: Mode, day: date) -> list[Result]:
        """The try that counted on that day, if there was one, and then its practice games."""
        counted = self._scores.daily_try(self._name, board_of(mode), day)
        played = self._scores.on_deals(self._name, deals_on(mode, day))
        practice = [result for result in played if result.score.practice]
        return [self._scores.result(counted), *practice] if counted else practice

    def streak(self, mode: Mode) -> int:
        return self._scores.streak(self._name, board_of(mode), self.now())

    def streak_at(self, game: Score) -> int:
        """How long a game made its player's streak."""
        return record.streak_at(self._scores.games(game.name, game.board), game)

    @property
    def _name(self) -> str:
        return self._players.current.name
