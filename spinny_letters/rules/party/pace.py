"""How a Party's turns shorten and its pairs harden."""

import math
from itertools import islice
from typing import NamedTuple

from ..game.chance import Chance
from ..game.modes import Band, PartyMode
from ..reels.pairs import PairDealer, Stock
from ..words.letters import Pair, Word
from ..words.lexicon import Lexicon
from .table import Table

FALL = 0.92
"""What each step leaves of a turn's time."""
SHORTEST_TURN = 1
"""In seconds. Nobody keeps that up, so every game ends."""
EASY_TIME = 2


class Pace(NamedTuple):
    seconds: int
    band: Band


def pace_at(table: Table, mode: PartyMode, easy: bool) -> Pace:
    steps = _steps(table)
    seconds = mode.seconds * FALL**steps * (EASY_TIME if easy else 1)
    bands = mode.easy_bands if easy else mode.bands
    return Pace(max(SHORTEST_TURN, round(seconds)), [b for b in bands if b.start <= steps][-1])


class Deck(Stock):
    """Counts familiar words, and only as far as a band needs: a large pair has thousands."""

    def __init__(self, lexicon: Lexicon, shortest: int, played: list[Word], band: Band) -> None:
        super().__init__(lexicon, shortest, played)
        self._enough = band.fewest if band.most == math.inf else int(band.most) + 1

    def count(self, pair: Pair) -> int:
        return len(list(islice(self.familiar(pair), self._enough)))


def deal(
    table: Table, mode: PartyMode, easy: bool, lexicon: Lexicon, chance: Chance
) -> Pair | None:
    """The next turn's pair. None if no pair has a word left."""
    band = pace_at(table, mode, easy).band
    deck = Deck(lexicon.easy if easy else lexicon, mode.shortest, table.played, band)
    return PairDealer(deck, chance, True, table.pairs).deal(band, len(table.turns))


def _steps(table: Table) -> float:
    """A round of four is one step. A larger table takes fewer rounds, though more turns.

    Whoever is out has to watch, so from then on the game hurries: more so, the more are left.
    """
    seats = len(table.lives)
    own = [turn.seat for turn in table.turns if not turn.steal]
    watched = own[::-1].index(next(iter(table.out))) if table.out else 0
    return (len(own) + seats * watched) / math.sqrt(4 * seats) + seats * len(table.out) * 0.75
