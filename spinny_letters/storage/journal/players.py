"""The players' table."""

from collections.abc import Iterable
from sqlite3 import Connection

from ...rules.record.players import COLORS, Player, free_color

ID = "(SELECT id FROM players WHERE folded = ?)"
"""For other tables' queries, which pass it a case-folded name."""


def everyone(db: Connection) -> list[Player]:
    rows = db.execute("SELECT name, color, easy FROM players ORDER BY folded")
    return [Player(name, color % COLORS, bool(easy)) for name, color, easy in rows]


def find(db: Connection, name: str) -> int | None:
    found: int | None = db.execute(f"SELECT {ID}", [name.casefold()]).fetchone()[0]
    return found


def enrol(db: Connection, name: str) -> int:
    """The player's id. A new name becomes a player."""
    if (known := find(db, name)) is not None:
        return known
    taken = (color for (color,) in db.execute("SELECT color FROM players"))
    add(db, Player(name, free_color(taken)))
    return enrol(db, name)


def add(db: Connection, player: Player) -> None:
    """Does nothing if the name is taken."""
    query = "INSERT OR IGNORE INTO players (folded, name, color, easy) VALUES (?, ?, ?, ?)"
    db.execute(query, [player.name.casefold(), *player])


def put(db: Connection, player: Player) -> None:
    """Add a player, or change the color and level of the one with that name."""
    query = "UPDATE players SET color = ?, easy = ? WHERE id = ?"
    db.execute(query, [player.color, player.easy, enrol(db, player.name)])


def put_all(db: Connection, everybody: Iterable[Player]) -> None:
    for player in everybody:
        put(db, player)


def rename(db: Connection, player: int, name: str) -> None:
    query = "UPDATE players SET folded = ?, name = ? WHERE id = ?"
    db.execute(query, [name.casefold(), name, player])


def delete(db: Connection, player: int) -> None:
    """All that is the player's goes too."""
    db.execute("DELETE FROM players WHERE id = ?", [player])
