"""Scores, and a game's beside the same player's earlier ones."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from ..game.modes import MODES, Kind, Mode
from ..game.values import HIGHEST_SCORE, Score
from ..words.letters import is_word

PLACES = 10

Boards = Mapping[str, list[Score]]


def began(score: Score) -> datetime:
    """The moment, with its zone, of a game that has a date."""
    return datetime.fromisoformat(f"{score.date}T{score.time or '12:00:00+00:00'}")


def is_sound(score: Score) -> bool:
    """Whether a saved game's score makes sense. Its player is its keeper's to check."""
    try:
        moment = began(score)
    except ValueError:
        return False
    return (
        score.board in MODES
        and moment.tzinfo is not None
        and moment.date().isoformat() == score.date
        and 1900 <= moment.year < 9000
        and all(0 <= n <= HIGHEST_SCORE for n in (score.score, score.words, score.level or 0))
        and is_word(score.longest or "ok")
    )


def worth_recording(score: Score) -> bool:
    """A game without a point isn't, unless it used up a Daily's try."""
    return score.score > 0 or MODES[score.board].daily


def top_tens(scores: Iterable[Score]) -> Boards:
    """Each board's best games. A tie goes to the earlier one; practice and zeros don't rank."""
    boards: dict[str, list[Score]] = {}
    for score in sorted(scores, key=lambda each: (-each.score, each.date, each.time)):
        if score.score and not score.practice and MODES[score.board].top_ten:
            rows = boards.setdefault(score.board, [])
            if len(rows) < PLACES:
                rows.append(score)
    return boards


def is_test(board: str) -> bool:
    """A spelling test's score is the number right, and its level the number asked."""
    return MODES[board].kind is Kind.TEST


def percent_right(test: Score) -> int:
    from ..marking.marks import percent  # The launch doesn't need it.

    return percent(test.score, test.level or 1)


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
