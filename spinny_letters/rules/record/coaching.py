"""What a newcomer needs to be told next. It follows from the game, and changes nothing in it."""

from enum import Enum, auto

from ..game.moves import Step
from ..game.values import Phase
from .match import Match

STUCK_WORDS = 3
"""With that many short words found, and none of full length, a hint is worth a mention."""


class Lesson(Enum):
    STOP_REELS = auto()
    TYPE_FOR_PAIR = auto()
    STOP_AGAIN = auto()
    LONGER_WORDS = auto()
    ANY_WORD = auto()
    HINT_OR_SKIP = auto()
    TYPE_FOR_RACK = auto()
    USE_EVERY_LETTER = auto()
    ASK_FOR_HINT = auto()
    FINISH_LEVEL = auto()


def next_lesson(match: Match) -> Lesson | None:
    # A puzzle that wants one word says all that a newcomer needs.
    if match.game.phase in (Phase.BETWEEN_LEVELS, Phase.OVER) or match.game.puzzle().length:
        return None
    coach = {"spinny": _on_reels, "twist": _on_rack}.get(match.mode.rules)
    return coach(match) if coach else None


def _on_reels(match: Match) -> Lesson | None:
    words, has_hints = match.game.tally().words, Step.HINT in match.mode.steps
    if match.game.phase is Phase.SPINNING and words < 2:
        return Lesson.STOP_AGAIN if words else Lesson.STOP_REELS
    lessons = {0: Lesson.TYPE_FOR_PAIR, 1: Lesson.ANY_WORD}
    if has_hints:
        lessons |= {1: Lesson.HINT_OR_SKIP, 2: Lesson.LONGER_WORDS}
    return lessons.get(words)


def _on_rack(match: Match) -> Lesson | None:
    game = match.rack
    if game.puzzle().round > 1:
        return None
    if game.won:
        return Lesson.FINISH_LEVEL
    if len(game.found) >= STUCK_WORDS and game.can(Step.HINT):
        return Lesson.ASK_FOR_HINT
    return Lesson.USE_EVERY_LETTER if game.found else Lesson.TYPE_FOR_RACK
