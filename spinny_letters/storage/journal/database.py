"""The journal's file: its tables, its version and its transactions."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from .. import files
from ..files import LaterReleaseError, StorageError

VERSION = 2
SCHEMA = """
    CREATE TABLE players (
        key INTEGER PRIMARY KEY,
        folded TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        color INTEGER NOT NULL,
        easy INTEGER NOT NULL,
        text_size INTEGER NOT NULL,
        changed REAL NOT NULL
    );
    CREATE TABLE ids (
        id TEXT PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
    );
    CREATE INDEX ids_by_player ON ids (player);
    CREATE TABLE games (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        score INTEGER NOT NULL,
        date TEXT NOT NULL,
        time TEXT NOT NULL,
        level INTEGER,
        words INTEGER NOT NULL,
        longest TEXT NOT NULL,
        marked INTEGER NOT NULL,
        practice INTEGER NOT NULL,
        board TEXT NOT NULL,
        id TEXT PRIMARY KEY,
        stage INTEGER NOT NULL,
        checksum INTEGER NOT NULL,
        listed INTEGER NOT NULL,
        ranked INTEGER NOT NULL,
        changed REAL NOT NULL,
        in_history INTEGER NOT NULL
    );
    CREATE INDEX games_by_player ON games (player, board, date, time, listed, practice, score);
    CREATE INDEX games_by_score ON games (board, score DESC, date, time);
    CREATE INDEX games_unfinished ON games (player) WHERE stage = 1;
    CREATE INDEX games_unwritten ON games (id) WHERE listed AND NOT in_history;
    CREATE TABLE documents (
        game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        seed INTEGER,
        ending TEXT NOT NULL,
        pack TEXT NOT NULL,
        rival TEXT NOT NULL,
        played TEXT NOT NULL,
        json BLOB NOT NULL
    );
    CREATE INDEX documents_by_pack ON documents (pack) WHERE pack != '';
    CREATE TABLE words (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        word TEXT NOT NULL,
        due INTEGER NOT NULL,
        clue TEXT NOT NULL,
        reviewed INTEGER,
        stability REAL,
        difficulty REAL,
        pack_id TEXT NOT NULL,
        removed INTEGER NOT NULL,
        changed REAL NOT NULL,
        PRIMARY KEY (player, word)
    );
    CREATE INDEX words_by_due ON words (player, removed, due);
    CREATE TABLE packs (
        id TEXT PRIMARY KEY,
        folded TEXT,
        name TEXT NOT NULL,
        versions TEXT NOT NULL,
        changed REAL NOT NULL
    );
    CREATE TABLE removals (digest TEXT PRIMARY KEY, stands INTEGER NOT NULL, changed REAL NOT NULL);
    CREATE TABLE stamps (file TEXT PRIMARY KEY, stamp TEXT NOT NULL)
"""
"""What the names leave unsaid:

- A player has one of `ids` from each computer that first knew them, and a pack one of `packs`.
  A removed pack has no `folded` name.
- `changed` says which of two journals' rows is newer. It never falls, whatever the clock does.
- A game is `listed` once it is worth recording, and `ranked` until the top 10s start afresh.
- `removals` has digests of ids, since the id of a score in the oldest format spells a name.
- `stamps` say how the other files stood when they were last read or written.

