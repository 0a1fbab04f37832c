"""Giving the spelling test, alone and to a class, and following its marks."""

import csv
import json
from datetime import timedelta
from tkinter import filedialog

import pytest

from spinny_letters.audio.speech import State
from spinny_letters.rules.game.modes import TEST
from spinny_letters.rules.learn.pack import Entry
from spinny_letters.storage import settings
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.lists.packs import PackStore
from spinny_letters.ui.narration.reading import texts_of
from spinny_letters.ui.platform import browser
from tests.ui.player import NOON
from tests.ui.test_speech import ear  # noqa: F401

WEEK = (
    Entry("February", "Their party is in February."),
    Entry("a lot", "We had a lot of fun."),
    Entry("their", "Their dog is friendly."),
    Entry("they’re", "I think they’re coming."),
)
RIGHT = ("February", "a lot", "Their", "they're")
EVERY_PAGE = [f"F{n}" for n in (1, 2, 3, 4, 5, 6, 8)] + [f"Control-{n}" for n in "1234568"]


@pytest.fixture
def voice(ear):  # noqa: F811
    return ear


@pytest.fixture
def school(launch, tmp_path, voice):
    folder = DataFolder(tmp_path / "data")
    folder.prepare()
    PackStore(folder).add("Week 1", WEEK, capitals=True)
    PackStore(folder).add("Week 2", [Entry("ocean"), Entry("zorb")])
    return lambda pack="Week 1", **options: launch(mode=TEST, pack=pack, **options)


def answer(player, *words):
    for word in words:
        player.focus.type(word)
        player.press("Return")


def click(player, *labels):
    for label in labels:
        player.click(label)
        player.settle()


def shown(player):
    return " ".join(texts_of(player.app.shell.front, everything=True))


def open_class(player):
    player.services.players.add_class(["Ava", "Ben", "Cy"], False)
    click(player, "Back", "Open List", "Test the Class")
    player.type("owl\nowl\n")


def sit(player, name, *words):
    click(player, name, "Start the Test")
    answer(player, *words)
    player.wait(1.1)


def leave(player):
    player.press("Escape")
    player.type("owl\n")
    player.settle()


def test_words_are_dictated_in_order_with_no_verdict_until_the_mark(school, voice):
    player = school(player="Ben")
    assert player.title == "Spelling test · Spinny Letters" and voice() == ""
    player.press("space")
    said = "Word 1. February. Their party is in February. February."
    assert voice() == said and "••• party is in ____." in shown(player)
    player.press("Control-r")
    assert voice() == said
    player.click("Say It Again")
    assert voice() == said
    answer(player, "february")
    assert voice() == "Word 2. a lot. We had a lot of fun. a lot."
    assert player.title == "Spelling test · Spinny Letters" and player.game.points == 0
    player.press("Tab")
    player.type("a lot\n")
    player.press("Return", "Return")
    assert player.sees("Word 3 of 4")
    player.press("Return")
    player.click("Leave It Blank")
    answer(player, "They're ")
    assert player.sees("2 of 4") and player.sees("50%")
    assert player.rows() == [
        ["February", "february", "missed"],
        ["a lot", "a lot", "right"],
        ["their", "(blank)", "missed"],
        ["they’re", "They're", "right"],
    ]
    player.settle()
    assert {own.word for own in player.services.own_words.due(9)} == {"February", "their"}


def test_speech_says_the_same_after_a_right_answer_as_after_a_wrong_one(school, voice):
    heard = []
    player = school(speak=True)
    for word in ("February", "Febuary"):
        player.press("space")
        player.focus.type(word)
        voice()
        player.press("Return", "Control-p", "Control-t")
        heard.append(voice())
        answer(player, *RIGHT[1:])
        player.wait(1.1)
        click(player, "Done", "Spelling Lists", "Open List", "Take the Test")
    assert heard[0] == heard[1] and "Word 2" in heard[0]


def test_nothing_can_be_pasted_or_brought_back(school):
    player = school()
    player.press("space")
    answer(player, "February")
    player.paste("a lot")
    player.press("Shift-Insert", "Control-y", "Control-z", "Control-Shift-V")
    for event in ("<<Paste>>", "<<PasteSelection>>", "<<ContextMenu>>"):
        player.focus.event_generate(event)
    assert player.typed == "" and not player.focus.winfo_children()


def test_with_no_voice_the_teacher_is_told_which_words_have_no_clue(school, voice):
    voice.found = State.MISSING
    player = school("Week 2")
    assert player.sees("say them aloud: zorb") and not player.sees("ocean")
    player.press("space")
    assert "Say It Again" not in player.buttons() and "water" in shown(player)
    answer(player, "ocean")
    assert "Ask your teacher" in shown(player) and "zorb" not in shown(player)


