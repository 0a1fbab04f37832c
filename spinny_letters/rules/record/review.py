"""The review of a game, rebuilt from its records, its mode and the lexicon."""

from collections.abc import Container, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ..game.chance import Chance
from ..game.modes import Face, Kind, Mode, view_for
from ..game.praise import fit_to_show
from ..game.values import Ending, Round
from ..learn.own_words import first_tries
from ..learn.pack import Entry
from ..rack.racks import makes, slots_of
from ..reels.pairs import Stock
from ..words.letters import Pair, Word, is_word, pair_of
from ..words.lexicon import Lexicon, Standing
from ..words.spelling import likely_spelling

SHORTEST_TO_LEARN = 5


class Refusal(NamedTuple):
    typed: str
    likely: Word | None
    may_allow: bool = False
    """Whether to offer it to the player's word list, which a shared game can't do in play."""


class Answer(NamedTuple):
    word: str
    played: bool


class Review:
    """Each answer is worked out when it is asked for, since a long game has hundreds of rounds."""

    def __init__(
        self, mode: Mode, records: Sequence[Round], lexicon: Lexicon, easy: bool = False
    ) -> None:
        """`easy` is the player's own level."""
        self.mode = mode
        self.records = records
        self._easy = easy or mode.easy
        self._lexicon = view_for(mode, lexicon, easy)
        self._played = {word for record in records for word in record.found}

    @property
    def best_round(self) -> int:
        """The number of the first round whose word scored most, or on a rack was longest."""

        def merit(number: int) -> tuple[bool, int, int]:
            record = self.records[number]
            word = self.shown(record.word or "").strip("•")
            return bool(word), record.points * (self.mode.face is Face.REELS), len(word)

        return max(range(len(self.records)), key=merit, default=0)

    def shown(self, word: str) -> str:
        """The game may be another player's, or from before this one was protected."""
        plain = word.lower()  # A list's words keep their capitals.
        return fit_to_show(plain, self._lexicon) if self._lexicon.is_hidden(plain) else word

    def suggestion(self, record: Round) -> Word | None:
        """A familiar word that beats the round's own, if there is one."""
        if self.mode.kind is Kind.JACKPOT:
            return None if self._lexicon.is_hidden(record.best) else record.best or None
        if self.mode.kind is Kind.SPINNY and record.word:
            return self._better_for_pair(record)
        if self.mode.kind is Kind.SPINNY and self._easy:
            return next(iter(self.examples(record, 1)), None)
        missed = self.longest_missed(record)
        return missed if len(missed or "") > len(record.word or "") else None

    def longest_missed(self, record: Round) -> Word | None:
        return max(self._missed(record), key=self._fitness, default=None)

    def rack_word(self, record: Round) -> Word | None:
        """The rack as a word: the player's own, if they found one."""
        if record.word and len(record.word) == len(record.letters):
            return self.shown(record.word)
        whole = (word for word in self._missed(record) if len(word) == len(record.letters))
        return max(whole, key=self._fitness, default=None)

    def refusals(self, record: Round) -> list[Refusal]:
        return [self._refusal(typed, record) for typed in record.refused]

    def latest_refusals(self, most: int) -> list[Refusal]:
        """In the order in which they were typed. A word that was allowed after all isn't one."""
        refused = [
            (typed, record)
            for record in self.records
            for typed in record.refused
            if typed not in record.found and self.shown(typed) == typed
        ]
        return [self._refusal(typed, record) for typed, record in refused[-most:]]

    def examples(self, record: Round, most: int) -> list[Word]:
        """The commonest answers to a pair that got none, or for an Easy player the shortest."""
        if record.word or record.target or self.mode.face is Face.RACK:
            return []
        words = (word for _, word in self._on_offer(record.letters))
        if self._easy:
            every = dict.fromkeys([*self._missed(record), *words])
            return sorted(every, key=lambda w: (not self._lexicon.is_easy(w), len(w)))[:most]
        chosen = Chance(len(self.records)).ranked("example", islice(words, 4 * most))
        return list(dict.fromkeys([*self._missed(record), *chosen]))[:most]

    def possible(self, number: int) -> int:
        """How many words a round's pair was said to have. `answers` lists the familiar ones."""
        before = (word for record in self.records[:number] for word in record.found)
        return Stock(self._lexicon, self.mode.shortest, before).count(self.records[number].letters)

    def answers(self, record: Round) -> list[Answer]:
        """All the familiar answers and the player's own, by length and then by alphabet."""
        if record.target:
            return [Answer(self.shown(record.target), bool(record.word))]
        if self.mode.face is Face.RACK:
            words = slots_of(record.letters, self._lexicon)
            own: Container[str] = record.found
        else:
            words = [word for _, word in self._lexicon.familiar(record.letters)]
            own = self._played
        listed = {word for word in words if len(word) >= self.mode.shortest}
        in_order = sorted(listed.union(record.found), key=lambda word: (len(word), word))
        return [Answer(word, word in own) for word in in_order if self.shown(word).isalpha()]

    def words_that_beat(self, ending: Ending | None) -> Iterator[Entry]:
        """What to learn, from the latest round back, since that is the one that ended the game."""
        for record in reversed(first_tries(self.records)):
            if record.skipped or record.refused:
                yield Entry(record.target, record.clue)
        for back, record in enumerate(reversed(self.records)):
            if not record.target:
                broken_off = back == 0 and ending is Ending.ENDED and not record.skipped
                missed = None if broken_off else self._missed_to_learn(record)
                likely = (refusal.likely for refusal in self.refusals(record))
                yield from map(Entry, filter(None, [missed, *likely]))

    def _missed_to_learn(self, record: Round) -> Word | None:
        """Not to think of an everyday word is no sign of not knowing it, except in a child."""
        on_reels = self.mode.face is Face.REELS
        word = next(iter(self._missed(record)), None) if on_reels else self.rack_word(record)
        if not word or word == record.word:
            return None
        everyday = len(word) < SHORTEST_TO_LEARN or self._lexicon.is_easy(word)
        return word if self._easy or not everyday else None

    def _missed(self, record: Round) -> list[Word]:
        """The player may have come to be protected since the game was played."""
        return [w for w in record.missed if record.target or not self._lexicon.is_hidden(w)]

    def _refusal(self, typed: str, record: Round) -> Refusal:
        def fits(word: Word) -> bool:
            if len(word) < self.mode.shortest:
                return False
            if self.mode.face is Face.RACK:
                return makes(record.letters, word)
            return pair_of(word) == record.letters

        lexicon = self._lexicon
        if likely := record.target or likely_spelling(typed, lexicon, fits):
            return Refusal(self.shown(typed), likely)
        unknown = is_word(typed) and fits(typed) and lexicon.standing(typed) is Standing.UNKNOWN
        return Refusal(typed, None, unknown and self.mode.shared and not lexicon.family)

    def _better_for_pair(self, record: Round) -> Word | None:
        """Of the commonest words that are worth more, the one that is worth most.

        An Easy player is offered the next step up instead.
        """
        lexicon, mode = self._lexicon, self.mode

        def worth(word: Word) -> int:
            return len(word) if mode.flat else mode.points(len(word), lexicon.size(word))

        # A hint halves the points, but the word itself was no worse for it.
        own = len(record.word or "") if mode.flat else record.points * (2 if record.hints else 1)
        better = (
            (len(word), size, word) if self._easy else (size, -len(word), word)
            for size, word in self._on_offer(record.letters)
            if worth(word) > own
        )
        return min(better, default=(0, 0, None))[-1]

    def _on_offer(self, pair: Pair) -> Iterator[tuple[int, Word]]:
        """The suitable, familiar words that the player could have played, each with its size."""
        left = Stock(self._lexicon, self.mode.shortest, self._played).familiar(pair)
        return (sized for sized in left if not self._lexicon.is_unsuitable(sized[1]))

    def _fitness(self, word: Word) -> tuple[bool, int, int]:
        return not self._lexicon.is_unsuitable(word), len(word), -(self._lexicon.size(word) or 0)
