"""Keeps the journal in step with the two public files: the history and the top 10s.

A change is saved in the journal first, with a note in the outbox. The note goes only once both
files have the change, so that after a kill or a full disk the next save finishes the job.
"""

import json
from collections.abc import Callable
from sqlite3 import Connection

from ...rules.record.scores import PLACES, Score
from .. import files, history
from ..folder import DataFolder
from ..history import Bookmark
from ..scores import ScoreStore
from . import details, games, unfinished


def take_in_history(db: Connection, folder: DataFolder) -> list[str]:
    """Read the lines that anything else has added. Returns warnings."""
    *place, restored = db.execute("SELECT offset, checksum, restored FROM bookmark").fetchone()
    news = history.since(folder.history, Bookmark(*place))
    if news.bookmark == Bookmark(*place) and not restored:
        return []
    for score in news.scores:
        known = games.find(db, score.id)
        further = known is None or score.score > known.score
        # The lines of a replaced file may be older than ours, so only progress is taken from it.
        if further or (news.continues and known and score.score == known.score and score != known):
            games.put(db, score, in_history=True)
        if known and further:
            details.delete(db, score.id)
    if news.continues:
        games.delete(db, news.removed, in_history=True)
    if restored:
        settled = ([score.id] for score in _ranked_already(folder, news.scores))
        db.executemany("DELETE FROM outbox WHERE game = ? AND in_history", settled)
    unfinished.drop_overtaken(db)
    _move_bookmark(db, news.bookmark)
    return news.warnings


def take_in_top_tens(db: Connection, folder: DataFolder) -> None:
    """Rows that were copied or typed into the score file are games too."""
    waiting = _waiting(db)
    for row in ScoreStore(folder).rows():
        if row.id not in waiting and games.find(db, row.id) is None:
            games.put(db, row)


def write_history(db: Connection, folder: DataFolder) -> list[str]:
    if not db.execute("SELECT 1 FROM outbox WHERE NOT in_history").fetchone():
        return []
    with files.locked(folder.scores):
        warnings = take_in_history(db, folder)
        scores, removed = _outbox(db, "NOT in_history")
        if scores or removed:
            history.add(folder.history, scores, removed)
            _move_bookmark(db, history.end_of(folder.history))
    db.execute("UPDATE outbox SET in_history = TRUE")
    return warnings


def write_top_tens(db: Connection, folder: DataFolder) -> list[str]:
    scores, removed = _outbox(db, "in_history")
    if not (scores or removed):
        return []
    store = ScoreStore(folder)
    rows = store.rows()
    leaving = {score.id for score in [*removed, *(each for each in scores if each.practice)]}
    for board in {row.board for row in rows if row.id in leaving}:
        scores += _runners_up(db, board, since=min(row.date for row in rows))
    warnings = store.rank(scores, without=leaving).warnings
    db.execute("DELETE FROM outbox WHERE in_history")
    return warnings


def amend(db: Connection, folder: DataFolder, change: Callable[[Connection], None]) -> list[str]:
    """Make a change that raises no score, so that it needs to reach only the rows that rank.

    Ranking the others again would undo the deleting of the score file.
    """
    wanted = _waiting(db) | {row.id for row in ScoreStore(folder).rows()}
    change(db)
    warnings = write_history(db, folder)
    db.executemany("DELETE FROM outbox WHERE game = ?", zip(_waiting(db) - wanted))
    return warnings


def _waiting(db: Connection) -> set[str]:
    return {game for (game,) in db.execute("SELECT game FROM outbox")}


def _outbox(db: Connection, condition: str) -> tuple[list[Score], list[Score]]:
    clauses = f"JOIN outbox ON game = games.id WHERE {condition} {games.OLDEST_FIRST}"
    removed = db.execute(f"SELECT removed FROM outbox WHERE removed NOT NULL AND {condition}")
    return list(games.select(db, clauses)), [Score(*json.loads(row)) for (row,) in removed]


def _runners_up(db: Connection, board: str, since: str) -> list[Score]:
    """Games to fill the gaps in a top 10. Older ones may be from before it was started afresh."""
    clauses = "WHERE board = ? AND date >= ? AND NOT practice ORDER BY score DESC, date, time"
    return list(games.select(db, f"{clauses} LIMIT ?", board, since, PLACES))


def _ranked_already(folder: DataFolder, scores: list[Score]) -> list[Score]:
    """The old lines that a new or restored journal reads, and the top 10s have had their turn at.

    Ranking those again would undo the deleting of the score file.
    """
    if not folder.scores.exists():
        return scores if folder.last_good_scores.exists() else []
    rows = set(ScoreStore(folder).rows())
    last = max((place for place, score in enumerate(scores, 1) if score in rows), default=0)
    return scores[:last] if rows else scores


def _move_bookmark(db: Connection, bookmark: Bookmark) -> None:
    db.execute("UPDATE bookmark SET offset = ?, checksum = ?, restored = FALSE", bookmark)
