"""The rules of Clues that its two faces share."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from ..game import events
from ..game.base import BaseGame
from ..game.countdown import Countdown
from ..game.decks import view_for
from ..game.modes import CluesMode
from ..game.moves import Step
from ..game.notes import MOST_REFUSALS
from ..game.praise import Praise, fit_to_show, longest_to_show
from ..game.values import Ending, Phase, Puzzle, RoundRecord, Setup, Tally, Verdict
from ..record.scores import in_range
from ..words.letters import LONGEST_WORD, Word, fold, is_letters, is_word, pair_of
from ..words.lexicon import Lexicon
from ..words.spelling import compare
from .pack import hide_answer

FULL_MARKS = 1_000
"""A game's words share these points, so that a pack of any size ranks on the one ladder."""
AFTER_HINT = 0.75
AFTER_SKIP = 0.5
GLIMPSE_SECONDS = 3


class Target(NamedTuple):
    word: Word
    clue: str = ""
    """A pack's own."""
    defined: bool = False
    """Whether the game has a definition, to stand in for a missing clue."""


class CluesSnapshot(NamedTuple):
    """All that is needed to carry on with a game."""

    targets: tuple[Target, ...]
    rounds: tuple[RoundRecord, ...] = ()
    """The last is the one on the table."""
    remaining: float | None = None

    def is_sound(self, mode: CluesMode, setup: Setup) -> bool:
        return (
            is_in_order(self)
            and all(is_word(target.word) for target in self.targets)
            and all(
                sorted(each.letters) == sorted(each.target) or each.letters == pair_of(each.target)
                for each in self.rounds
            )
            and all(in_range(each.points, each.seconds, each.hints) for each in self.rounds)
        )


def is_in_order(game: CluesSnapshot) -> bool:
    """Whether the rounds are those that the targets give."""
    due = [target.word for target in _in_turn(game.targets, game.rounds)]
    return 0 < len(game.rounds) <= len(due) and all(
        record.target == word for record, word in zip(game.rounds, due, strict=False)
    )


def was_tried(record: RoundRecord) -> bool:
    """False for a word that the game ended on before the player did anything about it."""
    return bool(record.word or record.skipped or record.refused or record.hints)


def first_tries(rounds: tuple[RoundRecord, ...]) -> list[RoundRecord]:
    """Each target's first round. After a skip the player has seen the word, which proves less."""
    firsts: dict[Word, RoundRecord] = {}
    for record in filter(was_tried, rounds):
        firsts.setdefault(record.target, record)
    return [record for record in firsts.values() if record.target]


def is_flawless(record: RoundRecord) -> bool:
    return bool(record.word) and not (record.refused or record.hints)


def _in_turn(targets: Sequence[Target], rounds: Sequence[RoundRecord]) -> list[Target]:
    firsts = zip(targets, rounds, strict=False)
    return [*targets, *(target for target, record in firsts if record.skipped)]


