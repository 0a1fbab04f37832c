"""The slot machine's pictures. Lengths are shares of the cabinet's height."""

from ..theme.art import Box, Picture, gradient
from ..theme.palettes import mix
from ..theme.symbols import STAR

CABINET_WIDTH, LEVER_WIDTH = 1.68, 0.2
LEVER_STEPS = 6
_BONUS_WIDTH = 0.72
"""What the bonus reel adds to the cabinet."""
_BULB_PITCH = 0.14
RED, DEEP_RED, BASE, BEZEL = "#ff5d73", "#c2304b", "#7d1c33", "#3a0f24"
BULB, KNOB, ROD = "#fff0b3", "#ffc53d", "#b9b1e6"
LIGHTS = ("#ffd76a", "#4df0a8", "#4fc3ff", "#d58cff", "#ff9440")
"""For each tier, and then round again from the second."""
DRUM = ("#6f6450", "#ddcfb4", "#f8f2e4", "#fffdf6", "#f8f2e4", "#ddcfb4", "#6f6450")
BONUS_DRUM = ("#12807f", "#3fd6d2", "#62efe9", "#62efe9", "#3fd6d2", "#12807f")
JACKPOT_DRUM = ("#a86f00", "#ffc53d", "#ffe48f", "#ffe48f", "#ffc53d", "#a86f00")
INK = "#221b4a"


def light_of(tier: int) -> str:
    return LIGHTS[tier and 1 + (tier - 1) % (len(LIGHTS) - 1)]


def cabinet_width(bonus: bool) -> float:
    return CABINET_WIDTH + _BONUS_WIDTH * bonus


def windows(height: int, bonus: bool = False) -> list[Box]:
    """Where the reels show in the cabinet."""
    spans = ((0.13, 0.58), (0.97, 0.58), (1.64, 0.63))[: 2 + bonus]
    top, tall = round(0.13 * height), round(0.71 * height)
    return [Box(round(x * height), top, round(width * height), tall) for x, width in spans]


def cabinet(height: int, ground: str, lit: int, tier: int = 0, bonus: bool = False) -> Picture:
    """`lit` says whether the even or the odd bulbs shine."""
    picture = Picture(cabinet_width(bonus) * height, height, ground)
    whole, light = picture.box, light_of(tier)
    picture.rounded(whole, 0.14 * height, BASE)
    picture.rounded(whole._replace(height=0.965 * height), 0.14 * height, gradient(RED, DEEP_RED))
    for window in windows(height, bonus):
        picture.rounded(window.inset(-round(0.02 * height)), 0.06 * height, BEZEL)
    for step in (-1, 0, 1):
        x = (CABINET_WIDTH / 2 + step * 0.052) * height
        picture.disc(x, 0.52 * height, 0.016 * height, "#fff")
    gaps = 2 * round((cabinet_width(bonus) - 0.27) / _BULB_PITCH / 2)
    for y in (0.056 * height, 0.91 * height):
        for bulb in range(gaps + 1):
            x = 0.135 * height + (whole.width - 0.27 * height) * bulb / gaps
            if bulb % 2 == lit:
                picture.glow(x, y, 0.07 * height, light)
            color = mix(light, "#ffffff", 0.4) if bulb % 2 == lit else "#96304a"
            picture.disc(x, y, 0.021 * height, color)
    return picture


def star(size: int, color: str, ground: str) -> Picture:
    picture = Picture(size, size, ground)
    picture.polygon(picture.box.inset(size * 0.08), STAR, color)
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


def drum(width: int, height: int, colors: tuple[str, ...] = DRUM) -> Picture:
    """What a reel's letters lie on."""
    picture = Picture(width, height, BEZEL)
    picture.rounded(picture.box, 0.06 * height, gradient(*colors))
    return picture
