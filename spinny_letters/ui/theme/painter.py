"""Turns a picture's strokes into pixels. Only this module imports Pillow."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFont

from .fonts import TYPEFACES

Pixels = tuple[int, int]
Point = tuple[float, float]
_FINE = 4
"""Shapes are drawn this many times too large, and then reduced."""


def paint(strokes: Iterable[tuple[str, Sequence[object]]]) -> Image.Image:
    painter = _Painter()
    for stroke, details in strokes:
        getattr(painter, stroke)(*details)
    return painter.image


class _Painter:
    def begin(self, size: Pixels, ground: str) -> None:
        self.image, self._ground = Image.new("RGB", size, ground), ground

    def rounded(self, at: Pixels, size: Pixels, radius: int, paint: str | Sequence[str]) -> None:
        fill = paint if isinstance(paint, str) else _gradient(paint, size)
        self.image.paste(fill, at, rounded_mask(size, radius))

    def glow(self, at: Pixels, size: Pixels, color: str) -> None:
        self.image.paste(color, at, _glow_mask(size[0]))

    def polygon(self, at: Pixels, size: Pixels, corners: Sequence[Point], color: str) -> None:
        width, height = size[0] * _FINE, size[1] * _FINE
        mask = Image.new("L", (width, height))
        ImageDraw.Draw(mask).polygon([(x * width, y * height) for x, y in corners], 255)
        self.image.paste(color, at, mask.reduce(_FINE))

    def line(self, points: Sequence[Point], width: float, color: str) -> None:
        mask = Image.new("L", (self.image.width * _FINE, self.image.height * _FINE))
        fine = [(x * _FINE, y * _FINE) for x, y in points]
        ImageDraw.Draw(mask).line(fine, 255, round(width * _FINE), "curve")
        self.image.paste(color, (0, 0), mask.reduce(_FINE))

    def text(self, at: Point, text: str, typeface: str, size: int, color: str) -> None:
        ImageDraw.Draw(self.image).text(at, text, color, _font(typeface, size), "ms")

    def fade(self, color: str, share: float) -> None:
        self.image = Image.blend(self.image, Image.new("RGB", self.image.size, color), share)

    def shrink(self, times: int) -> None:
        self.image = self.image.reduce(times)

    def trim(self, margin: int) -> None:
        bare = Image.new("RGB", self.image.size, self._ground)
        left, _, right, _ = ImageChops.difference(self.image, bare).getbbox() or (0, 0, 1, 0)
        left, right = max(0, left - margin), min(bare.width, right + margin)
        self.image = self.image.crop((left, 0, right, bare.height))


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


def _gradient(colors: Sequence[str], size: Pixels) -> Image.Image:
    stops = Image.frombytes("RGB", (1, len(colors)), bytes.fromhex("".join(c[1:] for c in colors)))
    column = stops.resize((1, 256), Image.Resampling.BILINEAR, (0, 0.5, 1, len(colors) - 0.5))
    return column.resize(size, Image.Resampling.NEAREST)


@lru_cache(maxsize=8)
def _font(typeface: str, size: int) -> ImageFont.FreeTypeFont:
    file = next(face.file for face in TYPEFACES if face.file.name == typeface)
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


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
