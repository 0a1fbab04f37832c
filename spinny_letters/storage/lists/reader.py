"""Reads a list that was written for people, and names whatever it leaves out or guesses."""

import re
from collections import Counter
from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from ...rules.game.players import LONGEST_NAME, clean_name
from ...rules.learn.pack import CALENDAR, Entry, hide_words, is_item, key_of, mixes_cases
from ...rules.words.letters import Word
from .. import files
from ..files import StorageError
from ..text import as_word, decode, quoted, why_not_plain_text
from .rows import Row, bare, declared, rows, visible

LIMIT = 16 * files.MEGABYTE
LONGEST_CLUE = 300
MOST_NAMES = 200
PACK_HEADING = "# Spinny Letters pack: "
CAPITALS_COUNT = "# Capitals count"
NO_WORD = "The list has no usable word: one that is written with the letters a to z."

_MOST_NAMED = 5
_TOP_ROWS = 10
_WORDS = r"(?:\w+ |head)?(?:words?|terms?)(?: list)?|vocab(?:ulary)?|spellings?|english|front"
_CLUES = r"(?:\w\w+ ){0,2}(?:definition|mean(?:ing)?|clue|hint|description|translation|sentence)s?"
_NAMES = r"(?:first|given|fore|(last|sur|family)|full|student|pupil|child|player)?'?s?[ _-]?"
_TITLE = r"(?i)\b(?:words|list|spellings|spelling test|vocab\w*)\b|^(?:week|unit|lesson) "
_SET_APART = re.compile(r"\s*.*\n(?:[^\w\n]*\n)+.*\w.*\n.*\w")
_ENDING = re.compile(r"^(\w+) ?\((e?[sdr]|ly|ing|e?st|al|[eu])\)(\w*)")
_NO_CLUE = r"-.*|(?:n|v|adj|adv|prep|conj|pron|noun|verb|adjective|adverb)\.?"
_ABBREVIATION = re.compile(r"(?i)(?:.*\..*|[^aeiouy]+|etc|ave|oz|jan|feb|aug|sept|oct|nov|dec)\.")


class Why(Enum):
    TITLE = "The title {} was left out of the words."
    MAYBE_TITLE = "{} was taken as a word. If it is a title, take it out of the list."
    HEADING = "Left out as a heading: {}."
    EXTRA = "Left out, as it only adds to a word or its clue: {}."
    NO_TAB = "Left out, since a line with no tab may be the rest of the clue above: {}."
    NO_TAB_KEPT = "Taken as words, though a line with no tab may be the rest of the clue above: {}."
    PERIOD = "The period was left off {}."
    NO_ITEM = "Left out as neither a word nor a short phrase: {}."
    NO_WORD = "Left out as too short, or not of the letters a to z alone: {}."
    REPEATED = "Listed more than once, and taken once: {}."
    CUT = "Cut short, being too long: {}."
    COLUMNS = "The first two columns were taken as words and clues. Or choose them: --columns W,C."
    EVERY_WORD = "Every word on a line was taken. If some are clues, choose columns: --columns W,C."
    NO_SUCH_COLUMN = "The list has no column {}."
    SAME_NAME = "There more than once: {}. Add an initial to tell them apart."
    TOO_MANY_NAMES = f"That is more than {MOST_NAMES} names. Paste one class at a time."
    SIGNED = "This list has + and - signs. To keep them, paste it into Edit Word List's Text tab."


class Remark(NamedTuple):
    why: Why
    text: str = ""
    can_put_back: bool = False


