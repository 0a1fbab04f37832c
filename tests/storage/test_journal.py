import os
import shutil
from unittest.mock import patch

import pytest

from spinny_letters.rules.game.values import RoundRecord
from spinny_letters.rules.record.result import Details
from spinny_letters.rules.record.scores import Score, rows_of
from spinny_letters.storage import export, files, history, saved_games
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.journal import database, details, facts, games, players, unfinished
from spinny_letters.storage.journal.facts import Fact
from spinny_letters.storage.journal.store import Journal
from spinny_letters.storage.scores import ScoreStore
from tests.storage.mishaps import RELEASED, kept_copies

ROUNDS = Details(7, "TIME_UP", (RoundRecord("ct", "cat", 2.5, 100, ("cat",), ("cxt",)),))
RELEASED_PLAYERS = {"ADA": 4, "GRACE": 1, "RENÉ": 1, "ZOË": 2}


def game(points, name="Ada", **fields):
    usual = Score(name, points, "2026-12-25", "10:00:00+00:00", board="spinny/classic")
    return usual._replace(**{"id": f"g{points}", **fields})


def ranked(folder):
    return [(row.name, row.score) for row in rows_of(ScoreStore(folder).load().boards)]


def opened(folder):
    journal = Journal(folder)
    journal.catch_up()
    return journal


def counts(journal):
    return journal.read(games.counts_by_player)


@pytest.fixture
def journal(folder):
    return opened(folder)


@pytest.fixture
def released(tmp_path):
    return DataFolder(shutil.copytree(RELEASED, tmp_path / "released"))


def test_a_released_folder_opens_whole(released):
    scores, (matches, _) = history.read(released.history), saved_games.load(released.saved_games)
    before, lines, settings = ranked(released), *map(_bytes, (released.history, released.settings))
    journal = opened(released)
    assert set(journal.read(export.every_game)) == {*scores.scores, *(m.score for m in matches)}
    assert (journal.read(unfinished.select), counts(journal)) == (matches, RELEASED_PLAYERS)
    assert set(ranked(released)) == {*before, ("ADA", 160), ("ZOË", 105)}
    assert _bytes(released.history).startswith(lines) and _bytes(released.settings) == settings
    assert (journal.take_warnings(), list(released.saved_games.iterdir())) == ([], [])


def _bytes(path):
    return path.read_bytes()


@pytest.mark.parametrize("step", ["append_lines", "write", "remove"])
def test_a_move_that_is_cut_off_is_finished_by_the_next_start(released, step):
    with patch.object(files, step, side_effect=KeyboardInterrupt), pytest.raises(KeyboardInterrupt):
        opened(released)
    journal = opened(released)
    assert (counts(journal), len(journal.read(unfinished.select))) == (RELEASED_PLAYERS, 2)
    assert (len(history.read(released.history).scores), len(ranked(released))) == (8, 7)


def test_a_journal_of_an_earlier_format_is_read_whole_before_any_write(released, monkeypatch):
    journal = opened(released)
    monkeypatch.setattr(database, "_STEPS", (*database._STEPS, "CREATE TABLE later (id)"))
    monkeypatch.setattr(database, "VERSION", database.VERSION + 1)
    assert counts(journal) == RELEASED_PLAYERS
    assert journal.read(lambda db: db.execute("SELECT * FROM later").fetchall()) == []


def test_the_move_leaves_top_tens_that_were_started_afresh(folder):
    store = ScoreStore(folder)
    store.record(game(900))
    folder.scores.unlink()
    store.record(game(100))
    assert (counts(opened(folder)), ranked(folder)) == ({"Ada": 2}, [("Ada", 100)])


def test_a_change_of_name_leaves_top_tens_that_were_started_afresh(journal, folder):
    journal.finish(game(900), ROUNDS)
    folder.scores.unlink()
    journal.finish(game(100), ROUNDS)
    journal.rename_player("Ada", "Eve")
    assert ranked(folder) == [("Eve", 100)]
    journal.move_game("g900", "Bob")
    assert ranked(folder) == [("Eve", 100)]
    assert [each[:2] for each in history.read(folder.history).scores] == [
        ("Eve", 100),
        ("Bob", 900),
    ]


