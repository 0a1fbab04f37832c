"""Draw the game's icon into spinny_letters/data/. Run it as `python -m tools.make_icon`."""

from PIL import Image

from spinny_letters.storage.folder import DATA
from spinny_letters.ui.play import machine_art as art
from spinny_letters.ui.theme.art import Box, Picture, gradient
from spinny_letters.ui.theme.painter import rounded_mask

SIDE = 1024
UNIT = SIDE // 32
"""A pixel of a 32-pixel icon. Edges lie on these, to stay sharp where it matters most."""


def draw_icon() -> Image.Image:
    """The machine, with S and L on its reels."""
    picture = Picture(SIDE, SIDE, art.BASE)
    face = picture.box._replace(height=30 * UNIT)
    picture.rounded(face, 7 * UNIT, gradient(art.RED, art.DEEP_RED))
    picture.rounded(Box(2 * UNIT, 7 * UNIT, 28 * UNIT, 17 * UNIT), 3 * UNIT, art.BEZEL)
    for left, letter in ((3, "S"), (17, "L")):
        window = Box(left * UNIT, 8 * UNIT, 12 * UNIT, 15 * UNIT)
        picture.rounded(window, 2 * UNIT, gradient(*art.DRUM[1:-1]))
        picture.text(*window.middle, letter, 15 * UNIT, art.INK)
    for x in range(7, 26, 6):
        for y in (3.7, 27):
            picture.glow(x * UNIT, y * UNIT, 3 * UNIT, art.LIGHTS[0])
            picture.disc(x * UNIT, y * UNIT, 1.2 * UNIT, art.BULB)
    icon = picture.paint()
    icon.putalpha(rounded_mask((SIDE, SIDE), 7 * UNIT))
    return icon


def shrunk(image: Image.Image, side: int) -> Image.Image:
    return image.resize((side, side), Image.Resampling.BOX)


def main() -> None:
    icon = draw_icon()
    shrunk(icon, 256).save(DATA / "icon.png", optimize=True)
    shrunk(icon, 64).save(DATA / "icon-64.png", optimize=True)

    *smaller, largest = (shrunk(icon, side) for side in (16, 24, 32, 48, 64, 256))
    sizes = [image.size for image in (*smaller, largest)]
    largest.save(DATA / "icon.ico", sizes=sizes, append_images=smaller)

    # macOS icons leave a margin, or they look too big beside the others in the Dock.
    margin = SIDE // 9
    padded = icon.crop((-margin, -margin, SIDE + margin, SIDE + margin))
    *smaller, largest = (shrunk(padded, 2**power) for power in range(5, 11))
    largest.save(DATA / "icon.icns", append_images=smaller)


if __name__ == "__main__":
    main()
