"""Who sits at a Party's table."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto

from msgspec.structs import replace

from ..game.players import Seat, clean_name, same_player
from ..game.values import Setup
from .opponents import OPPONENTS

FEWEST_SEATS, MOST_SEATS = 2, 8
COMPUTER = "computer:"
USUAL_STRENGTH = 2


class Problem(Enum):
    TOO_FEW = auto()
    TOO_MANY = auto()
    NO_PERSON = auto()
    SEATED_TWICE = auto()


def opponent_seat(strength: int) -> Seat:
    return Seat(OPPONENTS[strength].name, strength)


def read_seat(text: str) -> Seat | None:
    """A name, or "computer:1" to "computer:3". None if it is neither."""
    packed = "".join(text.split()).casefold()
    if packed.startswith(COMPUTER):
        return next((opponent_seat(n) for n in OPPONENTS if packed == f"{COMPUTER}{n}"), None)
    return Seat(clean_name(text)) if packed else None


def write_seat(seat: Seat) -> str:
    return f"{COMPUTER}{seat.strength}" if seat.strength else seat.name


def told_apart(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """The seats, with a number after any opponent whose name is taken: "Pip 2"."""
    seated = list(seats)
    taken = {seat.name.casefold() for seat in seated if not seat.strength}
    for number, seat in enumerate(seated):
        if seat.strength:
            plain = OPPONENTS[seat.strength].name
            names = (plain, *(f"{plain} {n}" for n in range(2, len(seated) + 2)))
            name = next(name for name in names if name.casefold() not in taken)
            taken.add(name.casefold())
            seated[number] = replace(seat, name=name)
    return tuple(seated)


def problem_with(seats: Sequence[Seat]) -> Problem | None:
    people = [seat.name.casefold() for seat in seats if not seat.strength]
    checks = {
        Problem.TOO_FEW: len(seats) < FEWEST_SEATS,
        Problem.TOO_MANY: len(seats) > MOST_SEATS,
        Problem.NO_PERSON: not people,
        Problem.SEATED_TWICE: len(set(people)) < len(people),
    }
    return next(filter(checks.get, checks), None)


def seat_of(name: str, seats: Sequence[Seat]) -> int | None:
    """Where a person sits."""
    theirs = (n for n, s in enumerate(seats) if not s.strength and same_player(s.name, name))
    return next(theirs, None)


def seated(name: str, setup: Setup) -> Setup:
    """The setup as that player's own. One who has no seat in it plays an opponent instead."""
    place = seat_of(name, setup.seats)
    if place is None or problem_with(setup.seats):
        return Setup(seats=told_apart([Seat(name), opponent_seat(USUAL_STRENGTH)]))
    return Setup(seats=told_apart(setup.seats), seat=place)


def entry_id(game_id: str, seat: int) -> str:
    """The id of another person's record of a game. A game's own id is hexadecimal.

    The "~2" of a game that was finished on two computers stays at the end.
    """
    own, tilde, copy = game_id.partition("~")
    return f"{own}s{seat}{tilde}{copy}"


def game_of(entry: str) -> str:
    """What the ids of everyone's records of one game have in common."""
    return re.sub(r"s[0-9](?=~|$)", "", entry)


def reseated(seats: Sequence[Seat], old: str, new: str | None) -> tuple[Seat, ...]:
    """After a player's rename, or with None their removal. Either way they play on."""
    place = seat_of(old, seats)
    return tuple(
        seat if n != place else replace(seat, name=new) if new else replace(seat, removed=True)
        for n, seat in enumerate(seats)
    )


def next_opponent(seats: Sequence[Seat], winner: Seat) -> Seat | None:
    """After one against the computer: a stronger opponent for a winner, and else a weaker."""
    strength = max(seat.strength for seat in seats)
    if len(seats) > 2 or not strength:
        return None
    step = -1 if winner.strength else 1
    return opponent_seat(strength + (step if strength + step in OPPONENTS else -step))
