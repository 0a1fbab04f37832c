"""The stages' targets, the five levels, and what a player's wins have opened."""

from collections.abc import Iterable
from typing import NamedTuple

from ..game.values import Details, Ending, Score, Setup

TARGETS = (40, 70, 160, 450, 950, 1_500, 2_500, 3_100)
EASY_TARGETS = (30, 45, 90, 150, 280, 400, 600, 750)
STAGES = len(TARGETS)


class Level(NamedTuple):
    line: str
    """What it adds to the level before."""
    steeper: float
    """Each stage's target grows by this much more than at the first level."""
    fewest: int
    """How many familiar words a pair has at least."""
    respins: int


LEVELS = (
    Level("Eight stages, and three respins in each.", 1, 60, 3),
    Level("The targets climb faster.", 1.03, 60, 3),
    Level("Rarer pairs of letters come up.", 1.05, 25, 3),
    Level("Two respins a stage.", 1.06, 25, 2),
    Level("The highest targets of all.", 1.11, 25, 2),
)


def target_of(stage: int, level: int, easy: bool) -> int:
    """A round number, of two figures and then zeros."""
    first = (EASY_TARGETS if easy else TARGETS)[stage - 1]
    return int(float(f"{first * LEVELS[level - 1].steeper ** (stage - 1):.2g}"))


def opened_by(games: Iterable[tuple[Score, Details | None]], board: str) -> Setup:
    """The highest level and the charms that one player's games have opened on that board."""
    won = {
        score.id: details.setup.level
        for score, details in games
        if score.board == board and not score.practice
        if details and details.ending == Ending.COMPLETED.name
    }
    return Setup(level=min(max(won.values(), default=0) + 1, len(LEVELS)), wins=len(won))


def for_run(asked: Setup, opened: Setup) -> Setup:
    """A lower level holds only until the next win, after which the highest is played."""
    is_current = asked.wins == opened.wins and asked.level <= opened.level
    return Setup(level=asked.level, wins=opened.wins) if is_current else opened
