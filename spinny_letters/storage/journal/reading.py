"""Reading a whole journal of any format, for the merge or for the migration."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from ...rules.game.players import Seat, clean_name
from ...rules.game.values import Details, Score, Setup
from ...rules.learn.own_words import OwnWord
from ...rules.party.seats import entry_id, game_of
from .. import files
from ..files import DamagedError, StorageError
from ..folder import DataFolder
from ..lists.packs import PackStore
from ..progress import Progress, counted, part
from ..public_files import LIMIT, check_ours, checked
from . import entries
from .database import SCHEMA, VERSION, DamagedJournalError
from .entries import Document, Entry, Stage, digest
from .journal import GAMES, SCORE, WORD, Journal, built_in_id
from .merge import Arrivals, PackRow, Person, merge
from .old_saves import read_old_save

FORMAT_1 = """
    CREATE TABLE players (
        id INTEGER PRIMARY KEY, folded TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
        color INTEGER NOT NULL, easy INTEGER NOT NULL
    );
    CREATE TABLE games (
        id TEXT PRIMARY KEY, player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        board TEXT NOT NULL, date TEXT NOT NULL, time TEXT NOT NULL, score INTEGER NOT NULL,
        level INTEGER, words INTEGER NOT NULL, longest TEXT NOT NULL, marked INTEGER NOT NULL,
        practice INTEGER NOT NULL
    );
    CREATE INDEX games_by_player ON games (player, board, date, time, practice, score);
    CREATE TABLE details (
        game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, played TEXT NOT NULL,
        document TEXT NOT NULL
    );
    CREATE TABLE unfinished (
        id TEXT PRIMARY KEY, player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        score INTEGER NOT NULL, document TEXT NOT NULL
    );
    CREATE TABLE facts (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, topic TEXT NOT NULL,
        key TEXT NOT NULL, number REAL NOT NULL, document TEXT NOT NULL, changed REAL NOT NULL,
        PRIMARY KEY (player, topic, key)
    );
    CREATE INDEX facts_by_number ON facts (player, topic, number);
    CREATE TABLE outbox (game TEXT PRIMARY KEY, in_history INTEGER NOT NULL, removed TEXT);
    CREATE TABLE bookmark (offset INTEGER NOT NULL, checksum INTEGER NOT NULL, restored INTEGER)
"""
_TABLES_1 = ("bookmark", "outbox", "facts", "unfinished", "details", "games", "players")
_UNREADABLE = (msgspec.DecodeError, ValueError, TypeError, RecursionError)


def check(journal: Journal) -> None:
    journal.check((FORMAT_1, SCHEMA))


def read(journal: Journal, folder: Path, progress: Progress = lambda _: None) -> Arrivals:
    """`folder` is the data folder that has the journal's packs."""
    check(journal)
    with journal.reading() as version:
        return _read(journal, version, folder, progress) if version else Arrivals()


def migrate(journal: Journal, progress: Progress) -> None:
    """It is one transaction, so SQLite keeps the old journal until the new one is whole."""
    check(journal)
    with journal.transaction(older=True):
        if (version := journal.version()) < VERSION:  # Another window may have been quicker.
            arrivals = _read(journal, version, journal.path.parent, part(progress, 0, 0.6))
            for table in _TABLES_1:
                journal.run(f"DROP TABLE {table}")
            journal.create()
            merge(journal, arrivals, progress=part(progress, 0.6, 1))


def adds_nothing(copy: Journal, journal: Journal) -> bool:
    """Of two journals of format 1. It is far quicker to see than to merge."""
    queries = [f"SELECT * FROM {table}" for table in ("players", "games", "unfinished", "facts")]
    with suppress(StorageError), copy.reading() as version, journal.reading() as ours:
        return version == ours == 1 and all(
            set(copy.run(query)) <= set(journal.run(query))
            for query in (*queries, "SELECT game FROM details")
        )
    return False


def read_save(path: Path) -> Arrivals:
    """An unfinished game of the first release. A damaged one is set aside, and reported once."""
    check_ours(path)
    try:
        game = read_old_save(files.read(path, LIMIT) or b"")
        game.score = checked(game.score)
    except (ValueError, DamagedError):
        raise StorageError(
            f"A saved game is damaged. It is kept as {files.set_aside(path)}."
        ) from None
    seats = [replace(s, player="" if s.strength else entries.new_id()) for s in game.setup.seats]
    game.setup = replace(game.setup, seats=tuple(seats))
    people = [
        Person(clean_name(s.name), s.color, s.easy, 0, (s.player,)) for s in seats if s.player
    ]
    return Arrivals(entries.unfinished(game), people)


def _read(journal: Journal, version: int, folder: Path, progress: Progress) -> Arrivals:
    try:
        return _Format1(journal, folder).read(progress) if version == 1 else _read_2(journal)
    except (*_UNREADABLE, DamagedError):
        raise DamagedJournalError(journal.path) from None


