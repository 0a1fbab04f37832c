"""The rules of Spinny Letters."""

from itertools import islice
from typing import NamedTuple

from ..game import events
from ..game.base import BaseGame
from ..game.chance import Chance
from ..game.countdown import Countdown
from ..game.decks import view_for
from ..game.modes import Band, SpinnyMode
from ..game.moves import Step
from ..game.notes import Note, Notes
from ..game.praise import fit_to_show, longest_to_show, praise_for_pair
from ..game.values import (
    NO_SETUP,
    Ending,
    Mark,
    Puzzle,
    Referee,
    Round,
    RoundRecord,
    Setup,
    Tally,
    Verdict,
)
from ..game.values import Phase as Phase
from ..record.scores import in_range
from ..words.letters import Pair, Word, ends_match, fold, is_pair, is_word
from ..words.lexicon import Lexicon
from .hints import HINT_LETTERS as HINT_LETTERS
from .hints import PairHints
from .judging import judge_for_pair, refusal_for_pair
from .pairs import FamiliarStock, PairDealer, Stock

SLOWING_SECONDS = 0.6
EXAMPLES = 5


class Reward(NamedTuple):
    points: int
    seconds: float


class SpinnySnapshot(NamedTuple):
    """All that is needed to carry on with a game."""

    remaining: float | None
    pair: str
    stopped: bool
    hinted: bool
    thinking: float
    rounds: tuple[Round, ...]
    dealt: tuple[str, ...]
    mark: Mark
    refused: tuple[Note, ...] = ()
    hints: tuple[Note, ...] = ()

    def is_sound(self, mode: SpinnyMode, setup: Setup) -> bool:
        pairs = (self.pair, *self.dealt, *(each.letters for each in self.rounds))
        return (
            all(map(is_pair, pairs))
            and all(each.word is None or is_word(each.word) for each in self.rounds)
            and all(in_range(each.points, each.seconds) for each in self.rounds)
            and in_range(self.thinking, sum(each.points for each in self.rounds))
        )


