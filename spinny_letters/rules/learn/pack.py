"""A pack: a named list of items to learn, each as it was written, and perhaps with a clue."""

import re
from collections.abc import Callable, Container, Iterable, Sequence
from typing import NamedTuple

from ..words.letters import LONGEST_WORD, Word, fold, is_word, strip_accents
from ..words.lexicon import Lexicon, Standing
from ..words.spelling import likely_spelling

MOST_WORDS = 5_000
LONGEST_NAME = 60
LONGEST_PHRASE = 4
"""In words."""
MOST_SUGGESTIONS = 20
"""Each takes a search, and a list with more strange words than that is not one with typos."""
GAP = "____"
LETTERS = re.compile(r"[^\W\d_]+")

_KEYBOARD = str.maketrans(
    {**dict.fromkeys("’‘ʼ`´′", "'"), "‐": "-", "‑": "-", "Æ": "Ae", "Œ": "Oe", "Ø": "O", "Ł": "L"}
)
_ITEM = re.compile(r"'?[a-z]+(?:(?:[-' .]|['.] )[a-z]+)*['.]?")
CALENDAR = (
    *("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
    *("January", "February", "March", "April", "May", "June", "July", "August"),
    *("September", "October", "November", "December"),
)


class Entry(NamedTuple):
    text: str
    """The item as it was written: February, don't, a lot or Mrs."""
    clue: str = ""

    @property
    def word(self) -> str:
        """What tells the item from the others. It is a Word if the item has only letters."""
        return key_of(self.text)


class Pack(NamedTuple):
    name: str
    entries: tuple[Entry, ...]
    built_in: bool = False
    """Whether it comes with the game, and so can't be changed."""
    capitals: bool = False
    """Whether capitals count."""


class Typo(NamedTuple):
    text: str
    meant: str = ""
    """The item as it was probably meant, if there is a likely spelling."""


def key_of(text: str) -> str:
    """The text in lower case, with no accent, and with the keyboard's apostrophe and hyphen."""
    return (text if text.isascii() and text.isalpha() else _as_typed(text)).lower()


def by_key(entries: Iterable[Entry]) -> dict[str, Entry]:
    return {entry.word: entry for entry in entries}


def letters_of(item: str) -> str:
    """Without the marks and the spaces."""
    key = key_of(item)
    return key if key.isalpha() else "".join(filter(str.isalpha, key))


def is_item(text: str) -> bool:
    """Whether a pack can hold the text: a word or a short phrase, with the marks of spelling."""
    if len(text) > LONGEST_WORD or text.count(" ") >= LONGEST_PHRASE:
        return False
    if text.isascii() and text.isalpha():
        return True
    if any(each.isupper() for each in re.findall(r"(?<=[a-z])[^\0-\x7f]", text)):
        return False  # As in "donÕt", which is what another encoding makes of an apostrophe.
    return text == " ".join(text.split()) and _ITEM.fullmatch(key_of(text)) is not None


def mixes_cases(entries: Sequence[Entry]) -> bool:
    """Whether capitals look meant. If every item has one, that is only the list's style."""
    return len({entry.text.islower() for entry in entries}) == 2


def is_right(typed: str, item: str, *, capitals: bool) -> bool:
    """If capitals count, one that the item has is needed, and one that it lacks is no fault.

    Accents are never needed, since a school's keyboard may have none.
    """
    if key_of(typed) != key_of(item):
        return False
    pairs = zip(_as_typed(typed), _as_typed(item), strict=True)
    return not capitals or all(theirs.isupper() for theirs, ours in pairs if ours.isupper())


def hide_answer(
    clue: str, item: str, forms_of: Callable[[Word], Iterable[Word]] = lambda word: ()
) -> str:
    """The clue with a gap for the item and its inflections, since a sentence often uses them.

    `forms_of` gives those that follow no rule, such as "geese".
    """
    parts = LETTERS.findall(key_of(item))
    wanted = [{part, *_regular_forms(part), *forms_of(part)} for part in parts]
    words = list(LETTERS.finditer(clue))
    shown, done = "", 0
    for place, first in enumerate(words[: len(words) - len(parts) + 1] if parts else ()):
        run = words[place : place + len(parts)]
        fits = all(fold(each[0]) in forms for each, forms in zip(run, wanted, strict=False))
        if fits and len(run) == len(parts) and first.start() >= done:
            shown += clue[done : first.start()] + GAP
            done = run[-1].end()
            done += item.endswith(".") and clue.startswith(".", done)
    return shown + clue[done:]


def hide_words(clue: str, words: Container[Word], cover: str = "••••") -> str:
    return LETTERS.sub(lambda each: cover if fold(each[0]) in words else each[0], clue)


def is_typo(text: str, lexicon: Lexicon) -> bool:
    """Whether only a list vouches for it."""
    key = key_of(text)
    words = filter(is_word, re.split("[- ]", key))
    return key.endswith("'nt") or any(_is_unknown(word, lexicon) for word in words)


def likely_typos(entries: Sequence[Entry], lexicon: Lexicon) -> list[Typo]:
    """The items that the dictionary doubts. A pack is right by definition, so a slip is taught."""
    typos: list[Typo] = []
    has_names = mixes_cases(entries)
    for text, _ in entries:
        meant, doubted = re.sub(r"(['’])nt\b", r"n\1t", text), False
        for part in re.split("[- ]", text):
            word = fold(part)
            if not part.isalpha() or len(word) < 2 or not _is_unknown(word, lexicon):
                continue
            is_name = has_names and not part.islower()
            better = _respelled(part, lexicon, is_name) if len(typos) < MOST_SUGGESTIONS else ""
            meant = meant.replace(part, better or part)
            doubted = doubted or not is_name
        if doubted or meant != text:
            typos.append(Typo(text, meant if meant != text else ""))
    return typos


def _is_unknown(word: Word, lexicon: Lexicon) -> bool:
    return word.title() not in CALENDAR and lexicon.standing(word) is Standing.UNKNOWN


def _respelled(part: str, lexicon: Lexicon, is_name: bool) -> str:
    """The dictionary has no names, so a name is held against the days and months alone."""
    from difflib import get_close_matches  # Slow to import, and most games never need it.

    if dates := get_close_matches(part.title(), CALENDAR, n=1, cutoff=0.85):
        return dates[0]
    word = "" if is_name else likely_spelling(fold(part), lexicon) or ""
    return word.upper() if part.isupper() else word.title() if part.istitle() else word


def _as_typed(text: str) -> str:
    return " ".join(strip_accents(text.translate(_KEYBOARD)).split())


def _regular_forms(word: Word) -> set[Word]:
    if len(word) < 3:  # Or "a" would hide "as", and "be" would hide "bed".
        return set()
    stems = {word, word.removesuffix("e"), word + word[-1], re.sub("y$", "i", word)}
    return {word + "s", *(stem + ending for stem in stems for ending in ("es", "ed", "ing"))}
