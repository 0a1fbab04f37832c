"""Merging in a backup, a data folder, a history or a score file.

All but the last are first made into a data folder of their own, in a scratch place. Opening that
as the game would proves it sound and brings it up to date, before anything of ours is touched.
"""

import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from . import backup, files, history
from .backup import Progress
from .documents import LaterReleaseError
from .files import StorageError
from .folder import DataFolder
from .journal import database, merging
from .journal.database import DamagedJournalError
from .journal.store import Journal
from .lists import reader as list_reader
from .lists.packs import PackStore
from .scores import ScoreStore
from .text import decode
from .words.wordlist import WordListFile

_START_BYTES = 16 * 1024


class Added(NamedTuple):
    counts: dict[str, int]
    """By what was added, such as "game". A score file adds only rows."""
    warnings: tuple[str, ...] = ()


def import_path(journal: Journal, path: Path, progress: Progress = lambda _: None) -> Added:
    with files.explained("read", path):
        is_folder = path.is_dir()
    start = b"" if is_folder else _start_of(path)
    if not (is_folder or start.startswith(b"PK") or _is_history(path, start)):
        outcome = ScoreStore(journal.folder).import_file(path)
        journal.catch_up()
        return Added({"row": len(outcome.added)}, tuple(outcome.warnings))
    with _scratch(path) as theirs:
        if is_folder:
            _copy_folder(DataFolder(path), theirs.folder)
        elif start.startswith(b"PK"):
            backup.unpack(path, theirs.folder, lambda done: progress(done * 0.15))
            if theirs.folder.journal.exists():
                database.check(theirs.folder.journal)
        else:
            text = decode(files.read(path, backup.LIMIT) or b"")
            files.write(theirs.folder.history, text.encode(errors="replace"))
        _open(theirs)
        counts = _merge(journal, theirs, progress)
        warnings = (_retold(each, theirs.folder, path) for each in theirs.take_warnings())
        return Added(counts, tuple(warnings))


@contextmanager
def readable(journal: Journal) -> Iterator[Journal]:
    """The journal, brought up to date. If its folder can't be written, a copy that is."""
    try:
        journal.catch_up()
    except LaterReleaseError:
        raise
    except StorageError:
        with _scratch(journal.folder.path) as copy:
            _copy_folder(journal.folder, copy.folder)
            _open(copy)
            yield copy
    else:
        yield journal


@contextmanager
def _scratch(source: Path) -> Iterator[Journal]:
    with files.explained("read", source), TemporaryDirectory() as place:
        folder = DataFolder(Path(place))
        try:
            yield Journal(folder)
        except DamagedJournalError as error:
            if error.path != folder.journal:
                raise
            raise StorageError(
                f"Nothing was imported from {source}: its journal is damaged."
            ) from None
        except StorageError as error:
            raise StorageError(_retold(str(error), folder, source)) from None


def _retold(message: str, scratch: DataFolder, source: Path) -> str:
    """The message with the place that the player knows, and not the scratch one."""
    if source.is_file() and not zipfile.is_zipfile(source):
        message = message.replace(str(scratch.history), str(source))
    return message.replace(str(scratch.path), str(source))


def _start_of(path: Path) -> bytes:
    file = files.open_for_reading(path, backup.LIMIT)
    if file is None:
        raise StorageError(f"There is no file {path}.")
    with files.explained("read", path), file:
        return file.read(_START_BYTES)


def _is_history(path: Path, start: bytes) -> bool:
    """Whether any of the first lines is a whole game, as none of a score file's is."""
    lines = decode(start).splitlines()
    return any(history.is_game(line.encode(errors="replace"), path) for line in lines)


def _copy_folder(source: DataFolder, scratch: DataFolder) -> None:
    members = list(backup.members(source))
    if not (members or database.exists(source.journal)):
        raise StorageError(f"Nothing was imported from {source.path}: it has no players' files.")
    if sum(path.stat().st_size for path in members) > backup.LIMIT:
        raise StorageError(f"{source.path} is over the limit of {backup.LIMIT >> 20:,} MB.")
    try:
        if database.exists(source.journal):
            database.check(source.journal)
            database.copy(source.journal, scratch.journal)
    except DamagedJournalError:
        members.append(source.journal)  # The scratch folder then restores it, as the game would.
    if not scratch.journal.exists() and database.exists(source.last_good_journal):
        members.append(source.last_good_journal)
    for path in members:
        target = scratch.path / path.relative_to(source.path)
        files.make_folder(target.parent)
        with files.explained("read", path):
            shutil.copyfile(path, target)


def _open(scratch: Journal) -> None:
    scratch.warn(ScoreStore(scratch.folder).load().warnings)
    scratch.catch_up()


def _merge(journal: Journal, theirs: Journal, progress: Progress) -> dict[str, int]:
    their_packs, warnings = PackStore(theirs.folder).load_all()
    theirs.warn(warnings)
    journal.catch_up()
    with database.reading(theirs.folder.journal) as source:
        merged = journal.write(merging.merge, source, lambda done: progress(0.2 + done * 0.6))
    try:
        lines = WordListFile(journal.folder.wordlist).merge(_word_list(theirs.folder))
    except StorageError as error:
        lines = 0
        theirs.warn([f"The word list was not imported. {error}"])
    store = PackStore(journal.folder)
    packs = sum(store.merge(pack) for pack in their_packs if not pack.built_in)
    with suppress(StorageError):  # The import has worked even so.
        journal.copy()
    progress(1)
    return {
        "game": merged.games,
        "player": merged.players,
        "unfinished game": merged.unfinished,
        "word list line": lines,
        "pack": packs,
    }


def _word_list(folder: DataFolder) -> str:
    return list_reader.text_of(folder.wordlist) if folder.wordlist.exists() else ""
