"""The one way in which the window writes numbers, times, dates and ranks."""

import math
from collections.abc import Sequence
from datetime import date, timedelta

from ...rules.game.modes import Deals, Mode
from ...rules.game.praise import Praise
from ...rules.game.ranks import Rank
from ...rules.record.daily import day_of, number_of
from ...wording import name_of
from ..theme.palettes import Role

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def points(number: int, marked: bool = False) -> str:
    return f"{number:,}*" if marked else f"{number:,}"


def clock(seconds: float) -> str:
    """As 1:05. It rounds up, so that it shows 0:00 only when the time is really out."""
    return "{}:{:02}".format(*divmod(math.ceil(round(seconds, 3)), 60))


def seconds(number: float) -> str:
    return f"{round(number, 1):g} s"


def wait(time: timedelta) -> str:
    """As "3 h 20 min". It rounds up, as `clock` does."""
    hours, minutes = divmod(math.ceil(time.total_seconds() / 60), 60)
    return " ".join(f"{n} {unit}" for n, unit in ((hours, "h"), (minutes, "min")) if n)


def speed(words_a_minute: float) -> str:
    return f"{words_a_minute:.0f}"


def percent(share: float) -> str:
    """100% is really all."""
    return f"{share if share == 1 else min(share, 0.99):.0%}"


def series(items: Sequence[str]) -> str:
    """As "A, B and C"."""
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def day(iso: str, today: date) -> str:
    """As "Today", "Dec 22" or "Dec 22, 2025". A score in the older format has no date."""
    if not iso:
        return ""
    then = date.fromisoformat(iso)
    year = f", {then.year}" if then.year != today.year else ""
    written = f"{MONTHS[then.month - 1][:3]} {then.day}{year}"
    return {0: "Today", 1: "Yesterday"}.get((today - then).days, written)


def days_ahead(days: int) -> str:
    return {0: "Today", 1: "Tomorrow"}.get(days, f"In {days:,} days")


def long_day(then: date, today: date) -> str:
    """As "Friday, December 25", with the year unless it is this one."""
    year = f", {then.year}" if then.year != today.year else ""
    return f"{WEEKDAYS[then.weekday()]}, {MONTHS[then.month - 1]} {then.day}{year}"


def month(then: date) -> str:
    return f"{MONTHS[then.month - 1]} {then.year}"


def moment(iso: str, time: str, today: date) -> str:
    """As "Today, 18:30", or the day alone if the time is unknown."""
    return ", ".join(filter(None, (day(iso, today), time[:5])))


def shortened(name: str, longest: int) -> str:
    return name if len(name) <= longest else f"{name[: longest - 1].rstrip()}…"


def letters(puzzle: str) -> str:
    """A pair as N…Y, or a rack as RNEGIG."""
    return ("…" if len(puzzle) == 2 else "").join(puzzle.upper())


RANKS = ("Warming up", "Nice", "Good", "Great", "Brilliant", "Legendary")


def rank_name(mode: Mode, rank: Rank) -> str:
    """Empty for a mode with no ladder."""
    return RANKS[rank.number] if mode.ladder[1:] else ""


def way_up(rank: Rank, in_words: bool = False) -> str:
    if rank.to_next is None:
        return "The top rank"
    unit = (" word" if rank.to_next == 1 else " words") if in_words else ""
    return f"{rank.to_next:,} more{unit} for {RANKS[rank.number + 1]}"


PRAISE = {
    Praise.FULL_LENGTH: "Every letter!",
    Praise.BONUS: "Bonus word!",
    Praise.RARE: "Rare word!",
    Praise.LONG: "Long word!",
    Praise.QUICK: "Quick!",
    Praise.FIRST_USE: "Your first time!",
}


def ends(first: str, last: str) -> str:
    return f"Starts with {first}, ends with {last}"


def daily_name(day: date) -> str:
    number = number_of(day)
    return f"Daily #{number}" if number else "Daily"


def deals_name(deals: Deals) -> str:
    return daily_name(day_of(deals.seed)) if deals.mode.daily else name_of(deals.mode)


GAME_COLORS: dict[str, Role] = {"spinny": "spinny", "twist": "twist"}
