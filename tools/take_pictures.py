"""Retake the pictures in docs/pictures/ from real play. It needs Xvfb.

Run it as `python -m tools.take_pictures`.
"""

import os
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageGrab

from spinny_letters.rules.party.party import PartyGame
from spinny_letters.rules.rack.twist import TwistGame
from spinny_letters.storage import settings
from spinny_letters.storage.folder import DataFolder
from spinny_letters.ui.app import App
from spinny_letters.ui.platform.window import USUAL_SIZE
from tools.autoplay import Pauses, autoplay, game_of, play_round, press, spinny
from tools.virtual_screen import virtual_screen

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
FILM_FRAME = 0.06
SIZE = (840, 495)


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
    for _ in range(14):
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


SCENES: dict[Callable[[App], Pauses], str] = {
    results: "--mode blitz",
    classic: "",
    twist: "--game twist",
    clues: "--mode clues --pack Animals",
    party: "--mode party --seats Ada,Ben,Zoë,computer:2",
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
