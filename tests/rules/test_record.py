from datetime import datetime

import pytest
from msgspec.structs import replace

from spinny_letters.rules.game.values import Score
from spinny_letters.rules.record.daily import streak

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
