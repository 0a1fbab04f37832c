"""Tells which item of an edited list is the correction of one that it had."""

from collections.abc import Iterable
from functools import cached_property

from ..words.letters import is_word
from ..words.lexicon import Lexicon, Standing
from .pack import Entry, hide_answer, key_of

TYPO_LIKENESS = 0.75
"""A new item that is this like an unknown word is its correction."""
SENTENCE_LIKENESS = 0.5
"""So is one that is only this like any word, if it alone has that word's sentence."""


class EditedList:
    def __init__(self, now: Iterable[Entry], before: Iterable[str], lexicon: Lexicon) -> None:
        """An item that was there `before` is a word of its own: "witch" never corrects "wich"."""
        self._items, self._lexicon = {entry.word: entry for entry in now}, lexicon
        self._new = sorted(self._items.keys() - set(map(key_of, before)))

    def corrected(self, old: Entry) -> Entry | None:
        """What an item has become. None if it was a typo, and has gone.

        A real word that has left stays as it was, since the list may be next week's by now.
        """
        from difflib import get_close_matches  # Slow to import, and most games never need it.

        if old.word in self._items:
            return self._items[old.word]
        heirs = {key for text in _sentences(old) for key in self._by_sentence.get(text, ())}
        if len(heirs) == 1 and get_close_matches(old.word, heirs, 1, SENTENCE_LIKENESS):
            return self._items[heirs.pop()]
        if not is_typo(old.text, self._lexicon):
            return old
        for key in get_close_matches(old.word, self._new, 1, TYPO_LIKENESS):
            return self._items[key]
        return None if old.text.islower() else old

    @cached_property
    def _by_sentence(self) -> dict[str, list[str]]:
        keys: dict[str, list[str]] = {}
        for key in self._new:
            for text in _sentences(self._items[key]):
                keys.setdefault(text, []).append(key)
        return keys


def is_typo(text: str, lexicon: Lexicon) -> bool:
    """Whether only a list vouches for it."""
    return is_word(word := key_of(text)) and lexicon.standing(word) is Standing.UNKNOWN


def _sentences(entry: Entry) -> set[str]:
    """Whole and with a gap, since the word may or may not have been mended in it too."""
    return {entry.clue, hide_answer(entry.clue, entry.text)} - {""}
