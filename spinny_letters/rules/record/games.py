"""A game of any kind: a new one, and one to and from its save."""

from datetime import datetime

from msgspec import Struct, json
from msgspec.structs import replace

from ..game.game import Game
from ..game.modes import MODES, Deals, Face, Kind, Mode, board_of
from ..game.values import NO_SETUP, Score, Setup
from ..party.seats import seated
from .challenge import Challenge
from .daily import day_of, deals_on
from .scores import is_sound


def new_game(
    mode: Mode,
    name: str,
    now: datetime,
    game_id: str,
    seed: int,
    against: Challenge | None = None,
    setup: Setup = NO_SETUP,
) -> Game:
    """A game that begins `now`, in local time. A Daily or a challenge brings its own seed."""
    deals = against.deals if against else Deals(mode, seed)
    if mode.daily and not against:
        deals = deals_on(mode, day_of(setup.day) if setup.day else now.date())
    is_stale = mode.daily and deals != deals_on(mode, now.date())
    version = deals.mode.deals_version if mode.shared else 1
    setup = replace(setup, rival=setup.rival if against else "", deals_version=version)
    setup = replace(setup, rival_marked=bool(against and against.marked))
    setup = replace(setup, seats=(), seat=0) if mode.solo else seated(name, setup)
    day, time = now.isoformat(timespec="seconds").split("T")
    practice = bool(setup.letters) or is_stale
    score = Score(name, 0, day, time, practice=practice, board=board_of(mode), id=game_id)
    to_beat = against.score if against else None
    return _rules_of(mode)(score, deals.seed, setup, to_beat, remaining=mode.seconds)


def write_game(game: Game) -> bytes:
    return json.encode(game)


class _Heading(Struct):
    score: Score


def read_game(data: bytes | str) -> Game:
    """The game, ready to be started. Raises ValueError if the data is anything else."""
    try:
        score = json.decode(data, type=_Heading).score
        if not is_sound(score):
            raise ValueError("its score makes no sense")
        game = json.decode(data, type=_rules_of(MODES[score.board]))
    except RecursionError:
        raise ValueError("it is nested absurdly deep") from None
    if not game.is_sound():
        raise ValueError("it is no game that can be played")
    return game


def _rules_of(mode: Mode) -> type[Game]:
    """Each is loaded when it is first needed, so that the launch waits for none."""
    match mode.kind:
        case Kind.SPINNY:
            from ..reels.spinny import SpinnyGame

            return SpinnyGame
        case Kind.TWIST:
            from ..rack.twist import TwistGame

            return TwistGame
        case Kind.CLUES:
            from ..learn.clues import RackClues, ReelsClues

            return ReelsClues if mode.face is Face.REELS else RackClues
        case Kind.PARTY:
            from ..party.party import PartyGame

            return PartyGame
        case Kind.JACKPOT:
            from ..jackpot.game import JackpotGame

            return JackpotGame
        case Kind.TEST:
            from ..marking.spelling_test import SpellingTest

            return SpellingTest
