"""A Party's turns, and all that follows from them: who is next, the lives and the places."""

from collections.abc import Iterable
from typing import NamedTuple

from ..words.letters import Pair, Word

FEWEST_SEATS, MOST_SEATS = 2, 8
LIVES = 3


class Seat(NamedTuple):
    name: str
    strength: int = 0
    """An opponent's, from 1. A person has none."""
    easy: bool = False
    color: int = 0
    removed: bool = False
    """The player has since been removed from this computer, so nothing is recorded for them."""


class Turn(NamedTuple):
    seat: int
    pair: Pair
    word: Word | None = None
    seconds: float = 0
    steal: bool = False
    passed: bool = False


class Table:
    def __init__(self, seats: int, turns: Iterable[Turn] = ()) -> None:
        self.turns: list[Turn] = []
        self.lives = [LIVES] * seats
        self.seat = 0
        """Whose turn it is."""
        self.stealing = False
        self.round = 1
        self.out: dict[int, int] = {}
        """The round in which each seat went out, the first one out first."""
        self._won_back: set[int] = set()
        for turn in turns:
            self.add(turn)

    @property
    def standing(self) -> list[int]:
        return [seat for seat, lives in enumerate(self.lives) if lives]

    @property
    def decided(self) -> bool:
        return len(self.standing) == 1

    @property
    def pairs(self) -> list[Pair]:
        return [turn.pair for turn in self.turns]

    @property
    def played(self) -> list[Word]:
        return [turn.word for turn in self.turns if turn.word]

    def can_win_back(self, seat: int) -> bool:
        """Whether a steal would give that seat a life."""
        return self.lives[seat] < LIVES and seat not in self._won_back

    def words_of(self, seat: int) -> list[Word]:
        return [turn.word for turn in self.turns if turn.seat == seat and turn.word]

    def add(self, turn: Turn) -> None:
        self.turns.append(turn)
        if turn.steal:
            if turn.word and self.can_win_back(turn.seat):
                self.lives[turn.seat] += 1
                self._won_back.add(turn.seat)
            self.stealing = False
            return
        if not turn.word:
            self.lives[turn.seat] -= 1
            if not self.lives[turn.seat]:
                self.out[turn.seat] = self.round
        standing = self.standing
        self.seat = next((seat for seat in standing if seat > turn.seat), standing[0])
        self.round += self.seat < turn.seat
        self.stealing = not turn.word

    def places(self) -> tuple[int, ...]:
        """Each seat's, from 1. Those still in rank by lives and then by words, and may tie."""
        gone = list(self.out)
        merits = [
            (lives, len(self.words_of(seat)) if lives else gone.index(seat))
            for seat, lives in enumerate(self.lives)
        ]
        return tuple(1 + sum(other > merit for other in merits) for merit in merits)
