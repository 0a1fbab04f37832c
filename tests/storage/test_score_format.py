import json
from datetime import datetime, timezone
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import given

from spinny_letters.rules.game.players import LONGEST_NAME
from spinny_letters.rules.game.values import HIGHEST_SCORE, Score
from spinny_letters.rules.record.daily import streak
from spinny_letters.rules.record.scores import top_tens
from spinny_letters.storage.files import DamagedError, LaterReleaseError, StorageError
from spinny_letters.storage.public_files import read_scores, score_file
from tests.storage.mishaps import RELEASED, fuzzing, spoiled, with_each_odd_value

PATH = Path("scores.json")
ADA = {"name": "ADA", "score": 500}
SAMPLE = (RELEASED / "spinny_letters_high_scores.json").read_bytes()
ONE_BOARD = {"version": 1, "boards": {"twist/timed": json.loads(SAMPLE)["boards"]["twist/timed"]}}


class Reading(NamedTuple):
    scores: list
    bad_rows: int
    changed_rows: int


def read_data(data):
    scores, _, warnings = read_scores(data, PATH)
    told = dict(each.split(" of the rows")[0].rsplit(" ", 1) for each in warnings)
    return Reading(scores, int(told.get("Left out", 0)), int(told.get("Tidied", 0)))


def read(document):
    return read_data(json.dumps(document).encode())


def only_row(**fields):
    (row,) = read([{**ADA, **fields}]).scores
    return row


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_encoding_gives_the_same_name(codec):
    text = '[\r\n{"name": "ZOË", "score": 100}\r\n]\r\n'
    reading = read_data(text.encode(codec))
    assert [(row.name, row.score) for row in reading.scores] == [("ZOË", 100)]
    assert not reading.changed_rows


@pytest.mark.parametrize("written", [500.0, 5e2, "500", " 500 "])
def test_a_number_may_be_written_as_a_spreadsheet_would(written):
    assert read([{**ADA, "score": written, "words": written}]) == ([only_row(words=500)], 0, 0)


@pytest.mark.parametrize(
    "score",
    [-1, HIGHEST_SCORE + 1, 10**400, 0.5, float("inf"), float("nan"), True, None, "", "1.5", [1]],
    ids=lambda score: str(score)[:12],
)
def test_a_row_without_a_usable_score_is_left_out(score):
    reading = read([{"name": "BAD", "score": score}, ADA])
    assert reading == ([only_row()], 1, 0)


def test_a_number_of_a_million_digits_is_one_bad_row():
    data = b'[{"name": "BIG", "score": ' + b"9" * 1_000_000 + b'}, {"name": "ADA", "score": 500}]'
    assert read_data(data) == ([only_row()], 1, 0)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("A\nB\tC", "A B C"),
        ("\x1b[2J\0\u202eADA", "[2JADA"),
        ("\ud800", "PLAYER"),
        ("  ", "PLAYER"),
        ("W" * 500, "W" * LONGEST_NAME),
    ],
    ids=["lines", "controls", "surrogate", "blank", "long"],
)
def test_an_odd_name_is_made_safe_and_the_change_noted(name, shown):
    reading = read([{**ADA, "name": name}])
    assert (reading.scores[0].name, reading.changed_rows) == (shown, 1)


@pytest.mark.parametrize(
    "detail",
    [
        {"id": 7},
        {"id": "x" * 1000},
        {"date": 1_700_000_000},
        {"date": "25/12/2026"},
        {"date": "2026-02-30"},
        {"time": "noon"},
        {"level": "III"},
        {"level": -1},
        {"words": ["cat"]},
        {"longest": "<b>"},
        {"marked": "no"},
        {"note": "my best"},
    ],
)
def test_a_wrong_detail_does_not_cost_the_score(detail):
    assert read([{**ADA, **detail}]) == ([only_row()], 0, 1)


def test_a_name_may_be_written_as_a_number():
    assert only_row(name=1984).name == "1984"


def test_a_date_with_a_time_in_it_keeps_its_day():
    assert only_row(date="2026-12-25T18:30:00Z").date == "2026-12-25"


def test_equal_rows_are_separate_games_with_the_same_ids_in_any_file():
    twice = read([ADA, ADA]).scores
    assert len(twice) == 2
    assert read([{"name": "BOB", "score": 900}, ADA]).scores[1] == twice[0]


def test_rows_that_share_an_id_are_one_game_and_the_change_is_noted():
    reading = read([{**ADA, "id": "a"}, {"name": "BOB", "score": 100, "id": "a"}])
    assert ({row.id for row in reading.scores}, reading.changed_rows) == ({"a"}, 1)


@pytest.mark.parametrize("board", ["chess/blitz", ""])
def test_rows_of_an_unknown_board_are_left_out(board):
    reading = read({"version": 1, "boards": {board: [ADA], "twist/timed": [ADA]}})
    assert ([row.board for row in reading.scores], reading.bad_rows) == (["twist/timed"], 1)


@pytest.mark.parametrize("document", [None, 5, "text", {}, ADA, {"version": 1}, {"version": 0}])
def test_other_json_is_damaged(document):
    with pytest.raises(DamagedError):
        read(document)


@pytest.mark.parametrize("version", [2, "2", 1.5, 10**40])
def test_a_later_version_is_told_whatever_it_holds(version):
    with pytest.raises(LaterReleaseError):
        read({"version": version, "tables": 7})


def test_what_is_written_reads_back_whole():
    row = Score(
        "李", 9, "2026-01-02", "03:04:05+05:45", 6, 7, "cat", True, False, "twist/daily", "a"
    )
    assert read_data(score_file(top_tens([row]))) == ([row], 0, 0)


def assert_refused_or_usable(data):
    try:
        scores = read_data(data).scores
    except StorageError as error:
        assert str(error)
        return
    assert all(row.name.isprintable() and 0 < len(row.name) <= LONGEST_NAME for row in scores)
    assert streak(scores, datetime(2026, 12, 22, tzinfo=timezone.utc)) <= len(scores)
    boards = top_tens(scores)
    assert set(read_data(score_file(boards)).scores) == set().union(*boards.values())


@fuzzing
@given(spoiled(SAMPLE))
def test_no_bytes_crash_the_reader(data):
    assert_refused_or_usable(data)


def test_no_value_in_any_place_crashes_the_reader():
    for data in with_each_odd_value(json.dumps(ONE_BOARD)):
        assert_refused_or_usable(data)
