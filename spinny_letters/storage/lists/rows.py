"""Splits a list that was written for people into rows and cells."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ..text import BULLETS, NUMBER, plain_marks

LONGEST_LINE = 100_000

_DASHES = "‐‑‒–—―−"
_LINE = re.compile(r"[^\n\r\v\f\x85\u2028\u2029]+")
_QUOTED_CELL = re.compile(r'(?<![^,;\t\n])"(?:[^"]|""){1,2000}"(?![^,;\t\n])')
_NOT_A_ROW = re.compile(r"#(?![\d,;\t])|sep=.$|[\W_]*$")
_MARKER = re.compile(rf"(?:(?:{NUMBER}|\[[ xX]?\]|[-+{_DASHES}{BULLETS}]|o(?=\t))\s*)+")
_ONLY_A_MARKER = re.compile(rf"[-\d.)#{BULLETS}]+")
_NEXT_ITEM = re.compile(rf"[\s,;]{{1,40}}\(?\d{{1,6}}[.)]\s*|\s[{BULLETS}]\s")
_ASIDE = re.compile(r"([^\s,;(]+)\s*\(([^()]*)\)")
_SEPARATOR = re.compile(
    r"(?P<cells>\t|[,;|])|(?P<comment> #)|(?P<colon>:)| ?(?:-{1,3} |[–—―=])| -{1,3}|(?P<gap>  \b)"
)


@dataclass
class Row:
    text: str
    """The line, less its number or bullet."""
    cells: list[str]
    marked: bool = False
    """Whether it had a number or a bullet."""
    defines: bool = False
    """Whether it reads "word - meaning", where the second cell can only be a clue."""

    @cached_property
    def filled(self) -> list[str]:
        """The cells, less the empty ones and any that are only a number or a bullet."""
        cells = filter(None, self.cells)
        return [cell for cell in cells if self.defines or not _ONLY_A_MARKER.fullmatch(cell)]


def rows(text: str, quoting: bool = True) -> Iterator[Row]:
    """With `quoting`, a spreadsheet's cell in quotes may run over several lines."""
    if quoting:
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    for match in _LINE.finditer(text):
        # Python 3.10's csv module refuses a NUL.
        line = match[0].replace("\xa0", " ").replace("\0", " ").strip(" ")
        if line.isalpha():
            yield Row(line, [line])
        elif not _NOT_A_ROW.match(line):
            yield _row(line)


def bare(cell: str) -> str:
    """A cell without the quotes, stars, full stop or "(noun)" around its word."""
    if cell.isalpha():
        return cell
    cell = plain_marks(cell).strip(" \t\"'*_=")
    if marker := _MARKER.match(cell):
        cell = cell[marker.end() :]
    if aside := _ASIDE.fullmatch(cell):
        cell = aside[1]
    return re.sub(r"^(?:and|or|&) ", "", cell).strip(" \t\"'*_.!?")


def _row(line: str) -> Row:
    marker = _MARKER.match(line.lstrip("\t"))
    if marker:
        line = line.lstrip("\t")[marker.end() :]
        items = _NEXT_ITEM.split(line)
        if len(items) > 1 and sum(bare(item).isalpha() for item in items) * 2 > len(items):
            return Row(line, ["", *map(str.strip, items)], marked=True)
    cells, defines = _cells(line)
    return Row(line, [cell.strip() for cell in cells], marker is not None, defines)


def _cells(line: str) -> tuple[list[str], bool]:
    """The first separator on a line decides how it is split, since a clue may hold the others."""
    aside = _ASIDE.match(line)
    if aside and aside.end() == len(line):
        return [aside[1], aside[2]], True
    first = _SEPARATOR.search(line, aside.end() if aside else 0)
    if first is None:
        return [line], False
    before, after = line[: first.start()], line[first.end() :]
    match first.lastgroup:
        case "comment":
            return [before], False
        case "gap":
            return re.split(r"\s{2,}|\t", line), False
        case "cells" if len(line) > LONGEST_LINE:  # The csv module has a limit of its own.
            return line.split(first[0]), False
        case "cells":
            # A comma with a space after it is a clue's own, if the line has a tab too.
            delimiter = "\t" if after.startswith(" ") and "\t" in after.rstrip() else first[0]
            return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)), False
        case "colon" if _is_series(after, fewest=3 if bare(before).isalpha() else 1):
            return [f"{before}:", *after.split(",")], False
    return [before, after.strip()], True


def _is_series(text: str, fewest: int) -> bool:
    """Whether the text is single words with commas between them, as after "Week 3:"."""
    cells = text.split(",")
    return len(cells) >= fewest and all(bare(cell).isalpha() for cell in cells)
