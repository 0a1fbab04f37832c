"""Draws a mode's top 10."""

from collections.abc import Sequence

from ..rules.leaderboard import PLACES, Score
from ..rules.modes import Mode
from ..wording import MARK_NOTE
from . import theme
from .stage import Box, Stage

_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"


def short_date(day: str, this_year: int) -> str:
    """2026-12-25 as "25 Dec", or as "2026" in a later year."""
    if not day or int(day[:4]) != this_year:
        return day[:4]
    return f"{int(day[8:])} {_MONTHS.split()[int(day[5:7]) - 1]}"


def draw_top_ten(
    stage: Stage, box: Box, mode: Mode, rows: Sequence[Score], year: int, current: str = ""
) -> None:
    """`current` is the id of a game to point out."""
    stage.plate(box, theme.PANEL, theme.RAISED)
    stage.text(box.x + 16, box.y + 24, "TOP 10", theme.STRONG, theme.AMBER, "w")
    stage.text(box.right - 16, box.y + 24, mode.name.upper(), theme.LABEL, theme.MUTED, "e")
    pitch = (box.height - 72) / PLACES
    for place in range(PLACES):
        line = Box(box.x + 6, box.y + 46 + place * pitch, box.width - 12, pitch)
        row = rows[place] if place < len(rows) else None
        if row and row.id == current:
            stage.plate(line, theme.RAISED, theme.AMBER, corner=4)
        stage.text(line.x + 26, line.middle[1], str(place + 1), theme.SMALL, theme.MUTED, "e")
        if row:
            _draw_row(stage, line, row, year)
        else:
            stage.rule(line.x + 36, line.middle[1], line.width - 46, theme.RAISED)
    note = "" if rows else "No scores yet. Yours could be the first."
    if any(row.marked for row in rows):
        note = MARK_NOTE
    stage.text(box.middle[0], box.bottom - 15, note, theme.SMALL, theme.MUTED)


def _draw_row(stage: Stage, line: Box, row: Score, year: int) -> None:
    y, right = line.middle[1], line.right - 62
    stage.text(line.right - 8, y, short_date(row.date, year), theme.SMALL, theme.MUTED, "e")
    if row.level:
        stage.text(right, y, f"L{row.level}", theme.SMALL, theme.MUTED, "e", fit=30)
        right -= 34
    points = f"{'*' * row.marked}{row.score:,}"
    score = stage.bounds(stage.text(right, y, points, theme.LABEL, theme.AMBER, "e", fit=80))
    stage.text(line.x + 36, y, row.name, theme.LABEL, anchor="w", fit=score.x - line.x - 44)
