"""Time a deal of Clues from the largest pack, and from a long list of scheduled words."""

import tempfile
import time
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median

from spinny_letters.rules.game.modes import TWIST_CLUES
from spinny_letters.rules.game.values import Setup
from spinny_letters.rules.learn.clues import CluesGame
from spinny_letters.rules.learn.own_words import OwnWord
from spinny_letters.rules.learn.pack import MOST_WORDS, Entry
from spinny_letters.rules.record.games import new_game
from spinny_letters.rules.words.lexicon import Lexicon
from spinny_letters.services.assembly import Services
from spinny_letters.services.record import Write
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.journal import changes
from spinny_letters.storage.lists.packs import PackStore

SCHEDULED = 20_000
DEALS = 21
PATIENCE = 60


def measure() -> dict[str, float]:
    """Median milliseconds to choose a game's words and put the first on the rack."""
    with tempfile.TemporaryDirectory() as scratch:
        folder, now = DataFolder(Path(scratch)), datetime.now().astimezone()
        folder.prepare()
        services = Services(folder, count(), lambda: now)
        lexicon, own, name = (
            services.words.lexicon,
            services.own_words,
            services.players.current.name,
        )

        many = _some_words(lexicon, SCHEDULED)
        PackStore(folder).add("Large", list(map(Entry, many[:: SCHEDULED // MOST_WORDS])))
        schedule = (OwnWord(word, own.today + n % 400 - 200) for n, word in enumerate(many))
        put = partial(changes.put_words, services.journal, name, list(schedule))
        services.record.write("schedule", Write(put))
        services.packs.refresh()
        services.jobs.collect(PATIENCE)

        def deal(seed: int, setup: Setup) -> float:
            start = time.perf_counter()
            game = new_game(TWIST_CLUES, name, now, "id", seed, setup=setup)
            assert isinstance(game, CluesGame)
            services.packs.deal(game)
            game.start(lexicon)
            return time.perf_counter() - start

        setups = {
            f"A deal of Clues from a {MOST_WORDS:,}-word pack": Setup(pack="Large"),
            f"A deal of Clues from {SCHEDULED:,} scheduled words": Setup(),
        }
        return {
            figure: median(deal(seed, setup) for seed in range(DEALS)) * 1000
            for figure, setup in setups.items()
        }


def _some_words(lexicon: Lexicon, count: int) -> list[str]:
    words = [word for pair in sorted(lexicon.pairs()) for word in lexicon.words(pair)]
    return words[:: len(words) // count][:count]


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name}: {figure:.1f} ms")
