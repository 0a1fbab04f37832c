from types import SimpleNamespace

import pytest

from spinny_letters.ui.platform.keyboard import Keyboard


def repeats(system, events, char="a"):
    """For each press among "+" (press) and "-" (release) events, whether it is a repeat."""
    keyboard, found = Keyboard(system), []
    for each in events.split():
        event = SimpleNamespace(keycode=38, keysym="a", char=char, state=0, time=int(each[1:]))
        if each[0] == "+":
            found.append(keyboard.press(event).repeat)
        else:
            keyboard.release(event)
    return found


@pytest.mark.parametrize(
    ("system", "events", "expected"),
    [
        ("x11", "+0 -500 +500 -530 +530 -550 +700", [False, True, True, False]),
        ("win32", "+0 +500 +530 -550 +700", [False, True, True, False]),
        ("x11", "+0 -5 +5", [False, False]),  # A double letter from a very quick typist.
        ("x11", "+0 +500", [False, False]),  # The release went to a widget that had gone.
        ("aqua", "+0 +5000", [False, False]),  # The release went to another window.
        # After a stall, all that was typed during it bears one time.
        ("win32", "+0 -500 +500 -500", [False, False]),
        ("aqua", "+0 -500 +500 -500", [False, False]),
        ("win32", "+500 +500 +501 -501", [False, True, True]),
        ("aqua", "+0 +500 +530 -550", [False, True, True]),  # A letter held in a text box.
    ],
)
def test_a_held_key_is_told_from_a_second_press(system, events, expected):
    assert repeats(system, events) == expected


@pytest.mark.parametrize("char", [" ", "\r", "?"])
def test_a_mac_releases_a_held_key_that_is_not_text_before_each_repeat(char):
    events = "+0 -500 +500 -530 +530 -550 +700"
    assert repeats("aqua", events, char) == [False, True, True, False]
