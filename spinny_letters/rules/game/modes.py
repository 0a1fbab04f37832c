"""Every way to play, as data."""

import math
from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ..words.edition import COMMON, FAMILIAR
from ..words.letters import LONGEST_WORD
from ..words.lexicon import Lexicon
from .chance import SEEDS
from .moves import Step
from .ranks import Ladder

VERSION = 2
"""The latest version of the shared deals. Each earlier one is kept for good."""


class Kind(Enum):
    """Whose rules a mode follows."""

    SPINNY = auto()
    TWIST = auto()
    CLUES = auto()
    PARTY = auto()
    JACKPOT = auto()
    TEST = auto()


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


class Mode(Struct, frozen=True):
    """The one table that every way to play fills in. Its rules read only the rows they need."""

    game: str
    name: str
    kind: Kind
    face: Face
    steps: frozenset[Step]
    seconds: float | None = None
    """On the clock at the start of the game, of a level, or of a party's first turn."""
    max_seconds: float = math.inf
    shortest: int = 2
    longest: int = LONGEST_WORD
    """A pack's longer words are left out."""
    rounds: int | None = None
    """That many are played, won or not. None goes on for as long as the player can."""
    helpful: bool = False
    """Hints go further each time, and a near miss is told what it may have meant."""
    easy: bool = False
    solo: bool = True
    shared: bool = False
    """Deals depend on the seed alone, and only the built-in words score."""
    daily: bool = False
    deals_version: int = 1
    ladder: Ladder = (0,)
    top_ten: bool = True

    # On the reels.
    bands: tuple[Band, ...] = ()
    """They follow the pairs dealt if those are shared or counted, and otherwise the score."""
    easy_bands: tuple[Band, ...] = ()
    """For an Easy player's turns at a party."""
    points: Callable[[int, int | None], int] = flat_points
    """From a word's length and SCOWL size."""
    first_bonus: float = 0
    bonus_step: float = 0
    """Each word earns this many seconds fewer than the one before."""
    skip_seconds: float = 0

    # On the rack.
    stages: tuple[RackKind, ...] = ()
    hints: float = 0
    """How many a game has."""
    fewest_slots: int = 10

    @property
    def flat(self) -> bool:
        """Whether every word on the reels earns the same."""
        return self.points is flat_points


_REELS_STEPS = frozenset({Step.STOP, Step.END})
_RACK_STEPS = frozenset({Step.SHUFFLE, Step.FINISH, Step.NEXT, Step.END})

CLASSIC = Mode(
    "spinny",
    "classic",
    Kind.SPINNY,
    Face.REELS,
    _REELS_STEPS,
    seconds=60,
    bands=(Band(0, 150), Band(2_500, 75), Band(5_000, 40), Band(10_000, 15)),
    first_bonus=20,
    ladder=(0, 300, 2_000, 5_000, 12_000, 20_000),
)
BLITZ = replace(
    CLASSIC,
    name="blitz",
    steps=_REELS_STEPS | {Step.SKIP, Step.HINT},
    bands=(Band(0, 150), Band(6, 75, 149), Band(12, 40, 74), Band(18, 15, 39)),
    points=points_by_letter,
    first_bonus=12,
    bonus_step=0.5,
    max_seconds=60,
    shortest=4,
    skip_seconds=5,
    shared=True,
    ladder=(0, 300, 1_700, 3_000, 4_800, 6_400),
)
SPINNY_DAILY = replace(BLITZ, name="daily", daily=True)
RELAXED = Mode(
    "spinny",
    "relaxed",
    Kind.SPINNY,
    Face.REELS,
    BLITZ.steps,
    bands=(Band(0, 150), Band(4, 75, 149), Band(8, 40, 74)),
    points=points_by_letter,
    shortest=3,
    rounds=10,
    helpful=True,
    deals_version=2,
    ladder=(0, 400, 1_500, 2_000, 2_700, 3_600),
)
JACKPOT = Mode(
    "spinny",
    "jackpot",
    Kind.JACKPOT,
    Face.REELS,
    frozenset({Step.SKIP, Step.END}),
    shortest=3,
    helpful=True,
    deals_version=2,
    ladder=(0, 150, 1_500, 5_000, 10_000, 20_000),
)
# A party's bands count familiar words, and start at steps of its pace.
PARTY = Mode(
    "spinny",
    "party",
    Kind.PARTY,
    Face.REELS,
    _REELS_STEPS | {Step.SKIP},
    solo=False,
    top_ten=False,
    seconds=15,
    bands=(Band(0, 100), Band(2, 50, 150), Band(4, 25, 75), Band(7, 15, 40), Band(11, 8, 20)),
    easy_bands=(Band(0, 50), Band(3, 25), Band(7, 15, 60)),
)

