"""The benchmark's measurements inside a running game. Each prints its figures as JSON."""

import gc
import json
import sys
import time
from _tkinter import DONT_WAIT, IDLE_EVENTS, WINDOW_EVENTS
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

from spinny_letters.rules.game.chance import Chance
from spinny_letters.rules.game.modes import GAMES, TIMED, modes_of
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.rack.racks import RackDealer, familiar_answers, scramble, stage_of
from spinny_letters.rules.reels.reels import SLOWING_SECONDS
from spinny_letters.storage.folder import DataFolder
from spinny_letters.ui.app import App
from spinny_letters.ui.kit.routes import Home
from tools.autoplay import Pauses, autoplay, play_round, press, spinny

ROUNDS = 2_000
figures: dict[str, float] = {}


def playing(app: App) -> Pauses:
    """A whole game, to its results and back to the start screen."""
    yield from _settled(app)
    press(app, "space")
    for _ in range(5):
        yield from play_round(app)
    spinny(app).remaining = 0.1
    yield 3
    yield from _settled(app)
    if not app.services.journal.counts(app.services.players.current.name):
        raise RuntimeError("The game wasn't saved.")
    figures["memory"] = _resident()


def responding(app: App) -> Pauses:
    """Each figure runs until the X server has drawn the result."""
    yield from _settled(app)
    screens: list[float] = []
    for _ in range(3):
        for key in ("F1", "F3", "F4", "F5", "Escape", "F2", "space", "Escape", "F2", "space"):
            screens.append(_until_drawn(app, partial(press, app, key)))
            yield 0.2
        for game in GAMES:
            app.navigator.home(Home(modes_of(game)[0]))
        press(app, "F2")
        yield 0.2
    figures.update({"screen": median(screens), "slowest screen": max(screens)})
    press(app, "space", "space")
    yield 1.2
    keys = []
    for key in [*"abcdefgh", *["BackSpace"] * 8] * 3:
        keys.append(_until_drawn(app, partial(press, app, key)))
        yield 0.05
    resizes = []
    for step in range(10):
        size = f"{900 + 40 * step}x{560 + 18 * step}"
        resizes.append(_until_drawn(app, partial(app.root.geometry, size)))
        yield 0.2
    figures.update({"key": median(keys), "resize": median(resizes)})


def progress(app: App) -> Pauses:
    yield from _settled(app)
    times = []
    for _ in range(5):
        times.append(_until_drawn(app, partial(press, app, "F3")))
        yield 0.3
        press(app, "Escape")
        yield 0.3
    figures.update({"first": times[0], "later": median(times[1:])})


def spinning(app: App) -> Pauses:
    yield from _settled(app)
    yield from _cpu("start screen CPU", 5)
    press(app, "space")
    yield 0.5
    frames = _watch_frames(app)
    yield from _cpu("spinning CPU", 8)
    figures["frames a second"] = (len(frames) - 1) / (frames[-1] - frames[0])
    figures["99th percentile"] = quantiles(_gaps(frames), n=100)[-1]
    press(app, "Escape")
    yield 0.5
    yield from _cpu("paused CPU", 5)


def downloading(app: App) -> Pauses:
    """The server holds its answer back until the reels are spinning."""
    press(app, "space")
    yield 0.1
    frames = _watch_frames(app)
    yield from _settled(app)
    if not DataFolder().dictionary.exists():
        raise RuntimeError("Nothing was downloaded.")
    figures["longest frame"] = max(_gaps(frames))


def marathon(app: App) -> Pauses:
    """Rounds go by without waiting for the reels, but through the real screen."""
    yield from _settled(app)
    press(app, "space")
    game = spinny(app)
    for number in range(-100, ROUNDS):
        if number == 0:
            yield from _census(app, "before")
        press(app, "space")
        game.advance(SLOWING_SECONDS)
        press(app, *game.examples[0], "Return")
        yield 0.002
    yield from _census(app, "after")
    figures["rounds"] = len(game.rounds) - 100


def dealing(app: App) -> Pauses:
    yield from _settled(app)
    press(app, "space")
    game, lexicon, racks = spinny(app), app.services.words.lexicon, []
    checks: list[float] = []
    deals: list[float] = []
    for _ in range(300):
        game.play(Step.STOP)
        game.advance(SLOWING_SECONDS)
        for word, times in (("qq".join(game.pair), checks), (game.examples[0], deals)):
            began = time.perf_counter()
            app.services.words.refresh()
            game.play(Submit(word))
            times.append(1000 * (time.perf_counter() - began))
    figures.update({"check": median(checks), "deal": median(deals)})
    for seed in range(10):
        dealer = RackDealer(lexicon, Chance(seed))
        for level in range(1, 16):
            began = time.perf_counter()
            rack = dealer.deal(stage_of(TIMED.stages, level)) or ""
            scramble(rack, lexicon, Chance(seed))
            familiar_answers(rack, lexicon)
            racks.append(1000 * (time.perf_counter() - began))
    figures.update({"rack": median(racks), "slowest rack": max(racks)})


def _settled(app: App) -> Pauses:
    yield 0.2
    while app.services.jobs.pending:
        yield 0.05
    if app.services.notices.warnings:
        raise RuntimeError(app.services.notices.warnings)
    yield 0.5


def _until_drawn(app: App, act: Callable[[], object]) -> float:
    """In milliseconds."""
    began = time.perf_counter()
    act()
    busy = True
    while busy:
        app.root.winfo_pointerx()  # A round trip, so that the X server's answers are all in.
        busy = False
        while app.root.tk.dooneevent(DONT_WAIT | WINDOW_EVENTS | IDLE_EVENTS):
            busy = True
    return 1000 * (time.perf_counter() - began)


def _cpu(name: str, seconds: float) -> Pauses:
    cpu, wall = time.process_time(), time.perf_counter()
    yield seconds
    figures[name] = 100 * (time.process_time() - cpu) / (time.perf_counter() - wall)


def _watch_frames(app: App) -> list[float]:
    frames: list[float] = []
    tick = app.timer.tick

    def watched() -> None:
        frames.append(time.perf_counter())
        tick()

    vars(app.timer)["tick"] = watched
    return frames


def _gaps(frames: list[float]) -> list[float]:
    return [1000 * (later - earlier) for earlier, later in pairwise(frames)]


def _census(app: App, when: str) -> Pauses:
    yield 2  # Until the decorations have cleared themselves away.
    gc.collect()
    figures[f"memory {when}"] = _resident()


def _resident() -> float:
    """In megabytes."""
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


PROBES: dict[str, Callable[[App], Pauses]] = {
    probe.__name__: probe
    for probe in (playing, responding, progress, spinning, downloading, marathon, dealing)
}

if __name__ == "__main__":
    autoplay(sys.argv[2:], PROBES[sys.argv[1]])
    print(json.dumps(figures))
