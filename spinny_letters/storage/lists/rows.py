"""Splits a list into rows and cells: as the file declares, or else as people write them."""

import csv
import html
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...rules.learn.pack import LETTERS, is_item
from ..text import BULLETS, NUMBER

_ESCAPE = r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|(?:\x1b[]PX^_]|\x9d)[^\a\x1b\x9c\n]*|\x1b[ -/]*[0-~]"
_UNSEEN = r"[\0-\b\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
_DECLARATION = r"(?im)^#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.+)"
_DELIMITERS = {"tab": "\t", "pipe": "|", "semicolon": ";", "comma": ",", "colon": ":", "space": " "}
_QUOTED_CELL = re.compile(r'(?<![^,;|\t\n])"(?:[^"]|""){1,2000}"(?![^,;|\t\n])')
_MARKER = re.compile(rf"(?:(?:{NUMBER}|\[[ xX]?\]|[-+‐‑‒–—―−{BULLETS}]\ufe0f?|o(?=\t))\s*)+")
_NEXT_ITEM = re.compile(rf"[\s,;]{{1,40}}\(?\d{{1,6}}[.)]\s*|\s[{BULLETS}]\s")
_ASIDE = re.compile(r"\([^()\t]*\)")
_GRAMMAR = re.compile(r"^(\w+)(?:(?: |, |/)(?:n|v|adj|adv|prep|conj|pron|det)\.(?: [A-C][12])?)+")
_ENCLOSED = re.compile(rf'{_ASIDE.pattern}|^"[^"]*"(?=[,;\t]+[^,;\t])')
_SEPARATOR = re.compile(r"(?P<cells>[\t,;|])|(?P<comment> #)|:| ?(?:-{1,3} |[–—―=])| -{1,3}|  \b")
_OWN_COMMA = "\x01"


class Row(NamedTuple):
    text: str
    """The line, less its number or bullet."""
    cells: Sequence[str]
    split_by: str = ""
    """A delimiter, ", " for typed commas, or "-" for a word and its meaning."""
    marker: str = ""
    indent: int = 0

    @property
    def filled(self) -> list[str]:
        """The cells, less those with no letter, such as a row's number."""
        return [cell for cell in self.cells if LETTERS.search(cell) or self.split_by == "-"]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def visible(text: str) -> str:
    """The text with plain spaces and line ends, and no terminal escape or unseen character."""
    text = re.sub(rf"{_ESCAPE}|{_UNSEEN}|[\ud800-\udfff]", "", "\n".join(text.splitlines()))
    return unicodedata.normalize("NFC", re.sub(r"[^\S\n\t ]", " ", text))


def bare(cell: str) -> str:
    """A cell without its number, or the quotes and stars around it. An apostrophe stays."""
    cell = cell.strip(' \t"“”„«»*_=!?')
    if marker := _MARKER.match(cell):
        cell = cell[marker.end() :]
    return " ".join(re.sub(r"^['‘`](.*)['’`]$", r"\1", cell).split())


def declared(text: str) -> tuple[list[Row], list[int]] | None:
    """The rows of an export of Anki's, and which columns are its fields. None for other text."""
    said = {key.lower(): value for key, value in re.findall(_DECLARATION, text[:2000])}
    if not said:
        return None
    named = said.get("separator", "")
    delimiter = _DELIMITERS.get(named.strip(" \t,;").lower(), named[:1]) or _delimiters(text)[0]
    table = [_cells(line, delimiter) for line in _lines(text) if not line.startswith("#")]
    if "true" in said.get("html", "").lower():
        table = [[_without_markup(cell) for cell in cells] for cells in table]
    others = re.findall(r"\d+", " ".join(said[key] for key in said if key.endswith(" column")))
    fields = [n for n in range(max(map(len, table), default=0)) if str(n + 1) not in others]
    return [Row(" ".join(cells), cells, delimiter) for cells in table], fields


