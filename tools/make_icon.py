"""Draw the game's icon into spinny_letters/data/. Needs the `tools` extra.

The letters are strokes rather than type, so the result depends on no font.
"""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw

DATA = Path(__file__).resolve().parents[1] / "spinny_letters" / "data"

DARK = "#1E1214"
WARM = "#33201F"
CREAM = "#FFF3DC"
SHADE = "#B98F62"
AMBER = "#FFB52E"

# Lengths are in pixels of a 32 px icon, so that edges stay sharp where it matters most.
GRID = 32
SCALE = 64
SIDE = GRID * SCALE
REEL_TOP, REEL_BOTTOM, REEL_WIDTH = 6, 26, 10
PEN = 2

Point = complex
Box = tuple[float, float, float, float]

# Chains of cubic Bézier curves, each written as x + y·j from the middle of its reel.
S = (
    *(2.3 - 3.2j, 1.3 - 4.5j, -2.3 - 4.7j, -2.3 - 2.1j),
    *(-2.3 + 0.3j, 2.4 - 0.5j, 2.4 + 2.1j),
    *(2.4 + 4.7j, -1.5 + 4.6j, -2.5 + 3.1j),
)
L = (-2 - 4j, -2 - 4j, -2 + 4j, -2 + 4j, -2 + 4j, 2.4 + 4j, 2.4 + 4j)


def scaled(box: Box) -> list[float]:
    left, top, right, bottom = (length * SCALE for length in box)
    return [left, top, right - 1, bottom - 1]


def fill(image: Image.Image, box: Box, radius: float, paint: Image.Image | str) -> None:
    """Paint a rounded rectangle."""
    mask = Image.new("L", image.size)
    ImageDraw.Draw(mask).rounded_rectangle(scaled(box), radius * SCALE, fill=255)
    image.paste(paint, mask=mask)


def blend(first: str, second: str, shares: Sequence[float]) -> Image.Image:
    """A picture whose rows, from the top, have these shares of the second colour."""
    mask = Image.frombytes("L", (1, SIDE), bytes(round(255 * min(share, 1)) for share in shares))
    under, over = (Image.new("RGBA", (SIDE, SIDE), colour) for colour in (first, second))
    return Image.composite(over, under, mask.resize((SIDE, SIDE)))


def along(controls: Sequence[Point], progress: float) -> Point:
    """A point on a Bézier curve."""
    while len(controls) > 1:
        controls = [a + (b - a) * progress for a, b in pairwise(controls)]
    return controls[0]


def write(image: Image.Image, letter: Sequence[Point], middle: Point) -> None:
    draw = ImageDraw.Draw(image)
    for start in range(0, len(letter) - 1, 3):
        for step in range(401):
            point = (middle + along(letter[start : start + 4], step / 400)) * SCALE
            draw.circle((point.real, point.imag), PEN * SCALE / 2, fill=DARK)


def draw_icon() -> Image.Image:
    image = Image.new("RGBA", (SIDE, SIDE))
    rows = [row / SIDE for row in range(SIDE)]
    fill(image, (1, 1, 31, 31), 7, AMBER)
    fill(image, (2.5, 2.5, 29.5, 29.5), 5.5, blend(WARM, DARK, rows))
    drum = blend(CREAM, SHADE, [abs((row - 0.5) * 3) ** 4 for row in rows])
    for left, letter in ((5, S), (17, L)):
        fill(image, (left, REEL_TOP, left + REEL_WIDTH, REEL_BOTTOM), 2, drum)
        write(image, letter, complex(left + REEL_WIDTH / 2, GRID / 2))
    return image


def shrunk(image: Image.Image, side: int) -> Image.Image:
    return image.resize((side, side), Image.Resampling.BOX)


def main() -> None:
    icon = draw_icon()
    DATA.mkdir(exist_ok=True)
    shrunk(icon, 256).save(DATA / "icon.png", optimize=True)
    shrunk(icon, 64).save(DATA / "icon-64.png", optimize=True)

    *smaller, largest = (shrunk(icon, side) for side in (16, 24, 32, 48, 64, 256))
    sizes = [image.size for image in (*smaller, largest)]
    largest.save(DATA / "icon.ico", sizes=sizes, append_images=smaller)

    # macOS icons leave a margin, or they look too big beside the others in the Dock.
    margin = SIDE // 14
    padded = icon.crop((-margin, -margin, SIDE + margin, SIDE + margin))
    *smaller, largest = (shrunk(padded, 2**power) for power in range(5, 11))
    largest.save(DATA / "icon.icns", append_images=smaller)


if __name__ == "__main__":
    main()
