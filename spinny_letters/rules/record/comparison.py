"""A game beside the same player's earlier ones."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..game.modes import MODES, Mode, TwistMode
from .scores import Score


class Comparison(NamedTuple):
    earlier: int
    """How many games there are to compare with."""
    beaten: int


def is_earlier(game: Score, other: Score) -> bool:
    return game.id != other.id and (game.date, game.time) <= (other.date, other.time)


def compare(game: Score, own: Iterable[Score]) -> Comparison:
    """Against those of the player's games on its board that came before, practice apart."""
    scores = [each.score for each in own if is_earlier(each, game) and not each.practice]
    return Comparison(len(scores), sum(score < game.score for score in scores))


def rack_lengths(mode: Mode, highest_level: Callable[[str], int]) -> list[int]:
    """The lengths at which the player may start, having reached them in a mode with those racks.

    `highest_level` gives the player's own on a board.
    """
    if not isinstance(mode, TwistMode) or mode.shared:
        return []
    boards = {
        board
        for board, other in MODES.items()
        if isinstance(other, TwistMode) and other.stages == mode.stages
    }
    reached = max(1, *map(highest_level, boards))
    return sorted({stage.letters for stage in mode.stages if stage.start <= reached})
