"""A game together with who plays it, when it began and whom it is against."""

from collections.abc import Callable
from datetime import datetime
from enum import Enum, auto
from typing import Any, NamedTuple, cast

from ..game.decks import Deals, can_deal, in_version
from ..game.interface import Game as Game
from ..game.interface import RackGame, ReelsGame
from ..game.modes import MODES, Mode, board_of
from ..game.values import NO_SETUP, Setup
from ..learn.clue_faces import clues_game
from ..learn.clues import CluesSnapshot
from ..party.party import PartyGame, PartySnapshot
from ..party.seats import entry_id, reseated, seated
from ..rack.twist import TwistGame, TwistSnapshot
from ..reels.spinny import SpinnyGame, SpinnySnapshot
from ..words.lexicon import Lexicon
from .challenge import Challenge
from .daily import day_of, deals_on
from .keystrokes import NO_TYPING, Typing, Typist
from .scores import Score, in_range

RULES: dict[str, Callable[[Any, Lexicon, int, Any, Setup], Game]] = {
    "spinny": SpinnyGame,
    "twist": TwistGame,
    "clues": clues_game,
    "party": PartyGame,
}
"""Each kind of game, made from a mode, a lexicon, a seed, a snapshot or None, and a setup.

The key is the mode's `rules`, and the field of SavedMatch that holds the snapshot. A snapshot
has the seconds `remaining`, and says whether it `is_sound` for a mode and a setup.
"""


class Stake(Enum):
    """What a player would spend by ending a game now."""

    RUN = auto()
    DAILY_TRY = auto()
    TABLE = auto()
    """Everyone's game."""


class SavedMatch(NamedTuple):
    """A match that can be carried on. It has the snapshot of its own game, and no other."""

    score: Score
    seed: int
    to_beat: int | None = None
    spinny: SpinnySnapshot | None = None
    twist: TwistSnapshot | None = None
    setup: Setup = NO_SETUP
    typing: Typing = NO_TYPING
    clues: CluesSnapshot | None = None
    party: PartySnapshot | None = None
    others: tuple[Score, ...] = ()
    """The scores so far of the other people at the table."""

    @property
    def mode(self) -> Mode:
        return MODES[self.score.board]

    @property
    def deals(self) -> Deals:
        return Deals(in_version(self.mode, self.setup.deals_version), self.seed)

    @property
    def snapshot(self) -> Any:
        return getattr(self, self.mode.rules)

    @property
    def remaining(self) -> float | None:
        return self.snapshot.remaining if self.snapshot else None

    @property
    def is_playable(self) -> bool:
        """Whether a match that was read from a file, and so may hold anything, can go on."""
        mode, setup, seconds = self.mode, self.setup, self.remaining
        return (
            [rules for rules in RULES if getattr(self, rules)] == [mode.rules]
            and can_deal(mode, self.seed, setup.deals_version)
            and (seconds is None) == (mode.seconds is None)
            and in_range(seconds or 0, self.to_beat or 0)
            and not (mode.solo and (setup.seats or self.others))
            and self.snapshot.is_sound(mode, setup)
        )


class Match:
    def __init__(self, saved: SavedMatch, lexicon: Lexicon) -> None:
        """Carry on with a saved match. One with no snapshot starts from the beginning."""
        self.mode = saved.mode
        self.seed = saved.seed
        self.deals = saved.deals
        self.to_beat = saved.to_beat
        self.setup = saved.setup
        self.typist = Typist(saved.typing)
        self._entry = saved.score
        rules = RULES[self.mode.rules]
        self.game = rules(self.deals.mode, lexicon, saved.seed, saved.snapshot, saved.setup)

    @property
    def reels(self) -> ReelsGame:
        """The game of a mode whose face is the reels."""
        return cast(ReelsGame, self.game)

    @property
    def rack(self) -> RackGame:
        """The game of a mode whose face is the rack."""
        return cast(RackGame, self.game)

    @property
    def party(self) -> PartyGame:
        """The game of a match that has seats."""
        return cast(PartyGame, self.game)

    @property
    def solo(self) -> bool:
        """Whether all the words and the typing are one player's."""
        return self.mode.solo

    @property
    def stake(self) -> Stake | None:
        if self.game.ending:
            return None
        if self.mode.daily and not self._entry.practice:
            return Stake.DAILY_TRY
        if not self.solo:
            return Stake.TABLE if self.party.table.turns else None
        return Stake.RUN if self.game.score else None

    @property
    def lead(self) -> int | None:
        """How far ahead of a challenge's score the player is. Above zero wins it."""
        return None if self.to_beat is None else self.game.score - self.to_beat

    def rename(self, name: str) -> None:
        self._entry = self._entry._replace(name=name)

    def reseat(self, old: str, new: str | None) -> None:
        """Follow the rename of someone at the table, or with None their removal."""
        self.setup = self.setup._replace(seats=reseated(self.setup.seats, old, new))

    def others(self) -> dict[int, Score]:
        """By seat, the scores of the other people at the table, each for their own journal."""
        entry = self._entry
        return {
            number: entry._replace(
                name=seat.name,
                id=entry_id(entry.id, number),
                **self.party.tally_of(number)._asdict(),
            )
            for number, seat in enumerate(self.setup.seats)
            if number != self.setup.seat and not (seat.strength or seat.removed)
        }

    def score(self) -> Score:
        return self._entry._replace(**self.game.tally()._asdict())

    def saved(self) -> SavedMatch:
        snapshot: dict[str, Any] = {self.mode.rules: self.game.snapshot()}
        typing, others = self.typist.typing, tuple(self.others().values())
        return SavedMatch(
            self.score(),
            self.seed,
            self.to_beat,
            setup=self.setup,
            typing=typing,
            others=others,
            **snapshot,
        )

    def challenge(self) -> Challenge:
        """The same deals for a friend. Only a shared mode has them."""
        tally = self.game.tally()
        return Challenge(*self.deals, tally.score, tally.marked)


def new_match(
    mode: Mode,
    name: str,
    now: datetime,
    game_id: str,
    seed: int,
    against: Challenge | None = None,
    setup: Setup = NO_SETUP,
) -> SavedMatch:
    """A match that begins `now`, in local time. A Daily or a challenge brings its own seed."""
    deals = against.deals if against else Deals(mode, seed)
    if mode.daily and not against:
        deals = deals_on(mode, day_of(setup.day) if setup.day else now.date())
    is_stale = mode.daily and deals != deals_on(mode, now.date())
    rival = setup.rival if against else ""
    setup = setup._replace(
        rival=rival, deals_version=deals.mode.deals_version if mode.shared else 1
    )
    if not mode.solo:
        setup = seated(name, setup)
    day, time = now.isoformat(timespec="seconds").split("T")
    practice = bool(setup.letters) or is_stale
    entry = Score(name, 0, day, time, practice=practice, board=board_of(mode), id=game_id)
    return SavedMatch(entry, deals.seed, against.score if against else None, setup=setup)


def worth_recording(score: Score) -> bool:
    """A game without a point isn't, unless it used up a Daily attempt."""
    return score.score > 0 or MODES[score.board].daily
