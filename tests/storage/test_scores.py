"""The top 10s and their file."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from spinny_letters.storage import files, public_files
from spinny_letters.storage.files import StorageError
from spinny_letters.storage.journal import changes
from tests.storage.journals import bring, change, finish, game, history_of, opened, ranked, rename
from tests.storage.mishaps import NESTED, full_disk, kept_copies, read_only_disk

LATER = b'{"version": 2, "boards": {}}'


def daily(points, **fields):
    return game(points, **{"board": "spinny/daily", **fields})


def older(path, *points):
    path.write_text(json.dumps([{"name": "OLD", "score": each} for each in points]))
    return path


def top(folder):
    return [points for _, points in ranked(folder)]


def played(folder):
    return sorted(each.score for each in history_of(folder))


def test_reading_writes_nothing(folder):
    assert opened(folder).journal.every_game() == list(folder.path.iterdir()) == []


def test_the_best_ten_rank_and_every_game_is_kept(folder):
    finish(folder, *map(game, range(12)))
    assert (top(folder), played(folder)) == (list(range(11, 1, -1)), list(range(12)))


def test_windows_that_save_at_once_lose_nothing(folder):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda points: finish(folder, game(points)), range(1, 9)))
    assert top(folder)[::-1] == played(folder) == list(range(1, 9))


def test_a_second_daily_attempt_is_practice_even_without_the_history(folder):
    finish(folder, daily(0))
    folder.history.unlink()
    finish(folder, daily(900, name="ada", time="11:00:00+00:00"))
    assert (top(folder), [each.practice for each in history_of(folder)]) == ([], [False, True])


@pytest.mark.parametrize(
    "other", [{"name": "BOB"}, {"date": "2026-12-26"}, {"board": "twist/daily"}]
)
def test_another_player_day_or_game_has_its_own_attempt(folder, other):
    finish(folder, daily(100), daily(900, **other))
    assert sorted(top(folder)) == [100, 900]


@pytest.mark.parametrize("damage", [b"", b'{"version": 1, "boa', b"\0" * 99, b"[0]"])
@pytest.mark.parametrize("copy_too", [False, True])
def test_a_damaged_file_is_kept_and_written_again(folder, damage, copy_too):
    finish(folder, game(100))
    for path in [folder.scores, *[folder.last_good_scores] * copy_too]:
        path.write_bytes(damage)
    assert "is damaged" in finish(folder, game(200))[0]
    assert kept_copies(folder.path) == [damage] * bool(damage)
    assert (top(folder), opened(folder).take_warnings()) == ([200, 100], [])


def test_a_damaged_file_is_not_replaced_unless_it_can_be_kept(folder, monkeypatch):
    def refuse(path, data):
        raise StorageError("No room.")

    monkeypatch.setattr(files, "keep_copy", refuse)
    folder.scores.write_bytes(b"?")
    assert "No room." in finish(folder, game(100))
    assert folder.scores.read_bytes() == b"?"


def test_rows_that_were_copied_in_reach_the_history_once(folder):
    older(folder.scores, *range(1, 16))
    finish(folder, game(100))
    finish(folder, game(200))
    assert played(folder) == [*range(1, 16), 100, 200]
    assert (len(folder.history.read_bytes().splitlines()), kept_copies(folder.path)) == (17, [])


def test_a_file_is_kept_if_writing_it_would_drop_a_detail(folder):
    data = b'[{"name": "ADA", "score": 5, "note": "on the train"}]'
    folder.scores.write_bytes(data)
    assert "Tidied 1" in finish(folder, game(100))[0]
    assert (top(folder), kept_copies(folder.path)) == ([100, 5], [data])


@pytest.mark.parametrize(
    ("data", "cause"),
    [(LATER, "later release"), (NESTED, "nested"), (NESTED + b" ", "over the limit")],
    ids=["later", "nested", "large"],
)
def test_a_refused_file_is_left_alone_and_the_history_takes_the_game(
    folder, monkeypatch, data, cause
):
    monkeypatch.setattr(public_files, "LIMIT", len(NESTED))
    folder.scores.write_bytes(data)
    assert cause in finish(folder, daily(100))[0]
    assert (folder.scores.read_bytes(), played(folder)) == (data, [100])


def test_a_later_release_s_last_good_copy_is_left_alone(folder):
    folder.last_good_scores.write_bytes(LATER)
    finish(folder, game(100))
    assert (top(folder), folder.last_good_scores.read_bytes()) == ([100], LATER)


@pytest.mark.parametrize("disk", [full_disk, read_only_disk])
def test_files_that_the_disk_refuses_follow_at_the_next_start(folder, disk):
    finish(folder, game(100))
    with disk():
        assert "Couldn't save" in finish(folder, game(200))[0]
    assert top(folder) == played(folder) == [100]
    opened(folder)
    assert top(folder)[::-1] == played(folder) == [100, 200]


def test_an_import_merges_and_adds_nothing_the_second_time(folder, tmp_path):
    finish(folder, game(100))
    path = older(tmp_path / "old.json", *range(1, 16))
    assert [bring(folder, path), bring(folder, path)] == ["Added 15 rows.", "Added 0 rows."]
    assert (top(folder), played(folder)) == ([100, *range(15, 6, -1)], [*range(1, 16), 100])


@pytest.mark.parametrize(("theirs", "stand"), [(100, [200]), (200, [200]), (300, [300, 200])])
def test_an_import_never_replaces_a_finished_game(folder, tmp_path, theirs, stand):
    finish(folder, game(200))
    path = tmp_path / "theirs.json"
    path.write_text(json.dumps([{"name": "Ada", "score": theirs, "id": "g200"}]))
    bring(folder, path)
    assert top(folder) == stand


def test_deleting_the_file_clears_the_boards_and_importing_the_copy_undoes_that(folder):
    finish(folder, game(100))
    folder.scores.unlink()
    assert opened(folder).journal.top_ten("spinny/classic") == []
    assert bring(folder, folder.last_good_scores) == "Added 1 row."
    assert top(folder) == played(folder) == [100]


def test_top_tens_that_were_started_afresh_stay_so(folder):
    finish(folder, game(900))
    folder.scores.unlink()
    finish(folder, game(100))
    rename(folder, "Ada", "Eve")
    change(folder, changes.move_game, "g900", "Bob")
    assert ranked(folder) == [("Eve", 100)]
    assert {(each.name, each.score) for each in history_of(folder)} == {("Eve", 100), ("Bob", 900)}


def test_a_save_does_not_read_the_history(folder, monkeypatch):
    finish(folder, game(100))
    monkeypatch.delattr(public_files, "read_history")
    finish(folder, game(200))
    assert top(folder) == [200, 100]
