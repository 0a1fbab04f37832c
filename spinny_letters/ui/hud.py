"""The score, the clock and the time bar."""

from ..rules.countdown import Countdown
from . import texts, theme
from .marquee import marquee
from .stage import Box, Stage

WARNINGS = (30, 10)
"""Seconds left."""
_LEVELS = (("TIME", theme.GREEN), ("TIME LOW", theme.AMBER), ("HURRY!", theme.RED))


def alarm_level(clock: Countdown) -> int:
    return sum(clock.remaining is not None and clock.remaining <= each for each in WARNINGS)


class Hud:
    """Redraws a part only when what it shows has changed."""

    def __init__(self, stage: Stage, bar: Box, full: float | None) -> None:
        """The figures stand above the bar, which is full at that many seconds."""
        self._stage, self._bar, self._full = stage, bar, full
        self._shown: dict[str, object] = {}
        self._y = bar.y - 24
        self.middle = bar.middle[0], self._y - 10
        stage.text(bar.x, self._y - 29, "SCORE", theme.LABEL, theme.MUTED, "w")
        if full:
            stage.rect(bar, theme.NIGHT)
            self._fill = stage.rect(bar, theme.GREEN)
            for seconds in WARNINGS:
                notch = Box(bar.x + bar.width * seconds / full - 1, bar.y, 3, bar.height)
                stage.rect(notch, theme.PANEL)

    def update(self, score: int, clock: Countdown, title: str, detail: str) -> None:
        stage, bar, y = self._stage, self._bar, self._y
        if self._changed("score", score):
            marquee(stage, bar.x, y, str(score), 4, anchor="w", tags="score")
        if self._changed("title", (title, detail)):
            x = bar.middle[0]
            stage.text(x, y - 16, title, theme.STRONG, tags="title")
            stage.text(x, y + 6, detail, theme.SMALL, theme.MUTED, tags="title")
            stage.tag_raise("banner")
        if clock.remaining is None or not self._full:
            return
        label, color = _LEVELS[alarm_level(clock)]
        if self._changed("clock", (texts.clock(clock.remaining), label)):
            stage.text(bar.right, y - 29, label, theme.LABEL, color, "e", tags="clock")
            marquee(stage, bar.right, y, texts.clock(clock.remaining), 4, [color], "e", "clock")
            stage.itemconfigure(self._fill, fill=color)
        filled = stage.corners(bar._replace(width=bar.width * min(1, clock.remaining / self._full)))
        if self._shown.get("fill") != filled:
            self._shown["fill"] = filled
            stage.coords(self._fill, filled)

    def _changed(self, part: str, value: object) -> bool:
        if self._shown.get(part) == value:
            return False
        self._shown[part] = value
        self._stage.delete(part)
        return True
