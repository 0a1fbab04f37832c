"""Presses keys and clicks at random in the real window, and fails if anything is logged.

Run it as `python -m tools.monkey --game twist --minutes 10`. It needs Xvfb.
"""

import argparse
import os
import random
import string
import sys
import tempfile
import time
import tkinter as tk
import webbrowser
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tkinter import filedialog, ttk

from spinny_letters import shortcut as desktop
from spinny_letters.rules.game.modes import BLITZ, GAMES, TWIST_CHALLENGE, Kind
from spinny_letters.rules.game.values import Phase
from spinny_letters.rules.rack.tray import RackGame
from spinny_letters.rules.record.challenge import Challenge, encode
from spinny_letters.storage.folder import DataFolder
from spinny_letters.ui.app import App
from spinny_letters.ui.kit.buttons import ChoiceCard
from tools.autoplay import Pauses, autoplay, play_jackpot_turn, press, take_focus
from tools.virtual_screen import virtual_screen

KEYS = [
    *["space", "Return", "Escape", "Tab", "Left", "Right", "Up", "Down", "BackSpace"] * 5,
    *("question", "plus", "Prior", "Next", "Home", "End", "Delete", "c", "n"),
    *"0112235",
    *(f"F{number}" for number in (1, 3, 4, 5, 6, 8, 9, 10)),
]
SHORTCUTS = [*"acvvvvxyz", "plus", "minus", "minus", "BackSpace"]
PASTES = ["Zoë \U0001f600", "=1+1", "1. because\n2. friend", "SPIN1-0000", "../x", "z" * 300, "{[$"]
CODES = {mode.game: encode(Challenge(mode, 7, 500)) for mode in (BLITZ, TWIST_CHALLENGE)}
"""Pasted again once it has been played, a code opens the two results side by side."""
SIZES = ["640x480", "600x900", "1120x660", "1500x950"]


class Monkey:
    def __init__(self, game: str, seconds: float, seed: int) -> None:
        self.visits: Counter[str] = Counter()
        self._game, self._seconds, self._chance = game, seconds, random.Random(seed)

    def script(self, app: App) -> Pauses:
        pranks = {self._press: 8, self._click: 9, self._type: 2, self._answer: 4, self._disturb: 1}
        deadline = time.monotonic() + self._seconds
        while time.monotonic() < deadline:
            take_focus(app.root)
            self.visits[type(app.shell.screen).__name__] += 1
            [prank] = self._chance.choices(list(pranks), list(pranks.values()))
            prank(app)
            if app.navigator.game != self._game and self._chance.random() < 0.2:
                press(app, "F2")
            yield self._chance.choice([0.001] * 6 + [0.03] * 3 + [0.3])

    def _press(self, app: App) -> None:
        press(app, self._chance.choice(KEYS))

    def _type(self, app: App) -> None:
        press(app, *self._chance.choices(string.ascii_lowercase, k=self._chance.randint(1, 8)))

    def _answer(self, app: App) -> None:
        """A word that may well be right, or no game would get far."""
        session = app.navigator.route.session
        if session and session.mode.kind is Kind.JACKPOT and not session.game.ending:
            list(play_jackpot_turn(app))
        elif session and session.game.phase is Phase.ANSWERING:
            game = session.game
            if isinstance(game, RackGame):
                words = game.slots
            else:
                familiar = app.services.words.lexicon.familiar(game.round.letters)
                words = [word for _, word in familiar]
            press(app, *self._chance.choice(words or [""]), "Return")

    def _click(self, app: App) -> None:
        kinds = ttk.Button | ttk.Checkbutton | ttk.Radiobutton | ttk.Entry | tk.Canvas | ChoiceCard
        targets = [w for w in _on_show(app.shell.dialog or app.shell) if isinstance(w, kinds)]
        if targets:
            widget = self._chance.choice(targets)
            x, y = map(self._chance.randrange, (widget.winfo_width(), widget.winfo_height()))
            for event in ("<Button-1>", "<ButtonRelease-1>"):
                if widget.winfo_exists():
                    widget.event_generate(event, x=x, y=y, time=self._chance.randrange(10**9))

    def _disturb(self, app: App) -> None:
        app.root.clipboard_clear()
        app.root.clipboard_append(self._chance.choice([*PASTES, *[CODES[self._game]] * 7]))
        app.root.event_generate(f"<Control-{self._chance.choice(SHORTCUTS)}>")
        if self._chance.random() < 0.2:
            app.root.geometry(self._chance.choice(SIZES))


def _on_show(widget: tk.Misc) -> Iterator[tk.Misc]:
    for child in filter(tk.Misc.winfo_ismapped, widget.winfo_children()):
        yield child
        yield from _on_show(child)


def _keep_to(scratch: Path) -> None:
    """No browser opens, no shortcut is made, and every file dialog picks one scratch file."""
    vars(webbrowser)["open"] = lambda *_: True
    vars(desktop)["add_shortcut"] = lambda *_: scratch
    for dialog in ("askopenfilename", "asksaveasfilename", "askdirectory"):
        vars(filedialog)[dialog] = lambda **_: str(scratch / "chosen")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default=GAMES[0])
    parser.add_argument("--mode", help="a mode to open on, such as jackpot")
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    monkey = Monkey(args.game, 60 * args.minutes, args.seed)
    with (
        virtual_screen(1600, 1000, managed=True) as display,
        tempfile.TemporaryDirectory() as scratch,
    ):
        os.environ["DISPLAY"] = display
        _keep_to(Path(scratch))
        folder = DataFolder(Path(scratch, "data"))
        mode = ["--mode", args.mode] if args.mode else []
        autoplay(["--offline", *folder.options, "--game", args.game, *mode], monkey.script)
        print(f"{monkey.visits.total():,} steps: {dict(monkey.visits.most_common())}")
        if folder.log.exists():
            sys.exit(folder.log.read_text("utf-8"))


if __name__ == "__main__":
    main()
