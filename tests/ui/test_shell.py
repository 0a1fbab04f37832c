"""What holds on every screen: dialogs, unsaved text, scrolling, and a quick start."""

import subprocess
import sys
import tkinter as tk
from datetime import date
from tkinter import ttk

import pytest

from spinny_letters.rules.game.modes import BLITZ, SPINNY_DAILY, TIMED
from spinny_letters.rules.record.challenge import Challenge
from spinny_letters.rules.record.daily import daily_seed
from spinny_letters.services.assembly import Services
from spinny_letters.services.record import Record
from spinny_letters.ui import app
from spinny_letters.ui.kit import scrolling, text_boxes
from spinny_letters.ui.kit.dialogs import tell
from spinny_letters.ui.kit.scrolling import Scroller
from spinny_letters.ui.kit.table import Table
from tests.released import lay_out
from tests.ui.player import everything_in


def test_a_dialog_leaves_its_screen_in_view_but_out_of_reach(player):
    player.press("F6")
    name_box = player.focus
    back = next(button for button in player.widgets(ttk.Button) if button["text"] == "Back")
    player.click("Add a Class")
    assert player.root.winfo_containing(back.winfo_rootx() + 5, back.winfo_rooty() + 5) is back
    player.click_on(back)
    player.click_on(name_box)
    player.type("Ada")
    assert (player.screen, name_box.text, player.sees("1 name: Ada")) == ("Players", "", True)
    player.press("Escape")
    player.click("Back")
    assert player.screen == "Home"


def test_a_dialog_in_the_middle_of_a_game_pauses_it_and_hides_the_puzzle(launch):
    player = launch(mode=TIMED)
    player.press("space")
    tell(player.root, "The name could not be changed", "The disk is full.")
    player.wait(1)
    assert (player.screen, player.title) == ("Pause", "Word Twist")
    assert player.sees("The disk is full.")


@pytest.mark.parametrize("way_out", ["F1", "F2", "F4", "Escape", "close"])
def test_import_list_asks_before_its_text_is_lost(player, way_out):
    player.press("F4")
    player.click("Import List")
    player.type("zorb")
    if way_out == "close":
        player.click_close_button()
    else:
        player.press(way_out)
    assert player.sees("Leave without saving?")
    player.press("Escape")
    assert (player.screen, player.typed) == ("ImportList", "zorb")
    player.press("Escape")
    player.click("Don't Save")
    assert player.screen == "WordList"


def test_a_tab_is_not_chosen_until_its_screen_has_been_left(player):
    player.press("F4")
    player.click("Text")
    player.settle()
    player.type("zorb")
    for tab in ("Words", "Word Twist"):
        player.click(tab)
        player.click("Cancel")
        tabs = player.widgets(ttk.Radiobutton)
        assert [each["text"] for each in tabs if each.instate(["selected"])] == ["Text"]


def test_editing_counts_an_emoji_as_one_letter(launch, monkeypatch):
    """Windows and macOS put the emoji itself in the box, where Tk 8.6 counts it as two."""
    monkeypatch.setattr(text_boxes, "drawable", str)
    player = launch(mode=TIMED)
    player.press("space")
    player.paste("zo\U00010437ey")
    player.press("BackSpace")
    assert player.typed == "zo\U00010437e"
    player.press("BackSpace", "BackSpace")
    assert player.typed == "zo"
    player.press("F6")
    player.paste("Zo\U00010437y")
    player.press("Left", "e", "e")
    assert player.typed == "Zo\U00010437eey"


def test_a_table_scrolls_by_pixels_and_not_by_events(player):
    player.press("F4")
    player.click("Spelling Lists")
    player.settle()
    [table] = player.widgets(Table)
    table.fill([str(row), "", "", ""] for row in range(100))
    player.draw()
    for _ in range(180):
        table.scroll(1)
    assert table.view.canvasy(0) == 180
    player.turn_wheel_up()
    assert 0 < table.view.canvasy(0) < 180


def test_the_start_screen_is_up_before_the_background_work_starts(launch, monkeypatch):
    on_show, start = [], Services.start

    def watched(services):
        on_show.extend(everything_in(tk._default_root))
        start(services)

    monkeypatch.setattr(Services, "start", watched)
    launch(mode=BLITZ)
    assert "Start Game" in [part["text"] for part in on_show if isinstance(part, ttk.Button)]


def test_the_start_screen_loads_no_other():
    code = (
        "import sys, spinny_letters.ui.app, spinny_letters.ui.home.screen\n"
        "from spinny_letters.ui.kit.screen import Screen\n"
        "print(*(screen.__name__ for screen in Screen.__subclasses__()))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == [
        "HomeScreen"
    ]


def test_easy_from_the_command_line_holds_in_both_games_until_it_is_switched_off(launch):
    player = launch(player="Ada", easy=True)
    player.press("F2", "space")
    assert player.game.mode.easy
    player.press("F2")
    player.click("Easy level")
    player.press("F3")
    player.click("Practice")
    assert not player.game.mode.easy


def test_a_slow_upgrade_shows_its_progress_before_the_start_screen(launch, tmp_path, monkeypatch):
    seen, upgrade = [], Record.upgrade

    def watched(record, progress):
        upgrade(record, progress)
        progress(1)
        parts = everything_in(tk._default_root)
        seen.extend(part["text"] for part in parts if isinstance(part, ttk.Label))

    monkeypatch.setattr(Record, "upgrade", watched)
    monkeypatch.setattr(app, "_QUICK_UPGRADE", 0)
    player = launch(lay_out("household-1.zip", tmp_path / "data"))
    assert seen == ["Bringing your games up to date…"]
    assert "Ada" in player.buttons() and not player.sees("up to date")


def test_the_code_of_a_daily_that_is_not_out_waits_for_its_day(launch):
    challenge = Challenge(SPINNY_DAILY, daily_seed(date(2026, 12, 28)), 500)
    player = launch(mode=SPINNY_DAILY, challenge=challenge)
    player.press("space")
    assert player.screen == "Home" and player.sees("waits until then")


def test_a_body_that_is_taller_when_it_is_wider_comes_to_rest(player):
    """As when two columns fit only while there is no scrollbar, and one is the taller layout."""
    scroller = Scroller(player.root)
    scroller.place(width=300, height=200)
    cards = ttk.Frame(scroller.body, height=300)
    scroller.body.fill_with(cards)
    cards.bind("<Configure>", lambda e: cards.configure(height=300 if e.width == 300 else 100))
    player.draw()
    assert cards.winfo_reqheight() == 100 and list(everything_in(scroller))[-1] is cards


def test_a_scrollbar_that_is_not_needed_leaves_no_gap(player, monkeypatch):
    scroller = Scroller(player.root)
    scroller.body.fill_with(ttk.Frame(scroller.body, height=300))
    for minute, height in enumerate((200, 400, 200, 400)):
        monkeypatch.setattr(scrolling, "monotonic", lambda now=60 * minute: now)
        scroller.place(width=300, height=height)
        player.draw()
        assert (scroller.body.winfo_width() == 300) == (height == 400)