def test_what_turns_up_later_is_taken_in(journal, folder):
    journal.finish(game(100), ROUNDS)
    history.add(folder.history, [game(200, "Bob")])
    files.append_lines(folder.history, b"not a game\n")
    shutil.copytree(RELEASED / "games_in_progress", folder.saved_games)
    journal.catch_up()
    assert counts(journal) == {"Ada": 2, "Bob": 1, "ZOË": 1}
    assert ("Bob", 200) in ranked(folder) and len(journal.read(unfinished.select)) == 2
    assert ["1 of the lines" in each for each in journal.take_warnings()] == [True]


def test_an_older_history_put_in_its_place_undoes_no_rename(journal, folder):
    journal.finish(game(100), ROUNDS)
    older = folder.history.read_bytes()
    journal.rename_player("Ada", "Eve")
    folder.history.write_bytes(older)
    history.add(folder.history, [game(200, "Bob")])
    assert counts(opened(folder)) == {"Bob": 1, "Eve": 1}


def test_a_removal_lets_the_next_best_games_into_the_top_ten(journal, folder):
    history.add(folder.history, [game(n, "Bob" if n > 9 else "Ada") for n in range(1, 13)])
    journal.remove_player("bob")
    assert ranked(folder) == [("Ada", n) for n in range(9, 0, -1)]


def overwrite(path):
    path.write_bytes(b"\xff" * 5000)


def cut_short(path):
    os.truncate(path, 6000)


def blank_a_page(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + bytes(4096) + data[8192:])


def empty(path):
    path.write_bytes(b"")


@pytest.mark.parametrize("damage", [overwrite, cut_short, blank_a_page, empty])
def test_a_damaged_journal_is_kept_and_restored_from_its_copy_and_the_history(released, damage):
    journal = opened(released)
    journal.finish(game(100), ROUNDS)
    journal.rename_player("ADA", "Eve")
    journal.remove_player("ZOË")
    journal.finish(game(200, "Eve"), ROUNDS)
    board, lines = ranked(released), released.history.read_bytes()
    damage(released.journal)
    damaged = released.journal.read_bytes()
    journal = opened(released)
    assert counts(journal) == {"Eve": 6, "GRACE": 1, "RENÉ": 1}
    assert [journal.read(details.find, each) for each in ("g100", "g200")] == [ROUNDS, None]
    assert (kept_copies(released.path), ranked(released)) == ([damaged], board)
    assert released.history.read_bytes() == lines
    (warning,) = journal.take_warnings()
    assert "could not be restored: the rounds of 1 game" in warning


def test_renames_and_removals_survive_even_the_loss_of_the_copy(released):
    journal = opened(released)
    journal.rename_player("ADA", "Eve")
    journal.remove_player("ZOË")
    released.scores.unlink()
    overwrite(released.journal)
    overwrite(released.last_good_journal)
    journal = opened(released)
    assert (counts(journal), ranked(released)) == ({"Eve": 4, "GRACE": 1, "RENÉ": 1}, [])
    assert "no good copy" in journal.take_warnings()[0]


def test_a_damaged_journal_never_replaces_its_good_copy(journal, folder):
    journal.finish(game(100), ROUNDS)
    journal.copy(0)
    blank_a_page(folder.journal)
    journal.copy(-1)
    assert journal.read(details.find, "g100") == ROUNDS


def test_facts_are_sorted_counted_and_removed_with_their_player(journal):
    due = [Fact("late", [1], 9), Fact("soon", None, 2), Fact("now", "x", 1)]
    journal.write(facts.put, "Ada", "due", due)
    journal.write(facts.delete, "ada", "due", "now")
    assert journal.read(facts.lowest, "Ada", "due", up_to=5) == [due[1]]
    assert journal.read(facts.find, "Ada", "due", "late") == due[0]
    assert journal.read(facts.count, "Ada", "due") == 2
    journal.remove_player("Ada")
    journal.write(players.enrol, "Ada")
    assert journal.read(facts.count, "Ada", "due") == 0


def test_an_old_save_brings_back_no_game_that_has_ended_or_gone_further(released):
    ended, further = saved_games.load(released.saved_games)[0]
    journal = opened(released)
    journal.finish(ended.score, ROUNDS)
    history.add(released.history, [further.score._replace(score=900)])
    shutil.copytree(RELEASED / released.saved_games.name, released.saved_games, dirs_exist_ok=True)
    assert opened(released).read(unfinished.ids) == set()
