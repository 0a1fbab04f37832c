"""What a word is worth: its letters times its multiplier. No dictionary is asked."""

import math
from typing import NamedTuple

from .bonuses import BONUSES
from .cards import LETTERS, PLUS, TIMES, VALUES, Card, Effect, Held, Play, Spin, in_force


class Beat(NamedTuple):
    """One step of a word's count, with the two numbers as they stand after it."""

    source: int | str
    """A tile's place in the word, the bonus's line, or a charm's or a house rule's name."""
    effect: Effect
    amount: float
    letters: int
    multiplier: float


class Worth(NamedTuple):
    letters: int = 0
    multiplier: float = 1
    meets: bool = False
    beats: tuple[Beat, ...] = ()
    """The tiles, what adds to them, what adds to the multiplier, and what multiplies it."""

    @property
    def points(self) -> int:
        return math.ceil(self.letters * self.multiplier)


def worth_of(word: str, spin: Spin) -> Worth:
    """For one or more of the letters a to z. The order of the charms makes no difference."""
    play = play_of(word, spin)
    cards = [(card, amount_of(card, grown, play)) for card, grown in in_force(spin)]
    gains: list[tuple[int | str, Effect, float]] = [
        (place, LETTERS, VALUES[letter]) for place, letter in enumerate(word)
    ]
    for effect in (LETTERS, PLUS, TIMES):
        if effect is TIMES and play.meets:
            gains.append((spin.bonus, TIMES, BONUSES[spin.bonus].times))
        gains += [(card.name, effect, n) for card, n in cards if n and card.effect is effect]

    letters, multiplier, beats = 0, 1.0, []
    for source, effect, amount in gains:
        if effect is LETTERS:
            letters += int(amount)
        else:
            multiplier = multiplier + amount if effect is PLUS else multiplier * amount
        beats.append(Beat(source, effect, amount, letters, multiplier))
    return Worth(letters, multiplier, play.meets, tuple(beats))


def play_of(word: str, spin: Spin) -> Play:
    return Play(word, bool(BONUSES[spin.bonus].pattern.search(word)), spin)


def amount_of(card: Card, grown: int, play: Play) -> float:
    """A card that grows does so in time for the word that grows it."""
    return max(0, grown + card.amount(play))


def hand_after(word: str, spin: Spin) -> tuple[Held, ...]:
    play = play_of(word, spin)
    return tuple(
        Held(card.name, int(amount_of(card, grown, play)) if card.grows else 0)
        for card, grown in in_force(spin._replace(house=""))
    )
