"""The words that both the window and the commands use."""

from .rules.game.modes import Kind, Mode
from .rules.party.seats import FEWEST_SEATS, MOST_SEATS, Problem
from .rules.record.challenge import Flaw
from .rules.words.meanings import Meaning

GAME_NAMES = {"spinny": "Spinny Letters", "twist": "Word Twist"}
SIZE_NAMES = {60: "Standard", 70: "Large", 80: "Huge"}
MARK_NOTE = "* scored with the player's own words"

FLAWS = {
    Flaw.NO_CODE: "There is no challenge code in that. A code looks like SPIN2-XXXX-XXXX-XXXX.",
    Flaw.TYPO: "That code has a typo in it, or part of it is missing.",
    Flaw.LATER_RELEASE: "That code is from a later release. Update Spinny Letters to play it.",
}
TABLE_PROBLEMS = {
    Problem.TOO_FEW: f"A party needs {FEWEST_SEATS} players or more.",
    Problem.TOO_MANY: f"The table seats {MOST_SEATS} at most.",
    Problem.NO_PERSON: "A party needs a person, as well as the computer.",
    Problem.SEATED_TWICE: "Each person can have only one seat.",
}


def title_of(mode: Mode) -> str:
    return f"{GAME_NAMES[mode.game]} {name_of(mode)}"


def name_of(mode: Mode) -> str:
    if mode.kind is Kind.TEST:
        return "Spelling Test"
    return f"Easy {mode.name.title()}" if mode.easy else mode.name.title()


def added_by_import(added: dict[str, int], updated: dict[str, int]) -> list[str]:
    """The first kind of thing that is added is always named, and others only if there are any."""
    new = [plural(n, noun) for i, (noun, n) in enumerate(added.items()) if n or not i]
    changed = [plural(n, noun) for noun, n in updated.items()]
    return [
        f"{verb} {joined(each)}." for verb, each in (("Added", new), ("Updated", changed)) if each
    ]


def joined(things: list[str]) -> str:
    *most, last = things
    return f"{', '.join(most)} and {last}" if most else last


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def definition(meaning: Meaning) -> str:
    """One line, such as: Plural of goose. (noun) A large bird that honks."""
    parts = [f"({part}) {text}" for part, text in meaning.senses]
    if meaning.inflection:
        parts.insert(0, f"{meaning.inflection.capitalize()} of {meaning.base}.")
    if meaning.also:
        parts.append(f"Also the {meaning.also.inflection} of {meaning.also.base}.")
    return " ".join(parts)


def listed(new: int, total: int, allowed: bool) -> str:
    """What came of adding words to the player's word list."""
    news = f"{'Allowed' if allowed else 'Blocked'} {plural(new, 'word')}."
    return news if new == total else f"{news} Your list had the other {total - new:,} already."
