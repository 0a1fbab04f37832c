import threading
import time
import tkinter as tk
from datetime import datetime
from tkinter import ttk

import pytest

from spinny_letters.rules.game.modes import BLITZ, SPINNY_DAILY, TIMED
from spinny_letters.storage.words import dictionary
from spinny_letters.ui.platform.frames import FrameTimer
from spinny_letters.ui.platform.monitors import Area, opening_area
from tests.dictionary_server import body, many_words, serving, stall, zipped


def test_tab_reaches_every_button_and_enter_presses_it(player):
    buttons, reached = player.widgets(ttk.Button), []
    for _ in range(len(player.widgets())):
        player.press("Tab")
        if player.focus in reached:
            break
        reached.append(player.focus)
    assert set(buttons) <= set(reached)
    next(button for button in buttons if button["text"] == "Help").focus_set()
    player.press("Return")
    assert player.screen == "Help"


def test_the_arrows_choose_the_mode_and_each_game_keeps_its_own(player):
    player.press("Right", "Right", "F2", "space")
    assert player.game.mode.name == TIMED.name
    player.press("F2", "space")
    assert player.game.mode.name == BLITZ.name


def test_the_look_and_the_windows_size_and_place_are_remembered(launch):
    first = launch()
    first.resize(1000, 540)
    first.root.geometry("+40+30")
    first.press("F5")
    first.click("Light")
    first.press("Control-plus", "Control-plus", "Control-minus")
    first.close()
    second = launch()
    assert second.root.geometry() == "1000x540+40+30"
    assert (second.theme.name, second.theme.text_size) == ("light", 125)


TWO = [Area(0, 0, 800, 600), Area(800, 0, 1920, 1080)]


@pytest.mark.parametrize(
    ("monitors", "place", "home"),
    [(TWO, (), 0), (TWO, (900, 50), 1), (TWO[:1], (900, 50), 0), (TWO, (-3000, 0), 0)],
)
def test_the_window_opens_within_one_monitor(monitors, place, home):
    x, y, width, height = opening_area(monitors, (1120, 660), place)
    assert monitors[home].holds(x, y) and monitors[home].holds(x + width, y + height)


def test_a_narrow_window_has_its_pages_behind_one_button(player):
    player.resize(640, 480)
    player.click("More")
    player.click("Settings")
    player.click("Add Shortcut")
    player.settle()
    assert player.sees("launcher")


def test_the_timer_rests_when_nothing_moves(player):
    player.press("space", "Escape")
    player.wait(1)
    assert not player.app.timer.running


def test_frames_go_on_when_the_wall_clock_is_set_back(display):
    """Tk's own timer is then an hour off, as this one's long wait is."""
    root, frames, back = tk.Tk(), [], [0]

    def frame(seconds):
        frames.append(seconds)
        if back[0]:
            root.quit()
        return 3600

    timer = FrameTimer(root, frame, root.quit, time.perf_counter, lambda: time.time() - back[0])
    timer.watch_wall_clock()
    timer.tick()
    root.after(50, back.__setitem__, 0, 3600)
    give_up = root.after(20_000, root.quit)
    root.mainloop()
    root.after_cancel(give_up)
    timer.stop()
    root.destroy()
    assert len(frames) == 2


def test_the_start_screen_offers_the_new_days_daily_after_midnight(launch):
    player = launch(mode=SPINNY_DAILY, now=datetime(2026, 12, 25, 23, 59, 30), player="Ada")
    player.press("space")
    player.end_game()
    player.press("Escape")
    assert "Review" in player.buttons() and not player.sees("Play Today")
    player.wait(60, frame=20)
    assert player.sees("Play Today") and not player.sees("ractice")


