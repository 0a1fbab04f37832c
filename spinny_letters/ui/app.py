"""The running program: one window, one screen on show, one frame timer."""

import sys
import time
import tkinter as tk
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from ..rules.challenge import Challenge
from ..rules.match import SavedMatch
from ..rules.modes import GAMES, Mode, modes_of
from ..storage import files
from ..storage.folder import DataFolder
from ..storage.log import record_crash, warn
from ..storage.seeds import seeds
from ..wording import GAME_NAMES
from .chrome import Chrome
from .controls import Controls
from .desk import Desk
from .frames import FRAME, FrameTimer
from .inputs import Inputs
from .jobs import Lane
from .preferences import Preferences
from .scorebook import Scorebook
from .screen import Screen
from .sound import Speaker
from .stage import Stage
from .status import Status
from .window import Window, make_root, on_signals
from .words import Words

POLL = 0.02
"""Seconds between looks at background work."""
PATIENCE = 2 * files.LOCK_SECONDS + 5
"""How long the exit waits for the last saves."""
THREAD_TURN = 0.0002
"""Every Tk call lets a worker thread in, and Python's usual 5 ms turn would ruin the frame."""


class Launch(NamedTuple):
    folder: DataFolder
    mode: Mode
    offline: bool
    dictionary_url: str | None
    seed: int | None
    challenge: Challenge | None
    add_shortcut: Callable[[], Path]


def play(launch: Launch) -> int:
    """Open the window, and return the exit code once it has closed."""
    try:
        root = make_root()
    except tk.TclError as error:
        cause = str(error).splitlines()[0]
        warn(f"The window can't open ({cause}): start the game from a desktop, with DISPLAY set.")
        return 1
    sys.setswitchinterval(THREAD_TURN)
    app = App(root, launch)
    on_signals(root, lambda: app.close(asking=False))
    root.mainloop()
    return 0


