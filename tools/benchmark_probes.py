"""The benchmark's measurements inside a running game. Each prints its figures as JSON."""

import gc
import json
import sys
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

from spinny_letters.rules.chance import Chance
from spinny_letters.rules.modes import TIMED
from spinny_letters.rules.racks import RackDealer, familiar_answers, scramble, stage_of
from spinny_letters.rules.spinny import SLOWING_SECONDS
from spinny_letters.ui.app import App
from tools.autoplay import Pauses, autoplay, play_round, press, spinny

ROUNDS = 2_000
figures: dict[str, float] = {}


def playing(app: App) -> Pauses:
    yield from _settled(app)
    press(app, "space")
    for _ in range(3):
        yield from play_round(app)
    figures["memory"] = _resident()
    press(app, "Escape")
    app.desk.start()
    yield from play_round(app)
    figures["memory after a saved score"] = _resident()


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
    if not app.launch.folder.dictionary.exists():
        raise RuntimeError(app.status.note)
    figures["longest frame"] = max(_gaps(frames))


def marathon(app: App) -> Pauses:
    """Rounds go by without waiting for the reels, but through the real screen."""
    yield from _settled(app)
    press(app, "space")
    game = spinny(app).game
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
    game, lexicon, racks = spinny(app).game, app.words.lexicon, []
    checks: list[float] = []
    deals: list[float] = []
    for _ in range(300):
        game.stop()
        game.advance(SLOWING_SECONDS)
        for word, times in (("qq".join(game.pair), checks), (game.examples[0], deals)):
            began = time.perf_counter()
            app.words.refresh()
            game.submit(word)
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
    while app.words.lane.busy or app.disk.busy:
        yield 0.05
    if app.status.warnings:
        raise RuntimeError(app.status.warnings)
    yield 0.5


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
    figures[f"items {when}"] = len(app.stage.find_all())


def _resident() -> float:
    """In megabytes."""
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


PROBES: dict[str, Callable[[App], Pauses]] = {
    probe.__name__: probe for probe in (playing, spinning, downloading, marathon, dealing)
}

if __name__ == "__main__":
    autoplay(sys.argv[2:], PROBES[sys.argv[1]])
    print(json.dumps(figures))
