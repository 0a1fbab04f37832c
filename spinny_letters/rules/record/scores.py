"""Scores and their ranking."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from ..game.modes import MODES, Kind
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
