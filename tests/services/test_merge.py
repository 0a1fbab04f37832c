"""Whatever comes from outside play: imports, and older files that are put back."""

import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from msgspec.structs import replace

from spinny_letters.rules.game.modes import SPINNY_CLUES, TIMED
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.players import Seat
from spinny_letters.rules.game.values import Setup
from spinny_letters.rules.learn.pack import Entry, Pack
from spinny_letters.storage import backup, exports, settings, shelf
from spinny_letters.storage.exports import class_table
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.lists.packs import PackStore
from spinny_letters.storage.removal import remove_player
from tests.released import lay_out
from tests.services.computer import Window, answer
from tests.storage.journals import (
    ROUNDS,
    bring,
    counts,
    files_naming,
    finish,
    game,
    history_of,
    opened,
    ranked,
    rename,
)

WEEK = Pack("Week 1", (Entry("yacht", "a boat"), Entry("rhythm", "a beat")))
OTHER_WEEK = Pack("Week 1", (Entry("island", "land in water"),))


@pytest.fixture
def other(tmp_path):
    other = DataFolder(tmp_path / "other")
    other.prepare()
    return other


def zipped(folder):
    path = folder.path.with_suffix(".zip")
    backup.back_up(opened(folder), path)
    return path


def snapshot(*paths):
    """Returns what puts those files back as they are now."""
    older = {path: path.read_bytes() for path in paths}
    return lambda: [path.write_bytes(data) for path, data in older.items()]


def everything(folder):
    journal = opened(folder).journal
    games = [(each, journal.details(each.id)) for each in journal.every_game()]
    players = [(each, journal.own_words(each.name)) for each in journal.players()]
    return games, players, [(each.score, each.rounds) for each in journal.saves("TRUE")]


def add_pack(folder, pack, *scores):
    upkeep = opened(folder)
    (pack_id,) = upkeep.journal.pack_ids(shelf.save(upkeep, pack))
    finish(folder, *scores, details=replace(ROUNDS, setup=Setup(pack=pack.name, pack_id=pack_id)))


def played_on(folder, name):
    finished, _ = opened(folder).journal.on_pack(PackStore(folder).load(name))
    return [score.score for score, _ in finished]


@pytest.fixture
def rich(other):
    window = Window(other, "Zoë")
    window.players.update(replace(window.players.current, color=5, easy=True, text_size=150))
    window.own_words.add("yacht", "a boat")
    window.play(2)
    window.play(1, end=False)
    window.close()
    return other


@pytest.mark.parametrize("source", ["backup", "path", "journal", "last_good_journal"])
def test_a_whole_source_loses_no_field_and_is_harmless_twice(folder, rich, source):
    path = zipped(rich) if source == "backup" else getattr(rich, source)
    assert bring(folder, path).startswith("Added 2 games, 1 player and 1 unfinished game.")
    assert (bring(folder, path), everything(folder)) == ("Added 0 games.", everything(rich))


@pytest.mark.parametrize("source", ["history", "scores", "games --json"])
def test_a_public_file_loses_no_field_and_is_harmless_twice(folder, other, source):
    row = game(100, "Zoë", level=3, words=1, longest="cat", marked=True, board="twist/timed")
    finish(other, row)
    if not (path := getattr(other, source, None)):
        path = other.path / "games.json"
        path.write_bytes(exports.games_as_json(opened(other).journal))
    assert [bring(folder, path)[:7] for _ in range(2)] == ["Added 1", "Added 0"]
    journal = opened(folder).journal
    assert journal.every_game() == [row]
    assert source != "games --json" or journal.details(row.id).rounds == ROUNDS.rounds
    assert bring(folder, other.path) == "Added 0 games. Updated 1 game."
    assert journal.details(row.id) == ROUNDS


def test_an_older_journal_and_history_that_are_put_back_cost_no_game(ada, folder):
    for _ in range(4):
        ada.play(1)
    put_back = snapshot(folder.journal, folder.history)
    for _ in range(3):
        ada.play(2)
    ada.close()
    before = everything(folder)
    put_back()
    Window(folder).close()
    assert (everything(folder), len(history_of(folder))) == (before, 7)
    folder.journal.unlink()
    assert everything(folder) == before


def test_the_others_fill_the_top_ten_of_a_removed_player(folder):
    finish(folder, *(game(n, "Bob" if n > 9 else "Ada") for n in range(1, 21)))
    remove_player(opened(folder), "bob", with_backup=False)
    assert ranked(folder) == [("Ada", n) for n in range(9, 0, -1)]


