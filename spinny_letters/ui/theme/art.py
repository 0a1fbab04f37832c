"""Smooth shapes, which Tk can't draw itself.

Pictures are opaque, painted on the color that will lie behind them: Tk is slow to blend.
"""

import tkinter as tk
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from .fonts import DISPLAY, Typeface

Paint = str | Image.Image
Point = tuple[float, float]
_FINE = 4
"""Shapes are drawn this many times too large, and then reduced."""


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
        self.image = Image.new("RGB", (max(1, round(width)), max(1, round(height))), ground)
        self.box = Box(0, 0, *self.image.size)

    def rounded(self, box: Box, radius: float, paint: Paint) -> None:
        """An image as the paint is stretched over the box."""
        size = max(1, round(box.width)), max(1, round(box.height))
        if isinstance(paint, Image.Image):
            paint = paint.resize(size, Image.Resampling.NEAREST)
        self._paint(box, rounded_mask(size, round(radius)), paint)

    def disc(self, x: float, y: float, radius: float, paint: Paint) -> None:
        across = 2 * round(radius)
        self.rounded(Box.around(x, y, across, across), radius, paint)

    def glow(self, x: float, y: float, radius: float, color: str) -> None:
        across = 2 * max(1, round(radius))
        self._paint(Box.around(x, y, across, across), _glow_mask(across), color)

    def polygon(self, box: Box, corners: Sequence[Point], color: str) -> None:
        """The corners are shares of the box's width and height."""
        width, height = max(1, round(box.width)) * _FINE, max(1, round(box.height)) * _FINE
        mask = Image.new("L", (width, height))
        ImageDraw.Draw(mask).polygon([(x * width, y * height) for x, y in corners], 255)
        self._paint(box, mask.reduce(_FINE), color)

    def line(self, points: Sequence[Point], width: float, color: str) -> None:
        mask = Image.new("L", (self.image.width * _FINE, self.image.height * _FINE))
        fine = [(x * _FINE, y * _FINE) for x, y in points]
        ImageDraw.Draw(mask).line(fine, 255, round(width * _FINE), "curve")
        self._paint(self.box, mask.reduce(_FINE), color)

    def text(
        self, x: float, y: float, text: str, pixels: float, color: str, face: Typeface = DISPLAY
    ) -> None:
        """Centered on the height of a capital."""
        font = face.for_art(max(1, round(pixels)))
        ImageDraw.Draw(self.image).text((x, y + pixels * 0.35), text, color, font, "ms")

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

    def _paint(self, box: Box, mask: Image.Image, paint: Paint) -> None:
        self.image.paste(paint, (round(box.x), round(box.y)), mask)


def plate_picture(plate: Plate, width: float, height: float) -> Picture:
    picture = Picture(width, height, plate.ground)
    picture.plate(picture.box, plate)
    return picture


def gradient(*colors: str) -> Image.Image:
    """A paint that runs through the colors from top to bottom."""
    stops = Image.frombytes("RGB", (1, len(colors)), bytes.fromhex("".join(c[1:] for c in colors)))
    span = (0, 0.5, 1, len(colors) - 0.5)
    return stops.resize((1, 256), Image.Resampling.BILINEAR, span)


@lru_cache(maxsize=16)
def rounded_mask(size: tuple[int, int], radius: int) -> Image.Image:
    width, height = size
    mask = Image.new("L", size, 255)
    if (radius := min(radius, width // 2, height // 2)) > 0:
        circle = _circle_mask(radius)
        for left, x in ((0, 0), (radius, width - radius)):
            for top, y in ((0, 0), (radius, height - radius)):
                mask.paste(circle.crop((left, top, left + radius, top + radius)), (x, y))
    return mask


def ppm(image: Image.Image) -> bytes:
    """An RGB image in the form that Tk reads quickest."""
    return b"P6 %d %d 255 " % image.size + image.tobytes()


def photo(widget: tk.Misc, picture: Picture) -> tk.PhotoImage:
    return tk.PhotoImage(master=widget, data=ppm(picture.image), format="ppm")


@lru_cache(maxsize=32)
def _circle_mask(radius: int) -> Image.Image:
    across = 2 * radius * _FINE
    mask = Image.new("L", (across, across))
    ImageDraw.Draw(mask).ellipse((0, 0, across - 1, across - 1), 255)
    return mask.reduce(_FINE)


@lru_cache(maxsize=4)
def _glow_mask(across: int) -> Image.Image:
    distance = Image.radial_gradient("L").resize((across, across), Image.Resampling.BILINEAR)
    # The gradient reaches 181 at the middle of each side.
    return distance.point(lambda level: round(255 * max(0.0, 1 - level / 181) ** 1.6))
