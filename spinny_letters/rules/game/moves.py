"""All that a player can do to a game."""

from enum import Enum, auto

from msgspec import Struct


class Submit(Struct, frozen=True):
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


class Choice(Struct, frozen=True):
    """The base of the moves that only one kind of game has, which that game declares."""


Move = Submit | Step | Choice
