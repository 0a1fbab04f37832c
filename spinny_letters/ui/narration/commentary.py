"""What there is to say about a game that its screen shows only as a picture."""

import math

from ...rules.game import events
from ...rules.game.game import Game
from ...rules.game.values import Phase
from ...rules.words.letters import is_word
from ...services.session import Session
from ...wording import plural
from ..kit import formats
from ..kit.frames import Frame
from ..kit.screen import Screen
from ..kit.word_box import WordBox
from .reading import spelled

WARN_SECONDS, HURRY_SECONDS = 30, 10
"""Left on the clock. The game ticks more often, but these two are shown and spoken."""

RESTING = (Phase.BETWEEN_LEVELS, Phase.OVER)
"""When no clock runs, and there is nothing to pause."""


class GameScreen(Screen):
    """What speech needs of a screen on which a game is played."""

    session: Session
    scoreboard: Frame
    word: WordBox
    message: Frame
    has_points = True


def on_event(event: events.Event, scored: bool) -> str:
    """`scored` is off in a game that shows no points."""
    match event:
        case events.WordAccepted(word, points, seconds, praise):
            gain = plural(points, "point") + (f" and {_duration(seconds)}" if seconds else "")
            return f"{word}, {gain if scored else 'right'}. {formats.PRAISE.get(praise, '')}"
        case events.TimeLow(seconds) if is_warning(event):
            return f"{_duration(seconds)} left"
    return milestone(event) if scored else ""


def milestone(event: events.Event) -> str:
    """What a screen proclaims in large letters."""
    match event:
        case events.RankReached(rank):
            return f"New rank: {formats.RANKS[rank.number]}"
        case events.BestPassed():
            return "A new best!"
        case events.RivalPassed():
            return "You lead!"
    return ""


def is_warning(event: events.Event) -> bool:
    return isinstance(event, events.TimeLow) and event.seconds in (WARN_SECONDS, HURRY_SECONDS)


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
        return formats.ends(*(spelled(letter, clearly=clearly) for letter in puzzle.letters))
    return spelled(puzzle.letters, clearly=clearly)


def time_left(game: Game) -> str:
    left = game.remaining
    return "There is no clock" if left is None else f"{_duration(left)} left"


def _duration(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(round(seconds, 3)), 60)
    if not minutes:
        return plural(rest, "second")
    return plural(minutes, "minute") + (f" {plural(rest, 'second')}" if rest else "")
