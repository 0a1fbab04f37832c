"""The arcade lettering: a 5×7 alphabet of our own, drawn in blocks at any size."""

import re
from collections.abc import Sequence
from functools import cache

from . import theme
from .stage import Stage

_SHEET = {
    "ABCDEFGHIJKLM": """
        .###. ####. .###. ####. ##### ##### .###. #...# ### ....# #...# #.... #...#
        #...# #...# #...# #...# #.... #.... #...# #...# .#. ....# #..#. #.... ##.##
        #...# #...# #.... #...# #.... #.... #.... #...# .#. ....# #.#.. #.... #.#.#
        ##### ####. #.... #...# ####. ####. #.### ##### .#. ....# ##... #.... #.#.#
        #...# #...# #.... #...# #.... #.... #...# #...# .#. #...# #.#.. #.... #...#
        #...# #...# #...# #...# #.... #.... #...# #...# .#. #...# #..#. #.... #...#
        #...# ####. .###. ####. ##### #.... .###. #...# ### .###. #...# ##### #...#""",
    "NOPQRSTUVWXYZ": """
        #...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
        ##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# #...# #...# ....#
        ##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
        #.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
        #..## #...# #.... #.#.# #.#.. ....# ..#.. #...# .#.#. #.#.# .#.#. ..#.. .#...
        #..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## #...# ..#.. #....
        #...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####""",
    "0123456789:'! ": """
        .###. ..#.. .###. ####. ...#. ##### .###. ##### .###. .###. . # # ..
        #...# .##.. #...# ....# ..##. #.... #.... ....# #...# #...# . # # ..
        #...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...# # . # ..
        #...# ..#.. ..##. .###. #..#. ....# ####. ..#.. .###. .#### . . # ..
        #...# ..#.. .#... ....# ##### ....# #...# ..#.. #...# ....# # . # ..
        #...# ..#.. #.... ....# ...#. #...# #...# ..#.. #...# ....# . . . ..
        .###. .###. ##### ####. ...#. .###. .###. ..#.. .###. .###. . . # ..""",
}
ROWS = 7
_ALIGN = {"w": 0.0, "center": 0.5, "e": 1.0}


def marquee(
    stage: Stage,
    x: float,
    y: float,
    text: str,
    dot: float,
    colors: Sequence[str] = theme.SUNSET,
    anchor: str = "center",
    tags: str = "",
) -> None:
    """Draw capitals or digits with their middle at `y`. `dot` is the size of one block."""
    rows = [".".join(_glyphs()[char][row] for char in text.upper()) for row in range(ROWS)]
    size = max(1, int(dot * stage.zoom + 0.25))
    left, top = stage.at(x, y)
    left -= round(len(rows[0]) * size * _ALIGN[anchor])
    top -= ROWS * size // 2
    bold = size // 3
    for drop, palette in ((max(1, size // 2), [theme.MARQUEE_SHADOW]), (0, colors)):
        for number, row in enumerate(rows):
            y0 = top + number * size + drop
            # One outline traces a whole row's blocks, joined by a line of no thickness.
            points = [
                corner
                for run in re.finditer("#+", row)
                for x0, x1 in [(left + run.start() * size, left + run.end() * size + bold)]
                for corner in (x0, y0, x0, y0 + size, x1, y0 + size, x1, y0)
            ]
            if points:
                fill = palette[number % len(palette)]
                stage.create_polygon(points, fill=fill, outline="", tags=tags)


@cache
def _glyphs() -> dict[str, tuple[str, ...]]:
    glyphs: dict[str, tuple[str, ...]] = {}
    for chars, art in _SHEET.items():
        columns = zip(*(line.split() for line in art.strip().splitlines()), strict=True)
        glyphs.update(zip(chars, columns, strict=True))
    return glyphs
