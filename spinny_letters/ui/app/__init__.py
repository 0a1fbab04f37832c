"""Builds the services and the window, and joins them."""

import sys
import time
import tkinter as tk
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...audio.sound import Speaker
from ...audio.speech import Voice
from ...rules.game.modes import CLASSIC, GAMES, Kind, Mode
from ...rules.game.players import Seat
from ...rules.game.values import NO_SETUP, Setup
from ...rules.record.challenge import Challenge
from ...services.assembly import Services
from ...sharing import Invitation
from ...storage.folder import DATA, DataFolder
from ...storage.log import record_crash, warn
from ...storage.seeds import seeds
from ...wording import GAME_NAMES
from .. import actions
from ..actions import Action
from ..kit import routes
from ..kit.board import Meter
from ..kit.dialogs import INTERRUPT, Toast, confirm
from ..kit.frames import Card
from ..kit.labels import Label
from ..kit.routes import Home, Navigator
from ..narration.speech import Speech
from ..platform import garbage
from ..platform.frames import FrameTimer, share_turns
from ..platform.waking import on_signals
from ..platform.window import Window, make_root
from ..theme import art_cache, fonts
from .inputs import Inputs
from .shell import Look, Shell

POLL = 0.02
"""Seconds between looks at background work."""

_UNSEEN_MS = 500
"""A window that opens minimized is never painted, and must get going all the same."""

_PAIRS_AT_ONCE = 100
"""Few enough that a key needn't wait."""

_QUICK_UPGRADE = 0.3
"""Seconds that need no progress bar."""

_UNSAVED = (
    "Not everything is saved",
    "Your latest games or changes could not be saved, and closing now may lose them. Messages "
    "says why. If the disk is full, make some room and then close again.",
)


class Launch(NamedTuple):
    folder: DataFolder
    mode: Mode
    add_shortcut: Callable[[], Path]
    offline: bool = False
    dictionary_url: str | None = None
    seed: int | None = None
    challenge: Challenge | None = None
    player: str | None = None
    speak: bool = False
    setup: Setup = NO_SETUP
    pack: str = ""
    seats: tuple[Seat, ...] = ()
    easy: bool = False


def play(launch: Launch) -> int:
    """Open the window, and return the exit code once it has closed."""
    fonts.register()
    art_cache.keep_for(launch.folder.path)
    try:
        root = make_root()
    except tk.TclError as error:
        cause = str(error).splitlines()[0]
        warn(f"The window can't open ({cause}): start the game from a desktop, with DISPLAY set.")
        return 1
    share_turns()
    app = App(root, launch)
    root.after(_UNSEEN_MS, app.timer.watch_wall_clock)
    root.after(_UNSEEN_MS, app.warm_up)
    on_signals(root, app.close)
    root.mainloop()
    return 0