class Listing(NamedTuple):
    entries: tuple[Entry, ...] = ()
    remarks: tuple[Remark, ...] = ()
    title: str = ""
    capitals: bool = False
    sample: tuple[str, ...] = ()
    """A cell of each column, to choose them by."""
    slurs: int = 0

    @property
    def notes(self) -> list[str]:
        """A sentence for each kind of remark."""
        notes = []
        for why in dict.fromkeys(each.why for each in self.remarks):
            texts = list(dict.fromkeys(each.text for each in self.remarks if each.why is why))
            more = f" and {len(texts) - _MOST_NAMED:,} more" if texts[_MOST_NAMED:] else ""
            notes.append(why.value.format(", ".join(map(quoted, texts[:_MOST_NAMED])) + more))
        slurs = "One slur was" if self.slurs == 1 else f"{self.slurs:,} slurs were"
        return [*notes, f"{slurs} left out."] if self.slurs else notes

    def only_words(self) -> "Listing":
        """For the word list, which holds no phrase, mark or single letter."""
        kept = tuple(each for each in self.entries if as_word(each.text))
        others = (Remark(Why.NO_WORD, each.text) for each in self.entries if not as_word(each.text))
        return self._replace(entries=kept, remarks=(*self.remarks, *others))

    def without_slurs(self, slurs: Container[Word]) -> "Listing":
        """An item that holds one is left out, and elsewhere it is covered."""
        clean = [each for each in self.entries if hide_words(each.text, slurs) == each.text]
        return self._replace(
            entries=tuple(Entry(text, hide_words(clue, slurs)) for text, clue in clean),
            remarks=tuple(r._replace(text=hide_words(r.text, slurs)) for r in self.remarks),
            title=hide_words(self.title, slurs),
            sample=tuple(hide_words(cell, slurs) for cell in self.sample),
            slurs=len(self.entries) - len(clean),
        )


def text_of(path: Path) -> str:
    """The text of a list that a player has brought, or a StorageError that says how to save it."""
    data = files.read(path, LIMIT)
    if data is None:
        raise StorageError(f"Couldn't read {path}: there is no such file.")
    if cause := why_not_plain_text(text := decode(data)):
        raise StorageError(f"Couldn't read {path}. {cause}")
    return text


def read_list(
    text: str, columns: Sequence[int] = (), put_back: Collection[str] = (), stored: bool = False
) -> Listing:
    """The items in order, each once and as it was written.

    `columns` are the items' and perhaps the clues', from 1. `put_back` has the texts of remarks.
    `stored` is for the lines of a pack without its heading.
    """
    text = visible(text)
    if re.search(r"(?m)^\+\w", text) and re.search(r"(?m)^-\w", text):
        return Listing(remarks=(Remark(Why.SIGNED),))
    name, reading = name_in(text), _Reading(columns, put_back)
    entries = reading.entries(text, stored or bool(name))
    capitals = CAPITALS_COUNT in text.split("\n", 2)[:2] if name else mixes_cases(entries)
    title = name or next((each.text for each in reading.remarks if each.why is Why.TITLE), "")
    return Listing(entries, tuple(reading.remarks), title.strip("#*: "), capitals, reading.sample)


def name_in(text: str) -> str:
    """The name in a pack's heading, or "" if the text has none."""
    heading = re.match(rf"{PACK_HEADING}(.*)", text)
    return heading[1].strip() if heading else ""


def read_names(text: str) -> Listing:
    """A class: a name a line, whose cells are joined. A single line may list several."""
    body = [
        row._replace(cells=[row.marker + row.text]) if re.match(r"[A-Z]\.", row.marker) else row
        for row in rows(visible(text))  # An initial looks like a list's letter.
    ]
    above: list[Row] = []
    columns: list[int] = []
    for place, row in enumerate(body[:3], 1):
        titles = [re.fullmatch(f"{_NAMES}(?:names?)?", cell.lower()) for cell in row.cells]
        named = {n: bool(title[1]) for n, title in enumerate(titles) if title and title[0][1:]}
        if named or _is_heading(row):  # The last name goes last.
            above, columns = body[:place], sorted(named, key=named.__getitem__)
            columns *= bool(row.cell(1))  # A lone heading says nothing of the columns under it.
    table = [[row.cell(n) for n in columns] or row.filled for row in body[len(above) :]]
    if len(table) == 1 and not columns:
        table = [[name] for cell in table[0] for name in re.split("[,;]", cell)]
    whole = [" ".join(cell for cell in cells if "@" not in cell).strip() for cells in table]
    if len(whole) > MOST_NAMES:
        return Listing(remarks=(Remark(Why.TOO_MANY_NAMES),))
    remarks = [Remark(Why.HEADING, row.text) for row in above]
    remarks += (Remark(Why.CUT, name) for name in whole if len(name) > LONGEST_NAME)
    found: dict[str, Entry] = {}
    for name in map(clean_name, filter(None, whole)):
        if name.casefold() in found:
            remarks.append(Remark(Why.SAME_NAME, name))
        found.setdefault(name.casefold(), Entry(name))
    return Listing(tuple(found.values()), tuple(remarks))


