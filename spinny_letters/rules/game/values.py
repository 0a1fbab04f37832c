"""The values that all games have in common."""

from enum import Enum, auto
from typing import NamedTuple

from ..party.table import Seat
from ..words.letters import Word
from ..words.lexicon import Lexicon, Standing
from ..words.overrides import fingerprint


class Phase(Enum):
    SPINNING = auto()
    SLOWING = auto()
    ANSWERING = auto()
    PLAYING = ANSWERING
    OFFERED = auto()
    """A missed pair waits for the next player, who may try to steal it."""
    BETWEEN_LEVELS = auto()
    OVER = auto()


class Verdict(Enum):
    ACCEPTED = auto()
    NOT_NOW = auto()
    """Nothing was typed, or the game isn't waiting for a word."""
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
    ONLY_MIDDLE = auto()
    """The word would be right with the reels' letters at its ends."""
    ANOTHER_WORD = auto()
    """A real word that fits, where one word in particular is wanted."""
    NEAR_MISS = auto()
    NOT_THE_WORD = auto()


class Ending(Enum):
    TIME_UP = auto()
    ENDED = auto()
    GAVE_UP = auto()
    COMPLETED = auto()
    NOTHING_TO_DEAL = auto()


class Round(NamedTuple):
    """One line of the review after a game."""

    letters: str
    """The pair or the rack."""
    word: Word | None
    """The word played, or the longest one found."""
    seconds: float
    points: int


class RoundRecord(NamedTuple):
    """All that is kept of a round. A rude word has its letters hidden, as "••••"."""

    letters: str
    """The pair or the rack."""
    word: str | None = None
    """The word played, or the longest one found."""
    seconds: float = 0
    points: int = 0
    found: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()
    """An answer to a pair that got none, or a board's empty slots."""
    hints: int = 0
    slots: int = 0
    """How many a rack's board had."""
    skipped: bool = False
    target: str = ""
    """The one word that was wanted, in a mode that wants one."""
    clue: str = ""
    """What the target's pack said of it."""


class Puzzle(NamedTuple):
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


class Setup(NamedTuple):
    """What was settled before the game began, besides its mode."""

    letters: int = 0
    """The length of the first rack. 0 starts from the first level."""
    pack: str = ""
    """The name of the pack that the words come from."""
    fresh: bool = False
    """Whether the player's due words are left out. Otherwise, with no pack, they come first."""
    day: int = 0
    """The seed of the Daily that was asked for by its date. 0 is today's."""
    rival: str = ""
    """Who sent the challenge, if its message said."""
    deals_version: int = 1
    seats: tuple[Seat, ...] = ()
    """Everyone who takes turns, in order. Empty for a player alone."""
    seat: int = 0
    """Which of them is the player whose game this is."""


NO_SETUP = Setup()


class Tally(NamedTuple):
    """What a game has come to so far."""

    score: int
    words: int
    longest: str
    level: int | None
    marked: bool


_REFUSALS = {
    Standing.BLOCKED: Verdict.BLOCKED,
    Standing.SLUR: Verdict.SLUR,
    Standing.UNKNOWN: Verdict.UNKNOWN,
    Standing.RUDE: Verdict.RUDE,
    Standing.BRITISH: Verdict.BRITISH,
}


def verdict_on(word: Word, lexicon: Lexicon) -> Verdict:
    """The verdict on a word that fits the puzzle."""
    return _REFUSALS.get(lexicon.standing(word), Verdict.ACCEPTED)


class Mark(NamedTuple):
    """A referee's notes, as saved with a game."""

    marked: bool
    fingerprint: int
    """Of all the overrides, when the game began."""
    shipped: int = 0
    """The same, of the shipped ones alone."""


class Referee:
    """Marks a game in which a word scored only thanks to the player's word list.

    A private game may use the list as it stood at the start. A shared game may not use it.
    """

    def __init__(self, lexicon: Lexicon, shared: bool, saved: Mark | None = None) -> None:
        self._lexicon = lexicon
        now = Mark(False, lexicon.fingerprint, fingerprint(lexicon.shipped))
        self.mark = saved or now
        # If a list changed while a game was put away, any of its words may be new.
        if not shared and self.mark.fingerprint == now.fingerprint:
            self._agreed = lexicon.overrides
        else:
            self._agreed = lexicon.shipped if self.mark.shipped == now.shipped else {}

    def watch(self, scored: Word) -> None:
        if not self._lexicon.standing(scored, self._agreed).accepted:
            self.mark = self.mark._replace(marked=True)
