"""Passing decorations. Each clears up after itself."""

from . import theme
from .marquee import marquee
from .motion import ease_out, wobble
from .stage import Box, Stage

FLOAT_SECONDS = 0.9
SHAKE_SECONDS = 0.32
BANNER_SECONDS = 1.8


def float_up(stage: Stage, x: float, y: float, text: str, color: str) -> None:
    """Text that rises and fades. With reduced motion it stays where it is."""
    item = stage.text(x, y, text, theme.LARGE, color)
    rise = 0 if stage.still else 34

    def step(progress: float) -> None:
        stage.coords(item, stage.at(x, y - rise * ease_out(progress)))
        stage.itemconfigure(item, fill=theme.blend(color, theme.PANEL, round(progress**5, 1)))
        if progress == 1:
            stage.delete(item)

    stage.tweens.start(item, FLOAT_SECONDS, step)


def shake(stage: Stage, tag: str, reach: float = 10) -> None:
    move = stage.mover(tag)

    def step(progress: float) -> None:
        move(round(stage.span(reach) * wobble(progress, 6)), 0)

    stage.tweens.finish(("shake", tag))
    stage.animate(("shake", tag), SHAKE_SECONDS, step)


def banner(stage: Stage, text: str, middle: tuple[float, float]) -> None:
    """A moment of its own for some news, between the score and the clock."""
    stage.tweens.finish("banner")
    box = Box.around(*middle, 340, 50)
    stage.plate(box, theme.NIGHT, theme.AMBER, "banner")
    marquee(stage, *box.middle, text, 4, tags="banner")
    move = stage.mover("banner")
    reach = 0 if stage.still else stage.span(12)

    def step(progress: float) -> None:
        move(0, round(reach * wobble(min(1, progress * 3), 3)))
        if progress == 1:
            stage.delete("banner")

    stage.tweens.start("banner", BANNER_SECONDS, step)
