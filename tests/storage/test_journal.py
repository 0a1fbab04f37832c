"""The journal's migration, its automatic copy and its repair."""

import os
import shutil
import time
from unittest.mock import patch

import pytest

from spinny_letters.storage import files
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.journal import reading
from spinny_letters.storage.journal.upkeep import Upkeep
from spinny_letters.storage.removal import remove_player
from tests.released import lay_out
from tests.storage.journals import (
    ROUNDS,
    add_to_history,
    counts,
    finish,
    game,
    history_of,
    opened,
    ranked,
    rename,
)
from tests.storage.mishaps import RELEASED, kept_copies

RELEASED_PLAYERS = {"ADA": 4, "GRACE": 1, "RENÉ": 1, "ZOË": 2}


@pytest.fixture
def released(tmp_path):
    return DataFolder(shutil.copytree(RELEASED, tmp_path / "released"))


def test_the_first_release_s_folder_opens_whole(released):
    before, lines = ranked(released), released.history.read_bytes()
    upkeep = opened(released)
    assert (len(upkeep.journal.saves("TRUE")), counts(released)) == (2, RELEASED_PLAYERS)
    assert set(ranked(released)) == {*before, ("ADA", 160), ("ZOË", 105)}
    assert released.history.read_bytes().startswith(lines)
    assert (upkeep.take_warnings(), list(released.saved_games.iterdir())) == ([], [])


@pytest.mark.parametrize("step", ["append_lines", "write", "remove"])
def test_a_move_that_is_cut_off_is_finished_by_the_next_start(released, step):
    with patch.object(files, step, side_effect=KeyboardInterrupt), pytest.raises(KeyboardInterrupt):
        opened(released)
    assert (counts(released), len(opened(released).journal.saves("TRUE"))) == (RELEASED_PLAYERS, 2)
    assert (len(history_of(released)), len(ranked(released))) == (8, 7)


def test_a_migration_that_is_cut_off_leaves_the_old_journal(folder):
    lay_out("household-1.zip", folder.path)
    before = folder.journal.read_bytes()
    with patch.object(reading, "merge", side_effect=SystemExit), pytest.raises(SystemExit):
        opened(folder)
    assert folder.journal.read_bytes() == before
    steps = []
    Upkeep(folder).settle(steps.append)
    assert (sum(counts(folder).values()), steps) == (38, sorted(steps))


def test_the_move_leaves_top_tens_that_were_started_afresh(folder):
    add_to_history(folder, game(900), game(100))
    folder.scores.write_text('[{"name": "Ada", "score": 100, "id": "g100"}]')
    assert (counts(folder), ranked(folder)) == ({"Ada": 2}, [("Ada", 100)])


def test_an_older_history_put_in_its_place_undoes_no_rename(folder):
    finish(folder, game(100))
    older = folder.history.read_bytes()
    rename(folder, "Ada", "Eve")
    folder.history.write_bytes(older)
    add_to_history(folder, game(200, "Bob"))
    assert counts(folder) == {"Bob": 1, "Eve": 1}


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
    finish(released, game(100))
    rename(released, "ADA", "Eve")
    remove_player(Upkeep(released), "ZOË", with_backup=False)
    finish(released, game(200, "Eve"))
    board, lines = ranked(released), released.history.read_bytes()
    damage(released.journal)
    damaged = released.journal.read_bytes()
    upkeep = opened(released)
    assert counts(released) == {"Eve": 6, "GRACE": 1, "RENÉ": 1}
    assert [upkeep.journal.details(each) for each in ("g100", "g200")] == [ROUNDS, None]
    assert (kept_copies(released.path), ranked(released)) == ([damaged] * bool(damaged), board)
    assert released.history.read_bytes() == lines
    (warning,) = upkeep.take_warnings()
    assert "only the scores could be restored" in warning


def test_renames_and_removals_survive_even_the_loss_of_the_copy(released):
    rename(released, "ADA", "Eve")
    remove_player(Upkeep(released), "ZOË", with_backup=False)
    overwrite(released.journal)
    overwrite(released.last_good_journal)
    assert "no good copy" in opened(released).take_warnings()[0]
    assert counts(released) == {"Eve": 4, "GRACE": 1, "RENÉ": 1}


def test_a_damaged_journal_never_replaces_its_good_copy(folder):
    finish(folder, game(100))
    Upkeep(folder).renew_copy()
    blank_a_page(folder.journal)
    Upkeep(folder).renew_copy(-1)
    assert opened(folder).journal.details("g100") == ROUNDS


def test_a_copy_made_under_a_wrong_clock_is_still_renewed(folder):
    finish(folder, game(100))
    Upkeep(folder).renew_copy()
    os.utime(folder.last_good_journal, (time.time() + 10**7,) * 2)
    finish(folder, game(200))
    Upkeep(folder).renew_copy()
    folder.journal.unlink()
    assert opened(folder).journal.details("g200") == ROUNDS
