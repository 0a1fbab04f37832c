"""What happens in a game. Screens, sound and speech all follow the same events.

Any word in an event is fit to show: a rude one has its letters hidden.
"""

from dataclasses import dataclass

from ..party.table import Turn
from ..words.letters import Pair, Word
from ..words.spelling import Likeness
from .modes import Band
from .praise import Praise
from .values import Ending, Verdict


@dataclass(frozen=True)
class Dealt:
    """A new round: the reels spin again, or there is a new rack."""


@dataclass(frozen=True)
class ReelsStopped:
    """The reels begin to slow toward the pair."""

    pair: Pair


@dataclass(frozen=True)
class ReelsLanded:
    pair: Pair


@dataclass(frozen=True)
class WordAccepted:
    word: str
    points: int
    seconds: float = 0
    """Added to the clock."""
    praise: Praise = Praise.PLAIN


@dataclass(frozen=True)
class WordRefused:
    word: str
    verdict: Verdict
    meant: Word = ""
    """What the player may have meant, in a mode that says so."""
    likeness: Likeness | None = None
    """Which letters of a near miss are right."""


@dataclass(frozen=True)
class Skipped:
    seconds: float = 0
    """Taken from the clock."""
    answer: Word = ""
    comes_again: bool | None = None
    """None unless the answer is the one word that was wanted."""


@dataclass(frozen=True)
class HintGiven:
    """The puzzle now has the hint."""


@dataclass(frozen=True)
class WordHidden:
    """The puzzle's glimpse of its word is over."""


@dataclass(frozen=True)
class Shuffled:
    pass


@dataclass(frozen=True)
class TimeLow:
    seconds: int


@dataclass(frozen=True)
class TierReached:
    """The pairs now come from a harder band."""

    tier: int
    band: Band


@dataclass(frozen=True)
class LevelWon:
    """The next level is earned. The player may keep looking."""

    level: int


@dataclass(frozen=True)
class BoardFilled:
    pass


@dataclass(frozen=True)
class LevelClosed:
    level: int
    stars: int
    timed_out: bool = False


@dataclass(frozen=True)
class TurnBegan:
    seat: int
    """A place in the setup's seats."""
    steal: bool


@dataclass(frozen=True)
class TurnMissed:
    turn: Turn
    lives: int
    """What that seat has left. A steal costs none."""
    answer: Word = ""
    """Given once nobody else may try the pair."""


@dataclass(frozen=True)
class Stolen:
    """Follows the word that stole the pair."""

    seat: int
    won_life: bool


@dataclass(frozen=True)
class GameOver:
    ending: Ending


Event = (
    Dealt
    | ReelsStopped
    | ReelsLanded
    | WordAccepted
    | WordRefused
    | Skipped
    | HintGiven
    | WordHidden
    | Shuffled
    | TimeLow
    | TierReached
    | LevelWon
    | BoardFilled
    | LevelClosed
    | TurnBegan
    | TurnMissed
    | Stolen
    | GameOver
)
