"""The journal's file: its tables, its version and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from .. import files
from ..documents import LaterReleaseError
from ..files import StorageError

# A released step never changes. A later format adds a step, and a sample to tests/samples.
_STEPS = (
    """
    CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        folded TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        color INTEGER NOT NULL,
        easy INTEGER NOT NULL
    );
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        board TEXT NOT NULL,
        date TEXT NOT NULL,
        time TEXT NOT NULL,
        score INTEGER NOT NULL,
        level INTEGER,
        words INTEGER NOT NULL,
        longest TEXT NOT NULL,
        marked INTEGER NOT NULL,
        practice INTEGER NOT NULL
    );
    CREATE INDEX games_by_player ON games (player, board, date, time, practice, score);
    CREATE TABLE details (
        game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        played TEXT NOT NULL,
        document TEXT NOT NULL
    );
    CREATE TABLE unfinished (
        id TEXT PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        score INTEGER NOT NULL,
        document TEXT NOT NULL
    );
    CREATE TABLE facts (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        topic TEXT NOT NULL,
        key TEXT NOT NULL,
        number REAL NOT NULL,
        document TEXT NOT NULL,
        changed REAL NOT NULL,
        PRIMARY KEY (player, topic, key)
    );
    CREATE INDEX facts_by_number ON facts (player, topic, number);
    CREATE TABLE outbox (game TEXT PRIMARY KEY, in_history INTEGER NOT NULL, removed TEXT);
    CREATE TABLE bookmark (offset INTEGER NOT NULL, checksum INTEGER NOT NULL, restored INTEGER);
    INSERT INTO bookmark VALUES (0, 0, 1)
    """,
)
VERSION = len(_STEPS)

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


@contextmanager
def reading(path: Path) -> Iterator[Connection]:
    """One steady view of the journal. A journal that isn't there yet reads as an empty one."""
    with _explained("read", path):
        if exists(path):
            with _connected(path) as db:
                if version := _version(db, path):
                    if version < VERSION:
                        with writing(path):
                            pass  # Any transaction brings an earlier format up to date.
                    db.execute("BEGIN")
                    yield db
                    return
        with empty() as db:
            yield db


@contextmanager
def empty() -> Iterator[Connection]:
    with _connected(":memory:") as db:
        db.executescript(";".join(_STEPS))
        yield db


@contextmanager
def writing(path: Path) -> Iterator[Connection]:
    """A transaction: all of it is saved, or none."""
    files.make_folder(path.parent)
    with _explained("save", path), _connected(path) as db:
        # Spilling a large change to the disk would lock out the window's reads until its end.
        db.executescript("PRAGMA foreign_keys = ON; PRAGMA cache_spill = OFF; BEGIN IMMEDIATE")
        _upgrade(db, path)
        yield db
        db.execute("COMMIT")


def exists(path: Path) -> bool:
    with files.explained("read", path):
        return path.is_file() and path.stat().st_size > 0


def check(path: Path) -> None:
    """Raise DamagedJournalError unless the file is sound, and has our tables and no others."""
    with _explained("read", path), _connected(path) as db, _connected(":memory:") as model:
        for step in _STEPS[: _version(db, path)]:
            model.executescript(step)
        if _layout(db) != _layout(model) or db.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise DamagedJournalError(path)


def copy(path: Path, target: Path) -> None:
    """Copy the journal as it stands between transactions."""
    with files.drafting(target) as draft, _explained("read", path), _connected(path) as db:
        db.execute("BEGIN")
        _version(db, path)
        with _explained("save", target, damaged=path), _connected(draft) as new:
            db.backup(new)


@contextmanager
def _connected(path: Path | str) -> Iterator[Connection]:
    with closing(sqlite3.connect(path, timeout=files.LOCK_SECONDS, isolation_level=None)) as db:
        yield db


@contextmanager
def _explained(verb: str, path: Path, damaged: Path | None = None) -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        # Before Python 3.11, only its text tells one SQLite error from another.
        for sign, cause in _CAUSES.items():
            if sign in str(error):
                raise StorageError(f"Couldn't {verb} {path}: {cause}.") from error
        raise DamagedJournalError(damaged or path) from error


def _version(db: Connection, path: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise LaterReleaseError(path)
    if version < 0 or (version == 0 and _layout(db)):
        raise DamagedJournalError(path)
    return version


def _upgrade(db: Connection, path: Path) -> None:
    for number in range(_version(db, path), VERSION):
        for statement in _STEPS[number].split(";"):  # executescript would end the transaction.
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {number + 1}")


def _layout(db: Connection) -> set[tuple[str, str]]:
    rows = db.execute("SELECT name, sql FROM sqlite_master WHERE name NOT GLOB 'sqlite_*'")
    return {(name, "".join(str(sql).split())) for name, sql in rows}
