"""What there is to say about a game that its screen shows only as a picture."""

import math

from ...rules.game import events
from ...rules.game.base import WARNINGS
from ...rules.game.interface import Game
from ...rules.words.letters import is_word
from ...wording import plural
from ..parts.scoreboard import RESTING
from ..texts import play_texts
from .pronouncing import spelled


def on_event(event: events.Event, scored: bool) -> str:
    """`scored` is off in a game that shows no points."""
    match event:
        case events.WordAccepted(word, points, seconds, praise):
            gain = plural(points, "point") + (f" and {_duration(seconds)}" if seconds else "")
            return f"{word}, {gain if scored else 'right'}. {play_texts.PRAISE.get(praise, '')}"
        case events.TimeLow(seconds) if is_warning(event):
            return f"{_duration(seconds)} left"
    return ""


def is_warning(event: events.Event) -> bool:
    return isinstance(event, events.TimeLow) and event.seconds in WARNINGS


def spelling_in(event: events.Event) -> str:
    """A word that the screen gives in order to teach it. To hear it isn't to see it spelled."""
    match event:
        case events.WordRefused(meant=word) | events.Skipped(answer=word) if is_word(word):
            return f"{word} is spelled {spelled(word)}"
    return ""


def letters(game: Game, *, clearly: bool = False) -> str:
    puzzle = game.puzzle()
    if game.phase in RESTING:
        return ""
    if puzzle.length > len(puzzle.letters) > 0:  # A clue stands where the screen would explain.
        return play_texts.ends(*(spelled(letter, clearly=clearly) for letter in puzzle.letters))
    return spelled(puzzle.letters, clearly=clearly)


def time_left(game: Game) -> str:
    left = game.clock.remaining
    return "There is no clock" if left is None else f"{_duration(left)} left"


def _duration(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(round(seconds, 3)), 60)
    if not minutes:
        return plural(rest, "second")
    return plural(minutes, "minute") + (f" {plural(rest, 'second')}" if rest else "")
