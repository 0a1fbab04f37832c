"""The Daily's calendar: each date's deals and number."""

from datetime import date, datetime, time, timedelta

from ..game.decks import Deals, in_version
from ..game.modes import Mode

FIRST_DAY = date(2026, 1, 1)
"""The date of Daily number 1. Earlier dates can be played too, but have no number."""
SECOND_VERSION = date(2027, 1, 2)
"""The first Daily that version 2 deals."""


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
