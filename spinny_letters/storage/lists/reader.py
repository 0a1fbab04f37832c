"""Reads a list that was written for people: with numbers, bullets, a title or columns."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from ...rules.learn.pack import Entry
from ...rules.words.letters import Word
from .. import files
from .. import text as encoding
from ..files import StorageError
from ..text import as_word, quoted
from .layout import top, under_header, without_header
from .rows import bare, rows

LIMIT = 16 * files.MEGABYTE
LONGEST_CLUE = 300
PACK_HEADING = "# Spinny Letters pack: "
NO_WORD = "The list has no usable word: one that has two or more of the letters a to z."

_MOST_NAMED = 5
_SIGNED = (
    "This is a word list of the game's, which allows some words with + and blocks others with -. "
    "To keep its signs, paste it into the Text tab of Edit Word List."
)


class Listing(NamedTuple):
    entries: tuple[Entry, ...]
    notes: tuple[str, ...] = ()
    """Sentences about what was left out, and about any guess that was made."""
    title: str = ""

    @property
    def words(self) -> list[Word]:
        return [entry.word for entry in self.entries]

    def without_slurs(self, slurs: Collection[Word]) -> "Listing":
        kept = tuple(entry for entry in self.entries if entry.word not in slurs)
        count = len(self.entries) - len(kept)
        note = "One slur was left out." if count == 1 else f"{count:,} slurs were left out."
        return Listing(kept, (*self.notes, note), self.title) if count else self


def text_of(path: Path) -> str:
    """The text of a list that a player has brought, or a StorageError that says how to save it."""
    data = files.read(path, LIMIT)
    if data is None:
        raise StorageError(f"Couldn't read {path}: there is no such file.")
    text, misread = encoding.read(data)
    cause = encoding.why_not_plain_text(text)
    if cause or misread:
        raise StorageError(f"Couldn't read {path}. {cause or encoding.SAVE_AS_UTF8}")
    return text


def read_list(text: str, titled: bool = True) -> Listing:
    """The words in order, each once. `titled` is False for text known to have no title."""
    if re.search(r"(?m)^\+\w", text) and re.search(r"(?m)^-\w", text):
        return Listing((), (_SIGNED,))
    titled = titled and not text.startswith(PACK_HEADING)
    body = [row for row in rows(text, quoting=titled) if row.filled]
    notes: list[str] = []
    header, title = None, name_in(text)
    if titled and body:
        titles, header = top(body, text)
        body = body[len(titles) + (header is not None) :]
        if titles:
            title = bare(titles[0].filled[0]).rstrip(":")
            named = _named(row.text.strip(",; ") for row in titles)
            notes.append(f"The title {named} was left out of the words.")
    pairs, guesses = (under_header(header, body), []) if header else without_header(body)
    listing = _collect(pairs)
    return listing._replace(notes=(*notes, *guesses, *listing.notes), title=title)


def name_in(text: str) -> str:
    """The name in a pack's heading, or "" if the text has none."""
    heading = re.match(rf"{PACK_HEADING}(.*)", text)
    return heading[1].strip() if heading else ""


def _collect(pairs: Iterable[tuple[str, str]]) -> Listing:
    clues: dict[Word, str] = {}
    short, unusable, cut = [], [], []
    times: Counter[Word] = Counter()
    for cell, clue in pairs:
        text = bare(cell)
        if word := as_word(text):
            times[word] += 1
            clue = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", clue).split())
            if len(clue) > LONGEST_CLUE:
                clue = clue[: LONGEST_CLUE - 1] + "…"
                cut.append(word)
            clues[word] = clues.get(word) or clue
        elif len(text) == 1 and text.isalpha():
            short.append(text)
        elif text:
            unusable.append(text)
    reasons = {
        "Left out as too short: {}.": short,
        "Left out, since a word has only the letters a to z: {}.": unusable,
        "Listed more than once, and taken once: {}.": [word for word in times if times[word] > 1],
        f"Clues were cut to {LONGEST_CLUE} characters for {{}}.": cut,
    }
    notes = (reason.format(_named(texts)) for reason, texts in reasons.items() if texts)
    return Listing(tuple(map(Entry._make, clues.items())), tuple(notes))


def _named(texts: Iterable[str]) -> str:
    unique = list(dict.fromkeys(texts))
    named = [quoted(text) for text in unique[:_MOST_NAMED]]
    if len(unique) > _MOST_NAMED:
        named.append(f"{len(unique) - _MOST_NAMED:,} more")
    return " and ".join(filter(None, [", ".join(named[:-1]), named[-1]]))