@pytest.mark.parametrize("with_backup", [False, True])
@pytest.mark.parametrize("name", ["Bartholomew", "Zoëlle"])
def test_a_removed_name_is_in_none_of_the_files(folder, name, with_backup):
    window = Window(folder, name)
    window.play(1)
    window.own_words.add("yacht")
    window.players.choose("Ada")
    window.games.start(TIMED, setup=Setup(rival=name)).leave()
    window.parties.set_table([Seat("Ada"), Seat(name)])
    window.parties.start(window.parties.seats).leave()
    window.players.add("Cy")
    window.players.rename("Cy", "Ada")
    window.close()
    folder.scores.write_bytes(folder.scores.read_bytes()[:-9])
    undo = []
    window.players.remove(name, with_backup, undo.append)
    window.wait()
    window.close()
    assert files_naming(folder, name) == [path.name for path in undo if with_backup]
    later = Window(folder)
    party = later.games.resume(later.games.unfinished()[-1]).game
    assert [seat.strength > 0 for seat in party.setup.seats] == [False, True]
    backup.back_up(opened(folder), folder.path / "later.zip")
    assert "later.zip" not in files_naming(folder, name)


@pytest.mark.parametrize("file", ["scores", "history", "journal", "last_good_journal", "settings"])
def test_a_removed_player_stays_removed_when_an_older_file_is_put_back(ada, folder, file):
    ada.play(1)
    ada.players.choose("Bartholomew")
    ada.play(2)
    ada.close()
    put_back = snapshot(getattr(folder, file))
    ada.players.remove("Bartholomew", with_backup=False)
    ada.wait()
    put_back()
    later = Window(folder)
    later.close()
    assert (later.players.find("Bartholomew"), ranked(folder)) == (None, [("Ada", 100)])
    assert files_naming(folder, "Bartholomew") == []


def test_a_game_that_was_given_away_outlives_its_first_player(ada, folder):
    score = ada.play(1).result.score
    put_back = snapshot(folder.journal)
    ada.record.move(score, "Bob")
    ada.players.remove("Ada", with_backup=False)
    ada.wait()
    put_back()
    assert counts(folder) == {"Bob": 1}


def test_results_follow_their_own_pack(folder, other):
    add_pack(folder, WEEK, game(100))
    add_pack(other, OTHER_WEEK, game(200))
    assert 'so it is "Week 1 (2)"' in bring(folder, zipped(other))
    assert bring(folder, zipped(other)) == "Added 0 games."
    assert (played_on(folder, "Week 1"), played_on(folder, "Week 1 (2)")) == ([100], [200])
    shelf.remove(opened(folder), "Week 1")
    add_pack(folder, OTHER_WEEK, game(300))
    assert played_on(folder, "Week 1") == [300]


def test_a_lone_journal_gives_no_results_to_a_different_pack(folder, other):
    add_pack(folder, WEEK, game(100))
    add_pack(other, OTHER_WEEK, game(200))
    bring(folder, other.journal)
    assert played_on(folder, "Week 1") == [100]


def test_a_pack_s_capitals_switch_travels(folder, other):
    add_pack(other, WEEK)
    for capitals in (True, False):
        bring(folder, zipped(other))
        was = PackStore(other).load("Week 1")
        shelf.save(opened(other), was._replace(capitals=capitals), was)
        assert "Updated 1 pack." in bring(folder, zipped(other))
        assert PackStore(folder).load("Week 1").capitals == capitals


def test_a_backup_restores_a_damaged_pack_and_the_rest_arrives(folder, other):
    add_pack(other, WEEK, game(100))
    bring(folder, zipped(other))
    finish(other, game(200))
    (path,) = folder.packs.glob("*.txt")
    path.write_bytes(b"\xff\0" * 20)
    assert bring(folder, zipped(other)) == 'Added 1 game. The pack "Week 1" is restored.'
    assert (PackStore(folder).load("Week 1"), played_on(folder, "Week 1")) == (WEEK, [100])


def test_a_player_who_is_renamed_on_one_computer_is_still_one(folder, other):
    finish(folder, game(100))
    bring(other, zipped(folder))
    rename(other, "Ada", "Eve")
    finish(folder, game(200))
    assert bring(other, zipped(folder)) == "Added 1 game."
    assert "Ada is now called Eve." in bring(folder, zipped(other))
    assert counts(folder) == counts(other) == {"Eve": 2}


def test_merging_two_players_can_be_undone(folder):
    finish(folder, game(100), game(200, "Bob"))
    window, undo = Window(folder), []
    window.players.rename("Bob", "Ada", undo.append)
    window.wait()
    assert counts(folder) == {"Ada": 2}
    assert "two players again" in bring(folder, *undo)
    assert ranked(folder) == [("Bob", 200), ("Ada", 100)]


