"""Keeps the lexicon up to date behind the open window."""

from collections.abc import Callable
from functools import partial

from ..rules.words import Word
from ..storage import dictionary
from ..storage.dictionary import MINIMUM_WORDS, SIZES, Download
from ..storage.files import StorageError
from ..storage.folder import DataFolder
from ..storage.vocabulary import Vocabulary
from ..wording import SIZE_NAMES
from .jobs import Action, Lane
from .status import Status


class Words:
    """The word lists, the saved dictionary, and its download."""

    def __init__(
        self, folder: DataFolder, disk: Lane, status: Status, changed: Action, wake: Action
    ) -> None:
        self.vocabulary = Vocabulary(folder)
        self.lexicon = self.vocabulary.lexicon
        self.size = SIZES[0]
        """The size of the dictionary in use."""
        self._path = folder.dictionary
        self._disk, self._status, self._changed, self._wake = disk, status, changed, wake
        self.lane = Lane(wake)
        self._progress: list[str] = []
        """The news of the download under way, if there is one. Its thread keeps it fresh."""

    def refresh(self) -> None:
        """Catch up with the word lists. It costs microseconds unless one has changed."""
        if self.vocabulary.refresh():
            self._status.report("word lists", self.vocabulary.warnings())
            self._changed()

    def allow(self, word: Word) -> None:
        self.vocabulary.allow_until_saved(word)
        save = partial(self.vocabulary.own.allow, word)
        self._disk.run(save, lambda _: self.refresh(), partial(self._not_allowed_for_good, word))

    def load(self, chosen: int | None, url_for: Callable[[int], str] | None) -> None:
        """Use the saved dictionary, and fetch another if it isn't the one chosen.

        `url_for` is None when offline.
        """
        # Results of the old lane are never collected, so a stalled download holds nothing up.
        self.lane = Lane(self._wake)
        self._progress = []
        self._status.say("")
        self._status.report("dictionary", [])

        def fetch() -> None:
            size = chosen or self.size
            if url_for:
                self._fetch(size, url_for(size))
            elif size != self.size:
                self._status.say(f"The {SIZE_NAMES[size]} dictionary can't be fetched offline.")

        def loaded(cached: Download | None) -> None:
            self._use(cached)
            if not cached or cached.total < MINIMUM_WORDS or chosen not in (None, cached.size):
                fetch()

        def damaged(error: StorageError) -> None:
            self._status.report("dictionary", [f"{error} The built-in words are in use."])
            fetch()

        self.lane.run(partial(self.vocabulary.read_cache, chosen), loaded, damaged)

    def poll(self) -> None:
        if self._progress:
            self._status.say(self._progress[0])
        self.lane.collect()

    def _fetch(self, size: int, url: str) -> None:
        lane = self.lane
        heading = f"Downloading the {SIZE_NAMES[size]} dictionary…"
        self._progress = news = [heading]

        def progress(done: int, total: int | None) -> None:
            if lane is not self.lane:
                raise StorageError("Another size has been chosen.")
            amount = f"{min(100, 100 * done // total)}%" if total else f"{done // 1024:,} KB"
            news[0] = f"{heading} {amount}"

        def work() -> tuple[Download, Download]:
            from ..storage import download

            fetched = download.fetch(url, size, progress)
            return fetched, self.vocabulary.prepare(fetched)

        lane.run(work, self._fetched, self._not_fetched)

    def _fetched(self, result: tuple[Download, Download]) -> None:
        whole, prepared = result
        self._progress = []
        self._use(prepared)
        self._status.report("dictionary", [])
        self._status.say(
            f"The {SIZE_NAMES[whole.size]} dictionary is ready: {whole.total:,} words."
        )
        save = partial(dictionary.save, self._path, whole)
        self._disk.run(save, lambda _: None, self._status.cannot_save)

    def _not_fetched(self, cause: StorageError) -> None:
        self._progress = []
        self._status.say(
            f"The dictionary wasn't downloaded. {cause} "
            "You can play on: it will be tried again at the next start."
        )

    def _use(self, download: Download | None) -> None:
        self.size = download.size if download else SIZES[0]
        self.lexicon.set_download(download.words if download else {})
        self._changed()

    def _not_allowed_for_good(self, word: Word, error: StorageError) -> None:
        self._status.report("allow", [f"{error} {word.upper()} counts until the window closes."])
