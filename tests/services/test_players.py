import pytest
from msgspec.structs import replace

from spinny_letters.rules.game.modes import SPINNY_DAILY
from spinny_letters.rules.game.moves import Step
from spinny_letters.storage import importing
from tests.services.computer import Window
from tests.storage.journals import history_of

CLASSIC = "spinny/classic"


def names(window):
    return [player.name for player in window.players.all]


def test_a_newcomer_plays_at_once_and_keeps_the_game_under_a_name(folder):
    window = Window(folder)
    session = window.play(1)
    assert (window.players.current.unnamed, window.players.next) == (True, None)
    window.players.rename(session.player, " Zoë ")
    window.wait()
    assert (session.result.score.name, window.board()) == ("Zoë", [("Zoë", 100)])
    assert Window(folder).players.all == [window.players.current]
    assert names(window) == ["Zoë"]


@pytest.mark.parametrize("name", ["Ada 🦊", "👩‍🚀", "🫨", "'); DROP TABLE", "../up", "=1+1"])
def test_a_name_is_stored_as_typed(folder, name):
    Window(folder, name).play(1)
    assert (names(Window(folder)), history_of(folder)[0].name) == ([name], name)


def test_two_windows_each_keep_their_player(ada, folder):
    bob = Window(folder)
    ada.players.add("Cy")
    bob.players.choose("Bob")
    bob.players.update(replace(bob.players.current, easy=True))
    ada.close()
    bob.close()
    later = Window(folder)
    assert (names(later), later.players.find("BOB").easy) == (["Ada", "Bob", "Cy"], True)


def test_next_player_goes_round_and_colors_differ(ada):
    for name in ("Cy", "bob", "ADA"):
        ada.players.add(name)
    turns = []
    for _ in range(3):
        ada.players.choose(ada.players.next.name)
        turns.append(ada.players.current)
    assert [each.name for each in turns] == ["bob", "Cy", "Ada"]
    assert len({each.color for each in turns}) == 3


def test_a_game_that_is_open_follows_a_rename_from_either_window(ada, folder):
    session = ada.play(1, end=False)
    ada.players.rename("Ada", "ADA")
    ada.wait()
    assert (session.open, session.player) == (True, "ADA")
    other = Window(folder)
    other.players.rename("Ada", "Eve")
    other.wait()
    session.play(Step.END)
    ada.wait()
    assert (ada.board(), names(Window(folder))) == ([("Eve", 100)], ["Eve"])


def test_merging_joins_games_and_words_and_the_earlier_daily_counts(ada, folder):
    first = ada.play(1, SPINNY_DAILY)
    ada.own_words.add("yacht", "a boat")
    ada.players.choose("Addy")
    second = ada.play(2, SPINNY_DAILY)
    ada.play(1, end=False)
    before = folder.history.read_bytes()
    ada.players.rename("Ada", "addy")
    ada.wait()
    assert (names(ada), len(ada.games.unfinished())) == (["Addy"], 1)
    assert (first.result.score.practice, second.result.score.practice) == (False, True)
    assert ada.board("spinny/daily") == [("Addy", first.game.points)]
    assert ada.journal.own_word("Addy", "yacht").clue == "a boat"
    assert folder.history.read_bytes().startswith(before)


def test_a_moved_daily_leaves_its_player_a_try_and_displaces_nobody_s(ada):
    hers = ada.play(1, SPINNY_DAILY)
    ada.players.choose("Bob")
    his = ada.play(2, SPINNY_DAILY)
    ada.record.move(hers.result.score, "Bob")
    ada.wait()
    assert (hers.result.score.name, hers.result.score.practice) == ("Bob", True)
    assert ada.board("spinny/daily") == [("Bob", his.game.points)]
    assert ada.journal.daily_try("Ada", "spinny/daily", ada.now.date()) is None


def test_removal_takes_everything_and_its_backup_brings_it_back(ada, folder):
    ada.players.choose("Bob")
    ada.play(0)
    ada.play(1)
    ada.players.choose("Ada")
    ada.play(2)
    ada.play(3, end=False)
    backups = []
    ada.players.remove("Ada", then=backups.append)
    ada.wait()
    ada.close()
    later = Window(folder)
    assert (names(later), later.players.current.name) == (["Bob"], "Bob")
    assert later.board() == [("Bob", 100)]
    assert {game.name for game in history_of(folder)} == {"Bob"}
    importing.import_path(later.record.upkeep, *backups)
    restored = Window(folder, "Ada")
    assert restored.board() == [("Ada", 300), ("Ada", 200), ("Bob", 100)]
    assert len(restored.games.unfinished()) == 1


def test_nobody_is_removed_without_a_backup(ada, folder):
    ada.play(1)
    folder.backups.write_text("A file in the folder's place.")
    errors = []
    ada.players.remove("Ada", failed=errors.append)
    ada.wait()
    assert (len(errors), ada.journal.counts("Ada")) == (1, {CLASSIC: 1})
