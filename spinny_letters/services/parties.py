"""Party's table: who sits at it, its games, and how these players have fared against each other."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..rules.game.events import Event, GameOver
from ..rules.game.modes import PARTY, board_of
from ..rules.game.players import Player, Seat, free_color
from ..rules.game.values import Setup
from ..rules.party.opponents import OPPONENTS
from ..rules.party.seats import (
    FEWEST_SEATS,
    MOST_SEATS,
    USUAL_STRENGTH,
    opponent_seat,
    read_seat,
    reseated,
    seat_of,
    told_apart,
    write_seat,
)
from ..rules.words.letters import fold
from ..storage.journal.journal import FORMER_PLAYER, Journal
from .games import Games
from .players import Players
from .preferences import Preferences
from .session import Session
from .signal import Signal

_BOARD = board_of(PARTY)
_RECENT_GAMES = 10


class Parties:
    """A new name at the table is a guest, who is kept as a player only by playing."""

    def __init__(
        self, games: Games, players: Players, journal: Journal, preferences: Preferences
    ) -> None:
        self.changed: Signal[[]] = Signal()
        self._games, self._players, self._journal = games, players, journal
        self._preferences = preferences
        self._with_guests: Sequence[Seat] = ()
        """The table, for as long as it has a guest and so can't be stored."""
        self._enrolled: list[str] = []
        """Guests who have been made players, since a game can only be saved for players."""
        self._host = ""
        """Who had the keyboard before the first of them."""
        games.happened.connect(self._let_guests_go)
        players.renamed.connect(self._follow_rename)
        players.changed.connect(self.changed.emit)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The table as it was last set. At first it has the current player and an opponent."""
        if self._with_guests:
            return self._dressed(self._with_guests)
        if self._preferences.now.table is None:
            return self.duel(self.rival)
        return self._dressed([seat for seat in self._stored if not self._is_guest(seat)])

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

    def offered(self, typed: str) -> list[Player]:
        """The players with no seat whose names start that way."""
        seats, start, players = self.seats, fold(typed.strip()), self._players
        return [
            player
            for player in players.all
            if fold(player.name).startswith(start) and seat_of(player.name, seats) is None
            if not player.unnamed or (player == players.current and not start)
        ]

    def meant(self, typed: str) -> Seat | None:
        """Whom the text names: exactly, or by the start of a name. Failing that, a guest."""
        seat, seats = read_seat(typed), self.seats
        if not (seat and self._is_guest(seat) and seat_of(seat.name, seats) is None):
            return seat
        first_words = f"{fold(seat.name)} "
        seated = (each for each in seats if fold(each.name).startswith(first_words))
        offered = (Seat(player.name) for player in self.offered(seat.name))
        return next(offered, None) or next((each for each in seated if not each.strength), seat)

    def set_table(self, seats: Sequence[Seat]) -> None:
        self._with_guests = seats if any(map(self._is_guest, seats)) else ()
        if not self._with_guests:
            self._store(seats)
        self.changed.emit()

    def set_easy(self, name: str, easy: bool) -> None:
        if player := self._players.find(name):
            self._players.update(replace(player, easy=easy))
        else:
            self.set_table([replace(s, easy=easy) if s.name == name else s for s in self.seats])

    def arrive(self, seats: Sequence[Seat], easy: bool, player: str | None) -> None:
        """Follow the command line. Easy is for the player it names, or else for everyone."""
        if seats:
            self.set_table(seats)
            if not self._is_guest(_first_person(seats)):
                self.take_keyboard(seats)
        if easy:
            people = [player] if player else [seat.name for seat in self.seats if not seat.strength]
            self._players.make_easy_this_time(people)
            for name in people:
                if not self._players.find(name):
                    self.set_easy(name, True)

    def take_keyboard(self, seats: Sequence[Seat]) -> None:
        """A game is kept for the current player, who must therefore have a seat."""
        if seat_of(self._players.current.name, seats) is None:
            self._enrol([first := _first_person(self._dressed(seats))])
            self._players.choose(first.name)

    def start(self, seats: Sequence[Seat]) -> Session:
        self._enrol(self._dressed(seats))
        self.take_keyboard(seats)
        if self._with_guests:
            self.set_table(self._with_guests)
        return self._games.start(PARTY, setup=Setup(seats=self._dressed(seats)))

    def duel(self, opponent: Seat) -> tuple[Seat, ...]:
        """The seats for the current player and an opponent. The table stays as it was set."""
        return self._dressed([Seat(self._players.current.name), opponent])

    def rematch(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """The next seat goes first. If removals have left too few, others fill in."""
        left = self._dressed([seat for seat in (*seats[1:], seats[0]) if not seat.removed])
        if all(seat.strength for seat in left):
            left = Seat(self._players.current.name), *left
        return self._dressed(left if len(left) >= FEWEST_SEATS else [*left, self.rival])

    def tally(self, seats: Sequence[Seat]) -> list[int]:
        """How many games each seat has won at a table of just these players, in any order."""
        table, wins = [*map(_who, seats)], [0] * len(seats)
        person = next((s.name for s in seats if not (s.strength or s.removed)), "")
        for _, details in self._journal.completed(person, _BOARD):
            then = [*map(_who, details.setup.seats)]
            if sorted(then) == sorted(table):
                for who, place in zip(then, details.places, strict=False):
                    wins[table.index(who)] += place == 1
        return wins

    @property
    def _stored(self) -> list[Seat]:
        return list(filter(None, map(read_seat, self._preferences.now.table or ())))

    def _store(self, seats: Sequence[Seat]) -> None:
        self._preferences.change(table=tuple(map(write_seat, seats)))

    def _is_guest(self, seat: Seat) -> bool:
        return not (seat.strength or self._players.find(seat.name))

    def _enrol(self, seats: Sequence[Seat]) -> None:
        for seat in seats:
            if self._is_guest(seat):
                self._host = self._host if self._enrolled else self._players.current.name
                player = self._players.add(seat.name)
                self._enrolled.append(player.name)
                self._players.update(replace(player, color=seat.color, easy=seat.easy))
            elif not seat.strength:
                self._players.add(seat.name)  # A newcomer isn't in the journal yet.

    def _let_guests_go(self, event: Event) -> None:
        """After a party that ended before any word, its new names are only guests again."""
        if not (isinstance(event, GameOver) and self._enrolled):
            return
        seats = self.seats
        self._players.drop_if_unplayed(self._enrolled, self._host)
        # Someone whose party is still unfinished may yet end it before any word.
        self._enrolled = [
            name
            for name in self._enrolled
            if self._players.find(name) and not self._journal.counts(name)
        ]
        if any(map(self._is_guest, seats)):
            self._store([seat for seat in self._stored if not self._is_guest(seat)])
            self.set_table(seats)

    def _follow_rename(self, old: str, new: str | None) -> None:
        def followed(seats: Sequence[Seat]) -> list[Seat]:
            return [seat for seat in reseated(seats, old, new) if not seat.removed]

        self._with_guests = followed(self._with_guests)
        if seat_of(old, self._stored) is not None:
            self._store(followed(self._stored))
        self.changed.emit()

    def _dressed(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """With each person seated once, in their color and at their level of today."""
        dressed: list[Seat] = []
        # A newcomer with no seat is about to go, which mustn't change a guest's color.
        staying = (
            p for p in self._players.all if not p.unnamed or seat_of(p.name, seats) is not None
        )
        colors = [player.color for player in staying]
        for seat in seats[:MOST_SEATS]:
            if seat.strength:
                dressed.append(seat)
            elif seat_of(seat.name, dressed) is not None:
                continue
            elif known := self._players.find(seat.name):
                dressed.append(
                    Seat(known.name, easy=known.easy, color=known.color, player=known.id)
                )
            else:
                colors.append(free_color(colors))
                dressed.append(replace(seat, color=colors[-1]))
        return told_apart(dressed)


def after_rename(seats: Sequence[Seat], old: str, new: str | None) -> tuple[Seat, ...]:
    """The seats of a party that is over. None is a removal, which takes the name away."""
    renamed = reseated(seats, old, new)
    return tuple(replace(seat, name=FORMER_PLAYER) if seat.removed else seat for seat in renamed)


def _first_person(seats: Sequence[Seat]) -> Seat:
    return next(seat for seat in seats if not seat.strength)


def _who(seat: Seat) -> tuple[int, str]:
    return seat.strength, seat.name.casefold()
