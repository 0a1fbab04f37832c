"""All that a player can do to a game."""

from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True)
class Submit:
    text: str


class Step(Enum):
    STOP = auto()
    """Begin to slow the reels."""
    SKIP = auto()
    HINT = auto()
    SHUFFLE = auto()
    FINISH = auto()
    """Stop looking at this rack: go on if the level is won, and give up if not."""
    NEXT = auto()
    """Deal the next level."""
    END = auto()


Move = Submit | Step
