"""Version 2 of the shared deals. SPIN2 codes and the later Dailies depend on every detail."""

from collections.abc import Collection, Iterable, Sequence

from ..game.chance import Chance
from ..game.modes import RackKind
from ..words.letters import Pair, Word


def pair_order(
    chance: Chance, purpose: str, pairs: Iterable[Pair], resting: Collection[str]
) -> Iterable[Pair]:
    """Every pair is as likely as any other, once the endings that are resting have gone last."""
    return sorted(chance.ranked(purpose, pairs), key=lambda pair: pair[1] in resting)


class ListedRacks:
    """Goes round a list, a step for each seed, so a Daily's rack returns only after all others."""

    def __init__(self, words: Sequence[Word], seed: int) -> None:
        """`words` has one full-length word for each rack."""
        self._words = words
        self._seed = seed

    def deal(self, stage: RackKind) -> str:
        fitting = (word for word in self._words if len(word) == stage.letters)
        cycle = Chance(0).ranked("cycle", fitting)
        return "".join(sorted(cycle[self._seed % len(cycle)]))
