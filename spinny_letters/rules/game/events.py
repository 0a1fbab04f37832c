"""What happens in a game. Screens, sound and speech all follow the same events.

Any word in an event is fit to show: a rude one has its letters hidden.
"""

from enum import Enum, auto

from msgspec import Struct

from ..words.letters import Pair, Word
from ..words.lexicon import Lexicon
from ..words.spelling import Likeness
from .modes import Band
from .praise import Praise
from .ranks import Rank
from .values import Ending, Round


class Verdict(Enum):
    ACCEPTED = auto()
    TOO_SHORT = auto()
    NOT_LETTERS = auto()
    WRONG_START = auto()
    WRONG_END = auto()
    NOT_ON_RACK = auto()
    ALREADY_PLAYED = auto()
    BLOCKED = auto()
    SLUR = auto()
    UNKNOWN = auto()
    RUDE = auto()
    BRITISH = auto()
    ABBREVIATION = auto()
    PRIVATE = auto()
    """The player has allowed or downloaded the word, but the deals are shared."""
    HOUSE_RULE = auto()
    """It has a letter that a house rule of Jackpot bans."""
    ONLY_MIDDLE = auto()
    """The word would be right with the reels' letters at its ends."""
    ANOTHER_WORD = auto()
    """A real word that fits, where one word in particular is wanted."""
    NEAR_MISS = auto()
    NO_CAPITAL = auto()
    """Right, but for a capital that the list has."""
    NOT_THE_WORD = auto()


def verdict_on(word: Word, lexicon: Lexicon) -> Verdict:
    """The verdict on a word that fits the puzzle. A refusal has the name of the word's standing."""
    standing = lexicon.standing(word)
    return Verdict.ACCEPTED if standing.accepted else Verdict[standing.name]


class Event(Struct, frozen=True):
    """A kind of game may declare more of its own."""


class Dealt(Event, frozen=True):
    """A new round: the reels spin again, or there is a new rack."""


class ReelsStopped(Event, frozen=True):
    """The reels begin to slow toward the pair."""

    pair: Pair


class ReelsLanded(Event, frozen=True):
    pair: Pair


class WordAccepted(Event, frozen=True):
    word: str
    points: int
    seconds: float = 0
    """Added to the clock."""
    praise: Praise = Praise.PLAIN


class WordRefused(Event, frozen=True):
    word: str
    verdict: Verdict
    meant: Word = ""
    """What the player may have meant, in a mode that says so."""
    likeness: Likeness | None = None
    """Which letters of a near miss are right."""


class Skipped(Event, frozen=True):
    seconds: float = 0
    """Taken from the clock."""
    answer: Word = ""
    comes_again: bool | None = None
    """None unless the answer is the one word that was wanted."""


class HintGiven(Event, frozen=True):
    """The puzzle now has the hint."""


class WordHidden(Event, frozen=True):
    """The puzzle's glimpse of its word is over."""


class Shuffled(Event, frozen=True):
    pass


class TimeLow(Event, frozen=True):
    seconds: int


class TierReached(Event, frozen=True):
    """The pairs now come from a harder band."""

    tier: int
    band: Band


class RankReached(Event, frozen=True):
    rank: Rank


class BestPassed(Event, frozen=True):
    """The player is now past their own best on this board."""


class RivalPassed(Event, frozen=True):
    """The player is now past the score of a challenge."""


class LevelWon(Event, frozen=True):
    """The next level is earned. The player may keep looking."""

    level: int


class BoardFilled(Event, frozen=True):
    pass


class LevelClosed(Event, frozen=True):
    level: int
    stars: int
    timed_out: bool = False


class TurnBegan(Event, frozen=True):
    seat: int
    """A place in the setup's seats."""
    steal: bool


class TurnMissed(Event, frozen=True):
    seat: int
    steal: bool
    round: Round
    lives: int
    """What that seat has left. A steal costs none."""
    answer: Word = ""
    """Given once nobody else may try the pair."""


class Stolen(Event, frozen=True):
    """Follows the word that stole the pair."""

    seat: int
    won_life: bool


class GameOver(Event, frozen=True):
    ending: Ending
