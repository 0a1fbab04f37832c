"""Freeze today's words for the latest version of the shared deals, and list its racks.

Run it as `python -m tools.freeze_deals`, once for each version. It leaves a frozen one alone.
"""

import shutil
import sys
import textwrap
from collections.abc import Collection, Iterator, Sequence
from datetime import timedelta

from spinny_letters.rules.game.chance import Chance
from spinny_letters.rules.game.modes import TWIST_DAILY, VERSION, Mode, RackKind
from spinny_letters.rules.game.moves import Step
from spinny_letters.rules.game.values import Round
from spinny_letters.rules.rack.racks import Rack, RackDealer, familiar_answers
from spinny_letters.rules.record.daily import SECOND_VERSION, deals_on
from spinny_letters.rules.words.letters import Word
from spinny_letters.rules.words.lexicon import Lexicon
from spinny_letters.storage.folder import DATA
from spinny_letters.storage.words.built_in import load_lexicon

from .simulate.players import started

LISTS = ("added", "never_show", "slurs", "unfamiliar", "unsuitable", "well_known")
SUFFIXES = ("s", "ed", "ing")
PLAIN_FOR_EACH_SUFFIXED = 5
MONTH = 31
"""The racks of that many Dailies before the change of version are left out."""
HEADER = """\
# One full-length word for each Word Twist rack of this version of the shared deals.
# Written by tools/freeze_deals.py. Any change would change the deals of released codes and dates.
"""


def main() -> None:
    folder = DATA / f"spin{VERSION}"
    if folder.exists():
        sys.exit(f"Version {VERSION} is frozen already, in {folder}.")
    folder.mkdir()
    for name in LISTS:
        shutil.copy(DATA / f"{name}.txt", folder)
    lexicon = load_lexicon()
    month = (deals_on(TWIST_DAILY, SECOND_VERSION - timedelta(1 + back)) for back in range(MONTH))
    recent = {rack.letters for deals in month for rack in racks_of(lexicon, *deals)}
    deck = lexicon.frozen(VERSION).built_in
    lists = [rack_words(deck, stage, recent) for stage in TWIST_DAILY.stages]
    text = "\n\n".join(textwrap.fill(" ".join(words), 100) for words in lists)
    (folder / "racks.txt").write_bytes(f"{HEADER}{text}\n".encode())
    print("Racks of each length:", *map(len, lists))


def rack_words(deck: Lexicon, stage: RackKind, left_out: Collection[Rack]) -> list[Word]:
    """Some racks that only a suffix solves stay in, or players could rule the suffixes out."""
    plain: list[Word] = []
    suffixed: list[Word] = []
    for words in _solutions(deck, stage, left_out):
        word = min(words, key=lambda each: (each.endswith(SUFFIXES), deck.size(each)))
        (suffixed if word.endswith(SUFFIXES) else plain).append(word)
    return sorted(plain + suffixed[: len(plain) // PLAIN_FOR_EACH_SUFFIXED])


def racks_of(lexicon: Lexicon, mode: Mode, seed: int) -> Sequence[Round]:
    game = started(mode, lexicon, seed)
    while not game.ending:
        game.play(Step.FINISH)
        game.play(Step.NEXT)
    return game.records()


def _solutions(deck: Lexicon, stage: RackKind, left_out: Collection[Rack]) -> Iterator[list[Word]]:
    """The full-length words of each rack that has a common one, and no unsuitable one."""
    dealer = RackDealer(deck, Chance(0), left_out)
    while rack := dealer.deal(stage):
        words = [word for word in familiar_answers(rack, deck) if len(word) == len(rack)]
        is_common = any((deck.size(word) or 0) <= stage.size for word in words)
        if is_common and not any(map(deck.is_unsuitable, words)):
            yield words


if __name__ == "__main__":
    main()
