"""The rules of Party: people and opponents take turns at the reels, until one is left."""

from typing import NamedTuple

from ..game import events
from ..game.base import BaseGame
from ..game.chance import Chance
from ..game.countdown import Countdown
from ..game.modes import PartyMode
from ..game.moves import Step, Submit
from ..game.notes import Note, Notes
from ..game.praise import fit_to_show, longest_to_show, praise_for_pair
from ..game.values import Ending, Mark, Phase, Puzzle, Referee, RoundRecord, Setup, Tally, Verdict
from ..record.scores import clean_name, in_range
from ..reels.judging import judge_for_pair, refusal_for_pair
from ..reels.pairs import Stock
from ..reels.spinny import SLOWING_SECONDS
from ..words.letters import Pair, Word, ends_match, fold, is_pair, is_word
from ..words.lexicon import Lexicon
from .opponents import OPPONENTS, Plan, Sight, plan
from .pace import deal, pace_at
from .table import FEWEST_SEATS, MOST_SEATS, Table, Turn

POINTS = 100
OPPONENT_WAITS = 1.4
"""Seconds before an opponent starts its turn, in which people read how the last one ended."""


class PartySnapshot(NamedTuple):
    remaining: float | None
    pair: str
    started: bool
    turns: tuple[Turn, ...]
    mark: Mark
    refused: tuple[Note, ...] = ()

    def is_sound(self, mode: PartyMode, setup: Setup) -> bool:
        seats, table = setup.seats, Table(len(setup.seats))
        if not (FEWEST_SEATS <= len(seats) <= MOST_SEATS and 0 <= setup.seat < len(seats)):
            return False
        for turn in self.turns:
            if turn.seat != table.seat:
                return False
            table.add(turn)
            if table.decided:
                return False
        return (
            all(map(is_pair, (self.pair, *table.pairs)))
            and all(is_word(turn.word or "ok") and in_range(turn.seconds) for turn in self.turns)
            and all(s.strength in (0, *OPPONENTS) and s.name == clean_name(s.name) for s in seats)
        )


