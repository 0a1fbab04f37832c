"""The journal's automatic copy, and restoring from it."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from ...wording import plural
from .. import files
from ..folder import DataFolder
from . import database
from .database import DamagedJournalError


class Restored(NamedTuple):
    kept: Path | None
    """Where the damaged journal is now. None if it was missing."""
    copied: datetime | None
    """When the copy that replaced it was made. None if there was no sound one."""
    games: int
    """How many games the copy had."""


def copy_age(folder: DataFolder) -> float:
    """How many seconds the automatic copy is behind the journal."""
    with files.explained("read", folder.journal):
        if not database.exists(folder.journal):
            return 0
        copy = folder.last_good_journal
        return folder.journal.stat().st_mtime - (copy.stat().st_mtime if copy.exists() else 0)


def make_copy(folder: DataFolder) -> None:
    """Raises DamagedJournalError rather than put a damaged journal in a good copy's place."""
    database.check(folder.journal)
    database.copy(folder.journal, folder.last_good_journal)


def is_lost(folder: DataFolder) -> bool:
    return not database.exists(folder.journal) and database.exists(folder.last_good_journal)


def restore(folder: DataFolder) -> Restored | None:
    """Put the copy in a damaged or lost journal's place. None if the journal is sound."""
    journal, copy = folder.journal, folder.last_good_journal
    with files.locked(journal):  # Two windows may find the damage at once.
        if _is_sound(journal):
            return None
        kept = files.set_aside(journal) if journal.exists() else None
        # SQLite would apply the old file's unfinished transaction to the new one.
        files.remove(journal.with_name(f"{journal.name}-journal"))
        if not _is_sound(copy):
            if copy.exists():
                files.set_aside(copy)
            return Restored(kept, None, 0)
        with files.drafting(journal) as draft:
            database.copy(copy, draft)
            with database.writing(draft) as db:
                db.execute("UPDATE bookmark SET restored = TRUE")
                (games,) = db.execute("SELECT count(*) FROM games").fetchone()
            return Restored(kept, datetime.fromtimestamp(copy.stat().st_mtime), games)


def report(journal: Path, restored: Restored, games: int) -> str:
    """What happened, and what could not be restored. `games` is how many there are now."""
    kept, copied, before = restored
    cause = f"was damaged, and is kept as {kept}" if kept else "was missing"
    if copied is None:
        return (
            f"{journal} {cause}. It had no good copy, so the scores of {plural(games, 'game')} "
            "were restored from the history. Their rounds, unfinished games, players without a "
            "game, and each player's color, level and words to practice could not be restored."
        )
    later = f"the rounds of {plural(games - before, 'game')}, and " if games > before else ""
    return (
        f"{journal} {cause}. It was restored from its copy of {copied:%Y-%m-%d %H:%M} and the "
        f"history. What was new since that copy, other than scores, could not be restored: {later}"
        "any unfinished games and changes to players."
    )


def _is_sound(path: Path) -> bool:
    if not database.exists(path):
        return False
    try:
        database.check(path)
    except DamagedJournalError:
        return False
    return True
