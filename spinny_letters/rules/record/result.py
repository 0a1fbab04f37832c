"""A finished game, as the results and the review show it."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from ..game.modes import MODES, Deals, Kind, Mode, can_deal, in_version
from ..game.ranks import Rank, board_rank, rank_on
from ..game.values import Details, Ending, Round, Score
from ..learn.own_words import first_tries
from .daily import deals_on

BRILLIANT_POINTS = 300
"""A rare word of eight letters earns that much, as does a less common one of ten."""
QUICK_SECONDS = 3
SLOW_SECONDS = 10


class Result(NamedTuple):
    score: Score
    """As it was counted, which may be as practice."""
    details: Details | None = None
    """None if only the score is known, as for a game from an earlier release."""
    previous_best: int | None = None
    """The player's own, on this board. None for a first game."""

    @property
    def mode(self) -> Mode:
        return MODES[self.score.board]

    @property
    def deals(self) -> Deals | None:
        """None unless they are shared, and known: a Daily that counted had those of its date."""
        mode, score = self.mode, self.score
        if self.details and self.details.seed is not None and mode.shared:
            seed, version = self.details.seed, self.details.setup.deals_version
            return Deals(in_version(mode, version), seed) if can_deal(mode, seed, version) else None
        if mode.daily and score.date and not score.practice:
            return deals_on(mode, date.fromisoformat(score.date))
        return None

    @property
    def dealt_mode(self) -> Mode:
        """The mode in the version that dealt the game, and whose words its review shows."""
        return self.deals.mode if self.deals else self.mode

    @property
    def rival(self) -> str:
        return self.details.setup.rival if self.details else ""

    @property
    def rounds(self) -> tuple[Round, ...]:
        return self.details.rounds if self.details else ()

    @property
    def ending(self) -> Ending | None:
        return Ending.__members__.get(self.details.ending) if self.details else None

    @property
    def lead(self) -> int | None:
        """How far ahead of a challenge's score the player ended. Above zero wins it."""
        to_beat = self.details.to_beat if self.details else None
        return None if to_beat is None else self.score.score - to_beat

    @property
    def ranks_by_slots(self) -> bool:
        """Shared racks do, since one day's may hold half the points of another's."""
        has_slots = any(each.slots for each in self.rounds)
        return self.mode.kind is Kind.TWIST and self.mode.shared and has_slots

    @property
    def rank(self) -> Rank:
        """What the next one needs is in words if the game `ranks_by_slots`, and else in points."""
        if not (self.details and self.ranks_by_slots):
            return rank_on(self.mode.ladder, self.score.score)
        slots = sum(each.slots for each in self.rounds) + self.details.unseen_slots
        return board_rank(sum(map(slots_filled, self.rounds)), slots)

    @property
    def right_first_time(self) -> tuple[int, int]:
        """In Clues, how many words needed no second try or hint, and how many were tried."""
        firsts = first_tries(self.rounds)
        return sum(each.flawless for each in firsts), len(firsts)

    @property
    def is_top_rank(self) -> bool:
        """A score that the player's own words made gets no praise."""
        return bool(self.mode.ladder[1:]) and self.rank.to_next is None and not self.score.marked

    @property
    def is_jackpot_won(self) -> bool:
        return self.mode.kind is Kind.JACKPOT and self.ending is Ending.COMPLETED

    @property
    def is_new_best(self) -> bool:
        if self.previous_best is None or self.score.practice or self.score.marked:
            return False
        return self.score.score > self.previous_best


class Answered(Enum):
    """How a pair went, in terms that give no word away."""

    BRILLIANTLY = auto()
    QUICKLY = auto()
    STEADILY = auto()
    SLOWLY = auto()
    WITH_HINT = auto()
    NOT_AT_ALL = auto()


def how_answered(pair: Round) -> Answered:
    if not pair.word:
        return Answered.NOT_AT_ALL
    if pair.hints:
        return Answered.WITH_HINT
    if pair.points >= BRILLIANT_POINTS:
        return Answered.BRILLIANTLY
    if pair.seconds <= QUICK_SECONDS:
        return Answered.QUICKLY
    return Answered.SLOWLY if pair.seconds >= SLOW_SECONDS else Answered.STEADILY


def slots_filled(rack: Round) -> int:
    return max(0, rack.slots - len(rack.missed))


def used_every_letter(rack: Round) -> bool:
    return len(rack.letters) in map(len, rack.found)
