"""Smooth shapes, which Tk can't draw itself.

A picture is only a list of strokes until it is shown. So it is cheap to make, and it says exactly
what it looks like, which lets the cache stand in for the painter.

Pictures are opaque, painted on the color that will lie behind them: Tk is slow to blend.
"""

import tkinter as tk
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from .fonts import DISPLAY, PLAIN, Typeface

if TYPE_CHECKING:
    from PIL.Image import Image

Paint = str | tuple[str, ...]
"""A color, or a gradient."""
Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


class Plate(NamedTuple):
    """A rounded rectangle that fills its picture. Sizes are in pixels."""

    ground: str
    fill: str
    radius: int
    edge: str = ""
    depth: int = 0
    """How much of the edge shows below the face."""
    border: str = ""
    border_width: int = 2
    ring: str = ""
    """The color of the focus ring, which lies just inside the face."""


class Picture:
    def __init__(self, width: float, height: float, ground: str) -> None:
        self.box = Box(0, 0, max(1, round(width)), max(1, round(height)))
        self.strokes: list[tuple[str, tuple[object, ...]]] = []
        """Each is the name of one of the painter's methods, and what to give it."""
        self._add("begin", self.box[2:], ground)

    def rounded(self, box: Box, radius: float, paint: Paint) -> None:
        self._add("rounded", *_in_pixels(box), round(radius), paint)

    def disc(self, x: float, y: float, radius: float, paint: Paint) -> None:
        across = 2 * round(radius)
        self.rounded(Box.around(x, y, across, across), radius, paint)

    def glow(self, x: float, y: float, radius: float, color: str) -> None:
        across = 2 * max(1, round(radius))
        self._add("glow", *_in_pixels(Box.around(x, y, across, across)), color)

    def polygon(self, box: Box, corners: Sequence[Point], color: str) -> None:
        """The corners are shares of the box's width and height."""
        self._add("polygon", *_in_pixels(box), tuple(corners), color)

    def line(self, points: Sequence[Point], width: float, color: str) -> None:
        self._add("line", tuple(points), width, color)

    def text(
        self, x: float, y: float, text: str, pixels: float, color: str, face: Typeface = DISPLAY
    ) -> None:
        """Centered on the height of a capital."""
        size = max(1, round(pixels))
        self._add("text", (x, y + pixels * 0.35), text, face.file.name, size, color)

    def plate(self, box: Box, plate: Plate) -> None:
        line, radius = plate.border_width, plate.radius
        if plate.border:
            self.rounded(box, radius, plate.border)
            box, radius = box.inset(line), radius - line
        if plate.depth:
            self.rounded(box, radius, plate.edge)
            box = box._replace(height=box.height - plate.depth)
        self.rounded(box, radius, plate.fill)
        if plate.ring:
            self.rounded(box.inset(line), radius - line, plate.ring)
            self.rounded(box.inset(2 * line), radius - 2 * line, plate.fill)

    def fade(self, color: str, share: float) -> None:
        """Stir that share of the color into everything so far."""
        self._add("fade", color, share)

    def shrink(self, times: int) -> None:
        self.box = Box(0, 0, self.box.width // times, self.box.height // times)
        self._add("shrink", times)

    def trim(self, margin: int) -> None:
        """Cut the bare ground from both sides. It comes last, since `box` can't follow it."""
        self._add("trim", margin)

    def paint(self) -> "Image":
        from .painter import paint  # Pillow is slow to import, and large.

        return paint(self.strokes)

    def ppm(self) -> bytes:
        """Painted, in the form that Tk reads quickest."""
        image = self.paint()
        return b"P6 %d %d 255 " % image.size + image.tobytes()

    def _add(self, stroke: str, *details: object) -> None:
        self.strokes.append((stroke, details))


def plate_picture(plate: Plate, width: float, height: float) -> Picture:
    picture = Picture(width, height, plate.ground)
    picture.plate(picture.box, plate)
    return picture


def lettering(text: str, size: int, ink: str, ground: str) -> Picture:
    """A few plain letters, for where a widget has room for a picture but not for a second text."""
    picture = Picture((len(text) + 1) * size, size * 1.5, ground)
    picture.text(picture.box.width / 2, size * 0.8, text, size, ink, PLAIN)
    picture.trim(1)
    return picture


def gradient(*colors: str) -> Paint:
    """A paint that runs through the colors from top to bottom."""
    return colors


def photo(widget: tk.Misc, picture: Picture) -> tk.PhotoImage:
    """Painted afresh. It suits what is seldom the same twice, or is private, such as a chart."""
    return tk.PhotoImage(master=widget, data=picture.ppm(), format="ppm")


def _in_pixels(box: Box) -> tuple[tuple[int, int], tuple[int, int]]:
    """Its corner and its size."""
    return (round(box.x), round(box.y)), (max(1, round(box.width)), max(1, round(box.height)))