A released schema never changes. A later one needs a migration, and a sample in tests/samples.
"""

_CAUSES = {
    "locked": "another program is holding it",
    "full": "no space is left on the disk",
    "I/O": "the disk refused it, and may be full",
    "readonly": "it is read-only",
    "unable to open": "it can't be opened",
}


class DamagedJournalError(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is damaged.")
        self.path = path


class OlderJournalError(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} has yet to be brought up to date.")


class _Thread(threading.local):
    db: Connection | None = None


class Database:
    """Holds nothing of the file in memory, so that any thread, window or command may use it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.on_error: Callable[[StorageError], object] | None = None
        """If set, a question that can't be answered tells this, and finds nothing."""
        self._thread = _Thread()

    def exists(self) -> bool:
        with files.explained("read", self.path):
            return self.path.is_file() and self.path.stat().st_size > 0

    def version(self) -> int:
        """0 for a journal that isn't there yet."""
        if self._thread.db:
            return self._version(self._thread.db)
        if not self.exists():
            return 0
        with self._connected("read") as db:
            return self._version(db)

    def run(self, sql: str, *values: object) -> list[Any]:
        """`sql` is our own. Whatever a player typed goes in `values`."""
        if self._thread.db:
            return self._thread.db.execute(sql, values).fetchall()
        try:
            with self.reading() as version:
                if 0 < version < VERSION:
                    raise OlderJournalError(self.path)
                return self.run(sql, *values) if version else []
        except StorageError as error:
            if self.on_error is None:
                raise
            self.on_error(error)
            return []

    def value(self, sql: str, *values: object) -> Any:
        return next((row[0] for row in self.run(sql, *values)), None)

    @contextmanager
    def reading(self) -> Iterator[int]:
        """One steady view of the journal. It gives the version."""
        if not self.exists():
            yield 0
            return
        with self._connected("read") as db, self._using(db):
            db.execute("BEGIN")
            yield self._version(db)

    @contextmanager
    def transaction(self, patience: float | None = None, older: bool = False) -> Iterator[None]:
        """All of it is saved, or none. One inside another is part of it."""
        if self._thread.db:
            yield
            return
        files.make_folder(self.path.parent)
        with self._connected("save", patience) as db, self._using(db):
            db.executescript(
                "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                # Spilling a large change to the disk would lock out readers until its end.
                "PRAGMA cache_spill = OFF; PRAGMA cache_size = -200000; BEGIN IMMEDIATE"
            )
            if (version := self._version(db)) == 0:
                self.create()
            elif version < VERSION and not older:
                raise OlderJournalError(self.path)
            yield
            db.execute("COMMIT")

    def create(self) -> None:
        for statement in SCHEMA.split(";"):  # executescript would end the transaction.
            self.run(statement)
        self.run(f"PRAGMA user_version = {VERSION}")

    def check(self, schemas: tuple[str, ...]) -> None:
        """Raise DamagedJournalError unless the file is sound, with one schema's tables alone."""
        with self._connected("read") as db, closing(sqlite3.connect(":memory:")) as model:
            model.executescript(("", *schemas)[self._version(db)])
            if _layout(db) != _layout(model) or [*db.execute("PRAGMA quick_check")] != [("ok",)]:
                raise DamagedJournalError(self.path)

    def copy(self, target: Path) -> None:
        """Copy the journal as it stands between transactions."""
        with files.drafting(target) as draft, self._connected("read") as db:
            db.execute("BEGIN")
            self._version(db)
            with self._explained("save", target), closing(sqlite3.connect(draft)) as new:
                db.backup(new)

    def scrub(self) -> None:
        """Leave nothing of what has been deleted in the file's spare room."""
        with self._connected("save") as db:
            db.execute("VACUUM")

    @contextmanager
    def _connected(self, verb: str, patience: float | None = None) -> Iterator[Connection]:
        timeout = files.LOCK_SECONDS if patience is None else patience
        with (
            self._explained(verb, self.path),
            closing(sqlite3.connect(self.path, timeout=timeout, isolation_level=None)) as db,
        ):
            yield db

    @contextmanager
    def _using(self, db: Connection) -> Iterator[None]:
        self._thread.db = db
        try:
            yield
        finally:
            self._thread.db = None

    @contextmanager
    def _explained(self, verb: str, path: Path) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            # Before Python 3.11, only its text tells one SQLite error from another.
            for sign, cause in _CAUSES.items():
                if sign in str(error):
                    raise StorageError(f"Couldn't {verb} {path}: {cause}.") from error
            raise DamagedJournalError(self.path) from error

    def _version(self, db: Connection) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            raise LaterReleaseError(self.path)
        if version < 0 or (version == 0 and _layout(db)):
            raise DamagedJournalError(self.path)
        return version


def _layout(db: Connection) -> set[tuple[str, str]]:
    rows = db.execute("SELECT name, sql FROM sqlite_master WHERE name NOT GLOB 'sqlite_*'")
    return {(name, "".join(str(sql).split())) for name, sql in rows}
