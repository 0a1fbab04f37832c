"""What every kind of game has in common: its state, its clock, and the one way to move."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct, field
from msgspec.structs import replace

from ..words.letters import Overrides, Word, fold, is_word
from ..words.lexicon import Lexicon, Standing
from ..words.overrides import fingerprint
from .chance import Chance
from .events import (
    BestPassed,
    BoardFilled,
    Event,
    GameOver,
    RankReached,
    RivalPassed,
    TimeLow,
    Verdict,
    WordAccepted,
    WordRefused,
)
from .keystrokes import NO_TYPING, Typing, Typist, total
from .modes import MODES, Deals, Mode, can_deal, in_version, view_for
from .moves import Choice, Move, Step, Submit
from .praise import Praise, fit_to_show, longest_to_show
from .ranks import Rank, rank_on
from .values import (
    HIGHEST_SCORE,
    NO_SETUP,
    Count,
    Details,
    Ending,
    Phase,
    Puzzle,
    Round,
    Score,
    Seconds,
    Setup,
    Stake,
)

WARNINGS = (30, *range(10, 0, -1))
"""Seconds left."""
MOST_REFUSALS = 20
"""That a round keeps. More would only be someone leaning on the keys."""

_MISSPELLED = (Verdict.UNKNOWN, Verdict.BRITISH, Verdict.NOT_ON_RACK, Verdict.WRONG_END)


class Fingerprints(Struct, frozen=True):
    """Of the word lists as a game began: both together, and the shipped one alone."""

    both: int
    shipped: int


class Game(Struct, dict=True, omit_defaults=True):
    """A game's fields are all that is saved of it. It can be played once it has been started.

    Whatever follows from the fields and the lexicon is a cached property or is set by `start`.
    """

    score: Score
    seed: int
    setup: Setup = NO_SETUP
    to_beat: Count | None = None
    typing: Typing = NO_TYPING
    rounds: list[Round] = field(default_factory=list)
    """The last is the one on the table. Words are as they were played, rude or not."""
    phase: Phase = Phase.ANSWERING
    ending: Ending | None = None
    remaining: Seconds | None = None
    """None if there is no clock."""
    wait: Seconds = 0
    """Until the next thing that happens by itself, such as the reels' landing."""
    word_lists: Fingerprints | None = None

    auto_stop = False
    """The player's setting: reels stop by themselves."""
    own_best = 0
    """The player's best score on this board, before this game."""

    @cached_property
    def mode(self) -> Mode:
        return in_version(MODES[self.score.board], self.setup.deals_version)

    @property
    def deals(self) -> Deals:
        return Deals(self.mode, self.seed)

    @property
    def chance(self) -> Chance:
        return Chance(self.seed)

    @property
    def round(self) -> Round:
        return self.rounds[-1] if self.rounds else Round("")

    @property
    def played(self) -> list[Word]:
        return [word for each in self.rounds for word in each.found]

    @property
    def points(self) -> int:
        return min(HIGHEST_SCORE, sum(each.points for each in self._own_rounds()))

    @property
    def lead(self) -> int | None:
        """How far ahead of a challenge's score the player is. Above zero wins it."""
        return None if self.to_beat is None else self.points - self.to_beat

    @property
    def rank(self) -> Rank | None:
        """As the game stands. None in a mode that has no ranks."""
        return rank_on(self.mode.ladder, self.points) if self.mode.ladder[1:] else None

    @property
    def best_to_beat(self) -> int | None:
        """None if passing it wouldn't count, or would read as a win in a challenge."""
        if self.score.practice or self.score.marked or (self.lead or 0) < 0:
            return None
        return self.own_best or None

    @property
    def stake(self) -> Stake | None:
        if self.ending:
            return None
        if self.mode.daily and not self.score.practice:
            return Stake.DAILY_TRY
        return Stake.RUN if self.points else None

    @property
    def counts(self) -> bool:
        """Whether it is recorded when it ends. Even with no points, it shows what to practice."""
        return True

    def others(self) -> dict[int, Score]:
        """By seat, the scores of the other people at the table."""
        return {}

    def is_sound(self) -> bool:
        """Whether a game that was read from a file, and so may hold anything, can go on."""
        mode = MODES[self.score.board]
        rounds = (each for each in self.rounds if not each.target)
        words = (w for each in rounds for w in (*each.found, *each.missed, each.word or "ok"))
        return (
            can_deal(mode, self.seed, self.setup.deals_version)
            and (self.remaining is None) == (mode.seconds is None)
            and (self.phase is Phase.OVER) == bool(self.ending)
            and mode.solo != bool(self.setup.seats)
            and all(map(is_word, words))
        )

    def start(self, lexicon: Lexicon, easy: bool = False) -> None:
        """Deal a new game, or carry on with a saved one. `easy` is the player's own level."""
        self.easy = easy or self.mode.easy
        self.lexicon = view_for(self.mode, lexicon, self.easy)
        self._events: list[Event] = []
        self._typist = Typist()
        self._agreed = self._agree_on_words()
        if self.rounds:
            self._carry_on()
        elif not self.ending:
            self._deal()
        self._tally()

    def can(self, move: Step | Choice) -> bool:
        """Whether the move would do something now."""
        if self.ending or (isinstance(move, Step) and move not in self.mode.steps):
            return False
        return move is Step.END or self._can(move)

    def play(self, move: Move) -> list[Event]:
        """Make a move. One that can't be made now does nothing, and has no events."""
        self._events = []
        if isinstance(move, Submit):
            if self.phase is Phase.ANSWERING and (word := self._read(move.text)):
                points, rank = self.points, self.rank
                self._answer(word)
                self._tell_what_was_passed(points, rank)
        elif self.can(move):
            self._finish(Ending.ENDED) if move is Step.END else self._take(move)
        return self._told()

    def advance(self, seconds: float) -> list[Event]:
        self._events = []
        if not self.ending:
            before = self.remaining
            self._pass(seconds)
            self._warn(before)
        return self._told()

    def words_changed(self) -> list[Event]:
        """Follow a change in the lexicon."""
        self._events = []
        if not self.ending:
            self._follow_words()
        self._tally()
        return self._events

    def typed(self, text: str, at: float, by_key: bool = True) -> None:
        """The word box holds that text at that moment, in seconds. A click or a paste is no key."""
        if self.mode.solo:
            self._typist.edited(text, at, by_key)

    def can_allow(self, refusal: WordRefused) -> bool:
        """Whether to offer to add a refused word to the player's list, and to play it."""
        private = self.mode.solo and not (self.mode.shared or self.lexicon.family)
        return private and refusal.verdict is Verdict.UNKNOWN and is_word(refusal.word)

    def shown(self, word: str) -> str:
        return fit_to_show(word, self.lexicon)

    @abstractmethod
    def puzzle(self) -> Puzzle: ...

    @abstractmethod
    def records(self) -> tuple[Round, ...]:
        """The player's rounds as they are kept and reviewed: with what was missed, fit to show."""

    def details(self) -> Details:
        ending = (self.ending or Ending.ENDED).name
        return Details(self.seed, ending, self.records(), self.to_beat, self.setup, self.typing)

    def results(self) -> list[tuple[Score, Details]]:
        """What to record of a finished game, for the player and then for anyone else who played."""
        return [(self.score, self.details())] if self.counts else []

    # What each kind of game fills in.

    @abstractmethod
    def _deal(self) -> None:
        """Put a new round on the table, or finish the game if there is none."""

    @abstractmethod
    def _answer(self, word: str) -> None:
        """Judge a text that is folded and not empty."""

    @abstractmethod
    def _can(self, move: Step | Choice) -> bool: ...

    @abstractmethod
    def _take(self, move: Step | Choice) -> None:
        """Make a move that `_can` allows."""

    @abstractmethod
    def _pass(self, seconds: float) -> None: ...

    def _read(self, text: str) -> str:
        """What `_answer` is given of a submitted text."""
        return fold(text)

    def _carry_on(self) -> None:
        """Set the table again for a game that was saved."""

    def _follow_words(self) -> None:
        """By default a round stands, whatever the word lists come to say."""

    def _level(self) -> int | None:
        return None

    def _own_rounds(self) -> Sequence[Round]:
        return self.rounds

    # What they build on.

    def _tell(self, event: Event) -> None:
        self._events.append(event)

    def _accept(self, word: Word, points: int, praise: Praise, seconds: float = 0) -> None:
        """Score a word, which has added that many seconds to the clock."""
        if not (self.mode.shared or self.lexicon.standing(word, self._agreed).accepted):
            self.score = replace(self.score, marked=True)
        if self.lexicon.is_hidden(word) or self.lexicon.standing(word) is Standing.ALLOWED:
            praise = Praise.NONE
        self._credit(word, points)
        self._tell(WordAccepted(self.shown(word), points, round(seconds, 2), praise))

    def _credit(self, word: Word, points: int) -> None:
        self.round.found += (word,)
        self.round.points += points
        self.typing = total([*self.typing.keys, *self._typist.accepted(word)])

    def _refuse(self, refusal: WordRefused) -> None:
        """The round keeps a refused word once, if it may be a misspelling."""
        if refusal.verdict in _MISSPELLED and is_word(refusal.word):
            self._note_miss(refusal.word)
        self._tell(refusal)

    def _note_miss(self, typed: str) -> None:
        if typed not in self.round.refused and len(self.round.refused) < MOST_REFUSALS:
            self.round.refused += (typed,)

    def _spells_near_misses(self) -> bool:
        """Never in a shared game, where it would be help that a rival hasn't."""
        return self.mode.helpful or (self.easy and not self.mode.shared)

    def _record(self, played: Round) -> Round:
        """A copy that is fit to keep and to show."""
        word, found = played.word and self.shown(played.word), tuple(map(self.shown, played.found))
        return replace(played, word=word, found=found, seconds=round(played.seconds, 2))

    def _add_time(self, seconds: float) -> float:
        """Add time, or take it if negative. Returns how much the clock really moved."""
        if (before := self.remaining) is None:
            return 0.0
        self.remaining = min(self.mode.max_seconds, max(0.0, before + seconds))
        return self.remaining - before

    def _run_clock(self, seconds: float) -> float:
        """Let time pass. Returns how much of it was played before the clock ran out."""
        played = seconds if self.remaining is None else min(seconds, self.remaining)
        self._add_time(-played)
        return played

    def _wait_out(self, seconds: float) -> float:
        """Let time pass, up to the end of the wait. Returns how much did."""
        waited = min(seconds, self.wait)
        self.wait -= waited
        return waited

    def _finish(self, ending: Ending) -> None:
        self.phase, self.ending = Phase.OVER, ending
        self._tell(GameOver(ending))

    def _warn(self, before: float | None) -> None:
        left = self.remaining
        if before and left and any(left <= mark < before for mark in WARNINGS):
            self._tell(TimeLow(math.ceil(left)))

    def _tell_what_was_passed(self, points: int, rank: Rank | None) -> None:
        """Since the game had those. A word without praise passes them in silence too."""
        words = (event for event in self._events if isinstance(event, WordAccepted))
        if self.ending or all(word.praise is Praise.NONE for word in words):
            return
        filled = BoardFilled() in self._events  # That says it all.
        if rank and (now := self.rank) and now.number > rank.number and not filled:
            self._tell(RankReached(now))
        for score, event in ((self.best_to_beat, BestPassed()), (self.to_beat, RivalPassed())):
            if score is not None and points <= score < self.points:
                self._tell(event)

    def _told(self) -> list[Event]:
        if self._events:
            self._tally()
        return self._events

    def _tally(self) -> None:
        words = [word for each in self._own_rounds() for word in each.found]
        longest = longest_to_show(filter(is_word, words), self.lexicon)
        self.score = replace(
            self.score, score=self.points, level=self._level(), words=len(words), longest=longest
        )

    def _agree_on_words(self) -> Overrides:
        """The overrides that a word may score by without a mark: those of the game's start.

        If a list changed while the game was put away, any of its words may be new.
        """
        lexicon = self.lexicon
        now = Fingerprints(lexicon.fingerprint, fingerprint(lexicon.shipped))
        self.word_lists = self.word_lists or now
        if self.word_lists.both == now.both:
            return lexicon.overrides
        return lexicon.shipped if self.word_lists.shipped == now.shipped else {}
