"""The recorded games. Every change is noted in the outbox, for the history and the top 10s."""

import json
from collections.abc import Iterable, Iterator
from sqlite3 import Connection
from typing import Any

from ...rules.game.modes import MODES
from ...rules.record.scores import Score
from ...rules.record.streaks import later_tries
from . import players

_SELECT = """
    SELECT name, score, date, time, level, words, longest, marked, practice, board, games.id
    FROM games JOIN players ON players.id = player
"""
_COLUMNS = ("player", *Score._fields[1:])
# REPLACE would delete the old row first, and the game's details with it.
_PUT = f"""
    INSERT INTO games ({", ".join(_COLUMNS)}) VALUES ({", ".join("?" * len(_COLUMNS))})
    ON CONFLICT (id) DO UPDATE SET {", ".join(f"{c} = excluded.{c}" for c in _COLUMNS[:-1])}
"""
OLDEST_FIRST = "ORDER BY date, time, games.rowid"


def select(db: Connection, clauses: str, *values: object) -> Iterator[Score]:
    """`clauses` is SQL of our own. Whatever a player typed goes in `values`."""
    return map(_score, db.execute(f"{_SELECT} {clauses}", values))


def find(db: Connection, game_id: str) -> Score | None:
    return next(select(db, "WHERE games.id = ?", game_id), None)


def of_player(db: Connection, name: str, board: str, latest: int = -1) -> list[Score]:
    """A player's games on one board, or just the latest few, oldest first."""
    clauses = "WHERE folded = ? AND board = ? ORDER BY date DESC, time DESC, games.rowid DESC"
    return list(select(db, f"{clauses} LIMIT ?", name.casefold(), board, latest))[::-1]


def counts(db: Connection, name: str) -> dict[str, int]:
    """How many games a player has on each board."""
    query = f"SELECT board, count(*) FROM games WHERE player = {players.ID} GROUP BY board"
    return dict(db.execute(query, [name.casefold()]))


def counts_by_player(db: Connection) -> dict[str, int]:
    games = "SELECT count(*) FROM games WHERE player = players.id"
    return dict(db.execute(f"SELECT name, ({games}) FROM players ORDER BY folded"))


def best(db: Connection, name: str, board: str, before: Score | None = None) -> int | None:
    """A player's best score that counts, of all or of the games that began before one."""
    query = f"SELECT max(score) FROM games WHERE player = {players.ID} AND board = ?"
    query += " AND NOT practice"
    values = [name.casefold(), board]
    if before:
        query += " AND (date, time) <= (?, ?) AND id != ?"
        values += [before.date, before.time, before.id]
    score: int | None = db.execute(query, values).fetchone()[0]
    return score


def highest_level(db: Connection, name: str, board: str) -> int:
    query = f"SELECT max(level) FROM games WHERE player = {players.ID} AND board = ?"
    return int(db.execute(query, [name.casefold(), board]).fetchone()[0] or 0)


def counted(db: Connection, name: str, board: str) -> list[Score]:
    """A player's games on one board, other than practice."""
    return list(
        select(db, "WHERE folded = ? AND board = ? AND NOT practice", name.casefold(), board)
    )


def tries(db: Connection, name: str, board: str, day: str) -> list[Score]:
    """A player's games of one day and board, other than practice."""
    clauses = "WHERE folded = ? AND board = ? AND date = ? AND NOT practice"
    return list(select(db, clauses, name.casefold(), board, day))


def put(db: Connection, score: Score, *, in_history: bool = False) -> None:
    """Add a game, or replace the one with its id. Of two tries at a Daily, the earlier counts."""
    db.execute(_PUT, [players.enrol(db, score.name), *score[1:]])
    db.execute("REPLACE INTO outbox VALUES (?, ?, NULL)", [score.id, in_history])
    if MODES[score.board].daily and score.date and not score.practice:
        for later in later_tries(tries(db, score.name, score.board, score.date)):
            put(db, later._replace(practice=True))


def delete(db: Connection, scores: Iterable[Score], *, in_history: bool = False) -> None:
    for score in scores:
        db.execute("DELETE FROM games WHERE id = ?", [score.id])
        db.execute("DELETE FROM unfinished WHERE id = ?", [score.id])
        entry = [score.id, in_history, json.dumps(score)]
        db.execute("REPLACE INTO outbox VALUES (?, ?, ?)", entry)


def _score(row: Any) -> Score:
    *others, marked, practice, board, game_id = row
    return Score._make([*others, bool(marked), bool(practice), board, game_id])
