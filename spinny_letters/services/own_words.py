"""The current player's own words, which every finished game adds to and Clues reviews."""

from collections.abc import Callable
from datetime import datetime
from itertools import islice

from ..rules.learn.clues import first_tries
from ..rules.learn.own_words import Day, OwnWord, grade, words_that_beat
from ..rules.learn.pack import Entry
from ..rules.record.result import Details, Result
from ..rules.record.review import Review
from ..rules.record.scores import Score
from ..rules.words.letters import Word, is_word
from ..storage.journal import own_words
from .players import Players
from .records import Records
from .scores import Scores
from .signal import Signal
from .words import Words

_CANDIDATES = 12
"""Enough to find a few new ones among, without guessing at every typo of a long game."""


class OwnWords:
    def __init__(
        self,
        records: Records,
        players: Players,
        scores: Scores,
        words: Words,
        now: Callable[[], datetime],
    ) -> None:
        self.changed: Signal[[]] = Signal()
        self._records, self._players, self._words, self._now = records, players, words, now
        records.changed.connect(self.changed.emit)
        players.changed.connect(self.changed.emit)
        scores.finished.connect(self._learn_from)

    @property
    def today(self) -> Day:
        return self._now().toordinal()

    def soonest(self, limit: int) -> list[OwnWord]:
        return self._records.read(own_words.soonest, self._name, limit=limit)

    def due(self, limit: int) -> list[OwnWord]:
        return self._records.read(own_words.soonest, self._name, self.today, limit)

    def count(self) -> int:
        return self._records.read(own_words.count, self._name)

    def count_due(self) -> int:
        return self._records.read(own_words.count, self._name, self.today)

    def count_learned(self) -> int:
        return self._records.read(own_words.count_learned, self._name)

    def has(self, word: Word) -> bool:
        return self._records.read(own_words.find, self._name, word) is not None

    def can_add(self, word: str) -> bool:
        return is_word(word) and not self._words.lexicon.is_rude(word)

    def add(self, word: Word, clue: str = "") -> None:
        """It is due at once, unless the player has it already."""
        key = "own word", self._name, word
        self._records.write(key, own_words.add, self._name, [Entry(word, clue)], self.today)

    def remove(self, word: Word) -> None:
        self._records.write(("own word", self._name, word), own_words.remove, self._name, word)

    @property
    def _name(self) -> str:
        return self._players.current.name

    def _learn_from(self, score: Score, details: Details) -> None:
        result = Result(score, details)
        review = Review(result.dealt_mode, result.rounds, self._words.lexicon)
        beat = (each for each in words_that_beat(review, result.ending) if self.can_add(each.word))
        beaten_by = list(dict.fromkeys(islice(beat, _CANDIDATES)))
        grades = {record.target: grade(record) for record in first_tries(result.rounds)}
        if beaten_by or grades:
            key = "learned", score.id
            self._records.write(key, own_words.learn, score.name, beaten_by, grades, self.today)
