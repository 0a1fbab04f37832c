"""The show that a word makes: its tiles counted out, its points in flight, and big news.

It only follows the game, which has already moved on, so no key ever waits for it.
"""

import math
import tkinter as tk
from collections.abc import Callable, Sequence

from ...audio.sound import Effect, Speaker
from ..kit.board import Board
from ..kit.labels import Badge
from ..kit.motion import Motion, between, ease_out, hop
from ..kit.tiles import Tile, TileRow
from ..theme import styles
from ..theme.fonts import Font
from ..theme.palettes import Role
from ..theme.theme import theme_of

TILE_SECONDS, EXTRA_SECONDS = 0.055, 0.2
_HOP_SECONDS = 0.26
FLIGHT_SECONDS = 0.9
BANNER_SECONDS = 2.2


class Count:
    """Lights a word's tiles in turn, each a note higher than the last."""

    def __init__(self, row: TileRow, motion: Motion, speaker: Speaker) -> None:
        self._row, self._motion, self._speaker = row, motion, speaker

    def run(
        self,
        tiles: Sequence[Tile],
        extras: int = 0,
        beat: Callable[[int], object] = lambda number: None,
        done: Callable[[], object] = lambda: None,
    ) -> None:
        """A beat for each letter, and then that many slower ones. None is ever left out."""
        letters = sum(bool(tile.letter) for tile in tiles)
        times = [number * TILE_SECONDS for number in range(letters)]
        times += [letters * TILE_SECONDS + (n + 0.5) * EXTRA_SECONDS for n in range(extras)]
        seconds, counted = max(times, default=0) + _HOP_SECONDS, 0

        def draw(progress: float) -> None:
            nonlocal counted
            now, before = progress * seconds, counted
            counted = sum(time <= now for time in times)
            for number in range(before, counted):
                beat(number)
            if progress == 1:
                self._row.cover(())
                done()
                return
            if counted > before:
                effect = Effect.COUNT if counted <= letters else Effect.CHARM
                self._speaker.play(effect, counted - 1)
            lit = [tile._replace(kind="good") for tile in tiles[: min(counted, letters)]]
            lifts = [round(hop((now - n * TILE_SECONDS) / _HOP_SECONDS), 1) for n in range(letters)]
            self._row.cover([*lit, *tiles[len(lit) :]], lifts + [0] * (len(tiles) - letters))

        self._motion.start(self, seconds, draw)

    def finish(self) -> None:
        self._motion.finish(self)


def fly(board: Board, motion: Motion, text: str, size: float, tone: Role, side: int) -> None:
    """Send a few figures up the board, to its left corner for -1 and its right for 1.

    On a canvas they need no box round them, and an outline lets them be read over anything.
    """
    tag, at = f"flight{side}", (0, 0)

    def draw(progress: float) -> None:
        nonlocal at
        if progress == 1:
            board.delete(tag)
            return
        width, height = board.box[2:]
        start, end = min(width * 0.38, height * 1.45), width / 2 - size * len(text) * 0.3
        rise = 0.45 * ease_out(progress) + 0.55 * progress**4
        x = round(width / 2 + side * between(min(start, end), end, progress**3))
        y = round(between(height - size * 0.6, -size * 0.6, rise))
        if board.find_withtag(tag):
            board.move(tag, x - at[0], y - at[1])
        else:
            for turn in range(8):
                across, down = (size * 0.09 * f(turn * math.tau / 8) for f in (math.cos, math.sin))
                board.letter(x + across, y + down, text, size, board.ground, tag)
            board.letter(x, y, text, size, board.theme[tone], tag)
        at = x, y

    motion.start((board, tag), FLIGHT_SECONDS, draw)


class Banner(Badge):
    """Drops in at the top of a screen, where it hides no puzzle, and stays to be read."""

    quiet = True
    """Speech follows the events themselves."""

    def __init__(self, screen: tk.Misc, motion: Motion) -> None:
        super().__init__(screen, fill="accent")
        self.configure(anchor="center")
        self._motion = motion
        self.seconds_left = 0.0

    def set_font(self, font: Font) -> None:
        self.configure(style=theme_of(self).style(styles.badge, font, "accent", "background"))

    def drop(self, news: str, over: tk.Misc | None) -> None:
        """It covers that part of the screen, or else takes the middle."""
        screen, least = self.master, over.winfo_width() if over else 0
        middle = (over or screen).winfo_rootx() + (over or screen).winfo_width() // 2

        def draw(progress: float) -> None:
            height = max(self.winfo_reqheight(), over.winfo_height() if over else 0)
            width = max(self.winfo_reqwidth(), least)
            x, y = (
                max(middle - screen.winfo_rootx(), width // 2),
                round(height * ease_out(progress)),
            )
            self.place(x=x, y=y, width=width, height=height, anchor="s")

        self.set(news)
        self.lift()
        self.seconds_left = BANNER_SECONDS
        self._motion.start(self, 0.3, draw)

    def advance(self, seconds: float) -> None:
        if self.seconds_left:
            self.seconds_left = max(0.0, self.seconds_left - seconds)
            if not self.seconds_left:
                self._motion.finish(self)
                self.place_forget()
