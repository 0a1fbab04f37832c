"""What the lines of a word list mean, however an editor or a spreadsheet has dressed them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..rules.words import LONGEST_WORD, Word, fold, is_letters, is_word

MOST_PROBLEMS = 100

_SIGNS = {"+": True, "-": False}
_QUOTES = " \"'"
_LONGEST_QUOTED = 30

_OTHER_FORMATS = {
    ("{\\rtf",): "rich text",
    ("PK\x03\x04",): "a word processor's or a spreadsheet's document",
    ("%PDF-",): "a PDF document",
    ("<!DOCTYPE", "<!doctype", "<html", "<HTML", "<?xml"): "a web page",
}

_CONTROL = r"[\x00-\x08\x0e-\x19\x1b-\x1f]"
_SOFT_LINE = re.compile(r"[^\v\f\x85\u2028\u2029]+")
_CELL = re.compile(r"[^,;\t]+")
# A spreadsheet takes "+word" for a formula, and saves its error in place of the word.
_FORMULA_ERROR = r"#(?:(?:NAME|NOME?|NAAM|NAMN|NAVN|NAZWA|¿NOMBRE)\?|(?:ERROR|REF|VALUE)!)"


class Problem(NamedTuple):
    """Why a line can't be used, as a sentence. Line 0 stands for the whole file."""

    line: int
    cause: str


class _BadLineError(Exception):
    """Its text is the cause."""


def parse(text: str) -> tuple[dict[Word, bool], list[Problem]]:
    """The words that a list allows (True) or blocks (False), and the lines that it can't use.

    A line applies whole or not at all, and the last to name a word wins. After `MOST_PROBLEMS`
    bad lines, one last problem, at the next bad line, counts the rest.
    """
    if cause := why_not_plain_text(text):
        return {}, [Problem(0, cause)]
    overrides: dict[Word, bool] = {}
    problems: list[Problem] = []
    bad_lines = 0
    for number, line in _numbered_lines(text):
        try:
            overrides.update(_parse_line(line))
        except _BadLineError as error:
            bad_lines += 1
            if bad_lines <= MOST_PROBLEMS + 1:
                problems.append(Problem(number, str(error)))
    if (more := bad_lines - len(problems)) > 0:
        cause = f"This line and {more:,} more after it can't be used either."
        problems[-1] = Problem(problems[-1].line, cause)
    return overrides, problems


def why_not_plain_text(text: str) -> str | None:
    """A sentence that says what the file is instead, or None if it is plain text."""
    opening = text[:1000]
    for signatures, kind in _OTHER_FORMATS.items():
        if opening.lstrip().startswith(signatures):
            return f"The file is {kind}. Save it as plain text."
    if len(re.findall(_CONTROL, opening)) >= 5:
        return "The file is not text, or is damaged. Save it as plain text."
    return None


def _numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that aren't empty, numbered as an editor would."""
    number, position = 1, 0
    for match in re.finditer(r"[^\r\n]+", text):
        number += text.count("\n", position, match.start())
        position = match.end()
        yield number, match[0]


def _parse_line(line: str) -> dict[Word, bool]:
    if is_word(word := line[1:] if line[0] in _SIGNS else line):
        return {word: line[0] != "-"}
    if line.startswith("# ") and line.isprintable():
        return {}
    entries: dict[Word, bool] = {}
    for soft_line in _SOFT_LINE.finditer(line):
        entries.update(_entries(_plain_marks(_without_comment(soft_line[0]))))
    return entries


def _without_comment(line: str) -> str:
    content, mark, comment = line.partition("#")
    if mark and (error := re.match(_FORMULA_ERROR, mark + comment)):
        raise _BadLineError(
            f"A spreadsheet put {error[0]} in place of a word. Type ' before the word's sign there."
        )
    return content


def _plain_marks(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    return text.translate({ord(character): _plain_mark(character) for character in set(text)})


@lru_cache(maxsize=512)
def _plain_mark(character: str) -> str:
    """The keyboard's form of a dash, quote, space or separator, and "" for what is invisible."""
    category = unicodedata.category(character)
    if category == "Pd" or character in "−⁃˗⁻₋➖─":
        return "-"
    if category in ("Pi", "Pf") or character in "„‚`´ʼ′″＂＇":
        return "'"
    if category == "Zs":
        return " "
    # Ctrl-Z ends a file that cmd has joined, and variation selectors follow an emoji's sign.
    if category == "Cf" or character in "\x1a\ufe0e\ufe0f":
        return ""
    return {"＋": "+", "﹢": "+", "➕": "+", "，": ",", "、": ",", "；": ";"}.get(
        character, character
    )


def _entries(line: str) -> Iterator[tuple[Word, bool]]:
    """Each word on a line, with the latest sign before it."""
    allowed, sign_is_unused = True, False
    for match in _CELL.finditer(line):
        cell = match[0].strip(_QUOTES).removeprefix("=").lstrip(_QUOTES)
        if cell[:1] in _SIGNS:
            allowed, sign_is_unused = _SIGNS[cell[0]], True
            cell = cell.lstrip(cell[0]).lstrip(_QUOTES)  # A typed dash is often "--".
        if cell:
            yield _word(cell), allowed
            sign_is_unused = False
    if sign_is_unused:
        raise _BadLineError("There is a sign with no word after it.")


def _word(cell: str) -> Word:
    word = fold(cell[: 4 * LONGEST_WORD])  # Room for accents that are written separately.
    if is_word(word) and len(cell) <= 4 * LONGEST_WORD:
        return word
    raise _BadLineError(f'"{_shown(cell)}" {_fault(word)}.')


def _fault(word: str) -> str:
    if "\ufffd" in word:
        return "has a character that was lost when the file was saved"
    if " " in word:
        return "has a space in it: put one word on a line, or commas between words"
    if not is_letters(word):
        return "is not made of the letters a to z alone"
    if len(word) < 2:
        return "is too short: a word has two letters or more"
    return f"is too long: a word has {LONGEST_WORD} letters at most"


def _shown(cell: str) -> str:
    """The cell, short and safe to show: no terminal escape, and no emoji, which can crash Tk."""
    shown = (c if c.isprintable() and c <= "\uffff" else "?" for c in cell[:_LONGEST_QUOTED])
    return "".join(shown) + ("..." if len(cell) > _LONGEST_QUOTED else "")
