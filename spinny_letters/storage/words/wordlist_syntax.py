"""What a word list means, however an editor or a spreadsheet has dressed it, and its problems."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ...rules.words.letters import Word, is_word
from ..text import BULLETS, NUMBER, SAVE_AS_UTF8, as_word, fault, plain_marks, why_not_plain_text

MOST_PROBLEMS = 100

_SIGNS = ("+", "-")
_QUOTES = " \"'"
_SOFT_LINE = re.compile(r"[^\v\f\x85\u2028\u2029]+")
_CELL = re.compile(r"[^,;\t]+")
# A spreadsheet takes "+word" for a formula, and saves its error in place of the word.
_FORMULA_ERROR = r"#(?:NAME\?|(?:ERROR|REF|VALUE)!)"

_FEWEST_TABLE_ROWS = 3
_LIST_ITEM = rf"[\s\"]*(?:{NUMBER}|\d+[,;]|[{BULLETS}])\W*[^\W\d]"
_TABLE_ROW = r"[\s\"]*[^\W\d]+\"?(?:\s*[,;\t:=|(]|\s+-).*\w\W* \W*\w"
_DASHES_BLOCK = (
    "Every word in it has a dash, and dashes block words. If they are bullets, use Import "
    'List, which reads them. If you mean to block, write "-word" with no space.'
)


class Problem(NamedTuple):
    """Why a line can't be used, as a sentence. Line 0 stands for the whole file."""

    line: int
    cause: str


class Reading(NamedTuple):
    overrides: dict[Word, bool]
    """The words that the list allows (True) or blocks (False)."""
    problems: list[Problem]
    bad_lines: list[int]
    """All that were skipped, though one problem may speak for many."""
    advice: list[str]
    """About lines that do apply, but probably not as they were meant."""


class _BadLineError(Exception):
    """Its text is the cause."""


def read(text: str, slurs: Collection[Word] = ()) -> Reading:
    """A line applies whole or not at all, and the last to name a word wins.

    One of the `slurs` is allowed only by a plus sign: a list with no signs may be of words to ban.
    """
    unreadable = why_not_plain_text(text)
    if unreadable and unreadable != SAVE_AS_UTF8:
        return Reading({}, [Problem(0, unreadable)], [], [])
    overrides: dict[Word, bool] = {}
    skipped = _Skipped()
    unsigned_slurs = set()
    only_dashes = True
    for number, line in _numbered_lines(text):
        try:
            signs = _signs_on(line)
        except _BadLineError as error:
            skipped.add(Problem(number, str(error)), line)
            continue
        for word, sign in signs.items():
            if not sign and word in slurs:
                unsigned_slurs.add(word)
            else:
                overrides[word] = sign != "-"
        if signs and only_dashes:
            only_dashes = re.match(r"\s*-\s", plain_marks(line)) is not None
    advice = [_DASHES_BLOCK] if overrides and only_dashes else []
    if count := len(unsigned_slurs.difference(overrides)):
        advice.append(
            f"It has slurs with no sign ({count} in all). They stay refused, but any other word "
            "with no sign is allowed. To block a list, put a dash before each word, or use Import "
            "List and choose Block."
        )
    # In a file of two encodings, the lines that are in the first still apply.
    problems = [Problem(0, unreadable)] if unreadable else skipped.problems()
    return Reading(overrides, problems, skipped.lines, advice)


def without(text: str, words: Collection[Word]) -> str:
    """The list with no entry for those words. Lines that don't name one stay as they are."""
    kept = []
    for line in text.split("\n"):
        signs = _signs_in([line])
        others = [sign + word for word, sign in signs.items() if word not in words]
        if len(others) == len(signs):
            kept.append(line)
        elif others:
            _, mark, comment = line.partition("#")
            # A word with no sign goes first, or it would take the sign of the word before it.
            others.sort(key=lambda entry: entry.startswith(_SIGNS))
            kept.append(f"{', '.join(others)}  {mark}{comment}".rstrip())
    return "\n".join(kept)


