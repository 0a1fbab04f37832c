"""Every way to play, as data."""

import math
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from ..words.letters import LONGEST_WORD
from ..words.lexicon import COMMON, FAMILIAR
from .moves import Step
from .ranks import Ladder


class Face(Enum):
    """What a mode is played on."""

    REELS = auto()
    RACK = auto()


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
    seconds: float | None = 60
    max_seconds: float = math.inf
    shortest: int = 2
    skip_seconds: float | None = None
    """What a skip costs. None if there are no skips."""
    hints: bool = False
    shared: bool = False
    """Deals depend on the seed alone. Bands then follow the pairs dealt, not the score."""
    daily: bool = False
    rounds: int | None = None
    """That many pairs are played. Bands then follow the pairs dealt, too."""
    helpful: bool = False
    """Hints go further each time, and a near miss is told what it may have meant."""
    easy: bool = False
    ladder: Ladder = (0,)
    top_ten: bool = True
    deals_version: int = 1
    """Which version of the shared deals it follows: see `decks.in_version`."""
    game: str = "spinny"
    rules: str = "spinny"
    face: Face = Face.REELS
    solo: bool = True

    @property
    def flat(self) -> bool:
        """Whether every word earns the same."""
        return self.points is flat_points

    @property
    def steps(self) -> frozenset[Step]:
        optional = {Step.SKIP: self.skip_seconds is not None, Step.HINT: self.hints}
        return frozenset({Step.STOP, Step.END, *filter(optional.get, optional)})


class TwistMode(NamedTuple):
    name: str
    stages: tuple[RackKind, ...]
    seconds: float | None
    levels: int | None = None
    """That many racks are played, won or not. None goes on for as long as the player wins."""
    shared: bool = False
    daily: bool = False
    hints: float = 0
    """How many a game has."""
    fewest_slots: int = 10
    shortest: int = 3
    easy: bool = False
    ladder: Ladder = (0,)
    top_ten: bool = True
    deals_version: int = 1
    game: str = "twist"
    rules: str = "twist"
    face: Face = Face.RACK
    solo: bool = True

    @property
    def steps(self) -> frozenset[Step]:
        hint = [Step.HINT] if self.hints else []
        return frozenset({Step.SHUFFLE, Step.FINISH, Step.NEXT, Step.END, *hint})


class CluesMode(NamedTuple):
    game: str
    face: Face
    steps: frozenset[Step]
    shortest: int
    longest: int
    """A pack's words outside these lengths are left out."""
    easy: bool = False
    name: str = "clues"
    rules: str = "clues"
    seconds: None = None
    shared: bool = False
    daily: bool = False
    ladder: Ladder = (0, 200, 600, 780, 900, 1_000)
    top_ten: bool = False
    deals_version: int = 1
    solo: bool = True


class PartyMode(NamedTuple):
    name: str
    seconds: float
    """Of the first turn."""
    bands: tuple[Band, ...]
    """They count familiar words, and start at steps of `pace`."""
    easy_bands: tuple[Band, ...]
    """For an Easy player's turns. They count easy words."""
    game: str = "spinny"
    rules: str = "party"
    face: Face = Face.REELS
    steps: frozenset[Step] = frozenset({Step.STOP, Step.SKIP, Step.END})
    shortest: int = 2
    helpful: bool = False
    shared: bool = False
    daily: bool = False
    easy: bool = False
    ladder: Ladder = (0,)
    top_ten: bool = False
    deals_version: int = 1
    solo: bool = False


Mode = SpinnyMode | TwistMode | CluesMode | PartyMode
"""Every kind has a name, game, rules, face, steps, seconds, shortest, ladder and deals_version, and
says whether it is shared, daily, easy or solo, and has a top_ten. `rules` is its key in
`match.RULES`."""

