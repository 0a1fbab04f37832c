"""What the window says about the rules."""

import math

from ..rules.game import Verdict
from ..rules.modes import Mode, board_of

_BLURBS = {
    "spinny/classic": "Stop the reels, then type a word that starts with the first letter "
    "and ends with the second. Each word buys more time.",
    "spinny/blitz": "A sprint of two or three minutes. Words need four letters, "
    "and longer, rarer ones score more.",
    "spinny/daily": "A sprint of two or three minutes, with the same letters for everyone today. "
    "Words need four letters. Your first try counts.",
    "twist/timed": "Find the words in a scrambled rack, two minutes a round. "
    "Use every letter in one word to reach the next level.",
    "twist/untimed": "Find the words in a scrambled rack, with no clock. "
    "Use every letter in one word to reach the next level.",
    "twist/daily": "Three timed racks, the same for everyone today. Your first try counts.",
}

_REFUSALS = {
    Verdict.TOO_SHORT: "Too short: words need {shortest} letters or more",
    Verdict.NOT_LETTERS: "Only the letters A to Z, please",
    Verdict.WRONG_START: "Wrong first letter: it must start with {first}",
    Verdict.WRONG_END: "Wrong last letter: it must end with {last}",
    Verdict.NOT_ON_RACK: "The rack can't make {word}",
    Verdict.ALREADY_PLAYED: "You have already {played} {word}",
    Verdict.BLOCKED: "{word} is blocked by the word list",
    Verdict.SLUR: "That word is blocked",
    Verdict.UNKNOWN: "{word} is {unknown}",
}
_BY_GAME = {
    "spinny": {"played": "played", "unknown": "not in the dictionary"},
    "twist": {"played": "found", "unknown": "not a word in the dictionary"},
}

NOT_LATIN = "“{}” isn't A to Z: switch to a Latin keyboard layout"


def blurb(mode: Mode) -> str:
    return _BLURBS[board_of(mode)]


def refusal(verdict: Verdict, mode: Mode, word: str, shortest: int, pair: str = "") -> str:
    first, last = pair[:1].upper(), pair[1:].upper()
    return _REFUSALS[verdict].format(
        word=word.upper(), shortest=shortest, first=first, last=last, **_BY_GAME[mode.game]
    )


def clock(seconds: float) -> str:
    """As 1:05. It rounds up, so that it shows 0:00 only when the time is really out."""
    return "{}:{:02}".format(*divmod(math.ceil(round(seconds, 3)), 60))
