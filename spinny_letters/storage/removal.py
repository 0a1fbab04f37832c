"""Removing a player, so that their name is left in none of the game's files."""

import re
from pathlib import Path
from typing import NamedTuple

from ..rules.game.players import DEFAULT_NAME, same_player
from . import backup, files, importing, settings
from .files import StorageError
from .folder import DataFolder
from .journal import changes
from .journal.upkeep import Upkeep
from .lists import printing
from .public_files import dump


class Removed(NamedTuple):
    name: str
    backup: Path | None
    warnings: list[str]


def remove_player(upkeep: Upkeep, name: str, with_backup: bool) -> Removed:
    """The backup, which undoes it, is the one file that keeps the name."""
    journal, folder = upkeep.journal, upkeep.folder
    upkeep.settle()
    if (key := changes.key_of(journal, name)) is None:
        raise StorageError(f"There is no player named {name}.")
    name, ids = journal.name_of(key), journal.ids_of(key)
    games = {game.id for game in journal.every_game(name)}
    with files.explained("read", folder.backups):
        earlier = sorted(folder.backups.glob("before-*.zip"))
    undo = backup.back_up_before(upkeep, "removal") if with_backup else None
    errors: list[StorageError] = []
    for path in earlier:
        with files.noting(errors):
            _take_out_of_backup(path, name, ids, games)
    _remove(upkeep, key, name, errors)
    with files.noting(errors):
        upkeep.make_copy()
    with files.noting(errors):
        printing.remove_marks_page(folder)
    with files.noting(errors):
        _blank_kept_files(folder, name)
    return Removed(name, undo, [f"The name may be left in a file. {error}" for error in errors])


def _remove(upkeep: Upkeep, key: int, name: str, errors: list[StorageError]) -> None:
    with upkeep.journal.transaction():
        changes.remove_player(upkeep.journal, key)
    for erase in (upkeep.settle, upkeep.journal.scrub, lambda: _forget(upkeep.folder, name)):
        with files.noting(errors):
            erase()


def _forget(folder: DataFolder, name: str) -> None:
    now, _ = settings.load(folder.settings)
    mended: dict[str, object] = {"name": DEFAULT_NAME} if same_player(now.name, name) else {}
    if now.table:
        mended["table"] = [seat for seat in now.table if not same_player(seat, name)]
    if folder.settings.exists():  # Writing it also drops the first release's list of names.
        settings.update(folder.settings, mended)
    if not folder.scores.exists():
        files.remove(folder.last_good_scores)


def _take_out_of_backup(path: Path, name: str, ids: list[str], games: set[str]) -> None:
    """Someone else of the same name, who was removed before, keeps their backup."""
    with importing.opened(path) as theirs:
        journal = theirs.journal
        keys: set[int | None] = {*journal.keys_with(ids)}
        if any(game.id in games for game in journal.every_game(name)):
            keys.add(changes.key_of(journal, name))
        errors: list[StorageError] = []
        for key in filter(None, keys):
            _remove(theirs, key, journal.name_of(key), errors)
        for error in errors:
            raise error
        if any(keys):
            backup.pack(theirs.folder, path)


def _blank_kept_files(folder: DataFolder, name: str) -> None:
    """A damaged file that was set aside can't be read, so the name is written over in its bytes."""
    forms = {name.encode(), name.casefold().encode(), dump(name, indent=0).strip()[1:-1]}
    anywhere = b"|".join(map(re.escape, forms))
    with files.explained("read", folder.path):
        kept = [*folder.path.glob("*.kept-*.json*"), *folder.path.glob("*.kept-*.sqlite3")]
        kept += folder.saved_games.glob("*.json")
    for path in kept:
        pattern = anywhere if path.suffix == ".sqlite3" else rb"(?i)(?<!\w)(?:%b)(?!\w)" % anywhere
        with files.explained("read", path):
            data = path.read_bytes()
            if (blanked := re.sub(pattern, lambda found: b"?" * len(found[0]), data)) != data:
                files.write(path, blanked)
