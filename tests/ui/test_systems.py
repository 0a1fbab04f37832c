"""Replays what macOS and Windows send, since the suite may be running on neither."""

import ctypes
import shutil
import sys
import time
import tkinter as tk
from functools import partial
from types import SimpleNamespace

import pytest

from spinny_letters.storage.folder import DATA
from spinny_letters.ui import actions, app
from spinny_letters.ui.platform import clipboard, frames, monitors, wheel, window
from spinny_letters.ui.platform.keyboard import Key, Keyboard
from spinny_letters.ui.platform.menu_bar import add_menu_bar

SHIFT, COMMAND, X11_ALT, WINDOWS_ALT = 0x1, 0x8, 0x8, 0x20000


def key_event(keysym, char="", keycode=0, state=0, time=0):
    return SimpleNamespace(keysym=keysym, char=char, keycode=keycode, state=state, time=time)


def pretend(monkeypatch, platform, *modules):
    for module in modules:
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))


def test_caps_lock_on_a_mac_keeps_a_double_letter():
    keyboard, typed, shift_bit = Keyboard("aqua"), "", 1 << 22
    places = {"B": 11, "A": 0, "L": 37, "O": 31, "N": 45}
    for number, letter in enumerate("BALLOON"):
        code, moment = places[letter] << 24 | ord(letter), 200 * number
        key = keyboard.press(key_event(letter, letter, code | shift_bit, time=moment))
        keyboard.release(key_event(letter, letter, code, time=moment + 80))
        typed += "" if key.repeat else key.char
    assert typed == "BALLOON"


def test_each_function_key_has_a_command_twin():
    shortcuts = [each for each in vars(actions).values() if isinstance(each, actions.Shortcut)]
    keyed = [each for each in shortcuts if each.keys[0][0] == "F" and each.keys[0][1:].isdigit()]
    assert len(keyed) >= 9
    for shortcut in keyed:
        twin = shortcut.keys[1].removeprefix("Ctrl+")
        event = key_event("Return" if twin == "Enter" else twin, twin[:1], state=COMMAND)
        assert Keyboard("aqua").press(event).name == shortcut.keys[1]


@pytest.mark.parametrize(
    ("system", "version", "deltas", "state", "pixels"),
    [
        ("aqua", 8.6, [-1] * 8, 0, 60),  # A slight swipe is one notch in all, not eight.
        ("aqua", 8.6, [-1] * 8, SHIFT, 0),  # Sideways.
        ("aqua", 9.0, [-120], 0, 60),
        ("win32", 8.6, [30] * 4, 0, -60),
    ],
)
def test_a_trackpads_small_movements_add_up(monkeypatch, system, version, deltas, state, pixels):
    monkeypatch.setattr(tk, "TkVersion", version)
    events = (SimpleNamespace(delta=delta, state=state, num="??") for delta in deltas)
    assert sum(wheel.pixels_of(event, system) for event in events) == pixels


def test_a_mac_gets_the_large_icon_a_menu_bar_and_command_q(launch, monkeypatch):
    pretend(monkeypatch, "darwin", window, app)
    player = launch()
    root = player.root
    assert any(root.tk.call(name, "cget", "-file").endswith("icon.png") for name in photos(root))
    game = root.nametowidget(root.nametowidget(root["menu"]).entrycget("Game", "menu"))
    game.invoke("Settings")
    assert player.screen == "Settings"

    player.draw()
    player.take_focus()
    player.press("Escape", "space")
    player.play_word()
    player.press("Escape")
    player.click("End Game")
    game.invoke("Settings")
    assert player.sees("End Game?")  # A question must be answered first.

    root.tk.call("::tk::mac::Quit")
    assert player.app.closed


@pytest.fixture
def root(display):
    root = window.make_root()
    yield root
    root.destroy()


