import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from spinny_letters.rules.record.scores import Score, rows_of
from spinny_letters.storage import documents, files, history
from spinny_letters.storage.documents import LaterReleaseError
from spinny_letters.storage.files import StorageError
from spinny_letters.storage.scores import ScoreStore
from tests.storage.mishaps import NESTED, contents, full_disk, kept_copies, read_only_disk

CLASSIC = "spinny/classic"
LATER = b'{"version": 2, "boards": {}}'


@pytest.fixture
def store(folder):
    return ScoreStore(folder)


def game(points, **fields):
    usual = Score("ADA", points, "2026-12-25", "10:00:00+00:00", board=CLASSIC, id=f"g{points}")
    return usual._replace(**fields)


def daily(points, **fields):
    return game(points, **{"board": "spinny/daily", **fields})


def older(path, *points):
    path.write_text(json.dumps([{"name": "OLD", "score": each} for each in points]))
    return path


def ranked(store):
    return [row.score for row in rows_of(store.load().boards)]


def played(store):
    return sorted(each.score for each in store.every_game().scores)


def test_reading_writes_nothing(store, folder):
    assert (store.load(), store.every_game()) == (({}, [], ()), ([], []))
    assert list(folder.path.iterdir()) == []


def test_the_best_ten_rank_and_every_game_is_kept(store):
    for points in range(12):
        store.record(game(points))
    assert ranked(store) == list(range(11, 1, -1))
    assert played(store) == list(range(12))


def test_each_board_has_its_own_games(store):
    timed = game(200, board="twist/timed", name=CLASSIC, level=2)
    store.record(game(100))
    assert store.record(timed).boards == {CLASSIC: [game(100)], "twist/timed": [timed]}
    assert store.every_game(CLASSIC).scores == [game(100)]


def test_a_game_that_is_carried_on_counts_once_at_its_furthest(store):
    for points in (100, 300, 200):
        store.record(game(points, id="same"))
    assert ranked(store) == played(store) == [300]


def test_a_game_can_be_renamed(store):
    store.record(game(100))
    store.record(game(100, name="BOB"))
    assert store.load().boards[CLASSIC] == store.every_game().scores == [game(100, name="BOB")]


def test_windows_that_save_at_once_lose_nothing(store, folder):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda points: ScoreStore(folder).record(game(points)), range(1, 9)))
    assert ranked(store)[::-1] == played(store) == list(range(1, 9))


def test_a_second_daily_attempt_is_practice(store):
    store.record(daily(0))
    assert store.record(daily(900, name="ada")).added == [daily(900, name="ada", practice=True)]
    assert (ranked(store), played(store)) == ([], [0, 900])


@pytest.mark.parametrize(
    "other", [{"name": "BOB"}, {"date": "2026-12-26"}, {"board": "twist/daily"}, {"id": "g100"}]
)
def test_another_player_day_or_game_has_its_own_attempt_and_one_may_be_carried_on(store, other):
    store.record(daily(100))
    assert not store.record(daily(900, **other)).added[0].practice
    assert 900 in ranked(store)


def test_a_daily_attempt_is_remembered_without_the_history(store, folder):
    store.record(daily(100))
    folder.history.unlink()
    assert store.record(daily(900)).added[0].practice


@pytest.mark.parametrize("damage", [b"", b'{"version": 1, "boa', b"\0" * 99, b"[0]"])
def test_the_last_good_copy_stands_in_for_a_damaged_file_which_is_kept(store, folder, damage):
    store.record(game(100))
    folder.scores.write_bytes(damage)
    assert "last good copy" in store.load().warnings[0]
    assert folder.scores.read_bytes() == damage
    assert "kept as" in store.record(game(200)).warnings[-1]
    assert kept_copies(folder.path) == [damage]
    assert (ranked(store), store.load().warnings) == ([200, 100], [])


def test_the_history_stands_in_when_the_copy_is_damaged_too(store, folder):
    older(folder.scores, 50)
    store.record(game(100))
    folder.scores.write_bytes(b"?")
    folder.last_good_scores.write_bytes(b"?")
    assert "history" in store.load().warnings[0]
    store.record(game(200))
    assert ranked(store) == [200, 100, 50]