class _Reading:
    def __init__(self, columns: Sequence[int], put_back: Collection[str]) -> None:
        self.columns, self.put_back = columns, put_back
        self.remarks: list[Remark] = []
        self.sample: tuple[str, ...] = ()

    def entries(self, text: str, stored: bool) -> tuple[Entry, ...]:
        found: dict[str, Entry] = {}
        for item, clue in self._stored(text) if stored else self._items(self._pairs(text)):
            if len(clue := " ".join(clue.split())) > LONGEST_CLUE:
                clue = clue[: LONGEST_CLUE - 1] + "…"
                self._say(Why.CUT, item)
            if earlier := found.get(key := key_of(item)):
                self._say(Why.REPEATED, item)
                item, clue = earlier.text, earlier.clue or clue
            found[key] = Entry(item, clue)
        return tuple(found.values())

    def _say(self, why: Why, text: str = "") -> None:
        self.remarks.append(Remark(why, text))

    def _drops(self, why: Why, row: Row) -> bool:
        """Leave a row out, unless the player has put it back."""
        if row.text not in self.put_back:
            self.remarks.append(Remark(why, row.text, is_item(bare(row.filled[0]))))
        return row.text not in self.put_back

    def _stored(self, text: str) -> Iterator[Entry]:
        """A pack's own lines are exact. Any other was added by hand."""
        for line in text.split("\n"):
            item, _, clue = line.strip().partition(" - ")
            if is_item(item):
                yield Entry(item, clue)
            elif not line.startswith("#"):
                yield from self._items(self._pairs(line))

    def _pairs(self, text: str) -> Iterator[Entry]:
        """Each cell that should hold an item, with its clue."""
        if export := declared(text):
            return self._from_columns(*export)
        body = [row for row in rows(text) if row.filled]
        count = _title_rows(body, text)
        body[:count] = (row for row in body[:count] if not self._drops(Why.TITLE, row))
        if body and (named := _header(body)) and self._drops(Why.HEADING, body[0]):
            # A table that is pasted from several pages repeats its header.
            return self._from_columns([r for r in body if r.filled != body[0].filled], named)
        body = [row for row in body if not (_is_heading(row) and self._drops(Why.HEADING, row))]
        if body and _may_be_title(body, text):
            self._say(Why.MAYBE_TITLE, body[0].text)
        if self.columns:
            return self._from_columns(body, ())
        return self._guessed(self._without_strays(self._nested(body)))

    def _from_columns(self, body: list[Row], fields: Sequence[int]) -> Iterator[Entry]:
        self.sample = max((tuple(row.cells) for row in body), key=len, default=())
        if max(self.columns, default=0) > len(self.sample):
            self._say(Why.NO_SUCH_COLUMN, str(max(self.columns)))
            return
        word, clue, *_ = *([n - 1 for n in self.columns] or fields or [0]), len(self.sample)
        for row in body:
            if row.cell(word).strip():
                end = None if row.split_by == ", " and word < clue else clue + 1  # Typed commas.
                yield Entry(row.cell(word), ", ".join(row.cells[clue:end]))
            elif row.filled:
                self._say(Why.NO_ITEM, row.text)

    def _nested(self, body: list[Row]) -> list[Row]:
        """What is indented under a word is its clue."""
        if _share(" " in row.text for row in body if row.indent > body[0].indent + 1) < 0.5:
            return body
        nested = body[:1]
        for row in body[1:]:
            word = nested[-1]
            if row.indent <= word.indent + 1 or not is_item(bare(word.cells[0])):
                nested.append(row)
            elif not word.split_by:
                clue = re.sub(rf"(?i)^{_CLUES}: *", "", row.text)
                nested[-1] = word._replace(cells=[word.text, clue], split_by="-")
            elif not self._drops(Why.EXTRA, row):
                nested.append(row)
        return nested

    def _without_strays(self, body: list[Row]) -> list[Row]:
        """Among flash cards, a line with no tab is a word with no clue, or more of a clue."""
        if _share(row.split_by == "\t" for row in body) < 0.5 or not _is_table(body):
            return body
        strays = [row.text for row in body if row.split_by != "\t" and not row.marker]
        if all(map(is_item, strays)) and len(set(strays)) == len(strays):
            self.remarks += (Remark(Why.NO_TAB_KEPT, text) for text in strays)
            return body
        return [r for r in body if r.split_by == "\t" or r.marker or not self._drops(Why.NO_TAB, r)]

    def _guessed(self, body: list[Row]) -> Iterator[Entry]:
        self.sample = max((tuple(row.cells) for row in body), key=len, default=())
        columned = [r.filled for r in body if r.split_by not in ("-", ", ") and r.filled[1:]]
        is_table = _is_table(body)
        by_spaces = _share(not row.marker and _is_words(row.text) for row in body) > 0.5
        if is_table and _share(cells[2:] or " " not in cells[1] for cells in columned) > 0.5:
            self._say(Why.COLUMNS)
        elif not is_table and body[1:] and (by_spaces or columned):
            self._say(Why.EVERY_WORD)
        for row in body:
            first, *rest = row.filled
            if row.split_by == "-" or is_table:
                yield Entry(first, ", ".join(rest if row.split_by == ", " else rest[:1]))
            else:
                cells = [first, *rest[:-1], *(re.sub("^(?:and|or|&) ", "", c) for c in rest[-1:])]
                yield from map(Entry, " ".join(cells).split() if by_spaces else cells)

    def _items(self, pairs: Iterable[Entry]) -> Iterator[Entry]:
        for cell, clue in pairs:
            text = cell if cell.isalpha() else _ENDING.sub(r"\1\3/\1\2\3", bare(cell))
            if aside := re.fullmatch(r"([^()]+)\(([^()]*)\)", text):
                text = bare(aside[1])
                if clue or re.fullmatch(_NO_CLUE, aside[2]):
                    self._say(Why.EXTRA, aside[2])
                else:
                    clue = aside[2]
            if text.endswith(".") and not (_ABBREVIATION.fullmatch(text) or text in self.put_back):
                self.remarks.append(Remark(Why.PERIOD, text, is_item(text)))
                text = text[:-1]
            if all(map(is_item, forms := [form.strip() for form in text.split("/")])):
                yield from (Entry(form, clue) for form in forms)
            elif text:
                self._say(Why.NO_ITEM, text)


