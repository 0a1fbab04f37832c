"""The rules of Word Twist. A level is a round: one rack, with a slot for each familiar answer."""

import math
from functools import cached_property

from msgspec import field
from msgspec.structs import replace

from ..game import events
from ..game.events import Verdict, verdict_on
from ..game.moves import Choice, Step
from ..game.praise import longest_to_show, praise_for_rack
from ..game.ranks import Rank, board_rank, stars_for
from ..game.values import AWord, Count, Details, Ending, Phase, Puzzle, Round
from ..words.letters import Word, is_word
from ..words.spelling import HIDDEN, from_the_start, likely_spelling
from .racks import (
    MOST_ANSWERS,
    ListedRacks,
    Rack,
    RackDealer,
    first_level,
    makes,
    scramble,
    slots_of,
    stage_of,
)
from .tray import RackGame, Tray


def points(word: Word, hinted: bool = False) -> int:
    """30 for three letters, and 15 more for each letter after. A hint halves them."""
    return 15 * (len(word) - 1) // (2 if hinted else 1)


class TwistGame(RackGame):
    order: tuple[int, ...] = ()
    """Of the tiles on the table."""
    shuffles: Count = 0
    hint_words: list[AWord] = field(default_factory=list)
    """The slot that each of this level's hints was about."""

    @property
    def level(self) -> int:
        return first_level(self.mode.stages, self.setup.letters) + max(0, len(self.rounds) - 1)

    @property
    def slots(self) -> list[Word]:
        return self._slots_of(self.round.letters)

    @property
    def found(self) -> list[Word]:
        return list(self.round.found)

    @property
    def missing(self) -> list[Word]:
        return [word for word in self.slots if word not in self.round.found]

    @property
    def won(self) -> bool:
        """Blocking every full-length slot can't lose the level."""
        size = len(self.round.letters)
        return size in map(len, self.found) or size not in map(len, self.slots)

    @property
    def full(self) -> bool:
        return not self.missing

    @property
    def rank(self) -> Rank:
        return board_rank(len(self.slots) - len(self.missing), len(self.slots))

    @property
    def stars(self) -> int:
        return stars_for(len(self.slots) - len(self.missing), len(self.slots), self.won)

    @property
    def shapes(self) -> dict[Word, str]:
        """A word's first hint has no letter, and each one after it has a letter more."""
        hints, missing = self.hint_words, self.missing
        return {w: from_the_start(w, hints.count(w) - 1) for w in hints if w in missing}

    def puzzle(self) -> Puzzle:
        left = None if self.mode.hints in (0, math.inf) else int(self._hints_left)
        if self.phase is not Phase.ANSWERING:
            return Puzzle(round=self.level, rounds=self.mode.rounds, hints_left=left)
        clue, shape = [("", ""), *self.shapes.items()][-1]
        return Puzzle(self.tray.scrambled, shape, clue, self.level, self.mode.rounds, left)

    def records(self) -> tuple[Round, ...]:
        return tuple(map(self._record, self.rounds))

    def details(self) -> Details:
        dealer, last = self._new_dealer(), self.mode.rounds or 0
        unseen = (dealer.deal(stage_of(self.mode.stages, n + 1)) for n in range(self.level, last))
        slots = sum(len(self._slots_of(rack)) for rack in unseen if rack)
        return replace(super().details(), unseen_slots=slots)

    def is_sound(self) -> bool:
        rounds, between = self.rounds, self.phase is Phase.BETWEEN_LEVELS
        return (
            super().is_sound()
            and self.phase in (Phase.ANSWERING, Phase.BETWEEN_LEVELS, Phase.OVER)
            and len(rounds) + between <= (self.mode.rounds or math.inf)
            and all(len(each.letters) in MOST_ANSWERS and is_word(each.letters) for each in rounds)
            and all(makes(each.letters, word) for each in rounds for word in each.found)
            and sorted(self.order) == list(range(len(self.round.letters)))
        )

    @property
    def _hints_left(self) -> float:
        return max(0, self.mode.hints - sum(each.hints for each in self.rounds))

    @cached_property
    def _solved(self) -> dict[Rack, list[Word]]:
        return {"": []}

    @cached_property
    def _dealt(self) -> dict[Rack, list[Word]]:
        """A rack's slots as they were before the words first changed under it."""
        return {}

    def _slots_of(self, rack: Rack) -> list[Word]:
        if rack not in self._solved:
            self._solved[rack] = slots_of(rack, self.lexicon)
        return self._solved[rack]

    @cached_property
    def _dealer(self) -> ListedRacks | RackDealer:
        return self._new_dealer()

    def _new_dealer(self) -> ListedRacks | RackDealer:
        deck = self.lexicon.built_in if self.mode.shared else self.lexicon
        if deck.racks:
            return ListedRacks(deck.racks, self.seed)
        dealt = [each.letters for each in self.rounds]
        return RackDealer(deck, self.chance, dealt, self.mode.fewest_slots)

    def _level(self) -> int:
        return self.level

    def _deal(self) -> None:
        rack = self._dealer.deal(stage_of(self.mode.stages, self.level + bool(self.rounds)))
        if rack is None:
            self._finish(Ending.NOTHING_TO_DEAL)
            return
        self.rounds.append(Round(rack))
        self.order, self.hint_words = scramble(rack, self.lexicon, self.chance), []
        self.phase, self.remaining, self.last_word = Phase.ANSWERING, self.mode.seconds, ""
        self._tell(events.Dealt())
        self._carry_on()

    def _carry_on(self) -> None:
        self.tray = Tray(self.round.letters, self.order)
        self._close_if_full()

    def _answer(self, word: str) -> None:
        """Right or wrong, the tiles go back."""
        self.last_word = word
        self.tray.clear()
        verdict = self._verdict(word)
        if verdict is not Verdict.ACCEPTED:
            meant = self._spells_near_misses() and likely_spelling(
                word, self.lexicon, lambda guess: self._verdict(guess) is Verdict.ACCEPTED
            )
            self._refuse(events.WordRefused(self.shown(word), verdict, meant or ""))
            return
        was_won = self.won
        praise = praise_for_rack(word, len(self.round.letters), word in self.slots)
        self._accept(word, points(word, word in self.hint_words), praise)
        if self.won and not was_won:
            self._tell(events.LevelWon(self.level))
        self._close_if_full()

    def _verdict(self, word: str) -> Verdict:
        if not makes(self.round.letters, word):
            return Verdict.NOT_ON_RACK
        if len(word) < self.mode.shortest:
            return Verdict.TOO_SHORT
        if word in self.round.found:
            return Verdict.ALREADY_PLAYED
        verdict = verdict_on(word, self.lexicon)
        # An unsuitable word has lost its slot as a blocked one does, so it is no bonus either.
        kept_out = self.lexicon.family and self.lexicon.is_hidden(word)
        return Verdict.RUDE if kept_out and verdict is Verdict.ACCEPTED else verdict

    def _can(self, move: Step | Choice) -> bool:
        if self.phase is Phase.BETWEEN_LEVELS:
            return move is Step.NEXT
        if move is Step.HINT:
            return bool(self._hints_left and self._next_hint())
        return move in (Step.SHUFFLE, Step.FINISH)

    def _take(self, move: Step | Choice) -> None:
        if move is Step.NEXT:
            self._deal()
        elif move is Step.FINISH:
            self._close_level(Ending.GAVE_UP)
        elif move is Step.HINT:
            self.hint_words.append(self._next_hint())
            self.round.hints += 1
            self._tell(events.HintGiven())
        else:
            tray = self.tray
            self.shuffles += 1
            self.order = tray.order = scramble(
                tray.rack, self.lexicon, self.chance, self.shuffles, tray.would_change
            )
            self._tell(events.Shuffled())

    def _pass(self, seconds: float) -> None:
        if self.phase is Phase.ANSWERING:
            self.round.seconds += self._run_clock(seconds)
            if self.remaining == 0:
                self._close_level(Ending.TIME_UP)

    def _follow_words(self) -> None:
        """A slot can go and come back, but a word that had none at the deal is only a bonus."""
        rack = self.round.letters
        dealt = self._dealt.setdefault(rack, self._slots_of(rack))
        self._solved[rack] = [word for word in slots_of(rack, self.lexicon) if word in dealt]
        self._close_if_full()

    def _next_hint(self) -> Word:
        """The slot that hints have begun on, or else the longest and commonest. "" if none.

        Until the level is won, there are hints for one full-length word and no other.
        """
        shapes, lexicon = self.shapes, self.lexicon
        unfinished = [word for word in self.missing if HIDDEN in shapes.get(word, HIDDEN)]
        if shapes and not self.won:
            unfinished = [word for word in unfinished if word in shapes]
        return min(
            unfinished,
            key=lambda w: (w not in shapes, -len(w), lexicon.is_unsuitable(w), lexicon.size(w)),
            default="",
        )

    def _close_if_full(self) -> None:
        if self.phase is Phase.ANSWERING and self.full:
            if self.slots:
                self._tell(events.BoardFilled())
            self._close_level(Ending.COMPLETED)

    def _close_level(self, ending_if_lost: Ending) -> None:
        self.tray.clear()
        self._tell(events.LevelClosed(self.level, self.stars, self.remaining == 0))
        if self.level == self.mode.rounds:
            self._finish(Ending.COMPLETED)
        elif self.won or self.mode.rounds:
            self.phase = Phase.BETWEEN_LEVELS
        else:
            self._finish(ending_if_lost)

    def _finish(self, ending: Ending) -> None:
        self.tray.clear()
        super()._finish(ending)

    def _record(self, played: Round) -> Round:
        slots = self._slots_of(played.letters)
        return replace(
            super()._record(played),
            word=longest_to_show(played.found, self.lexicon) or None,
            missed=tuple(word for word in slots if word not in played.found),
            slots=len(slots),
        )
