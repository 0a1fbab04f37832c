"""The packs, read and written in the background."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from ..rules.learn.pack import Entry, Pack
from ..storage import files
from ..storage.folder import DataFolder
from ..storage.lists import worksheet
from ..storage.lists.packs import PackStore, dump, file_stem
from .jobs import Failed, Jobs
from .notices import Notices
from .signal import Signal


class Packs:
    def __init__(self, folder: DataFolder, jobs: Jobs, notices: Notices) -> None:
        self.changed: Signal[[]] = Signal()
        self.renamed: Signal[[str, str]] = Signal()
        """The old name and the new, for whatever keeps results under a pack's name."""
        self.saved: Signal[[Pack]] = Signal()
        self.all: list[Pack] = []
        """The player's and then the built-in ones. Empty until `refresh` has been answered."""
        self._store = PackStore(folder)
        self._worksheets = folder.worksheets
        self._disk, self._lane, self._notices = jobs.disk, jobs.lane(), notices

    def load(self, name: str) -> Pack:
        """Read one pack now. A StorageError says why it can't be."""
        return self._store.load(name)

    def refresh(self) -> None:
        """Read them all again, since a file may have been put in the folder."""
        self._lane.run(self._store.load_all, self._loaded, self._notices.failed)

    def save(
        self,
        name: str,
        entries: Sequence[Entry],
        replacing: Pack | None,
        then: Callable[[Pack], object],
        failed: Failed,
    ) -> None:
        """Make a pack, or change the name or the words of the one that it is `replacing`."""

        def saved(pack: Pack) -> None:
            if replacing and replacing.name != pack.name:
                self.renamed.emit(replacing.name, pack.name)
            # Listed at once, so that a screen can choose it before the folder is read again.
            self.all = [pack, *(each for each in self.all if each != replacing)]
            self.saved.emit(pack)
            self.changed.emit()
            self.refresh()
            then(pack)

        write = partial(self._store.change, replacing.name) if replacing else self._store.add
        self._disk.run(partial(write, name, entries), saved, failed)

    def remove(self, pack: Pack) -> None:
        self._disk.run(
            partial(self._store.remove, pack.name), lambda _: self.refresh(), self._notices.failed
        )

    def export(self, pack: Pack, path: Path) -> None:
        write = partial(files.write, path, dump(pack))
        self._disk.run(
            write, lambda _: self._notices.say(f"The pack is saved as {path}"), self._notices.failed
        )

    def write_worksheet(self, pack: Pack, then: Callable[[Path], object]) -> None:
        path = self._worksheets / f"{file_stem(pack.name)}.html"
        self._lane.run(
            partial(worksheet.write, pack, path), lambda _: then(path), self._notices.failed
        )

    def _loaded(self, result: tuple[list[Pack], list[str]]) -> None:
        packs, warnings = result
        self._notices.report("packs", warnings)
        if packs != self.all:
            self.all = packs
            self.changed.emit()
