"""The benchmark's measurements inside a running game. Each prints its figures as JSON."""

import gc
import json
import sys
import time
from _tkinter import DONT_WAIT, IDLE_EVENTS, WINDOW_EVENTS
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import mean, median, quantiles
from tkinter.ttk import Radiobutton

from spinny_letters.rules.game.chance import Chance
from spinny_letters.rules.game.modes import GAMES, JACKPOT, TIMED
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.rack.racks import RackDealer, familiar_answers, scramble, stage_of
from spinny_letters.rules.record.games import new_game
from spinny_letters.rules.reels.reels import SLOWING_SECONDS
from spinny_letters.services.dailies import daily_of
from spinny_letters.storage.folder import DataFolder
from spinny_letters.ui.app import App
from spinny_letters.ui.kit import routes
from spinny_letters.ui.kit.frames import descendants
from spinny_letters.ui.kit.routes import Home
from tools.autoplay import Pauses, autoplay, play_jackpot_turn, play_round, press, spinny

ROUNDS = 1_000
MOVING_FRAMES = 25
"""The reels move for at least this many after a word of Jackpot."""
figures: dict[str, float] = {}


def playing(app: App) -> Pauses:
    """A whole game, and its results."""
    yield from _settled(app)
    figures["start screen"] = _resident()
    press(app, "space")
    for _ in range(5):
        yield from play_round(app)
    spinny(app).remaining = 0.1
    yield 3
    yield from _settled(app)
    if app.navigator.session or app.services.record.unsaved:
        raise RuntimeError("The game wasn't saved.")
    figures["after a game"] = _resident()


def screens(app: App) -> Pauses:
    """The first opening of each screen, which is its slowest."""
    navigator, games = app.navigator, app.services.games

    def opening(name: str, act: Callable[[], object]) -> Pauses:
        before = app.shell.screen
        figures[name] = _until_drawn(app, act)
        if app.shell.screen is before:
            raise RuntimeError(f"{name} didn't open.")
        yield 0.4

    yield from _settled(app)
    for name, route in {
        "Progress": routes.PROGRESS(),
        "Help": routes.HELP(),
        "Word List": routes.WORD_LIST(),
        "Settings": routes.SETTINGS(),
        "Players": routes.PLAYERS(),
        "Spelling Lists": routes.PACKS(""),
        "the calendar": routes.CALENDAR(daily_of(GAMES[0])),
    }.items():
        yield from opening(name, partial(navigator.push, route))
        navigator.back()
        yield 0.1
    yield from opening("Classic", partial(press, app, "space"))
    yield from play_round(app)
    yield from opening("Pause", partial(press, app, "Escape"))
    session = navigator.session
    assert session
    session.play(Step.END)
    assert session.result
    yield from opening("the results", partial(navigator.push, routes.RESULTS(session.result)))
    navigator.home(Home(JACKPOT))
    yield 0.4
    yield from opening("Jackpot", partial(press, app, "space"))
    games.leave_all()
    navigator.home()
    yield from opening("Word Twist", partial(press, app, "F2"))
    yield from opening("a rack", partial(press, app, "space"))


def responding(app: App) -> Pauses:
    yield from _settled(app)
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
    figures["first"] = _until_drawn(app, partial(app.navigator.push, routes.PROGRESS()))


def marks(app: App) -> Pauses:
    yield from _settled(app)
    app.navigator.push(routes.PACKS(""))
    yield from _settled(app)
    app.navigator.push(routes.LIST(app.services.tests.pack("Week 1")))
    for label in ("Marks", "Every Week"):
        yield from _settled(app)
        tabs = (each for each in descendants(app.shell.screen) if isinstance(each, Radiobutton))
        figures[label] = _until_drawn(app, next(t for t in tabs if t["text"] == label).invoke)


def spinning(app: App) -> Pauses:
    yield from _settled(app)
    yield from _cpu("start screen CPU", 2)
    press(app, "space")
    yield 1
    frames = _watch_frames(app)
    yield from _cpu("spinning CPU", 5)
    figures["frames a second"] = (len(frames) - 1) / (frames[-1] - frames[0])
    figures["99th percentile"] = quantiles(_gaps(frames), n=100)[-1]
    press(app, "Escape")
    yield 0.5
    yield from _cpu("paused CPU", 2)


def jackpot(app: App) -> Pauses:
    """The frames are those of the counts, the spins and the offers of a run's first words."""
    yield from _settled(app)
    app.navigator.home(Home(JACKPOT))
    yield 0.4
    press(app, "space")
    yield 1
    gaps = []
    frames = _watch_frames(app)
    for _ in range(8):
        for pause in play_jackpot_turn(app):
            frames.clear()
            yield pause
            gaps += _gaps(frames[:MOVING_FRAMES])
    figures["frames a second"] = 1000 / mean(gaps)
    figures["word"] = median(_jackpot_words(app))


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
    if len(game.rounds) < ROUNDS:
        raise RuntimeError("The rounds weren't played.")
    figures["growth"] = figures["memory after"] - figures["memory before"]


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
    figures["rack"] = median(racks)


def _jackpot_words(app: App) -> Iterator[float]:
    """Milliseconds to score each word of some runs, and to deal what follows it."""
    from spinny_letters.rules.jackpot.game import JackpotGame, Take

    for seed in range(10):
        game = new_game(JACKPOT, "Player", app.services.now(), "id", seed)
        assert isinstance(game, JackpotGame)
        game.start(app.services.words.lexicon)
        for _ in range(30):
            game.advance(1)
            if game.offer:
                game.play(Take())
            elif not game.ending:
                words = (w for w in game.deck.words(game.pair, "") if w not in game.played)
                move = Submit(max(words, key=lambda word: game.worth(word).points))
                began = time.perf_counter()
                game.play(move)
                yield 1000 * (time.perf_counter() - began)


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


if __name__ == "__main__":
    autoplay(sys.argv[2:], globals()[sys.argv[1]])
    print(json.dumps(figures))
