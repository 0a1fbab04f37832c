import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from spinny_letters.rules.game.players import clean_name
from spinny_letters.rules.game.values import Score
from spinny_letters.rules.record.scores import merged, rows_of, top_tens


def game(game_id, score, board="spinny/classic", **details):
    return Score("ADA", score, board=board, id=str(game_id), **details)


def ranked_ids(*games):
    return [row.id for row in rows_of(top_tens(games))]


def test_each_board_keeps_its_own_best_ten():
    boards = top_tens([*(game(n, n) for n in range(1, 13)), game("x", 1, "twist/timed")])
    assert [row.score for row in boards["spinny/classic"]] == list(range(12, 2, -1))
    assert [row.id for row in boards["twist/timed"]] == ["x"]


def test_a_tie_goes_to_the_earlier_game():
    assert ranked_ids(
        game("c", 100, date="2026-01-02", time="08:00:00+00:00"),
        game("b", 100, date="2026-01-01", time="19:00:00+00:00"),
        game("a", 100, date="2026-01-01", time="09:00:00+00:00"),
    ) == ["a", "b", "c"]


def test_practice_and_zeros_do_not_rank_but_marked_games_do():
    games = game("a", 900, practice=True), game("b", 0), game("c", 100, marked=True)
    assert ranked_ids(*games) == ["c"]


def test_a_game_that_was_carried_on_counts_once_at_its_furthest():
    assert rows_of(top_tens([game("a", 100), game("a", 300), game("a", 200)])) == [game("a", 300)]


def test_a_later_record_of_the_same_score_renames_it():
    renamed = replace(game("a", 100), name="GRACE")
    assert merged([game("a", 100), renamed]) == [renamed]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("", "PLAYER"),
        (" \t\x00", "PLAYER"),
        ("  Ada \n Lovelace ", "Ada Lovelace"),
        ("A" * 41, "A" * 40),
        ("Zoe\N{COMBINING DIAERESIS}", "Zoë"),
        ("\N{RIGHT-TO-LEFT OVERRIDE}李\ud800", "李"),
    ],
    ids=ascii,
)
def test_names_are_tidied(typed, name):
    assert clean_name(typed) == name


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.text())
def test_any_name_fits_on_a_line(text):
    name = clean_name(text)
    assert 1 <= len(name) <= 40
    assert name.isprintable()
    assert name == name.strip()
