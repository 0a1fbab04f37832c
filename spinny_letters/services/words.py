"""Keeps the lexicon in step with the word lists, the dictionary and the settings."""

import zlib
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from ..rules.words.letters import Word, fold, is_word
from ..rules.words.lexicon import Standing
from ..storage.files import StorageError
from ..storage.folder import DataFolder
from ..storage.log import warn
from ..storage.words import dictionary
from ..storage.words.dictionary import MINIMUM_WORDS, SIZES, Download
from ..storage.words.vocabulary import Lists, Vocabulary
from ..wording import SIZE_NAMES
from .jobs import Failed, Jobs, Lane
from .notices import Notices
from .preferences import Preferences
from .signal import Signal

T = TypeVar("T")

ORDINARY_BYTES = 64 * 1024
"""A list up to this size is read in milliseconds, so the next word waits for it."""
_PATIENCE = 1.0


class Words:
    def __init__(
        self,
        folder: DataFolder,
        jobs: Jobs,
        notices: Notices,
        preferences: Preferences,
        offline: bool = False,
        url: str | None = None,
    ) -> None:
        """`url` replaces the dictionary's usual address."""
        self.changed: Signal[[]] = Signal()
        self._vocabulary = Vocabulary(folder)
        self.lexicon = self._vocabulary.lexicon
        self.path = folder.wordlist
        self.entries: dict[Word, bool] = {}
        """What the player's own list allows (True) and blocks (False), oldest first."""
        self.problems: list[str] = []
        self._jobs, self._notices, self._preferences = jobs, notices, preferences
        self._reader = jobs.lane()
        self._is_long = False
        self.size = SIZES[0]
        """The size of the dictionary in use."""
        self._cache, self._offline, self._url = folder.dictionary, offline, url
        self._fetcher: Lane | None = None
        self._progress = [""]
        self._easy = False
        self._chosen_size = preferences.now.dictionary_size
        self._follow_settings()
        preferences.changed.connect(self._follow_settings)

    @property
    def has_problems(self) -> bool:
        return bool(self.problems)

    @property
    def reading(self) -> bool:
        """Whether a long list is still being read, so that `entries` may be out of date."""
        return self._is_long and self._reader.pending > 0

    @property
    def downloading(self) -> str:
        """How the download is going, or "" if there is none. It changes with no signal."""
        return self._progress[0]

    def start(self) -> None:
        """Begin to read the lists and the dictionary, without waiting for either."""
        self._read_if_changed()
        self._load_dictionary()

    def refresh(self) -> None:
        """Catch up with the word lists. A long one applies later, when it has been read."""
        self._wait()
        if not self._reader.pending:
            self._read_if_changed()
            self._wait()

    def protect(self, easy: bool) -> None:
        """Say whether the current player is Easy, who is protected even with Family off."""
        self._easy = easy
        self._follow_settings()

    def standing(self, text: str) -> Standing:
        return self.lexicon.standing(fold(text))

    def can_allow(self, word: str) -> bool:
        """Whether it is refused, and an entry in the player's list would change that."""
        if not is_word(word) or word in self.lexicon.labels.slurs or self.lexicon.accepts(word):
            return False
        return self.lexicon.standing(word, {word: True}).accepted

    def can_block(self, word: str) -> bool:
        return is_word(word) and self.entries.get(word) is not False

    def allow(self, word: Word) -> None:
        """Allow a word at once, and for as long as the window is open if it can't be saved."""

        def not_saved(error: StorageError) -> None:
            until = f" {word.upper()} counts until the window closes."
            self._notices.report("allow", [f"{error}{until if self.lexicon.accepts(word) else ''}"])

        def read() -> Lists | None:
            self._vocabulary.allow_until_saved(word)
            return self._vocabulary.read()

        self._reader.run(read, self._use, self._notices.failed)
        self._wait()
        self._edit(partial(self._vocabulary.own.allow, word), failed=not_saved)

    def block(self, word: Word) -> None:
        self.add([word], allowed=False)

    def add(
        self, words: Iterable[Word], *, allowed: bool, then: Callable[[int], object] | None = None
    ) -> None:
        """Allow or block many words. `then` is told how many were new."""
        self._edit(partial(self._vocabulary.own.add, words, allowed=allowed), then)

    def remove(self, *words: Word) -> None:
        """Take words out of the player's list, so that the dictionary decides again."""
        self._edit(partial(self._vocabulary.own.remove, set(words)))

    def read_text(self, then: Callable[[str], object], failed: Failed) -> None:
        """The player's list as text, once the edits already asked for are in it."""
        self._jobs.disk.run(self._vocabulary.own.read_text, then, failed)

    def save_text(
        self, text: str, expected: str | None, then: Callable[[None], object], failed: Failed
    ) -> None:
        """Fails with `ChangedOutside` if the file's text isn't `expected`. None overwrites any."""
        self._edit(partial(self._vocabulary.own.save, text, expected=expected), then, failed)

    def _edit(
        self,
        work: Callable[[], T],
        then: Callable[[T], object] | None = None,
        failed: Failed | None = None,
    ) -> None:
        def edited(result: T) -> None:
            self._read()
            if then:
                then(result)

        self._jobs.disk.run(work, edited, failed or self._notices.failed)

    def _read_if_changed(self) -> None:
        if self._vocabulary.unread_bytes() is not None:
            self._read()

    def _read(self) -> None:
        if (size := self._vocabulary.unread_bytes()) is not None:
            self._is_long = size > ORDINARY_BYTES
        self._reader.run(self._vocabulary.read, self._use, self._notices.failed)

    def _wait(self) -> None:
        if not self._is_long:
            self._jobs.collect(_PATIENCE, self._reader)

    def _use(self, lists: Lists | None) -> None:
        if lists:
            self.lexicon.use_overrides(lists.overrides)
            self.entries = lists.own
            for warning in lists.warnings:
                if warning not in self.problems:
                    warn(warning)
            self.problems = lists.warnings
            self._tell_of_problems()
        if lists or self._is_long:
            self.changed.emit()

    def _tell_of_problems(self) -> None:
        """Once, even across restarts. From then on `has_problems` is the reminder."""
        checksum = zlib.crc32(ascii(self.problems).encode()) if self.problems else 0
        if self.problems and checksum != self._preferences.now.word_list_notice:
            more = " Edit Word List shows the rest." if len(self.problems) > 1 else ""
            self._notices.say(self._notices.brief(self.problems[0]) + more)
        self._preferences.change(word_list_notice=checksum)

    def _follow_settings(self) -> None:
        now, lexicon = self._preferences.now, self.lexicon
        family = now.family or self._easy
        if (now.british, family) != (lexicon.british, lexicon.family):
            lexicon.set_switches(british=now.british, family=family)
            self.changed.emit()
        if now.dictionary_size != self._chosen_size:
            self._chosen_size = now.dictionary_size
            self._load_dictionary()

    def _load_dictionary(self) -> None:
        """Use the size chosen. None takes whichever has been downloaded."""
        chosen = self._chosen_size
        # Each choice has its own lane, so that a stalled download doesn't hold up the next.
        self._fetcher = lane = self._jobs.lane()
        self._progress = [""]
        self._notices.report("dictionary", [])

        def loaded(cached: Download | None) -> None:
            if lane is self._fetcher:
                self._use_dictionary(cached)
                if not cached or cached.total < MINIMUM_WORDS or chosen not in (None, cached.size):
                    self._fetch(lane, chosen or self.size)

        def damaged(error: StorageError) -> None:
            if lane is self._fetcher:
                self._notices.report("dictionary", [f"{error} The built-in words are in use."])
                loaded(None)

        lane.run(partial(self._vocabulary.read_cache, chosen), loaded, damaged)

    def _fetch(self, lane: Lane, size: int) -> None:
        if self._offline:
            if size != self.size:
                self._notices.say(f"The {SIZE_NAMES[size]} dictionary can't be fetched offline.")
            return
        heading = f"Downloading the {SIZE_NAMES[size]} dictionary…"
        self._progress = news = [heading]

        def progress(done: int, total: int | None) -> None:
            if lane is not self._fetcher:
                raise StorageError("Another size has been chosen.")
            amount = f"{min(100, 100 * done // total)}%" if total else f"{done // 1024:,} KB"
            news[0] = f"{heading} {amount}"

        def work() -> tuple[Download, Download]:
            from ..storage.words import download  # Slow to import, and seldom needed.

            fetched = download.fetch(self._url or download.default_url(size), size, progress)
            return fetched, self._vocabulary.prepare(fetched)

        lane.run(work, partial(self._fetched, lane), partial(self._not_fetched, lane))
        self.changed.emit()

    def _fetched(self, lane: Lane, result: tuple[Download, Download]) -> None:
        if lane is self._fetcher:
            whole, prepared = result
            self._progress = [""]
            self._use_dictionary(prepared)
            self._notices.report("dictionary", [])
            name = SIZE_NAMES[whole.size]
            self._notices.say(f"The {name} dictionary is ready: {whole.total:,} words.")
            save = partial(dictionary.save, self._cache, whole)
            self._jobs.disk.run(save, lambda _: None, self._notices.cannot_save)

    def _not_fetched(self, lane: Lane, cause: StorageError) -> None:
        if lane is self._fetcher:
            self._progress = [""]
            self._notices.say(
                f"The dictionary wasn't downloaded. {cause} "
                "You can play on: it will be tried again at the next start."
            )
            self.changed.emit()

    def _use_dictionary(self, download: Download | None) -> None:
        self.size = download.size if download else SIZES[0]
        self.lexicon.set_download(download.words if download else {})
        self.changed.emit()
