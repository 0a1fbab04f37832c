"""The games that were played on a pack. They know it by its name."""

from collections.abc import Iterator
from sqlite3 import Connection

from ...rules.game.values import Setup
from ...rules.learn.class_table import ClassTable, Rounds, class_table
from ...rules.learn.pack import Pack
from ...rules.record.match import SavedMatch
from ...rules.record.result import Details
from . import details, players, unfinished

_ON_A_PACK = """instr(document, '"pack":')"""


def table(db: Connection, pack: Pack) -> ClassTable:
    """Every named player has a row, so that it shows who is yet to play. Unfinished games count."""
    everyone = players.everyone(db)
    games: dict[str, list[Rounds]] = {player.name: [] for player in everyone}
    for name, _, kept in _finished(db, pack.name):
        games[name].append(kept.rounds)
    for match in _unfinished(db, pack.name):
        games[match.score.name].append(match.clues.rounds if match.clues else ())
    shown = {
        each.name: games[each.name] for each in everyone if games[each.name] or not each.unnamed
    }
    return class_table(shown, {entry.word for entry in pack.entries})


def rename(db: Connection, old: str, new: str) -> None:
    for _, game_id, kept in list(_finished(db, old)):
        details.put(db, game_id, kept._replace(setup=kept.setup._replace(pack=new)))
    for match in _unfinished(db, old):
        unfinished.put(db, match._replace(setup=match.setup._replace(pack=new)))


def _finished(db: Connection, pack: str) -> Iterator[tuple[str, str, Details]]:
    """Each game's player, id and details, oldest first."""
    query = f"""
        SELECT name, game FROM games JOIN details ON game = games.id
        JOIN players ON players.id = player
        WHERE board LIKE '%/clues%' AND {_ON_A_PACK} ORDER BY date, time
    """
    for name, game_id in db.execute(query).fetchall():
        if (kept := details.find(db, game_id)) and _is_on(kept.setup, pack):
            yield name, game_id, kept


def _unfinished(db: Connection, pack: str) -> list[SavedMatch]:
    return [match for match in unfinished.select(db, _ON_A_PACK) if _is_on(match.setup, pack)]


def _is_on(setup: Setup, pack: str) -> bool:
    return setup.pack.casefold() == pack.casefold()
