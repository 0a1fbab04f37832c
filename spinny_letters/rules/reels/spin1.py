"""Version 1 of the shared deals. SPIN1 codes and the first Dailies depend on every detail."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import chain

from ..game.chance import Chance
from ..words.letters import Pair


def pair_order(
    chance: Chance, purpose: str, pairs: Iterable[Pair], resting: Collection[str]
) -> Iterable[Pair]:
    """The last letter is drawn first, so a pair that has its ending to itself comes up often."""
    by_ending = defaultdict(list)
    for pair in pairs:
        by_ending[pair[1]].append(pair)
    endings = sorted(chance.ranked(purpose, by_ending), key=lambda end: end in resting)
    return chain.from_iterable(chance.ranked(purpose, by_ending[end]) for end in endings)
