"""What one line of a word list means, however an editor or a spreadsheet has dressed it."""

import re
from collections.abc import Iterator

from ...rules.words.letters import Word, is_word
from ..text import as_word, fault, plain_marks

_SIGNS = {"+": True, "-": False}
_QUOTES = " \"'"
_SOFT_LINE = re.compile(r"[^\v\f\x85\u2028\u2029]+")
_CELL = re.compile(r"[^,;\t]+")
# A spreadsheet takes "+word" for a formula, and saves its error in place of the word.
_FORMULA_ERROR = r"#(?:NAME\?|(?:ERROR|REF|VALUE)!)"


class BadLineError(Exception):
    """Its text is the cause."""


def parse_line(line: str) -> dict[Word, bool]:
    """The words that a line allows (True) or blocks (False)."""
    if is_word(word := line[1:] if line[:1] in _SIGNS else line):
        return {word: line[0] != "-"}
    if line.startswith("# ") and line.isprintable():
        return {}
    entries: dict[Word, bool] = {}
    for soft_line in _SOFT_LINE.finditer(line):
        entries.update(_entries(plain_marks(_without_comment(soft_line[0]))))
    return entries


def entry(word: Word, allowed: bool) -> str:
    return f"+{word}" if allowed else f"-{word}"


def _without_comment(line: str) -> str:
    content, mark, comment = line.partition("#")
    if mark and (error := re.match(_FORMULA_ERROR, mark + comment)):
        raise BadLineError(
            f"A spreadsheet put {error[0]} in place of a word. Type ' before the word's sign there."
        )
    return content


def _entries(line: str) -> Iterator[tuple[Word, bool]]:
    """Each word on a line, with the latest sign before it."""
    allowed, sign_is_unused = True, False
    for match in _CELL.finditer(line):
        cell = match[0].strip(_QUOTES).removeprefix("=").lstrip(_QUOTES)
        if cell[:1] in _SIGNS:
            allowed, sign_is_unused = _SIGNS[cell[0]], True
            cell = cell.lstrip(cell[0]).lstrip(_QUOTES)  # A typed dash is often "--".
        if cell:
            if not (word := as_word(cell)):
                raise BadLineError(fault(cell))
            yield word, allowed
            sign_is_unused = False
    if sign_is_unused:
        raise BadLineError("There is a sign with no word after it.")