def _title_rows(body: list[Row], text: str) -> int:
    """How many rows at the top could not be items of this list."""
    top = body[:-1][:_TOP_ROWS]
    header = start = next((n for n in range(len(top)) if _header(body[n : n + _TOP_ROWS])), None)
    if header is None and _share(row.marker for row in body) >= 0.5:
        # A first number is often lost in copying, so the numbers must start afresh.
        start = next(n * ("2" not in row.marker) for n, row in enumerate(body) if row.marker)
    for place, row in enumerate(top):
        first = bare(row.filled[0]).partition(" (")[0]
        is_name = re.search(rf"{_TITLE}|\d", first) or (not place and _SET_APART.match(text[:999]))
        is_dated = re.search(r"\b(?:Week|Unit|Lesson|Grade) \d+$", row.text)
        stands_over = place < (start or 0) <= _TOP_ROWS and not row.filled[1:]
        is_title = is_dated or stands_over or (is_name and " " in first and not row.filled[2:])
        is_title = is_title and re.search(r"[A-Z\d]", first)
        if row.marker or place == header or not (is_title or _is_heading(row)):
            return place
    return len(top)


def _may_be_title(body: list[Row], text: str) -> bool:
    top, first = body[0], body[0].filled[0]
    if top.marker or not first.istitle():
        return False
    # As a header of unknown names does. A day, a month or "Mrs." has its own reason for a capital.
    has_lone_capital = _share(row.filled[0][0].islower() for row in body[1:_TOP_ROWS]) > 0.5
    if has_lone_capital and not (first in CALENDAR or "." in first or len(first) == 1):
        return not top.filled[1:] or all(
            cell[0].isupper() and "." not in cell for cell in top.filled
        )
    stands_out = _SET_APART.match(text[:999]) or _share(row.split_by for row in body) > 0.5
    is_name = text.lstrip().startswith(top.text) and not top.split_by
    return is_name and bool(stands_out or re.fullmatch(_WORDS, top.text.lower()))


