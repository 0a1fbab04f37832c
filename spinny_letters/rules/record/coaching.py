"""What a newcomer needs to be told next. It follows from the game, and changes nothing in it."""

from enum import Enum, auto
from typing import TYPE_CHECKING, cast

from ..game.game import Game
from ..game.modes import Kind
from ..game.moves import Step
from ..game.values import Phase

if TYPE_CHECKING:  # The start screen loads no game's rules.
    from ..rack.tray import RackGame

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


def next_lesson(game: Game) -> Lesson | None:
    if game.phase in (Phase.BETWEEN_LEVELS, Phase.OVER):
        return None
    if game.mode.kind is Kind.TWIST:
        return _on_rack(cast("RackGame", game))
    return _on_reels(game) if game.mode.kind is Kind.SPINNY else None


def _on_reels(game: Game) -> Lesson | None:
    words, has_hints = game.score.words, Step.HINT in game.mode.steps
    if game.phase is Phase.SPINNING and words < 2:
        return Lesson.STOP_AGAIN if words else Lesson.STOP_REELS
    lessons = {0: Lesson.TYPE_FOR_PAIR, 1: Lesson.ANY_WORD}
    if has_hints:
        lessons |= {1: Lesson.HINT_OR_SKIP, 2: Lesson.LONGER_WORDS}
    return lessons.get(words)


def _on_rack(game: "RackGame") -> Lesson | None:
    if game.puzzle().round > 1:
        return None
    if game.won:
        return Lesson.FINISH_LEVEL
    if len(game.found) >= STUCK_WORDS and game.can(Step.HINT):
        return Lesson.ASK_FOR_HINT
    return Lesson.USE_EVERY_LETTER if game.found else Lesson.TYPE_FOR_RACK