def test_a_closed_test_is_unfinished_and_goes_on_where_it_was(school, launch):
    player = school(player="Ben")
    player.press("space")
    answer(player, *RIGHT[:2])
    player.close()
    player = launch()
    assert "Continue Spelling Test" in player.buttons()
    click(player, "Spelling Lists", "Open List", "Marks")
    assert player.rows()[0] == ["Ben", "Unfinished", "", "", "Today", ""]
    click(player, "Back", "Back", "Continue Spelling Test")
    answer(player, *RIGHT[2:])
    assert player.sees("4 of 4")


def test_only_the_code_leads_out_of_a_class_test(school):
    player = school()
    open_class(player)

    def try_every_page():
        before = shown(player)
        player.press(*EVERY_PAGE, "Control-comma", "Control-n")
        for action in player.app.shell.top_bar.actions:
            player.app.inputs.choose(action)
        assert (player.screen, shown(player)) == ("ClassTest", before)
        assert "Help" not in player.buttons()

    try_every_page()
    click(player, "Ben", "Start the Test")
    try_every_page()
    player.press("Escape")
    click(player, "Leave for Now")
    sit(player, "Ava", "Febuary", *RIGHT[1:])
    assert player.sees("3 of 4") and "February" not in shown(player)
    try_every_page()
    player.wait(6, frame=0.5)
    assert player.buttons() == ["Ben", "Cy", "Teacher"] and "3 of 4" not in shown(player)
    player.press("Escape")
    player.type("\n")
    player.wait(2.1)
    player.type("cow\nowl\n")
    assert player.sees("That isn't the code")
    player.wait(2.1)
    player.type("owl\n")
    assert player.screen == "List"
    player.close()
    files = [path for path in player.folder.path.rglob("*") if path.is_file()]
    assert not [path for path in files if b"owl" in path.read_bytes()]


def test_two_weeks_are_marked_exported_and_printed(school, monkeypatch, tmp_path, run):
    def exported():
        click(player, "Export as CSV")
        return list(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))

    monkeypatch.setattr(filedialog, "asksaveasfilename", lambda **_: str(tmp_path / "out.csv"))
    monkeypatch.setattr(browser, "show", lambda address: None)
    player = school()
    open_class(player)
    sit(player, "Ava", "february", "=alot", "there", "they're")
    click(player, "Next Child")
    sit(player, "Ben", "February", "a lot", "<b>", "they’re")
    click(player, "Next Child")
    leave(player)
    click(player, "Marks")
    assert player.sees("2 of 3 tested · class average 50%")
    assert [row[:3] for row in player.rows()[:3]] == [
        ["Ava", "1 of 4", "25%"],
        ["Ben", "3 of 4", "75%"],
        ["Cy", "Not yet", ""],
    ]
    assert ["a lot", "=alot"] in player.rows() and ["their", "missed by 2"] in player.rows()
    assert exported() == [
        ["player", "date", "right", "out of", "percent", "February", "a lot", "their", "they’re"],
        ["Ava", "2026-12-25", "1", "4", "25", "february", "'=alot", "there", "they're"],
        ["Ben", "2026-12-25", "3", "4", "75", "February", "a lot", "<b>", "they’re"],
    ]
    assert (
        list(csv.reader(run("pack", "marks", "Week 1").out.lstrip("\ufeff").splitlines()))
        == exported()
    )
    click(player, "Print")
    [page] = player.folder.worksheets.iterdir()
    assert "their (&lt;b&gt;)" in page.read_text("utf-8")
    click(player, "Practice")
    assert [row[2] for row in player.rows()] == ["Not yet"] * 3
    player.close()

    player = school("Week 2", now=NOON + timedelta(7))
    open_class(player)
    sit(player, "Ava", "ocean", "zorb")
    click(player, "Next Child")
    sit(player, "Ben", "oshun", "zorb")
    click(player, "Next Child")
    leave(player)
    click(player, "Marks")
    assert [row[-1] for row in player.rows()[:3]] == ["+75", "−25", ""]
    click(player, "Every Week")
    assert exported() == [
        ["player", "Week 1", "Week 2", "average", "trend"],
        ["Ava", "25", "100", "63", "75"],
        ["Ben", "75", "50", "63", "-25"],
        ["Cy", "", "", "", ""],
    ]
    click(player, "Words", "Remove List")
    assert player.sees("The marks of its 2 tests")
    click(player, "Cancel", "Marks", "Print")
    assert page.exists()
    player.services.players.remove("Ben")
    player.settle()
    assert not page.exists()


