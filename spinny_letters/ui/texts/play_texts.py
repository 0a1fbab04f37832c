"""What the window says during a game."""

import math

from ...rules.game.events import WordAccepted, WordRefused
from ...rules.game.modes import Band
from ...rules.game.praise import Praise
from ...rules.game.values import Verdict
from ...rules.words.spelling import Likeness
from ...wording import plural
from .. import formats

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
    Verdict.ABBREVIATION: "{word} is an abbreviation",
    Verdict.NOT_THE_WORD: "That isn't it. Try again, or take a hint",
    Verdict.UNKNOWN: "{word} is not in the dictionary",
}
_LONGEST_QUOTED = 24
_TIERS = ("easy", "medium", "hard", "expert")

PRAISE = {
    Praise.FULL_LENGTH: "Every letter!",
    Praise.BONUS: "Bonus word!",
    Praise.RARE: "Rare word!",
    Praise.LONG: "Long word!",
    Praise.QUICK: "Quick!",
    Praise.FIRST_USE: "Your first time!",
}
NOT_LATIN = "That key isn't A to Z: switch to a Latin keyboard layout"


def gain(event: WordAccepted) -> str:
    return f"+{formats.points(event.points)}"


def praise(event: WordAccepted, with_points: bool) -> str:
    if with_points:
        return f"{PRAISE.get(event.praise, '')} {gain(event)}".strip()
    return PRAISE.get(event.praise, "Right!")


def refusal(event: WordRefused, shortest: int, pair: str) -> str:
    word = event.word.upper() if len(event.word) <= _LONGEST_QUOTED else "That word"
    text = _REFUSALS[event.verdict].format(
        word=word, shortest=shortest, first=pair[:1].upper(), last=pair[-1:].upper()
    )
    return f"{text}. Did you mean {event.meant.upper()}?" if event.meant else text


def another_word(word: str) -> str:
    start = f"{word.upper()} is a good word" if word.isalpha() else "That is a word"
    return f"{start}, but the clue is for another"


def near_miss(likeness: Likeness) -> str:
    if "_" in likeness.shape:
        return f"Nearly! You have  {spaced(likeness.shape)}"
    return f"Nearly! It has {plural(likeness.right.count(False), 'letter')} too many"


def skipped(word: str, comes_again: bool) -> str:
    return f"That was {word.upper()}" + (". It will come again" if comes_again else "")


def ends(first: str, last: str) -> str:
    return f"Starts with {first}, ends with {last}"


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
