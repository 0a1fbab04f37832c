"""The values that all games have in common.

The names and defaults of a stored value's fields are part of its format, so a new field needs a
default. The ranges are checked when it is read.
"""

from datetime import date
from enum import Enum, auto
from typing import Annotated

from msgspec import Meta, Struct

from ..words.letters import LONGEST_WORD, Word
from .keystrokes import NO_TYPING, Typing
from .players import Seat

HIGHEST_SCORE = 999_999_999

Count = Annotated[int, Meta(ge=0, le=HIGHEST_SCORE)]
Seconds = Annotated[float, Meta(ge=0, le=HIGHEST_SCORE)]
AWord = Annotated[str, Meta(pattern=rf"\A[a-z]{{2,{LONGEST_WORD}}}\Z")]
APair = Annotated[str, Meta(pattern=r"\A[a-z]{2}\Z")]


class Phase(Enum):
    SPINNING = "spinning"
    SLOWING = "slowing"
    ANSWERING = "answering"
    OFFERED = "offered"
    """A missed pair waits for the next player, who may try to steal it."""
    BETWEEN_LEVELS = "between levels"
    OVER = "over"


class Ending(Enum):
    TIME_UP = "TIME_UP"
    ENDED = "ENDED"
    GAVE_UP = "GAVE_UP"
    FELL_SHORT = "FELL_SHORT"
    COMPLETED = "COMPLETED"
    NOTHING_TO_DEAL = "NOTHING_TO_DEAL"


class Stake(Enum):
    """What a player would spend by ending a game now."""

    RUN = auto()
    DAILY_TRY = auto()
    TABLE = auto()
    """Everyone's game."""


class Score(Struct, frozen=True, omit_defaults=True):
    """One game. A game that is carried on is recorded again under the same id."""

    name: str
    score: int
    date: str = ""
    """The local date on which the game began, as 2026-12-25. The older format has none."""
    time: str = ""
    """The local time at which it began, as 18:30:00+01:00."""
    level: int | None = None
    words: int = 0
    longest: str = ""
    marked: bool = False
    practice: bool = False
    board: str = ""
    id: str = ""


class Round(Struct, omit_defaults=True):
    """A pair or a rack, and what came of it. Once it is recorded, a rude word is "••••"."""

    letters: str
    word: str | None = None
    """The word played, or the longest one found."""
    seconds: Seconds = 0
    points: Count = 0
    found: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()
    """An answer to a pair that got none, or a rack's empty slots."""
    hints: Count = 0
    slots: Count = 0
    """How many a rack had."""
    skipped: bool = False
    target: str = ""
    """The one word that was wanted, in a mode that wants one."""
    clue: str = ""
    """What the target's pack said of it."""
    typed: str = ""
    """A spelling test's one answer, as it was typed."""
    bonus: str = ""
    """The line of Jackpot's third reel."""
    best: str = ""
    """In Jackpot, the familiar word that was worth most, if it beat the player's."""
    best_points: Count = 0
    stage: Count = 0
    """Jackpot's."""

    @property
    def settled(self) -> bool:
        return bool(self.word or self.skipped)

    @property
    def tried(self) -> bool:
        """False if the game ended on it before the player did anything about it."""
        return bool(self.settled or self.refused or self.hints)

    @property
    def flawless(self) -> bool:
        return bool(self.word) and not (self.refused or self.hints)


class Setup(Struct, frozen=True, omit_defaults=True):
    """What was settled before the game began, besides its mode."""

    letters: Count = 0
    """The length of the first rack. 0 starts from the first level."""
    pack: str = ""
    """The name of the pack that the words come from."""
    fresh: bool = False
    """Whether the player's due words are left out. Otherwise, with no pack, they come first."""
    day: Annotated[int, Meta(ge=0, le=date.max.toordinal())] = 0
    """The seed of the Daily that was asked for by its date. 0 is today's."""
    rival: str = ""
    """Who sent the challenge, if its message said."""
    deals_version: Count = 1
    seats: tuple[Seat, ...] = ()
    """Everyone who takes turns, in order. Empty for a player alone."""
    seat: Count = 0
    """Which of them is the player whose game this is."""
    pack_id: str = ""
    level: Annotated[int, Meta(ge=1, le=5)] = 1
    """Jackpot's."""
    wins: Count = 0
    """Jackpot runs won before, which unlock charms."""
    rival_marked: bool = False
    """Whether the score to beat was made with its player's own words."""


NO_SETUP = Setup()


class Details(Struct, frozen=True, omit_defaults=True):
    """What is kept of a finished game besides its score."""

    seed: int | None = None
    """None if only the rounds are known."""
    ending: str = Ending.ENDED.name
    """Empty if it isn't known."""
    rounds: tuple[Round, ...] = ()
    to_beat: Count | None = None
    setup: Setup = NO_SETUP
    typing: Typing = NO_TYPING
    places: tuple[Count, ...] = ()
    """Where each of the setup's seats came, from 1."""
    unseen_slots: Count = 0
    """Of the shared racks that the game ended before."""

    @property
    def played(self) -> list[Word]:
        """Without the words whose letters are hidden."""
        words = (word for each in self.rounds for word in each.found or [each.word])
        return [word for word in words if word and word.isalpha()]


class Puzzle(Struct, frozen=True):
    """What the player is asked just now."""

    letters: str = ""
    """The pair, or the rack as it is scrambled. Empty while they are hidden."""
    shape: str = ""
    """What hints have shown of a word, such as "ca_i__l"."""
    clue: Word = ""
    """The word whose definition is shown. The word itself is a secret."""
    round: int = 1
    """The round or the level."""
    rounds: int | None = None
    """How many there are, if the mode says."""
    hints_left: int | None = None
    """None unless they are counted."""
    length: int = 0
    """Of the one word that is wanted. 0 where any word that fits will do."""
    text: str = ""
    """A clue that is shown as it stands, in place of a definition."""
    glimpse: Word = ""
    """The wanted word itself, for the moment that one with no clue is shown."""
    capitals: bool = False
    """Whether the wanted word's capitals count."""
