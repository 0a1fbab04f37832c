"""The rules of Clues, on the reels and on the rack."""

import math
from abc import abstractmethod
from collections.abc import Callable
from string import ascii_lowercase

from msgspec.structs import replace

from ..game import events
from ..game.events import Verdict
from ..game.game import Game
from ..game.moves import Choice, Step
from ..game.praise import Praise
from ..game.values import Ending, Phase, Puzzle, Round, Seconds
from ..rack.racks import makes, scramble, spell
from ..rack.tray import RackGame, Tray
from ..reels.reels import SLOWING_SECONDS, ReelsGame
from ..words.letters import LONGEST_WORD, Word, pair_of
from ..words.spelling import HIDDEN, between_the_ends, compare, from_the_start
from .clue_deals import Target
from .pack import Entry, hide_answer, is_item, is_right, key_of, letters_of

FULL_MARKS = 1_000
"""A game's words share these points, so that a pack of any size ranks on the one ladder."""
AFTER_HINT = 0.75
"""What each hint or miss leaves of a word's points."""
AFTER_SKIP = 0.5
GLIMPSE_SECONDS = 3
SPIN_SECONDS = 0.4

_MISSES = (Verdict.NEAR_MISS, Verdict.NO_CAPITAL, Verdict.NOT_THE_WORD)
_SPELLING = frozenset(f"{ascii_lowercase}'-. ")


class CluesGame(Game):
    """It is given its targets before it starts. A skipped word comes once more at the end."""

    targets: tuple[Target, ...] = ()
    glimpse: Seconds = 0
    """How much longer a word with no clue is shown."""

    @property
    def target(self) -> Target:
        return self._queue()[len(self.rounds) - 1]

    def puzzle(self) -> Puzzle:
        """A skipped word isn't counted until it has come again."""
        size = len(self.targets)
        done = sum(bool(r.word) or n >= size for n, r in enumerate(self.rounds[:-1]))
        if self.ending:
            return Puzzle(round=done + 1, rounds=size)
        target, shown = self.target, self.phase is Phase.ANSWERING
        return Puzzle(
            letters=self._letters() if shown else "",
            shape=self._with_marks(self._shape() if shown else HIDDEN * len(self._wanted)),
            clue=target.word if target.defined and not target.clue else "",
            round=done + 1,
            rounds=size,
            length=len(self._wanted),
            text=target.shown or hide_answer(target.clue, target.word),
            glimpse=target.word if self.glimpse else "",
            capitals=target.capitals,
        )

    def correct(self, corrected: Callable[[Entry], Target | None]) -> None:
        """Before a saved game goes on, follow its list in the words that are yet to be settled."""
        place = len(self.rounds) - 1
        for number, old in enumerate(self.targets):
            new = number >= place and corrected(Entry(old.word, old.clue))
            if new and (new.word == old.word or all(new.word != t.word for t in self.targets)):
                self.targets = (*self.targets[:number], new, *self.targets[number + 1 :])
        if (target := self.target).word != self.round.target:
            self.rounds[-1] = self._round_for(target)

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
            and all(is_item(target.word) for target in self.targets)
            and all(r.letters == self._letters_of(letters_of(r.target)) for r in rounds)
            and all(r.word in (None, r.target) for r in rounds)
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
        """The target's letters, with a "_" for each that is yet to be shown in its place."""

    @abstractmethod
    def _fits(self, word: Word) -> bool: ...

    @abstractmethod
    def _present(self) -> None:
        """Put the round's target on the table."""

    @property
    def _wanted(self) -> str:
        return letters_of(self.round.target)

    def _with_marks(self, shape: str) -> str:
        """An apostrophe, a hyphen or a space is shown in its place, and must still be typed."""
        letters = iter(shape)
        return "".join(next(letters) if c.isalpha() else c for c in key_of(self.round.target))

    def _round_for(self, target: Target) -> Round:
        letters = self._letters_of(letters_of(target.word))
        return Round(letters, target=target.word, clue=target.clue)

    def _queue(self) -> list[Target]:
        firsts = zip(self.targets, self.rounds, strict=False)
        return [*self.targets, *(target for target, first in firsts if first.skipped)]

    def _deal(self) -> None:
        if waiting := self._queue()[len(self.rounds) :]:
            self.rounds.append(self._round_for(waiting[0]))
            self._carry_on()
            self._tell(events.Dealt())
        else:
            self._finish(Ending.COMPLETED if self.targets else Ending.NOTHING_TO_DEAL)

    def _carry_on(self) -> None:
        if not self.ending:
            target = self.target
            self.glimpse = 0 if target.clue or target.shown or target.defined else GLIMPSE_SECONDS
            self._present()

    def _read(self, text: str) -> str:
        return " ".join(text.split())

    def _answer(self, word: str) -> None:
        self.glimpse, target = 0, self.round.target
        if not is_right(word, target, capitals=self.target.capitals):
            refusal = self._refusal(word)
            if refusal.verdict in _MISSES:  # Unmasked, for the teacher.
                self._note_miss(word if self.target.capitals else key_of(word))
            self._tell(refusal)
            return
        # A target needn't be in any word list, so it is judged by none.
        key, points = key_of(target), self._worth()
        self._credit(key, points)
        self.round.word = target
        praise = Praise.NONE if self.lexicon.is_rude(key) else Praise.PLAIN
        self._tell(events.WordAccepted(target, points, praise=praise))
        self._deal()

    def _refusal(self, word: str) -> events.WordRefused:
        """A pack asks for its own word. Elsewhere a clue may fairly bring another to mind."""
        lexicon, typed, target = self.lexicon, key_of(word), key_of(self.round.target)
        if not letters_of(word) or not set(typed) <= _SPELLING or len(typed) > LONGEST_WORD:
            return events.WordRefused(word, Verdict.NOT_LETTERS)
        if typed == target:
            return events.WordRefused(word, Verdict.NO_CAPITAL)
        shown, likeness = self.shown(typed), compare(typed, target)
        if not self.setup.pack and lexicon.accepts(typed):
            # DESERT is a word, but for DESSERT it is a misspelling, and so is PEACE for PIECE.
            is_other = self._fits(typed) and not likeness.near
            if is_other or lexicon.american(typed) == target:
                return events.WordRefused(shown, Verdict.ANOTHER_WORD)
        if likeness.near:
            return events.WordRefused(shown, Verdict.NEAR_MISS, likeness=likeness)
        return events.WordRefused(shown, Verdict.NOT_THE_WORD)

    def _worth(self) -> int:
        place = [target.word for target in self.targets].index(self.round.target)
        before, after = (FULL_MARKS * n // len(self.targets) for n in (place, place + 1))
        again = AFTER_SKIP if len(self.rounds) > len(self.targets) else 1
        return math.ceil(
            (after - before) * again * AFTER_HINT ** (self.round.hints + len(self.round.refused))
        )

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
        return between_the_ends(self._wanted, self.round.hints + 1)

    def _fits(self, word: Word) -> bool:
        return pair_of(word) == self.pair

    def _present(self) -> None:
        self.phase, self.wait = Phase.SLOWING, SPIN_SECONDS + SLOWING_SECONDS

    def _refusal(self, word: str) -> events.WordRefused:
        if key_of(word) == key_of(self.round.target)[1:-1]:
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
        return from_the_start(self._wanted, self.round.hints)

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
        tray, target = self.tray, self._wanted
        self._scrambles += 1
        tray.order = scramble(
            tray.rack,
            self.lexicon,
            self.chance,
            self._scrambles,
            lambda order: spell(tray.rack, order) not in (target, tray.scrambled),
        )
