"""The people who share a computer."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from .scores import DEFAULT_NAME

COLORS = 8


class Player(NamedTuple):
    """A player is known by name, in any case."""

    name: str
    color: int = 0
    """Which of the theme's `COLORS` player colors."""
    easy: bool = False

    @property
    def unnamed(self) -> bool:
        """Whether this is the newcomer, who plays before giving a name."""
        return self.name == DEFAULT_NAME


def free_color(taken: Iterable[int]) -> int:
    """The color that the fewest players have."""
    uses = Counter(taken)
    return min(range(COLORS), key=lambda color: uses[color])
