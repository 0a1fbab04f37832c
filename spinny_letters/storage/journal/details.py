"""What the journal alone knows of a finished game: its rounds and its words."""

import json
from collections.abc import Iterable
from contextlib import suppress
from sqlite3 import Connection

from ...rules.record.keystrokes import Typing
from ...rules.record.result import Details
from ...rules.words.letters import Word
from .. import documents
from ..documents import DamagedError
from . import players


def put(db: Connection, game_id: str, details: Details) -> None:
    # The words played also stand apart, so that a vocabulary needs no game's document parsed.
    document = json.dumps(documents.plain(details), separators=(",", ":"))
    put_stored(db, game_id, " ".join(details.played), document)


def put_stored(db: Connection, game_id: str, played: str, document: str) -> None:
    db.execute("REPLACE INTO details VALUES (?, ?, ?)", [game_id, played, document])


def stored(db: Connection, game_id: str) -> tuple[str, str] | None:
    query = "SELECT CAST(played AS TEXT), CAST(document AS TEXT) FROM details WHERE game = ?"
    row: tuple[str, str] | None = db.execute(query, [game_id]).fetchone()
    return row


def has(db: Connection, game_id: str) -> bool:
    return bool(db.execute("SELECT 1 FROM details WHERE game = ?", [game_id]).fetchone())


def delete(db: Connection, game_id: str) -> None:
    db.execute("DELETE FROM details WHERE game = ?", [game_id])


def find(db: Connection, game_id: str) -> Details | None:
    """None for a game that is unfinished, or known only by its score."""
    if (row := stored(db, game_id)) is None:
        return None
    try:
        return documents.build(Details, json.loads(row[1]))
    except (ValueError, OverflowError, RecursionError, DamagedError):
        return None


def latest_typing(db: Connection, name: str, limit: int) -> list[Typing]:
    """Of those among a player's latest games that measured any, oldest first."""
    query = f"""
        SELECT json_extract(document, '$.typing') FROM details JOIN (
            SELECT id, date, time FROM games WHERE player = {players.ID}
            ORDER BY date DESC, time DESC LIMIT ?
        ) ON id = game WHERE json_valid(document) ORDER BY date, time
    """
    found = []
    for (text,) in db.execute(query, [name.casefold(), limit]):
        with suppress(TypeError, ValueError, OverflowError, DamagedError):
            found.append(documents.build(Typing, json.loads(text)))
    return found


def with_seed(db: Connection, name: str, board: str, seed: int) -> list[str]:
    """The ids of a player's finished games on a board that were dealt from that seed."""
    query = f"""
        SELECT id FROM games JOIN details ON id = game
        WHERE player = {players.ID} AND board = ? AND document GLOB ?
    """
    rows = db.execute(query, [name.casefold(), board, f'{{"seed":{seed}[,}}]*'])
    return [game_id for (game_id,) in rows]


def vocabulary(db: Connection, name: str) -> set[Word]:
    """Every word that a player has played."""
    query = f"SELECT played FROM details JOIN games ON id = game WHERE player = {players.ID}"
    rows: Iterable[tuple[str]] = db.execute(query, [name.casefold()])
    return set(" ".join(played for (played,) in rows).split())
