"""The rules of Word Twist."""

import math
from typing import NamedTuple

from ..game import events
from ..game.base import BaseGame
from ..game.chance import Chance
from ..game.countdown import Countdown
from ..game.decks import view_for
from ..game.modes import TwistMode
from ..game.moves import Step
from ..game.notes import Note, Notes
from ..game.praise import fit_to_show, praise_for_rack
from ..game.ranks import Rank, board_rank, stars_for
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
from ..reels.judging import judge_for_rack
from ..reels.spin2 import ListedRacks
from ..words.letters import Word, fold, is_word
from ..words.lexicon import Lexicon
from .board import Board
from .board import Level as Level
from .board import points as points
from .racks import MOST_ANSWERS, RackDealer, first_level, makes, scramble, stage_of
from .tray import Tray


class TwistSnapshot(NamedTuple):
    """All that is needed to carry on with a game."""

    remaining: float | None
    levels: tuple[Level, ...]
    """The last is the one on the table."""
    order: tuple[int, ...]
    playing: bool
    mark: Mark
    refused: tuple[Note, ...] = ()
    hints: tuple[Note, ...] = ()

    def is_sound(self, mode: TwistMode, setup: Setup) -> bool:
        levels = self.levels
        return (
            bool(levels)
            and (mode.levels is None or len(levels) + (not self.playing) <= mode.levels)
            and all(len(level.rack) in MOST_ANSWERS and is_word(level.rack) for level in levels)
            and all(is_word(w) and makes(level.rack, w) for level in levels for w in level.found)
            and all(in_range(level.seconds) for level in levels)
            and sorted(self.order) == list(range(len(levels[-1].rack)))
        )


