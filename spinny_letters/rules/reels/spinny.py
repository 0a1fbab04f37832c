"""The rules of Spinny Letters: Classic, Blitz, the Daily and Relaxed."""

from functools import cached_property
from itertools import islice

from msgspec import field

from ..game import events
from ..game.modes import Band
from ..game.moves import Choice, Step
from ..game.values import APair, Ending, Phase, Puzzle
from ..words.letters import Word
from ..words.spelling import HIDDEN, between_the_ends, every_other_letter
from .pairs import FamiliarStock, PairDealer, Stock
from .reels import ReelsGame

EXAMPLES = 5
HINT_LETTERS = 6
"""A hint prefers a word this long: a shorter one would be given away."""
EASY_HINT_LETTERS = 4


class SpinnyGame(ReelsGame):
    """Until a round is answered, the word that its hints were about stands as the one missed."""

    dealt: list[APair] = field(default_factory=list)
    """The pairs that are used up, oldest first."""

    @property
    def tier(self) -> int:
        progress = self._settled if self._by_rounds else self.points
        return sum(progress >= band.start for band in self.mode.bands) - 1

    @property
    def band(self) -> Band:
        return self.mode.bands[self.tier]

    @property
    def examples(self) -> list[Word]:
        """Familiar words that fit the pair. The first is the round's secret example."""
        return list(islice(self.stock.examples(self.pair, self.chance, short=self.easy), EXAMPLES))

    @property
    def reveal(self) -> list[Word]:
        """Answers to the pair that the reels show at the end. Time running out lands them."""
        shown = self.ending is Ending.TIME_UP or self._ended_on_pair
        return self.examples if shown and not self.round.settled else []

    def puzzle(self) -> Puzzle:
        rounds = self.mode.rounds
        number = min(self._settled + 1, rounds or self._settled + 1)
        if self.phase is not Phase.ANSWERING:
            return Puzzle(self.pair if self.reveal else "", round=number, rounds=rounds)
        word = self._hint_word() if self.round.hints else ""
        clue = word if self.mode.helpful else ""
        return Puzzle(self.pair, word and self._shape(word), clue, number, rounds)

    def is_sound(self) -> bool:
        return (
            super().is_sound()
            and self.phase not in (Phase.OFFERED, Phase.BETWEEN_LEVELS)
            and all(each.settled for each in self.rounds[:-1])
            and bool(self.ending or not self.round.settled)
            and len(self.rounds) <= (self.mode.rounds or len(self.rounds))
        )

    @property
    def _settled(self) -> int:
        return len(self.rounds) - bool(self.rounds and not self.round.settled)

    @property
    def _by_rounds(self) -> bool:
        return self.mode.shared or self.mode.rounds is not None

    @cached_property
    def _dealer(self) -> PairDealer:
        mode = self.mode
        deck = FamiliarStock(self.stock) if mode.easy else self.stock
        if mode.shared:
            deck = Stock(self.lexicon.built_in, mode.shortest)
        return PairDealer(deck, self.chance, self._by_rounds, self.dealt, mode.deals_version)

    def _deal(self) -> None:
        pair = self._dealer.deal(self.band, len(self.rounds))
        self._spin(pair) if pair else self._finish(Ending.NOTHING_TO_DEAL)

    def _answer(self, word: str) -> None:
        if self._judge(word):
            mode, tier = self.mode, self.tier
            worth = mode.points(len(word), self.lexicon.size(word))
            points = worth // 2 if self.round.hints else worth
            bonus = max(0.0, mode.first_bonus - mode.bonus_step * len(self.played))
            self._accept(word, points, self._praise(word), self._add_time(bonus))
            self._go_on(tier)

    def _can(self, move: Step | Choice) -> bool:
        if self.phase is not Phase.ANSWERING:
            return super()._can(move)
        if move is not Step.HINT or not (word := self._hint_word()):
            return move is Step.SKIP
        # Hints that go further each time still leave one letter to find.
        return not self.round.hints or (self.mode.helpful and self._shape(word).count(HIDDEN) > 1)

    def _take(self, move: Step | Choice) -> None:
        if move is Step.SKIP:
            self._skip()
        elif move is Step.HINT:
            self.round.hints += 1
            self.round.missed = (self._hint_word(),)
            self._tell(events.HintGiven())
        else:
            super()._take(move)

    def _follow_words(self) -> None:
        if not self.mode.shared and self._pair_is_spoiled():
            self.rounds.pop()
            self._deal()

    def _pair_is_spoiled(self) -> bool:
        """A pair on show needs only an answer. One not yet seen must be fair, if any pair is."""
        if self.phase is Phase.SPINNING and any(map(self.stock.is_fair, self.lexicon.pairs())):
            return not self.stock.is_fair(self.pair)
        return not self.possible

    def _skip(self) -> None:
        cost, tier = -self._add_time(-self.mode.skip_seconds), self.tier
        answer = self.round.missed[0] if self.round.missed else self._example(self.pair)
        self._tell(events.Skipped(round(cost, 2), answer))
        if self.remaining == 0:
            self._finish(Ending.TIME_UP)
        else:
            self.round.skipped = True
            self._go_on(tier)

    def _go_on(self, tier_before: int) -> None:
        if len(self.rounds) == self.mode.rounds:
            self._finish(Ending.COMPLETED)
            return
        if self.tier > tier_before:
            self._tell(events.TierReached(self.tier, self.band))
        self._deal()

    def _hint_word(self) -> Word:
        """Hints stay with the word that they began on, unless it may no longer be shown."""
        if begun := next(filter(self.lexicon.is_familiar, self.round.missed), None):
            return begun
        # A shared game's hint is the same at every level.
        short = self.easy and not self.mode.shared
        letters = EASY_HINT_LETTERS if short else HINT_LETTERS
        long_enough = self.stock.examples(self.pair, self.chance, letters, short)
        return next(long_enough, None) or self._example(self.pair)

    def _shape(self, word: Word) -> str:
        if self.mode.helpful:
            return between_the_ends(word, self.round.hints)
        return every_other_letter(word)
