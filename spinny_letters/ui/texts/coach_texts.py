"""What the window tells a newcomer, and a player who presses a key that does nothing."""

from ...rules.game.interface import Game
from ...rules.game.modes import modes_of
from ...rules.game.moves import Step
from ...rules.record.coaching import Lesson
from ...wording import name_of
from ..formats import series

_LESSONS = {
    Lesson.STOP_REELS: "Welcome! The reels pick the first and the last letter of a word.",
    Lesson.TYPE_FOR_PAIR: "Type a whole word, then press Enter. {example} would do.",
    Lesson.STOP_AGAIN: "That's it! Now the reels spin for your next word.",
    Lesson.ANY_WORD: "Each word adds time, and a short one counts as much as a long one.",
    Lesson.HINT_OR_SKIP: "Stuck? Press ? for a hint, or Tab to skip these letters.",
    Lesson.LONGER_WORDS: "Longer and rarer words score more. Have fun!",
    Lesson.TYPE_FOR_RACK: "Welcome! Type a word of three or more of these letters, then Enter.",
    Lesson.USE_EVERY_LETTER: "That's it! A word with all {letters} letters wins the level.",
    Lesson.ASK_FOR_HINT: "Can't see the long word? Space shuffles, and ? gives a hint.",
    Lesson.FINISH_LEVEL: "Fill more of the board for more stars, or press Right to go on.",
}
_NOUNS = {Step.HINT: "hints", Step.SKIP: "skips"}


def lesson_text(lesson: Lesson | None, letters: str) -> str:
    """An example is never one for the letters on show."""
    example = "For H…E, HOUSE" if letters == "ct" else "For C…T, CAT"
    return _LESSONS[lesson].format(example=example, letters=len(letters)) if lesson else ""


def why_not(step: Step, game: Game) -> str:
    """Empty if the step is only out of turn."""
    mode, puzzle = game.mode, game.puzzle()
    if step in _NOUNS and step not in mode.steps:
        others = [name_of(each) for each in modes_of(mode.game) if step in each.steps]
        return f"{name_of(mode)} has no {_NOUNS[step]}. Find them in {series(others)}."
    if step is Step.HINT and puzzle.hints_left == 0:
        return "You have used this game's hints. Untimed has no limit on them."
    if step is Step.HINT and puzzle.letters:
        return "There are no more hints for this one."
    return ""
