"""The lexicon, kept in step with the word lists and the downloaded dictionary."""

from typing import NamedTuple

from ...rules.words.letters import Word
from ...rules.words.overrides import OverrideIndex
from ..folder import DataFolder, shipped_wordlist
from . import dictionary
from .built_in import load_lexicon
from .dictionary import SIZES, Download
from .wordlist import WordListFile


class Lists(NamedTuple):
    """The word lists as they were at one moment."""

    overrides: OverrideIndex
    own: dict[Word, bool]
    warnings: list[str]


class Vocabulary:
    def __init__(self, folder: DataFolder) -> None:
        self.lexicon = load_lexicon()
        slurs = self.lexicon.labels.slurs
        self.shipped = WordListFile(shipped_wordlist(), slurs=slurs)
        self.own = WordListFile(folder.wordlist, slurs=slurs)
        self._cache = folder.dictionary
        self._unsaved: dict[Word, bool] = {}
        self._unsaved_is_new = False

    def refresh(self) -> bool:
        """Catch up with the word lists. True if either changed."""
        if lists := self.read():
            self.lexicon.use_overrides(lists.overrides)
        return lists is not None

    def read(self) -> Lists | None:
        """The lists, if they have changed. The lexicon is left alone, so a thread may do this."""
        if not (self.shipped.refresh() | self.own.refresh() | self._unsaved_is_new):
            return None
        own = self.own.overrides
        self._unsaved = {word: True for word in self._unsaved if word not in own}
        self._unsaved_is_new = False
        with_unsaved = {**own, **self._unsaved} if self._unsaved else own
        index = OverrideIndex.of(self.shipped.overrides, with_unsaved)
        return Lists(index, own, self.warnings())

    def unread_bytes(self) -> int | None:
        """How much `read` would read now, or None if it has nothing to do."""
        sizes = [self.shipped.unread_bytes(), self.own.unread_bytes()]
        return max((size for size in sizes if size is not None), default=None)

    def warnings(self) -> list[str]:
        return self.shipped.warnings() + self.own.warnings()

    def allow_until_saved(self, word: Word) -> None:
        """Allow a word from the next read on, whether or not the player's file can be written."""
        self._unsaved[word] = self._unsaved_is_new = True

    def read_cache(self, chosen_size: int | None) -> Download | None:
        """The saved download, ready for the lexicon. Safe to call from any thread."""
        download = dictionary.load(self._cache)
        # The built-in list is Standard, so going back to that needs no network.
        if download is None or chosen_size == SIZES[0] != download.size:
            return None
        return self.prepare(download)

    def prepare(self, download: Download) -> Download:
        """The download less the built-in words. Safe to call from any thread."""
        beyond = self.lexicon.beyond_built_in
        return download._replace(words={p: beyond(p, w) for p, w in download.words.items()})
