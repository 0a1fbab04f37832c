"""Disks that refuse, and journals that can't be used."""

import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from unittest.mock import patch

import pytest

from spinny_letters.rules.game.modes import SPINNY_DAILY
from spinny_letters.services.record import Write
from spinny_letters.storage import files
from spinny_letters.storage.files import StorageError
from spinny_letters.storage.journal import changes, database
from tests.services.computer import Window
from tests.storage.journals import history_of


@contextmanager
def no_room(*, for_history=False, for_journal=False):
    refusal = StorageError("No space is left.")
    with ExitStack() as stack:
        stack.enter_context(patch.object(files, "write", side_effect=refusal))
        if for_journal:
            stack.enter_context(patch.object(database.Database, "transaction", side_effect=refusal))
        if for_history:
            stack.enter_context(patch.object(files, "append_lines", side_effect=refusal))
        yield


@pytest.mark.parametrize("for_journal", [False, True])
def test_scores_that_only_the_history_took_reach_the_top_ten(ada, folder, for_journal):
    ada.play(1)
    with no_room(for_journal=for_journal):
        ada.play(2)
        ada.play(3)
        ada.close()
    assert ada.record.unsaved == for_journal and len(ada.notices.warnings) == 1
    assert len(history_of(folder)) == 3
    assert Window(folder).board() == [("Ada", 300), ("Ada", 200), ("Ada", 100)]
    folder.scores.unlink()
    afresh = Window(folder)
    afresh.play(1)
    assert (afresh.board(), afresh.journal.counts("Ada").total()) == ([("Ada", 100)], 4)


def test_a_game_that_nothing_took_is_saved_on_closing_if_there_is_room_by_then(ada, folder):
    with no_room(for_history=True, for_journal=True):
        session = ada.play(2)
        assert (session.result.score.score, ada.record.unsaved) == (200, True)
    ada.close()
    assert (ada.record.unsaved, ada.notices.warnings) == (False, [])
    later = Window(folder)
    assert later.journal.result(session.result.score) == session.result
    assert (later.board(), later.games.unfinished()) == ([("Ada", 200)], [])


def test_a_later_release_s_journal_is_never_changed_and_scores_are_still_kept(ada, folder):
    ada.close()
    with closing(sqlite3.connect(folder.journal)) as db:
        db.execute(f"PRAGMA user_version = {database.VERSION + 1}")
    before = folder.journal.read_bytes()
    window = Window(folder)
    first, second = window.play(1, SPINNY_DAILY), window.play(2, SPINNY_DAILY)
    window.close()
    assert folder.journal.read_bytes() == before
    assert ["later release" in each for each in window.notices.warnings] == [True]
    assert history_of(folder) == [first.game.score, second.game.score]


def test_damage_under_an_open_window_is_mended_and_told(ada, folder):
    ada.play(1)
    folder.journal.write_bytes(b"garbage" * 1000)
    ada.journal.counts("Ada")
    ada.wait()
    assert ada.journal.counts("Ada").total() == 1
    assert ["was damaged" in each for each in ada.notices.warnings] == [True]


def test_a_change_with_a_bug_costs_no_other(ada):
    ada.record.hold("game", Write(partial(changes.enrol, ada.journal, "Bob")))
    with pytest.raises(ZeroDivisionError):
        ada.record.write("bug", Write(lambda: 1 / 0))
    ada.close()
    assert ("Bob" in ada.journal.counts_by_player(), ada.record.unsaved) == (True, False)


def test_the_services_start_without_the_merge(ada, folder):
    ada.play(1, end=False)
    ada.close()
    script = """
import sys, datetime, pathlib
from spinny_letters.services.assembly import Services
from spinny_letters.storage.folder import DataFolder
services = Services(DataFolder(pathlib.Path(sys.argv[1])), iter([1]), datetime.datetime.now)
assert services.games.unfinished() and not services.record.upkeep.is_behind
print(*(name.rpartition(".")[2] for name in sys.modules))
"""
    loaded = subprocess.check_output([sys.executable, "-c", script, folder.path], text=True)
    assert {"merge", "publishing", "hashlib", "ftfy"} & set(loaded.split()) == set()