class TwistGame(BaseGame):
    """One game, from its first rack to its end."""

    def __init__(
        self,
        mode: TwistMode,
        lexicon: Lexicon,
        seed: int,
        saved: TwistSnapshot | None = None,
        setup: Setup = NO_SETUP,
    ) -> None:
        super().__init__(
            Countdown(saved.remaining if saved else mode.seconds),
            Phase.BETWEEN_LEVELS if saved and not saved.playing else Phase.PLAYING,
        )
        self.mode = mode
        self._lexicon = lexicon = view_for(mode, lexicon)
        levels = saved.levels if saved else [Level("", (), 0)]
        hints = Notes(saved.hints if saved else ())
        self._boards = [Board(each, lexicon, hints.of(n)) for n, each in enumerate(levels)]
        self._board = self._boards[-1]
        self.tray = Tray(self._board.rack, saved.order if saved else ())
        self.last_word = ""
        self._first_level = first_level(mode.stages, setup.letters)
        self._refused = Notes(saved.refused if saved else ())
        self._shuffles = 0
        self._chance = Chance(seed)
        self._referee = Referee(lexicon, mode.shared, saved.mark if saved else None)
        deck = lexicon.built_in if mode.shared else lexicon
        dealt = [each.rack for each in levels]
        self._dealer = (
            ListedRacks(deck.racks, seed)
            if deck.racks
            else RackDealer(deck, self._chance, dealt, mode.fewest_slots)
        )
        if saved:
            self._close_if_full()
        else:
            self._deal(self.level)

    @property
    def level(self) -> int:
        return self._first_level + len(self._boards) - 1

    @property
    def score(self) -> int:
        return sum(board.points(word) for board in self._boards for word in board.found)

    @property
    def slots(self) -> list[Word]:
        return self._board.slots

    @property
    def found(self) -> list[Word]:
        return self._board.found

    @property
    def bonus_words(self) -> list[str]:
        return [fit_to_show(word, self._lexicon) for word in self.found if word not in self.slots]

    @property
    def won(self) -> bool:
        """Whether the next level is earned."""
        return self._board.won

    @property
    def full(self) -> bool:
        return not self._board.missing

    @property
    def rank(self) -> Rank:
        return board_rank(self._board.filled, len(self.slots))

    @property
    def stars(self) -> int:
        return stars_for(self._board.filled, len(self.slots), self.won)

    @property
    def shapes(self) -> dict[Word, str]:
        return self._board.shapes

    @property
    def rounds(self) -> list[Round]:
        return [board.round() for board in self._boards if board.rack]

    def can(self, step: Step) -> bool:
        if step is Step.END:
            return self.phase is not Phase.OVER
        if step is Step.NEXT:
            return self.phase is Phase.BETWEEN_LEVELS
        if step not in self.mode.steps or self.phase is not Phase.PLAYING:
            return False
        return step is not Step.HINT or bool(self._hints_left > 0 and self._board.next_hint())

    def shuffle(self) -> None:
        if self.phase is Phase.PLAYING:
            self._shuffles += 1
            tray = self.tray
            tray.order = scramble(
                tray.rack, self._lexicon, self._chance, self._shuffles, tray.would_change
            )
            self._tell(events.Shuffled())

    def recall(self) -> None:
        """Bring back the last word that was submitted."""
        if self.last_word:
            self.tray.lay(self.last_word)

    def submit(self, text: str) -> Verdict:
        """Judge a word, and score it if it is correct. Either way the tiles go back."""
        word = fold(text)
        if self.phase is not Phase.PLAYING or not word:
            return Verdict.NOT_NOW
        verdict = judge_for_rack(word, self.tray.rack, self.found, self._lexicon, self.mode)
        self.last_word = word
        self.tray.clear()
        if verdict is Verdict.ACCEPTED:
            self._accept(word)
        return verdict

    def ask_for_hint(self) -> None:
        if self.can(Step.HINT) and (word := self._board.next_hint()):
            self._board.hinted.append(word)
            self._tell(events.HintGiven())

    def finish_round(self) -> None:
        """Stop looking: go on if the level is won, and give up if not."""
        if self.phase is Phase.PLAYING:
            self._close_round(Ending.GAVE_UP)

    def next_level(self) -> None:
        if self.phase is Phase.BETWEEN_LEVELS:
            self._deal(self.level + 1)

    def review(self, number: int) -> Word | None:
        """The longest familiar word that was missed in a round."""
        return max(self._boards[number].missing, key=len, default=None)

    def puzzle(self) -> Puzzle:
        left = None if self.mode.hints in (0, math.inf) else int(self._hints_left)
        puzzle = Puzzle(round=self.level, rounds=self.mode.levels, hints_left=left)
        if self.phase is not Phase.PLAYING:
            return puzzle
        clue, shape = [("", ""), *self.shapes.items()][-1]
        return puzzle._replace(letters=self.tray.scrambled, shape=shape, clue=clue)

    def records(self) -> tuple[RoundRecord, ...]:
        boards = enumerate(self._boards)
        return tuple(board.record(self._refused.of(n)) for n, board in boards if board.rack)

    def tally(self) -> Tally:
        words = sum(len(board.found) for board in self._boards)
        longest = max((each.word or "" for each in self.rounds), key=len, default="")
        return Tally(self.score, words, longest, self.level, self._referee.mark.marked)

    def snapshot(self) -> TwistSnapshot:
        return TwistSnapshot(
            self.clock.remaining,
            tuple(board.level() for board in self._boards),
            self.tray.order,
            self.phase is Phase.PLAYING,
            self._referee.mark,
            self._refused.all,
            tuple(Note(n, word) for n, board in enumerate(self._boards) for word in board.hinted),
        )

    @property
    def _hints_left(self) -> float:
        return self.mode.hints - sum(len(board.hinted) for board in self._boards)

    def _answer(self, text: str) -> None:
        verdict = self.submit(text)
        if verdict not in (Verdict.ACCEPTED, Verdict.NOT_NOW):
            word = fit_to_show(fold(text), self._lexicon)
            self._refused.add_refusal(len(self._boards) - 1, word, verdict)
            self._tell(events.WordRefused(word, verdict))

    def _take(self, step: Step) -> None:
        steps = {
            Step.HINT: self.ask_for_hint,
            Step.SHUFFLE: self.shuffle,
            Step.FINISH: self.finish_round,
            Step.NEXT: self.next_level,
        }
        steps[step]()

    def _pass(self, seconds: float) -> None:
        if self.phase is Phase.PLAYING:
            self._board.seconds += self.clock.advance(seconds)
            if self.clock.expired:
                self._close_round(Ending.TIME_UP)

    def _follow_words(self) -> None:
        self._board.words_changed()
        self._close_if_full()

    def _accept(self, word: Word) -> None:
        board, lexicon, was_won = self._board, self._lexicon, self.won
        board.found.append(word)
        self._referee.watch(word)
        praise = praise_for_rack(word, len(board.rack), word in board.slots, lexicon)
        self._tell(events.WordAccepted(fit_to_show(word, lexicon), board.points(word), 0, praise))
        if self.won and not was_won:
            self._tell(events.LevelWon(self.level))
        self._close_if_full()

    def _close_if_full(self) -> None:
        if self.phase is Phase.PLAYING and self.full:
            if self.slots:
                self._tell(events.BoardFilled())
            self._close_round(Ending.COMPLETED)

    def _close_round(self, ending_if_lost: Ending) -> None:
        self.tray.clear()
        self._tell(events.LevelClosed(self.level, self.stars, self.clock.expired))
        if self.level == self.mode.levels:
            self._finish(Ending.COMPLETED)
        elif self.won or self.mode.levels:
            self.phase = Phase.BETWEEN_LEVELS
        else:
            self._finish(ending_if_lost)

    def _deal(self, level: int) -> None:
        rack = self._dealer.deal(stage_of(self.mode.stages, level))
        if rack is None:
            self._finish(Ending.NOTHING_TO_DEAL)
            return
        self._board = Board(Level(rack, (), 0), self._lexicon)
        self._boards[level - self._first_level :] = [self._board]
        self.tray = Tray(rack, scramble(rack, self._lexicon, self._chance))
        self.clock, self.phase, self.last_word = Countdown(self.mode.seconds), Phase.PLAYING, ""
        self._tell(events.Dealt())
        self._close_if_full()

    def _finish(self, ending: Ending) -> None:
        self.tray.clear()
        super()._finish(ending)
