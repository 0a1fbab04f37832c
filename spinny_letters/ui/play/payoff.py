"""The show that a word makes: its tiles counted out, its points in flight, and big news.

It only follows the game, which has already moved on, so no key ever waits for it.
"""

import math
from collections.abc import Callable, Sequence

from ...audio.sound import Effect, Speaker
from ..kit.board import Board
from ..kit.motion import Motion, between, ease_out, hop
from ..kit.tiles import Tile, TileRow
from ..theme.art import Point
from ..theme.palettes import Role

TILE_SECONDS, EXTRA_SECONDS = 0.055, 0.2
_HOP_SECONDS = 0.26
FLIGHT_SECONDS, BANNER_SECONDS = 0.9, 1.7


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
        """A beat for each tile, and then that many slower ones. None is ever left out."""
        times = [number * TILE_SECONDS for number in range(len(tiles))]
        times += [
            len(tiles) * TILE_SECONDS + (extra + 0.5) * EXTRA_SECONDS for extra in range(extras)
        ]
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
                effect = Effect.COUNT if counted <= len(tiles) else Effect.CHARM
                self._speaker.play(effect, counted - 1)
            lit = [tile._replace(kind="good") for tile in tiles[:counted]]
            lifts = [round(hop((now - time) / _HOP_SECONDS), 1) for time in times[: len(tiles)]]
            self._row.cover([*lit, *tiles[counted:]], lifts)

        self._motion.start(self, seconds, draw)

    def finish(self) -> None:
        self._motion.finish(self)


def fly(board: Board, motion: Motion, text: str, size: float, tone: Role, side: int) -> None:
    """Send a few figures up the board, to its left corner for -1 and its right for 1."""

    def place(progress: float) -> Point:
        width, height = board.box[2:]
        start, end = min(width * 0.36, height * 1.45), width / 2 - size * 1.3
        x = width / 2 + side * between(start, end, progress**3)
        rise = 0.45 * ease_out(progress) + 0.55 * progress**4
        return x, between(height - size * 0.6, -size * 0.6, rise)

    _float(board, motion, f"flight{side}", FLIGHT_SECONDS, (text, size, tone), place)


def raise_banner(board: Board, motion: Motion, text: str, size: float) -> None:
    """It rises to the middle of the board, stays to be read, and leaves by the top."""

    def place(progress: float) -> Point:
        risen = ease_out(min(1, 6 * progress)) + max(0, 6 * progress - 5) ** 3
        return board.box.width / 2, between(board.box.height + size, -size, risen / 2)

    _float(board, motion, "banner", BANNER_SECONDS, (text, size, "highlight"), place)


_Words = tuple[str, float, Role]


def _float(
    board: Board,
    motion: Motion,
    tag: str,
    seconds: float,
    words: _Words,
    place: Callable[[float], Point],
) -> None:
    """Words on a canvas have no box round them. An outline lets them be read over anything."""
    text, size, tone = words
    at = 0, 0

    def draw(progress: float) -> None:
        nonlocal at
        if progress == 1:
            board.delete(tag)
            return
        x, y = map(round, place(progress))
        if board.find_withtag(tag):
            board.move(tag, x - at[0], y - at[1])
            board.tag_raise(tag)
        else:
            for turn in range(12):
                across, down = (size * 0.11 * f(turn * math.tau / 12) for f in (math.cos, math.sin))
                board.letter(x + across, y + down, text, size, board.ground, tag)
            board.letter(x, y, text, size, board.theme[tone], tag)
        at = x, y

    motion.start((board, tag), seconds, draw)
