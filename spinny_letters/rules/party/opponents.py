"""Party's computer opponents. Each is a function from what it can see to a move and its delay."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..game.chance import Chance
from ..game.moves import Step, Submit
from ..words.edition import COMMON
from ..words.letters import Word

READ_SECONDS = 0.7
"""Before the first thought."""
CHECK_SECONDS = 0.4
"""Between the last letter and Enter, so that the whole word can be seen."""
PATIENCE = 6.0
"""An opponent with no word passes after this many seconds, so as not to keep people waiting."""
UNCOMMON_SHARE = 0.4
"""An uncommon word is known this much as often as a common one."""


class Opponent(NamedTuple):
    name: str
    share: float
    """Of the common words, how many it knows."""
    thinking: float
    """The usual seconds to recall a word, if it knows only one."""
    key_seconds: float
    length: int
    """It likes words of about this many letters."""
    slips: float
    """How often its mind goes blank, if it knows only one word."""


OPPONENTS = {
    1: Opponent("Pip", share=0.11, thinking=6.0, key_seconds=0.30, length=4, slips=0.26),
    2: Opponent("Bolt", share=0.16, thinking=5.5, key_seconds=0.25, length=6, slips=0.22),
    3: Opponent("Sage", share=0.24, thinking=5.0, key_seconds=0.20, length=8, slips=0.18),
}


class Sight(NamedTuple):
    """What an opponent goes by."""

    words: Sequence[tuple[int, Word]]
    """The pair's familiar words that nobody has played, each with its SCOWL size."""
    seconds: float
    """Of the whole turn."""
    turn: int


class Plan(NamedTuple):
    move: Submit | Step
    delay: float
    """From the start of the clock. It may be more than the turn has."""
    key_seconds: float = 0

    def typed(self, elapsed: float) -> str:
        """What is in the word box by then."""
        if not isinstance(self.move, Submit):
            return ""
        to_come = math.ceil((self.delay - CHECK_SECONDS - elapsed) / self.key_seconds)
        return self.move.text[: max(0, len(self.move.text) - to_come)]


def plan(opponent: Opponent, sight: Sight, chance: Chance) -> Plan:
    def luck(purpose: str) -> float:
        return chance.fraction(f"{opponent.name}/{purpose}")

    known = [
        word
        for size, word in sight.words
        if luck(word) < opponent.share * (1 if size <= COMMON else UNCOMMON_SHARE)
    ]
    if not known or luck(f"slip/{sight.turn}") < opponent.slips / math.sqrt(len(known)):
        return Plan(Step.SKIP, PATIENCE)
    thought = opponent.thinking / math.sqrt(len(known)) * (0.5 + luck(f"time/{sight.turn}"))
    waits = READ_SECONDS + thought + CHECK_SECONDS
    in_time = [word for word in known if waits + len(word) * opponent.key_seconds < sight.seconds]
    word = min(
        in_time or [min(known, key=len)],
        key=lambda word: abs(len(word) - opponent.length) + 3 * luck(f"{word}/{sight.turn}"),
    )
    return Plan(Submit(word), waits + len(word) * opponent.key_seconds, opponent.key_seconds)
