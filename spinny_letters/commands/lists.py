"""The commands that bring words in: into the player's word list, or as a pack."""

from argparse import Namespace
from pathlib import Path

from ..rules.learn.pack import Entry
from ..storage.files import StorageError
from ..storage.folder import DataFolder
from ..storage.lists import reader as list_reader
from ..storage.lists import worksheet
from ..storage.lists.packs import PackStore
from ..storage.lists.reader import Listing
from ..storage.words.vocabulary import Vocabulary
from ..wording import listed, plural
from . import journal
from .common import Output, warn_all


def pack(args: Namespace, folder: DataFolder) -> Output:
    store = PackStore(folder)
    match args.action:
        case "add":
            listing = _read(args.file).without_slurs(store.slurs)
            warn_all(listing.notes)
            added = store.add(args.name, listing.entries)
            return [f'Added the pack "{added.name}", with {plural(len(added.entries), "word")}.'], 0
        case "remove":
            return [f'Removed the pack "{store.remove(args.name)}".'], 0
        case "show":
            return [f"{word}\t{clue}" for word, clue in store.load(args.name).entries], 0
        case "results":
            return journal.results(store.load(args.name), folder)
        case "sheet":
            worksheet.write(store.load(args.name), args.file)
            return [f"Wrote {args.file}"], 0
    found, warnings = store.load_all()
    warn_all(warnings)
    return [f"{each.name}\t{len(each.entries)}" for each in found], 0


def allow_or_block(args: Namespace, folder: DataFolder) -> Output:
    vocabulary, allowed = Vocabulary(folder), args.command == "allow"
    from_file = _read(args.file) if args.file else Listing(())
    listing = from_file._replace(entries=(*map(Entry, args.words), *from_file.entries))
    if allowed:
        listing = listing.without_slurs(vocabulary.lexicon.labels.slurs)
    warn_all(listing.notes)
    if not listing.entries:
        raise StorageError(list_reader.NO_WORD)
    words = dict.fromkeys(listing.words)
    return [listed(vocabulary.own.add(words, allowed=allowed), len(words), allowed)], 0


def _read(path: Path) -> Listing:
    return list_reader.read_list(list_reader.text_of(path))
