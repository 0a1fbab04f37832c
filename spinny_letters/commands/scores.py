"""The command that shows the top 10s."""

import json
import unicodedata
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress

from ..rules.game.modes import MODES
from ..rules.record.scores import LONGEST_NAME, Score
from ..storage import score_format
from ..storage.files import StorageError
from ..storage.folder import DataFolder
from ..storage.journal import database
from ..storage.journal.store import Journal
from ..storage.scores import ScoreStore
from ..wording import MARK_NOTE, title_of
from .common import Output, warn_all


def scores(args: Namespace, folder: DataFolder) -> Output:
    journal = Journal(folder)
    with suppress(StorageError):  # The top 10s can be shown without the journal.
        if database.exists(folder.journal):
            journal.catch_up()  # A killed window or a full disk may have kept scores from them.
    boards, warnings, _ = ScoreStore(folder).load()
    warn_all(dict.fromkeys([*journal.take_warnings(), *warnings]))
    if args.json:
        public = {board: [_public(row) for row in boards.get(board, [])] for board in MODES}
        return [json.dumps(public, indent=2)], 0
    tables = [_table(board, boards[board]) for board in MODES if board in boards]
    return ["\n\n".join(map("\n".join, tables)) or "No scores yet."], 0


def _public(row: Score) -> dict[str, object]:
    """All of a row, so that `import` knows the same game again."""
    return {k: v for k, v in score_format.public(row).items() if k not in ("board", "practice")}


def _table(board: str, rows: list[Score]) -> Iterator[str]:
    yield title_of(MODES[board])
    column = max(LONGEST_NAME, *(_width(row.name) for row in rows))
    for place, row in enumerate(rows, 1):
        name = row.name + " " * (column - _width(row.name))
        level = f"level {row.level}" if row.level else ""
        mark = "*" if row.marked else " "
        yield f"{place:2}. {name} {row.score:9}{mark} {row.date:10}  {level}".rstrip()
    if any(row.marked for row in rows):
        yield MARK_NOTE


def _width(text: str) -> int:
    """Columns in a terminal: none for an accent, and two for a Chinese character or an emoji."""
    spacing = (each for each in text if unicodedata.category(each) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(each) in ("W", "F") else 1 for each in spacing)