class SpinnyGame(BaseGame):
    """One game, from its first spin to its end."""

    def __init__(
        self,
        mode: SpinnyMode,
        lexicon: Lexicon,
        seed: int,
        saved: SpinnySnapshot | None = None,
        setup: Setup = NO_SETUP,
    ) -> None:
        super().__init__(
            Countdown(saved.remaining if saved else mode.seconds, mode.max_seconds),
            Phase.ANSWERING if saved and saved.stopped else Phase.SPINNING,
        )
        self.mode = mode
        self.rounds = list(saved.rounds) if saved else []
        self.score = sum(each.points for each in self.rounds)
        self.pair: Pair = saved.pair if saved else ""
        """Chosen before the reels stop. Empty only if there was never a pair to deal."""
        self.hinted = saved.hinted if saved else False
        self.reward = Reward(0, 0)
        """What the latest word earned."""
        self.reveal: list[Word] = []
        self._thinking = saved.thinking if saved else 0.0
        self._refused = Notes(saved.refused if saved else ())
        self._slowing = Countdown(0)
        self._lexicon = lexicon = view_for(mode, lexicon)
        self._chance = Chance(seed)
        self._referee = Referee(lexicon, mode.shared, saved.mark if saved else None)
        self._stock = Stock(lexicon, mode.shortest, self.played)
        given = Notes(saved.hints if saved else ())
        self._hints = PairHints(self._stock, self._chance, mode.helpful, given)
        deck = FamiliarStock(self._stock) if mode.easy else self._stock
        if mode.shared:
            deck = Stock(lexicon.built_in, mode.shortest)
        dealt = saved.dealt if saved else ()
        self._dealer = PairDealer(deck, self._chance, self._by_rounds, dealt, mode.deals_version)
        if not saved:
            self._deal()

    @property
    def played(self) -> list[Word]:
        return [each.word for each in self.rounds if each.word]

    @property
    def tier(self) -> int:
        """Which of the mode's bands the pairs come from, counting from 0."""
        progress = len(self.rounds) if self._by_rounds else self.score
        return sum(progress >= band.start for band in self.mode.bands) - 1

    @property
    def band(self) -> Band:
        return self.mode.bands[self.tier]

    @property
    def possible(self) -> int:
        """How many unplayed words fit the pair."""
        return self._stock.count(self.pair)

    @property
    def examples(self) -> list[Word]:
        """Familiar words that fit the pair. The first is the round's secret example."""
        return list(islice(self._stock.examples(self.pair, self._chance), EXAMPLES))

    @property
    def hint(self) -> str | None:
        """The shape of a familiar answer, such as "ca_i__l", once it has been asked for."""
        return self._hints.shape(self.pair, len(self.rounds)) if self.hinted else None

    def can(self, step: Step) -> bool:
        if step not in self.mode.steps:
            return False
        if step is Step.STOP:
            return self.phase is Phase.SPINNING
        if step is Step.END:
            return self.phase is not Phase.OVER
        if self.phase is not Phase.ANSWERING:
            return False
        if step is Step.HINT and self.hinted:
            return self._hints.has_another(self.pair, len(self.rounds))
        return step is Step.SKIP or self._hints.word(self.pair) is not None

    def stop(self) -> None:
        """Begin to slow the reels."""
        if self.phase is Phase.SPINNING:
            self.phase = Phase.SLOWING
            self._slowing = Countdown(SLOWING_SECONDS)
            self._tell(events.ReelsStopped(self.pair))

    def matches(self, text: str) -> tuple[bool, bool]:
        """Whether the text starts with the first letter, and ends with the last."""
        return ends_match(text, self.pair)

    def submit(self, text: str) -> Verdict:
        """Judge a word, and score it if it is correct. A refusal costs nothing."""
        word = fold(text)
        if self.phase is not Phase.ANSWERING or not word:
            return Verdict.NOT_NOW
        verdict = judge_for_pair(word, self.pair, self._stock, self.mode)
        if verdict is Verdict.ACCEPTED:
            points = self.mode.points(len(word), self._lexicon.size(word))
            bonus = max(0.0, self.mode.first_bonus - self.mode.bonus_step * len(self.played))
            self.reward = Reward(points // 2 if self.hinted else points, self.clock.add(bonus))
            self._referee.watch(word)
            self._stock.take(word)
            praise = praise_for_pair(word, self._thinking, self.hinted, self._lexicon)
            shown, seconds = fit_to_show(word, self._lexicon), round(self.reward.seconds, 2)
            self._tell(events.WordAccepted(shown, self.reward.points, seconds, praise))
            self._close_round(word, self.reward.points)
        return verdict

    def skip(self) -> bool:
        """Give up on the pair, at a cost in time. False if that can't be done now."""
        if self.mode.skip_seconds is None or self.phase is not Phase.ANSWERING:
            return False
        cost = -self.clock.add(-self.mode.skip_seconds)
        self._tell(events.Skipped(round(cost, 2), self._hints.answer(self.pair, len(self.rounds))))
        if self.clock.expired:
            self._finish(Ending.TIME_UP)
        else:
            self._close_round(None, 0)
        return True

    def ask_for_hint(self) -> None:
        if self.can(Step.HINT) and (word := self._hints.word(self.pair)):
            self.hinted = True
            self._hints.given.add(len(self.rounds), word)
            self._tell(events.HintGiven())

    def review(self, number: int) -> Word | None:
        """A familiar word that was possible in a past round, longer than the one played."""
        pair, word, _, _ = self.rounds[number]
        return next(self._stock.examples(pair, self._chance, len(word or "")), None)

    def puzzle(self) -> Puzzle:
        number = min(len(self.rounds) + 1, self.mode.rounds or len(self.rounds) + 1)
        if self.phase is not Phase.ANSWERING:
            return Puzzle(self.pair if self.reveal else "", round=number, rounds=self.mode.rounds)
        clue = self._hints.word(self.pair) if self.hinted and self.mode.helpful else None
        return Puzzle(self.pair, self.hint or "", clue or "", number, self.mode.rounds)

    def records(self) -> tuple[RoundRecord, ...]:
        """The pair that the game ended on is one of them, if the player saw it."""
        last = [Round(self.pair, None, round(self._thinking, 2), 0)] if self.reveal else []
        return tuple(self._record(number, each) for number, each in enumerate(self.rounds + last))

    def tally(self) -> Tally:
        longest = longest_to_show(self.played, self._lexicon)
        return Tally(self.score, len(self.played), longest, None, self._referee.mark.marked)

    def snapshot(self) -> SpinnySnapshot:
        return SpinnySnapshot(
            self.clock.remaining,
            self.pair,
            self.phase is not Phase.SPINNING,
            self.hinted,
            self._thinking,
            tuple(self.rounds),
            tuple(self._dealer.dealt),
            self._referee.mark,
            self._refused.all,
            self._hints.given.all,
        )

    @property
    def _by_rounds(self) -> bool:
        return self.mode.shared or self.mode.rounds is not None

    def _answer(self, text: str) -> None:
        verdict = self.submit(text)
        if verdict not in (Verdict.ACCEPTED, Verdict.NOT_NOW):
            refusal = refusal_for_pair(fold(text), verdict, self.pair, self._stock, self.mode)
            self._refused.add_refusal(len(self.rounds), refusal.word, refusal.verdict)
            self._tell(refusal)

    def _take(self, step: Step) -> None:
        {Step.STOP: self.stop, Step.SKIP: self.skip, Step.HINT: self.ask_for_hint}[step]()

    def _pass(self, seconds: float) -> None:
        passed = self.clock.advance(seconds)
        if self.phase is Phase.SLOWING:
            passed -= self._slowing.advance(passed)
            if self._slowing.expired:
                self.phase = Phase.ANSWERING
                self._tell(events.ReelsLanded(self.pair))
        if self.phase is Phase.ANSWERING:
            self._thinking += passed
        if self.clock.expired:
            self.stop()
            self._finish(Ending.TIME_UP)

    def _follow_words(self) -> None:
        if self.phase is not Phase.OVER and not self.mode.shared and self._pair_is_spoiled():
            self._refused.forget(len(self.rounds))
            self._hints.given.forget(len(self.rounds))
            self._deal()

    def _pair_is_spoiled(self) -> bool:
        """A pair on show needs only an answer. One not yet seen must be fair, if any pair is."""
        stock = self._stock
        if self.phase is Phase.SPINNING and any(map(stock.is_fair, self._lexicon.pairs())):
            return not stock.is_fair(self.pair)
        return not self.possible

    def _record(self, number: int, played: Round) -> RoundRecord:
        pair, word, seconds, points = played
        record = RoundRecord(pair, None, seconds, points, refused=self._refused.of(number))
        record = record._replace(hints=len(self._hints.given.of(number)))
        if word:
            shown = fit_to_show(word, self._lexicon)
            return record._replace(word=shown, found=(shown,))
        missed = tuple(filter(None, [self._hints.answer(pair, number)]))
        return record._replace(missed=missed, skipped=number < len(self.rounds))

    def _close_round(self, word: Word | None, points: int) -> None:
        tier = self.tier
        self.rounds.append(Round(self.pair, word, round(self._thinking, 2), points))
        self.score += points
        if len(self.rounds) == self.mode.rounds:
            self._finish(Ending.COMPLETED)
            return
        if self.tier > tier:
            self._tell(events.TierReached(self.tier, self.band))
        self._deal()

    def _deal(self) -> None:
        pair = self._dealer.deal(self.band, len(self.rounds))
        if pair is None:
            self._finish(Ending.NOTHING_TO_DEAL)
        else:
            self.pair, self.phase, self.hinted, self._thinking = pair, Phase.SPINNING, False, 0.0
            self._tell(events.Dealt())

    def _finish(self, ending: Ending) -> None:
        if ending is Ending.TIME_UP or (ending is Ending.ENDED and self.phase is Phase.ANSWERING):
            self.reveal = self.examples
        super()._finish(ending)
