"""A game together with who plays it, when it began and whom it is against."""

from datetime import datetime
from typing import NamedTuple

from .challenge import Challenge, daily_seed, is_stale
from .leaderboard import Score
from .lexicon import Lexicon
from .modes import MODES, Mode, SpinnyMode, board_of
from .spinny import SpinnyGame, SpinnySnapshot
from .twist import TwistGame, TwistSnapshot

Game = SpinnyGame | TwistGame


class SavedMatch(NamedTuple):
    """A match that can be carried on. It has the snapshot of its own game, and not the other."""

    score: Score
    seed: int
    to_beat: int | None = None
    spinny: SpinnySnapshot | None = None
    twist: TwistSnapshot | None = None

    @property
    def mode(self) -> Mode:
        return MODES[self.score.board]

    @property
    def remaining(self) -> float | None:
        snapshot = self.spinny or self.twist
        return snapshot.remaining if snapshot else None


class Match:
    def __init__(self, saved: SavedMatch, lexicon: Lexicon) -> None:
        """Carry on with a saved match. One with no snapshot starts from the beginning."""
        self.mode = saved.mode
        self.seed = saved.seed
        self.to_beat = saved.to_beat
        self._entry = saved.score
        self.game: Game = (
            SpinnyGame(self.mode, lexicon, saved.seed, saved.spinny)
            if isinstance(self.mode, SpinnyMode)
            else TwistGame(self.mode, lexicon, saved.seed, saved.twist)
        )

    @property
    def lead(self) -> int | None:
        """How far ahead of a challenge's score the player is. Above zero wins it."""
        return None if self.to_beat is None else self.game.score - self.to_beat

    def rename(self, name: str) -> None:
        self._entry = self._entry._replace(name=name)

    def score(self) -> Score:
        return self._entry._replace(**self.game.tally()._asdict())

    def saved(self) -> SavedMatch:
        saved = SavedMatch(self.score(), self.seed, self.to_beat)
        if isinstance(self.game, SpinnyGame):
            return saved._replace(spinny=self.game.snapshot())
        return saved._replace(twist=self.game.snapshot())

    def challenge(self) -> Challenge:
        """The same deals for a friend. Only a shared mode has them."""
        tally = self.game.tally()
        return Challenge(self.mode, self.seed, tally.score, tally.marked)


def new_match(
    mode: Mode, name: str, now: datetime, game_id: str, seed: int, against: Challenge | None = None
) -> SavedMatch:
    """A match that begins `now`, in local time. A Daily or a challenge brings its own seed."""
    seed = against.seed if against else daily_seed(now.date()) if mode.daily else seed
    day, time = now.isoformat(timespec="seconds").split("T")
    practice = against is not None and is_stale(against, now.date())
    entry = Score(name, 0, day, time, practice=practice, board=board_of(mode), id=game_id)
    return SavedMatch(entry, seed, against.score if against else None)


def worth_recording(score: Score) -> bool:
    """A game without a point isn't, unless it used up a Daily attempt."""
    return score.score > 0 or MODES[score.board].daily
