"""A Party's turns, and all that follows from them: who is next, the lives, places and pace."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from ..game.chance import Chance
from ..game.modes import Band, Mode
from ..game.values import Round
from ..reels.pairs import FamiliarStock, PairDealer, Stock
from ..words.letters import Pair, Word
from ..words.lexicon import Lexicon

LIVES = 3
FALL = 0.92
"""What each step leaves of a turn's time."""
SHORTEST_TURN = 1
"""In seconds. Nobody keeps that up, so every game ends."""
EASY_TIME = 2


class Turn(NamedTuple):
    seat: int
    steal: bool
    round: Round


class Table:
    def __init__(self, seats: int, rounds: Iterable[Round] = ()) -> None:
        self.turns: list[Turn] = []
        self.lives = [LIVES] * seats
        self.seat = 0
        """Whose turn it is."""
        self.stealing = False
        self.round = 1
        self.out: dict[int, int] = {}
        """The round in which each seat went out, the first one out first."""
        self._won_back: set[int] = set()
        for each in rounds:
            self.add(each)

    @property
    def standing(self) -> list[int]:
        return [seat for seat, lives in enumerate(self.lives) if lives]

    @property
    def decided(self) -> bool:
        return len(self.standing) == 1

    @property
    def pairs(self) -> list[Pair]:
        return [turn.round.letters for turn in self.turns]

    @property
    def played(self) -> list[Word]:
        return [turn.round.word for turn in self.turns if turn.round.word]

    def can_win_back(self, seat: int) -> bool:
        """Whether a steal would give that seat a life."""
        return self.lives[seat] < LIVES and seat not in self._won_back

    def is_steal(self, pair: Pair) -> bool:
        """Whether a turn at that pair is one. A missed pair goes if its words are blocked."""
        return self.stealing and pair == self.turns[-1].round.letters

    def rounds_of(self, seat: int) -> list[Round]:
        """A steal that was declined is no round."""
        own = (turn for turn in self.turns if turn.seat == seat)
        return [turn.round for turn in own if not (turn.steal and turn.round.skipped)]

    def words_of(self, seat: int) -> list[Word]:
        return [each.word for each in self.rounds_of(seat) if each.word]

    def add(self, played: Round) -> Turn:
        seat, steal, _ = turn = Turn(self.seat, self.is_steal(played.letters), played)
        self.turns.append(turn)
        self.stealing = not (steal or played.word)
        if steal:
            if played.word and self.can_win_back(seat):
                self.lives[seat] += 1
                self._won_back.add(seat)
            return turn
        if not played.word:
            self.lives[seat] -= 1
            if not self.lives[seat]:
                self.out[seat] = self.round
        standing = self.standing
        self.seat = next((other for other in standing if other > seat), standing[0])
        self.round += self.seat < seat
        return turn

    def places(self) -> tuple[int, ...]:
        """Each seat's, from 1. Those still in rank by lives and then by words, and may tie."""
        gone = list(self.out)
        merits = [
            (lives, len(self.words_of(seat)) if lives else gone.index(seat))
            for seat, lives in enumerate(self.lives)
        ]
        return tuple(1 + sum(other > merit for other in merits) for merit in merits)


class Pace(NamedTuple):
    seconds: int
    band: Band


def pace_at(table: Table, mode: Mode, easy: bool) -> Pace:
    steps = _steps(table)
    seconds = (mode.seconds or 0) * FALL**steps * (EASY_TIME if easy else 1)
    bands = mode.easy_bands if easy else mode.bands
    return Pace(max(SHORTEST_TURN, round(seconds)), [b for b in bands if b.start <= steps][-1])


def deal(table: Table, mode: Mode, easy: bool, lexicon: Lexicon, chance: Chance) -> Pair | None:
    """The next turn's pair. None if no pair has a word left."""
    band = pace_at(table, mode, easy).band
    enough = band.fewest if band.most == math.inf else int(band.most) + 1
    deck = FamiliarStock(
        Stock(lexicon.easy if easy else lexicon, mode.shortest, table.played), enough
    )
    return PairDealer(deck, chance, True, table.pairs).deal(band, len(table.turns))


def _steps(table: Table) -> float:
    """A round of four is one step. A larger table takes fewer rounds, though more turns.

    Whoever is out has to watch, so from then on the game hurries: more so, the more are left.
    """
    seats = len(table.lives)
    own = [turn.seat for turn in table.turns if not turn.steal]
    watched = own[::-1].index(next(iter(table.out))) if table.out else 0
    return (len(own) + seats * watched) / math.sqrt(4 * seats) + seats * len(table.out) * 0.75
