"""Retake the pictures in docs/pictures/ from real play. It needs Xvfb.

Run it as `python -m tools.take_pictures`.
"""

import os
import tempfile
import threading
import time
import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from tkinter import ttk

from PIL import Image, ImageGrab

from spinny_letters.rules.jackpot.cards import banned
from spinny_letters.rules.jackpot.game import JackpotGame
from spinny_letters.rules.learn.pack import Entry, Pack
from spinny_letters.rules.marking.spelling_test import Answer
from spinny_letters.rules.party.party import PartyGame
from spinny_letters.rules.rack.twist import TwistGame
from spinny_letters.storage import settings
from spinny_letters.storage.folder import DataFolder
from spinny_letters.ui.app import App
from spinny_letters.ui.kit import routes
from spinny_letters.ui.platform.window import USUAL_SIZE
from tools.autoplay import Pauses, autoplay, game_of, play_jackpot_turn, play_round, press, spinny
from tools.virtual_screen import virtual_screen

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
FILM_FRAME = 0.06
SIZE = (840, 495)
WEEKS = {
    "Week 13": "island answer believe enough through weight neighbor caught",
    "Week 14": "February because friend piece they're separate rhythm tomorrow",
}
SLIPS = {
    "Ada": {"believe": "beleive"},
    "Ben": {"weight": "wait", "piece": "peace", "separate": "seperate", "rhythm": "rythm"},
    "Chloé": {"enough": "enuff", "neighbor": "nabor", "separate": "seperate"},
    "Dev": {"island": "iland", "February": "Febuary", "rhythm": "rithm"},
    "Emma": {"caught": "cought", "through": "thru", "weight": "wieght", "friend": "freind"},
    "Zoë": {"answer": "anser", "separate": "seprate"},
}


def grab() -> Image.Image:
    whole = ImageGrab.grab((0, 0, *USUAL_SIZE), xdisplay=os.environ["DISPLAY"])
    return whole.resize(SIZE, Image.Resampling.LANCZOS)


def snap(name: str) -> None:
    grab().quantize(255, dither=Image.Dither.NONE).save(PICTURES / f"{name}.png", optimize=True)


def film(frames: list[Image.Image], cut: threading.Event) -> None:
    while not cut.wait(FILM_FRAME - time.monotonic() % FILM_FRAME):
        frames.append(grab())


def save_film(frames: list[Image.Image], path: Path) -> None:
    # One palette for every frame, so that only what moves is stored again.
    samples = frames[:: len(frames) // 12]
    strip = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
    for number, frame in enumerate(samples):
        strip.paste(frame, (0, number * SIZE[1]))
    palette = strip.quantize(200, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=FILM_FRAME * 1000, loop=0)


def results(app: App) -> Pauses:
    press(app, "space")
    yield 0.5
    for _ in range(9):
        yield from play_round(app, typing=0.19)
    spinny(app).remaining = 0.1
    yield 4
    snap("results")


def classic(app: App) -> Pauses:
    frames: list[Image.Image] = []
    cut = threading.Event()
    camera = threading.Thread(target=film, args=(frames, cut))
    camera.start()
    yield 1.5
    press(app, "space")
    for _ in range(3):
        yield 0.7
        yield from play_round(app, typing=0.14)
    yield 0.7
    cut.set()
    camera.join()
    save_film(frames, PICTURES / "spinny-letters.gif")


def twist(app: App) -> Pauses:
    press(app, "space")
    yield 0.5
    words = game_of(app, TwistGame).slots
    for word in words[:-1:2]:
        press(app, *word, "Return")
    press(app, *words[-1][:3])
    yield 1.5
    snap("word-twist")


def clues(app: App) -> Pauses:
    press(app, "space")
    yield 2
    press(app, "question")
    yield 0.5
    snap("clues")


def party(app: App) -> Pauses:
    press(app, "space")
    for letters in (None, None, 3):
        yield 0.5
        press(app, "space")
        yield 1.5
        _, word = next(app.services.words.lexicon.familiar(game_of(app, PartyGame).pair))
        press(app, *word[:letters], *["Return"] * (letters is None))
    yield 0.5
    snap("party")


def jackpot(app: App) -> Pauses:
    press(app, "space")
    yield 1.5
    game = game_of(app, JackpotGame)
    while len(game.hand) < 4:
        assert not game.ending, "the run fell short: try another seed"
        yield from play_jackpot_turn(app)
        yield 2
    word = max(game.deck.words(game.pair, banned(game.spin)), key=lambda w: game.worth(w).points)
    press(app, *word)
    yield 1
    snap("jackpot")


def marks(app: App) -> Pauses:
    services = app.services
    services.players.add_class(list(SLIPS), False)
    for name, words in WEEKS.items():
        pack = Pack(name, tuple(map(Entry, words.split())))
        services.packs.save(pack, None, lambda _: None, services.notices.failed)
        yield 1
        for pupil, slips in SLIPS.items():
            services.players.choose(pupil)
            test = services.tests.sit(services.tests.pack(name))
            for word in words.split():
                test.play(Answer(slips.get(word, word)))
    services.players.choose("Ada")
    app.navigator.push(routes.LIST(services.tests.pack(name)))
    yield 1
    choose_tab(app.root, "Marks")
    yield 0.5
    press(app, "Down")
    yield 0.5
    snap("marks")


def choose_tab(parent: tk.Misc, label: str) -> None:
    for widget in parent.winfo_children():
        if isinstance(widget, ttk.Radiobutton) and widget.cget("text") == label:
            widget.invoke()
        elif widget.winfo_exists():
            choose_tab(widget, label)


SCENES: dict[Callable[[App], Pauses], str] = {
    results: "--mode blitz",
    classic: "",
    twist: "--game twist",
    clues: "--mode clues --pack Animals",
    party: "--mode party --seats Ada,Ben,Zoë,computer:2",
    jackpot: "--mode jackpot",
    marks: "",
}


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with virtual_screen(1600, 1000) as display, tempfile.TemporaryDirectory() as scratch:
        os.environ["DISPLAY"] = display
        folder = DataFolder(Path(scratch))
        settings.update(folder.settings, {"sound": False, "place": [0, 0]})
        for script, options in SCENES.items():
            common = ["--offline", *folder.options, "--seed", "12", "--player", "Ada"]
            autoplay([*common, *options.split()], script)


if __name__ == "__main__":
    main()
