"""How each player, and the class as a whole, has done on one pack."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ..game.values import Round
from ..words.letters import Word
from .own_words import first_tries
from .pack import Entry, key_of

HARDEST = 5

Rounds = tuple[Round, ...]


class Miss(NamedTuple):
    """A word that a player didn't get right at the first try, in one game or more."""

    word: Word
    spellings: tuple[str, ...]
    skipped: bool
    hinted: bool


class Row(NamedTuple):
    name: str
    games: int
    right: int
    """At the first try, with no hint."""
    asked: int
    misses: tuple[Miss, ...]


class ClassTable(NamedTuple):
    rows: list[Row]
    hardest: list[tuple[Word, int]]
    """Each with the number of players who missed it, most first."""


def class_table(games: Mapping[str, Iterable[Rounds]], items: Sequence[Entry]) -> ClassTable:
    """Only the pack's present words count, so a pack refilled for a new week starts afresh."""
    written = {item.word: item.text for item in items}
    rows = [_row(name, played, written) for name, played in games.items()]
    missers = Counter(sorted(miss.word for row in rows for miss in row.misses))
    return ClassTable(rows, missers.most_common(HARDEST))


def _row(name: str, played: Iterable[Rounds], written: Mapping[str, str]) -> Row:
    games = [
        [
            replace(each, target=text)
            for each in rounds
            if (text := written.get(key_of(each.target)))
        ]
        for rounds in played
    ]
    tries = [first_tries(rounds) for rounds in games]
    firsts = [record for game in tries for record in game]
    missed = sorted({record.target for record in firsts if not record.flawless})
    every = [record for rounds in games for record in rounds]
    misses = (_miss(word, [each for each in every if each.target == word]) for word in missed)
    right = sum(record.flawless for record in firsts)
    return Row(name, sum(map(bool, tries)), right, len(firsts), tuple(misses))


def _miss(word: Word, rounds: Sequence[Round]) -> Miss:
    spellings = tuple(dict.fromkeys(typed for each in rounds for typed in each.refused))
    skipped, hinted = any(each.skipped for each in rounds), any(each.hints for each in rounds)
    return Miss(word, spellings, skipped, hinted)