class PartyGame(BaseGame):
    """Moves are those of the person whose turn it is. Opponents make theirs as time passes."""

    def __init__(
        self,
        mode: PartyMode,
        lexicon: Lexicon,
        seed: int,
        saved: PartySnapshot | None,
        setup: Setup,
    ) -> None:
        super().__init__(Countdown(0), Phase.SPINNING)
        self.mode = mode
        self.table = Table(len(setup.seats), saved.turns if saved else ())
        self.pair: Pair = saved.pair if saved else ""
        self._seats, self._host = setup.seats, setup.seat
        self._lexicon, self._chance = lexicon, Chance(seed)
        # With a child at the table, nobody's rude word counts.
        judge = lexicon.easy if any(seat.easy for seat in setup.seats) else lexicon
        self._stock = Stock(judge, mode.shortest, self.table.played)
        self._referee = Referee(lexicon, False, saved.mark if saved else None)
        self._refused = Notes(saved.refused if saved else ())
        self._wait = Countdown(OPPONENT_WAITS)
        self._plan: Plan | None = None
        self._begin_turn(new_pair=not saved)
        if saved and saved.started:
            self.clock = Countdown(min(saved.remaining or 0, self.turn_seconds))
            self._start_clock()

    @property
    def score(self) -> int:
        return POINTS * len(self.table.words_of(self._host))

    @property
    def opponent_plays(self) -> bool:
        return bool(self._seats[self.table.seat].strength)

    @property
    def turn_seconds(self) -> int:
        return self.seconds_for(self.table.seat)

    @property
    def typed(self) -> str:
        """What an opponent has typed so far."""
        return self._plan.typed(self._elapsed) if self._plan else ""

    def seconds_for(self, seat: int) -> int:
        return pace_at(self.table, self.mode, self._seats[seat].easy).seconds

    def shown(self, word: Word) -> str:
        return fit_to_show(word, self._lexicon)

    def last_miss(self) -> tuple[Pair, Word] | None:
        """The last pair that a person saw go unanswered at the game's end, and an answer to it."""
        seen = [turn for turn in self.table.turns if not self._seats[turn.seat].strength]
        won = not self._seats[self.table.seat].strength
        last = (self.table.turns if won else seen)[-1:]
        return next(((t.pair, self._answer_to(t)) for t in last if not t.word), None)

    def matches(self, text: str) -> tuple[bool, bool]:
        return ends_match(text, self.pair)

    def can(self, step: Step) -> bool:
        phases = {
            Step.STOP: (Phase.SPINNING, Phase.OFFERED),
            Step.SKIP: (Phase.OFFERED, Phase.ANSWERING),
        }
        if step is Step.END:
            return self.phase is not Phase.OVER
        return not self.opponent_plays and self.phase in phases.get(step, ())

    def puzzle(self) -> Puzzle:
        shown = self.phase in (Phase.OFFERED, Phase.ANSWERING)
        return Puzzle(self.pair if shown else "", round=self.table.round)

    def tally(self) -> Tally:
        return self.tally_of(self._host)

    def tally_of(self, seat: int) -> Tally:
        words = self.table.words_of(seat)
        longest = longest_to_show(words, self._lexicon)
        return Tally(POINTS * len(words), len(words), longest, None, self._referee.mark.marked)

    def records(self) -> tuple[RoundRecord, ...]:
        return self.records_of(self._host)

    def records_of(self, seat: int) -> tuple[RoundRecord, ...]:
        """A steal that was declined is no round."""
        return tuple(
            self._record(number, turn)
            for number, turn in enumerate(self.table.turns)
            if turn.seat == seat and not (turn.steal and turn.passed)
        )

    def snapshot(self) -> PartySnapshot:
        started = self.phase in (Phase.SLOWING, Phase.ANSWERING)
        turns, mark = tuple(self.table.turns), self._referee.mark
        return PartySnapshot(
            self.clock.remaining, self.pair, started, turns, mark, self._refused.all
        )

    @property
    def _elapsed(self) -> float:
        return self.turn_seconds - (self.clock.remaining or 0)

    def _answer(self, text: str) -> None:
        if self.phase is Phase.ANSWERING and not self.opponent_plays and fold(text):
            self._judge(fold(text))

    def _take(self, step: Step) -> None:
        if step is Step.SKIP:
            self._miss(passed=True)
        elif self.phase is Phase.OFFERED:
            self._start_clock()
        else:
            self.phase, self._wait = Phase.SLOWING, Countdown(SLOWING_SECONDS)
            self._tell(events.ReelsStopped(self.pair))

    def _pass(self, seconds: float) -> None:
        while seconds > 0 and not self.ending and (self.opponent_plays or not self.can(Step.STOP)):
            seconds -= self._run(seconds)
        people = [seat for seat in self.table.standing if not self._seats[seat].strength]
        if not people and not self.ending:
            self._skip_to_the_end()

    def _run(self, seconds: float) -> float:
        """Let time pass until something happens. Returns how much did."""
        if self.phase is not Phase.ANSWERING:
            used = self._wait.advance(seconds)
            if self._wait.expired and self.phase is Phase.SLOWING:
                self._start_clock()
            elif self._wait.expired:
                self._take(Step.STOP)
            return used
        due = max(0, self._plan.delay - self._elapsed) if self._plan else None
        used = self.clock.advance(seconds if due is None else min(seconds, due))
        if self.clock.expired:
            self._miss(passed=False)
        elif self._plan and used == due:
            move = self._plan.move
            self._judge(move.text) if isinstance(move, Submit) else self._miss(passed=True)
        return used

    def _skip_to_the_end(self) -> None:
        told = len(self._events)
        while not self.ending:
            self._run(self.mode.seconds)
        del self._events[told:-1]

    def _warn(self, before: float | None) -> None:
        """Turns are short, so only a person's last three seconds tick."""
        if not self.opponent_plays and (self.clock.remaining or 0) <= 3:
            super()._warn(before)

    def _follow_words(self) -> None:
        if self.phase is Phase.OVER:
            return
        if not self._stock.count(self.pair):
            self.table.stealing = False
            self._begin_turn(new_pair=True)
        elif self._plan:
            self._plan = self._make_plan()

    def _judge(self, word: str) -> None:
        verdict = judge_for_pair(word, self.pair, self._stock, self.mode)
        if verdict is not Verdict.ACCEPTED:
            refusal = refusal_for_pair(word, verdict, self.pair, self._stock, self.mode)
            self._refused.add_refusal(len(self.table.turns), refusal.word, refusal.verdict)
            self._tell(refusal)
            return
        table, seat = self.table, self.table.seat
        self._referee.watch(word)
        self._stock.take(word)
        praise = praise_for_pair(word, self._elapsed, False, self._lexicon)
        self._tell(events.WordAccepted(self.shown(word), POINTS, 0, praise))
        if table.stealing:
            self._tell(events.Stolen(seat, table.can_win_back(seat)))
        table.add(Turn(seat, self.pair, word, round(self._elapsed, 2), table.stealing))
        self._begin_turn(new_pair=True)

    def _miss(self, passed: bool) -> None:
        table = self.table
        turn = Turn(table.seat, self.pair, None, round(self._elapsed, 2), table.stealing, passed)
        table.add(turn)
        answer = self._answer_to(turn) if turn.steal or table.decided else ""
        self._tell(events.TurnMissed(turn, table.lives[turn.seat], answer))
        if table.decided:
            self._plan = None
            self._finish(Ending.COMPLETED)
        else:
            self._begin_turn(new_pair=turn.steal)

    def _begin_turn(self, new_pair: bool) -> None:
        table, self._plan = self.table, None
        if new_pair:
            easy = self._seats[table.seat].easy
            pair = deal(table, self.mode, easy, self._lexicon, self._chance)
            if pair is None:
                self._finish(Ending.NOTHING_TO_DEAL)
                return
            self.pair = pair
            self._tell(events.Dealt())
        self.phase = Phase.OFFERED if table.stealing else Phase.SPINNING
        self.clock, self._wait = Countdown(self.turn_seconds), Countdown(OPPONENT_WAITS)
        self._tell(events.TurnBegan(table.seat, table.stealing))

    def _start_clock(self) -> None:
        self.phase = Phase.ANSWERING
        self._plan = self._make_plan() if self.opponent_plays else None
        self._tell(events.ReelsLanded(self.pair))

    def _make_plan(self) -> Plan:
        familiar = self._shown(easy=False).familiar(self.pair)
        words = [each for each in familiar if not self._lexicon.is_unsuitable(each[1])]
        sight = Sight(words, self.turn_seconds, len(self.table.turns))
        return plan(OPPONENTS[self._seats[self.table.seat].strength], sight, self._chance)

    def _shown(self, easy: bool) -> Stock:
        """The words that are left, as a player of that level is dealt and shown them."""
        view = self._lexicon.easy if easy else self._lexicon
        return Stock(view, self.mode.shortest, self.table.played)

    def _answer_to(self, turn: Turn) -> Word:
        """An easy one, if the pair has any."""
        stocks = self._shown(easy=True), self._shown(easy=False)
        words = (word for stock in stocks for word in stock.examples(turn.pair, self._chance))
        return next((word for word in words if not self._lexicon.is_unsuitable(word)), "")

    def _record(self, number: int, turn: Turn) -> RoundRecord:
        record = RoundRecord(turn.pair, None, turn.seconds, refused=self._refused.of(number))
        if turn.word:
            shown = self.shown(turn.word)
            return record._replace(word=shown, points=POINTS, found=(shown,))
        missed = tuple(filter(None, [self._answer_to(turn)]))
        return record._replace(missed=missed, skipped=turn.passed)