def until(root, condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        root.update()
        time.sleep(0.001)


@pytest.mark.parametrize(
    ("version", "shown"),
    [("8.6.9", ""), ("8.6.12", ""), ("8.6.13", "Command-5"), ("9.1a0", "Command-5")],
)
def test_a_macs_menu_names_keys_only_where_tk_would_not_act_twice(root, version, shown):
    root.tk.eval(f"package forget Tk; package provide Tk {version}")
    add_menu_bar(root, {"Game": [actions.Action("Settings", print, keys=("F5", "Ctrl+5"))]}, print)
    game = root.nametowidget(root.nametowidget(root["menu"]).entrycget("Game", "menu"))
    assert game.entrycget("Settings", "accelerator") == shown


@pytest.mark.parametrize(
    ("platform", "place", "kept"),
    [
        ("darwin", (1500, 80), True),
        ("darwin", (-1800, -900), True),
        ("win32", (1500, 80), False),  # Its virtual root is all that there is.
    ],
)
def test_a_mac_trusts_a_place_beyond_the_one_screen_that_tk_knows(
    monkeypatch, platform, place, kept
):
    pretend(monkeypatch, platform, monitors)
    sizes = {"screenwidth": 1440, "screenheight": 900, "vrootwidth": 1440, "vrootheight": 900}
    sizes |= {"vrootx": 0, "vrooty": 0}
    root = SimpleNamespace(**{f"winfo_{name}": partial(int, n) for name, n in sizes.items()})
    area = monitors.opening_area(monitors.monitors(root), (1120, 660), place)
    assert (area[:2] == place) is kept


@pytest.mark.skipif(not shutil.which("openbox"), reason="It takes a window manager.")
class TestUnderAWindowManager:
    def test_windows_maximizes_where_full_screen_would_change_monitors(self, root, monkeypatch):
        two = [monitors.Area(0, 0, 1000, 800), monitors.Area(0, 0, 3000, 800)]
        monkeypatch.setattr(window, "monitors", lambda _: two)
        pretend(monkeypatch, "win32", window)
        shown = window.Window(root, (700, 500), (1200, 50), DATA)
        until(root, lambda: root.winfo_viewable() and root.winfo_rootx() >= 1200)
        shown.toggle_full_screen()
        until(root, lambda: root.winfo_width() > 700)
        assert not shown.full_screen
        # Here the maximized window lies across both, with its middle on the second.
        shown.toggle_full_screen()
        until(root, lambda: root.winfo_width() == 700)

        root.geometry("+20+20")
        until(root, lambda: root.winfo_rootx() < 100)
        shown.toggle_full_screen()
        until(root, lambda: shown.full_screen)
        shown.toggle_full_screen()
        until(root, lambda: not shown.full_screen)

    def test_a_window_opens_maximized_and_keeps_its_size_for_afterward(self, root):
        shown = window.Window(root, (700, 500), (40, 30), DATA, maximized=True)
        root.bind("<Configure>", lambda _: shown.note_geometry())
        until(root, lambda: root.winfo_viewable() and root.winfo_width() > 700)
        shown.note_geometry()
        assert (shown.maximized, shown.size, shown.place) == (True, (700, 500), (40, 30))

        root.iconify()
        until(root, lambda: not root.winfo_viewable())
        shown.note_geometry()
        assert shown.maximized

        root.deiconify()
        until(root, root.winfo_viewable)
        root.attributes("-zoomed", False)
        until(root, lambda: root.winfo_width() == 700)
        shown.note_geometry()
        assert (shown.maximized, shown.size) == (False, (700, 500))


def test_windows_is_told_whose_window_it_is_before_there_is_one(display, monkeypatch):
    told = []
    shell = SimpleNamespace(
        SetCurrentProcessExplicitAppUserModelID=lambda name: told.append((name, tk._default_root))
    )
    pretend(monkeypatch, "win32", window)
    monkeypatch.setattr(tk, "_default_root", None)
    monkeypatch.setattr(window, "ctypes", SimpleNamespace(windll=SimpleNamespace(shell32=shell)))
    window.make_root().destroy()
    assert told == [("SpinnyLetters.Game", None)]


def test_a_threads_turn_on_windows_does_not_round_to_nothing(monkeypatch):
    turns = []
    system = SimpleNamespace(platform="win32", setswitchinterval=turns.append)
    monkeypatch.setattr(frames, "sys", system)
    frames.share_turns()
    assert [int(seconds * 1000) for seconds in turns] == [1]


def photos(root):
    return [name for name in root.image_names() if root.tk.call("image", "type", name) == "photo"]


def test_windows_keeps_alt_space_and_logging_off_keeps_the_game(launch, monkeypatch):
    key = Keyboard("win32").press(key_event("space", " ", 32, WINDOWS_ALT))
    assert key == Key("Alt+Space")
    player = launch(settle=False)
    pretend(monkeypatch, "win32", window)
    player.app.window.on_close(pytest.fail, player.app.close)
    player.press("space", state=WINDOWS_ALT if sys.platform == "win32" else X11_ALT)
    assert player.screen == "Home"

    player.press("space")
    player.play_word()
    player.root.tk.call(player.root.protocol("WM_SAVE_YOURSELF"))
    assert player.app.closed
    monkeypatch.undo()
    assert any(label.startswith("Continue") for label in launch().buttons())


def test_windows_is_asked_for_fine_timers_only_while_something_moves(monkeypatch):
    calls, waits = [], iter([frames.FRAME, frames.FRAME, 0.1, frames.FRAME, None])
    winmm = SimpleNamespace(
        timeBeginPeriod=lambda _: calls.append("begin"), timeEndPeriod=lambda _: calls.append("end")
    )
    pretend(monkeypatch, "win32", frames)
    monkeypatch.setattr(frames, "ctypes", SimpleNamespace(windll=SimpleNamespace(winmm=winmm)))
    widget = SimpleNamespace(register=str, tk=SimpleNamespace(call=lambda *_: "timer"))
    timer = frames.FrameTimer(widget, lambda _: next(waits), pytest.fail, float, float)
    for _ in range(5):
        timer.tick()
    assert calls == ["begin", "end", "begin", "end"]


if sys.platform == "win32":  # It asks Windows itself.

    def test_windows_itself_holds_what_was_copied(player):
        clipboard.write(player.root, "SPIN2 🟩\nZoë")
        player.close()
        user, kernel = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
        user.GetClipboardData.restype, kernel.GlobalLock.restype = ctypes.c_void_p, ctypes.c_wchar_p
        assert user.OpenClipboard(None)
        text = kernel.GlobalLock(ctypes.c_void_p(user.GetClipboardData(13)))
        user.CloseClipboard()
        assert text == "SPIN2 🟩\r\nZoë"
