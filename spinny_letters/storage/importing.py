"""An import: reading whatever the player has chosen, and handing it to the merge.

A backup or a folder is first made into a data folder of its own, in a scratch place. Opening that
as the game would proves it sound and brings it up to date, before anything of ours is touched.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ..rules.game.values import Details
from ..rules.learn.pack import LONGEST_NAME, Pack
from ..wording import added_by_import
from . import backup, files, public_files, settings
from .files import DamagedError, LaterReleaseError, StorageError
from .folder import DataFolder
from .journal import changes, entries, reading
from .journal.database import DamagedJournalError
from .journal.entries import Entry
from .journal.journal import Journal
from .journal.merge import Arrivals, PackRow, Report, adopt_packs, merge, packs_like
from .journal.upkeep import Upkeep
from .lists.packs import PackStore
from .lists.reader import text_of
from .progress import Progress, part
from .words.wordlist import WordListFile

_START_BYTES = 16 * 1024
_KINDS = ("game", "player", "unfinished game", "word list line", "pack")


class Imported(NamedTuple):
    news: list[str]
    """What was added, and then a sentence for each kind of change."""
    warnings: list[str]


def import_path(upkeep: Upkeep, path: Path, progress: Progress = lambda _: None) -> Imported:
    with files.explained("read", path):
        is_folder = path.is_dir()
    start = b"" if is_folder else _start_of(path)
    job = _Import(upkeep, progress)
    if is_folder or start.startswith(b"PK"):
        with opened(path, part(progress, 0, 0.3)) as theirs:
            job.take_folder(theirs, path)
    elif start.startswith(b"SQLite format 3"):
        job.take_journal(path)
    elif public_files.read_history(start, path).scores or b'"removed": true' in start:
        history = public_files.read_history(files.read(path, backup.LIMIT) or b"", path)
        job.warnings += history.warnings
        job.take(Arrivals([*map(Entry, history.scores)]))
    else:
        return job.take_scores(path)
    return job.outcome({kind: job.report.added[kind] for kind in _KINDS})


@contextmanager
def opened(source: Path, progress: Progress = lambda _: None) -> Iterator[Upkeep]:
    """A scratch copy of a data folder or a backup, brought up to date."""
    with files.explained("read", source), TemporaryDirectory() as place:
        scratch = Upkeep(DataFolder(Path(place)))
        try:
            if source.is_dir():
                _copy_folder(DataFolder(source), scratch.folder)
            else:
                backup.unpack(source, scratch.folder, part(progress, 0, 0.3))
                if scratch.folder.journal.exists():
                    reading.check(scratch.journal)
            scratch.settle(part(progress, 0.3, 1))
            yield scratch
        except DamagedJournalError as error:
            if error.path != scratch.folder.journal:
                raise
            raise StorageError(
                f"Nothing was imported from {source}: its journal is damaged."
            ) from None
        except StorageError as error:
            raise StorageError(str(error).replace(str(scratch.folder.path), str(source))) from None


@contextmanager
def readable(upkeep: Upkeep, progress: Progress) -> Iterator[Journal]:
    """The journal, brought up to date. If its folder can't be written, a copy that is."""
    try:
        upkeep.settle(progress)
    except LaterReleaseError:
        raise
    except StorageError:
        with opened(upkeep.folder.path) as copy:
            yield copy.journal
    else:
        yield upkeep.journal


