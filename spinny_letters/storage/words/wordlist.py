"""A word list on disk, which the game and any other editor may change at any time."""

import time
import zlib
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from ...rules.words.letters import Word, is_word
from .. import files
from ..files import StorageError
from ..text import LOST, SAVE_AS_UTF8, decode, decode_own, why_not_plain_text
from . import wordlist_syntax
from .wordlist_syntax import Problem

LIMIT = 16 * files.MEGABYTE
MISSING_SECONDS = 2.0

# FAT, the coarsest file system in use, gives one time stamp to all writes within this long.
_STAMP_SECONDS = 2.0


class ChangedOutside(StorageError):  # noqa: N818
    """The file is no longer the one that was opened for editing."""


class Merged(NamedTuple):
    lines: int
    """How many were added."""
    still_blocked: list[Word]
    """The words that the other list allows and this one blocks."""


class WordListFile:
    """One word list, as of the last `refresh`.

    Only `refresh` changes the object. The other methods touch the disk alone, so they may run in
    another thread.
    """

    def __init__(
        self,
        path: Path,
        clock: Callable[[], float] = time.monotonic,
        slurs: Collection[Word] = (),
    ) -> None:
        self.path = path
        self.overrides: dict[Word, bool] = {}
        self.problems: list[Problem] = []
        self.advice: list[str] = []
        self._clock, self._slurs = clock, slurs
        self._stamp: tuple[int, ...] | None = None
        self._stamp_seen_at = clock()
        self._settled = False
        self._checksum: int | None = None

    def warnings(self) -> list[str]:
        """The problems and the advice, as sentences that name the file and the line."""
        advice = [f"Check {self.path}. {each}" for each in self.advice]
        return advice + [self._warning(problem) for problem in self.problems]

    def unread_bytes(self) -> int | None:
        """How much `refresh` would read now, or None if it has nothing to do."""
        try:
            stamp, _ = self._stat()
        except StorageError:
            return 0
        if self._settled and stamp == self._stamp:
            return None
        return stamp[0] if stamp else 0

    def refresh(self) -> bool:
        """Catch up with the file, and say whether the overrides or the warnings changed.

        Never raises. A file that can't be read keeps its last overrides and gains a problem. A
        missing one keeps them until it has been seen missing for `MISSING_SECONDS`.
        """
        before = self.overrides, self.problems, self.advice
        try:
            self._catch_up()
        except StorageError as error:
            self.problems = [Problem(0, str(error))]
            self._checksum, self._settled = None, False
        return (self.overrides, self.problems, self.advice) != before

    def read_text(self) -> str:
        """The file's text now, or "" if there is no file."""
        return self._read()[1]

    def save(self, text: str, *, expected: str | None) -> None:
        """Replace the file, unless its text is no longer `expected`. None overwrites any text."""
        with files.locked(self.path):
            old, old_text = self._read()
            if expected is not None and old_text != expected:
                raise ChangedOutside(f"{self.path} was changed by another program meanwhile.")
            self._replace(text, old, old_text)

    def allow(self, word: Word) -> None:
        self.add([word], allowed=True)

    def add(self, words: Iterable[Word], *, allowed: bool) -> int:
        """Allow or block words at the end, where they beat other lines. Says how many were new."""
        unique = dict.fromkeys(words)
        if not all(map(is_word, unique)):
            raise StorageError("Only a word of two or more of the letters a to z can be listed.")
        with files.locked(self.path):
            old, old_text = self._read_plain()
            listed = wordlist_syntax.read(old_text, self._slurs).overrides
            sign = "+" if allowed else "-"
            if new := [sign + word for word in unique if listed.get(word) != allowed]:
                self._append(new, old, old_text)
        return len(new)

    def merge(self, theirs: str) -> Merged:
        """Add at the end what another list has and this one lacks. A block here stands."""
        if not theirs.strip():
            return Merged(0, [])
        with files.locked(self.path):
            old, old_text = self._read_plain()
            new, still_blocked = wordlist_syntax.lines_to_merge(old_text, theirs)
            if new:
                self._append(new, old, old_text)
        return Merged(len(new), still_blocked)

    def remove(self, words: Collection[Word]) -> None:
        """Take out every entry for those words."""
        with files.locked(self.path):
            old, old_text = self._read_plain()
            if (text := wordlist_syntax.without(old_text, words)) != old_text:
                self._replace(text, old, old_text)

    def _warning(self, problem: Problem) -> str:
        if problem.line:
            return f"{self.path}, line {problem.line} was skipped. {problem.cause}"
        if problem.cause == SAVE_AS_UTF8:
            return f"{self.path} can't be read in full. {problem.cause}"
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
            if waited > MISSING_SECONDS or not (self.overrides or self.problems):
                self.overrides, self.problems, self.advice = {}, [], []
                self._checksum, self._settled = None, True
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
                if self.path.is_symlink():
                    raise StorageError(
                        f"{self.path} is a link to {self.path.readlink()}, which is missing."
                    ) from None
                return None, 0
        stamp = status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino
        return stamp, time.time() - status.st_mtime

    def _apply(self, data: bytes) -> None:
        checksum = zlib.crc32(data)
        if checksum != self._checksum:
            reading = wordlist_syntax.read(_decode(data), self._slurs)
            self.overrides, self.problems, _, self.advice = reading
            self._checksum = checksum

    def _read(self) -> tuple[bytes, str]:
        """Refuses a file that would lose letters if its text were written back."""
        self._stat()  # Writing through a broken link would start a list where the real one belongs.
        data = files.read(self.path, LIMIT) or b""
        text = _decode(data)
        if why_not_plain_text(text) == SAVE_AS_UTF8:
            raise self._left_alone(SAVE_AS_UTF8)
        return data, text

    def _read_plain(self) -> tuple[bytes, str]:
        data, text = self._read()
        if cause := why_not_plain_text(text):
            raise self._left_alone(cause)
        return data, text

    def _left_alone(self, cause: str) -> StorageError:
        return StorageError(f"{self.path} can't be changed. {cause}")

    def _append(self, new: list[str], old: bytes, old_text: str) -> None:
        lines = ("" if old_text[-1:] in ("", "\n") else "\n") + "\n".join([*new, ""])
        # Adding to the bytes spares comments in a code page that we take for another.
        # An old Mac's encoding is known only by its lack of line feeds, so it can't be added to.
        if lines.isascii() and b"\0" not in old and (b"\n" in old or b"\r" not in old):
            self._write(old + _encode(lines, like=old))
        else:
            self._replace(old_text + lines, old, old_text)

    def _replace(self, text: str, old: bytes, old_text: str) -> None:
        """A copy is kept if the old file was no plain text, or if its letters were a guess."""
        guessed = not old_text.isascii() and LOST in decode_own(old)
        if guessed or why_not_plain_text(old_text):
            files.keep_copy(self.path, old)
        self._write(_encode(text, like=old))

    def _write(self, data: bytes) -> None:
        if len(data) > LIMIT:
            raise StorageError(
                f"Couldn't save {self.path}: it would be over the limit of "
                f"{LIMIT / files.MEGABYTE:g} MB."
            )
        files.write(self.path, data)


def _decode(data: bytes) -> str:
    """The lists are read as the window opens, and those that the game wrote are plain ASCII."""
    return decode_own(data) if data.isascii() else decode(data)


def _encode(text: str, *, like: bytes) -> bytes:
    """UTF-8, with Windows' line endings if the old file had them."""
    if b"\r\n" in like or b"\r\0\n" in like:
        text = text.replace("\r\n", "\n").replace("\n", "\r\n")
    return text.encode(errors="replace")
