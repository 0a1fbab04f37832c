"""Making, changing and printing packs in the window."""

import sys
from pathlib import Path
from threading import Event
from tkinter import filedialog, ttk

import pytest

from spinny_letters.rules.game.modes import SPINNY_CLUES
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.lists.packs import PackStore
from spinny_letters.storage.lists.printing import place_for
from spinny_letters.ui.learn.editor import Glossary
from spinny_letters.ui.platform import browser
from tests.ui.inspection import flaws


def click(player, *labels):
    for label in labels:
        player.click(label)
        player.settle()


def own(player):
    packs, _ = PackStore(player.folder).load_all()
    return {pack.name: dict(pack.entries) for pack in packs if not pack.built_in}


@pytest.fixture
def teacher(player):
    player.press("F4")
    click(player, "Spelling Lists")
    return player


def test_a_pasted_list_becomes_a_pack_that_is_printed_changed_and_removed(teacher, monkeypatch):
    opened = []
    monkeypatch.setattr(browser, "show", opened.append)
    click(teacher, "New List")
    teacher.paste("Week 3\n1. word\n2. February - the second month\n")
    click(teacher, "Save List", "Open List", "Print Worksheet")
    assert own(teacher) == {"Week 3": {"word": "", "February": "the second month"}}
    [sheet] = teacher.folder.worksheets.iterdir()
    assert opened == [sheet.as_uri()] and "the second month" in sheet.read_text("utf-8")

    click(teacher, "Edit List")
    teacher.type("island")
    teacher.press("Shift-Tab", "Shift-Tab", "Shift-Tab", "Control-a")
    teacher.type("Week 4\n")
    teacher.settle()
    assert own(teacher) == {"Week 4": {"word": "", "February": "the second month", "island": ""}}
    click(teacher, "Remove List", "Cancel")
    assert own(teacher)
    click(teacher, "Remove List", "Remove")
    assert own(teacher) == {} and not teacher.sees("Week 4")


def test_a_pack_that_cannot_be_saved_says_why_and_keeps_the_list(teacher):
    teacher.resize(600, 900)
    click(teacher, "New List")
    teacher.paste("ocean")
    click(teacher, "Save List")
    assert teacher.sees("needs a name") and flaws(teacher) == []
    teacher.press("Escape")
    click(teacher, "Keep Editing")
    teacher.type("Sea\n")
    teacher.settle()
    assert own(teacher) == {"Sea": {"ocean": ""}} and flaws(teacher) == []


def test_a_pack_is_copied_and_sent_as_a_file(teacher, tmp_path, monkeypatch):
    for question in "asksaveasfilename", "askopenfilename":
        monkeypatch.setattr(filedialog, question, lambda **_: str(tmp_path / "sent.txt"))
    click(teacher, "Open List", "Copy List", "Save List", "Save as File")
    copied = own(teacher)
    assert len(copied["My Animals"]) == 25
    click(teacher, "Remove List", "Remove", "New List", "Open File", "Save List")
    assert own(teacher) == copied
    teacher.press("space")
    teacher.settle()
    assert teacher.screen == "Home" and teacher.sees("My Animals")


def test_a_word_that_the_dictionary_lacks_is_pointed_out_and_kept(teacher):
    click(teacher, "New List")
    teacher.paste("Week 3\n1. word\n2. recieve\n")
    teacher.settle()
    assert teacher.sees("check the spelling: recieve.")
    click(teacher, "Save List")
    assert own(teacher) == {"Week 3": {"word": "", "recieve": ""}}


def test_a_pack_can_be_saved_again_if_a_page_was_opened_during_its_save(teacher):
    click(teacher, "New List")
    teacher.paste("Sea\n1. ocean\n2. wave\n")
    teacher.settle()
    disk_is_free = Event()
    teacher.services.jobs.disk.run(disk_is_free.wait, print, print)
    teacher.press("Control-s", "F6")
    teacher.click("Don't Save")
    disk_is_free.set()
    teacher.settle()
    teacher.press("Escape")
    teacher.type("tide")
    click(teacher, "Save List")
    assert own(teacher) == {"Sea": {"ocean": "", "wave": "", "tide": ""}}


def test_days_and_months_are_not_taken_for_slips(teacher):
    click(teacher, "New List")
    teacher.paste("1. February\n2. Wednesday\n3. freind\n")
    teacher.settle()
    assert teacher.sees("check the spelling: freind.")


def previewed(player):
    player.settle()
    return player.widgets(Glossary)[0].text.get("1.0", "end").strip().split("\n")


def test_the_editor_shows_each_clue_mends_a_typo_and_follows_the_lists_capitals(teacher):
    click(teacher, "New List")
    teacher.paste("Spelling List - Week 2\n1. March\n2. lanturn - Light the lanturn.\n")
    assert previewed(teacher) == ["March\tThe third month of the year.", "lanturn\tLight the ____."]
    click(teacher, "Change to lantern", "Save List", "Open List")
    assert own(teacher) == {"Week 2": {"March": "", "lantern": "Light the lantern."}}
    assert teacher.sees("capitals count")
    click(teacher, "Edit List", "Capitals count", "Save List")
    assert not PackStore(teacher.folder).load("Week 2").capitals


def test_the_editor_puts_back_what_was_left_out_and_takes_other_columns(teacher):
    click(teacher, "New List")
    teacher.paste("Sight Words\n1. cat\n2. dog\n")
    assert len(previewed(teacher)) == 2
    click(teacher, "Put Back “Sight Words”")
    assert previewed(teacher)[0].startswith("Sight Words")
    teacher.press("Control-a")
    teacher.paste("chat\tcat\tIt purrs\nchien\tdog\tIt barks\n")
    teacher.settle()
    assert teacher.sees("The first two columns") and not teacher.sees("--columns")
    click(teacher, "Choose Columns")
    teacher.click(next(label for label in teacher.buttons() if label.startswith("2: ")))
    teacher.click_on([tab for tab in teacher.widgets(ttk.Radiobutton) if "3: " in tab["text"]][1])
    click(teacher, "Use These")
    assert previewed(teacher) == ["cat\tIt purrs", "dog\tIt barks"]


def test_my_words_are_saved_as_a_list(launch):
    player = launch(mode=SPINNY_CLUES, player="Ada")
    player.services.own_words.add("separate", "apart")
    click(player, "My Words", "Save as a List", "Save List")
    assert own(player) == {"Ada's words": {"separate": "apart"}}


def test_a_page_to_print_goes_where_a_confined_browser_can_read_it(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "linux")
    usual, chosen = DataFolder(tmp_path / ".local/share/game"), DataFolder(tmp_path / "game")
    assert place_for(usual) == usual.worksheets
    (tmp_path / "Documents").mkdir()
    assert place_for(usual) == tmp_path / "Documents" / "Spinny Letters"
    assert place_for(chosen) == chosen.worksheets
