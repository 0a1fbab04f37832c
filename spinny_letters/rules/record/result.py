"""A finished game, as the results and the review show it."""

from datetime import date
from typing import NamedTuple

from ..game.decks import Deals, can_deal, in_version
from ..game.modes import MODES, Mode
from ..game.values import NO_SETUP, Ending, RoundRecord, Setup
from ..words.letters import Word
from .daily import deals_on
from .keystrokes import NO_TYPING, Typing
from .match import Match
from .scores import Score


class Details(NamedTuple):
    """What is kept of a game besides its score. It is stored, so a new field needs a default."""

    seed: int
    ending: str = Ending.ENDED.name
    rounds: tuple[RoundRecord, ...] = ()
    to_beat: int | None = None
    setup: Setup = NO_SETUP
    typing: Typing = NO_TYPING
    places: tuple[int, ...] = ()
    """Where each of the setup's seats came, from 1."""

    @property
    def played(self) -> list[Word]:
        """Without the rude words, whose letters are hidden."""
        words = (word for each in self.rounds for word in each.found or [each.word])
        return [word for word in words if word and word.isalpha()]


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
        if self.details and mode.shared:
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
    def rounds(self) -> tuple[RoundRecord, ...]:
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
    def is_new_best(self) -> bool:
        if self.previous_best is None or self.score.practice or self.score.marked:
            return False
        return self.score.score > self.previous_best


def details_of(match: Match) -> Details:
    game = match.game
    ending = (game.ending or Ending.ENDED).name
    typing, places = match.typist.typing, () if match.solo else match.party.table.places()
    return Details(match.seed, ending, game.records(), match.to_beat, match.setup, typing, places)


def results_of_others(match: Match) -> list[tuple[Score, Details]]:
    """The game as each of the other people at the table played it."""
    results = []
    for seat, score in match.others().items():
        setup, rounds = match.setup._replace(seat=seat), match.party.records_of(seat)
        results.append((score, details_of(match)._replace(setup=setup, rounds=rounds)))
    return results