TIMED = Mode(
    "twist",
    "timed",
    Kind.TWIST,
    Face.RACK,
    _RACK_STEPS | {Step.HINT},
    shortest=3,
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
UNTIMED = replace(
    TIMED,
    name="untimed",
    seconds=None,
    hints=math.inf,
    ladder=(0, 150, 1_200, 3_500, 9_000, 20_000),
)
TWIST_DAILY = Mode(
    "twist",
    "daily",
    Kind.TWIST,
    Face.RACK,
    _RACK_STEPS,
    shortest=3,
    stages=(RackKind(1, 6, COMMON), RackKind(2, 7, COMMON), RackKind(3, 8, COMMON)),
    seconds=120,
    rounds=3,
    shared=True,
    daily=True,
    ladder=(0, 300, 1_100, 1_700, 2_500, 3_500),
)
TWIST_CHALLENGE = replace(TWIST_DAILY, name="challenge", daily=False, deals_version=2)

SPINNY_CLUES = Mode(
    "spinny",
    "clues",
    Kind.CLUES,
    Face.REELS,
    frozenset({Step.HINT, Step.SKIP, Step.END}),
    ladder=(0, 200, 780, 850, 920, 1_000),  # A miss on every word leaves about 750.
    top_ten=False,
)
TWIST_CLUES = replace(
    SPINNY_CLUES,
    game="twist",
    face=Face.RACK,
    steps=SPINNY_CLUES.steps | {Step.SHUFFLE},
    shortest=3,
    longest=14,
)
CLUES = {mode.game: mode for mode in (SPINNY_CLUES, TWIST_CLUES)}
TEST = Mode("spinny", "test", Kind.TEST, Face.REELS, frozenset({Step.END}), top_ten=False)

# An Easy mode's bands count easy words only.
EASY_CLASSIC = replace(
    CLASSIC,
    easy=True,
    bands=(Band(0, 50), Band(2_500, 30), Band(5_000, 15)),
    seconds=120,
    first_bonus=40,
    ladder=(0, 200, 1_200, 3_000, 6_000, 15_000),
)
EASY_RELAXED = replace(
    RELAXED,
    easy=True,
    bands=(Band(0, 50), Band(4, 30), Band(8, 15)),
    ladder=(0, 300, 1_150, 1_450, 1_800, 2_200),
)
EASY_JACKPOT = replace(JACKPOT, easy=True, ladder=(0, 150, 1_400, 2_800, 4_500, 8_000))
_EASY_STAGES = (RackKind(1, 4, COMMON), RackKind(4, 5, COMMON), RackKind(8, 6, COMMON))
EASY_TIMED = replace(
    TIMED,
    easy=True,
    stages=_EASY_STAGES,
    fewest_slots=4,
    seconds=240,
    ladder=(0, 90, 500, 1_200, 3_000, 6_000),
)
EASY_UNTIMED = replace(
    UNTIMED,
    easy=True,
    stages=_EASY_STAGES,
    fewest_slots=4,
    ladder=(0, 90, 600, 1_500, 3_500, 8_000),
)


def board_of(mode: Mode) -> str:
    """The name under which a mode's scores are kept, such as "spinny/classic"."""
    return f"{mode.game}/{mode.name}{'-easy' if mode.easy else ''}"


_ALL: tuple[Mode, ...] = (
    *(CLASSIC, BLITZ, SPINNY_DAILY, RELAXED, JACKPOT),
    *(TIMED, UNTIMED, TWIST_DAILY, TWIST_CHALLENGE),
    *(replace(mode, easy=easy) for easy in (False, True) for mode in CLUES.values()),
    *(EASY_CLASSIC, EASY_RELAXED, EASY_JACKPOT, EASY_TIMED, EASY_UNTIMED),
    *(PARTY, TEST),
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


class Deals(NamedTuple):
    """Two shared games are dealt alike exactly when these are equal."""

    mode: Mode
    """In its version."""
    seed: int


def in_version(mode: Mode, version: int) -> Mode:
    """A shared mode as that version deals it. Any other mode has only one way to be dealt."""
    return replace(mode, deals_version=version) if mode.shared else mode


def can_deal(mode: Mode, seed: int, version: int) -> bool:
    """Whether numbers from a code or a file stand for any deals. A Daily's seed is a date."""
    seeds = range(1, date.max.toordinal() + 1) if mode.daily else range(SEEDS)
    return seed in seeds and (not mode.shared or mode.deals_version <= version <= VERSION)


def view_for(mode: Mode, lexicon: Lexicon, easy: bool = False) -> Lexicon:
    """The view that judges a mode's words, and whose familiar ones are its slots and hints.

    An `easy` player is protected in a mode that has no Easy level, too.
    """
    view = lexicon.protected if easy else lexicon
    view = view.easy if mode.easy else view
    return view.frozen(mode.deals_version) if mode.shared or mode.kind is Kind.JACKPOT else view