def _read_2(journal: Journal) -> Arrivals:
    """SQLite lets a column hold anything, so each is checked."""

    def rows(kind: Any, query: str) -> Any:
        return msgspec.convert(journal.run(query), list[kind], strict=False)

    ids = defaultdict(list)
    for key, id_ in rows(tuple[int, str], "SELECT player, id FROM ids ORDER BY rowid"):
        ids[key].append(id_)
    query = "SELECT key, name, color, easy, changed, text_size FROM players"
    players = rows(tuple[int, str, int, bool, float, int], query)
    people = [
        Person(clean_name(name), color, easy, changed, tuple(ids[key]), text_size)
        for key, name, color, easy, changed, text_size in players
    ]
    documents = journal.run("SELECT * FROM documents")
    by_game = {row[0]: msgspec.convert(row[1:], Document) for row in documents}
    query = f"SELECT {SCORE}, stage, checksum, listed, ranked, games.changed FROM {GAMES}"
    games = []
    for row in journal.run(f"{query} ORDER BY games.rowid"):
        facts = msgspec.convert(row[11:], tuple[Stage, int, bool, bool, float], strict=False)
        games.append(Entry(_score(row[:11]), *facts, by_game.get(row[10])))
    query = f"SELECT name, removed, words.changed, {WORD} FROM words JOIN players ON key = player"
    words = [
        (clean_name(name), _own_word(own), bool(removed), float(changed))
        for name, removed, changed, *own in journal.run(query)
    ]
    removals = rows(tuple[str, bool, float], "SELECT * FROM removals")
    return Arrivals(games, people, words, rows(PackRow, "SELECT * FROM packs"), removals)


def _score(row: Any) -> Score:
    fields = dict(zip(Score.__struct_fields__, row, strict=True))
    score = checked(msgspec.convert(fields, Score, strict=False))
    if not score.id:
        raise DamagedError("a game has no id")
    return score


def _own_word(row: Any) -> OwnWord:
    return msgspec.convert(dict(zip(OwnWord.__struct_fields__, row, strict=True)), OwnWord)


class _Format1:
    """It knew players and packs by name alone.

    Each gets an id from its name and its oldest game, so that any copy of the journal, on any
    computer, gives it the same one.
    """

    def __init__(self, journal: Journal, folder: Path) -> None:
        self._journal = journal
        packs, _ = PackStore(DataFolder(folder)).load_all()
        self._built_in = {pack.name.casefold() for pack in packs if pack.built_in}
        self._ids: dict[str, str] = {}
        self._owners: dict[str, str] = {}
        self._hosts: dict[str, int] = {}
        """The seat of the player who kept each party. Theirs is the record with the plain id."""
        self._packs: dict[str, PackRow] = {}

    def read(self, progress: Progress) -> Arrivals:
        run, players = self._journal.run, "JOIN players ON players.id = player"
        oldest = "SELECT id FROM games WHERE player = players.id ORDER BY date, time, id"
        people = []
        for name, color, easy, game in run(f"SELECT name, color, easy, ({oldest}) FROM players"):
            name = clean_name(name)
            self._ids[name.casefold()] = id_ = digest(f"{name.casefold()}/{game}")
            people.append(Person(name, int(color), bool(easy), 0, (id_,)))
        query = (
            f"SELECT {SCORE}, document FROM games {players} LEFT JOIN details ON game = games.id"
        )
        rows = counted(run(f"{query} ORDER BY games.rowid"), part(progress, 0, 0.3))
        games = [(_score(row[:-1]), row[-1]) for row in rows]
        self._owners = {score.id: score.name for score, _ in games}
        by_age = sorted(games, key=lambda game: (game[0].date, game[0].time, game[0].id))
        finished = {
            score.id: self._finished(score, json)
            for score, json in counted(by_age, part(progress, 0.3, 1))
        }
        saves = run(f"SELECT name, CAST(document AS BLOB) FROM unfinished {players}")
        unfinished = [entry for name, json in saves for entry in self._unfinished(name, json)]
        query = (
            f"SELECT name, key, document, changed FROM facts {players} WHERE topic = 'own words'"
        )
        words = [word for row in run(query) for word in self._word(*row)]
        in_order = [finished[score.id] for score, _ in games]
        return Arrivals([*in_order, *unfinished], people, words, [*self._packs.values()])

    def _finished(self, score: Score, json: str | None) -> Entry:
        with suppress(*_UNREADABLE):
            details = msgspec.json.decode(json or "", type=Details)
            if details.setup.seats:
                self._hosts[score.id] = details.setup.seat
            details = replace(details, setup=self._setup(details.setup, score))
            return entries.finished(score, details)
        return Entry(score)

    def _unfinished(self, name: str, json: bytes) -> Iterator[Entry]:
        with suppress(ValueError):
            game = read_old_save(json)
            game.score = checked(replace(game.score, name=name))
            game.setup = self._setup(game.setup, game.score)
            yield from entries.unfinished(game)

    def _word(self, name: str, word: str, json: str, changed: float) -> Iterator[Any]:
        """A word whose schedule can't be read starts over."""
        for document in (json, msgspec.json.encode({"word": word, "due": 1})):
            with suppress(*_UNREADABLE):
                own = msgspec.json.decode(document, type=OwnWord)
                yield clean_name(name), own, False, float(changed)
                return

    def _setup(self, setup: Setup, score: Score) -> Setup:
        if setup.seats:
            seats = (self._seat(setup, number, score) for number in range(len(setup.seats)))
            setup = replace(setup, seats=tuple(seats))
        if (folded := setup.pack.casefold()) in self._built_in:
            return replace(setup, pack_id=built_in_id(folded))
        if folded:
            if folded not in self._packs:
                self._packs[folded] = PackRow(digest(f"{folded}/{score.id}"), folded, setup.pack)
            return replace(setup, pack_id=self._packs[folded].id)
        return setup

    def _seat(self, setup: Setup, number: int, score: Score) -> Seat:
        """A seat has its name of that day, and its person's record of the game their name now."""
        seat, game = setup.seats[number], game_of(score.id)
        if seat.strength or seat.removed:
            return seat
        name = score.name if number == setup.seat else self._owners.get(entry_id(game, number))
        if name is None and self._hosts.get(game) == number:
            name = self._owners[game]
        name = name or seat.name
        return replace(seat, name=name, player=self._ids.get(name.casefold(), ""))
