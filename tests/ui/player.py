"""Plays the real window through key and mouse events, on a clock that the test moves."""

import time
from _tkinter import DONT_WAIT, IDLE_EVENTS, WINDOW_EVENTS
from datetime import datetime, timedelta

from spinny_letters.rules.modes import CLASSIC
from spinny_letters.storage import settings
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.scores import ScoreStore
from spinny_letters.ui.app import App, Launch
from spinny_letters.ui.window import make_root

NOON = datetime(2026, 12, 25, 12)


class Player:
    def __init__(self, path, mode=CLASSIC, seed=1, challenge=None, url=None, now=NOON, settle=True):
        self.folder = DataFolder(path)
        if not self.folder.settings.exists():
            settings.update(self.folder.settings, {"sound": False, "window": [1024, 600]})
        self.seconds, self.date = 0.0, now
        self._event_time = 0
        self.root = make_root()
        launch = Launch(self.folder, mode, not url, url, seed, challenge, lambda: path / "launcher")
        self.app = App(self.root, launch, lambda: self.seconds, lambda: self.date.timestamp())
        self.until(lambda: self.app.stage.find_all() and not self.app.stage.bind("<Expose>"))
        self.app.stage.focus_force()
        self.root.update()
        if settle:
            self.settle()

    @property
    def game(self):
        return self.app.desk.play.match.game

    @property
    def screen(self):
        return type(self.app.screen).__name__

    @property
    def typed(self):
        return self.app.screen.line.get()

    def texts(self):
        stage = self.app.stage
        items = (item for item in stage.find_all() if stage.type(item) == "text")
        return [stage.itemcget(item, "text") for item in items]

    def sees(self, text):
        return any(text in shown for shown in self.texts())

    def stored(self, board="spinny/classic"):
        self.settle()
        return ScoreStore(self.folder).load().boards.get(board, [])

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, "gave up waiting"
            self.app.timer.tick()
            self.draw()
            time.sleep(0.001)

    def draw(self):
        """Like `update`, less the timers: while our clock stands, a movement never ends."""
        busy = True
        while busy and not self.app.closed:
            self.root.winfo_pointerx()  # A round trip, so that the X server's answers are all in.
            busy = False
            while self.root.tk.dooneevent(DONT_WAIT | WINDOW_EVENTS | IDLE_EVENTS):
                busy = True

    def settle(self):
        """Let the background work finish."""
        app = self.app
        while not app.closed and (app.disk.busy or app.words.lane.busy):
            app.disk.collect(30)
            app.words.lane.collect(30)

    def wait(self, seconds, frame=0.1):
        for _ in range(max(1, round(seconds / frame))):
            self.seconds += frame
            self.date += timedelta(seconds=frame)
            self.app.timer.tick()

    def press(self, *keys, **options):
        for key in keys:
            self._event_time += 50
            self._send("KeyPress", key, **options)
            self._event_time += 20
            self._send("KeyRelease", key, **options)
        self.app.timer.tick()
        self.draw()

    def hold(self, key, repeats=5):
        """Press a key and keep it down, as this system reports that."""
        self._send("KeyPress", key)
        self._event_time += 400
        for _ in range(repeats):
            self._event_time += 30
            if self.app.stage.system == "x11":
                self._send("KeyRelease", key)
            self._send("KeyPress", key)
        self._event_time += 10
        self._send("KeyRelease", key)

    def type(self, text):
        names = {" ": "space", "+": "plus", "-": "minus", "\n": "Return", "#": "numbersign"}
        self.press(*(names.get(char, char) for char in text))

    def click(self, label, times=1):
        control = self.app.controls.named(label)
        assert control, f"{label!r} is not among {[c.label for c in self.app.controls.all]}"
        x, y = self.app.stage.at(*control.box.middle)
        self._event_time += 1000
        for _ in range(times):
            self._event_time += 130
            self.app.stage.event_generate("<Button-1>", x=x, y=y, time=self._event_time)
            if times > 1:
                self.settle()
            self.app.timer.tick()
            self.draw()

    def resize(self, width, height):
        self.root.geometry(f"{width}x{height}+0+0")
        self.until(lambda: self.app.stage.pixels == (width, height))
        self.root.update()
        self.app.stage.focus_force()  # With no window manager, the focus follows the pointer.
        self.root.update()

    def lock(self):
        """Stop the reels, and wait until they have."""
        self.press("space")
        self.wait(0.7)

    def play_word(self):
        self.lock()
        word = self.game.examples[0]
        self.type(word + "\n")
        return word

    def _send(self, kind, key, **options):
        *modifiers, name = key.split("-")
        sequence = "-".join((*modifiers, kind, name))
        self.root.event_generate(f"<{sequence}>", time=self._event_time, **options)