class App:
    """Joins the parts. It is never handed to any of them."""

    def __init__(
        self,
        root: tk.Tk,
        launch: Launch,
        clock: Callable[[], float] = time.perf_counter,
        wall_clock: Callable[[], float] = time.time,
    ) -> None:
        def now() -> datetime:
            return datetime.fromtimestamp(wall_clock()).astimezone()

        self.root, self._launch = root, launch
        self.started = self.closed = False
        garbage.take_over()
        root.report_callback_exception = lambda _kind, error, _trace: self._crashed(error)
        self.services = Services(
            launch.folder, seeds(launch.seed), now, launch.offline, launch.dictionary_url
        )
        self.speaker, self.voice = Speaker(), Voice()
        self.timer = FrameTimer(root, self._frame, self._interrupt, clock, wall_clock)
        self.navigator = Navigator(Home(launch.mode, launch.challenge, launch.setup))
        self._open_window()
        if self.services.record.upkeep.is_behind:
            self._upgrade()
        self._follow_options(launch)
        self._fill_window()
        self._connect()
        # Painting is done when Tk is next idle, so the second wait ends after it.
        self.shell.screen.bind("<Expose>", lambda _: root.after_idle(root.after_idle, self.start))
        root.after(_UNSEEN_MS, self.start)

    def close(self) -> None:
        """Keep the games in progress, wait for the saves, and go."""
        if self.closed:
            return
        try:
            self.timer.tick()
            self.window.note_geometry()
        finally:
            self.closed = True
            self.timer.stop()
            self.root.withdraw()
            try:
                window = self.window
                self.services.preferences.change(
                    window=window.size, place=window.place, maximized=window.maximized
                )
                self.services.close()
                if self.services.record.unsaved:
                    warn("The window closed with games or players that could not be saved.")
            finally:
                self.speaker.close()
                self.voice.close()
                self.window.destroy()
                garbage.hand_back()

    def warm_up(self) -> None:
        """While the player reads the start screen, do the slow half of Classic's first deal."""
        lexicon, pairs = self.services.words.lexicon, [*self.services.words.lexicon.pairs()]

        def count_some() -> None:
            if not self.services.jobs.pending:  # Words that arrive would clear the counts.
                for pair in pairs[-_PAIRS_AT_ONCE:]:
                    lexicon.count(pair)
                del pairs[-_PAIRS_AT_ONCE:]
            if pairs and not self.navigator.session:
                self.root.after(round(1000 * POLL), count_some)

        count_some()

    def _follow_options(self, launch: Launch) -> None:
        services = self.services
        if launch.speak:
            services.preferences.change(speech=True)
        if launch.player:
            services.players.choose(launch.player)
        if launch.mode.kind is Kind.TEST:
            test = [routes.TEST(services.tests.pack(launch.pack))] if launch.pack else []
            self.navigator.home(Home(CLASSIC), routes.PACKS(launch.pack), *test)
        elif launch.pack or launch.mode.kind is Kind.CLUES:
            services.packs.choose(Setup(pack=launch.pack))
        services.parties.arrive(launch.seats, launch.easy, launch.player)
        if launch.easy:
            services.players.make_easy_this_time([services.players.current.name])
        if (sent := launch.challenge) and (own := services.dailies.own_result(sent.deals)):
            invitation = Invitation(sent, services.offers.fit_to_show(launch.setup.rival))
            self.navigator.home(Home(own.mode), routes.COMPARED(own, invitation))

    def _open_window(self) -> None:
        root, services, navigator = self.root, self.services, self.navigator
        settings = services.preferences.now
        self.window = Window(root, settings.window, settings.place, DATA, settings.maximized)
        self.window.set_title(GAME_NAMES[navigator.game])  # The shell's first layout shows it.
        self.look = Look(root, self.window, services)

    def _upgrade(self) -> None:
        """An earlier release's files are brought up to date before any screen asks about them."""
        root, began = self.root, time.monotonic()
        card = Card(root)
        meter = Meter(card)
        card.stack(Label(card, "Bringing your games up to date…", "heading"), meter)

        def show_progress(done: float) -> None:
            if time.monotonic() - began > _QUICK_UPGRADE:
                card.place(relx=0.5, rely=0.5, anchor="center")
                meter.show(done)
                root.update()

        self.window.on_close(root.bell, root.bell)
        self.services.record.upgrade(show_progress)
        card.destroy()

    def _fill_window(self) -> None:
        root, services, navigator = self.root, self.services, self.navigator
        self.shell = Shell(root, services, navigator, self.speaker, self.look)
        full_screen = actions.FULL_SCREEN.does(self.window.toggle_full_screen)
        self.shell.desktop_actions = full_screen, Action("Add Shortcut", self._add_shortcut)

        self.shell.open()
        everywhere = [
            *self.shell.top_bar.actions,
            full_screen,
            actions.OTHER_GAME.does(self._switch_game),
            actions.LARGER_TEXT.does(partial(self.look.step_text_size, 1)),
            actions.SMALLER_TEXT.does(partial(self.look.step_text_size, -1)),
        ]
        self.toast = Toast(root, self.shell.top_bar)
        self.speech = Speech(
            self.shell, self.voice, services.preferences, services.games, services.notices
        )
        self.inputs = Inputs(root, self.shell, self.timer, everywhere, self.speech)
        if sys.platform == "darwin":
            from ..platform.menu_bar import add_menu_bar

            menus = {"Game": everywhere, "Speech": self.speech.actions}
            add_menu_bar(root, menus, self.inputs.choose)

    def _connect(self) -> None:
        root, services = self.root, self.services
        self.shell.switched.connect(self.timer.restart)
        services.jobs.started.connect(self._wake)
        services.players.changed.connect(self.navigator.drop_left_games)
        services.preferences.changed.connect(self._set_sound)
        services.notices.said.connect(self.toast.say)
        for warning in services.notices.warnings[:1]:  # It came before there was a window.
            services.notices.say(services.notices.brief(warning))
        self._set_sound()
        root.bind(INTERRUPT, lambda _: self._interrupt())
        self.window.on_close(lambda: self.shell.screen.ask_to_leave(self._ask_to_close), self.close)
        self.window.on_focus(self._catch_up, self._interrupt)

    def start(self) -> None:
        """The background work waits for the first paint, which it would slow."""
        if not (self.started or self.closed):
            self.started = True
            self.services.start()

    def _catch_up(self) -> None:
        if self.started:
            self.services.catch_up()

    def _switch_game(self) -> None:
        self._interrupt()
        self.navigator.switch(next(game for game in GAMES if game != self.navigator.game))

    def _frame(self, seconds: float) -> float | None:
        if self.closed:
            return None
        if self.started:
            garbage.collect_if_due()
        jobs = self.services.jobs
        jobs.collect()
        waits = self.shell.tick(seconds), self.speech.tick(seconds), POLL if jobs.pending else None
        self._set_title()
        return min(filter(None, waits), default=None)

    def _wake(self) -> None:
        if not self.closed:
            self.timer.wake()

    def _interrupt(self) -> None:
        if not self.closed:
            self.shell.screen.interrupt()

    def _set_sound(self) -> None:
        if not self.closed:
            settings = self.services.preferences.now
            self.speaker.set_volume(settings.volume)
            self.speaker.set_enabled(settings.sound)

    def _add_shortcut(self) -> None:
        self.services.jobs.disk.run(
            self._launch.add_shortcut,
            lambda path: self.services.notices.say(f"Added the shortcut {path}"),
            lambda error: self.services.notices.report("shortcut", [str(error)]),
        )

    def _crashed(self, error: BaseException) -> None:
        self.services.notices.report("crash", [record_crash(self._launch.folder.log, error)])
        self._interrupt()

    def _ask_to_close(self) -> None:
        self._interrupt()
        if self.services.save_all():
            self.close()
        else:
            confirm(self.root, *_UNSAVED, Action("Close Anyway", self.close), "Keep Open")

    def _set_title(self) -> None:
        screen = self.shell.screen
        parts = (screen.puzzle, GAME_NAMES[GAMES[0] if screen.is_test else self.navigator.game])
        self.window.set_title(" · ".join(filter(None, parts)))
