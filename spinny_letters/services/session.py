"""One game in play: it takes moves and time, gives events, and sees to its own saving."""

from dataclasses import replace
from functools import partial

from ..rules.game.events import Event, WordAccepted, WordRefused
from ..rules.game.moves import Move, Submit
from ..rules.game.praise import KNOWN_WORDS, with_first_use
from ..rules.game.values import Verdict
from ..rules.record.coaching import Lesson, next_lesson
from ..rules.record.match import Match
from ..rules.record.result import Result, details_of, results_of_others
from ..rules.words.letters import Word, is_word
from ..storage.journal import unfinished
from .records import Records
from .scores import Scores
from .signal import Signal
from .words import Words

SAVE_SECONDS = 1.0
"""Of play between two saves, when no move is made."""


class Session:
    """Only `advance` lets time pass, so a game is paused whenever nothing calls it."""

    def __init__(self, match: Match, records: Records, scores: Scores, words: Words) -> None:
        self.happened: Signal[[Event]] = Signal()
        self.changed: Signal[[]] = Signal()
        """The words have changed under the game, which may have changed its slots or its counts."""
        self.match, self.game, self.mode = match, match.game, match.mode
        entry = match.score()
        self.id = entry.id
        self.best_before = scores.best(entry.name, entry.board, entry)
        """The player's own best in this mode. None in their first game."""
        self.open = True
        """False once the game is over or has been left. It then takes no more moves."""
        self._records, self._scores, self._words = records, scores, words
        self._coached = match.solo and scores.is_new_to(entry.name, self.mode.game, entry.id)
        self._vocabulary: set[Word] | None = None
        self._since_save = 0.0
        self._words_changed = False
        self._disconnect = words.changed.connect(self._note_word_change)

    @property
    def player(self) -> str:
        return self.match.score().name

    @property
    def practice(self) -> bool:
        return self.match.score().practice

    @property
    def best_to_beat(self) -> int | None:
        """None if passing it wouldn't count, or would read as a win in a challenge."""
        if self.practice or self.game.tally().marked or (self.match.lead or 0) < 0:
            return None
        return self.best_before or None

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        return self._scores.result(self.match.score()) if self.game.ending else None

    @property
    def lesson(self) -> Lesson | None:
        """What to tell a player in their first game."""
        return next_lesson(self.match) if self._coached else None

    def typed(self, text: str, at: float, by_key: bool) -> None:
        """The word box holds that text at that moment, in seconds."""
        if self.match.solo:
            self.match.typist.edited(text, at, by_key)

    def play(self, move: Move) -> list[Event]:
        if not self.open:
            return []
        self._words.refresh()
        events = [*self._follow_words(), *map(self._note_word, self.game.play(move))]
        return self._after(events, save=bool(events))

    def advance(self, seconds: float) -> list[Event]:
        if not self.open:
            return []
        self._since_save += seconds
        if due := self._since_save >= SAVE_SECONDS:
            self._words.refresh()
        return self._after([*self._follow_words(), *self.game.advance(seconds)], save=due)

    def can_allow(self, refusal: WordRefused) -> bool:
        """Whether to offer that for a refused word. The Family setting never does."""
        family = self._words.lexicon.family or self.mode.easy
        unknown = refusal.verdict is Verdict.UNKNOWN and is_word(refusal.word)
        return unknown and self.match.solo and not family

    def allow(self, word: Word) -> list[Event]:
        """Add a refused word to the player's list, and play it."""
        self._words.allow(word)
        return self.play(Submit(word))

    def keep(self) -> None:
        """Save the game with its exact clock, and record its score so far. It stays open."""
        if self.open:
            self._save(closing=False)

    def leave(self) -> None:
        """Keep the game, to be continued later in this window or another."""
        if self.open:
            self._save(closing=True)

    def _note_word(self, event: Event) -> Event:
        if not (isinstance(event, WordAccepted) and self.match.solo):
            return event
        self.match.typist.accepted(event.word)
        if self._vocabulary is None:
            self._vocabulary = self._scores.vocabulary(self.player)
        praise = with_first_use(event.praise, event.word, self._vocabulary)
        if len(self._vocabulary) >= KNOWN_WORDS:  # A first game brings no news, however long.
            self._vocabulary.add(event.word)
        return replace(event, praise=praise)

    def _after(self, events: list[Event], save: bool) -> list[Event]:
        if self.game.ending:
            self._save(closing=True)
        elif save:
            self._since_save = 0
            work = partial(self._records.journal.write, unfinished.put, self.match.saved())
            self._records.save(("progress", self.id), work, quiet=True)
        for event in events:
            self.happened.emit(event)
        return events

    def _save(self, closing: bool) -> None:
        self._records.forget(("progress", self.id))
        release = None
        if closing:
            self.open = False
            self._disconnect()
            # Only once it is saved, or another window could continue it from an older save.
            release = partial(self._records.journal.claims.release, self.id)
        if self.game.ending:
            for score, details in results_of_others(self.match):
                self._scores.finish(score, details)
            self._scores.finish(self.match.score(), details_of(self.match), release)
        else:
            self._scores.keep(self.match.saved(), release)

    def _note_word_change(self) -> None:
        self._words_changed = True

    def _follow_words(self) -> list[Event]:
        if not self._words_changed:
            return []
        self._words_changed = False
        events = self.game.words_changed()
        self.changed.emit()
        return events
