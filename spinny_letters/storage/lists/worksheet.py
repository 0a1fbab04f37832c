"""A pack's worksheet: a list to study, two puzzles, and their answers."""

import math
from collections.abc import Iterator, Sequence

from ...rules.learn.pack import Pack
from ...rules.learn.worksheet import BLANK, Question, worksheet
from ..words.built_in import load_lexicon
from .clues import clue_for, meaning_of
from .printing import Html, document, section, table, tag

MOST_ROWS = 25
_ROOM_FOR_ROWS, _TALLEST_ROW, _WIDEST_BOX, _ROOM_FOR_BOXES = 223, 25, 10, 92
"""In millimeters, on a Letter page, which is shorter than A4."""
_STYLE = """
tr { height: var(--row); }
td { font-size: var(--clue); line-height: 1.05; }
td:nth-child(1) { width: 1%; text-align: right; white-space: nowrap; color: #555; }
td:nth-child(2) { width: 1%; font-size: var(--item); font-weight: bold; }
td:nth-child(2) div { width: max-content; max-width: 96mm; overflow-wrap: anywhere; }
td:nth-child(3) { overflow-wrap: anywhere; }
td:nth-child(4) { width: var(--line); padding-right: 0; vertical-align: bottom; }
td:nth-child(4) div { border-bottom: .8pt solid; margin-bottom: calc(var(--row) / 7); }
.scrambles td:nth-child(2) { letter-spacing: .1em; }
i { display: inline-block; width: var(--box); height: min(11mm, var(--row) - 1.4mm);
  line-height: min(11mm, var(--row) - 1.4mm); margin-right: -.6pt; border: .6pt solid #555;
  vertical-align: middle; text-align: center; font-style: normal; }
i.space { border-color: transparent; width: 3mm; }
.answers { display: grid; grid-template-columns: 1fr 1fr; gap: 8mm; }
.answers td:nth-child(2) { width: auto; font-weight: normal; }
"""


def page(pack: Pack) -> str:
    lexicon = load_lexicon()
    sheet = worksheet(pack.entries, lexicon)
    child = lexicon.protected  # Whoever prints it, a child will read it.
    clues = {entry: clue_for(entry, child) for entry in pack.entries}
    line = tag("div")
    study = [(tag("div", each.text), each.clue or meaning_of(each, child)) for each in pack.entries]
    scrambles = [(tag("div", letters), clues[entry], line) for letters, entry in sheet.scrambles]
    blanks = [(_boxes(letters), clues[entry]) for letters, entry in sheet.blanks]
    parts: list[tuple[str, str, str, Sequence[Sequence[str]]]] = [
        ("Words to study", "Read each word, cover it, and spell it.", "study", study),
        ("Scrambles", "Put the letters in order, and write the word.", "scrambles", scrambles),
        ("First and last letters", "Fill in the boxes.", "blanks", blanks),
    ]
    pages = math.ceil(len(pack.entries) / MOST_ROWS)
    per_page = math.ceil(len(pack.entries) / pages)
    sizes = _sizes(per_page, max(len(entry.text) for entry in pack.entries))
    sections = [
        section(
            pack.name,
            tag("h2", heading, " ", tag("small", task)),
            table(_numbered(rows, start, per_page), kind=kind),
            to_fill_in=("Name", "Date"),
        )
        for heading, task, kind, rows in parts
        for start in range(0, len(rows), per_page)
    ]
    for start in range(0, len(pack.entries), per_page):
        left = _answers("Scrambles", sheet.scrambles, start, per_page)
        right = _answers("First and last letters", sheet.blanks, start, per_page)
        sections.append(section(f"{pack.name}: answers", tag("div", left, right, kind="answers")))
    return document(pack.name, sections, f"body {{ {sizes} }}{_STYLE}")


def _sizes(rows: int, longest: int) -> str:
    """The fewer the rows, the larger they and their type are, so that they fill the page."""
    row = min(_TALLEST_ROW, _ROOM_FOR_ROWS / rows)
    item = max(13, min(22, row * 1.3, 200 / longest))
    box = max(6, min(_WIDEST_BOX, row - 1.4, _ROOM_FOR_BOXES / longest))
    return (
        f"--row: {row:.1f}mm; --item: {item:.0f}pt; --clue: {max(11, min(14, row * 0.9)):.1f}pt; "
        f"--box: {box:.1f}mm; --line: {min(56, 30 + row * 1.5):.0f}mm;"
    )


def _numbered(rows: Sequence[Sequence[str]], start: int, count: int) -> Iterator[Sequence[str]]:
    return ((f"{n}.", *row) for n, row in enumerate(rows[start : start + count], start + 1))


def _boxes(letters: str) -> Html:
    boxes = (tag("i", each.strip(BLANK + " "), kind="space" * (each == " ")) for each in letters)
    return tag("div", *boxes)


def _answers(heading: str, questions: Sequence[Question], start: int, count: int) -> Html:
    rows = [(each.entry.text,) for each in questions]
    return tag("div", tag("h2", heading), table(_numbered(rows, start, count)))
