"""Lays out and draws Word Twist's board."""

import math
from collections.abc import Sequence
from itertools import groupby

from ..rules.words import Word
from . import theme
from .motion import between, ease_out
from .stage import Box, Stage

LARGEST_CELL = 30
ROW_PITCH = 1.2
COLUMN_GAP = 0.7
"""The last two are in cells."""
FLIGHT_SECONDS = 0.35


def lay_out(words: Sequence[Word], area: Box) -> dict[Word, Box]:
    """A box for each word, as large as fits. Each length starts a column of its own."""
    if not words:
        return {}

    def cell_of(columns: list[list[Word]]) -> float:
        across = sum(len(column[0]) + COLUMN_GAP for column in columns) - COLUMN_GAP
        down = max(map(len, columns)) * ROW_PITCH
        return min(LARGEST_CELL, area.width / across, area.height / down)

    columns = max((_columns(words, rows) for rows in range(5, 13)), key=cell_of)
    cell = cell_of(columns)
    spare = area.width - sum(len(column[0]) for column in columns) * cell
    gap = min(1.2 * cell, spare / max(1, len(columns) - 1))
    rows = max(map(len, columns))
    x = area.x + (spare - gap * (len(columns) - 1)) / 2
    top = area.y + (area.height - (rows * ROW_PITCH - ROW_PITCH + 1) * cell) / 2
    boxes = {}
    for column in columns:
        for row, word in enumerate(column):
            boxes[word] = Box(x, top + row * ROW_PITCH * cell, len(word) * cell, cell)
        x += len(column[0]) * cell + gap
    return boxes


def draw_empty(stage: Stage, word: Word, box: Box) -> None:
    for cell in _cells(word, box):
        stage.rect(cell, theme.RAISED)


def draw_found(stage: Stage, word: Word, box: Box, tags: str = "") -> None:
    """Capitals on light tiles."""
    font = theme.Font(box.height * 0.76, "bold")
    for letter, cell in zip(word.upper(), _cells(word, box), strict=True):
        stage.rect(cell, theme.CREAM, tags)
        stage.text(*cell.middle, letter, font, theme.INK, tags=tags)


def draw_missed(stage: Stage, word: Word, box: Box) -> None:
    """Small letters in a dotted outline, so that colour isn't the only difference."""
    stage.rect(box._replace(width=box.width - 2), "", outline=theme.SAND, dash=(1, 4))
    x, y = box.middle
    font = theme.Font(max(box.height * 0.76, min(box.height * 0.92, theme.BODY.size)), "bold")
    stage.text(x - 1, y - 1, word, font, theme.RED)


def fly_in(stage: Stage, word: Word, box: Box, start: tuple[float, float]) -> None:
    """Draw a found word that flies to its slot."""
    tag = f"flying-{word}"
    draw_found(stage, word, box, tag)
    away = [a - b for a, b in zip(stage.at(*start), stage.at(*box.middle), strict=True)]
    move = stage.mover(tag)

    def step(progress: float) -> None:
        move(*(round(between(distance, 0, ease_out(progress))) for distance in away))

    stage.animate(tag, FLIGHT_SECONDS, step)


def _columns(words: Sequence[Word], rows: int) -> list[list[Word]]:
    """Each length's words, shared evenly among as few columns as will hold them."""
    columns = []
    for _, same_length in groupby(words, key=len):
        group = list(same_length)
        tall = math.ceil(len(group) / math.ceil(len(group) / rows))
        columns += [group[n : n + tall] for n in range(0, len(group), tall)]
    return columns


def _cells(word: Word, box: Box) -> list[Box]:
    size = box.height
    return [Box(box.x + n * size, box.y, size - 2, size) for n in range(len(word))]
