"""A chart of scores over time."""

import math
from collections.abc import Sequence

from ..rules.leaderboard import Score
from . import theme
from .stage import Box, Stage

MOST_BARS = 90


def bars(games: Sequence[Score]) -> list[int]:
    """A height for each game. When there are too many, each bar is the best of several."""
    each = math.ceil(len(games) / MOST_BARS)
    return [max(game.score for game in games[n : n + each]) for n in range(0, len(games), each)]


def draw_chart(stage: Stage, box: Box, games: Sequence[Score]) -> None:
    if not games:
        stage.text(*box.middle, "Play a game, and it will show here.", color=theme.MUTED)
        return
    heights = bars(games)
    top = max(*heights, 1)
    plot = Box(box.x + 84, box.y + 42, box.width - 104, box.height - 76)
    stage.text(box.x + 16, box.y + 19, "SCORES OVER TIME", theme.LABEL, theme.MUTED, "w")
    for share in (0, 0.5, 1):
        y = plot.bottom - share * plot.height
        stage.rule(plot.x, y, plot.width, theme.EDGE)
        stage.text(plot.x - 8, y, f"{top * share:,.0f}", theme.SMALL, theme.MUTED, "e", fit=70)
    pitch = min(40, plot.width / len(heights))
    for number, height in enumerate(heights):
        tall = max(2, plot.height * height / top)
        bar = Box(plot.x + (number + 0.15) * pitch, plot.bottom - tall, pitch * 0.7, tall)
        stage.rect(bar, theme.CREAM if height == top else theme.AMBER)
    stage.text(plot.x, box.bottom - 17, games[0].date, theme.SMALL, theme.MUTED, "w")
    if games[-1].date != games[0].date:
        right = max(plot.x + 200, plot.x + pitch * len(heights))
        stage.text(right, box.bottom - 17, games[-1].date, theme.SMALL, theme.MUTED, "e")