class _Import:
    def __init__(self, upkeep: Upkeep, progress: Progress) -> None:
        self.report = Report()
        self.warnings: list[str] = []
        self._upkeep, self._journal, self._progress = upkeep, upkeep.journal, progress
        self._packs = PackStore(upkeep.folder)

    def outcome(self, added: dict[str, int]) -> Imported:
        with suppress(StorageError):  # The import has worked even so.
            self._upkeep.renew_copy()
        self._progress(1)
        news = added_by_import(added, +self.report.updated)
        return Imported([*news, *self.report.notes], self.warnings)

    def take(self, arrivals: Arrivals) -> None:
        progress = part(self._progress, 0.35, 0.85)
        self._upkeep.change(lambda: merge(self._journal, arrivals, self.report, progress))

    def take_journal(self, path: Path) -> None:
        """It comes without its packs, and one of ours may have a name of theirs by chance."""

        def is_ours(row: PackRow) -> bool:
            own = self._packs.own(row.name)
            return own is not None and (not row.versions or _has_been([row], own))

        arrivals = reading.read(Journal(path), self._upkeep.folder.path)
        arrivals.packs = [r if is_ours(r) else r._replace(folded=None) for r in arrivals.packs]
        self.take(arrivals)

    def take_scores(self, path: Path) -> Imported:
        """A row counts as added if it is new, went further, or had gone from its top 10."""
        try:
            scores, rounds, warnings = public_files.read_scores(
                files.read(path, backup.LIMIT) or b"", path
            )
        except DamagedError as cause:
            raise StorageError(f"No scores were read from {path}: {cause}.") from None
        self.warnings += warnings
        games = [
            entries.finished(row, Details(ending="", rounds=rounds[row.id]))
            if row.id in rounds
            else Entry(row)
            for row in scores
        ]
        self.take(Arrivals(games, on_top_tens=True))
        return self.outcome({"row": self.report.added["game"] + self.report.updated.pop("game", 0)})

    def take_folder(self, theirs: Upkeep, source: Path) -> None:
        """A word list or a pack that can't be taken holds up nothing else."""
        folder = theirs.folder
        arrivals = (
            reading.read(theirs.journal, folder.path) if theirs.journal.exists() else Arrivals()
        )
        packs, warnings = PackStore(folder).load_all()
        self._upkeep.change(lambda: None)  # A journal that can't take the games stops it all here.
        errors: list[StorageError] = []
        for pack in packs:
            with files.noting(errors):
                if not pack.built_in:
                    rows = [row for row in arrivals.packs if row.folded == pack.name.casefold()]
                    self._take_pack(pack, rows)
        # Any that is still unknown here came without a file, so its results are no pack's of ours.
        arrivals.packs = [row._replace(folded=None) for row in arrivals.packs]
        self.take(arrivals)
        try:
            self._take_word_list(folder)
        except StorageError as error:
            warnings.append(f"The word list was not imported. {error}")
        with files.noting(errors):
            self._take_family(folder)
        told = [*theirs.take_warnings(), *warnings, *map(str, errors)]
        self.warnings += [each.replace(str(folder.path), str(source)) for each in told]

    def _take_word_list(self, folder: DataFolder) -> None:
        if folder.wordlist.exists():
            lines, blocked = WordListFile(self._upkeep.folder.wordlist).merge(
                text_of(folder.wordlist)
            )
            self.report.added["word list line"] = lines
            if blocked:
                words = ", ".join(blocked[:10]) + ", …" * (len(blocked) > 10)
                self.report.notes.append(f"Allowed there, but still blocked here: {words}.")

    def _take_family(self, folder: DataFolder) -> None:
        """Of the settings, only a child's protection travels."""
        ours = self._upkeep.folder.settings
        if settings.load(folder.settings)[0].family and not settings.load(ours)[0].family:
            settings.update(ours, {"family": True})
            self.report.notes.append("The Family setting is now on, as it was there.")

    def _take_pack(self, pack: Pack, rows: list[PackRow]) -> None:
        """Ours with the same id takes their edits, unless both have been edited."""
        ours = packs_like(self._journal, rows)
        if not ours:
            adopt_packs(self._journal, self._place(pack), rows)
            return
        name, own = ours[0].name, self._packs.own(ours[0].name)
        is_newer = max(row.changed for row in rows) > max(row.changed for row in ours)
        if own is None:
            self._packs.put(pack._replace(name=name))
            self.report.notes.append(f'The pack "{name}" is restored.')
        elif _content(own) != _content(pack):
            have, had = _has_been(ours, pack), _has_been(rows, own)
            if had and (is_newer or not have):
                self._packs.put(pack._replace(name=name))
                self.report.updated["pack"] += 1
            elif not have:
                self._place(pack)
        adopt_packs(self._journal, name, rows)
        if is_newer and name != pack.name and not self._packs.own(pack.name):
            self._rename_pack(name, pack.name)

    def _rename_pack(self, old: str, new: str) -> None:
        was = self._packs.load(old)
        self._packs.put(was._replace(name=new))
        with self._journal.transaction():
            changes.put_pack(self._journal, was._replace(name=new), entries.new_id(), was)
        self._packs.remove(old)
        self.report.notes.append(f'The pack "{old}" is now called "{new}".')

    def _place(self, pack: Pack) -> str:
        """Find the pack here by its name and its words, or else add it. Returns its name here."""
        numbered = (f"{pack.name[: LONGEST_NAME - 6]} ({n})" for n in count(2))
        names = chain([pack.name], numbered)
        while own := self._packs.own(name := next(names)):
            if _content(own) == _content(pack):
                return own.name
        with self._journal.transaction():
            changes.remove_pack(self._journal, name)
        self._packs.put(pack._replace(name=name))
        self.report.added["pack"] += 1
        if name != pack.name:
            self.report.notes.append(f'Their "{pack.name}" differs from ours, so it is "{name}".')
        return name


def _content(pack: Pack) -> object:
    return pack.entries, pack.capitals


def _has_been(rows: list[PackRow], pack: Pack) -> bool:
    return any(changes.version_of(pack) in row.versions for row in rows)


def _start_of(path: Path) -> bytes:
    file = files.open_for_reading(path, backup.LIMIT)
    if file is None:
        raise StorageError(f"There is no file {path}.")
    with files.explained("read", path), file:
        return file.read(_START_BYTES)


def _copy_folder(source: DataFolder, scratch: DataFolder) -> None:
    journal = Journal(source.journal)
    others = (
        path for path in (source.last_good_journal, source.last_good_scores) if path.is_file()
    )
    members = [*backup.members(source), *others]
    if not (members or journal.exists()):
        raise StorageError(f"Nothing was imported from {source.path}: it has no players' files.")
    if sum(path.stat().st_size for path in members) > backup.LIMIT:
        raise StorageError(f"{source.path} is over the limit of {backup.LIMIT >> 20:,} MB.")
    try:
        if journal.exists():
            reading.check(journal)
            journal.copy(scratch.journal)
    except DamagedJournalError:
        members.append(source.journal)  # The scratch folder then restores it, as the game would.
    for path in members:
        target = scratch.path / path.relative_to(source.path)
        files.make_folder(target.parent)
        with files.explained("read", path):
            shutil.copyfile(path, target)
