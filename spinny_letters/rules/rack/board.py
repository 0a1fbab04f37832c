"""One level of Word Twist: a rack, its slots, and what has been found and hinted on it."""

from collections.abc import Iterable
from typing import NamedTuple

from ..game.praise import fit_to_show, longest_to_show
from ..game.values import Round, RoundRecord
from ..reels import hints
from ..words.letters import Word
from ..words.lexicon import Lexicon
from .racks import slots_of


class Level(NamedTuple):
    """A rack that has been played."""

    rack: str
    found: tuple[str, ...]
    seconds: float


def points(word: Word) -> int:
    """30 for three letters, and 15 more for each letter after."""
    return 15 * (len(word) - 1)


class Board:
    def __init__(self, level: Level, lexicon: Lexicon, hinted: Iterable[Word] = ()) -> None:
        self.rack = level.rack
        self.found = list(level.found)
        self.seconds = level.seconds
        self.hinted = list(hinted)
        """The word that each hint was about."""
        self._lexicon = lexicon
        self._slots: list[Word] | None = None

    @property
    def slots(self) -> list[Word]:
        """The familiar answers, by length and then by alphabet."""
        if self._slots is None:
            self._slots = slots_of(self.rack, self._lexicon) if self.rack else []
        return self._slots

    @property
    def missing(self) -> list[Word]:
        return [word for word in self.slots if word not in self.found]

    @property
    def filled(self) -> int:
        return len(self.slots) - len(self.missing)

    @property
    def won(self) -> bool:
        """Blocking every full-length slot can't lose the level."""
        size = len(self.rack)
        return size in map(len, self.found) or size not in map(len, self.slots)

    @property
    def shapes(self) -> dict[Word, str]:
        """What hints have shown of the empty slots. The latest hint's word comes last."""
        missing = (word for word in self.hinted if word in self.missing)
        return {word: hints.from_the_start(word, self.hinted.count(word)) for word in missing}

    def words_changed(self) -> None:
        self._slots = None

    def points(self, word: Word) -> int:
        return points(word) // 2 if word in self.hinted else points(word)

    def next_hint(self) -> Word | None:
        """The slot that hints have begun on, or else the longest and commonest.

        Until the level is won, there are hints for one full-length word and no other.
        """
        shapes, lexicon = self.shapes, self._lexicon
        unfinished = [w for w in self.missing if hints.HIDDEN in shapes.get(w, hints.HIDDEN)]
        if shapes and not self.won:
            unfinished = [word for word in unfinished if word in shapes]
        return min(
            unfinished,
            key=lambda w: (w not in shapes, -len(w), lexicon.is_unsuitable(w), lexicon.size(w)),
            default=None,
        )

    def level(self) -> Level:
        return Level(self.rack, tuple(self.found), round(self.seconds, 2))

    def round(self) -> Round:
        longest = longest_to_show(self.found, self._lexicon) or None
        return Round(self.rack, longest, round(self.seconds, 2), sum(map(self.points, self.found)))

    def record(self, refused: tuple[Word, ...]) -> RoundRecord:
        found = tuple(fit_to_show(word, self._lexicon) for word in self.found)
        missed = tuple(self.missing)
        return RoundRecord(*self.round(), found, refused, missed, len(self.hinted), len(self.slots))
