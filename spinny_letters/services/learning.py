"""The current player's own words, which every finished game adds to and Clues reviews."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial
from itertools import islice

from msgspec.structs import replace

from ..rules.game.modes import Kind
from ..rules.learn.own_words import (
    Day,
    OwnWord,
    after_game,
    after_test,
    first_tries,
    grade,
)
from ..rules.learn.pack import Entry, is_item, key_of
from ..rules.record.result import Result
from ..rules.words.letters import Word
from ..storage.journal import changes
from .players import Players
from .record import Record, Write
from .signal import Signal
from .words import Words

_CANDIDATES = 12
"""Enough to find a few new ones among, without guessing at every typo of a long game."""


class OwnWords:
    def __init__(
        self, record: Record, players: Players, words: Words, now: Callable[[], datetime]
    ) -> None:
        self.changed: Signal[[]] = Signal()
        self._record, self._journal = record, record.journal
        self._players, self._words, self._now = players, words, now
        record.changed.connect(self.changed.emit)
        players.changed.connect(self.changed.emit)
        words.changed.connect(self.changed.emit)

    @property
    def today(self) -> Day:
        return self._now().toordinal()

    def soonest(self, limit: int) -> list[OwnWord]:
        """A word may have become the player's own before they were protected. -1 gives all."""
        lexicon = self._words.lexicon
        if not lexicon.family:
            return self._journal.own_words(self._name, limit=limit)
        every = self._journal.own_words(self._name, limit=-1)
        fit = [own for own in every if not lexicon.is_hidden(key_of(own.word))]
        return fit if limit < 0 else fit[:limit]

    def due(self, limit: int) -> list[OwnWord]:
        return self._journal.own_words(self._name, self.today, limit)

    def count_due(self) -> int:
        return self._journal.count_due(self._name, self.today)

    def count_learned(self) -> int:
        return self._journal.count_learned(self._name)

    def has(self, word: Word) -> bool:
        return self._journal.own_word(self._name, word) is not None

    def can_add(self, word: str) -> bool:
        return is_item(word) and not self._words.lexicon.is_hidden(key_of(word))

    def add(self, word: Word, clue: str = "") -> None:
        """It is due at once, unless the player has it already."""
        if not self.has(word):
            self._put(OwnWord(word, self.today, clue), removed=False)

    def remove(self, word: Word) -> None:
        self._put(OwnWord(word, self.today), removed=True)

    def learn_from(self, result: Result) -> None:
        """What comes of it is written together with the game."""
        journal, name, today = self._journal, result.score.name, self.today
        is_test = result.mode.kind is Kind.TEST
        beaten_by = [] if is_test else self._words_that_beat(result)
        words = [
            *(each.text for each in beaten_by),
            *filter(None, (r.target for r in result.rounds)),
        ]
        pack_id = result.details.setup.pack_id if result.details else ""

        def change() -> None:
            known = {word: own for word in words if (own := journal.own_word(name, word))}
            if is_test:
                learned = after_test(known, result.rounds, today)
            else:
                grades = {each.target: grade(each) for each in first_tries(result.rounds)}
                learned = after_game(
                    known, journal.count_due(name, today), beaten_by, grades, today
                )
            sourced = (replace(own, pack_id=pack_id or own.pack_id) for own in learned)
            changes.put_words(journal, name, sourced)

        if words:
            self._record.hold(("learned", result.score.id), Write(change))

    def correct(self, name: str, words: Iterable[tuple[OwnWord, Entry | None]]) -> None:
        """Put each of a player's words right, or drop it. A new spelling is learned afresh."""
        gone, mended = [], []
        for own, entry in words:
            if entry is None or entry.text != own.word:
                gone.append(own)
            if entry and key_of(own.word) != entry.word:
                mended.append(OwnWord(entry.text, self.today, entry.clue, pack_id=own.pack_id))
            elif entry and entry != (own.word, own.clue):
                mended.append(replace(own, word=entry.text, clue=entry.clue))

        def change() -> None:
            changes.put_words(self._journal, name, gone, removed=True)
            changes.put_words(self._journal, name, mended)

        if gone or mended:
            self._record.write(object(), Write(change))

    def _words_that_beat(self, result: Result) -> list[Entry]:
        from ..rules.record.review import Review

        player = self._players.find(result.score.name)
        easy = bool(player and player.easy)
        review = Review(result.dealt_mode, result.rounds, self._words.lexicon, easy)
        beat = (each for each in review.words_that_beat(result.ending) if self.can_add(each.text))
        return list(dict.fromkeys(islice(beat, _CANDIDATES)))

    @property
    def _name(self) -> str:
        return self._players.current.name

    def _put(self, own: OwnWord, removed: bool) -> None:
        put = partial(changes.put_words, self._journal, self._name, [own], removed)
        self._record.write(("own word", self._name, own.word), Write(put))
