"""What the window says during a game."""

import math

from ...rules.game.events import Verdict, WordAccepted, WordRefused
from ...rules.game.game import Game
from ...rules.game.modes import Band, Mode, modes_of, points_by_letter
from ...rules.game.moves import Step
from ...rules.game.players import DEFAULT_NAME, Seat
from ...rules.record.coaching import Lesson
from ...rules.words.letters import is_word
from ...rules.words.spelling import Likeness
from ...wording import name_of, plural
from ..kit import formats
from ..kit.formats import series

_REFUSALS = {
    Verdict.TOO_SHORT: "Too short: words need {shortest} letters or more",
    Verdict.NOT_LETTERS: "Only the letters A to Z, please",
    Verdict.WRONG_START: "Wrong first letter: it must start with {first}",
    Verdict.WRONG_END: "Wrong last letter: it must end with {last}",
    Verdict.ONLY_MIDDLE: "Type the whole word, with its {first} and its {last}",
    Verdict.NOT_ON_RACK: "The rack can't make {word}",
    Verdict.ALREADY_PLAYED: "{word} has already been played",
    Verdict.BLOCKED: "{word} is blocked by the word list",
    Verdict.SLUR: "That word is blocked",
    Verdict.RUDE: "That word isn't for family play",
    Verdict.BRITISH: "{word} is a British spelling",
    Verdict.ABBREVIATION: "{word} is an abbreviation, and those don't count as words",
    Verdict.PRIVATE: "{word} isn't a built-in word, and only those score in this game",
    Verdict.HOUSE_RULE: "{word} has a letter that the house rule bans",
    Verdict.NOT_THE_WORD: "That isn't it. Try again, or take a hint",
    Verdict.NO_CAPITAL: "Nearly! It needs a capital letter",
    Verdict.UNKNOWN: "{word} is not in the dictionary",
}
_LONGEST_QUOTED = 24
_TIERS = ("easy", "medium", "hard", "expert")


NOT_LATIN = "That key isn't A to Z: switch to a Latin keyboard layout"
NO_ALLOWING = "Everyone plays this game with the same words, so none can be added during it"


def gain(event: WordAccepted) -> str:
    return f"+{formats.points(event.points)}"


def time_gain(event: WordAccepted) -> str:
    return f"+{formats.seconds(event.seconds)}" if event.seconds else ""


def praise(event: WordAccepted, mode: Mode, with_points: bool) -> str:
    """Where each letter earns the same, it has the sum: "13 × 40 = 520"."""
    if not with_points:
        return formats.PRAISE.get(event.praise, "Right!")
    letters, earned = len(event.word), gain(event)
    if mode.points is points_by_letter:
        earned = f"{letters} × {event.points // letters} = {formats.points(event.points)}"
    return f"{formats.PRAISE.get(event.praise, '')} {earned}".strip()


def possible(words: int, shortest: int, brief: bool) -> str:
    count = "" if brief else f"{plural(words, 'word')} possible, counting rare ones"
    length = f"{shortest} letters or more" if shortest > 2 else ""
    return " · ".join(filter(None, (count, length)))


def refusal(event: WordRefused, mode: Mode, pair: str) -> str:
    word = event.word.upper() if len(event.word) <= _LONGEST_QUOTED else "That word"
    # It is the reason why there is no offer to allow the word.
    verdict = Verdict.PRIVATE if mode.shared and event.verdict is Verdict.UNKNOWN else event.verdict
    first, last = pair[:1].upper(), pair[-1:].upper()
    text = _REFUSALS[verdict].format(word=word, shortest=mode.shortest, first=first, last=last)
    return f"{text}. Did you mean {event.meant.upper()}?" if event.meant else text


def another_word(word: str) -> str:
    start = f"{word.upper()} is a good word" if word.isalpha() else "That is a word"
    return f"{start}, but the clue is for another"


def near_miss(likeness: Likeness) -> str:
    if "_" in likeness.shape:
        return f"Nearly! You have  {spaced(likeness.shape)}"
    return f"Nearly! It has {plural(likeness.right.count(False), 'letter')} too many"


def skipped(word: str, comes_again: bool) -> str:
    return f"That was {as_taught(word)}" + (". It will come again" if comes_again else "")


def as_taught(item: str) -> str:
    """A plain word in capitals, to stand out. February and don't stay as they are."""
    return item.upper() if is_word(item) else item


def well_done(words: int) -> str:
    """At the Easy level, however the game ended."""
    return f"You found {plural(words, 'word')}!" if words else "Good try!"


def spaced(shape: str) -> str:
    return " ".join(shape.upper())


def pairs(tier: int, band: Band) -> str:
    """An open band only lets harder pairs in, so it can't promise that a pair is hard."""
    if band.most == math.inf and tier:
        return f"pairs with {band.fewest} words or more"
    return f"{_TIERS[tier]} pairs"


def new_tier(tier: int, band: Band) -> str:
    if band.most == math.inf:
        return f"Pairs may now have as few as {band.fewest} words"
    return f"Now for {pairs(tier, band)}!"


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


def turn_of(seat: Seat, steal: bool) -> str:
    unnamed = seat.name == DEFAULT_NAME
    if not steal:
        return "Your turn" if unnamed else f"{seat.name}’s turn"
    if seat.strength:
        return f"Can {seat.name} steal it?"
    return "Can you steal it?" if unnamed else f"{seat.name}, can you steal it?"
