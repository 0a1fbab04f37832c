"""The Daily's calendar: each date's deals and number, a player's tries, and their streak."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from ..game.modes import MODES, Deals, Mode, in_version
from ..game.values import Score
from .scores import began

FIRST_DAY = date(2026, 1, 1)
"""The date of Daily number 1. Earlier dates can be played too, but have no number."""
SECOND_VERSION = date(2027, 1, 2)
"""The first Daily that version 2 deals."""

_DAY = timedelta(days=1)
_DAYLIGHT_SAVING = timedelta(hours=1)


def daily_seed(day: date) -> int:
    return day.toordinal()


def day_of(seed: int) -> date:
    """The date whose Daily has that seed."""
    return date.fromordinal(seed)


def deals_on(mode: Mode, day: date) -> Deals:
    return Deals(in_version(mode, 1 if day < SECOND_VERSION else 2), daily_seed(day))


def number_of(day: date) -> int | None:
    return (day - FIRST_DAY).days + 1 if day >= FIRST_DAY else None


def week_to(today: date) -> list[date]:
    return [today - timedelta(days=back) for back in reversed(range(7))]


def time_to_next(now: datetime) -> timedelta:
    return datetime.combine(now.date() + timedelta(days=1), time(), now.tzinfo) - now


def later_tries(games: Iterable[Score]) -> list[Score]:
    """Of a player's tries at one Daily, those that can't count: all but the earliest."""
    return sorted(games, key=lambda game: (began(game), game.id))[1:]


def streak(games: Iterable[Score], now: datetime) -> int:
    """How many days in a row have a Daily, up to today or yesterday. `now` has a time zone."""
    days = _days(games)
    length, later = 0, now
    for day in sorted(days, reverse=True):
        if days[day] - now > _DAY:
            continue  # The computer's clock was wrong.
        if not _follows(later, days[day]):
            break
        length, later = length + 1, days[day]
    return length


def longest_streak(games: Iterable[Score]) -> int:
    days = _days(games)
    longest = length = min(1, len(days))
    for earlier, later in pairwise(sorted(days)):
        length = length + 1 if _follows(days[later], days[earlier]) else 1
        longest = max(longest, length)
    return longest


def streak_at(games: Iterable[Score], game: Score) -> int:
    """How long one of a player's games made their streak. 0 unless it is a Daily that counted."""
    if game.practice or not (game.date and MODES[game.board].daily):
        return 0
    return streak((each for each in games if each.date <= game.date), began(game))


def _days(games: Iterable[Score]) -> dict[str, datetime]:
    return {game.date: began(game) for game in games if game.date and not game.practice}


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
