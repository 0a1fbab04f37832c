"""The rules of Party: people and opponents take turns at the reels, until one is left."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import field
from msgspec.structs import replace

from ..game import events
from ..game.moves import Choice, Step, Submit
from ..game.players import Seat
from ..game.praise import longest_to_show
from ..game.values import AWord, Details, Ending, Phase, Puzzle, Round, Score, Stake
from ..reels.pairs import Stock
from ..reels.reels import ReelsGame
from ..words.letters import Pair, Word
from ..words.lexicon import Lexicon
from .opponents import OPPONENTS, Plan, Sight, plan
from .seats import FEWEST_SEATS, MOST_SEATS, entry_id
from .table import Table, deal, pace_at

POINTS = 100
OPPONENT_WAITS = 1.4
"""Seconds before an opponent starts its turn, in which people read how the last one ended."""
TICKING_SECONDS = 3
"""Turns are short, so only a person's last few seconds tick."""


class PartyGame(ReelsGame):
    """Moves are those of the person whose turn it is. Opponents make theirs as time passes.

    Each turn is a round. Whose it was follows from those before it, which the table works out.
    """

    longest: dict[int, AWord] = field(default_factory=dict)
    """By seat. It takes a lexicon to tell which word may be shown, and a save has none."""

    @cached_property
    def table(self) -> Table:
        table = Table(len(self.setup.seats), self.rounds if self.ending else self.rounds[:-1])
        table.stealing = table.is_steal(self.pair)
        return table

    @property
    def opponent_plays(self) -> bool:
        return bool(self._seat.strength)

    @property
    def turn_seconds(self) -> int:
        return self.seconds_for(self.table.seat)

    @property
    def opponent_text(self) -> str:
        """What an opponent has typed so far."""
        return self._plan.typed(self.round.seconds) if self._plan else ""

    @property
    def stake(self) -> Stake | None:
        return Stake.TABLE if self.table.turns and not self.ending else None

    @property
    def counts(self) -> bool:
        """A party that is ended before any word is no game."""
        return bool(self.table.played) or self.table.decided

    @property
    def tier(self) -> int:
        """How far the pairs have hardened for the table. An Easy seat's turn doesn't undo it."""
        return self.mode.bands.index(pace_at(self.table, self.mode, False).band)

    def seconds_for(self, seat: int) -> int:
        return pace_at(self.table, self.mode, self.setup.seats[seat].easy).seconds

    def score_of(self, seat: int) -> Score:
        words, own = len(self.table.words_of(seat)), seat == self.setup.seat
        return replace(
            self.score,
            name=self.score.name if own else self.setup.seats[seat].name,
            score=POINTS * words,
            words=words,
            longest=self.longest.get(seat, ""),
            id=self.score.id if own else entry_id(self.score.id, seat),
        )

    def others(self) -> dict[int, Score]:
        return {
            number: self.score_of(number)
            for number, seat in enumerate(self.setup.seats)
            if number != self.setup.seat and not (seat.strength or seat.removed)
        }

    def is_sound(self) -> bool:
        seats = len(self.setup.seats)
        if not (super().is_sound() and FEWEST_SEATS <= seats <= MOST_SEATS):
            return False
        table = Table(seats)
        for each in self.rounds:
            if table.decided or each.found != ((each.word,) if each.word else ()):
                return False
            table.add(each)
        return (
            self.setup.seat < seats
            and self.phase is not Phase.BETWEEN_LEVELS
            and bool(self.ending or not self.round.settled)
        )

    def start(self, lexicon: Lexicon, easy: bool = False) -> None:
        """With a child at the table, everyone is protected."""
        self._plan: Plan | None = None
        super().start(lexicon, easy or any(seat.easy for seat in self.setup.seats))

    def last_miss(self) -> tuple[Pair, Word] | None:
        """The last pair that a person saw go unanswered at the game's end, and an answer to it."""
        turns = self.table.turns
        if self.opponent_plays:
            turns = [turn for turn in turns if not self.setup.seats[turn.seat].strength]
        missed = (turn.round.letters for turn in turns[-1:] if not turn.round.word)
        return next(((pair, self._example(pair)) for pair in missed), None)

    def puzzle(self) -> Puzzle:
        shown = self.phase in (Phase.OFFERED, Phase.ANSWERING)
        return Puzzle(self.pair if shown else "", round=self.table.round)

    def records(self) -> tuple[Round, ...]:
        return self.records_of(self.setup.seat)

    def records_of(self, seat: int) -> tuple[Round, ...]:
        return tuple(map(self._record, self.table.rounds_of(seat)))

    def details(self) -> Details:
        return replace(super().details(), places=self.table.places() if self.counts else ())

    def results(self) -> list[tuple[Score, Details]]:
        results = super().results()
        for seat, score in self.others().items() if results else ():
            setup, rounds = replace(self.setup, seat=seat), self.records_of(seat)
            results.append((score, replace(results[0][1], setup=setup, rounds=rounds)))
        return results

    @property
    def _seat(self) -> Seat:
        return self.setup.seats[self.table.seat]

    def _own_rounds(self) -> Sequence[Round]:
        return self.table.rounds_of(self.setup.seat)

    def _tally(self) -> None:
        super()._tally()
        seats = range(len(self.setup.seats))
        words = (longest_to_show(self.table.words_of(seat), self.lexicon) for seat in seats)
        self.longest = {seat: word for seat, word in enumerate(words) if word}

    def _deal(self) -> None:
        if pair := deal(self.table, self.mode, self._seat.easy, self.lexicon, self.chance):
            self._spin(pair)
            self._begin_turn()
        else:
            self._finish(Ending.NOTHING_TO_DEAL)

    def _begin_turn(self) -> None:
        self.remaining, self.wait, self._plan = self.turn_seconds, OPPONENT_WAITS, None
        self._tell(events.TurnBegan(self.table.seat, self.table.stealing))

    def _carry_on(self) -> None:
        if self.phase in (Phase.SLOWING, Phase.ANSWERING):
            self._land()

    def _land(self) -> None:
        super()._land()
        self._plan = self._make_plan() if self.opponent_plays else None

    def _answer(self, word: str) -> None:
        if not self.opponent_plays:
            self._try(word)

    def _can(self, move: Step | Choice) -> bool:
        ready = Phase.SPINNING if move is Step.STOP else Phase.ANSWERING
        mine = move in (Step.STOP, Step.SKIP) and not self.opponent_plays
        return mine and self.phase in (ready, Phase.OFFERED)

    def _take(self, move: Step | Choice) -> None:
        if move is Step.SKIP:
            self.round.skipped = True
            self._miss()
        elif self.phase is Phase.OFFERED:
            self._land()
        else:
            self._stop()

    def _pass(self, seconds: float) -> None:
        while seconds > 0 and not self.ending and not self.can(Step.STOP):
            seconds -= self._run(seconds)
        people = [seat for seat in self.table.standing if not self.setup.seats[seat].strength]
        if not people and not self.ending:
            self._skip_to_the_end()

    def _run(self, seconds: float) -> float:
        """Let time pass until something happens. Returns how much did."""
        if self.phase is not Phase.ANSWERING:
            used = self._wait_out(seconds)
            if not self.wait:
                self._land() if self.phase is Phase.SLOWING else self._take(Step.STOP)
            return used
        due = max(0, self._plan.delay - self.round.seconds) if self._plan else None
        used = self._run_clock(seconds if due is None else min(seconds, due))
        self.round.seconds += used
        if self.remaining == 0:
            self._miss()
        elif self._plan and used == due:
            move, self._plan = self._plan.move, None
            self._try(move.text) if isinstance(move, Submit) else self._take(move)
        return used

    def _skip_to_the_end(self) -> None:
        told = len(self._events)
        while not self.ending:
            self._run(self.wait + (self.remaining or 0))
        del self._events[told:-1]

    def _warn(self, before: float | None) -> None:
        if not self.opponent_plays and (self.remaining or 0) <= TICKING_SECONDS:
            super()._warn(before)

    def _follow_words(self) -> None:
        if not self.possible:
            self.table.stealing = False
            self.rounds.pop()
            self._deal()
        elif self._plan:
            self._plan = self._make_plan()

    def _try(self, word: str) -> None:
        if self._judge(word):
            table = self.table
            self._accept(word, POINTS, self._praise(word))
            if table.stealing:
                self._tell(events.Stolen(table.seat, table.can_win_back(table.seat)))
            table.add(self.round)
            self._deal()

    def _miss(self) -> None:
        table = self.table
        seat, steal, missed = table.add(self.round)
        answer = self._example(self.pair) if steal or table.decided else ""
        self._tell(events.TurnMissed(seat, steal, missed, table.lives[seat], answer))
        if table.decided:
            self._finish(Ending.COMPLETED)
        elif steal:
            self._deal()
        else:
            self.rounds.append(Round(self.pair))
            self.phase = Phase.OFFERED
            self._begin_turn()

    def _finish(self, ending: Ending) -> None:
        del self.rounds[len(self.table.turns) :]  # A turn that was broken off is no round.
        self._plan = None
        super()._finish(ending)

    def _spells_near_misses(self) -> bool:
        return self._seat.easy

    def _make_plan(self) -> Plan:
        familiar = self.stock.familiar(self.pair)
        words = [each for each in familiar if not self.lexicon.is_unsuitable(each[1])]
        sight = Sight(words, self.turn_seconds, len(self.table.turns))
        return plan(OPPONENTS[self._seat.strength], sight, self.chance)

    def _example(self, pair: Pair) -> Word:
        """An easy one, if the pair has any."""
        stocks = Stock(self.lexicon.easy, self.mode.shortest, self.played), self.stock
        words = (w for stock in stocks for w in stock.examples(pair, self.chance, short=self.easy))
        return next((word for word in words if not self.lexicon.is_unsuitable(word)), "")