def rows(text: str) -> Iterator[Row]:
    if said := re.match(r'"?sep=(.)"?\W*?\n', text):
        text = text[said.end() :]
    cards = text.strip("\n ;").split(";")  # Flash cards may be exported on one line.
    if "\n" not in text.strip() and cards[1:] and all(re.match(r".+?[,\t]\S", c) for c in cards):
        text = "\n".join(cards)
    delimiters = [said[1]] if said else _delimiters(text)
    for whole in _lines(text):
        line, indent = whole.strip(" "), len(whole.removesuffix(whole.lstrip()).expandtabs())
        if line.isalpha():
            yield Row(line, [line], indent=indent)
        elif LETTERS.search(line) and not line.startswith("```"):
            found = _MARKER.match(line.lstrip("\t"))
            marker, line = (found[0], found.string[found.end() :]) if found else ("", line)
            line = _GRAMMAR.sub(r"\1", line)
            for part, cells, split_by in _split(line, delimiters, bool(marker)):
                cells = [cell.replace(_OWN_COMMA, ",").strip() for cell in cells]
                if "\t" in marker and split_by != "-":  # The numbers are a column of their own.
                    cells.insert(0, "")
                yield Row(part.strip("\t,; "), cells, split_by, marker, indent)


def _split(line: str, delimiters: list[str], marked: bool) -> list[tuple[str, list[str], str]]:
    """The first separator on a line decides how it is split, since a clue may hold the others."""
    items = _NEXT_ITEM.split(line) if marked else []
    if items[1:] and sum(is_item(bare(item)) for item in items) * 2 > len(items):
        return [(line, items, ", ")]
    first = _SEPARATOR.search(_ENCLOSED.sub(lambda part: "x" * len(part[0]), line))
    if first is None or re.match(r"#(?![,;\t])", line):
        return [(line, [line], "")]
    before, after = line[: first.start()], line[first.end() :]
    guarded = _ASIDE.sub(lambda aside: aside[0].replace(",", _OWN_COMMA), line)
    if first["comment"]:
        return [(before, [before], "")]
    if first[0] == "  ":
        return [(line, re.split(r"\s{2,}|\t", line), "  ")]
    if first[0] == "," and after.startswith(" ") and _is_series(guarded):
        return [(line, re.split(r"[,;|\t]", guarded), ", ")]
    is_label = re.search(r"(?i)\d|words\b", before) or (before.istitle() and after.count(",") > 1)
    if first[0] == ":" and is_label and _is_series(after):
        return [(f"{before}:", [before], ""), (after, after.split(","), ", ")]
    if not first["cells"] and (is_item(bare(_ASIDE.sub("", before))) or "\t" not in after):
        return [(line, [before, after.strip("\t,; ")], "-")]
    delimiter = next((each for each in delimiters if each in guarded.rstrip("\t")), first[0][0])
    if re.match(r'[^,"]+,[^ ,"]+ [^"]*$', line):  # A clue with commas, and no quotes round it.
        guarded = guarded.replace(", ", f"{_OWN_COMMA} ")
    is_typed = first[0] == delimiter == "," and after.startswith(" ")
    return [(line, _cells(guarded, delimiter), ", " if is_typed else delimiter)]


def _lines(text: str) -> list[str]:
    """A cell in quotes may run over several, but a quote that is never closed swallows none."""
    return _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text).split("\n")


def _cells(line: str, delimiter: str) -> list[str]:
    if len(line) > csv.field_size_limit():
        return line.split(delimiter)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def _is_series(text: str) -> bool:
    cells = [bare(cell) for cell in re.split(r"[,;|\t]", text)]
    return sum(map(str.isalpha, cells)) * 2 > sum(map(bool, cells))


def _delimiters(text: str) -> list[str]:
    """The likeliest first. A comma with a space after it is more often a clue's own."""
    lines = _QUOTED_CELL.sub("", text[:100_000]).split("\n")

    def use(mark: str) -> tuple[int, int]:
        return sum(mark in line for line in lines), -sum(f"{mark} " in line for line in lines)

    return sorted("\t|;,", key=use, reverse=True)


def _without_markup(field: str) -> str:
    spaced = re.sub(r"(?i)\[sound:[^][]*\]|</?(?:br|div|p|li)\b[^<>]*>", " ", field)
    return visible(html.unescape(re.sub(r"<[^<>]*>", "", spaced)))
