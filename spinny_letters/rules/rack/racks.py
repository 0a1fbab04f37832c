"""Solving, dealing and scrambling the racks. Released codes and Dailies depend on every detail."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import product

from ..game.chance import Chance
from ..game.modes import RackKind
from ..words.edition import FAMILIAR
from ..words.letters import Pair, Word
from ..words.lexicon import Lexicon

Rack = str
"""A rack's letters, in alphabetical order."""

Order = tuple[int, ...]
"""Which of a rack's tiles stands in each place."""

SHORTEST = 3
FEWEST_ANSWERS = 10
MOST_ANSWERS = {4: 15, 5: 15, 6: 30, 7: 40, 8: 50}
SCRAMBLE_TRIES = 60


def makes(letters: str, word: str) -> bool:
    """Whether the word uses each of the letters at most once."""
    for letter in word:
        if letter not in letters:
            return False
        letters = letters.replace(letter, "", 1)
    return True


def answers(letters: str, lexicon: Lexicon) -> list[Word]:
    """Every accepted word that the letters make, shortest first."""
    words = (word for pair in _pairs_in(letters) for word in lexicon.words(pair))
    return _in_board_order([w for w in words if len(w) >= SHORTEST and makes(letters, w)])


def familiar_answers(letters: str, lexicon: Lexicon) -> list[Word]:
    """Every familiar word that the letters make, shortest first."""
    pattern = re.compile(f" ([{letters}]{{{SHORTEST},{max(SHORTEST, len(letters))}}})(?= )")
    words = (word for pair in _pairs_in(letters) for _, word in lexicon.familiar(pair, pattern))
    return _in_board_order([word for word in words if makes(letters, word)])


def slots_of(rack: Rack, lexicon: Lexicon) -> list[Word]:
    """A frozen board may have a word that is refused today, which could never be filled in."""
    return list(filter(lexicon.accepts, familiar_answers(rack, lexicon)))


def stage_of(stages: Sequence[RackKind], level: int) -> RackKind:
    return next(stage for stage in reversed(stages) if level >= stage.start)


def first_level(stages: Sequence[RackKind], letters: int) -> int:
    """The level at which racks come to have that many letters, or else the first."""
    return next((stage.start for stage in stages if stage.letters == letters), 1)


class RackDealer:
    """Deals racks that have a suitable full-length word and fill a board, none of them twice."""

    def __init__(
        self,
        lexicon: Lexicon,
        chance: Chance,
        dealt: Collection[Rack] = (),
        fewest: int = FEWEST_ANSWERS,
    ) -> None:
        self._fewest = fewest
        self._lexicon = lexicon
        self._chance = chance
        self._dealt = set(dealt)
        self._piles: dict[tuple[int, int], Iterator[Word]] = {}

    def deal(self, stage: RackKind) -> Rack | None:
        """A rack for that stage. Less common words stand in when the common ones run out."""
        for size in (stage.size, FAMILIAR):
            for word in self._pile(stage.letters, size):
                rack = "".join(sorted(word))
                if rack not in self._dealt and self._fills_a_board(rack, word):
                    self._dealt.add(rack)
                    return rack
        return None

    def _pile(self, letters: int, size: int) -> Iterator[Word]:
        """The words of one length and size that haven't been tried yet."""
        if (letters, size) not in self._piles:
            pattern = re.compile(f" ([a-z]{{{letters}}})(?= )")
            words = (
                word
                for pair in self._lexicon.pairs()
                for _, word in self._lexicon.familiar(pair, pattern, size)
                if not self._lexicon.is_unsuitable(word)
            )
            self._piles[letters, size] = iter(self._chance.ranked("rack", words))
        return self._piles[letters, size]

    def _fills_a_board(self, rack: Rack, word: Word) -> bool:
        board = familiar_answers(rack, self._lexicon)
        return word in board and self._fewest <= len(board) <= MOST_ANSWERS[len(rack)]


class ListedRacks:
    """Goes round a list, a step for each seed, so a Daily's rack returns only after all others."""

    def __init__(self, words: Sequence[Word], seed: int) -> None:
        """`words` has one full-length word for each rack."""
        self._words = words
        self._seed = seed

    def deal(self, stage: RackKind) -> Rack:
        fitting = (word for word in self._words if len(word) == stage.letters)
        cycle = Chance(0).ranked("cycle", fitting)
        return "".join(sorted(cycle[self._seed % len(cycle)]))


def spell(rack: Rack, order: Sequence[int]) -> str:
    return "".join(rack[tile] for tile in order)


def scramble(
    rack: Rack,
    lexicon: Lexicon,
    chance: Chance,
    turn: int = 0,
    is_new: Callable[[Order], bool] = lambda order: True,
) -> Order:
    """A new order that is no answer and no offensive word, and if possible holds none either.

    A protected player is spared unsuitable ones too, so their order may differ from a friend's.
    """

    def flaws(order: Order) -> tuple[bool, ...]:
        text = spell(rack, order)
        parts = {text[a:b] for a in range(len(text)) for b in range(a + SHORTEST, len(text) + 1)}
        offensive = lexicon.labels.offensive
        return (
            lexicon.spells_a_word(text) or text in offensive,
            not is_new(order),
            bool(parts & offensive) or (lexicon.family and any(map(lexicon.is_hidden, parts))),
        )

    tried = []
    for attempt in range(SCRAMBLE_TRIES):
        order = chance.permutation(f"scramble/{rack}/{turn}/{attempt}", len(rack))
        if not any(flaws(order)):
            return order
        tried.append(order)
    return min(tried, key=flaws)


def _pairs_in(letters: str) -> list[Pair]:
    have = Counter(letters)
    return [a + b for a, b in product(have, have) if a != b or have[a] > 1]


def _in_board_order(words: list[Word]) -> list[Word]:
    return sorted(words, key=lambda word: (len(word), word))
