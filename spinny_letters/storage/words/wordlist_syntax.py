"""What a whole word list means, and where it may not mean what its writer thought."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from ...rules.words.letters import Word
from ..text import BULLETS, NUMBER, plain_marks, why_not_plain_text
from .wordlist_line import BadLineError, entry, parse_line

MOST_PROBLEMS = 100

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


def parse(text: str) -> tuple[dict[Word, bool], list[Problem]]:
    """The words that a list allows (True) or blocks (False), and the lines that it can't use."""
    return read(text)[:2]


def read(text: str, slurs: Collection[Word] = ()) -> Reading:
    """A line applies whole or not at all, and the last to name a word wins."""
    if cause := why_not_plain_text(text):
        return Reading({}, [Problem(0, cause)], [], [])
    overrides: dict[Word, bool] = {}
    skipped = _Skipped()
    unsigned_slurs: dict[Word, bool] = {}
    only_dashes = True
    for number, line in _numbered_lines(text):
        try:
            entries = parse_line(line)
        except BadLineError as error:
            skipped.add(Problem(number, str(error)), line)
            continue
        overrides.update(entries)
        if entries and only_dashes:
            only_dashes = re.match(r"\s*-\s", plain_marks(line)) is not None
        for word in entries:
            if word in slurs:
                unsigned_slurs[word] = entries[word] and "+" not in line.partition("#")[0]
    advice = [_DASHES_BLOCK] if overrides and only_dashes else []
    if count := sum(unsigned_slurs.values()):
        advice.append(
            f"It allows slurs ({count} in all), because a word with no sign is allowed. To block "
            "a list, put a dash before each word, or use Import List and choose Block."
        )
    return Reading(overrides, skipped.problems(), skipped.lines, advice)


def without(text: str, words: Collection[Word]) -> str:
    """The list with no entry for those words. Lines that don't name one stay as they are."""
    kept = []
    for line in text.split("\n"):
        try:
            entries = parse_line(line)
        except BadLineError:
            entries = {}
        others = [entry(word, allowed) for word, allowed in entries.items() if word not in words]
        if len(others) == len(entries):
            kept.append(line)
        elif others:
            _, mark, comment = line.partition("#")
            kept.append(f"{', '.join(others)}  {mark}{comment}".rstrip())
    return "\n".join(kept)


def lines_to_merge(ours: str, theirs: str) -> list[str]:
    """Their lines that we lack, then any that restore a word on which the two lists agreed."""
    known = {line.strip() for line in ours.splitlines()}
    new = [line for line in theirs.splitlines() if line.strip() and line.strip() not in known]
    (our_words, _), (their_words, _), (added, _) = map(parse, (ours, theirs, "\n".join(new)))
    agreed = our_words.items() & their_words.items()
    flipped = (word for word, allowed in added.items() if (word, not allowed) in agreed)
    return [*new, *(entry(word, our_words[word]) for word in flipped)]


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
