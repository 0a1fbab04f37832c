"""Sharing a computer: the list of players, names, turns, and closing."""

from unittest.mock import patch

from spinny_letters.storage.files import StorageError
from spinny_letters.storage.journal import database
from tests.ui.inspection import flaws


def finish_a_game(player):
    player.press("space")
    player.play_word()
    player.end_game()
    player.settle()


def board(player):
    return [(row.name, row.score) for row in player.stored()]


def test_a_newcomer_is_offered_a_name_and_the_next_player_takes_nothing(player):
    finish_a_game(player)
    player.click("Add Your Name")
    player.paste("Ada 🦊")
    player.press("Return")
    player.settle()
    assert (player.screen, board(player)) == ("Results", [("Ada 🦊", 100)])
    assert not player.sees("Add Your Name") and not player.sees("PLAYER")
    player.press("n")
    player.type("Bob\n")
    assert (player.screen, board(player)) == ("Home", [("Ada 🦊", 100)])
    finish_a_game(player)
    assert player.sees("Bob · Classic")
    player.press("n")
    assert (player.screen, player.sees("it's your turn")) == ("Home", True)
    assert board(player) == [("Ada 🦊", 100), ("Bob", 100)]


def test_a_few_letters_find_one_of_thirty_and_each_has_their_own_unfinished_game(launch):
    player = launch(player="Ada", prefer={"players": [f"Kid {n}" for n in range(28)] + ["Zoe"]})
    player.press("space")
    player.play_word()
    player.press("F6")
    assert player.buttons().count("Edit") == 30 and flaws(player) == []
    player.type("z\n")
    assert (player.screen, player.sees("Continue"), "Zoe" in player.buttons()) == (
        "Home",
        False,
        True,
    )
    player.click("Zoe")
    player.click("Ada")
    assert player.sees("Continue: 100 points")


def test_renaming_to_a_taken_name_offers_to_merge_and_removing_asks_first(launch):
    player = launch(player="Ada", prefer={"players": ["Bob"], "window": (640, 480)})
    finish_a_game(player)
    player.press("F6")
    player.click("Edit")
    assert flaws(player) == []
    player.type("bob\n")
    assert player.sees("Merge with Bob?") and board(player) == [("Ada", 100)]
    assert player.sees("A backup is made first")
    player.click("Merge")
    assert board(player) == [("Bob", 100)] and not player.sees("Ada")
    player.click("Edit")
    player.click("Remove…")
    player.press("Return")
    assert player.sees("1 game will go") and board(player) == [("Bob", 100)]
    player.click("Remove")
    assert board(player) == []
    (backup,) = player.folder.backups.glob("before-remov*")
    assert player.sees(str(backup))


def test_the_backup_of_a_removal_can_be_declined(launch):
    player = launch(player="Ada")
    finish_a_game(player)
    player.press("F6")
    player.click("Edit")
    player.click("Remove…")
    assert player.sees("Importing it undoes this")
    player.click("Keep a backup")
    assert player.sees("This can't be undone")
    player.click("Remove")
    assert board(player) == [] and player.sees("No backup was kept")
    assert not list(player.folder.backups.glob("before-remov*"))


def test_text_size_is_each_players_own_and_starts_from_the_old_setting(launch):
    player = launch(player="Ada", prefer={"text_size": 125})
    player.press("F5")
    player.click("175%")
    sizes = [player.theme.text_size]
    player.press("F6")
    player.type("Bob\n")
    sizes.append(player.theme.text_size)
    player.press("Control-minus")
    sizes.append(player.theme.text_size)
    player.close()
    assert [*sizes, launch(player="Ada").theme.text_size] == [175, 125, 100, 175]


def test_closing_with_anything_unsaved_asks_and_saves_once_there_is_room(launch):
    player = launch(player="Ada")
    with patch.object(
        database.Database, "transaction", side_effect=StorageError("No space is left.")
    ):
        finish_a_game(player)
        player.click_close_button()
        assert player.sees("Not everything is saved")
        player.click("Keep Open")
    player.click_close_button()
    assert player.app.closed and not player.services.record.unsaved
