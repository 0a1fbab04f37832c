"""Letter tiles, and a row of them."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from ..theme.art import Box, Plate
from ..theme.palettes import Role, mix
from .board import Board, Tags
from .motion import Motion, wobble

Kind = Literal["plain", "match", "good", "wrong", "chosen", "gap", "empty", "wanted", "missed"]
"""A gap has no tile round its letter.

The last three are outlines: a place for a letter, or a letter that wasn't played.
"""

_FACES: dict[Kind, tuple[Role, Role]] = {
    "plain": ("tile", "ink"),
    "match": ("accent", "ink"),
    "good": ("good", "on_color"),
    "wrong": ("bad", "on_color"),
    "chosen": ("twist", "on_color"),
}
_OUTLINES: dict[Kind, tuple[Role, Role]] = {
    "empty": ("outline", "quiet"),
    "wanted": ("highlight", "highlight"),
    "missed": ("outline", "text"),
}


class Tile(NamedTuple):
    letter: str = ""
    kind: Kind = "plain"
    value: str = ""
    """Written small, in its corner."""
    as_is: bool = False
    """Whether a small letter stays small."""


def tiles_of(example: str) -> list[Tile]:
    """Its capitals are picked out."""
    return [Tile(letter, "match" if letter.isupper() else "plain") for letter in example]


def tiles_for_pair(text: str, pair: str, matches: tuple[bool, bool], refused: bool) -> list[Tile]:
    """What has been typed, with its ends picked out if they match, and outlined until then."""
    if not pair:
        return [Tile(letter) for letter in text]
    starts, ends = matches
    # With nothing between them, the two ends would read as a word of two letters.
    tiles = [Tile(letter) for letter in text] or [Tile(pair[0], "empty"), Tile("…", "gap")]
    if starts:
        tiles[0] = Tile(text[0], "match")
    if ends:
        tiles[-1] = Tile(text[-1], "match")
    return tiles if ends or refused else [*tiles, Tile(pair[1], "empty")]


def draw_tile(board: Board, box: Box, tile: Tile, tags: Tags = (), ground: str = "") -> None:
    theme, ground = board.theme, ground or board.ground
    width, height = round(box.width), round(box.height)
    radius, line = round(width * 0.21), max(1, min(theme.px(2), round(width / 14)))
    if tile.kind == "gap":
        ink: Role = "quiet"
        plate = Plate(ground, ground, radius)
    elif tile.kind in _OUTLINES:
        outline, ink = _OUTLINES[tile.kind]
        plate = Plate(ground, ground, radius, border=theme[outline], border_width=line)
    else:
        face, ink = _FACES[tile.kind]
        edge = theme["tile_edge"] if face == "tile" else mix(theme[face], "#000000", 0.25)
        depth = round(height * 0.08) if height > width else 0
        border = theme["tile_border"] if ink == "ink" else ""
        plate = Plate(ground, theme[face], radius, edge, depth, border, 1)
    board.plate(box, plate, tags)
    if tile.letter:
        x, y = box.middle
        letter = tile.letter if tile.as_is else tile.letter.upper()
        board.letter(x, y - plate.depth / 2, letter, width * 0.66, theme[ink], tags)
    if tile.value:
        x, y = box.x + width * 0.81, box.y + height - plate.depth - width * 0.16
        board.letter(x, y, tile.value, width * 0.24, theme[ink], tags)


class TileRow(Board):
    """A word as tiles. They are as large as its height allows, and narrow to fit a long word."""

    SHAPE = 0.82
    """A tile's width, as a share of its height."""

    def __init__(
        self,
        parent: tk.Misc,
        motion: Motion | None = None,
        height: float = 70,
        align: float = 0.5,
        clicked: Callable[[int], object] | None = None,
    ) -> None:
        """`align` is the share of the spare room that lies to the left."""
        self.tiles: Sequence[Tile] = ()
        self._caret: int | None = None
        self._motion, self._align, self._tile_clicked = motion or Motion(), align, clicked
        self._cover: Sequence[Tile] = ()
        self._lifts: Sequence[float] = ()
        self._shift = 0.0
        super().__init__(parent, height)

    def show(self, tiles: Sequence[Tile], caret: int | None = None) -> None:
        """`caret` is the number of tiles before it."""
        if (tiles, caret) != (self.tiles, self._caret):
            self.tiles, self._caret = tiles, caret
            self.redraw()

    def cover(self, tiles: Sequence[Tile], lifts: Sequence[float] = ()) -> None:
        """Show these in place of its own, until it is given none. Each is lifted by 0 to 1."""
        if (tiles, lifts) != (self._cover, self._lifts):
            self._cover, self._lifts = tiles, lifts
            self.redraw()

    def shake(self) -> None:
        def draw(progress: float) -> None:
            self._shift = wobble(progress, 6) * self.theme.px(12)
            self.redraw()

        self._motion.start((self, "shake"), 0.35, draw)

    def draw(self) -> None:
        tiles, room = self._cover or self.tiles, self.box
        headroom = room.height * 0.09
        pitch = min((room.height - headroom) * self.SHAPE * 1.15, room.width / max(1, len(tiles)))
        pitch = max(pitch, self.theme.text_px(26))
        width, spare = pitch / 1.15, room.width - pitch * len(tiles)
        height = min(room.height - headroom, width / self.SHAPE)
        caret = None if self._cover else self._caret
        # A word that is too long even so slides along, to keep the caret in view.
        slid = min(0, room.width - pitch * ((caret or 0) + 1))
        left = spare * self._align if spare >= 0 else slid
        left, top = left + self._shift, (room.height + headroom - height) / 2
        for number, tile in enumerate(tiles):
            x = left + number * pitch + (pitch - width) * self._align
            lift = self._lifts[number] * headroom if self._lifts else 0
            box = Box(x, top - lift, width, height)
            draw_tile(self, box, tile)
            if self._tile_clicked:
                self.on_click(box, partial(self._tile_clicked, number))
        if caret is not None:
            x, color = round(left + caret * pitch), self.theme["highlight"]
            line = max(2, round(pitch / 22))
            self.create_line(x, top + height * 0.1, x, top + height * 0.9, fill=color, width=line)
