"""What the ranks are called, and the way from one to the next."""

from ...rules.game.modes import Mode
from ...rules.game.ranks import Rank, rank_on

RANKS = ("Warming up", "Nice", "Good", "Great", "Brilliant", "Legendary")


def rank_name(mode: Mode, score: int) -> str:
    """Empty for a mode with no ladder."""
    return RANKS[rank_on(mode.ladder, score).number] if mode.ladder[1:] else ""


def way_up(rank: Rank) -> str:
    if rank.to_next is None:
        return "The top rank"
    return f"{rank.to_next:,} more for {RANKS[rank.number + 1]}"