class CluesGame(BaseGame):
    """One game on the targets that were dealt for it. A skipped word comes once more at the end."""

    def __init__(self, mode: CluesMode, lexicon: Lexicon, saved: CluesSnapshot | None) -> None:
        super().__init__(Countdown(None), Phase.ANSWERING)
        self.mode = mode
        self._lexicon = view_for(mode, lexicon)
        self._targets = saved.targets if saved else ()
        *self._closed, self._round = saved.rounds if saved and saved.rounds else [RoundRecord("")]
        self._glimpse = Countdown(GLIMPSE_SECONDS)
        if self._round.target:
            self._present()
        else:
            self._deal()

    @property
    def score(self) -> int:
        return sum(record.points for record in self._closed)

    def can(self, step: Step) -> bool:
        if step is Step.END:
            return self.phase is not Phase.OVER
        if step not in self.mode.steps or self.phase is not Phase.ANSWERING:
            return False
        return step is not Step.HINT or "_" in self._shape()

    def puzzle(self) -> Puzzle:
        queue, number = self._queue(), len(self._closed)
        if self.phase is Phase.OVER:
            return Puzzle(round=min(number + 1, len(queue)), rounds=len(queue))
        word, clue, defined = queue[number]
        shown = self.phase is Phase.ANSWERING
        return Puzzle(
            letters=self._letters() if shown else "",
            shape=self._shape() if shown else "_" * len(word),
            clue=word if defined and not clue else "",
            round=number + 1,
            rounds=len(queue),
            length=len(word),
            text=hide_answer(clue, word),
            glimpse=word if self._needs_glimpse() and not self._glimpse.expired else "",
        )

    def records(self) -> tuple[RoundRecord, ...]:
        """The word that the game ended on is one of them."""
        last = self._round._replace(missed=(self._round.target,))
        return (*self._closed, last) if last.target else tuple(self._closed)

    def tally(self) -> Tally:
        words = [record.word for record in self._closed if record.word]
        return Tally(self.score, len(words), longest_to_show(words, self._lexicon), None, False)

    def snapshot(self) -> CluesSnapshot:
        return CluesSnapshot(self._targets, (*self._closed, self._round))

    @abstractmethod
    def _letters_of(self, word: Word) -> str:
        """The pair or the rack, as a round's record has it."""

    @abstractmethod
    def _letters(self) -> str:
        """The pair or the rack, as the player sees it."""

    @abstractmethod
    def _shape(self) -> str:
        """The target with a "_" for each letter that is yet to be shown in its place."""

    @abstractmethod
    def _fits(self, word: Word) -> bool: ...

    @abstractmethod
    def _present(self) -> None:
        """Put the round's target on the table."""

    def _queue(self) -> list[Target]:
        return _in_turn(self._targets, self._closed)

    def _needs_glimpse(self) -> bool:
        _, clue, defined = self._queue()[len(self._closed)]
        return not (clue or defined)

    def _answer(self, text: str) -> None:
        word, record = fold(text), self._round
        if self.phase is not Phase.ANSWERING or not word:
            return
        self._glimpse = Countdown(0)
        if word == record.target:
            points = self._worth()
            praise = Praise.NONE if self._lexicon.is_rude(word) else Praise.PLAIN
            self._tell(events.WordAccepted(word, points, praise=praise))
            self._close(record._replace(word=word, found=(word,), points=points))
            return
        refusal = self._refusal(word)
        is_miss = refusal.verdict in (Verdict.NEAR_MISS, Verdict.NOT_THE_WORD)
        if is_miss and refusal.word not in record.refused:
            self._round = record._replace(refused=(*record.refused, refusal.word)[:MOST_REFUSALS])
        self._tell(refusal)

    def _refusal(self, word: str) -> events.WordRefused:
        lexicon, target = self._lexicon, self._round.target
        if not is_letters(word) or len(word) > LONGEST_WORD:
            return events.WordRefused(word, Verdict.NOT_LETTERS)
        shown, likeness = fit_to_show(word, lexicon), compare(word, target)
        # DESERT is a word, but for DESSERT it is a misspelling.
        misspelled = likeness.near and len(word) != len(target)
        fits = (self._fits(word) and not misspelled) or lexicon.american(word) == target
        if fits and lexicon.accepts(word):
            return events.WordRefused(shown, Verdict.ANOTHER_WORD)
        if likeness.near:
            return events.WordRefused(shown, Verdict.NEAR_MISS, likeness=likeness)
        return events.WordRefused(shown, Verdict.NOT_THE_WORD)

    def _worth(self) -> int:
        place = [target.word for target in self._targets].index(self._round.target)
        before, after = (FULL_MARKS * n // len(self._targets) for n in (place, place + 1))
        again = AFTER_SKIP if len(self._closed) >= len(self._targets) else 1
        return math.ceil((after - before) * again * AFTER_HINT**self._round.hints)

    def _take(self, step: Step) -> None:
        record = self._round
        if step is Step.HINT:
            self._round = record._replace(hints=record.hints + 1)
            self._tell(events.HintGiven())
        else:
            again = len(self._closed) < len(self._targets)
            self._tell(events.Skipped(answer=record.target, comes_again=again))
            self._close(record._replace(skipped=True, missed=(record.target,)))

    def _pass(self, seconds: float) -> None:
        if self.phase is Phase.ANSWERING:
            self._round = self._round._replace(seconds=round(self._round.seconds + seconds, 3))
            if self._glimpse.advance(seconds) and self._glimpse.expired and self._needs_glimpse():
                self._tell(events.WordHidden())

    def _follow_words(self) -> None:
        """A target stands, whatever the word lists come to say."""

    def _close(self, record: RoundRecord) -> None:
        self._closed.append(record)
        self._round = RoundRecord("")
        self._deal()

    def _deal(self) -> None:
        if waiting := self._queue()[len(self._closed) :]:
            word, clue, _ = waiting[0]
            self._round = RoundRecord(self._letters_of(word), target=word, clue=clue)
            self._glimpse = Countdown(GLIMPSE_SECONDS)
            self._present()
            self._tell(events.Dealt())
        else:
            self._finish(Ending.COMPLETED if self._targets else Ending.NOTHING_TO_DEAL)
