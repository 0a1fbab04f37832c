"""The rules of Clues, on the reels and on the rack."""

import math
from abc import abstractmethod

from msgspec.structs import replace

from ..game import events
from ..game.events import Verdict
from ..game.game import Game
from ..game.hints import HIDDEN, between_the_ends, from_the_start
from ..game.moves import Choice, Step
from ..game.praise import Praise
from ..game.values import Ending, Phase, Puzzle, Round, Seconds
from ..rack.racks import makes, scramble, spell
from ..rack.tray import RackGame, Tray
from ..reels.reels import SLOWING_SECONDS, ReelsGame
from ..words.letters import LONGEST_WORD, Word, is_letters, pair_of
from ..words.spelling import compare
from .clue_deals import Target
from .pack import hide_answer

FULL_MARKS = 1_000
"""A game's words share these points, so that a pack of any size ranks on the one ladder."""
AFTER_HINT = 0.75
AFTER_SKIP = 0.5
GLIMPSE_SECONDS = 3
SPIN_SECONDS = 0.4


class CluesGame(Game):
    """It is given its targets before it starts. A skipped word comes once more at the end."""

    targets: tuple[Target, ...] = ()
    glimpse: Seconds = 0
    """How much longer a word with no clue is shown."""

    def puzzle(self) -> Puzzle:
        queue, number = self._queue(), len(self.rounds)
        if self.ending:
            return Puzzle(round=number, rounds=len(queue))
        target, shown = queue[number - 1], self.phase is Phase.ANSWERING
        return Puzzle(
            letters=self._letters() if shown else "",
            shape=self._shape() if shown else HIDDEN * len(target.word),
            clue=target.word if target.defined and not target.clue else "",
            round=number,
            rounds=len(queue),
            length=len(target.word),
            text=hide_answer(target.clue, target.word),
            glimpse=target.word if self.glimpse else "",
        )

    def records(self) -> tuple[Round, ...]:
        """The word that the game ended on is one of them. A target is never hidden."""
        return tuple(
            replace(r, seconds=round(r.seconds, 3), missed=() if r.word else (r.target,))
            for r in self.rounds
        )

    def is_sound(self) -> bool:
        rounds, due = self.rounds, [target.word for target in self._queue()]
        return (
            super().is_sound()
            and [each.target for each in rounds] == due[: len(rounds)]
            and all(each.letters == self._letters_of(each.target) for each in rounds)
            and bool(self.ending or not self.round.settled)
        )

    @abstractmethod
    def _letters_of(self, word: Word) -> str:
        """The pair or the rack, as a round has it."""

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
        firsts = zip(self.targets, self.rounds, strict=False)
        return [*self.targets, *(target for target, first in firsts if first.skipped)]

    def _deal(self) -> None:
        if waiting := self._queue()[len(self.rounds) :]:
            word, clue = waiting[0].word, waiting[0].clue
            self.rounds.append(Round(self._letters_of(word), target=word, clue=clue))
            self._carry_on()
            self._tell(events.Dealt())
        else:
            self._finish(Ending.COMPLETED if self.targets else Ending.NOTHING_TO_DEAL)

    def _carry_on(self) -> None:
        if not self.ending:
            target = self._queue()[len(self.rounds) - 1]
            self.glimpse = 0 if target.clue or target.defined else GLIMPSE_SECONDS
            self._present()

    def _answer(self, word: str) -> None:
        self.glimpse = 0
        if word != self.round.target:
            self._refuse(self._refusal(word))
            return
        # A target needn't be in any word list, so it is judged by none.
        points, praise = self._worth(), Praise.NONE if self.lexicon.is_rude(word) else Praise.PLAIN
        self._credit(word, points)
        self.round.word = word
        self._tell(events.WordAccepted(word, points, praise=praise))
        self._deal()

    def _refusal(self, word: str) -> events.WordRefused:
        lexicon, target = self.lexicon, self.round.target
        if not is_letters(word) or len(word) > LONGEST_WORD:
            return events.WordRefused(word, Verdict.NOT_LETTERS)
        shown, likeness = self.shown(word), compare(word, target)
        # DESERT is a word, but for DESSERT it is a misspelling.
        misspelled = likeness.near and len(word) != len(target)
        fits = (self._fits(word) and not misspelled) or lexicon.american(word) == target
        if fits and lexicon.accepts(word):
            return events.WordRefused(shown, Verdict.ANOTHER_WORD)
        if likeness.near:
            return events.WordRefused(shown, Verdict.NEAR_MISS, likeness=likeness)
        return events.WordRefused(shown, Verdict.NOT_THE_WORD)

    def _worth(self) -> int:
        place = [target.word for target in self.targets].index(self.round.target)
        before, after = (FULL_MARKS * n // len(self.targets) for n in (place, place + 1))
        again = AFTER_SKIP if len(self.rounds) > len(self.targets) else 1
        return math.ceil((after - before) * again * AFTER_HINT**self.round.hints)

    def _can(self, move: Step | Choice) -> bool:
        if self.phase is not Phase.ANSWERING or isinstance(move, Choice):
            return False
        return move is not Step.HINT or HIDDEN in self._shape()

    def _take(self, move: Step | Choice) -> None:
        if move is Step.HINT:
            self.round.hints += 1
            self._tell(events.HintGiven())
        else:
            again = len(self.rounds) <= len(self.targets)
            self._tell(events.Skipped(answer=self.round.target, comes_again=again))
            self.round.skipped = True
            self._deal()

    def _pass(self, seconds: float) -> None:
        self.round.seconds += seconds
        if self.glimpse:
            self.glimpse = max(0, self.glimpse - seconds)
            if not self.glimpse:
                self._tell(events.WordHidden())


class ReelsClues(CluesGame, ReelsGame):
    """The reels stop by themselves, since there is no clock to save and no pair to choose."""

    def _letters_of(self, word: Word) -> str:
        return pair_of(word)

    def _letters(self) -> str:
        return self.pair

    def _shape(self) -> str:
        return between_the_ends(self.round.target, self.round.hints + 1)

    def _fits(self, word: Word) -> bool:
        return pair_of(word) == self.pair

    def _present(self) -> None:
        self.phase, self.wait = Phase.SLOWING, SPIN_SECONDS + SLOWING_SECONDS

    def _refusal(self, word: str) -> events.WordRefused:
        if word == self.round.target[1:-1]:
            return events.WordRefused(self.shown(word), Verdict.ONLY_MIDDLE)
        return super()._refusal(word)

    def _pass(self, seconds: float) -> None:
        if self.phase is Phase.SLOWING:
            before = self.wait
            seconds -= self._wait_out(seconds)
            if self.wait <= SLOWING_SECONDS < before:
                self._tell(events.ReelsStopped(self.pair))
            if not self.wait:
                self._land()
        if self.phase is Phase.ANSWERING:
            super()._pass(seconds)


class RackClues(CluesGame, RackGame):
    """The rack is the target's own letters. There are no slots to fill."""

    _scrambles = 0

    def _letters_of(self, word: Word) -> str:
        return "".join(sorted(word))

    def _letters(self) -> str:
        return self.tray.scrambled

    def _shape(self) -> str:
        return from_the_start(self.round.target, self.round.hints)

    def _fits(self, word: Word) -> bool:
        return makes(self.tray.rack, word)

    def _present(self) -> None:
        self.phase, self.tray = Phase.ANSWERING, Tray(self.round.letters, ())
        self._scramble()

    def _take(self, move: Step | Choice) -> None:
        if move is Step.SHUFFLE:
            self._scramble()
            self._tell(events.Shuffled())
        else:
            super()._take(move)

    def _scramble(self) -> None:
        """The dictionary may lack a pack's word, so the scramble is told to avoid it."""
        tray, target = self.tray, self.round.target
        self._scrambles += 1
        tray.order = scramble(
            tray.rack,
            self.lexicon,
            self.chance,
            self._scrambles,
            lambda order: spell(tray.rack, order) not in (target, tray.scrambled),
        )
