"""Backups: the players' files in one zip, under the names that they have in the data folder."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import BinaryIO

from . import exports, files
from .files import MEGABYTE, StorageError
from .folder import DataFolder
from .journal.journal import Journal
from .journal.reading import check
from .journal.upkeep import Upkeep
from .progress import Progress

LIMIT = 1024 * MEGABYTE
"""Of all the files in a backup, unzipped."""

_MARKER = "spinny_letters_backup.txt"
_COMPRESSIONS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""zipfile unpacks the other kinds without heed to the stated size."""
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


def patterns(folder: DataFolder) -> list[str]:
    """The names in a backup, other than the journal's. No other name is ever read from one."""
    alone = (folder.history, folder.scores, folder.wordlist, folder.settings)
    return [
        *(path.name for path in alone),
        f"{folder.saved_games.name}/*.json",
        f"{folder.packs.name}/*.txt",
    ]


def members(folder: DataFolder) -> Iterator[Path]:
    """The files of a data folder that a backup takes as they are."""
    with files.explained("read", folder.path):
        found = [path for pattern in patterns(folder) for path in folder.path.glob(pattern)]
        return (path for path in sorted(found) if path.is_file())


def back_up(upkeep: Upkeep, path: Path, progress: Progress = lambda _: None) -> None:
    """Needs no room in the data folder, since a full disk is a good reason to move."""
    exports.check_place(upkeep.folder, path)
    with suppress(StorageError):  # It mends a damaged journal, if the disk lets it.
        upkeep.settle()
        upkeep.renew_copy()
    pack(upkeep.folder, path, progress)


def back_up_before(upkeep: Upkeep, change: str) -> Path:
    """Make the backup that undoes a change, such as a "removal"."""
    folder, stem = upkeep.folder, f"before-{change}-{datetime.now():%Y-%m-%d}"
    names = (folder.backups / f"{stem}-{number}.zip" for number in count(1))
    with files.explained("save", folder.backups):
        path = next(name for name in names if not name.exists())
    back_up(upkeep, path)
    return path


def pack(folder: DataFolder, path: Path, progress: Progress = lambda _: None) -> None:
    with files.explained("save", path), TemporaryDirectory() as scratch:
        sources, journal = {}, Journal(folder.journal)
        if journal.exists():
            check(journal)
            sources[folder.journal.name] = copy = Path(scratch, folder.journal.name)
            journal.copy(copy)
        sources |= {each.relative_to(folder.path).as_posix(): each for each in members(folder)}
        total, done = sum(each.stat().st_size for each in sources.values()), 0
        if total > LIMIT:
            raise StorageError(f"A backup can hold {LIMIT // MEGABYTE:,} MB, and these need more.")
        with files.replacing(path) as file, _writer(file) as archive:
            archive.writestr(_MARKER, "Open this with Import, in Spinny Letters' Settings.\n")
            for name, source in sources.items():
                with source.open("rb") as data, archive.open(name, "w") as member:
                    while chunk := data.read(MEGABYTE):
                        done += member.write(chunk)
                        progress(min(1, done / total))


def unpack(path: Path, scratch: DataFolder, progress: Progress = lambda _: None) -> None:
    """Put a backup's files into an empty folder."""
    try:
        with files.explained("read", path), zipfile.ZipFile(path) as archive:
            wanted = _wanted(archive, scratch, path)
            total, done = sum(member.file_size for member in wanted.values()), 0
            if total > LIMIT:
                raise StorageError(
                    f"{path} is over the limit of {LIMIT // MEGABYTE:,} MB unzipped."
                )
            for name, member in wanted.items():
                target = scratch.path / name
                files.make_folder(target.parent)
                with archive.open(member) as data, target.open("wb") as file:
                    while chunk := data.read(MEGABYTE):  # zipfile stops at the stated size.
                        done += file.write(chunk)
                        progress(done / total)
    except _DAMAGE:
        raise StorageError(
            f"Nothing was imported from {path}: the zip is cut short, garbled or has a password."
        ) from None


def _writer(file: BinaryIO) -> zipfile.ZipFile:
    return zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1)


def _wanted(archive: zipfile.ZipFile, folder: DataFolder, path: Path) -> dict[str, zipfile.ZipInfo]:
    """The members with known names. They may be in a folder, as when people zip one themselves."""
    known = [_MARKER, folder.journal.name, *patterns(folder)]
    wanted: dict[str, zipfile.ZipInfo] = {}
    for member in archive.infolist():
        name = PurePosixPath(member.filename)
        pattern = next((each for each in known if name.match(each)), None)
        if pattern is None or member.is_dir() or name.name.startswith("."):
            continue
        place = "/".join(name.parts[-len(pattern.split("/")) :])
        if set(place) & set("\\:") or member.compress_type not in _COMPRESSIONS:
            raise zipfile.BadZipFile
        if wanted.setdefault(place, member) is not member:
            raise StorageError(f"Nothing was imported from {path}: it has {place} twice.")
    if not wanted:
        raise StorageError(f"Nothing was imported from {path}: it is no Spinny Letters backup.")
    return wanted
