"""The review of a game, rebuilt from its records, its mode and the lexicon."""

from collections.abc import Container, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ..game.chance import Chance
from ..game.decks import view_for
from ..game.modes import Face, Mode, SpinnyMode
from ..game.values import RoundRecord
from ..rack.racks import makes, slots_of
from ..reels.pairs import Stock
from ..words.letters import Pair, Word, pair_of
from ..words.lexicon import Lexicon
from ..words.spelling import likely_spelling


class Refusal(NamedTuple):
    typed: str
    likely: Word | None


class Answer(NamedTuple):
    word: str
    played: bool


class Review:
    """Each answer is worked out when it is asked for, since a long game has hundreds of rounds."""

    def __init__(self, mode: Mode, records: Sequence[RoundRecord], lexicon: Lexicon) -> None:
        self.mode = mode
        self.records = records
        self._lexicon = view_for(mode, lexicon)
        self._played = {word for record in records for word in record.found}

    def suggestion(self, record: RoundRecord) -> Word | None:
        """A familiar word that beats the round's own, if there is one."""
        if isinstance(self.mode, SpinnyMode) and record.word:
            return self._better_for_pair(record, self.mode)
        missed = self.longest_missed(record)
        return missed if len(missed or "") > len(record.word or "") else None

    def longest_missed(self, record: RoundRecord) -> Word | None:
        return max(record.missed, key=self._fitness, default=None)

    def rack_word(self, record: RoundRecord) -> Word | None:
        """The rack as a word: the player's own, if they found one."""
        if record.word and len(record.word) == len(record.letters):
            return record.word
        whole = (word for word in record.missed if len(word) == len(record.letters))
        return max(whole, key=self._fitness, default=None)

    def refusals(self, record: RoundRecord) -> list[Refusal]:
        return [Refusal(typed, self._likely(typed, record)) for typed in record.refused]

    def latest_refusals(self, most: int) -> list[Refusal]:
        """In the order in which they were typed. A word that was allowed after all isn't one."""
        refused = [
            (typed, record)
            for record in self.records
            for typed in record.refused
            if typed not in record.found
        ]
        return [Refusal(typed, self._likely(typed, record)) for typed, record in refused[-most:]]

    def examples(self, record: RoundRecord, most: int) -> list[Word]:
        """The commonest answers to a pair that got none."""
        if record.word or record.target or self.mode.face is Face.RACK:
            return []
        words = (word for _, word in self._on_offer(record.letters))
        varied = Chance(len(self.records)).ranked("example", islice(words, 4 * most))
        return list(dict.fromkeys([*record.missed, *varied]))[:most]

    def answers(self, record: RoundRecord) -> list[Answer]:
        """All the familiar answers and the player's own, by length and then by alphabet."""
        if record.target:
            return [Answer(record.target, bool(record.word))]
        if self.mode.face is Face.RACK:
            words = slots_of(record.letters, self._lexicon)
            own: Container[str] = record.found
        else:
            words = [word for _, word in self._lexicon.familiar(record.letters)]
            own = self._played
        listed = {word for word in words if len(word) >= self.mode.shortest}
        in_order = sorted(listed.union(record.found), key=lambda word: (len(word), word))
        return [Answer(word, word in own) for word in in_order]

    def _likely(self, typed: str, record: RoundRecord) -> Word | None:
        def fits(word: Word) -> bool:
            if len(word) < self.mode.shortest:
                return False
            if self.mode.face is Face.RACK:
                return makes(record.letters, word)
            return pair_of(word) == record.letters

        return record.target or likely_spelling(typed, self._lexicon, fits)

    def _better_for_pair(self, record: RoundRecord, mode: SpinnyMode) -> Word | None:
        """Of the commonest words that are worth more, the one that is worth most."""
        lexicon = self._lexicon

        def worth(word: Word) -> int:
            return len(word) if mode.flat else mode.points(len(word), lexicon.size(word))

        # A hint halves the points, but the word itself was no worse for it.
        own = len(record.word or "") if mode.flat else record.points * (2 if record.hints else 1)
        better = (
            (size, -len(word), word)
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
