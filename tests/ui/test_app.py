"""What holds on every screen."""

from itertools import combinations

import pytest

from spinny_letters.rules.leaderboard import Score
from spinny_letters.rules.modes import BLITZ, TIMED
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.scores import ScoreStore

WIDE_NAME = "W" * 18


def every_screen(player):
    """Visit each screen, with the longest name, score and word that must fit."""
    yield "start"
    for key in ("F1", "F3", "F4", "F5", "F8"):
        player.press(key)
        player.settle()
        yield key
    player.press("Escape", "space")
    player.game.score = 9_999_999
    player.lock()
    long_word = ("w" * 26).join(player.game.pair)
    player.type(long_word + "\n")
    player.wait(0.5)
    assert player.app.screen.line.xview() == (0, 1)
    yield "play"
    player.press("plus", "Escape")
    yield "pause"
    player.click("End Game")
    yield "results"
    player.press("F2", "space")
    yield "twist"
    player.click("Give Up")
    yield "reveal"


@pytest.mark.parametrize("size", [(1024, 600), (900, 1000), (3840, 2160)])
def test_no_text_is_clipped_or_runs_into_other_text(launch, tmp_path, size):
    store = ScoreStore(DataFolder(tmp_path))
    for n in range(10):
        row = Score(WIDE_NAME, 9_999_999, "2026-12-25", longest="w" * 28, marked=True, id=str(n))
        store.record(row._replace(board="spinny/blitz"))
    player = launch(tmp_path, mode=BLITZ)
    player.app.preferences.set_name(WIDE_NAME)
    # The private display has room for any size. A real desktop's window manager sets a limit.
    screen = player.root.winfo_screenwidth(), player.root.winfo_screenheight()
    player.resize(*(min(wanted, room - 150) for wanted, room in zip(size, screen, strict=True)))
    stage = player.app.stage
    for screen in every_screen(player):
        items = [
            n for n in stage.find_all() if stage.type(n) == "text" and stage.itemcget(n, "text")
        ]
        # Tk's box for a line takes in more than its letters do.
        boxes = [(stage.itemcget(n, "text"), stage.bounds(n).grown(-3.5)) for n in items]
        for text, box in boxes:
            assert stage.whole.contains(box.x, box.y), (screen, text)
            assert stage.whole.contains(box.right, box.bottom), (screen, text)
        for (one, a), (other, b) in combinations(boxes, 2):
            apart = a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y
            assert apart, (screen, one, other)


def test_tab_reaches_every_control_with_a_visible_focus(player):
    controls, reached = player.app.controls, []
    for _ in controls.all:
        player.press("Tab")
        assert player.app.stage.find_withtag("focus")
        reached.append(controls.focused.label)
    assert reached == [control.label for control in controls.all]
    player.press("Return")
    assert player.screen == "HelpScreen"


def test_the_arrows_choose_the_mode(player):
    player.press("Right")
    assert player.app.desk.mode is BLITZ
    player.press("F2")
    assert player.app.desk.mode is TIMED


def test_settings_and_the_windows_size_are_remembered(launch):
    first = launch()
    first.resize(900, 540)
    first.press("F5")
    first.click("Reduced motion On")
    first.app.close()
    second = launch()
    assert second.app.stage.pixels == (900, 540) and second.app.stage.still


def test_the_shortcut_button_says_where(player):
    player.press("F5")
    player.click("Add Shortcut")
    player.settle()
    assert player.app.status.note.endswith("launcher")


def test_the_timer_stops_when_nothing_moves(player):
    player.wait(1)
    player.root.update()
    assert not player.root.tk.call("after", "info")


def test_an_unexpected_error_is_logged_and_shown_and_the_game_survives(player):
    player.press("space")
    player.play_word()
    player.root.after_idle(lambda: 1 / 0)
    player.root.update()
    assert "ZeroDivisionError" in player.folder.log.read_text()
    assert player.app.status.warnings[0].endswith(str(player.folder.log))
    assert player.sees("Something went wrong") and player.screen == "PauseScreen"
    player.folder.log.unlink()
    player.press("Escape")
    player.play_word()
    assert player.game.score == 200


def test_a_control_that_goes_takes_the_focus_with_it(player):
    player.app.status.report("test", ["A warning."])
    player.press("Up")
    assert player.app.controls.focused.label == "Messages"
    player.app.status.report("test", [])
    player.press("space")
    assert player.screen == "SpinnyScreen"


def test_the_wheel_and_the_page_keys_turn_a_long_list(player):
    stage = player.app.stage
    player.app.status.report("test", [f"Warning {n}." for n in range(20)])
    player.press("F8", "Next")
    assert player.sees("6–10 of 20")
    if stage.system == "x11" and player.root.tk.call("info", "tclversion") == "8.6":
        stage.event_generate("<Button-4>")
    else:
        stage.event_generate("<MouseWheel>", delta=120)
    assert player.sees("3–7 of 20")
