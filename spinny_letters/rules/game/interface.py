"""What services and screens may ask of any game, and of a game on each of the two faces."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from ..rack.tray import Tray
from ..words.letters import Pair, Word
from .countdown import Countdown
from .events import Event
from .modes import Band, Mode
from .moves import Move, Step
from .ranks import Rank
from .values import Ending, Phase, Puzzle, RoundRecord, Tally


class Game(Protocol):
    @property
    def mode(self) -> Mode: ...

    @property
    def clock(self) -> Countdown: ...

    @property
    def phase(self) -> Phase: ...

    @property
    def ending(self) -> Ending | None: ...

    @property
    def score(self) -> int: ...

    def play(self, move: Move) -> list[Event]: ...

    def advance(self, seconds: float) -> list[Event]: ...

    def can(self, step: Step) -> bool: ...

    def words_changed(self) -> list[Event]: ...

    def puzzle(self) -> Puzzle: ...

    def tally(self) -> Tally: ...

    def records(self) -> tuple[RoundRecord, ...]: ...

    def snapshot(self) -> tuple[object, ...]: ...


class ReelsGame(Game, Protocol):
    @property
    def pair(self) -> Pair:
        """Where the reels land. The player may see it only as the puzzle's letters."""

    @property
    def possible(self) -> int:
        """How many unplayed words fit the pair."""

    @property
    def tier(self) -> int:
        """Which of the mode's bands the pairs come from, counting from 0."""

    @property
    def band(self) -> Band | None:
        """How many words the pairs now have. None where difficulty doesn't go by bands."""

    @property
    def reveal(self) -> Sequence[Word]:
        """Answers to the pair that the game ended on. Empty if the player never saw one."""

    def matches(self, text: str) -> tuple[bool, bool]:
        """Whether the text starts with the first letter, and ends with the last."""


class RackGame(Game, Protocol):
    @property
    def tray(self) -> Tray: ...

    @property
    def slots(self) -> Sequence[Word]: ...

    @property
    def found(self) -> Sequence[Word]: ...

    @property
    def bonus_words(self) -> Sequence[str]:
        """The words found that have no slot, fit to show."""

    @property
    def shapes(self) -> Mapping[Word, str]:
        """What hints have shown of the empty slots, such as "gi____"."""

    @property
    def last_word(self) -> str:
        """The latest word submitted on this rack, for the player to bring back."""

    @property
    def won(self) -> bool: ...

    @property
    def full(self) -> bool: ...

    @property
    def rank(self) -> Rank | None:
        """Of the board as it fills, in words. None where there is no board to fill."""

    @property
    def stars(self) -> int: ...
