"""Works out which rows of a list are its title, and which cells are words and which are clues."""

import re
from collections.abc import Iterator, Sequence

from ..text import as_word
from .rows import Row, bare

_SECOND_COLUMN = (
    "The second column was taken for meanings. If it has more words, put one on a line."
)
_EVERY_WORD = "Every word on a line was taken. If some are meanings, put a dash before them."
_MOST_TITLE_ROWS = 10
_WORD_COLUMN = r"(?:\w+ )?(?:words?|terms?)(?: list)?|vocab(?:ulary)?|spellings?|english|front"
_CLUE_COLUMN = (
    r"(?:\w+ ){0,2}(?:definition|meaning|mean|clue|hint|description|translation|sentence)s?|back"
)
_TITLE = r"(?i)\d|\b(?:words|list|spellings?|vocab\w*|week|unit|lesson|name|grade)\b"


def top(body: Sequence[Row], text: str) -> tuple[Sequence[Row], Row | None]:
    """The rows that make the title, and a table's header."""
    for place, row in enumerate(body[:_MOST_TITLE_ROWS]):
        if _is_header(row, has_rows=place < len(body) - 1):
            return body[:place], row
    if sum(row.marked for row in body) * 2 >= len(body):
        first = next(place for place, row in enumerate(body) if row.marked)
        if first <= _MOST_TITLE_ROWS and all(len(row.filled) < 3 for row in body[:first]):
            return body[:first], None
    if _has_clues_first(body):
        return [], None
    count = int(_has_an_odd_first_row(body))
    while count < len(body) - 1 and _is_title(body[count], text if count == 0 else ""):
        count += 1
    return body[:count], None


def _has_an_odd_first_row(body: Sequence[Row]) -> bool:
    """Whether words and meanings stand under names alone, as in "Animals" or "Wort;Bedeutung"."""
    if len(body) < 3 or len(body[0].filled) > 2 or any(len(row.filled) != 2 for row in body[1:]):
        return False
    first, *others = (row.filled for row in body)
    are_names = all(cell[0].isupper() and " " not in cell for cell in first)
    return are_names and (len(first) == 1 or all(clue[0].islower() for _, clue in others))


def _is_header(row: Row, has_rows: bool) -> bool:
    names = _column(row, _WORD_COLUMN), _column(row, _CLUE_COLUMN)
    if len(row.filled) < 2 or row.marked or any(len(cell.split()) > 3 for cell in row.filled):
        return False
    # "word, work, world" is a row of words, but a header has capitals or names both columns.
    named = any(name is not None and row.cells[name][0].isupper() for name in names)
    both = None not in names and (has_rows or len(row.filled) == 2)
    return both or (named and has_rows and not row.defines)


def _is_title(row: Row, opening: str) -> bool:
    """`opening` is the list's text, if this row opens it."""
    first, *others = row.filled
    if re.fullmatch(_WORD_COLUMN, first.lower()) and not others:
        return bool(opening)
    if not as_word(bare(first)):
        spaced_words = len(first.split()) > 2 and not re.search(_TITLE, first)
        is_phrase = " " in first and not (spaced_words and first.islower())
        return is_phrase and (row.defines or len(others) < 2) and not first.endswith(":")
    if others:
        return row.defines and first.lower() in ("name", "date", "class", "title")
    set_apart = re.match(r"\s*[A-Z].*\n(?:[^\w\n]*\n)+.*\w.*\n.*\w", opening[:1000])
    return row.text.endswith(":") or set_apart is not None


def _column(header: Row, names: str) -> int | None:
    cells = enumerate(header.cells)
    return next((n for n, cell in cells if re.fullmatch(names, bare(cell).lower())), None)


def under_header(header: Row, body: Sequence[Row]) -> Iterator[tuple[str, str]]:
    """Each row's word and clue."""
    word, clue = _column(header, _WORD_COLUMN), _column(header, _CLUE_COLUMN)
    others = [n for n, cell in enumerate(header.cells) if n not in (word, clue)]
    others = [n for n in others if any(re.search(r"[^\W\d]", _cell(row, n)) for row in body)]
    if word is None:
        word = others[0] if others else 0
    elif clue is None:
        clue = max(others, key=lambda n: sum(len(_cell(row, n)) for row in body), default=None)
    for row in body:
        # A row's number is taken for a list's, unless a comma follows it.
        if row.marked and word > 0 and len(row.cells) < len(header.cells):
            row = Row(row.text, ["", *row.cells])
        end = None if clue == len(header.cells) - 1 else (clue or 0) + 1
        parts = [] if clue is None else row.cells[clue:end]
        if row.filled != header.filled:  # A table pasted from several pages repeats its header.
            yield _cell(row, word) or row.filled[0], ", ".join(filter(None, parts))


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def without_header(body: Sequence[Row]) -> tuple[list[tuple[str, str]], list[str]]:
    """Each word and its clue, and a note for each guess that they rest on."""
    if _has_clues_first(body):
        return [(row.filled[1], row.filled[0]) for row in body], []
    split = [row.filled for row in body if not row.defines and len(row.filled) > 1]
    phrases = sum(any(" " in bare(cell) for cell in cells[1:]) for cells in split)
    in_pairs = all(len(cells) == 2 for cells in split)
    typed = any(", " in row.text for row in body)
    if in_pairs:
        is_table = phrases > 0 or (len(split) > 1 and not typed)
    else:
        is_table = len(split) > 1 and phrases * 2 > len(split)
    if any(row.marked and not row.cells[0] for row in body):  # "1. cat  2. dog"
        is_table = False
    spaced = sum(len(row.filled) == 1 and _is_words_in_a_line(row.filled[0]) for row in body)
    by_spaces = spaced * 2 > len(body)
    notes = []
    if is_table and not phrases:
        notes.append(_SECOND_COLUMN)
    if by_spaces and spaced > 1:
        notes.append(_EVERY_WORD)
    width = min(map(len, split), default=0)
    fullest = max(range(1, width), key=lambda n: sum(len(cells[n]) for cells in split), default=1)
    pairs: list[tuple[str, str]] = []
    for row in body:
        cells = row.filled
        if len(cells) > 1 and (row.defines or is_table):
            rest = ", ".join(cells[1:])  # A typed clue has commas of its own, and no quotes.
            pairs.append((cells[0], rest if row.defines or rest in row.text else cells[fullest]))
        else:
            pairs += ((cell, "") for cell in (" ".join(cells).split() if by_spaces else cells))
    return pairs, notes


def _has_clues_first(body: Sequence[Row]) -> bool:
    ends_in_words = all(len(row.filled) == 2 and as_word(bare(row.filled[1])) for row in body)
    return ends_in_words and sum(" " in row.filled[0] for row in body) > max(1, len(body) / 2)


def _is_words_in_a_line(text: str) -> bool:
    return len(text.split()) > 2 and not re.search(r"[.!?\d]", text)