def _header(body: Sequence[Row]) -> list[int]:
    """The columns of the items and of the clues, if the first row names them."""
    top, *under = body[:_TOP_ROWS]
    if top.marker or not top.filled[1:] or any(cell.count(" ") > 2 for cell in top.filled):
        return []
    words, clues = (
        [n for n, cell in enumerate(top.cells) if re.fullmatch(names, bare(cell).lower())]
        for names in (_WORDS, f"{_CLUES}|back")
    )
    # "front, back" is a row of words, but a header has capitals or stands over other things.
    if top.split_by in ("-", ", "):
        is_header = bool(words and clues) and (top.text.istitle() or _is_table(under))
    elif words and clues:
        is_header = "back" not in top.cells or any(" " in row.cell(clues[0]) for row in under)
    else:
        has_numbers = any(len(row.filled) < len(top.filled) <= len(row.cells) for row in under)
        is_header = any(has_numbers or top.cells[n][0].isupper() for n in words + clues if under)
    named = words[:1] + clues[:1]
    others = [n for n in range(len(top.cells)) if any(r.cell(n) in r.filled for r in under)]
    others = [n for n in others if n not in named]
    return [*(words[:1] or others[:1]), *clues[:1], *others] if is_header else []


def _is_table(body: Sequence[Row]) -> bool:
    """Whether the later cells of a line are about its first, and not more items."""
    split = [row for row in body if row.split_by != "-" and row.filled[1:]]
    if split[1:] and all(not row.filled[2:] and row.split_by != ", " for row in split):
        return True

    def has_prose(row: Row) -> bool:
        prose = _share(re.search(r"[\s\d]|^/", bare(cell)) for cell in row.filled[1:])
        if row.split_by == ", ":  # "because, a lot" is two items, unless other lines are like it.
            return prose > 0.5 and bool(split[1:] or not is_item(bare(row.filled[1])))
        return prose > (0 if split[1:] else 0.5)

    return _share(map(has_prose, split)) > 0.5


def _is_heading(row: Row) -> bool:
    is_name = " " in row.text and row.text[0].isupper() and not row.split_by
    is_label = re.match(r"#(?![,;\t])|[^a-z][^:]*:[\W_]*$|Name\W*__", row.text)
    return not row.marker and bool(is_label or (is_name and re.search(_TITLE, row.text)))


def _is_words(text: str) -> bool:
    """Whether a line is words with only spaces between them."""
    return text.count(" ") > 1 and not re.search(r"[!?\d,;:|/(\t–—=]|\.$| - |  ", text)


def _share(truths: Iterable[object]) -> float:
    counts = Counter(map(bool, truths))
    return counts[True] / (counts.total() or 1)
