"""What every game on the reels has in common: the spin, and the judging of a word for a pair."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from ..game import events
from ..game.events import Verdict, verdict_on
from ..game.game import Game
from ..game.modes import Band
from ..game.moves import Choice, Step
from ..game.praise import Praise, praise_for_pair
from ..game.values import Ending, Phase, Round
from ..words.letters import LONGEST_WORD, Pair, Word, ends_match, is_letters, is_pair
from ..words.spelling import likely_spelling
from .pairs import Stock

SLOWING_SECONDS = 0.6
AUTO_STOP_SECONDS = 0.7
ADMIRE_SECONDS = 0.2
"""The last round's letters stay that long, before the reels are seen to spin again."""


class ReelsGame(Game):
    """It has no fields of its own, so that a game may have this face and another base too."""

    _ended_on_pair = False

    @property
    def pair(self) -> Pair:
        """Where the reels land. The player may see it only as the puzzle's letters."""
        return self.round.letters

    @cached_property
    def stock(self) -> Stock:
        return Stock(self.lexicon, self.mode.shortest, self.played)

    @property
    def possible(self) -> int:
        """How many unplayed words fit the pair."""
        return self.stock.count(self.pair)

    @property
    def tier(self) -> int:
        """Which of the mode's bands the pairs come from, counting from 0."""
        return 0

    @property
    def band(self) -> Band | None:
        """How many words the pairs now have. None where the player isn't told."""
        return None

    def matches(self, text: str) -> tuple[bool, bool]:
        """Whether the text starts with the first letter, and ends with the last."""
        return ends_match(text, self.pair)

    def is_sound(self) -> bool:
        return super().is_sound() and all(is_pair(each.letters) for each in self.rounds)

    def records(self) -> tuple[Round, ...]:
        return tuple(map(self._record, self._seen_rounds()))

    def _carry_on(self) -> None:
        if self.phase is Phase.SLOWING:
            self._land()

    def _can(self, move: Step | Choice) -> bool:
        return move is Step.STOP and self.phase is Phase.SPINNING

    def _take(self, move: Step | Choice) -> None:
        self._stop()

    def _pass(self, seconds: float) -> None:
        passed = self._run_clock(seconds)
        if self.phase is Phase.SPINNING and self.auto_stop:
            passed -= self._wait_out(passed)
            if not self.wait:
                self._stop()
        if self.phase is Phase.SLOWING:
            passed -= self._wait_out(passed)
            if not self.wait:
                self._land()
        if self.phase is Phase.ANSWERING:
            self.round.seconds += passed
        if self.remaining == 0:
            if self.phase is Phase.SPINNING:
                self._stop()
            self._finish(Ending.TIME_UP)

    def _spin(self, pair: Pair) -> None:
        self.wait = AUTO_STOP_SECONDS + ADMIRE_SECONDS * bool(self.rounds)
        self.phase = Phase.SPINNING
        self.rounds.append(Round(pair))
        self._tell(events.Dealt())

    def _stop(self) -> None:
        self.phase, self.wait = Phase.SLOWING, SLOWING_SECONDS
        self._tell(events.ReelsStopped(self.pair))

    def _land(self) -> None:
        self.phase, self.wait = Phase.ANSWERING, 0
        self._tell(events.ReelsLanded(self.pair))

    def _verdict(self, word: str) -> Verdict:
        if not is_letters(word) or len(word) > LONGEST_WORD:
            return Verdict.NOT_LETTERS
        if word[0] != self.pair[0]:
            return Verdict.WRONG_START
        if word[-1] != self.pair[1]:
            return Verdict.WRONG_END
        if len(word) < self.mode.shortest:
            return Verdict.TOO_SHORT
        if self.stock.taken(word):
            return Verdict.ALREADY_PLAYED
        return verdict_on(word, self.lexicon)

    def _judge(self, word: str) -> bool:
        """Whether the word answers the pair. If not, the player is told all that the mode lets."""
        verdict, (first, last) = self._verdict(word), tuple(self.pair)
        if verdict is Verdict.ACCEPTED:
            return True
        wrong_end = verdict in (Verdict.WRONG_START, Verdict.WRONG_END)
        if wrong_end and self.lexicon.accepts(first + word + last):
            verdict = Verdict.ONLY_MIDDLE
        meant = self._spells_near_misses() and likely_spelling(
            word, self.lexicon, lambda guess: self._verdict(guess) is Verdict.ACCEPTED
        )
        self._refuse(events.WordRefused(self.shown(word), verdict, meant or ""))
        return False

    def _praise(self, word: Word) -> Praise:
        return praise_for_pair(word, self.round.seconds, self.round.hints, self.lexicon)

    def _credit(self, word: Word, points: int) -> None:
        self.stock.take(word)
        self.round.word, self.round.missed = word, ()
        super()._credit(word, points)

    def _example(self, pair: Pair) -> Word:
        """A familiar answer that nobody has played, or "" if there is none."""
        return next(self.stock.examples(pair, self.chance, short=self.easy), "")

    def _seen_rounds(self) -> Sequence[Round]:
        """The pair that the game ended on is a round only if the reels had landed on it."""
        return self.rounds if self.round.settled or self._ended_on_pair else self.rounds[:-1]

    def _record(self, played: Round) -> Round:
        record = super()._record(played)
        if record.word or record.missed:
            return record
        return replace(record, missed=tuple(filter(None, [self._example(record.letters)])))

    def _finish(self, ending: Ending) -> None:
        self._ended_on_pair = self.phase is Phase.ANSWERING
        super()._finish(ending)
