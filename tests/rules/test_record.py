from datetime import datetime

import pytest
from msgspec.structs import replace

from spinny_letters.rules.game.values import Score
from spinny_letters.rules.record.daily import as_daily, first_attempt, streak

DAILY = "spinny/daily"


def daily(moment, name="ADA", score=100, **details):
    """A Daily that began at a moment in 2026, such as "03-01 12:00+00:00"."""
    began = datetime.fromisoformat(f"2026-{moment}").isoformat()
    return replace(Score(name, score, *began.split("T"), board=DAILY, id=moment), **details)


def streak_at(now, *moments):
    return streak(map(daily, moments), datetime.fromisoformat(f"2026-{now}"))


def noon(*days):
    return [f"{day} 12:00+00:00" for day in days]


@pytest.mark.parametrize(
    ("days", "length"),
    [
        ([], 0),
        (["03-02"], 1),
        (["03-01", "02-27", "03-02", "02-28"], 4),
        (["02-28", "03-01"], 2),
        (["02-27", "02-28"], 0),
        (["02-27", "02-28", "03-02"], 1),
        (["03-02", "03-02"], 1),
    ],
)
def test_a_streak_is_the_days_in_a_row_up_to_today_or_yesterday(days, length):
    assert streak_at("03-02 18:00+00:00", *noon(*days)) == length


def test_a_streak_counts_dates_and_not_hours():
    now = "05-03 23:59+02:00"
    assert streak_at(now, "05-01 23:59+02:00", "05-02 00:01+02:00", now) == 3
    assert streak_at(now, "05-01 23:59+02:00", "05-03 00:01+02:00") == 1


@pytest.mark.parametrize(
    "moments",
    [
        pytest.param(["03-28 23:50+01:00", "03-29 23:50+02:00", "03-30 00:10+02:00"], id="spring"),
        pytest.param(["10-24 00:10+02:00", "10-25 00:10+02:00", "10-26 23:50+01:00"], id="autumn"),
        pytest.param(["06-01 09:00+01:00", "06-02 23:00-07:00", "06-03 08:00-07:00"], id="west"),
        pytest.param(["06-01 09:00-07:00", "06-02 20:00-07:00", "06-04 09:00+10:00"], id="east"),
        pytest.param(["06-01 09:00+12:00", "06-02 23:00-10:00", "06-03 09:00-10:00"], id="back"),
    ],
)
def test_a_streak_survives_a_change_of_the_clocks_or_of_time_zone(moments):
    assert streak_at(moments[-1], *moments) == 3


@pytest.mark.parametrize(
    "moments",
    [
        pytest.param(["06-01 05:00-07:00", "06-03 09:00+10:00"], id="the place left"),
        pytest.param(["06-01 20:00-07:00", "06-03 20:00+10:00"], id="the place reached"),
    ],
)
def test_after_a_journey_the_calendar_of_either_place_will_do(moments):
    assert streak_at(moments[-1], *moments) == 2


def test_a_streak_stands_when_a_flight_makes_it_yesterday_again():
    assert streak_at("06-01 14:00-10:00", "06-01 09:00+12:00", "06-02 01:00+12:00") == 2


@pytest.mark.parametrize(
    "moments",
    [
        pytest.param(["03-28 23:30+01:00", "03-30 00:15+02:00"], id="spring"),
        pytest.param(["06-01 09:00-07:00", "06-05 09:00+10:00"], id="journey"),
    ],
)
def test_a_day_that_was_really_missed_breaks_a_streak(moments):
    assert streak_at(moments[-1], *moments) == 1


def test_a_game_played_under_a_wrong_clock_does_not_hide_the_streak():
    assert streak_at("03-02 18:00+00:00", *noon("03-01", "03-02", "12-25")) == 2


def test_a_game_without_a_time_counts_but_not_practice_or_one_without_a_date():
    first, second, third = map(daily, noon("03-01", "03-02", "03-03"))
    games = [replace(first, practice=True), replace(second, time=""), third, Score("ADA", 1)]
    assert streak(games, datetime.fromisoformat("2026-03-03 13:00+00:00")) == 2


def test_the_first_attempt_counts_even_if_a_later_one_is_better():
    first, second = daily("03-01 09:00+00:00", score=0), daily("03-01 10:00+00:00", "ada", 900)
    assert as_daily(first, []) == first
    practice = as_daily(second, [first])
    assert practice == replace(second, practice=True)
    assert first_attempt([practice, first], "Ada", DAILY, "2026-03-01") == first


def test_a_first_attempt_that_is_carried_on_is_still_the_first():
    first = daily("03-01 09:00+00:00")
    assert not as_daily(replace(first, score=500), [first]).practice


@pytest.mark.parametrize(
    "other",
    [{"name": "GRACE"}, {"board": "twist/daily"}, {"date": "2026-02-28"}, {"practice": True}],
)
def test_each_player_has_an_attempt_at_each_game_each_day(other):
    earlier = daily("03-01 09:00+00:00", **other)
    assert not as_daily(daily("03-01 10:00+00:00"), [earlier]).practice