def lines_to_merge(ours: str, theirs: str) -> tuple[list[str], list[Word]]:
    """The lines to add to our list, and the words that theirs allows but ours still blocks.

    Their list has the last word on everything else.
    """
    our_lines, their_lines = ours.split("\n"), theirs.split("\n")
    our_signs, their_signs = _signs_in(our_lines), _signs_in(their_lines)
    blocked = {word: sign for word, sign in our_signs.items() if sign == "-"}

    def unblocked(signs: dict[Word, str]) -> list[Word]:
        return [word for word, sign in signs.items() if sign != "-" and word in blocked]

    known = {"", *map(str.strip, our_lines)}
    lacking = (line for line in their_lines if line.strip() not in known)
    new = [line for line in lacking if not unblocked(_signs_in([line]))]
    # Leaving lines out may have lost a word, or changed which line is the last to name it.
    result = our_signs | _signs_in(new)
    for word, sign in (their_signs | blocked).items():
        if word not in result or (result[word] == "-") != (sign == "-"):
            new.append(sign + word)
    return new, unblocked(their_signs)


def _signs_in(lines: Iterable[str]) -> dict[Word, str]:
    """Each word's last sign, on the lines that can be used."""
    signs: dict[Word, str] = {}
    for line in lines:
        with suppress(_BadLineError):
            signs.update(_signs_on(line))
    return signs


def _signs_on(line: str) -> dict[Word, str]:
    """The words on a line, each with "+", "-" or "" for its sign."""
    sign = line[0] if line.startswith(_SIGNS) else ""
    if is_word(word := line[len(sign) :]):
        return {word: sign}
    if line.startswith("# ") and line.isprintable():
        return {}
    signs: dict[Word, str] = {}
    for soft_line in _SOFT_LINE.finditer(line):
        signs.update(_entries(plain_marks(_without_comment(soft_line[0]))))
    return signs


def _without_comment(line: str) -> str:
    content, mark, comment = line.partition("#")
    if mark and (error := re.match(_FORMULA_ERROR, mark + comment)):
        raise _BadLineError(
            f"A spreadsheet put {error[0]} in place of a word. Type ' before the word's sign there."
        )
    return content


def _entries(line: str) -> Iterator[tuple[Word, str]]:
    """Each word on a line, with the latest sign before it."""
    sign, sign_is_unused = "", False
    for match in _CELL.finditer(line):
        cell = match[0].strip(_QUOTES).removeprefix("=").lstrip(_QUOTES)
        if cell[:1] in _SIGNS:
            sign, sign_is_unused = cell[0], True
            cell = cell.lstrip(sign).lstrip(_QUOTES)  # A typed dash is often "--".
        if cell:
            if not (word := as_word(cell)):
                raise _BadLineError(fault(cell))
            yield word, sign
            sign_is_unused = False
    if sign_is_unused:
        raise _BadLineError("There is a sign with no word after it.")


class _Skipped:
    """The bad lines, and the fewest messages that explain them."""

    def __init__(self) -> None:
        self.lines: list[int] = []
        self._items: list[int] = []
        self._table_rows = 0
        self._others: list[Problem] = []

    def add(self, problem: Problem, line: str) -> None:
        self.lines.append(problem.line)
        opening = plain_marks(line[:200])
        if re.match(_LIST_ITEM, opening):
            self._items.append(problem.line)
        else:
            self._table_rows += re.match(_TABLE_ROW, opening) is not None
            if len(self._others) <= MOST_PROBLEMS:
                self._others.append(problem)

    def problems(self) -> list[Problem]:
        """After `MOST_PROBLEMS`, one last problem, at the next bad line, counts the rest."""
        if self._table_rows >= max(_FEWEST_TABLE_ROWS, len(self.lines) / 2):
            cause = "The file looks like a table of words and meanings. Import List reads tables."
            return [_for_all(self.lines, cause)]
        problems = self._others.copy()
        if (more := len(self.lines) - len(self._items) - len(problems)) > 0:
            cause = f"This line and {more:,} more after it can't be used either."
            problems[-1] = Problem(problems[-1].line, cause)
        if not self._items:
            return problems
        cause = "A word list has no numbers or bullets. Import List reads a list that has them."
        if len(self._items) > 1 and all(other.line < self._items[0] for other in problems):
            return [_for_all(self.lines, cause)]  # What stands above such a list is its title.
        return sorted([*problems, _for_all(self._items, cause)])


def _for_all(lines: list[int], cause: str) -> Problem:
    count = f" In all, {len(lines):,} lines were skipped." if len(lines) > 1 else ""
    return Problem(lines[0], cause + count)


def _numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that aren't empty, numbered as an editor would."""
    number, position = 1, 0
    for match in re.finditer(r"[^\r\n]+", text):
        number += text.count("\n", position, match.start())
        position = match.end()
        yield number, match[0]
