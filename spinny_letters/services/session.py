"""One game in play: it takes moves and time, gives events, and sees to its own saving."""

from functools import partial

from msgspec.structs import replace

from ..rules.game.events import Event, WordAccepted
from ..rules.game.game import Game
from ..rules.game.modes import MODES
from ..rules.game.moves import Move, Submit
from ..rules.game.praise import KNOWN_WORDS, with_first_use
from ..rules.record.coaching import Lesson, next_lesson
from ..rules.record.result import Result
from ..rules.words.letters import Word
from ..storage.journal import changes, entries
from ..storage.journal.claims import Claims
from .record import Record, Write
from .signal import Signal
from .words import Words

SAVE_SECONDS = 1.0
"""Of play between two saves, when no move is made."""
_LATEST_GAMES = 5


class Session:
    """Only `advance` lets time pass, so a game is paused whenever nothing calls it."""

    def __init__(self, game: Game, record: Record, claims: Claims, words: Words) -> None:
        self.happened: Signal[[Event]] = Signal()
        self.changed: Signal[[]] = Signal()
        """The words have changed under the game, which may have changed its slots or its counts."""
        self.finishing: Signal[[Result]] = Signal()
        """For each person's result, just before they are all written."""
        self.game, self.mode, self.id = game, game.mode, game.score.id
        self.best_before = record.journal.best(self.player, game.score.board, game.score)
        """The player's own best in this mode. None in their first game."""
        self.open = True
        """False once the game is over or has been left. It then takes no more moves."""
        self._record, self._claims, self._words = record, claims, words
        self._coached = self.mode.solo and self._is_new_to_these_rules()
        self._played_before: set[Word] | None = None
        self._since_save = 0.0
        self._words_changed = False
        self._disconnect = words.changed.connect(self._note_word_change)

    @property
    def player(self) -> str:
        return self.game.score.name

    @property
    def practice(self) -> bool:
        return self.game.score.practice

    @property
    def result(self) -> Result | None:
        """None until the game is over. It is whole even if the journal has refused it."""
        if not self.game.ending:
            return None
        stored = self._record.journal.result(self.game.score)
        if stored.details:
            return stored
        return Result(self.game.score, self.game.details(), stored.previous_best)

    @property
    def lesson(self) -> Lesson | None:
        """What to tell a player in their first game."""
        return next_lesson(self.game) if self._coached else None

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

    def allow(self, word: Word) -> list[Event]:
        """Add a refused word to the player's list, and play it."""
        self._words.allow(word)
        return self.play(Submit(word))

    def keep(self) -> None:
        """Save the game with its exact clock. It stays open."""
        if self.open:
            self._record.write(self.id, self._save())

    def leave(self) -> None:
        """Keep the game, to be continued later in this window or another."""
        if self.open:
            self.open = False
            self._disconnect()
            # Only once it is saved, or another window could continue it from an older save.
            release = partial(self._claims.release, self.id)
            self._record.write(self.id, self._save()._replace(after=release))

    def _is_new_to_these_rules(self) -> bool:
        journal, kind = self._record.journal, self.mode.kind
        boards = (board for board in journal.counts(self.player) if MODES[board].kind is kind)
        played = (
            each for board in boards for each in journal.games(self.player, board, _LATEST_GAMES)
        )
        return not any(each.score and each.id != self.id for each in played)

    def _note_word(self, event: Event) -> Event:
        if not (isinstance(event, WordAccepted) and self.mode.solo):
            return event
        if self._played_before is None:
            self._played_before = self._record.journal.words_played(self.player)
        praise = with_first_use(event.praise, event.word, self._played_before)
        if len(self._played_before) >= KNOWN_WORDS:  # A first game brings no news, however long.
            self._played_before.add(event.word)
        return replace(event, praise=praise)

    def _after(self, events: list[Event], save: bool) -> list[Event]:
        if self.game.ending:
            self.leave()
        elif save:
            self._since_save = 0
            self._record.write_later(self.id, self._save())
        for event in events:
            self.happened.emit(event)
        return events

    def _save(self) -> Write:
        game, journal = self.game, self._record.journal
        if not game.ending:
            kept = entries.unfinished(game)
        elif results := game.results():
            kept = [entries.finished(*result) for result in results]
            for result in results:
                self.finishing.emit(Result(*result))
        else:
            ids = [self.id, *(score.id for score in game.others().values())]
            return Write(partial(changes.discard, journal, ids))
        scores = [entry.score for entry in kept if entry.listed]
        return Write(partial(changes.record, journal, kept), scores=scores)

    def _note_word_change(self) -> None:
        self._words_changed = True

    def _follow_words(self) -> list[Event]:
        if not self._words_changed:
            return []
        self._words_changed = False
        events = self.game.words_changed()
        self.changed.emit()
        return events
