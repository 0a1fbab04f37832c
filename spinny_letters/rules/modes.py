"""Every way to play, as data."""

import math
from collections.abc import Callable
from typing import NamedTuple

from .lexicon import COMMON, FAMILIAR


class Band(NamedTuple):
    """From `start` on, pairs have between `fewest` and `most` words."""

    start: int
    fewest: int
    most: float = math.inf


class RackKind(NamedTuple):
    """From level `start` on, racks have that many letters and a word of at most that size."""

    start: int
    letters: int
    size: int


def flat_points(length: int, size: int | None) -> int:
    return 100


def points_by_letter(length: int, size: int | None) -> int:
    """20 a letter, 30 if uncommon, 40 if rare. A word from a word list counts as common."""
    if size is None or size <= COMMON:
        return 20 * length
    return (30 if size <= FAMILIAR else 40) * length


class SpinnyMode(NamedTuple):
    name: str
    bands: tuple[Band, ...]
    points: Callable[[int, int | None], int]
    """From a word's length and SCOWL size."""
    first_bonus: float
    bonus_step: float = 0
    """Each word earns this many seconds fewer than the one before."""
    seconds: float = 60
    max_seconds: float = math.inf
    shortest: int = 2
    skip_seconds: float | None = None
    """What a skip costs. None if there are no skips."""
    hints: bool = False
    shared: bool = False
    """Deals depend on the seed alone. Bands then follow the pairs dealt, not the score."""
    daily: bool = False

    @property
    def game(self) -> str:
        return "spinny"


class TwistMode(NamedTuple):
    name: str
    stages: tuple[RackKind, ...]
    seconds: float | None
    levels: int | None = None
    """That many racks are played, won or not. None goes on for as long as the player wins."""
    shared: bool = False
    daily: bool = False

    @property
    def game(self) -> str:
        return "twist"


Mode = SpinnyMode | TwistMode

CLASSIC = SpinnyMode(
    "classic",
    bands=(Band(0, 150), Band(2_500, 75), Band(5_000, 40), Band(10_000, 15)),
    points=flat_points,
    first_bonus=20,
)
BLITZ = SpinnyMode(
    "blitz",
    bands=(Band(0, 150), Band(6, 75, 149), Band(12, 40, 74), Band(18, 15, 39)),
    points=points_by_letter,
    first_bonus=12,
    bonus_step=0.5,
    max_seconds=60,
    shortest=4,
    skip_seconds=5,
    hints=True,
    shared=True,
)
SPINNY_DAILY = BLITZ._replace(name="daily", daily=True)

TIMED = TwistMode(
    "timed",
    stages=(
        RackKind(1, 6, COMMON),
        RackKind(4, 6, FAMILIAR),
        RackKind(6, 7, COMMON),
        RackKind(9, 7, FAMILIAR),
        RackKind(11, 8, COMMON),
        RackKind(14, 8, FAMILIAR),
    ),
    seconds=120,
)
UNTIMED = TIMED._replace(name="untimed", seconds=None)
TWIST_DAILY = TwistMode(
    "daily",
    stages=(RackKind(1, 6, COMMON), RackKind(2, 7, COMMON), RackKind(3, 8, COMMON)),
    seconds=120,
    levels=3,
    shared=True,
    daily=True,
)


def board_of(mode: Mode) -> str:
    """The name under which a mode's scores are kept, such as "spinny/classic"."""
    return f"{mode.game}/{mode.name}"


_ALL: tuple[Mode, ...] = (CLASSIC, BLITZ, SPINNY_DAILY, TIMED, UNTIMED, TWIST_DAILY)
MODES = {board_of(mode): mode for mode in _ALL}
GAMES = ("spinny", "twist")


def modes_of(game: str) -> list[Mode]:
    """A game's modes, the default first."""
    return [mode for mode in MODES.values() if mode.game == game]
