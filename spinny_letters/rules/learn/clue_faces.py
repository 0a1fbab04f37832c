"""Clues on the reels, and Clues on the rack."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from ..game import events
from ..game.chance import Chance
from ..game.countdown import Countdown
from ..game.modes import CluesMode, Face
from ..game.moves import Step
from ..game.values import Phase, Setup, Verdict
from ..rack.racks import makes, scramble, spell
from ..rack.tray import Tray
from ..reels.hints import between_the_ends, from_the_start
from ..reels.spinny import SLOWING_SECONDS
from ..words.letters import Pair, Word, ends_match, pair_of
from ..words.lexicon import Lexicon
from .clues import CluesGame, CluesSnapshot

SPIN_SECONDS = 0.4


def clues_game(
    mode: CluesMode, lexicon: Lexicon, seed: int, saved: CluesSnapshot | None, setup: Setup
) -> CluesGame:
    """The words were chosen by the setup beforehand, and come in the snapshot."""
    if mode.face is Face.REELS:
        return ReelsClues(mode, lexicon, saved)
    return RackClues(mode, lexicon, saved, Chance(seed))


class ReelsClues(CluesGame):
    """The reels stop by themselves, since there is no clock to save and no pair to choose."""

    possible = 1
    tier = 0
    band = None
    reveal: Sequence[Word] = ()

    @property
    def pair(self) -> Pair:
        return self._round.letters

    def matches(self, text: str) -> tuple[bool, bool]:
        return ends_match(text, self.pair)

    def _letters_of(self, word: Word) -> str:
        return pair_of(word)

    def _letters(self) -> str:
        return self.pair

    def _shape(self) -> str:
        return between_the_ends(self._round.target, self._round.hints + 1)

    def _fits(self, word: Word) -> bool:
        return pair_of(word) == self.pair

    def _present(self) -> None:
        self.phase = Phase.SLOWING
        self._spin, self._slowing = Countdown(SPIN_SECONDS), Countdown(SLOWING_SECONDS)

    def _refusal(self, word: str) -> events.WordRefused:
        if word == self._round.target[1:-1]:
            return events.WordRefused(word, Verdict.ONLY_MIDDLE)
        return super()._refusal(word)

    def _pass(self, seconds: float) -> None:
        if not self._spin.expired:
            seconds -= self._spin.advance(seconds)
            if self._spin.expired:
                self._tell(events.ReelsStopped(self.pair))
        if self.phase is Phase.SLOWING:
            seconds -= self._slowing.advance(seconds)
            if self._slowing.expired:
                self.phase = Phase.ANSWERING
                self._tell(events.ReelsLanded(self.pair))
        super()._pass(seconds)


class RackClues(CluesGame):
    """The rack is the target's own letters. There is no board to fill."""

    slots: Sequence[Word] = ()
    found: Sequence[Word] = ()
    bonus_words: Sequence[str] = ()
    shapes: Mapping[Word, str] = MappingProxyType({})
    last_word = ""
    won = full = False
    rank = None
    stars = 0

    def __init__(
        self, mode: CluesMode, lexicon: Lexicon, saved: CluesSnapshot | None, chance: Chance
    ) -> None:
        self.tray = Tray("", ())
        self._chance, self._turn = chance, 0
        super().__init__(mode, lexicon, saved)

    def _letters_of(self, word: Word) -> str:
        return "".join(sorted(word))

    def _letters(self) -> str:
        return self.tray.scrambled

    def _shape(self) -> str:
        return from_the_start(self._round.target, self._round.hints + 1)

    def _fits(self, word: Word) -> bool:
        return makes(self.tray.rack, word)

    def _present(self) -> None:
        self.tray = Tray(self._round.letters, ())
        self._scramble()

    def _take(self, step: Step) -> None:
        if step is Step.SHUFFLE:
            self._scramble()
            self._tell(events.Shuffled())
        else:
            super()._take(step)

    def _scramble(self) -> None:
        """The dictionary may lack a pack's word, so the scramble is told to avoid it."""
        tray, target = self.tray, self._round.target
        self._turn += 1
        tray.order = scramble(
            tray.rack,
            self._lexicon,
            self._chance,
            self._turn,
            lambda order: spell(tray.rack, order) not in (target, tray.scrambled),
        )