def test_a_damaged_file_is_not_replaced_unless_it_can_be_kept(store, folder, monkeypatch):
    def refuse(path, data):
        raise StorageError("No room.")

    monkeypatch.setattr(files, "keep_copy", refuse)
    folder.scores.write_bytes(b"?")
    with pytest.raises(StorageError):
        store.record(game(100))
    assert folder.scores.read_bytes() == b"?"


def test_rows_that_were_copied_in_reach_the_history_once(store, folder):
    older(folder.scores, *range(1, 16))
    store.record(game(100))
    store.record(game(200))
    folder.scores.unlink()
    assert played(store) == [*range(1, 16), 100, 200]
    assert len(folder.history.read_bytes().splitlines()) == 17
    assert kept_copies(folder.path) == []


def test_a_file_is_kept_if_writing_it_would_drop_a_detail(store, folder):
    data = b'[{"name": "ADA", "score": 5, "note": "on the train"}]'
    folder.scores.write_bytes(data)
    assert "Tidied 1" in store.record(game(100)).warnings[0]
    assert (ranked(store), kept_copies(folder.path)) == ([100, 5], [data])


@pytest.mark.parametrize(
    ("data", "cause"),
    [(LATER, "later release"), (NESTED, "nested"), (NESTED + b" ", "over the limit")],
    ids=["later", "nested", "large"],
)
def test_a_refused_file_is_left_alone_and_the_history_takes_the_game(
    store, folder, monkeypatch, data, cause
):
    monkeypatch.setattr(documents, "LIMIT", len(NESTED))
    folder.scores.write_bytes(data)
    for job in (store.load, lambda: store.record(daily(100))):
        with pytest.raises(StorageError, match=cause) as caught:
            job()
        assert isinstance(caught.value, LaterReleaseError) == (data == LATER)
    assert folder.scores.read_bytes() == data
    assert played(store) == [100]


def test_a_later_release_s_last_good_copy_is_left_alone(store, folder):
    folder.last_good_scores.write_bytes(LATER)
    store.record(game(100))
    assert (ranked(store), folder.last_good_scores.read_bytes()) == ([100], LATER)


@pytest.mark.parametrize("disk", [full_disk, read_only_disk])
def test_a_score_that_the_disk_refuses_can_be_tried_again(store, folder, monkeypatch, disk):
    monkeypatch.setattr(files, "LOCK_SECONDS", 0.01)
    store.record(game(100))
    before = contents(folder.path)
    with disk():
        with pytest.raises(StorageError, match="Couldn't save"):
            store.record(game(200))
        assert ranked(store) == [100]
    assert contents(folder.path) == before
    store.record(game(200))
    assert ranked(store)[::-1] == played(store) == [100, 200]


def test_an_import_merges_and_adds_nothing_the_second_time(store, tmp_path):
    store.record(game(100))
    path = older(tmp_path / "old.json", *range(1, 16))
    assert len(store.import_file(path).added) == 15
    assert store.import_file(path).added == []
    assert ranked(store) == [100, *range(15, 6, -1)]
    assert played(store) == [*range(1, 16), 100]


@pytest.mark.parametrize(("theirs", "stands"), [(100, "ADA"), (200, "ADA"), (300, "BOB")])
def test_an_import_replaces_our_game_only_if_it_went_further(store, tmp_path, theirs, stands):
    store.record(game(200))
    path = tmp_path / "theirs.json"
    path.write_text(json.dumps([{"name": "BOB", "score": theirs, "id": "g200"}]))
    assert len(store.import_file(path).added) == (stands == "BOB")
    assert [row.name for row in store.load().boards[CLASSIC]] == [stands]


def test_deleting_the_file_clears_the_boards_and_importing_the_copy_undoes_that(store, folder):
    store.record(game(100))
    folder.scores.unlink()
    assert ranked(store) == []
    assert store.import_file(folder.last_good_scores).added == [game(100)]
    assert ranked(store) == played(store) == [100]


def test_fifty_thousand_games_are_all_there_and_neither_a_start_nor_a_save_reads_them(
    store, folder, monkeypatch
):
    line = documents.dump(game(7, id="ID", words=40, longest="labyrinth"))
    folder.history.write_bytes(b"".join(line.replace(b"ID", b"%d" % n) for n in range(50_000)))
    with monkeypatch.context() as patch:
        patch.delattr(history, "read")
        store.record(game(100))
        assert ranked(store) == [100]
    monkeypatch.setattr(documents, "LIMIT", 10_000)
    assert len(store.every_game(CLASSIC).scores) == 50_001
