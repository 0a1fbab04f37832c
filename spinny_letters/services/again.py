"""What Play Again and Practice start."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from ..rules.game.modes import CLUES, Mode
from ..rules.game.values import NO_SETUP
from ..rules.record.challenge import Challenge, rematch_mode
from ..rules.record.result import Result
from .games import Games
from .packs import Packs
from .session import Session


class Again(Enum):
    SAME_MODE = auto()
    AFTER_A_WIN = auto()
    """Of Jackpot, at the highest level that is open. Any other run keeps its level."""
    REMATCH = auto()
    """On deals that neither player has seen."""
    RETRY = auto()
    """The same challenge, as practice."""
    TODAYS_DAILY = auto()
    DAILY_PRACTICE = auto()


class NextGame(NamedTuple):
    kind: Again
    mode: Mode
    start: Callable[[], Session]


def next_game(result: Result, games: Games) -> NextGame | None:
    """None after a party, whose players may have other names by now, or be gone.

    The answer can change at midnight, which brings a Daily that counts.
    """
    mode, setup = result.mode, result.details.setup if result.details else NO_SETUP
    if setup.seats:
        return None
    if again := retry(result, games):
        return rematch(result, games) if (result.lead or 0) > 0 else again
    kind = Again.AFTER_A_WIN if result.is_jackpot_won else Again.SAME_MODE
    if mode.daily:
        practice = games.would_be_practice(mode, setup=setup)
        kind = Again.DAILY_PRACTICE if practice else Again.TODAYS_DAILY
    return NextGame(kind, mode, partial(games.start, mode, None, setup))


def rematch(result: Result, games: Games) -> NextGame:
    return NextGame(Again.REMATCH, rematch_mode(result.mode), partial(games.rematch, result.mode))


def retry(result: Result, games: Games) -> NextGame | None:
    """None unless the game answered a challenge."""
    details, deals = result.details, result.deals
    if not (deals and details) or details.to_beat is None:
        return None
    challenge = Challenge(*deals, details.to_beat, details.setup.rival_marked)
    start = partial(games.start, result.mode, challenge, details.setup)
    return NextGame(Again.RETRY, result.mode, start)


def practice_own_words(game: str, packs: Packs, games: Games) -> Session | None:
    """Choose Clues on the player's own words, and start it unless that would end another game."""
    packs.choose(NO_SETUP)
    return None if games.unfinished_in(CLUES[game]) else games.start(CLUES[game])
