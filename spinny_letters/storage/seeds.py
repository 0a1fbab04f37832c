"""Where the rules' chance comes from."""

import os
from collections.abc import Iterator
from itertools import count

from ..rules.game.chance import SEEDS


def seeds(first: int | None) -> Iterator[int]:
    """A seed for each game: counting up from the one given, or else from the system's entropy."""
    for game in count():
        yield (int.from_bytes(os.urandom(4), "big") if first is None else first + game) % SEEDS
