"""Which games make a top 10, which is a player's best, and which try at a Daily counts."""

from datetime import date

import pytest
from msgspec.structs import replace

from spinny_letters.rules.marking.marks import percent
from spinny_letters.rules.record.scores import percent_right
from tests.storage.journals import add_to_history, finish, game, opened

CLASSIC, DAILY = "spinny/classic", "spinny/daily"


def top_ten(folder, *games, board=CLASSIC):
    folder.prepare()
    add_to_history(folder, *games)
    return opened(folder).journal.top_ten(board)


def test_each_board_keeps_its_own_best_ten(folder):
    games = *map(game, range(1, 13)), game(1, id="x", board="twist/timed")
    assert [row.score for row in top_ten(folder, *games)] == list(range(12, 2, -1))
    assert [row.id for row in top_ten(folder, board="twist/timed")] == ["x"]


def test_a_tie_goes_to_the_earlier_game(folder):
    games = (
        game(100, id="c", date="2026-01-02", time="08:00:00+00:00"),
        game(100, id="b", date="2026-01-01", time="19:00:00+00:00"),
        game(100, id="a", date="2026-01-01", time="09:00:00+00:00"),
    )
    assert [row.id for row in top_ten(folder, *games)] == ["a", "b", "c"]


def test_practice_and_zeros_do_not_rank_but_marked_games_do(folder):
    marked = game(100, marked=True)
    assert top_ten(folder, game(900, practice=True), game(0), marked) == [marked]


def test_a_game_that_was_carried_on_counts_once_at_its_furthest(folder):
    assert top_ten(folder, *(game(n, id="a") for n in (100, 300, 200))) == [game(300, id="a")]


def test_a_later_record_of_the_same_score_renames_it(folder):
    assert top_ten(folder, game(100), game(100, "Grace")) == [game(100, "Grace")]


def test_a_best_is_the_unmarked_of_two_equals_and_never_practice(folder):
    finish(folder, game(50, id="m", marked=True), game(40, marked=True), game(90, practice=True))
    journal = opened(folder).journal
    assert journal.best_game("ada", CLASSIC).id == "m" and journal.is_marked("ada", CLASSIC, 50)
    finish(folder, game(50, date="2026-12-26"))
    assert journal.best_game("ada", CLASSIC).id == "g50"
    assert not journal.is_marked("ada", CLASSIC, 50) and journal.is_marked("ada", CLASSIC, 40)


@pytest.mark.parametrize(("right", "asked", "shown"), [(1, 8, 13), (5, 8, 63), (199, 200, 99)])
def test_progress_gives_a_test_the_percentage_that_the_teacher_sees(right, asked, shown):
    assert percent_right(game(right, level=asked)) == percent(right, asked) == shown


def counted_try(folder, *games):
    for each in games:
        finish(folder, each)
    return opened(folder).journal.daily_try("Ada", DAILY, date(2026, 12, 25))


def test_the_first_attempt_counts_even_if_a_later_one_is_better(folder):
    first, second = game(0, board=DAILY), game(900, "ada", board=DAILY, time="11:00:00+00:00")
    assert counted_try(folder, first, second) == first
    assert [each.practice for each in opened(folder).journal.every_game()] == [False, True]


def test_a_first_attempt_that_is_carried_on_is_still_the_first(folder):
    first, further = game(100, board=DAILY), game(500, board=DAILY, id="g100")
    assert counted_try(folder, first, further) == further


@pytest.mark.parametrize(
    "other",
    [{"name": "Grace"}, {"board": "twist/daily"}, {"date": "2026-12-24"}, {"practice": True}],
)
def test_each_player_has_an_attempt_at_each_game_each_day(folder, other):
    earlier, own = game(1, board=DAILY, time="09:00:00+00:00"), game(2, board=DAILY)
    assert counted_try(folder, replace(earlier, **other), own) == own
