"""The changes that touch several tables."""

from sqlite3 import Connection

from ...rules.game.modes import MODES
from ...rules.record.match import SavedMatch, worth_recording
from ...rules.record.result import Details
from ...rules.record.scores import Score
from . import details, facts, games, players, unfinished


def keep(db: Connection, match: SavedMatch) -> None:
    """Save a game in progress, and record its score so far."""
    unfinished.put(db, match)
    for score in filter(worth_recording, (match.score, *match.others)):
        _record(db, score)


def finish(db: Connection, score: Score, kept: Details) -> None:
    _record(db, score)
    details.put(db, score.id, kept)
    unfinished.delete(db, score.id)


def move_game(db: Connection, game_id: str, name: str) -> None:
    """Give a game to another player. It never displaces a Daily try of that player's own."""
    if score := games.find(db, game_id):
        theirs = games.tries(db, name, score.board, score.date) if MODES[score.board].daily else []
        practice = score.practice or any(each.id != game_id for each in theirs)
        games.put(db, score._replace(name=name, practice=practice))
        unfinished.hand_over(db, game_id, name)


def rename_player(db: Connection, old: str, new: str) -> None:
    """If another player has the new name, the two become one."""
    player, other = players.enrol(db, old), players.find(db, new)
    merging = other not in (None, player)
    unfinished.reseat(db, old, new)
    if not merging:
        players.rename(db, player, new)
    for score in list(games.select(db, "WHERE player = ?", player)):
        games.put(db, score._replace(name=new))
    if merging:
        db.execute("UPDATE unfinished SET player = ? WHERE player = ?", [other, player])
        facts.copy(db, old, db, new)
        players.delete(db, player)


def remove_player(db: Connection, name: str) -> None:
    if (player := players.find(db, name)) is not None:
        games.delete(db, list(games.select(db, "WHERE player = ?", player)))
        players.delete(db, player)
    unfinished.reseat(db, name, None)


def _record(db: Connection, score: Score) -> None:
    """What the journal knows of a game's player and of its being practice outlasts a save."""
    known = games.find(db, score.id)
    name = unfinished.owner(db, score.id) or (known or score).name
    score = score._replace(name=name, practice=score.practice or bool(known and known.practice))
    if known is None or (score != known and score.score >= known.score):
        games.put(db, score)
