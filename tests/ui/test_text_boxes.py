"""Every box for text behaves as it does in other programs."""

import sys

import pytest

from spinny_letters.ui.kit.dialogs import Dialog
from spinny_letters.ui.kit.text_boxes import TextArea, TextBox


@pytest.fixture(params=["line", "area"])
def typist(player, request):
    dialog = Dialog(player.root, "A box")
    box = TextBox(dialog.body) if request.param == "line" else TextArea(dialog.body)
    dialog.body.stack(box)
    player.draw()
    player.press("Tab")
    return player


def test_the_usual_keys(typist):
    typist.type("one two three")
    typist.press("Control-z")
    assert typist.typed.strip() == "one two"
    typist.press("Control-z")
    assert typist.typed.strip() == "one"
    typist.press("Control-y", "Control-y")
    assert typist.typed == "one two three"
    typist.press("Control-BackSpace")
    assert typist.typed == "one two "

    typist.press("Control-a")
    typist.paste("CABARET")
    assert typist.typed == "CABARET"
    typist.press("Left", "Shift-Left", "Shift-Left", "Control-x", "Home", "Control-v")
    assert typist.typed == "RECABAT"

    typist.press("Control-a")
    typist.paste("Zoë \U0001f600")
    assert typist.typed == "Zoë \U0001f600"
    typist.press("Control-a", "Control-c")
    assert typist.root.clipboard_get() == "Zoë \U0001f600"


if sys.platform == "linux":  # Elsewhere Tk can't make up these keys.

    def test_the_keypads_arrows_and_a_greek_layout_work(typist):
        typist.type("ac")
        typist.press("KP_Left", "b")
        assert typist.typed == "abc"
        control = 0x4
        for keysym, code in (("Greek_alpha", 38), ("Greek_psi", 54)):
            typist.press_foreign(keysym, keycode=code, state=control)
        typist.press("KP_End")
        typist.press_foreign("hebrew_he", keycode=55, state=control)
        assert typist.typed == "abcabc"


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere a menu waits for a real pointer.")
def test_a_right_click_offers_to_paste_and_escape_closes_only_the_menu(player):
    player.press("F6")
    box = player.focus
    player.root.clipboard_clear()
    player.root.clipboard_append("Zoë")
    for keys, text in ((["Escape"], ""), (["Down", "Down", "Down", "Return"], "Zoë")):
        box.event_generate("<<ContextMenu>>", rootx=300, rooty=300)
        player.draw()
        player.press(*keys)
        assert (player.screen, box.text) == ("Players", text)


def test_the_input_method_is_on_just_while_a_text_box_has_the_focus(player):
    """Only X11 has one to turn off. IBus takes milliseconds over each widget drawn meanwhile."""

    def is_on():
        return bool(player.root.tk.call("tk", "useinputmethods"))

    available = bool(player.root.tk.call("tk", "useinputmethods", True))
    player.press("F5")
    assert not is_on()
    player.press("F6")
    assert is_on() == available
    player.press("Tab")
    assert not is_on()
    player.press("Shift-Tab")
    assert is_on() == available