def test_a_block_stands_against_an_imported_allow(run, folder, other):
    other.wordlist.write_text("+banana\n")
    run("block", "banana")
    assert "still blocked here: banana." in bring(folder, other.path)
    assert "blocked" in run("check", "banana").out


def test_both_results_of_a_game_finished_on_two_computers_are_kept(ada, folder, other):
    ada.play(1, end=False)
    ada.close()
    bring(other, zipped(folder))
    for words, each in enumerate((folder, other), 1):
        window = Window(each, "Ada")
        session = window.games.resume(*window.games.unfinished())
        answer(session, words)
        session.play(Step.END)
        window.close()
    assert "Kept both results of 1 game" in bring(folder, zipped(other))
    bring(other, zipped(folder))
    assert bring(folder, zipped(other)) == "Added 0 games."
    assert ranked(folder) == ranked(other) == [("Ada", 300), ("Ada", 200)]


def test_a_word_reviewed_under_a_wrong_clock_is_due_within_days_once_missed(ada):
    today = ada.now
    ada.own_words.add("yacht", "a boat")
    for ada.now, move in ((today + timedelta(365), Submit("yacht")), (today, Step.SKIP)):
        session = ada.games.start(SPINNY_CLUES)
        session.play(Step.STOP)
        session.advance(4)
        assert session.game.round.target == "yacht"
        session.play(move)
        session.play(Step.END)
        ada.wait()
    assert 0 <= ada.journal.own_word("Ada", "yacht").due - today.toordinal() < 7


@pytest.mark.parametrize("file", ["journal", "last_good_journal", "history", "settings"])
def test_no_export_takes_the_place_of_one_of_the_game_s_files(ada, folder, file):
    ada.play(1)
    ada.close()
    path, said = getattr(folder, file), []
    before = path.read_bytes()
    ada.notices.said.connect(said.append)
    ada.packs.export(WEEK, path)
    ada.record.save_as("The practice", path, class_table(ada.packs.table(WEEK)))
    ada.record.export("Ada", path, print, ada.notices.failed)
    ada.record.back_up(path, print, ada.notices.failed)
    ada.wait()
    assert (["own files" in each for each in said], path.read_bytes()) == ([True] * 4, before)


@pytest.mark.parametrize("strict_here", [False, True])
def test_family_and_easy_travel_and_the_stricter_side_wins(folder, other, strict_here):
    for each, strict in sorted(
        [(folder, strict_here), (other, not strict_here)], key=lambda x: -x[1]
    ):
        window = Window(each, "Ada")
        window.players.update(replace(window.players.current, easy=strict))
        window.preferences.change(family=strict)
        window.close()
    news = bring(folder, zipped(other))
    assert ("Easy" in news, "Family" in news) == (not strict_here,) * 2
    assert settings.load(folder.settings)[0].family and Window(folder).players.current.easy


@pytest.fixture
def household(folder, other):
    """The released game's folder, and the same one after the upgrade."""
    lay_out("household-1.zip", other.path)
    lay_out("household-1.zip", folder.path)
    finish(folder, game(123, "Newcomer"))
    opened(folder).make_copy()
    return everything(folder)


@pytest.mark.parametrize("renamed", [False, True])
@pytest.mark.parametrize("way", ["put back", "conflicted copy", "folder"])
def test_a_released_journal_that_comes_after_the_upgrade_doubles_nothing(
    folder, other, household, way, renamed
):
    before = counts(folder)
    if renamed:
        with closing(sqlite3.connect(other.journal)) as db, db:
            owner = "SELECT player FROM games GROUP BY 1 ORDER BY count(*) DESC"
            db.execute(f"UPDATE players SET name = 'Was', folded = 'was' WHERE id = ({owner})")
        for path in (other.history, other.scores, other.last_good_journal, other.settings):
            path.unlink()
    if way == "put back":
        shutil.copy(other.journal, folder.journal)
    elif way == "folder":
        assert bring(folder, other.path) == "Added 0 games."
    else:
        copy = shutil.copy(other.journal, folder.path / "journal (conflicted copy).sqlite3")
        assert bring(folder, copy) == "Added 0 games."
    assert sorted(counts(folder).values()) == sorted(before.values())
    assert renamed or everything(folder) == household


def test_the_upgrade_and_a_removal_erase_names_from_a_released_folder(folder, other, household):
    (earlier,) = folder.backups.iterdir()
    assert files_naming(folder, "Uncle Rex") == [earlier.name]
    name = max(players := counts(folder), key=players.get)
    rename(folder, name, "Bartholomew")
    assert remove_player(opened(folder), "Bartholomew", with_backup=False).warnings == []
    for path in (other.journal, other.history, other.scores):
        shutil.copy(path, folder.path)
    del players[name]
    assert counts(folder) == players
    assert files_naming(folder, "Bartholomew") == []
