"""Loads the saved dictionary, and downloads another when that is not the one chosen."""

from functools import partial
from pathlib import Path

from ..storage.files import StorageError
from ..storage.words import dictionary
from ..storage.words.dictionary import MINIMUM_WORDS, SIZES, Download
from ..storage.words.vocabulary import Vocabulary
from ..wording import SIZE_NAMES
from .jobs import Jobs, Lane
from .notices import Notices
from .signal import Signal


class Dictionary:
    def __init__(
        self,
        vocabulary: Vocabulary,
        path: Path,
        jobs: Jobs,
        notices: Notices,
        offline: bool,
        url: str | None,
    ) -> None:
        self.changed: Signal[[]] = Signal()
        self.size = SIZES[0]
        """The size in use."""
        self._vocabulary, self._path, self._jobs, self._notices = vocabulary, path, jobs, notices
        self._offline, self._url = offline, url
        self._lane: Lane | None = None
        self._progress = [""]

    @property
    def downloading(self) -> str:
        """How the download is going, or "" if there is none. It changes with no signal."""
        return self._progress[0]

    def load(self, chosen: int | None) -> None:
        """Use the size chosen. None takes whichever has been downloaded."""
        # Each choice has its own lane, so that a stalled download doesn't hold up the next.
        self._lane = lane = self._jobs.lane()
        self._progress = [""]
        self._notices.report("dictionary", [])

        def loaded(cached: Download | None) -> None:
            if lane is self._lane:
                self._use(cached)
                if not cached or cached.total < MINIMUM_WORDS or chosen not in (None, cached.size):
                    self._fetch(lane, chosen or self.size)

        def damaged(error: StorageError) -> None:
            if lane is self._lane:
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
            if lane is not self._lane:
                raise StorageError("Another size has been chosen.")
            amount = f"{min(100, 100 * done // total)}%" if total else f"{done // 1024:,} KB"
            news[0] = f"{heading} {amount}"

        def work() -> tuple[Download, Download]:
            from ..storage.words import (
                download,  # Slow to import, and most starts download nothing.
            )

            fetched = download.fetch(self._url or download.default_url(size), size, progress)
            return fetched, self._vocabulary.prepare(fetched)

        lane.run(work, partial(self._fetched, lane), partial(self._not_fetched, lane))
        self.changed.emit()

    def _fetched(self, lane: Lane, result: tuple[Download, Download]) -> None:
        if lane is self._lane:
            whole, prepared = result
            self._progress = [""]
            self._use(prepared)
            self._notices.report("dictionary", [])
            name = SIZE_NAMES[whole.size]
            self._notices.say(f"The {name} dictionary is ready: {whole.total:,} words.")
            save = partial(dictionary.save, self._path, whole)
            self._jobs.disk.run(save, lambda _: None, self._notices.cannot_save)

    def _not_fetched(self, lane: Lane, cause: StorageError) -> None:
        if lane is self._lane:
            self._progress = [""]
            self._notices.say(
                f"The dictionary wasn't downloaded. {cause} "
                "You can play on: it will be tried again at the next start."
            )
            self.changed.emit()

    def _use(self, download: Download | None) -> None:
        self.size = download.size if download else SIZES[0]
        self._vocabulary.lexicon.set_download(download.words if download else {})
        self.changed.emit()
