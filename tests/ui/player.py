"""Plays the real window through key and mouse events, on a clock that the test moves.

Tests see what a player sees. Only this driver reaches into the window's parts.
"""

import time
import tkinter as tk
from _tkinter import DONT_WAIT, IDLE_EVENTS, WINDOW_EVENTS
from datetime import datetime, timedelta
from tkinter import ttk
from types import SimpleNamespace

from spinny_letters.rules.game.modes import CLASSIC
from spinny_letters.storage import settings
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.public_files import read_scores
from spinny_letters.ui.app import App, Launch
from spinny_letters.ui.kit.routes import Home
from spinny_letters.ui.kit.rows import Rows
from spinny_letters.ui.platform.window import make_root
from spinny_letters.ui.play.machine import State
from spinny_letters.ui.theme import fonts

WITH_TEXT = (ttk.Button, ttk.Radiobutton, ttk.Checkbutton, ttk.Label)
NOON = datetime(2026, 12, 25, 12)
PATIENCE = 30
_KEYSYMS = {
    " ": "space",
    "\n": "Return",
    "+": "plus",
    "-": "minus",
    "#": "numbersign",
    "?": "question",
    ",": "comma",
    ".": "period",
    "=": "equal",
}

fonts.register()


def everything_in(widget):
    """The widgets on show in a widget, in reading order."""
    for child in widget.winfo_children():
        if child.winfo_ismapped():
            yield child
            yield from everything_in(child)


