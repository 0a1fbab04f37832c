"""Turns a list of entries, one a line, into words grouped by pair.

This runs in a thread beside the animation, so it works on a few kilobytes at a time and never
holds more than one pair's words as separate objects.
"""

import io
import re
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import IO

from ...rules.words.letters import LONGEST_WORD, Packed, Pair, Word, pack, strip_accents

_PIECE = 4096

# Neighbouring words of one pair. The cache is saved by pair, so a match takes a whole piece of it.
_MIDDLE = f"[a-z]{{0,{LONGEST_WORD - 2}}}"
_RUN = rf"(?m)^([a-z]){_MIDDLE}([a-z])\n(?:\1{_MIDDLE}\2\n)*"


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
