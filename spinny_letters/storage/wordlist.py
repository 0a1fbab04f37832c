"""A word list on disk, which the game and any other editor may change at any time."""

import time
import zlib
from collections.abc import Callable
from pathlib import Path

from ..rules.words import Overrides, Word, is_word
from . import files
from .encoding import decode
from .files import StorageError
from .wordlist_syntax import Problem, parse, why_not_plain_text

LIMIT = 16 * files.MEGABYTE
MISSING_SECONDS = 2.0

# FAT, the coarsest file system in use, gives one time stamp to all writes within this long.
_STAMP_SECONDS = 2.0


class ChangedOutside(StorageError):  # noqa: N818
    """The file is no longer the one that was opened for editing."""


class WordListFile:
    """One word list, as of the last `refresh`.

    Only `refresh` changes the object. The other methods touch the disk alone, so they may run in
    another thread.
    """

    def __init__(self, path: Path, clock: Callable[[], float] = time.monotonic) -> None:
        self.path = path
        self.overrides: Overrides = {}
        self.problems: list[Problem] = []
        self._clock = clock
        self._stamp: tuple[int, ...] | None = None
        self._stamp_seen_at = clock()
        self._settled = False
        self._checksum: int | None = None

    def warnings(self) -> list[str]:
        """The problems, as sentences that name the file and the line."""
        return [self._warning(problem) for problem in self.problems]

    def refresh(self) -> bool:
        """Catch up with the file, and say whether the overrides or problems changed.

        Never raises. A file that can't be read keeps its last overrides and gains a problem. A
        missing one keeps them until it has been seen missing for `MISSING_SECONDS`.
        """
        before = self.overrides, self.problems
        try:
            self._catch_up()
        except StorageError as error:
            self.problems = [Problem(0, str(error))]
            self._checksum, self._settled = None, False
        return (self.overrides, self.problems) != before

    def read_text(self) -> str:
        """The file's text now, or "" if there is no file."""
        return decode(self._read())

    def save(self, text: str, *, expected: str | None) -> None:
        """Replace the file, unless its text is no longer `expected`. None overwrites any text.

        A copy is kept of a file that couldn't be read in full as plain text.
        """
        with files.locked(self.path):
            old = self._read()
            old_text = decode(old)
            if expected is not None and old_text != expected:
                raise ChangedOutside(f"{self.path} was changed by another program meanwhile.")
            self._rewrite(old, old_text, text)

    def allow(self, word: Word) -> None:
        """Add a line that allows the word at the end, where it beats any block."""
        if not is_word(word):
            raise StorageError("Only a word of two or more of the letters a to z can be allowed.")
        with files.locked(self.path):
            old = self._read()
            old_text = decode(old)
            if cause := why_not_plain_text(old_text):
                raise StorageError(f'Couldn\'t add "{word}" to {self.path}. {cause}')
            line = f"+{word}\n" if old_text[-1:] in ("", "\n") else f"\n+{word}\n"
            # Adding to the bytes spares comments in a code page that we would guess wrongly.
            extended = old + _encode(line, like=old)
            if b"\0" not in old and decode(extended) == old_text + line:
                self._write(extended)
            else:
                self._rewrite(old, old_text, old_text + line)

    def _warning(self, problem: Problem) -> str:
        if problem.line:
            return f"{self.path}, line {problem.line} was skipped. {problem.cause}"
        if str(self.path) in problem.cause:
            return problem.cause
        return f"{self.path} was not used. {problem.cause}"

    def _catch_up(self) -> None:
        stamp, age = self._stat()
        if stamp != self._stamp:
            self._stamp, self._stamp_seen_at, self._settled = stamp, self._clock(), False
        if self._settled:
            return
        waited = self._clock() - self._stamp_seen_at
        if stamp is None:
            if waited > MISSING_SECONDS:
                self._apply(b"")
                self._settled = True
        elif (data := files.read(self.path, LIMIT)) is not None:
            self._apply(data)
            # While the stamp is fresh, another edit could leave it the same.
            self._settled = max(age, waited) > _STAMP_SECONDS

    def _stat(self) -> tuple[tuple[int, ...] | None, float]:
        """What tells this version of the file from others (None if it's missing), and its age."""
        with files.explained("read", self.path):
            try:
                status = self.path.stat()
            except (FileNotFoundError, NotADirectoryError):
                return None, 0
        stamp = status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
        return stamp, time.time() - status.st_mtime

    def _apply(self, data: bytes) -> None:
        checksum = zlib.crc32(data)
        if checksum != self._checksum:
            self.overrides, self.problems = parse(decode(data))
            self._checksum = checksum

    def _read(self) -> bytes:
        return files.read(self.path, LIMIT) or b""

    def _rewrite(self, old: bytes, old_text: str, text: str) -> None:
        if why_not_plain_text(old_text) or "\ufffd" in old_text:
            files.keep_copy(self.path, old)
        self._write(_encode(text, like=old))

    def _write(self, data: bytes) -> None:
        if len(data) > LIMIT:
            raise StorageError(
                f"Couldn't save {self.path}: it would be over the limit of "
                f"{LIMIT / files.MEGABYTE:g} MB."
            )
        files.write(self.path, data)


def _encode(text: str, *, like: bytes) -> bytes:
    """UTF-8, with Windows' line endings if the old file had them."""
    if b"\r\n" in like or b"\r\0\n" in like:
        text = text.replace("\r\n", "\n").replace("\n", "\r\n")
    return text.encode(errors="replace")
