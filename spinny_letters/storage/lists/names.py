"""Reads a class's names as a teacher pastes them: from a document, a spreadsheet or a message."""

import csv
import re
from collections import Counter
from typing import NamedTuple

from ...rules.record.scores import LONGEST_NAME, clean_name
from ..text import BULLETS

MOST_NAMES = 200
LONGEST_TEXT = 100_000

_MARKER = re.compile(rf"^\s*(?:\(?\d+(?:[.):]|\s|$)|[-–—{BULLETS}])\s*")
_NAME_TITLE = re.compile(
    r"(?:first|given|fore|(?P<last>last|sur|family)|full|student|pupil|child|player)?"
    r"(?:'?s)?[ _-]*(?:names?)?:?",
    re.IGNORECASE,
)
_TOP_ROWS = 3
"""A title or a header is looked for among that many."""

Row = list[str]


class Roster(NamedTuple):
    names: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    """What the teacher should know before adding them."""


def read_names(text: str) -> Roster:
    """A name a line, whose cells are joined. A single line may list several, between commas."""
    too_many = Roster(notes=(f"That is more than {MOST_NAMES} names. Paste one class at a time.",))
    if len(text) > LONGEST_TEXT:
        return too_many
    rows = _under_heading(list(filter(_name_in, map(_cells, text.lstrip("\ufeff").splitlines()))))
    whole = list(filter(None, map(_name_in, rows)))
    if len(whole) > MOST_NAMES:
        return too_many
    names = list(map(clean_name, whole))
    uses = Counter(name.casefold() for name in names)
    firsts = {name.casefold(): name for name in reversed(names)}
    cut = {clean_name(name).casefold() for name in whole if len(name) > LONGEST_NAME}
    notes = [
        f"{firsts[key]} is there {count} times. "
        f"{'Shorten them' if key in cut else 'Add an initial'} to tell them apart."
        for key, count in uses.items()
        if count > 1
    ]
    if cut:
        notes.append(f"A name is cut short after {LONGEST_NAME} characters.")
    return Roster(tuple(firsts[key] for key in uses), tuple(notes))


def _cells(line: str) -> Row:
    separated = re.sub(r"[\t;]|\s(?=\d+[.)]\s)", ",", line.replace("\0", "").strip(" "))
    return [cell.strip() for cell in next(csv.reader([separated], skipinitialspace=True), [])]


def _under_heading(rows: list[Row]) -> list[Row]:
    """Under a header, only the columns of names are kept, with the last name last."""
    for place, row in reversed(list(enumerate(rows[:_TOP_ROWS], 1))):
        titles = {n: m for n, cell in enumerate(row) if cell and (m := _NAME_TITLE.fullmatch(cell))}
        if titles and len(row) == 1:  # A lone heading says nothing of the columns under it.
            return rows[place:]
        if titles:
            columns = sorted(titles, key=lambda n: bool(titles[n]["last"]))
            return [[each[n] for n in columns if n < len(each)] for each in rows[place:]]
        if "".join(row).endswith(":"):
            rows = rows[place:]
            break
    return [[cell] for cell in rows[0]] if len(rows) == 1 else rows


def _name_in(row: Row) -> str:
    """Without its number or bullet, and without cells that have no letter or are an address."""
    parts = (_MARKER.sub("", cell) for cell in row if "@" not in cell)
    return " ".join(" ".join(part for part in parts if any(map(str.isalpha, part))).split())
