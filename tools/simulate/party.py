"""Whether Party is balanced: how long its games last, and who wins them.

The people are models, whose numbers are guesses. The opponents are the game's own.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from statistics import fmean, median, quantiles
from typing import NamedTuple

from spinny_letters.rules.game.modes import PARTY
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.players import Seat
from spinny_letters.rules.game.values import Phase, Setup
from spinny_letters.rules.party.opponents import OPPONENTS
from spinny_letters.rules.party.party import PartyGame
from spinny_letters.rules.party.seats import opponent_seat
from spinny_letters.rules.reels.reels import SLOWING_SECONDS
from spinny_letters.rules.words.edition import COMMON
from spinny_letters.rules.words.lexicon import Lexicon

from .players import RECALL, SPREAD, started

HANDOVER_SECONDS = 2.5
"""For the keyboard to change hands, and the next person to press Space."""
STEP_SECONDS = 0.5
MEDIAN_MINUTES, LONGEST_MINUTES, LONGEST_WAIT = (4, 8), 15, 3
SEAT_WINS, STRONGER_WINS, CHILD_WINS = (0.2, 0.3), (0.7, 0.9), (0.3, 0.5)


class Person(NamedTuple):
    pace: float
    """The mean seconds needed to think of a word and type it, where many come to mind."""
    easy: bool = False
    """Plays at the Easy level, and knows only the easy words."""


ADULT, CHILD = Person(5), Person(12, easy=True)
Entrant = Person | int
"""A person, or an opponent's strength."""


class Outcome(NamedTuple):
    minutes: float
    winner: int
    wait: float
    """The minutes for which the first player out had to watch."""


def report(lexicon: Lexicon, games: int) -> list[str]:
    print("| table | median game | longest | wins | first out waits: median, 95%, longest |")
    print("|---|---|---|---|---|")

    def table(name: str, entrants: Sequence[Entrant], take_turns: bool = True) -> list[Outcome]:
        outcomes = [play(entrants, lexicon, seed, seed * take_turns) for seed in range(games)]
        print(_row(name, outcomes, len(entrants)), flush=True)
        return outcomes

    faults = list(_faults_of_four(table("Four adults, by seat", [ADULT] * 4, take_turns=False)))
    duels: list[tuple[str, Sequence[Entrant], tuple[float, float]]] = [
        (f"{OPPONENTS[high].name} against {OPPONENTS[low].name}", [high, low], STRONGER_WINS)
        for low, high in pairwise(OPPONENTS)
    ]
    duels.append(("A slow Easy player against an adult", [CHILD, ADULT], CHILD_WINS))
    duels += [(f"An adult against {o.name}", [ADULT, n], (0, 1)) for n, o in OPPONENTS.items()]
    for name, entrants, (least, most) in duels:
        if not least <= (share := wins(table(name, entrants), 0)) <= most:
            faults.append(f"{name} wins {share:.0%} of games.")
    table("Eight adults, by seat", [ADULT] * 8, take_turns=False)
    return faults


def play(entrants: Sequence[Entrant], lexicon: Lexicon, seed: int, first: int = 0) -> Outcome:
    """`first` is the entrant who takes the first seat. The winner is counted among the entrants."""
    order = [(first + seat) % len(entrants) for seat in range(len(entrants))]
    seated = [entrants[number] for number in order]
    seats = (Seat("", easy=e.easy) if isinstance(e, Person) else opponent_seat(e) for e in seated)
    game = started(PARTY, lexicon, seed, Setup(seats=tuple(seats)))
    assert isinstance(game, PartyGame)
    random, elapsed, first_out = Random(seed), 0.0, math.inf
    while not game.ending:
        if isinstance(entrant := seated[game.table.seat], Person):
            elapsed += _take_turn(game, entrant, lexicon, random)
        else:
            game.advance(STEP_SECONDS)
            elapsed += STEP_SECONDS
        if game.table.out:
            first_out = min(first_out, elapsed)
    watched = any(isinstance(entrant, Person) for entrant in entrants)
    winner = order[game.table.places().index(1)]
    return Outcome(elapsed / 60 * watched, winner, max(0, elapsed - first_out) / 60)


def wins(outcomes: Sequence[Outcome], entrant: int) -> float:
    return fmean(outcome.winner == entrant for outcome in outcomes)


def _take_turn(game: PartyGame, person: Person, lexicon: Lexicon, random: Random) -> float:
    """Returns the seconds that it took. With no word, a person thinks until the time is out."""
    seconds = HANDOVER_SECONDS
    game.play(Step.STOP)
    if game.phase is Phase.SLOWING:
        game.advance(SLOWING_SECONDS)
        seconds += SLOWING_SECONDS
    view, played, limit = (
        lexicon.easy if person.easy else lexicon,
        game.table.played,
        game.turn_seconds,
    )
    common, uncommon = RECALL[0][1], RECALL[1][1]
    known = [
        word
        for size, word in view.familiar(game.pair)
        if word not in played and random.random() < (common if size <= COMMON else uncommon)
    ]
    needed = math.inf
    if known:
        pace = person.pace * (0.8 + 2 / len(known))
        needed = random.lognormvariate(math.log(pace) - SPREAD**2 / 2, SPREAD)
    game.advance(min(needed, limit))
    if needed < limit:
        game.play(Submit(random.choice(known)))
    return seconds + min(needed, limit)


def _faults_of_four(outcomes: Sequence[Outcome]) -> Iterator[str]:
    minutes = [outcome.minutes for outcome in outcomes]
    if not MEDIAN_MINUTES[0] <= median(minutes) <= MEDIAN_MINUTES[1]:
        yield f"The median game of four lasts {median(minutes):.1f} minutes."
    if max(minutes) > LONGEST_MINUTES:
        yield f"A game of four lasted {max(minutes):.1f} minutes."
    if (wait := max(outcome.wait for outcome in outcomes)) > LONGEST_WAIT:
        yield f"The first of four to go out waited {wait:.1f} minutes."
    for seat in range(4):
        if not SEAT_WINS[0] <= (share := wins(outcomes, seat)) <= SEAT_WINS[1]:
            yield f"Seat {seat + 1} of four wins {share:.0%} of games."


def _row(name: str, outcomes: Sequence[Outcome], seats: int) -> str:
    """In Markdown, with times in minutes. A game of opponents alone takes none."""
    minutes, _, waits = zip(*outcomes, strict=True)
    lengths = f"{median(minutes):.1f} | {max(minutes):.1f}" if max(minutes) else " | "
    shares = ", ".join(f"{wins(outcomes, n):.0%}" for n in range(seats if seats > 2 else 1))
    most = quantiles([*waits, waits[0]], n=20)[-1]
    waited = f"{median(waits):.1f}, {most:.1f}, {max(waits):.1f}" if seats > 2 else ""
    return f"| {name} | {lengths} | {shares} | {waited} |"
