"""A player's record: games, bests, Daily attempts and streaks."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from ..game.modes import MODES
from .scores import Score, same_player

_DAY = timedelta(days=1)
_DAYLIGHT_SAVING = timedelta(hours=1)
_TREND_REACH = 5
"""How many games on each side of a game the trend takes in, at most."""


class Record(NamedTuple):
    """One player on one board."""

    games: list[Score]
    """Oldest first."""
    best: int
    longest: str


def record_of(scores: Iterable[Score], name: str, board: str) -> Record:
    games = sorted(_own(scores, name, board), key=lambda game: (game.date, game.time))
    best = max((game.score for game in games if not game.practice), default=0)
    return Record(games, best, max((game.longest for game in games), key=len, default=""))


def first_attempt(scores: Iterable[Score], name: str, board: str, day: str) -> Score | None:
    """The game that counts as a player's Daily for that date."""
    games = _own(scores, name, board)
    return next((game for game in games if game.date == day and not game.practice), None)


def as_daily(score: Score, earlier: Iterable[Score]) -> Score:
    """The score, as practice if the player has already had that day's attempt."""
    first = first_attempt(earlier, score.name, score.board, score.date)
    return score._replace(practice=True) if first and first.id != score.id else score


def later_tries(games: Iterable[Score]) -> list[Score]:
    """Of a player's tries at one Daily, those that can't count: all but the earliest."""
    return sorted(games, key=lambda game: (_began(game), game.id))[1:]


def trend(games: Sequence[Score]) -> list[tuple[int, float]]:
    """Each game's place, and the mean score of the games round it. Practice is left out."""
    counted = [(place, game.score) for place, game in enumerate(games) if not game.practice]
    reach = max(1, min(_TREND_REACH, len(counted) // 4))
    near = (counted[max(0, n - reach) : n + reach + 1] for n in range(len(counted)))
    means = (sum(score for _, score in each) / len(each) for each in near)
    return [(place, mean) for (place, _), mean in zip(counted, means, strict=True)]


def streak(games: Iterable[Score], now: datetime) -> int:
    """How many days in a row have a Daily, up to today or yesterday. `now` has a time zone."""
    days = {game.date: _began(game) for game in games if game.date and not game.practice}
    length, later = 0, now
    for day in sorted(days, reverse=True):
        if days[day] - now > _DAY:
            continue  # The computer's clock was wrong.
        if not _follows(later, days[day]):
            break
        length, later = length + 1, days[day]
    return length


def streak_at(games: Iterable[Score], game: Score) -> int:
    """How long one of a player's games made their streak. 0 unless it is a Daily that counted."""
    if game.practice or not (game.date and MODES[game.board].daily):
        return 0
    return streak((each for each in games if each.date <= game.date), _began(game))


def _follows(later: datetime, earlier: datetime) -> bool:
    """Whether no day lies between two moments: after a journey, by the calendar of either place.

    A flight over the date line skips a date on which the player never had a chance to play.
    """
    shift = abs(later.replace(tzinfo=earlier.tzinfo) - later.astimezone(earlier.tzinfo))
    gaps = [later.date() - earlier.date()]
    if shift > _DAYLIGHT_SAVING:
        for zone in (later.tzinfo, earlier.tzinfo):
            gaps.append(later.astimezone(zone).date() - earlier.astimezone(zone).date())
    return min(gaps) <= _DAY


def _began(game: Score) -> datetime:
    return datetime.fromisoformat(f"{game.date}T{game.time or '12:00:00+00:00'}")


def _own(scores: Iterable[Score], name: str, board: str) -> Iterable[Score]:
    return (game for game in scores if game.board == board and same_player(game.name, name))
