"""Results that go to a friend, and those that come from one."""

from .. import sharing
from ..rules.game.decks import Deals
from ..rules.record.result import Result
from ..rules.record.streaks import streak_at
from .games import Games
from .players import Players
from .scores import Scores


class Challenges:
    def __init__(self, games: Games, scores: Scores, players: Players) -> None:
        self._games, self._scores, self._players = games, scores, players

    def own_result(self, deals: Deals) -> Result | None:
        """The current player's first game on those deals, if it is over. Later ones had help."""
        first = next(iter(self._scores.on_deals(self._players.current.name, deals)), None)
        unfinished = {saved.score.id for saved in self._games.unfinished()}
        return first if first and first.score.id not in unfinished else None

    def message(self, result: Result, rank: str) -> str:
        """For a result that has deals, in the name that its player has by now."""
        score = self._scores.result(result.score).score
        streak = streak_at(self._scores.games(score.name, score.board), score)
        return sharing.message(result._replace(score=score), rank, streak)
