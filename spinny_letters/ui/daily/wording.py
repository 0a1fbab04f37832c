"""What the window says about the Daily and about challenges."""

from datetime import datetime

from ...rules.game.modes import Mode
from ...rules.game.values import Setup
from ...rules.record.challenge import Challenge
from ...rules.record.daily import day_of, deals_on, time_to_next
from ...services.dailies import Dailies, Today
from ...wording import plural
from ..kit import formats
from ..kit.formats import daily_name

FRIEND = "Your friend"


def streak(days: int) -> str:
    return f"{days:,}-day streak" if days else ""


def next_in(now: datetime) -> str:
    return formats.wait(time_to_next(now))


def outcome(lead: int, rival: str) -> str:
    if lead > 0:
        return f"You beat {rival}!" if rival else "You win!"
    return f"{rival or FRIEND} wins" if lead else "It's a tie"


def standing(lead: int, rival: str) -> str:
    """During play."""
    rival = rival or FRIEND.lower()
    if not lead:
        return f"Level with {rival}"
    return f"{abs(lead):,} {'ahead of' if lead > 0 else 'behind'} {rival}"


def invitation(challenge: Challenge, sender: str) -> str:
    who = f"{sender} challenges you" if sender else "Challenge"
    marked = " (with their own words)" if challenge.marked else ""
    return f"{who}: beat {plural(challenge.score, 'point')}{marked}"


def why_practice(mode: Mode, challenge: Challenge | None, setup: Setup, dailies: Dailies) -> str:
    """For a game that would be practice."""
    today = dailies.today
    seed = challenge.seed if challenge else setup.day
    day = day_of(seed) if mode.daily and seed else today
    if challenge and mode.daily and challenge.deals != deals_on(mode, day):
        return "This code is from an older release, whose Daily differs, so it is practice."
    named = f"{daily_name(day)} is for {formats.long_day(day, today)}"
    if day < today:
        return f"{named}, so it is practice."
    if day > today:
        when = "midnight" if (day - today).days == 1 else "then"
        return f"{named}. Its code waits until {when}."
    if mode.daily and (counted := dailies.todays_try(mode)):
        if dailies.state(mode) is Today.BEGUN:
            return "Continue to finish today's try. A new game would be practice."
        points = formats.points(counted.score, counted.marked)
        return f"Today you scored {points}, so another game is practice."
    return "You have seen these letters, so this is practice."
