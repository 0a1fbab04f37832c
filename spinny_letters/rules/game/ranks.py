"""How good a game or a board is."""

import math
from bisect import bisect_right
from typing import NamedTuple

Ladder = tuple[int, ...]
"""What each rank needs, from 0 for the first."""

BOARD_SHARES = (0, 0.15, 0.35, 0.55, 0.8, 1)
"""The share of a board's slots that each rank needs."""
STAR_RANKS = (2, 4)
"""The ranks of a board that earn its second and its third star."""


class Rank(NamedTuple):
    number: int
    """Counting from 0."""
    to_next: int | None
    """How much more the next rank needs. None at the top."""
    way: float
    """How much of the way to the next rank is done, from 0 to 1."""


def rank_on(ladder: Ladder, reached: int) -> Rank:
    number = bisect_right(ladder, reached) - 1
    if number == len(ladder) - 1:
        return Rank(number, None, 1.0)
    low, high = ladder[number : number + 2]
    return Rank(number, high - reached, (reached - low) / (high - low))


def board_rank(filled: int, slots: int) -> Rank:
    return rank_on(tuple(math.ceil(round(share * slots, 6)) for share in BOARD_SHARES), filled)


def stars_for(filled: int, slots: int, won: bool) -> int:
    """One for any word, and up to two more for filling the board. Three need the level won."""
    earned = (won or filled > 0) + sum(board_rank(filled, slots).number >= n for n in STAR_RANKS)
    return earned if won else min(earned, len(STAR_RANKS))