CLASSIC = SpinnyMode(
    "classic",
    bands=(Band(0, 150), Band(2_500, 75), Band(5_000, 40), Band(10_000, 15)),
    points=flat_points,
    first_bonus=20,
    ladder=(0, 300, 2_000, 5_000, 12_000, 20_000),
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
    ladder=(0, 300, 1_700, 3_000, 4_800, 6_400),
)
SPINNY_DAILY = BLITZ._replace(name="daily", daily=True)
RELAXED = SpinnyMode(
    "relaxed",
    bands=(Band(0, 150), Band(4, 75, 149), Band(8, 40, 74)),
    points=points_by_letter,
    first_bonus=0,
    seconds=None,
    shortest=3,
    skip_seconds=0,
    hints=True,
    rounds=10,
    helpful=True,
    deals_version=2,
    ladder=(0, 400, 1_500, 2_000, 2_700, 3_600),
)
PARTY = PartyMode(
    "party",
    seconds=15,
    bands=(Band(0, 100), Band(2, 50, 150), Band(4, 25, 75), Band(7, 15, 40), Band(11, 8, 20)),
    easy_bands=(Band(0, 50), Band(3, 25), Band(7, 15, 60)),
)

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
    hints=3,
    ladder=(0, 150, 1_000, 3_000, 7_000, 14_000),
)
UNTIMED = TIMED._replace(
    name="untimed", seconds=None, hints=math.inf, ladder=(0, 150, 1_200, 3_500, 9_000, 20_000)
)
TWIST_DAILY = TwistMode(
    "daily",
    stages=(RackKind(1, 6, COMMON), RackKind(2, 7, COMMON), RackKind(3, 8, COMMON)),
    seconds=120,
    levels=3,
    shared=True,
    daily=True,
    ladder=(0, 300, 1_100, 1_700, 2_500, 3_500),
)
TWIST_CHALLENGE = TWIST_DAILY._replace(name="challenge", daily=False, deals_version=2)

_CLUES_STEPS = frozenset({Step.HINT, Step.SKIP, Step.END})
SPINNY_CLUES = CluesMode("spinny", Face.REELS, _CLUES_STEPS, 2, LONGEST_WORD)
TWIST_CLUES = CluesMode("twist", Face.RACK, _CLUES_STEPS | {Step.SHUFFLE}, 3, 14)
CLUES = {mode.game: mode for mode in (SPINNY_CLUES, TWIST_CLUES)}

# An Easy mode's bands count easy words only.
EASY_CLASSIC = CLASSIC._replace(
    easy=True,
    bands=(Band(0, 50), Band(2_500, 30), Band(5_000, 15)),
    seconds=120,
    first_bonus=40,
    ladder=(0, 200, 1_200, 3_000, 6_000, 15_000),
)
EASY_RELAXED = RELAXED._replace(
    easy=True,
    bands=(Band(0, 50), Band(4, 30), Band(8, 15)),
    ladder=(0, 300, 1_150, 1_450, 1_800, 2_200),
)
_EASY_STAGES = (RackKind(1, 4, COMMON), RackKind(4, 5, COMMON), RackKind(8, 6, COMMON))
EASY_TIMED = TIMED._replace(
    easy=True,
    stages=_EASY_STAGES,
    fewest_slots=4,
    seconds=240,
    ladder=(0, 90, 500, 1_200, 3_000, 6_000),
)
EASY_UNTIMED = UNTIMED._replace(
    easy=True, stages=_EASY_STAGES, fewest_slots=4, ladder=(0, 90, 600, 1_500, 3_500, 8_000)
)


def board_of(mode: Mode) -> str:
    """The name under which a mode's scores are kept, such as "spinny/classic"."""
    return f"{mode.game}/{mode.name}{'-easy' if mode.easy else ''}"


_ALL: tuple[Mode, ...] = (
    *(CLASSIC, BLITZ, SPINNY_DAILY, RELAXED, TIMED, UNTIMED, TWIST_DAILY, TWIST_CHALLENGE),
    *(mode._replace(easy=easy) for easy in (False, True) for mode in CLUES.values()),
    *(EASY_CLASSIC, EASY_RELAXED, EASY_TIMED, EASY_UNTIMED),
    PARTY,
)
MODES = {board_of(mode): mode for mode in _ALL}
GAMES = ("spinny", "twist")


def modes_of(game: str) -> list[Mode]:
    """A game's modes at the standard level, the default first."""
    return [mode for mode in MODES.values() if mode.game == game and not mode.easy]


def at_level(mode: Mode, easy: bool) -> Mode:
    """The mode at the Easy level or the standard one. Some modes have only the standard one."""
    standard = MODES[f"{mode.game}/{mode.name}"]
    return MODES.get(f"{board_of(standard)}-easy", standard) if easy else standard
