"""Merging another journal into this one: players by name, and games by id."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import NamedTuple

from ...rules.record.players import Player
from ...rules.record.scores import Score, clean_name
from ..documents import DamagedError
from ..score_format import checked
from . import details, facts, games, players, unfinished

_REPORT_EVERY = 500


class Merged(NamedTuple):
    games: int
    players: int
    unfinished: int


def merge(db: Connection, source: Connection, progress: Callable[[float], object]) -> Merged:
    """Where both have a game, ours stands unless theirs went further."""
    before = len(players.everyone(db))
    theirs = {player.name: _cleaned(player) for player in players.everyone(source)}
    scores = list(games.select(source, games.OLDEST_FIRST))
    matches = unfinished.select(source)
    owners: dict[str, str] = {}
    """Whose their players' games are here, which after a rename is another name."""
    arrived: set[str] = set()
    added = 0
    for number, score in enumerate(scores):
        if ours := games.find(db, score.id):
            owners.setdefault(score.name, ours.name)
        elif score.name not in arrived:
            arrived.add(score.name)
            players.add(db, theirs[score.name])
        added += _merge_game(db, source, score, ours)
        if number % _REPORT_EVERY == 0:
            progress(number / len(scores))
    for match in matches:
        if owner := unfinished.owner(db, match.score.id):
            owners.setdefault(match.score.name, owner)
    for name, player in theirs.items():
        if name not in owners:
            players.add(db, player)
        is_here = players.find(db, player.name) is not None
        facts.copy(source, name, db, player.name if is_here else owners[name])
    continued = sum(unfinished.offer(db, match) for match in matches)
    unfinished.drop_overtaken(db)
    return Merged(added, len(players.everyone(db)) - before, continued)


def _merge_game(db: Connection, source: Connection, theirs: Score, ours: Score | None) -> bool:
    score = checked(theirs)
    if not score.id:
        raise DamagedError("a game has no id")
    further = ours is None or score.score > ours.score
    if further:
        games.put(db, score._replace(name=(ours or score).name))
    if ours and further:
        details.delete(db, score.id)
    wanted = further or (ours and ours.score == score.score and not details.has(db, score.id))
    if wanted and (kept := details.stored(source, score.id)):
        details.put_stored(db, score.id, *kept)
    return further


def _cleaned(player: Player) -> Player:
    return player._replace(name=clean_name(player.name))
