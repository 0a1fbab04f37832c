"""How each round of a game went, in terms that give no word away."""

from enum import Enum, auto

from ..game.values import RoundRecord

BRILLIANT_POINTS = 300
"""A rare word of eight letters earns that much, as does a less common one of ten."""
QUICK_SECONDS = 3
SLOW_SECONDS = 10


class Answered(Enum):
    BRILLIANTLY = auto()
    QUICKLY = auto()
    STEADILY = auto()
    SLOWLY = auto()
    WITH_HINT = auto()
    NOT_AT_ALL = auto()


def how_answered(pair: RoundRecord) -> Answered:
    if not pair.word:
        return Answered.NOT_AT_ALL
    if pair.hints:
        return Answered.WITH_HINT
    if pair.points >= BRILLIANT_POINTS:
        return Answered.BRILLIANTLY
    if pair.seconds <= QUICK_SECONDS:
        return Answered.QUICKLY
    return Answered.SLOWLY if pair.seconds >= SLOW_SECONDS else Answered.STEADILY


def slots_filled(rack: RoundRecord) -> int:
    return rack.slots - len(rack.missed)


def used_every_letter(rack: RoundRecord) -> bool:
    return len(rack.letters) in map(len, rack.found)