class Player:
    def __init__(self, path, mode=CLASSIC, now=NOON, url=None, settle=True, prefer=(), **options):
        """`prefer` has settings to store first. Other options are those of `Launch`."""
        self.folder = DataFolder(path)
        if prefer or not self.folder.settings.exists():
            settings.update(self.folder.settings, {"sound": False, **dict(prefer)})
        self.seconds, self.date = 0.0, now
        self._event_time = 0
        self.root = make_root()
        options = {
            "offline": not url,
            "dictionary_url": url,
            "seed": 1,
            "easy": mode.easy,
            **options,
        }
        launch = Launch(self.folder, mode, lambda: path / "launcher", **options)
        self.app = App(self.root, launch, lambda: self.seconds, lambda: self.date.timestamp())
        self.draw()
        if not self.app.started:
            self.until(lambda: self.app.started)
        self.take_focus()
        if settle:
            self.settle()

    # What there is to see.

    @property
    def screen(self):
        return type(self.app.shell.screen).__name__.removesuffix("Screen")

    @property
    def place(self):
        """The screen on show, as `routes` names it."""
        return self.app.navigator.route.place.screen

    @property
    def front(self):
        """The dialog, or else the whole window."""
        return self.app.shell.dialog or self.root

    @property
    def title(self):
        return self.root.title()

    @property
    def focus(self):
        return self.root.focus_lastfor()

    @property
    def typed(self):
        return self.focus.text

    @property
    def tiles(self):
        """The word being typed, as (letter, kind) pairs."""
        return [(tile.letter, tile.kind) for tile in self.app.shell.screen.word.row.tiles]

    @property
    def reels(self):
        """The letters that the reels have locked on."""
        reels = self.app.shell.screen.machine._strips
        assert all(reel.state is State.LOCKED for reel in reels)
        return "".join(reel.letter_at(round(reel.position)) for reel in reels).lower()

    @property
    def lexicon(self):
        return self.app.services.words.lexicon

    @property
    def theme(self):
        return self.app.look.theme

    @property
    def slots(self):
        return {slot.word: slot for slot in self.app.shell.screen.slots.slots}

    @property
    def game(self):
        """For a test to learn the answers from."""
        return self.session.game

    @property
    def session(self):
        return self.app.navigator.session

    @property
    def services(self):
        """For a test to set its scene with."""
        return self.app.services

    @property
    def dialog(self):
        return self.app.shell.dialog

    def widgets(self, kind=tk.Widget):
        return [widget for widget in everything_in(self.front) if isinstance(widget, kind)]

    def count_widgets(self, widget=None):
        """On show or not."""
        return 1 + sum(map(self.count_widgets, (widget or self.root).winfo_children()))

    def texts(self):
        texts = [str(w["text"]) for w in self.widgets(WITH_TEXT)]
        return [*filter(None, texts), *(" ".join(row) for row in self.rows())]

    def rows(self):
        drawn = (rows.cells(row) for rows in self.widgets(Rows) for row in range(rows.count))
        return [[cell.text for cell in cells] for cells in drawn]

    def buttons(self):
        return [str(button["text"]) for button in self.widgets((ttk.Button, ttk.Radiobutton))]

    def sees(self, text):
        return any(text in shown for shown in self.texts())

    def stored(self, board="spinny/classic"):
        self.settle()
        path = self.folder.scores
        scores = read_scores(path.read_bytes(), path)[0] if path.exists() else []
        return [score for score in scores if score.board == board]

    # Time.

    def draw(self):
        """Like `update`, less the timers: while our clock stands, a movement never ends."""
        busy, deadline = True, time.monotonic() + PATIENCE
        while busy and not self.app.closed:
            self.root.winfo_pointerx()  # A round trip, so that the X server's answers are all in.
            busy = False
            while self.root.tk.dooneevent(DONT_WAIT | WINDOW_EVENTS | IDLE_EVENTS):
                busy = True
                assert time.monotonic() < deadline, "the layout never comes to rest"

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "gave up waiting"
            self._frame()
            time.sleep(0.001)

    def settle(self):
        """Let the background work finish."""
        if not self.app.closed:
            self.app.services.jobs.collect(PATIENCE)
            self._frame()

    def wait(self, seconds, frame=0.1):
        for _ in range(max(1, round(seconds / frame))):
            self.seconds += frame
            self.date += timedelta(seconds=frame)
            self.app.timer.tick()
        self.draw()

    # Keys and the mouse.

    def press(self, *keys, **options):
        for key in keys:
            self._event_time += 50
            self._send("KeyPress", key, **options)
            self._event_time += 20
            self._send("KeyRelease", key, **options)
            if not (len(key) == 1 and key.isalpha()):
                self._frame()
        self._frame()

    def press_foreign(self, keysym, char="", keycode=47, state=0):
        """A key of a layout that this screen lacks, which Tk therefore can't make up."""
        self._event_time += 500
        fields = {"keysym": keysym, "char": char, "keycode": keycode, "state": state}
        self.app.inputs._pressed(
            SimpleNamespace(**fields, time=self._event_time, widget=self.focus)
        )
        self._frame()

    def turn_wheel_up(self):
        x, y = self.root.winfo_rootx() + 100, self.root.winfo_rooty() + 300
        old_x11 = tk.TkVersion < 9 and self.root.tk.call("tk", "windowingsystem") == "x11"
        event, options = ("<Button-4>", {}) if old_x11 else ("<MouseWheel>", {"delta": 120})
        self.root.event_generate(event, rootx=x, rooty=y, **options)
        self._frame()

    def hold(self, key, repeats=5):
        """Press a key and keep it down, as this system reports that."""
        self._send("KeyPress", key)
        self._event_time += 400
        for _ in range(repeats):
            self._frame()
            self._event_time += 30
            if self.root.tk.call("tk", "windowingsystem") == "x11":
                self._send("KeyRelease", key)
            self._send("KeyPress", key)
        self._event_time += 10
        self._send("KeyRelease", key)
        self._frame()

    def type(self, text):
        self.press(*(_KEYSYMS.get(char, char) for char in text))

    def paste(self, text):
        self.root.clipboard_clear()
        self.root.clipboard_append(text)
        self.press("Control-v")

    def click(self, label, times=1):
        """Click the button, switch or label that says exactly that. Buttons come first."""

        found = [w for kind in WITH_TEXT for w in self.widgets(kind) if str(w["text"]) == label]
        assert found, f"{label!r} is not among {self.texts()}"
        self.click_on(found[0], times=times)

    def click_on(self, widget, x=None, y=None, times=1):
        """Further clicks land on whatever has come under the pointer, and so may a release."""
        x = widget.winfo_rootx() + round(widget.winfo_width() / 2 if x is None else x)
        y = widget.winfo_rooty() + round(widget.winfo_height() / 2 if y is None else y)
        self._event_time += 1000
        for click in range(times):
            widget = self.root.winfo_containing(x, y) if click else widget
            self._event_time += 130
            # Under a window manager the pointer may enter again, with its button down.
            for state in (0, 0x100):
                widget.event_generate("<Enter>", state=state)
            for event in ("<Button-1>", "<ButtonRelease-1>"):
                if not (widget.winfo_exists() and widget.winfo_viewable()):
                    widget = self.root.winfo_containing(x, y) or self.root
                at = {"x": x - widget.winfo_rootx(), "y": y - widget.winfo_rooty()}
                widget.event_generate(event, rootx=x, rooty=y, time=self._event_time, **at)
            if not self.app.closed and widget.winfo_exists():
                widget.event_generate("<Leave>")
            self._frame()

    def resize(self, width, height):
        self.root.geometry(f"{width}x{height}+0+0")
        self.until(lambda: (self.root.winfo_width(), self.root.winfo_height()) == (width, height))
        self.draw()
        self.take_focus()

    def take_focus(self):
        """With no window manager, nothing gives a window the focus."""
        self.focus.focus_force()
        self.draw()

    def click_close_button(self):
        self.root.tk.call(self.root.protocol("WM_DELETE_WINDOW"))
        self._frame()

    def close(self):
        self.app.close()

    # Play.

    def start(self, mode):
        """From a start screen that offers that mode."""
        self.app.navigator.home(Home(mode))
        self.draw()
        self.press("space")

    def lock(self):
        """Stop the reels, and wait until they have."""
        self.press("space")
        self.wait(0.7, frame=0.35)

    def play_word(self):
        self.lock()
        word = self.game.examples[0]
        self.type(word + "\n")
        return word

    def end_game(self):
        """Through Pause, and its question if there is one."""
        self.press("Escape")
        self.click("End Game")
        if self.app.shell.dialog:
            self.click("End Game")

    def _frame(self):
        if not self.app.closed:
            self.app.timer.tick()
            self.draw()

    def _send(self, kind, key, **options):
        if not self.app.closed:
            *modifiers, name = key.split("-")
            sequence = "-".join((*modifiers, kind, name))
            self.root.event_generate(f"<{sequence}>", time=self._event_time, **options)
