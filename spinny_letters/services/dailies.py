"""Where the current player stands with the shared deals: the Dailies and friends' challenges."""

from collections.abc import Callable
from datetime import date, datetime
from enum import Enum, auto

from ..rules.game.game import Game
from ..rules.game.modes import Deals, Mode, board_of, modes_of
from ..rules.game.values import Score, Setup
from ..rules.record import daily
from ..rules.record.challenge import Challenge, is_early
from ..rules.record.result import Result
from .games import Games
from .players import Players
from .record import Record
from .session import Session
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
        # Not `would_be_practice`, which would load the game's rules at every launch.
        seen = self._journal.on_deals(self._name, daily.deals_on(mode, self.today))
        return Today.SEEN if seen or self.begun(mode, self.today) else Today.READY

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

    def to_review(self, mode: Mode, day: date) -> Result | None:
        """The first game of that day's Daily that is over, whatever has been begun since."""
        results = self.results(mode, day)
        return next((each for each in results if not self._is_unfinished(each.score)), None)

    def ranking(self, mode: Mode, day: date) -> list[Score]:
        return self._journal.daily_ranking(board_of(mode), day)

    def begun(self, mode: Mode, day: date) -> Game | None:
        """The unfinished Daily, if it is that day's."""
        saved = self._games.unfinished_in(mode)
        return saved if saved and saved.deals == daily.deals_on(mode, day) else None

    def resume(self, mode: Mode, day: date) -> Session | None:
        begun = self.begun(mode, day)
        return self._games.resume(begun) if begun else None

    def start(self, mode: Mode, day: date) -> Session:
        return self._games.start(mode, setup=Setup(day=daily.daily_seed(day)))

    def is_practice(self, mode: Mode, challenge: Challenge | None, setup: Setup) -> bool:
        """Whether it is a Daily or a challenge that wouldn't count if it were started now."""
        known = bool(mode.daily or challenge)
        return known and self._games.would_be_practice(mode, challenge, setup)

    def must_wait(self, challenge: Challenge | None) -> bool:
        """A code for a Daily that is still to come would spend that day's try."""
        return challenge is not None and is_early(challenge, self.today)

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
