import csv
from tkinter import filedialog

import pytest

from spinny_letters.rules.game.modes import SPINNY_CLUES, TWIST_CLUES
from spinny_letters.rules.learn.pack import Entry
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.lists.packs import PackStore
from tests.ui.inspection import flaws


@pytest.fixture
def on_pack(launch, tmp_path):
    """Starts a game on a pack of those entries."""

    def start(mode, *entries):
        folder = DataFolder(tmp_path / "data")
        folder.prepare()
        PackStore(folder).add("Week 1", entries)
        player = launch(mode=mode, pack="Week 1")
        player.press("space")
        player.wait(1.2, frame=0.6)
        return player

    return start


def wanted(player):
    return player.game.records()[-1].target


def test_the_reels_show_a_clue_a_near_miss_a_hint_and_a_skip(on_pack):
    player = on_pack(SPINNY_CLUES, Entry("february", "the month after January"))
    assert player.title == "F…Y · Spinny Letters"
    assert player.sees("The month after January") and player.sees("8 letters")
    player.type("friendly\n")
    assert not player.sees("is a good word") and {kind for _, kind in player.tiles} >= {"wrong"}
    player.type("febrewry\n")
    assert player.sees("Nearly! You have  F E B R _ _ R Y")
    assert [letter for letter, kind in player.tiles if kind == "wrong"] == ["e", "w"]
    player.type("?")
    assert player.sees("F E _ _ _ _ _ Y")
    player.press("Tab")
    player.wait(1.2, frame=0.6)
    assert player.sees("That was FEBRUARY. It will come again") and player.sees("1 of 1")
    player.type("february\n")
    assert player.screen == "Results"
    assert [row[:3] for row in player.rows()] == [
        ["february", "skipped", "0"],
        ["february", "right this time", "500"],
    ]


def test_the_rack_shows_a_word_with_no_clue_for_a_moment(on_pack):
    player = on_pack(TWIST_CLUES, Entry("zorblatification"[:14]))
    assert player.sees("Remember this word: ZORBLATIFICATI")
    assert sorted(player.title.split()[0].lower()) == sorted("zorblatificati")
    player.wait(3, frame=1)
    assert player.sees("Now spell the word") and not player.sees("ZORBLAT")
    player.resize(640, 480)
    assert flaws(player) == []
    player.type("zorblatificati\n")
    assert player.screen == "Results" and player.sees("1,000")


def test_a_word_chosen_for_practice_is_due_comes_first_and_can_be_removed(launch):
    player = launch(mode=TWIST_CLUES)
    player.press("space")
    word = wanted(player)
    player.type(f"{word}\n")
    player.click(next(label for label in player.buttons() if label.startswith(word)))
    player.click("Practice This Word")
    player.settle()
    player.press("F3")
    assert player.sees("1 word to review") and word in player.texts()
    player.click("Practice")
    assert player.screen == "Home" and {"1", "to review"} <= set(player.texts())
    player.click("My Words")
    assert player.rows() == [[word, "", "Today"]]
    player.click("Remove")
    player.settle()
    assert player.rows() == [] and player.sees("None yet")


def test_a_teacher_goes_from_a_pasted_list_to_the_class_table(launch, monkeypatch, tmp_path):
    player = launch(mode=TWIST_CLUES)
    player.click("List")
    player.click("New List")
    player.paste("Week 3\n1. February - the second month\n2. necessary - needed\n")
    player.settle()
    player.press("Control-s")
    player.settle()
    assert player.sees("List: Week 3")
    player.click("Spelling Lists")
    player.click("Add a Class")
    player.paste("1. Zoë\n2. Ben\n3. Ada\n")
    player.click("Set them all to Easy")
    player.click("Add Players")
    player.click("Back")
    for name, slip in (("Ada", "febuary\n"), ("Ben", "")):
        player.press("space")
        assert player.sees(f"{name} · Easy Clues")
        for _ in range(2):
            player.type(slip * (wanted(player) == "February") + f"{wanted(player)}\n")
        player.click("Next player")
    player.settle()
    for label in ("Spelling Lists", "Open List", "Practice"):
        player.click(label)
    assert player.rows()[:3] == [
        ["Ada", "1", "1 of 2", "February"],
        ["Ben", "1", "2 of 2", ""],
        ["Zoë", "", "Not yet", ""],
    ]
    assert player.sees("febuary") and player.sees("missed by 1")
    monkeypatch.setattr(filedialog, "asksaveasfilename", lambda **_: str(tmp_path / "class.csv"))
    player.click("Export as CSV")
    player.settle()
    rows = list(csv.reader((tmp_path / "class.csv").read_text("utf-8-sig").splitlines()))
    assert rows[1] == ["Ada", "1", "1", "2", "February (febuary)"]
    player.resize(640, 480)
    assert flaws(player) == []


def test_after_a_continued_game_the_next_player_gets_the_same_pack(on_pack, launch):
    before = on_pack(SPINNY_CLUES, Entry("ocean", "a sea"))
    before.services.players.add_class(["Ada", "Ben"], False)
    before.settle()
    before.press("space")
    before.close()
    player = launch()
    player.press("c")
    player.click("Resume")
    player.wait(2, frame=0.5)
    player.type("ocean\n")
    player.click("Next player")
    player.settle()
    assert player.sees("Ben, it's your turn") and player.sees("List: Week 1")


def test_a_games_tab_leads_from_its_own_pages_to_its_start_screen(launch):
    player = launch(mode=TWIST_CLUES)
    player.click("My Words")
    player.click("Word Twist")
    assert player.screen == "Home"


def test_a_pack_is_still_chosen_at_the_next_start_unless_the_mode_is_named(on_pack, launch):
    on_pack(SPINNY_CLUES, Entry("ocean")).close()
    player = launch()
    player.click("Clues")
    player.settle()
    assert player.sees("List: Week 1")
    player.close()
    assert launch(mode=SPINNY_CLUES).sees("Your own words first")


def test_a_pack_that_arrives_while_another_page_is_open_is_listed_on_return(launch):
    player = launch(mode=SPINNY_CLUES, pack="Animals")
    player.press("F3")
    PackStore(player.folder).add("Week 1", [Entry("ocean")])
    player.press("Escape")
    player.settle()
    assert "Week 1" in [row[0] for row in player.rows()]


@pytest.mark.parametrize("mode", [SPINNY_CLUES, TWIST_CLUES])
@pytest.mark.parametrize("item", ["don’t", "a lot", "twenty-one", "Mrs."])
def test_an_item_is_typed_as_it_is_written(on_pack, mode, item):
    player = on_pack(mode, Entry(item, "A clue"))
    player.type(["apostrophe" if char == "’" else char for char in f"{item}\n"])
    assert player.screen == "Results" and player.sees("1 of 1") and player.sees(item)
