"""Clues on a list that has capitals, marks and spaces."""

import pytest

from spinny_letters.rules.game.modes import SPINNY_CLUES, TWIST_CLUES
from spinny_letters.rules.learn.pack import Entry
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.lists.packs import PackStore
from spinny_letters.ui.platform.keyboard import Key

FACES = pytest.mark.parametrize("mode", [SPINNY_CLUES, TWIST_CLUES], ids=["reels", "rack"])


@pytest.fixture
def asked(launch, tmp_path):
    def start(mode, item):
        PackStore(DataFolder(tmp_path / "data")).add("Week 1", [Entry(item, "A clue.")], True)
        player = launch(mode=mode, pack="Week 1")
        player.press("space")
        player.wait(1.2, frame=0.6)
        return player

    return start


@FACES
def test_a_space_is_typed_where_the_item_has_one(asked, mode):
    player = asked(mode, "a lot")
    assert player.sees("4 letters")
    player.type("a lot\n")
    assert player.sees("1 of 1 right first time") and player.rows()[0][0] == "a lot"


@FACES
def test_a_missing_capital_is_named_and_is_a_miss(asked, mode):
    player = asked(mode, "Mrs.")
    player.type("mrs.\n")
    assert player.sees("It needs a capital letter")
    player.type("Mrs.\n")
    assert player.sees("0 of 1 right first time") and player.rows()[0][0] == "Mrs."


def test_a_near_miss_marks_where_a_letter_is_missing(asked):
    player = asked(SPINNY_CLUES, "friend")
    player.type("fried\n")
    assert "".join(letter for letter, _ in player.tiles) == "frie?d"
    assert [letter for letter, kind in player.tiles if kind == "wrong"] == ["?"]


def test_the_keyboard_on_the_screen_can_spell_any_item(asked):
    player = asked(SPINNY_CLUES, "O’Hare")
    for letter in "ohare":
        player.app.shell.screen.press(Key(letter.upper(), letter, clicked=True))
    player.press("Return")
    assert player.sees("1 of 1 right first time")
