"""The lexicon, kept in step with the word lists and the downloaded dictionary."""

from ..rules.words import Word
from . import dictionary
from .built_in import load_lexicon
from .dictionary import SIZES, Download
from .folder import DataFolder, shipped_wordlist
from .wordlist import WordListFile


class Vocabulary:
    def __init__(self, folder: DataFolder) -> None:
        self.lexicon = load_lexicon()
        self.shipped = WordListFile(shipped_wordlist())
        self.own = WordListFile(folder.wordlist)
        self._cache = folder.dictionary
        self._unsaved: dict[Word, bool] = {}

    def refresh(self) -> bool:
        """Catch up with the word lists. True if either changed."""
        changed = self.shipped.refresh() | self.own.refresh()
        if changed:
            self._apply()
        return changed

    def warnings(self) -> list[str]:
        return self.shipped.warnings() + self.own.warnings()

    def allow_until_saved(self, word: Word) -> None:
        """Allow a word at once, whether or not the player's file can be written."""
        self._unsaved[word] = True
        self._apply()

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

    def _apply(self) -> None:
        own = self.own.overrides
        self._unsaved = {word: True for word in self._unsaved if word not in own}
        self.lexicon.set_overrides(self.shipped.overrides, {**own, **self._unsaved})
