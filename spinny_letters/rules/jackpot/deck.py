"""Dealing the three reels, so that a pair and its bonus always have answers."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice, product
from string import ascii_lowercase
from typing import NamedTuple

from ..game.chance import Chance
from ..reels.pairs import FAIR_WORDS
from ..words.letters import Pair, Word
from ..words.lexicon import Lexicon
from .bonuses import BONUSES

FEWEST_AT_ALL = 12
"""How many words a pair needs that the house rule allows, even when a respin has little choice."""
EASY_SHARE = 0.4
"""A pair needs this share of its level's words on Easy, where only easy words count."""
SHARES = {False: (0.1, 0.5), True: (0.025, 0.14)}
"""The least and the most of a pair's words that meet a plain bonus, and a jackpot."""
PLURALS = frozenset({"as", "bs", "cs", "ds", "ms", "ps", "rs", "ss", "ts"})
"""Never dealt: any plural answers them, and they have too many words to list within a frame."""
_PAIRS = [first + last for first, last in product(ascii_lowercase, repeat=2)]


class Terms(NamedTuple):
    """What one deal depends on."""

    chance: Chance
    seen: Sequence[Pair]
    fewest: int
    banned: str
    played: Collection[Word]
    jackpot: bool
    """Whether to look for one."""
    bonus: str
    """The one that the third reel showed before."""


class Deck:
    """The words that deals are judged by: familiar ones that are fit for anybody."""

    def __init__(self, lexicon: Lexicon, shortest: int, easy: bool) -> None:
        self._lexicon = lexicon.easy if easy else lexicon.protected
        self._shortest, self._easy = shortest, easy
        self._bonuses = [bonus for bonus in BONUSES.values() if bonus.easy or not easy]
        self._words: dict[tuple[Pair, str, str], list[Word]] = {}

    def words(self, pair: Pair, banned: str = "", bonus: str = "") -> list[Word]:
        """Those that have no banned letter and meet the bonus, commonest first."""
        key = (pair, banned, bonus)
        if key not in self._words:
            if bonus:
                found = list(filter(BONUSES[bonus].pattern.search, self.words(pair, banned)))
            elif banned:
                found = list(filter(set(banned).isdisjoint, self.words(pair)))
            else:
                found = [w for _, w in self._lexicon.familiar(pair) if len(w) >= self._shortest]
            self._words[key] = found
        return self._words[key]

    def forget(self) -> None:
        """The word lists have changed."""
        self._words.clear()

    def deal(self, terms: Terms, first: str = "") -> tuple[Pair, str] | None:
        """A pair and its bonus. The pair starts with `first`, if a fair one does."""
        ending = terms.seen[-1][1] if terms.seen else ""
        wanted = [first + last for last in ascii_lowercase] if first else []
        varied = (pair for pair in _in_turn(_PAIRS, terms, "pair") if pair[1] != ending)
        pairs = chain(self._fair(_in_turn(wanted, terms, "pair"), terms), self._fair(varied, terms))
        return self._with_bonus(pairs, terms)

    def respin(self, terms: Terms, pair: Pair, reel: int) -> tuple[Pair, str] | None:
        """Another letter on that reel, and a new bonus. A jackpot stays while a pair suits it."""
        pairs = _neighbors(terms, pair, reel)
        if BONUSES[terms.bonus].jackpot:
            for each in self._fair(pairs, terms):
                if each not in terms.seen and self._suits(each, terms.bonus, terms):
                    return each, terms.bonus
        return self._with_bonus(self._fair(pairs, terms), terms)

    def can_respin(self, terms: Terms, pair: Pair, reel: int) -> bool:
        """Far quicker than the search for a pair that keeps a jackpot."""
        return bool(self._with_bonus(self._fair(_neighbors(terms, pair, reel), terms), terms))

    def _suits(self, pair: Pair, bonus: str, terms: Terms) -> bool:
        """Whether the bonus is within reach of the pair's words, and yet no gift."""
        meeting = self.words(pair, terms.banned, bonus)
        least, most = SHARES[BONUSES[bonus].jackpot]
        unused = (word for word in meeting if word not in terms.played)
        enough = len(list(islice(unused, FAIR_WORDS))) == FAIR_WORDS
        return enough and least <= len(meeting) / len(self.words(pair, terms.banned)) <= most

    def _fair(self, pairs: Iterable[Pair], terms: Terms) -> Iterator[Pair]:
        """New pairs of the level's kind, and after them any with enough words."""
        fewest = terms.fewest * (EASY_SHARE if self._easy else 1)
        poorer = []
        for pair in pairs:
            if pair not in PLURALS and len(self.words(pair, terms.banned)) >= FEWEST_AT_ALL:
                if len(self.words(pair)) >= fewest and pair not in terms.seen:
                    yield pair
                else:
                    poorer.append(pair)
        # Of those seen, the latest comes last, so that respins don't go to and fro.
        when = {pair: number for number, pair in enumerate(terms.seen)}
        yield from sorted(poorer, key=lambda pair: when.get(pair, -1))

    def _with_bonus(self, pairs: Iterable[Pair], terms: Terms) -> tuple[Pair, str] | None:
        for pair in pairs:
            for jackpot in (True, False) if terms.jackpot else (False,):
                lines = [bonus.line for bonus in self._bonuses if bonus.jackpot == jackpot]
                for line in _in_turn(lines, terms, "bonus"):
                    if line != terms.bonus and self._suits(pair, line, terms):
                        return pair, line
        return None


def _neighbors(terms: Terms, pair: Pair, reel: int) -> list[Pair]:
    letters = (c for c in _in_turn(ascii_lowercase, terms, "respin") if c != pair[reel])
    return [pair[0] + letter if reel else letter + pair[1] for letter in letters]


def _in_turn(items: Sequence[str], terms: Terms, purpose: str) -> Iterator[str]:
    """A shuffle that is made only as far as it is read, since the first few nearly always do."""
    left = list(items)
    while left:
        fraction = terms.chance.fraction(f"{purpose}/{len(terms.seen)}/{len(left)}")
        yield left.pop(int(fraction * len(left)))