def test_an_unexpected_error_is_logged_and_shown_and_the_game_survives(player):
    player.press("space")
    player.play_word()
    player.root.after_idle(lambda: 1 / 0)
    player.draw()
    assert "ZeroDivisionError" in player.folder.log.read_text()
    assert player.sees("Something went wrong") and player.screen == "Pause"
    player.folder.log.unlink()
    if "More (!)" in player.buttons():  # In a wider typeface.
        player.click("More (!)")
    player.click("Messages (1)")
    assert player.sees(str(player.folder.log))
    player.press("Return")
    assert not player.sees("Messages") and not player.sees("(!)")
    player.press("Escape")
    player.play_word()
    assert player.game.points == 200


def test_the_wheel_and_the_page_keys_scroll_a_long_screen(player):
    player.resize(640, 480)
    player.press("F1")
    [heading] = [label for label in player.widgets(ttk.Label) if label["text"] == "How to play"]
    top = heading.winfo_rooty()
    player.press("Next")
    paged = heading.winfo_rooty()
    player.turn_wheel_up()
    assert paged < heading.winfo_rooty() < top


def test_space_at_once_starts_a_game_while_a_long_list_is_read(launch, tmp_path):
    lines = "".join(f"+{word}\n" for word in many_words())
    (tmp_path / "spinny_letters_wordlist.txt").write_text(lines * 2)
    player = launch(tmp_path, settle=False)
    player.press("space")
    assert player.screen == "Reels"
    player.until(lambda: player.lexicon.accepts("aaaa"))


def test_the_dictionary_is_downloaded_once_and_its_size_can_change(launch):
    with serving(body(zipped(many_words()))) as server:
        first = launch(url=server.url)
        assert first.lexicon.accepts("aaaa") and first.sees("is ready")
        first.close()
        player = launch(url=server.url)
        assert player.lexicon.accepts("aaaa") and len(server.requests) == 1
        player.press("F5")
        server.reply = body(zipped([*many_words(), "zzyzva"]))
        player.click("Huge")
        player.settle()
        assert player.lexicon.accepts("zzyzva") and player.sees("In use now: Huge")
        server.reply = body(b"", status=500)
        player.click("Standard")
        player.settle()
        assert not player.lexicon.accepts("zzyzva") and player.sees("500")


def test_a_stalled_download_holds_up_neither_play_nor_closing(launch):
    with serving(stall()) as server:
        player = launch(url=server.url, settle=False)
        player.until(lambda: server.requests)
        player.press("space")
        player.play_word()
        player.close()
        assert player.stored()[0].score == 100


def test_a_damaged_dictionary_is_fetched_again(launch, tmp_path):
    (tmp_path / "spinny_letters_dictionary.txt").write_bytes(b"\0\xff garbled")
    with serving(body(zipped(many_words()))) as server:
        player = launch(tmp_path, url=server.url)
    assert dictionary.load(player.folder.dictionary).total == len(many_words())


def test_a_worker_never_frees_what_belongs_to_tk(player):
    freed_on = []

    class Picture:
        def __del__(self):
            freed_on.append(threading.current_thread())

    circle = Picture()
    circle.itself = circle
    del circle
    worker = threading.Thread(target=lambda: kept.extend([] for _ in range(10_000)))
    kept = []
    worker.start()
    worker.join()
    player.wait(0.1)
    assert freed_on == [threading.main_thread()]


def test_the_window_has_its_title_before_it_appears(launch, monkeypatch):
    on_show = []
    monkeypatch.setattr("tkinter.Tk.title", lambda root, _: on_show.append(root.winfo_ismapped()))
    launch()
    assert on_show == [False]


def test_a_game_that_is_interrupted_as_it_is_laid_out_pauses_and_resumes(player):
    player.root.after_idle(lambda: player.app.shell.screen.interrupt())
    player.press("space")
    assert player.screen == "Pause"
    player.press("Escape")
    player.play_word()
    assert player.game.points == 100


def test_on_windows_a_second_space_stops_the_reels_that_the_first_started(player):
    player.app.inputs._keyboard._system = "win32"
    player.press("space")
    assert player.play_word() in player.game.played
