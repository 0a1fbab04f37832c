"""The commands about the players and their games."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from sqlite3 import Connection
from typing import TypeVar

from ..rules.game.praise import longest_to_show
from ..rules.learn.pack import Pack
from ..rules.record.scores import Score
from ..rules.words.lexicon import Lexicon
from ..storage import backup, export, importing
from ..storage.folder import DataFolder
from ..storage.journal import games as stored_games
from ..storage.journal import pack_results
from ..storage.journal import players as stored_players
from ..storage.journal.store import Journal
from ..storage.lists import class_sheet
from ..storage.log import warn
from ..storage.words.built_in import load_lexicon
from ..wording import added_by_import
from .common import Output, warn_all

T = TypeVar("T")


def players(args: Namespace, folder: DataFolder) -> Output:
    counts = _read(folder, stored_games.counts_by_player)
    return [f"{name}\t{count}" for name, count in counts.items()], 0


def games(args: Namespace, folder: DataFolder) -> Output:
    def listing(db: Connection) -> Output:
        if args.player and stored_players.find(db, args.player) is None:
            warn(f"There is no player named {args.player}.")
        if args.csv:
            return export.as_csv(db, args.player), 0
        if args.json:
            return export.as_json(db, args.player).encode(), 0
        lexicon = load_lexicon()
        return (_line(game, lexicon) for game in export.every_game(db, args.player)), 0

    return _read(folder, listing)


def results(pack: Pack, folder: DataFolder) -> Output:
    return class_sheet.as_csv(_read(folder, lambda db: pack_results.table(db, pack))), 0


def back_up(args: Namespace, folder: DataFolder) -> Output:
    with _writing(folder) as journal, _progress("Backing up") as progress:
        backup.back_up(journal, args.file, progress)
    return [f"Saved {args.file}"], 0


def import_path(args: Namespace, folder: DataFolder) -> Output:
    with _writing(folder) as journal, _progress("Importing") as progress:
        added = importing.import_path(journal, args.file, progress)
    warn_all(added.warnings)
    return [added_by_import(added.counts)], 0


def _line(game: Score, lexicon: Lexicon) -> str:
    longest = longest_to_show([game.longest], lexicon)  # The first release let a rude one stand.
    notes = [note for note in ("marked", "practice") if getattr(game, note)]
    fields = game.date, game.time[:5], game.name, game.board, game.score, game.words, longest
    return "\t".join(map(str, [*fields, ",".join(notes)]))


def _read(folder: DataFolder, query: Callable[[Connection], T]) -> T:
    with _writing(folder) as journal, importing.readable(journal) as readable:
        return readable.repairing(lambda: readable.read(query))


@contextmanager
def _writing(folder: DataFolder) -> Iterator[Journal]:
    journal = Journal(folder)
    try:
        yield journal
    finally:
        warn_all(journal.take_warnings())


@contextmanager
def _progress(label: str) -> Iterator[backup.Progress]:
    """Shown only to a person at a terminal, and wiped at the end."""

    def show(text: str) -> None:
        if sys.stderr is not None and sys.stderr.isatty():
            print(f"{text:20}", end="\r", file=sys.stderr, flush=True)

    try:
        yield lambda done: show(f"{label} {done:.0%}")
    finally:
        show("")
