"""The commands about the players and their games."""

import json
import sys
import unicodedata
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from ..rules.game.modes import MODES
from ..rules.game.values import Score
from ..rules.learn.pack import Pack
from ..storage import backup, exports, importing, public_files, removal, shelf
from ..storage.folder import DataFolder
from ..storage.journal import changes
from ..storage.journal.journal import Journal
from ..storage.journal.upkeep import Upkeep
from ..storage.log import warn
from ..storage.progress import Progress
from ..wording import MARK_NOTE, title_of
from .common import Output, warn_all

_NAME_COLUMN = 18


def players(args: Namespace, folder: DataFolder) -> Output:
    if args.action == "remove":
        with writing(folder) as upkeep:
            name, undo, warnings = removal.remove_player(upkeep, args.name, not args.no_backup)
        warn_all(warnings)
        way_back = f" To undo that, import {undo}" if undo else ""
        return [f"Removed {name}.{way_back}"], 1 if warnings else 0
    with reading(folder) as journal:
        return [f"{name}\t{count}" for name, count in journal.counts_by_player().items()], 0


def games(args: Namespace, folder: DataFolder) -> Output:
    with reading(folder) as journal:
        if args.player and changes.key_of(journal, args.player) is None:
            warn(f"There is no player named {args.player}.")
        if args.csv:
            return exports.spreadsheet(exports.games_table(journal, args.player)), 0
        if args.json:
            return exports.games_as_json(journal, args.player), 0
        return map(_line, journal.every_game(args.player)), 0


def scores(args: Namespace, folder: DataFolder) -> Output:
    public_files.check_ours(folder.scores)  # Or the lists would lack its rows.
    with reading(folder) as journal:
        boards = {board: journal.top_ten(board) for board in MODES}
    if args.json:
        public = {board: [_public(row) for row in rows] for board, rows in boards.items()}
        return [json.dumps(public, indent=2)], 0
    tables = [_table(board, rows) for board, rows in boards.items() if rows]
    return ["\n\n".join(map("\n".join, tables)) or "No scores yet."], 0


def results(pack: Pack, folder: DataFolder) -> Output:
    with reading(folder) as journal:
        return exports.spreadsheet(exports.class_table(shelf.table(journal, pack))), 0


def back_up(args: Namespace, folder: DataFolder) -> Output:
    with writing(folder) as upkeep, _progress("Backing up") as progress:
        backup.back_up(upkeep, args.file, progress)
    return [f"Saved {args.file}"], 0


def import_path(args: Namespace, folder: DataFolder) -> Output:
    with writing(folder) as upkeep, _progress("Importing") as progress:
        news, warnings = importing.import_path(upkeep, args.file, progress)
    warn_all(warnings)
    return news, 0


@contextmanager
def writing(folder: DataFolder) -> Iterator[Upkeep]:
    upkeep = Upkeep(folder)
    try:
        yield upkeep
    finally:
        warn_all(upkeep.take_warnings())


@contextmanager
def reading(folder: DataFolder) -> Iterator[Journal]:
    with (
        writing(folder) as upkeep,
        _progress("Updating") as progress,
        importing.readable(upkeep, progress) as journal,
    ):
        yield journal


def _line(game: Score) -> str:
    notes = [note for note in ("marked", "practice") if getattr(game, note)]
    fields = game.date, game.time[:5], game.name, game.board, game.score, game.words, game.longest
    return "\t".join(map(str, [*fields, ",".join(notes)]))


def _public(row: Score) -> dict[str, object]:
    """All of a row, so that `import` knows the same game again."""
    return {k: v for k, v in public_files.public(row).items() if k not in ("board", "practice")}


def _table(board: str, rows: list[Score]) -> Iterator[str]:
    yield title_of(MODES[board])
    column = max(_NAME_COLUMN, *(_width(row.name) for row in rows))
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


@contextmanager
def _progress(label: str) -> Iterator[Progress]:
    """Shown only to a person at a terminal, and wiped at the end."""

    def show(text: str) -> None:
        if sys.stderr is not None and sys.stderr.isatty():
            print(f"{text:20}", end="\r", file=sys.stderr, flush=True)

    try:
        yield lambda done: show(f"{label} {done:.0%}")
    finally:
        show("")
