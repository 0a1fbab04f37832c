import pytest
from hypothesis import given

from spinny_letters.storage.public_files import history_lines, read_history
from tests.storage.journals import add_to_history, counts, finish, game, history_of, opened, ranked
from tests.storage.mishaps import (
    NESTED,
    RELEASED,
    fuzzing,
    kept_copies,
    spoiled,
    with_each_odd_value,
)

FIRST, LAST = game(100, "ADA"), game(200, "ZOË", board="twist/timed")
LINE = (RELEASED / "spinny_letters_history.jsonl").read_bytes().splitlines()[1]


def around(data):
    return history_lines([FIRST]) + data + b"\n" + history_lines([LAST])


def test_a_file_saved_again_by_notepad_is_read(folder):
    lines = history_lines([FIRST, LAST]).replace(b"\n", b"\r\n\r\n")
    folder.history.write_bytes(b"\xef\xbb\xbf" + lines)
    upkeep = opened(folder)
    assert (upkeep.journal.every_game(), upkeep.take_warnings()) == ([FIRST, LAST], [])


@pytest.mark.parametrize(
    "line",
    [LINE[:40], LINE.replace(b'"id"', b'"x"'), NESTED, bytes(4096), bytes(range(128, 256))],
    ids=["cut short", "no id", "nested", "zeros", "noise"],
)
def test_a_torn_history_is_reported_kept_and_written_again(folder, line):
    folder.history.write_bytes(around(line))
    assert "can't be read" in opened(folder).take_warnings()[0]
    assert kept_copies(folder.path) == [around(line)]
    assert folder.history.read_bytes() == history_lines([FIRST, LAST])
    assert opened(folder).take_warnings() == []


def test_a_later_release_s_line_stays(folder):
    later = LINE.replace(b": 1,", b": 2,")
    folder.history.write_bytes(around(later + b"\ntorn"))
    assert any("later release" in each for each in finish(folder, game(300)))
    assert later in folder.history.read_bytes() and len(history_of(folder)) == 3


def test_a_missing_history_is_written_again(folder):
    finish(folder, FIRST, LAST)
    folder.history.unlink()
    opened(folder)
    assert history_of(folder) == [FIRST, LAST]


def test_lines_that_another_program_adds_are_taken_in(folder):
    finish(folder, FIRST)
    add_to_history(folder, game(200, "Bob"), game(100, "Cy"))
    assert counts(folder) == {"ADA": 0, "Bob": 1, "Cy": 1}
    assert ranked(folder) == [("Bob", 200), ("Cy", 100)]


@fuzzing
@given(spoiled(LINE))
def test_no_bytes_cost_the_games_around_them(folder, data):
    assert {FIRST, LAST} <= set(read_history(around(data), folder.history).scores)


def test_no_value_in_any_place_costs_the_games_around_it(folder):
    folder.history.write_bytes(around(b"\n".join(with_each_odd_value(LINE))))
    assert {FIRST, LAST} <= set(opened(folder).journal.every_game())