@pytest.mark.parametrize(("found", "screen"), [(State.READY, "Test"), (State.MISSING, "Ready")])
def test_space_waits_for_a_slow_voice_if_a_word_has_no_clue(school, voice, found, screen):
    voice.found = State.OPENING
    player = school("Week 2")
    player.press("space")
    assert player.sees("Looking for a voice")
    voice.state = found
    player.wait(0.5)
    assert player.screen == screen and player.sees("zorb") == (found is State.MISSING)


def test_a_likely_typo_is_named_before_the_class_is_marked_against_it(school):
    player = school("Week 2")
    player.services.players.add_class(["Ava"], False)
    click(player, "Back", "Open List", "Test the Class")
    assert player.sees("the dictionary lacks: zorb") and not player.sees("ocean")


def test_a_voice_that_never_opens_does_not_hold_up_the_test(school, voice):
    voice.found = State.OPENING
    player = school("Week 2")
    player.press("space")
    player.wait(6, frame=0.5)
    assert player.sees("say them aloud: zorb")
    player.press("space")
    assert player.sees("Word 1 of 2")
    voice.state = State.READY
    player.wait(0.5)
    assert voice().startswith("Word 1. ocean.")


def test_an_unfinished_test_outlasts_another_lists(school):
    player = school(player="Ben")
    player.press("space")
    answer(player, "February")
    player.close()
    player = school("Week 2")
    player.press("space")
    answer(player, "ocean", "zorb")
    assert player.sees("2 of 2")
    player.close()
    player = school()
    click(player, "Continue the Test")
    answer(player, *RIGHT[1:])
    assert player.sees("4 of 4") and player.sees("100%")


def test_mending_a_list_in_mid_test_keeps_the_answers_to_its_other_words(school):
    player = school(player="Ben")
    player.press("space")
    answer(player, "Febuary", "alot")
    player.press("Escape")
    click(player, "Leave for Now", "Spelling Lists", "Open List", "Edit List")
    player.press("Control-a")
    player.paste("ocean\nFebruary\ntheir\n")
    click(player, "Save List", "Take the Test", "Continue the Test")
    assert player.sees("Word 2 of 3")
    answer(player, "ocean", "their")
    assert player.rows() == [
        ["February", "Febuary", "missed"],
        ["ocean", "ocean", "right"],
        ["their", "their", "right"],
    ]


def test_a_retake_is_plain_wherever_its_mark_is(school, launch, monkeypatch):
    monkeypatch.setattr(browser, "show", lambda address: None)
    player = school(player="Ben")
    for first in ("Febuary", "February"):
        player.press("space")
        answer(player, first, *RIGHT[1:])
        player.wait(1.1)
        click(player, "Done", "Spelling Lists", "Open List", "Take the Test")
    click(player, "Back", "Marks", "Print")
    [page] = player.folder.worksheets.iterdir()
    assert player.rows()[0][:3] == ["Ben", "4 of 4", "100%*"]
    note = "Try 2. The first was 3 of 4."
    assert player.sees(note) and note in page.read_text("utf-8")
    click(player, "Every Week", "Print")
    assert "100%*" in player.rows()[0] and player.sees("* is a retake")
    assert "100%*" in page.read_text("utf-8")
    player.close()
    assert not page.exists()
    page.write_text("As a killed window leaves it")
    launch()
    assert not page.exists()


def test_the_on_screen_keyboard_has_capitals_spaces_and_marks(school):
    player = school(prefer={"screen_keyboard": True})
    player.press("space")
    keyboard = player.app.shell.screen.page.keyboard
    for label in ("Shift", "M", "r", "x", "Delete", ".", "Space", "o", "'", "-"):
        player.draw()
        texts = (item for item in keyboard.find_all() if keyboard.type(item) == "text")
        x, y = keyboard.coords(next(n for n in texts if keyboard.itemcget(n, "text") == label))
        for event in ("<Button-1>", "<ButtonRelease-1>"):
            keyboard.event_generate(event, x=x, y=y)
    assert player.typed == "Mr. o'-"


def test_the_setting_of_the_released_spoken_test_is_no_fault(launch, tmp_path):
    folder = DataFolder(tmp_path / "data")
    folder.prepare()
    settings.update(folder.settings, {"sound": False})
    stored = json.loads(folder.settings.read_text("utf-8"))
    folder.settings.write_text(json.dumps(stored | {"spelling_test": True}))
    assert launch().services.notices.warnings == []


def test_a_child_tested_today_is_offered_again_only_if_the_teacher_asks(school):
    player = school(player="Ava")
    player.press("space")
    answer(player, *RIGHT)
    player.close()
    player = school()
    open_class(player)
    assert player.buttons() == ["Ben", "Cy", "Teacher"]
    leave(player)
    click(player, "Test the Class", "Test everyone again")
    player.type("owl\nowl\n")
    assert player.buttons() == ["Ava", "Ben", "Cy", "Teacher"]
