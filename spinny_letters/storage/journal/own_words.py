"""Each player's own words, kept as facts that are sorted by the day on which they are due."""

from collections.abc import Iterable, Mapping
from datetime import date
from sqlite3 import Connection

from ...rules.learn.own_words import LEARNED_DAYS, Day, Grade, OwnWord, after_game, joining
from ...rules.learn.pack import Entry
from ...rules.words.letters import Word, is_word
from .. import documents
from ..documents import DamagedError
from . import facts, players
from .facts import Fact

TOPIC = "own words"
_DAYS = range(1, date(9000, 1, 1).toordinal())


def soonest(db: Connection, name: str, up_to: Day = _DAYS.stop, limit: int = -1) -> list[OwnWord]:
    """Those that are due by that day, the longest due first."""
    return list(filter(None, map(_read, facts.lowest(db, name, TOPIC, up_to, limit))))


def find(db: Connection, name: str, word: Word) -> OwnWord | None:
    fact = facts.find(db, name, TOPIC, word)
    return _read(fact) if fact else None


def count(db: Connection, name: str, up_to: Day = _DAYS.stop) -> int:
    return facts.count(db, name, TOPIC, up_to)


def count_learned(db: Connection, name: str) -> int:
    query = f"""
        SELECT count(*) FROM facts WHERE player = {players.ID} AND topic = ?
        AND CASE WHEN json_valid(document) THEN json_extract(document, '$.stability') >= ? END
    """
    return int(db.execute(query, [name.casefold(), TOPIC, LEARNED_DAYS]).fetchone()[0])


def put(db: Connection, name: str, words: Iterable[OwnWord]) -> None:
    facts.put(db, name, TOPIC, (Fact(own.word, documents.plain(own), own.due) for own in words))


def add(db: Connection, name: str, entries: Iterable[Entry], today: Day) -> None:
    entries = list(entries)
    put(db, name, joining(entries, _known(db, name, (each.word for each in entries)), today))


def remove(db: Connection, name: str, word: Word) -> None:
    facts.delete(db, name, TOPIC, word)


def learn(
    db: Connection, name: str, beaten_by: Iterable[Entry], grades: Mapping[Word, Grade], today: Day
) -> None:
    beaten_by = list(beaten_by)
    known = _known(db, name, [*(each.word for each in beaten_by), *grades])
    put(db, name, after_game(known, count(db, name, today), beaten_by, grades, today))


def _known(db: Connection, name: str, words: Iterable[Word]) -> dict[Word, OwnWord]:
    return {word: own for word in words if (own := find(db, name, word))}


def _read(fact: Fact) -> OwnWord | None:
    """A word whose schedule can't be read, as after a bad import, starts over."""
    if not is_word(fact.key):
        return None
    try:
        own = documents.build(OwnWord, fact.value)
    except DamagedError:
        return OwnWord(fact.key, _DAYS.start)
    days = own.due in _DAYS and (own.reviewed is None or own.reviewed in _DAYS)
    figures = 0 < (own.stability or 1) < _DAYS.stop and 1 <= (own.difficulty or 1) <= 10
    return own._replace(word=fact.key) if days and figures else OwnWord(fact.key, _DAYS.start)
