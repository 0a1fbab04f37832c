"""Packs as plain text files: a heading with the name, then "word - clue" on each line."""

import re
import zlib
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import chain, count
from pathlib import Path

from ...rules.learn.pack import LONGEST_NAME, MOST_WORDS, Entry, Pack
from ...rules.words.letters import Word, fold
from .. import files
from ..files import StorageError
from ..folder import DATA, DataFolder
from ..words.built_in import load_lexicon
from .reader import CAPITALS_COUNT, NO_WORD, PACK_HEADING, name_in, read_list
from .rows import visible

BUILT_IN = DATA / "packs"
LIMIT = 8 * files.MEGABYTE


class PackStore:
    """The player's packs, and the built-in ones that none of those has the name of.

    Nothing is remembered between calls, so any thread may make them.
    """

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder.packs

    @cached_property
    def slurs(self) -> Collection[Word]:
        return load_lexicon().labels.slurs

    def load_all(self) -> tuple[list[Pack], list[str]]:
        """The player's packs and then the built-in ones, and a warning for each unusable file."""
        packs: dict[str, Pack] = {}
        warnings = []
        for folder in self._folder, BUILT_IN:
            found = []
            for path in _files_in(folder):
                try:
                    found.append(self._load(path))
                except StorageError as error:
                    warnings.append(str(error))
            for pack in sorted(found, key=lambda pack: _in_natural_order(pack.name)):
                packs.setdefault(_key(pack.name), pack)
        return list(packs.values()), warnings

    def load(self, name: str) -> Pack:
        """The pack of that name, in any case."""
        return self._load(self._existing(name))

    def add(self, name: str, entries: Sequence[Entry], capitals: bool = False) -> Pack:
        """Make a pack. One of the player's that has the name is never replaced."""
        pack = checked(name, entries, capitals)
        with files.locked(self._folder):
            self._require_free(pack.name)
            files.write(self._new_path(pack.name), dump(pack))
        return pack

    def change(self, old_name: str, name: str, entries: Sequence[Entry], capitals: bool) -> Pack:
        """Give one of the player's packs another name, other words, or the other switch."""
        pack = checked(name, entries, capitals)
        with files.locked(self._folder):
            path = self._own(old_name)
            renamed = _key(pack.name) != _key(old_name)
            if renamed:
                self._require_free(pack.name)
            files.write(self._new_path(pack.name) if renamed else path, dump(pack))
            if renamed:
                files.remove(path)
        return pack

    def remove(self, name: str) -> str:
        """Returns the name as the pack had it."""
        with files.locked(self._folder):
            path = self._own(name)
            name = _name_of(path)
            files.remove(path)
        return name

    def own(self, name: str) -> Pack | None:
        """The player's pack of that name. None means that it is missing or damaged."""
        path = _find(self._folder, name)
        try:
            return self._load(path) if path else None
        except StorageError:
            return None

    def put(self, pack: Pack) -> None:
        """Write a pack, in place of any that has its name. A damaged one is kept beside it."""
        pack = checked(pack.name, pack.entries, pack.capitals)
        with files.locked(self._folder):
            path = _find(self._folder, pack.name) or self._headless(pack.name)
            if path and self.own(pack.name) is None:
                # With its own suffix, the copy would be taken for a pack.
                files.keep_copy(path.with_suffix(".damaged"), files.read(path, LIMIT) or b"")
            files.write(path or self._new_path(pack.name), dump(pack))

    def _load(self, path: Path) -> Pack:
        return _read(path, self.slurs)._replace(built_in=path.parent == BUILT_IN)

    def _existing(self, name: str) -> Path:
        if path := _find(self._folder, name) or _find(BUILT_IN, name):
            return path
        raise StorageError(f'There is no pack called "{_tidy(name)}".')

    def _own(self, name: str) -> Path:
        path = self._existing(name)
        if path.parent == BUILT_IN:
            raise StorageError(f'The pack "{_name_of(path)}" comes with the game, so it stays.')
        return path

    def _require_free(self, name: str) -> None:
        if path := _find(self._folder, name):
            raise StorageError(
                f'There is already a pack called "{_name_of(path)}". Choose another name, or '
                "remove that pack first."
            )

    def _headless(self, name: str) -> Path | None:
        """The file that was written for that name, if damage has taken its heading."""
        path = self._folder / f"{file_stem(name)}.txt"
        return path if path in _files_in(self._folder) and _name_of(path) == path.stem else None

    def _new_path(self, name: str) -> Path:
        stems = chain([file_stem(name)], (f"{file_stem(name)}-{n}" for n in count(2)))
        paths = (self._folder / f"{stem}.txt" for stem in stems)
        with files.explained("read", self._folder):
            return next(path for path in paths if not path.exists())


def checked(name: str, entries: Sequence[Entry], capitals: bool) -> Pack:
    """The pack, or a StorageError that says why there can't be such a one."""
    name = _tidy(name)
    if not name:
        raise StorageError("A pack needs a name.")
    if len(name) > LONGEST_NAME:
        raise StorageError(f"A pack's name has {LONGEST_NAME} characters at most.")
    if not entries:
        raise StorageError(NO_WORD)
    if len(entries) > MOST_WORDS:
        raise StorageError(
            f"The list has {len(entries):,} words, and a pack holds {MOST_WORDS:,} at most."
        )
    return Pack(name, tuple(entries), capitals=capitals)


def lines(entries: Iterable[Entry]) -> str:
    return "".join(f"{text} - {clue}\n" if clue else f"{text}\n" for text, clue in entries)


def dump(pack: Pack) -> bytes:
    switch = f"{CAPITALS_COUNT}\n" if pack.capitals else ""
    return f"{PACK_HEADING}{pack.name}\n{switch}{lines(pack.entries)}".encode()


def parse(data: bytes, path: Path, slurs: Collection[Word]) -> Pack:
    """A stored pack. One with no heading takes the file's name, and its capitals don't count."""
    try:
        text = data.decode("utf-8-sig")
        listing = read_list(text).without_slurs(slurs)
        name = name_in(text)
        return checked(name or path.stem, listing.entries, bool(name) and listing.capitals)
    except UnicodeDecodeError:
        raise StorageError(f"The pack {path} can't be read. Save it as UTF-8 text.") from None
    except StorageError as cause:
        raise StorageError(f"The pack {path} can't be used. {cause}") from None


def file_stem(name: str) -> str:
    """Legal on every system whatever the name, since the number rules out the likes of CON."""
    return f"{plain_stem(name)}-{zlib.crc32(_key(name).encode()) % 10_000:04}"


def plain_stem(name: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", fold(name)))[:40] or "pack"


def _read(path: Path, slurs: Collection[Word]) -> Pack:
    return parse(files.read(path, LIMIT) or b"", path, slurs)


def _find(folder: Path, name: str) -> Path | None:
    return next((path for path in _files_in(folder) if _key(_name_of(path)) == _key(name)), None)


def _files_in(folder: Path) -> list[Path]:
    with files.explained("read", folder):
        return sorted(path for path in folder.glob("[!.]*.txt") if path.is_file())


def _name_of(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return _tidy(name_in(file.readline(1000)) or path.stem)
    except OSError:
        return _tidy(path.stem)  # Loading it says why it can't be read.


def _tidy(name: str) -> str:
    return " ".join(visible(name).split())


def _key(name: str) -> str:
    return _tidy(name).casefold()


def _in_natural_order(name: str) -> str:
    """Puts Week 9 before Week 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(LONGEST_NAME), _key(name))