class App:
    def __init__(
        self,
        root: tk.Tk,
        launch: Launch,
        clock: Callable[[], float] = time.perf_counter,
        wall_clock: Callable[[], float] = time.time,
    ) -> None:
        self.root, self.launch, self._wall_clock = root, launch, wall_clock
        self.seeds = seeds(launch.seed)
        self.closed = False
        self._drawn = False
        root.report_callback_exception = lambda _kind, error, _trace: self.crashed(error)
        self.stage = Stage(root)
        self.controls = Controls(self.stage)
        self.chrome = Chrome(self)
        self.timer = FrameTimer(root, self._frame, self.interrupt, clock, wall_clock)

        folder = launch.folder
        self.disk = Lane(self.wake)
        self.status = Status(folder.path, self._status_changed)
        self.preferences = Preferences(folder.settings, self.disk, self.status)
        self.scorebook = Scorebook(folder, self.disk, self.status, self._refresh)
        self.words = Words(folder, self.disk, self.status, self._refresh, self.wake)
        self.speaker = Speaker()

        self.window = Window(root, self.preferences.now.window, self.close)
        self.inputs = Inputs(self, clock)
        self.desks = {game: Desk(self, modes_of(game)[0]) for game in GAMES}
        self.desk = self.desks[launch.mode.game]
        self.desk.mode, self.desk.challenge = launch.mode, launch.challenge
        self.scorebook.load(self._offer)  # First, since it records what a crash has left.
        self.screen: Screen = self.desk.front()
        self._set_title()
        self.stage.bind("<Configure>", lambda event: self._resized(event.width, event.height))
        self.stage.pack(fill="both", expand=True)
        self.stage.focus_set()
        self.stage.bind("<Expose>", self._first_exposed)

    def now(self) -> datetime:
        """The local time, with its zone."""
        return datetime.fromtimestamp(self._wall_clock()).astimezone()

    def show(self, screen: Screen) -> None:
        """Change screens, unless the one on show has something unsaved to ask about."""
        if screen is not self.screen:
            if not self.screen.may_leave():
                return
            self.controls.focus_on(None)
            for desk in self.desks.values():
                if desk.play is self.screen:
                    desk.put_away()
            self.stage.focus_set()
            self.stage.drop_widgets()
            self.screen = screen
            self.status.say("")
        self.redraw()

    def go_home(self, desk: Desk | None = None) -> None:
        """Show a game's start screen, its pause screen or its results."""
        if self.screen.may_leave():
            self.controls.focus_on(None)
            self.desk = desk or self.desk
            self.show(self.desk.front())

    def redraw(self) -> None:
        if self._drawn:
            focused = self.controls.clear()
            self.stage.wipe()
            self.stage.still = self.preferences.now.reduced_motion
            self.screen.draw()
            self.chrome.draw()
            if control := self.controls.named(focused):
                self.controls.focus_on(control)
            self._set_title()
            self.wake()

    def wake(self) -> None:
        if not self.closed:
            self.timer.wake()

    def interrupt(self) -> None:
        if not self.closed:
            self.screen.interrupt()

    def load_dictionary(self) -> None:
        def url_for(size: int) -> str:
            from ..storage.download import default_url

            return self.launch.dictionary_url or default_url(size)

        chosen = self.preferences.now.dictionary_size
        self.words.load(chosen, None if self.launch.offline else url_for)

    def crashed(self, error: BaseException) -> None:
        self.status.report("crash", [record_crash(self.launch.folder.log, error)])
        self.interrupt()

    def close(self, *, asking: bool = True) -> None:
        """Record the games in progress, wait for the saves, and go."""
        if self.closed or (asking and not self.screen.may_leave()):
            return
        try:
            self.timer.tick()
            self.controls.focus_on(None)
        finally:
            self.closed, self._drawn = True, False
            self.timer.stop()
            self.root.withdraw()
            try:
                self._save_everything()
            finally:
                self.speaker.close()
                self.root.destroy()

    def _save_everything(self) -> None:
        try:
            self.disk.collect(PATIENCE)
        finally:
            for desk in self.desks.values():
                desk.put_away(recording=True)
            self.scorebook.retry()
            self.preferences.retry()
            self.preferences.change(window=self.window.size)
            self.disk.collect(PATIENCE)

    def _frame(self, seconds: float) -> float | None:
        if self.closed:
            return None
        self.stage.tweens.advance(seconds)
        screen = self.screen
        waits = [screen.tick(seconds) if self._drawn else None]
        self.disk.collect()
        self.words.poll()
        self._set_title()
        if self.stage.tweens or self.screen is not screen:
            waits.append(FRAME)
        if self.disk.busy or self.words.lane.busy:
            waits.append(POLL)
        return min(filter(None, waits), default=None)

    def _resized(self, width: int, height: int) -> None:
        if not self.closed and (width, height) != self.stage.pixels:
            self.window.resized(width, height)
            self.stage.resize(width, height)
            self.disk.collect()
            self._drawn = True
            self.redraw()

    def _first_exposed(self, _: object) -> None:
        self.stage.unbind("<Expose>")
        self.root.after_idle(self._settle_in)

    def _settle_in(self) -> None:
        """Start what can wait until the window has been drawn."""
        self.words.refresh()
        self.load_dictionary()
        self.speaker.set_enabled(self.preferences.now.sound)
        self.disk.run(self.launch.folder.prepare, lambda _: None, self.status.cannot_save)

    def _offer(self, match: SavedMatch) -> None:
        self.desks[match.mode.game].offers.append(match)
        self._refresh()

    def _refresh(self) -> None:
        if self._drawn:
            self.screen.refresh()

    def _status_changed(self) -> None:
        if self._drawn:
            self.chrome.draw_status()

    def _set_title(self) -> None:
        parts = (self.screen.puzzle, GAME_NAMES[self.desk.mode.game])
        self.window.set_title(" · ".join(filter(None, parts)))
