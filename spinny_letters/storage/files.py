"""Reading and writing files safely. Only this module and SQLite write to the data folder."""

import os
import sqlite3
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

MEGABYTE = 1024 * 1024
LOCK_SECONDS = 10.0
_REPLACE_SECONDS = 1.0
_DRAFT = ".spinny-draft"
_STALE_SECONDS = 3600


class StorageError(Exception):
    """A job that failed. Its text is for the player, and names the cause."""


class DamagedError(StorageError):
    """Bytes that aren't what they should be. The text is the cause, without the file's name."""


class LaterReleaseError(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"A later release of Spinny Letters wrote {path}, so this one leaves it as it is."
        )


def versioned(document: object, path: Path, known: int) -> dict[str, Any]:
    """A JSON document of the version that we know. Raises DamagedError or LaterReleaseError."""
    if isinstance(document, dict):
        with suppress(msgspec.ValidationError, UnicodeError):
            version = msgspec.convert(document.get("version"), float, strict=False)
            if version > known:
                raise LaterReleaseError(path)
            if version == known:
                return document
    raise DamagedError("it has no version that Spinny Letters knows")


def typed_path(text: str) -> Path:
    """The path with any "~" expanded, which not every shell does."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path's raises for an unknown user.


@contextmanager
def explained(verb: str, path: Path) -> Iterator[None]:
    """Turn the system's errors into "Couldn't <verb> <path>: <cause>."."""
    try:
        yield
    except OSError as error:
        cause = error.strerror or str(error)
        raise StorageError(f"Couldn't {verb} {path}: {cause[:1].lower()}{cause[1:]}.") from error


@contextmanager
def noting(errors: list[StorageError]) -> Iterator[None]:
    """For a job whose failure holds up no other."""
    try:
        yield
    except StorageError as error:
        errors.append(error)


def open_for_reading(path: Path, limit: float) -> BinaryIO | None:
    """Open a plain file of at most `limit` bytes. None means that there is no such file."""
    with explained("read", path):
        try:
            status = path.stat()
            # Opening a pipe would wait for ever, and a device may have no end.
            if not stat.S_ISREG(status.st_mode):
                raise StorageError(f"Couldn't read {path}: it is not a file.")
            if status.st_size > limit:
                raise StorageError(
                    f"{path} is over the limit of {limit / MEGABYTE:g} MB, so it was left as it is."
                )
            return path.open("rb")
        except (FileNotFoundError, NotADirectoryError):
            return None


def read(path: Path, limit: float) -> bytes | None:
    """A whole file of at most `limit` bytes. None means that there is no such file."""
    file = open_for_reading(path, limit)
    if file is None:
        return None
    with explained("read", path), file:
        return file.read()


def make_folder(path: Path) -> None:
    with explained("make the folder", path):
        path.mkdir(parents=True, exist_ok=True)


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """A path to write to, which replaces the file in one step if all goes well."""
    make_folder(path.parent)
    target = Path(os.path.realpath(path))  # A link into a synced folder stays a link.
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}{_DRAFT}")
    with explained("save", path):
        try:
            yield draft
            _copy_permissions(target, draft)
            _insist(lambda: draft.replace(target))
        finally:
            with suppress(OSError):
                draft.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a file so that, whatever happens, it is either all old or all new."""
    with drafting(path) as draft, draft.open("xb") as file:
        yield file
        _flush(file)


def write(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def append_lines(path: Path, lines: bytes) -> bytes:
    """Add whole lines, apart from any half line at the file's end. Returns all that was added."""
    with explained("save", path), path.open("a+b", buffering=0) as file:
        if size := file.seek(0, os.SEEK_END):
            file.seek(-1, os.SEEK_END)
            if file.read(1) != b"\n":
                lines = b"\n" + lines
        try:
            rest = lines
            while rest:
                rest = rest[file.write(rest) :]
            _flush(file)
        except OSError:
            file.truncate(size)  # A full disk takes what fits, which may be half a line.
            raise
    return lines


def keep_copy(path: Path, data: bytes) -> Path:
    """Keep what a file holds under a new name beside it, and say where."""
    with explained("keep a copy of", path):
        names = _kept_names(path)
        copy = next(name for name in names if not name.exists() or name.read_bytes() == data)
    write(copy, data)
    return copy


def set_aside(path: Path) -> Path:
    """Give a file a new name in its folder, and say which."""
    with explained("set aside", path):
        kept = next(name for name in _kept_names(path) if not name.exists())
        _insist(lambda: path.rename(kept))
    return kept


def remove(path: Path) -> None:
    with explained("remove", path):
        _insist(lambda: path.unlink(missing_ok=True))


def sweep_drafts(folder: Path) -> None:
    """Remove the unfinished copies that crashes in mid-write have left."""
    with suppress(OSError):
        for draft in folder.glob(f".*{_DRAFT}*"):
            if time.time() - draft.stat().st_mtime > _STALE_SECONDS:
                draft.unlink()


def take_lock(path: Path, patience: float) -> sqlite3.Connection | None:
    """Lock a file's name until the connection is closed or the program dies. None if it is held.

    The lock is a transaction on an empty database, since SQLite knows every system's locks. The
    journal's own transaction won't do: a damaged journal must not stop the other files' saves.
    """
    make_folder(path.parent)
    with explained("save", path), ExitStack() as unless_taken:
        try:
            lock = sqlite3.connect(lock_of(path), timeout=patience, check_same_thread=False)
            unless_taken.callback(lock.close)
            lock.executescript("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            if "locked" in str(error):
                return None
            raise OSError(str(error).replace("database file", "its lock")) from error
        unless_taken.pop_all()
    return lock


def lock_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other windows and commands from changing a file meanwhile."""
    lock = take_lock(path, LOCK_SECONDS)
    if lock is None:
        raise StorageError(f"Couldn't save {path}: another program is holding it.")
    with closing(lock):
        yield


def _kept_names(path: Path) -> Iterator[Path]:
    return (path.with_name(f"{path.stem}.kept-{n}{path.suffix}") for n in count(1))


def _flush(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())


def _copy_permissions(target: Path, draft: Path) -> None:
    if target.exists():
        # Replacing needs leave from the folder alone, and would ignore a read-only file.
        if not os.access(target, os.W_OK):
            raise PermissionError("It is read-only")
        with suppress(OSError):  # Not every file system has permissions.
            draft.chmod(target.stat().st_mode)


def _insist(change: Callable[[], object]) -> None:
    # Windows refuses while any program, often a virus scanner, has the file open.
    deadline = time.monotonic() + _REPLACE_SECONDS
    while True:
        try:
            change()
        except PermissionError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.02)
        else:
            return
