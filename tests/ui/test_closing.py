"""The window closes cleanly, whatever it is in the middle of."""

import signal
import sys

import pytest

from spinny_letters.ui.platform import waking

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="signals, and Tk's own dialog")


def test_a_signal_waits_for_a_change_of_screen_to_end(player, monkeypatch):
    handlers = {}
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    monkeypatch.setattr(signal, "set_wakeup_fd", lambda _: None)
    waking.on_signals(player.root, player.app.close)
    handlers[signal.SIGTERM]()
    player.press("F1")
    assert player.screen == "Help"
    player.root.mainloop()
    assert player.app.closed


def test_closing_under_a_file_dialog_is_no_error(player):
    player.press("F3")
    [export] = [
        button
        for button in player.widgets()
        if button.winfo_class() == "TButton" and button["text"] == "Export"
    ]
    player.root.after(300, player.app.close)
    export.invoke()
    assert player.app.closed
