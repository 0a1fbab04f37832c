"""A game beside the same player's earlier ones."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ..game.modes import MODES, Mode
from ..game.values import Score

_TREND_REACH = 5
"""How many games on each side of a game the trend takes in, at most."""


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


def trend(games: Sequence[Score]) -> list[tuple[int, float]]:
    """Each game's place, and the mean score of the games round it. Practice is left out."""
    counted = [(place, game.score) for place, game in enumerate(games) if not game.practice]
    reach = max(1, min(_TREND_REACH, len(counted) // 4))
    near = (counted[max(0, n - reach) : n + reach + 1] for n in range(len(counted)))
    means = (sum(score for _, score in each) / len(each) for each in near)
    return [(place, mean) for (place, _), mean in zip(counted, means, strict=True)]


def rack_lengths(mode: Mode, highest_level: Callable[[str], int]) -> list[int]:
    """The lengths at which the player may start, having reached them in a mode with those racks.

    `highest_level` gives the player's own on a board.
    """
    if not mode.stages or mode.shared:
        return []
    boards = {board for board, other in MODES.items() if other.stages == mode.stages}
    reached = max(1, *map(highest_level, boards))
    return sorted({stage.letters for stage in mode.stages if stage.start <= reached})
