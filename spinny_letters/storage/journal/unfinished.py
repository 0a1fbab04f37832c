"""The games that can be continued."""

from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from ...rules.party.seats import reseated
from ...rules.record.match import SavedMatch
from ...rules.record.scores import same_player
from .. import documents, saved_games
from ..files import StorageError
from . import details, games, players

_AT_A_TABLE = """instr(document, '"seats":')"""


def select(db: Connection, condition: str = "TRUE", *values: object) -> list[SavedMatch]:
    """Oldest first, under their players' names of today. Any that can't be played is left out."""
    query = "SELECT unfinished.id, name, CAST(document AS BLOB) FROM unfinished"
    query += f" JOIN players ON players.id = player WHERE {condition}"
    matches = []
    for game_id, name, document in db.execute(query, values).fetchall():
        with suppress(StorageError):
            match = saved_games.read(document, Path(f"{game_id}.json"))
            recorded = games.find(db, game_id) or match.score
            practice = match.score.practice or recorded.practice
            matches.append(match._replace(score=match.score._replace(name=name, practice=practice)))
    return sorted(matches, key=lambda match: (match.score.date, match.score.time))


def of_player(db: Connection, name: str) -> list[SavedMatch]:
    return select(db, "folded = ?", name.casefold())


def ids(db: Connection) -> set[str]:
    return {game_id for (game_id,) in db.execute("SELECT id FROM unfinished")}


def find(db: Connection, game_id: str) -> SavedMatch | None:
    return next(iter(select(db, "unfinished.id = ?", game_id)), None)


def unrecorded(db: Connection) -> list[SavedMatch]:
    """Those that may have gone further than their recorded score, or than a guest's."""
    recorded = "SELECT games.score FROM games WHERE games.id = unfinished.id"
    return select(db, f"score > coalesce(({recorded}), -1) OR {_AT_A_TABLE}")


def owner(db: Connection, game_id: str) -> str | None:
    query = "SELECT name FROM unfinished JOIN players ON players.id = player"
    row = db.execute(f"{query} WHERE unfinished.id = ?", [game_id]).fetchone()
    return row[0] if row else None


def put(db: Connection, match: SavedMatch) -> None:
    """A game that is known already stays with its player, who may have a new name by now."""
    score = match.score
    player = players.enrol(db, owner(db, score.id) or score.name)
    row = [score.id, player, score.score, documents.dump(match).decode()]
    db.execute("REPLACE INTO unfinished VALUES (?, ?, ?, ?)", row)


def offer(db: Connection, match: SavedMatch) -> bool:
    """Take a game from elsewhere, unless it has been finished here or played as far."""
    score = match.score
    recorded, ours = games.find(db, score.id), find(db, score.id)
    if details.has(db, score.id) or (recorded and recorded.score > score.score):
        return False
    if ours and ours.score.score >= score.score:
        return False
    put(db, match._replace(score=score._replace(name=(recorded or score).name)))
    return True


def hand_over(db: Connection, game_id: str, name: str) -> None:
    query = "UPDATE unfinished SET player = ? WHERE id = ?"
    db.execute(query, [players.enrol(db, name), game_id])


def reseat(db: Connection, old: str, new: str | None) -> None:
    """Follow a rename, or with None a removal, at every table that the player sits at."""
    for match in select(db, _AT_A_TABLE):
        seats = reseated(match.setup.seats, old, new)
        others = tuple(
            score._replace(name=new) if new and same_player(score.name, old) else score
            for score in match.others
            if new or not same_player(score.name, old)
        )
        put(db, match._replace(setup=match.setup._replace(seats=seats), others=others))


def delete(db: Connection, game_id: str) -> None:
    db.execute("DELETE FROM unfinished WHERE id = ?", [game_id])


def drop_overtaken(db: Connection) -> None:
    """Forget saves that are behind their game's record: continuing one would undo points."""
    recorded = "FROM games WHERE games.id = unfinished.id"
    finished = "EXISTS (SELECT 1 FROM details WHERE game = unfinished.id)"
    db.execute(
        f"DELETE FROM unfinished WHERE score < (SELECT games.score {recorded}) OR {finished}"
    )
