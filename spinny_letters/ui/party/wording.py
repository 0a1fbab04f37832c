"""What the window says about a Party."""

from collections.abc import Sequence

from ...rules.game.events import TurnMissed
from ...rules.game.players import DEFAULT_NAME, Seat
from ...rules.game.values import Details, Ending
from ...rules.party.table import Table
from ..kit import formats

_ORDINALS = {1: "st", 2: "nd", 3: "rd"}
BRIEF_NAME = 18
STRENGTHS = {1: "Gentle", 2: "Sharp", 3: "Fierce"}


def called(seat: Seat) -> str:
    return "You" if seat.name == DEFAULT_NAME else seat.name


def brief(seat: Seat) -> str:
    """For a button, or a line that has more to say."""
    return formats.shortened(called(seat), BRIEF_NAME)


def kind_of(seat: Seat) -> str:
    if seat.strength:
        return f"Computer · {STRENGTHS[seat.strength]}"
    return "Easy" if seat.easy else ""


def standing(table: Table, number: int, seat: Seat, seconds: int, word: str) -> str:
    """The line under a name. `word` is the seat's latest, fit to show."""
    if number in table.out:
        return f"out in round {table.out[number]}"
    own = (t for t in reversed(table.turns) if t.seat == number and (t.round.word or not t.steal))
    last = next(own, None)
    if last is None or number == table.seat:
        return f"{'Easy: ' if seat.easy else ''}{seconds} s a turn"
    if last.round.word:
        return f"{'stole' if last.steal else 'played'} “{word}”"
    return f"{'passed' if last.round.skipped else 'missed'} {formats.letters(last.round.letters)}"


def missed(event: TurnMissed, seat: Seat) -> str:
    if event.steal:
        return nobody_got(event.round.letters, event.answer)
    cost = "lost a life" if event.lives else "went out"
    return f"{brief(seat)} {'passed' if event.round.skipped else 'ran out of time'}, and {cost}."


def nobody_got(pair: str, answer: str) -> str:
    example = f" One answer is {answer.upper()}." if answer else ""
    return f"Nobody got {formats.letters(pair)}.{example}"


def last_pair(pair: str, answer: str) -> str:
    return f"{formats.letters(pair)} could have been {answer.upper()}."


def stolen(seat: Seat, word: str, won_life: bool) -> str:
    prize = ", and won back a life" if won_life else ""
    return f"{brief(seat)} stole it with {word.upper()}{prize}!"


def placing(details: Details) -> str:
    """How one person's game went, such as "2nd of 4"."""
    place = dict(enumerate(details.places)).get(details.setup.seat)
    if details.ending != Ending.COMPLETED.name or not place:
        return "Ended early"
    return f"{place}{_ORDINALS.get(place, 'th')} of {len(details.places)}"


def outcome(seats: Sequence[Seat], table: Table) -> str:
    if not table.decided:
        return "The party ended early"
    winner = seats[table.standing[0]]
    return "You win!" if winner.name == DEFAULT_NAME else f"{winner.name} wins!"
