"""The slot machine's pictures. Lengths are shares of the cabinet's height."""

from ..theme.art import Box, Picture, gradient
from ..theme.palettes import mix

CABINET_WIDTH, LEVER_WIDTH = 1.68, 0.2
LEVER_STEPS = 6
_BULBS = 11
RED, DEEP_RED, BASE, BEZEL = "#ff5d73", "#c2304b", "#7d1c33", "#3a0f24"
BULB, GLOW, KNOB, ROD = "#fff0b3", "#ffd76a", "#ffc53d", "#b9b1e6"
DRUM = ("#6f6450", "#ddcfb4", "#f8f2e4", "#fffdf6", "#f8f2e4", "#ddcfb4", "#6f6450")
INK = "#221b4a"


def windows(height: int) -> list[Box]:
    """Where the two reels show in the cabinet."""
    width, middle = round(0.58 * height), CABINET_WIDTH * height / 2
    lefts = (middle - 0.13 * height - width, middle + 0.13 * height)
    return [Box(round(x), round(0.13 * height), width, round(0.71 * height)) for x in lefts]


def cabinet(height: int, ground: str, lit: int) -> Picture:
    """`lit` says whether the even or the odd bulbs shine."""
    picture = Picture(CABINET_WIDTH * height, height, ground)
    whole = picture.box
    picture.rounded(whole, 0.14 * height, BASE)
    picture.rounded(whole._replace(height=0.965 * height), 0.14 * height, gradient(RED, DEEP_RED))
    for window in windows(height):
        picture.rounded(window.inset(-round(0.02 * height)), 0.06 * height, BEZEL)
    for step in (-1, 0, 1):
        picture.disc(whole.width / 2 + step * 0.052 * height, 0.52 * height, 0.016 * height, "#fff")
    for y in (0.056 * height, 0.91 * height):
        for bulb in range(_BULBS):
            x = whole.width * (0.08 + 0.84 * bulb / (_BULBS - 1))
            if bulb % 2 == lit:
                picture.glow(x, y, 0.062 * height, GLOW)
            picture.disc(x, y, 0.021 * height, BULB if bulb % 2 == lit else "#96304a")
    return picture


def lever(height: int, ground: str, step: int) -> Picture:
    """`step` runs from 0, at rest, to LEVER_STEPS, pulled right down."""
    picture = Picture(LEVER_WIDTH * height, height, ground)
    x, pivot = 0.1 * height, 0.56 * height
    knob = pivot - height * (0.44 - 0.72 * step / LEVER_STEPS)
    picture.rounded(
        Box(-height, pivot - 0.05 * height, 1.13 * height, 0.1 * height), 0.04 * height, BASE
    )
    rod = Box(x - 0.016 * height, min(knob, pivot), 0.032 * height, abs(knob - pivot))
    picture.rounded(rod, 0.016 * height, ROD)
    picture.disc(x, knob, 0.064 * height, gradient(BULB, KNOB, mix(KNOB, "#000000", 0.15)))
    picture.glow(x - 0.02 * height, knob - 0.025 * height, 0.035 * height, "#fff")
    return picture


def drum(width: int, height: int) -> Picture:
    """What a reel's letters lie on."""
    picture = Picture(width, height, BEZEL)
    picture.rounded(picture.box, 0.06 * height, gradient(*DRUM))
    return picture
