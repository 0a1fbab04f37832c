import pytest
from hypothesis import given

from spinny_letters.rules.record.scores import Score
from spinny_letters.storage import history
from tests.storage.mishaps import NESTED, RELEASED, fuzzing, spoiled, with_each_odd_value

FIRST = Score("ADA", 100, "2026-12-24", board="spinny/classic", id="first")
LAST = Score("ZOË", 200, "2026-12-25", board="twist/timed", id="last")
LINE = (RELEASED / "spinny_letters_history.jsonl").read_bytes().splitlines()[1]


def read_around(path, data):
    path.write_bytes(b"")
    history.add(path, [FIRST])
    path.write_bytes(path.read_bytes() + data)
    history.add(path, [LAST])
    return history.read(path)


def test_adding_nothing_makes_no_file(folder):
    history.add(folder.history, [])
    assert not folder.history.exists()


def test_lines_can_be_picked_by_what_they_mention(folder):
    history.add(folder.history, [FIRST, LAST])
    assert history.read(folder.history, LAST.board) == ([LAST], [])
    assert history.read(folder.history, FIRST.date) == ([FIRST], [])


def test_a_file_saved_again_by_notepad_is_read(folder):
    history.add(folder.history, [FIRST, LAST])
    lines = folder.history.read_bytes().replace(b"\n", b"\r\n\r\n")
    folder.history.write_bytes(b"\xef\xbb\xbf" + lines)
    assert history.read(folder.history) == ([FIRST, LAST], [])


@pytest.mark.parametrize(
    "line",
    [LINE[:40], LINE.replace(b": 1,", b": 2,"), LINE.replace(b'"id"', b'"x"'), NESTED],
    ids=["cut short", "later", "no id", "nested"],
)
def test_a_line_that_cannot_be_read_is_reported_and_stays(folder, line):
    scores, (warning,) = read_around(folder.history, line)
    assert scores == [FIRST, LAST]
    assert "can't be read" in warning
    assert line in folder.history.read_bytes()


@fuzzing
@given(spoiled(LINE))
def test_no_bytes_cost_the_games_around_them(folder, data):
    assert {FIRST, LAST} <= set(read_around(folder.history, data).scores)


def test_no_value_in_any_place_costs_the_games_around_it(folder):
    lines = b"\n".join(with_each_odd_value(LINE))
    assert {FIRST, LAST} <= set(read_around(folder.history, lines).scores)
