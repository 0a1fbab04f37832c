"""The downloaded dictionary: cleaned, and kept on disk as `#` header lines, then one word a line.

This runs in a thread beside the animation, so it works on a few kilobytes at a time and never
holds more than one pair's words as separate objects.
"""

import io
import re
import time
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, NamedTuple

from ...rules.words.letters import LONGEST_WORD, Packed, Pair, Word, count, pack, strip_accents
from .. import files
from ..files import StorageError

SIZES = (60, 70, 80)
LIMIT = 64 * files.MEGABYTE
MINIMUM_WORDS = 10_000

_FORMAT = 1
_TITLE = "# Spinny Letters dictionary"
_FACTS = r": format (\d{1,9}), size (\d\d), (\d{1,9}) words, crc32 ([0-9a-f]{8})\s*"
_CREDIT = """\
# A changed copy of SCOWL, by Kevin Atkinson and others: lowercase words only, accents removed.
# Its copyright notices are at http://wordlist.aspell.net/
# The game replaces this file if it is edited. Put your own words in spinny_letters_wordlist.txt.
"""
_STRAY_LINE = rf"\n(?![a-z]{{0,{LONGEST_WORD}}}\n|#|\Z)"

_PIECE = 4096

# Neighbouring words of one pair. The cache is saved by pair, so a match takes a whole piece of it.
_MIDDLE = f"[a-z]{{0,{LONGEST_WORD - 2}}}"
_RUN = rf"(?m)^([a-z]){_MIDDLE}([a-z])\n(?:\1{_MIDDLE}\2\n)*"


class Download(NamedTuple):
    """A dictionary of one SCOWL size. Each pair's words are sorted, and `total` counts them all."""

    words: dict[Pair, Packed]
    size: int
    total: int

    @classmethod
    def of(cls, words: dict[Pair, Packed], size: int) -> "Download":
        return cls(words, size, sum(map(count, words.values())))


def load(path: Path) -> Download | None:
    """The saved dictionary, or None if there is none. A damaged one raises StorageError.

    A file without our header can't be checked, and counts as the smallest size if every line of
    it is a word.
    """
    file = files.open_for_reading(path, LIMIT)
    if file is None:
        return None
    with files.explained("read", path), file:
        first_line = file.readline(200).decode("utf-8-sig", "replace")
        file.seek(0)
        words = words_by_pair(_only_words(pieces(file), path))
    if first_line.startswith(_TITLE):
        return _verified(words, first_line.removeprefix(_TITLE), path)
    if not words:
        raise _damaged(path, "is empty")
    return Download.of(words, SIZES[0])


def save(path: Path, download: Download) -> None:
    """Replace the saved dictionary, all at once."""
    facts = f"size {download.size}, {download.total} words, crc32 {_checksum(download)}"
    with files.replacing(path) as file:
        file.write(f"{_TITLE}: format {_FORMAT}, {facts}\n{_CREDIT}".encode())
        for packed in download.words.values():
            file.write(packed[1:].replace(" ", "\n").encode())


def pieces(file: IO[bytes]) -> Iterator[str]:
    """A UTF-8 file as pieces of whole lines, each line ending in a line feed, accents folded.

    A line too long to be a word may lose its middle.
    """
    unfinished = b""
    while block := file.read(_PIECE):
        lines, newline, rest = (unfinished + block.replace(b"\r", b"\n")).rpartition(b"\n")
        unfinished = rest[:_PIECE]
        yield _folded(lines + newline)
        _let_the_window_draw()
    yield _folded(unfinished + b"\n")


def words_by_pair(text: Iterable[str]) -> dict[Pair, Packed]:
    """The lines that are words, sorted and each once. Names and possessives are left out."""
    groups: defaultdict[Pair, io.BytesIO] = defaultdict(io.BytesIO)
    for piece in text:
        for run in re.finditer(_RUN, piece):
            groups[run[1] + run[2]].write(run[0].encode())
    return {pair: _packed(groups.pop(pair)) for pair in sorted(groups)}


def _folded(lines: bytes) -> str:
    text = lines.decode("utf-8-sig", "replace")
    if text.isascii():
        return text
    return re.sub(r"[^\x00-\x7f]+", lambda accented: strip_accents(accented[0]), text)


def _packed(lines: io.BytesIO) -> Packed:
    lines.seek(0)
    unique: dict[Word, None] = {}  # Unlike a set, it keeps the order, which is nearly sorted.
    while batch := lines.read(_PIECE) + lines.readline():
        unique.update(dict.fromkeys(batch.decode().split()))
        _let_the_window_draw()
    return pack(sorted(unique))


def _let_the_window_draw() -> None:
    # Every call into Tk gives up the interpreter's lock. A busy thread would then keep it for
    # 5 ms, many times in each frame.
    time.sleep(0)


def _only_words(text: Iterable[str], path: Path) -> Iterator[str]:
    for piece in text:
        if re.search(_STRAY_LINE, "\n" + piece):
            raise _damaged(path, "is garbled")
        yield piece


def _verified(words: dict[Pair, Packed], header: str, path: Path) -> Download:
    facts = re.fullmatch(_FACTS, header)
    if facts is None:
        raise _damaged(path, "is garbled" if words else "is cut short")
    version, size, total = map(int, facts.groups()[:3])
    if version != _FORMAT:
        raise _damaged(path, "was saved by another release of the game")
    download = Download.of(words, size)
    if download.total < total:
        raise _damaged(path, f"is cut short: it has {download.total:,} of its {total:,} words")
    if download.total > total or size not in SIZES or _checksum(download) != facts[4]:
        raise _damaged(path, "is garbled")
    return download


def _checksum(download: Download) -> str:
    """It covers the size and the words, not the file's bytes, so line endings don't matter."""
    checksum = download.size
    for pair in sorted(download.words):
        checksum = zlib.crc32(download.words[pair].encode(), checksum)
    return f"{checksum:08x}"


def _damaged(path: Path, fault: str) -> StorageError:
    return StorageError(f"The saved dictionary {path} {fault}.")
