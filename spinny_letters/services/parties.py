"""Party's table: who sits at it, its games, and how these players have fared against each other."""

from collections.abc import Sequence

from ..rules.game.modes import PARTY, board_of
from ..rules.game.players import Seat
from ..rules.game.values import Ending, Setup
from ..rules.party.opponents import OPPONENTS
from ..rules.party.seats import (
    MOST_SEATS,
    USUAL_STRENGTH,
    opponent_seat,
    read_seat,
    reseated,
    seat_of,
    told_apart,
    write_seat,
)
from ..storage.journal.journal import Journal
from .games import Games
from .players import Players
from .preferences import Preferences
from .session import Session
from .signal import Signal

_BOARD = board_of(PARTY)
_RECENT_GAMES = 10


class Parties:
    def __init__(
        self, games: Games, players: Players, journal: Journal, preferences: Preferences
    ) -> None:
        self.changed: Signal[[]] = Signal()
        self._games, self._players, self._journal = games, players, journal
        self._preferences = preferences
        players.renamed.connect(self._follow_rename)
        players.changed.connect(self.changed.emit)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The table as it was last set. At first it has the current player and an opponent."""
        if self._preferences.now.table is None:
            return self._dressed([Seat(self._players.current.name), self.rival])
        return self._dressed(self._kept)

    @property
    def rival(self) -> Seat:
        """The opponent whom the current player last played alone."""
        player = self._players.current
        for game in reversed(self._journal.games(player.name, _BOARD, _RECENT_GAMES)):
            details = self._journal.details(game.id)
            seats = details.setup.seats if details else ()
            strength = max((seat.strength for seat in seats), default=0)
            if len(seats) == 2 and strength in OPPONENTS:
                return opponent_seat(strength)
        return opponent_seat(min(OPPONENTS) if player.easy else USUAL_STRENGTH)

    @property
    def under_way(self) -> bool:
        """Whether the current player has an unfinished game in which a turn has been taken."""
        game = self._games.unfinished_in(PARTY)
        return game is not None and len(game.rounds) > 1

    def set_table(self, seats: Sequence[Seat]) -> None:
        """Anyone new becomes a player."""
        self._enrol(seats)
        self._remember(seats)

    def arrive(self, seats: Sequence[Seat], easy: bool, player: str | None) -> None:
        """Follow the command line. Easy is for the player it names, or else for everyone."""
        if seats:
            self.set_table(seats)
            self.take_keyboard(seats)
        if easy:
            people = [seat.name for seat in self.seats if not seat.strength]
            self._players.make_easy_this_time([player] if player else people)

    def take_keyboard(self, seats: Sequence[Seat]) -> bool:
        """A game is kept for the current player, who must therefore have a seat.

        Returns whether that took a change of player.
        """
        if absent := seat_of(self._players.current.name, seats) is None:
            self._players.choose(next(seat.name for seat in seats if not seat.strength))
        return absent

    def start(self, seats: Sequence[Seat]) -> Session:
        seats = [seat for seat in seats if not seat.removed]
        self._enrol(seats)
        self.take_keyboard(seats)
        return self._games.start(PARTY, setup=Setup(seats=self._dressed(seats)))

    def duel(self, opponent: Seat) -> Session:
        """The current player against an opponent. The table stays as it was set."""
        return self.start([Seat(self._players.current.name), opponent])

    def rematch(self, seats: Sequence[Seat]) -> Session:
        return self.start([*seats[1:], seats[0]])

    def tally(self, seats: Sequence[Seat]) -> list[int]:
        """How many games each seat has won at a table of just these players, in any order."""
        table, person = [*map(_who, seats)], next(s for s in seats if not (s.strength or s.removed))
        wins = [0] * len(seats)
        played = self._journal.finished("folded = ? AND board = ?", person.name.casefold(), _BOARD)
        for _, details in played:
            then = [*map(_who, details.setup.seats)]
            if details.ending == Ending.COMPLETED.name and sorted(then) == sorted(table):
                for who, place in zip(then, details.places, strict=False):
                    wins[table.index(who)] += place == 1
        return wins

    @property
    def _kept(self) -> list[Seat]:
        return list(filter(None, map(read_seat, self._preferences.now.table or ())))

    def _enrol(self, seats: Sequence[Seat]) -> None:
        for seat in seats:
            if not seat.strength:
                self._players.add(seat.name)

    def _remember(self, seats: Sequence[Seat]) -> None:
        self._preferences.change(table=tuple(map(write_seat, seats)))
        self.changed.emit()

    def _follow_rename(self, old: str, new: str | None) -> None:
        if seat_of(old, self._kept) is not None:
            self._remember([seat for seat in reseated(self._kept, old, new) if not seat.removed])

    def _dressed(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """With each person's color and level of today, and without any who have been removed."""
        dressed: list[Seat] = []
        for seat in seats[:MOST_SEATS]:
            if seat.strength:
                dressed.append(seat)
            elif (known := self._players.find(seat.name)) and seat_of(known.name, dressed) is None:
                dressed.append(
                    Seat(known.name, easy=known.easy, color=known.color, player=known.id)
                )
        return told_apart(dressed)


def next_opponent(seats: Sequence[Seat], winner: Seat) -> Seat | None:
    """After one against the computer: a stronger opponent for a winner, and else a weaker."""
    strength = max(seat.strength for seat in seats)
    if len(seats) > 2 or not strength:
        return None
    step = -1 if winner.strength else 1
    return opponent_seat(strength + (step if strength + step in OPPONENTS else -step))


def _who(seat: Seat) -> tuple[int, str]:
    return seat.strength, seat.name.casefold()
