"""Dealing the pairs of Spinny Letters. Released codes and Dailies depend on every detail."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, groupby, islice

from ..game.chance import Chance
from ..game.modes import Band
from ..words.edition import COMMON
from ..words.letters import Pair, Word, pair_of
from ..words.lexicon import Lexicon

FAIR_WORDS = 3
"""A fair pair has this many familiar words left."""
BEST_PAIRS = 10
"""How many pairs are in reach when none is in the band."""
RESTED_ENDINGS = 3
"""In a shared game, a last letter sits out this many deals."""


class Stock:
    """The words that are left to play."""

    def __init__(self, lexicon: Lexicon, shortest: int, played: Iterable[Word] = ()) -> None:
        self.lexicon = lexicon
        self.shortest = shortest
        self._played: defaultdict[Pair, set[Word]] = defaultdict(set)
        for word in played:
            self.take(word)

    def take(self, word: Word) -> None:
        self._played[pair_of(word)].add(word)

    def taken(self, word: Word) -> bool:
        return word in self._played[pair_of(word)]

    def count(self, pair: Pair) -> int:
        played = sum(map(self.lexicon.counts, self._played[pair]))
        return self.lexicon.count(pair, self.shortest) - played

    def familiar(self, pair: Pair) -> Iterator[tuple[int, Word]]:
        """The size and spelling of each familiar word left, commonest first."""
        for size, word in self.lexicon.familiar(pair):
            if len(word) >= self.shortest and not self.taken(word):
                yield size, word

    def is_fair(self, pair: Pair) -> bool:
        return len(list(islice(self.familiar(pair), FAIR_WORDS))) == FAIR_WORDS

    def examples(
        self, pair: Pair, chance: Chance, letters: int = 0, short: bool = False
    ) -> Iterator[Word]:
        """The familiar words left of at least that length, by chance among equals.

        The commonest come first, or for an Easy player the `short` ones among the common.
        """
        ranked = (
            ((size > COMMON, len(word)) if short else (size, 0), word)
            for size, word in self.familiar(pair)
            if len(word) >= letters
        )
        for _, equals in groupby(sorted(ranked) if short else ranked, key=lambda each: each[0]):
            yield from chance.ranked(f"example/{pair}", (word for _, word in equals))


class FamiliarStock(Stock):
    """Counts only the words that its lexicon shows, and loses those that another stock does."""

    def __init__(self, whole: Stock, enough: int | None = None) -> None:
        """The count stops at `enough`, since a large pair has thousands."""
        super().__init__(whole.lexicon, whole.shortest)
        self._played, self._enough = whole._played, enough

    def count(self, pair: Pair) -> int:
        return sum(1 for _ in islice(self.familiar(pair), self._enough))


class PairDealer:
    """Deals pairs from a stock, none twice until those in reach are used up."""

    def __init__(
        self,
        stock: Stock,
        chance: Chance,
        vary_endings: bool,
        dealt: list[Pair],
        version: int = 1,
    ) -> None:
        """The dealer keeps `dealt` up to date: the pairs that are used up, oldest first.

        `version` is that of the shared deals whose way of varying the endings is used.
        """
        self._order = _ending_first if version == 1 else _evenly
        self._stock = stock
        self._chance = chance
        self._vary_endings = vary_endings
        self._dealt = dealt

    def deal(self, band: Band, number: int) -> Pair | None:
        """The pair for that round, or None if no pair has a word left."""
        stock = self._stock
        rich = [pair for pair in stock.lexicon.pairs() if stock.lexicon.count(pair) >= band.fewest]

        def in_band(pairs: Iterable[Pair]) -> Iterator[Pair]:
            for pair in self._ranked(pairs, number):
                if band.fewest <= stock.count(pair) <= band.most and stock.is_fair(pair):
                    yield pair

        pair = next(in_band(set(rich).difference(self._dealt)), None)
        if pair is None:
            pair = self._from_reach(list(in_band(rich)) or self._best_left(number))
        if pair is not None:
            self._dealt.append(pair)
        return pair

    def _from_reach(self, reach: Sequence[Pair]) -> Pair | None:
        """The first unused pair in reach. If all are used, they all come back into play."""
        used = set(self._dealt)
        if unused := [pair for pair in reach if pair not in used]:
            return unused[0]
        last = self._dealt[-1:]
        self._dealt[:] = [pair for pair in self._dealt if pair not in reach]
        return min(reach, key=lambda pair: pair in last, default=None)

    def _best_left(self, number: int) -> list[Pair]:
        counts = {pair: self._stock.count(pair) for pair in sorted(self._stock.lexicon.pairs())}
        playable = sorted(filter(counts.get, counts), key=lambda pair: -counts[pair])
        fair = list(islice(filter(self._stock.is_fair, playable), BEST_PAIRS))
        return list(self._ranked(fair or playable[:BEST_PAIRS], number))

    def _ranked(self, pairs: Iterable[Pair], number: int) -> Iterable[Pair]:
        purpose = f"pair/{number}"
        if not self._vary_endings:
            return self._chance.ranked(purpose, pairs)
        resting = {pair[1] for pair in self._dealt[-RESTED_ENDINGS:]}
        return self._order(self._chance, purpose, pairs, resting)


def _ending_first(
    chance: Chance, purpose: str, pairs: Iterable[Pair], resting: Collection[str]
) -> Iterable[Pair]:
    """The last letter is drawn first, so a pair that has its ending to itself comes up often."""
    by_ending = defaultdict(list)
    for pair in pairs:
        by_ending[pair[1]].append(pair)
    endings = sorted(chance.ranked(purpose, by_ending), key=lambda end: end in resting)
    return chain.from_iterable(chance.ranked(purpose, by_ending[end]) for end in endings)


def _evenly(
    chance: Chance, purpose: str, pairs: Iterable[Pair], resting: Collection[str]
) -> Iterable[Pair]:
    """Every pair is as likely as any other, once the endings that are resting have gone last."""
    return sorted(chance.ranked(purpose, pairs), key=lambda pair: pair[1] in resting)
