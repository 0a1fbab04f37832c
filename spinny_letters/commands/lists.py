"""The commands that bring words in: into the player's word list, or as a pack."""

from argparse import Namespace
from pathlib import Path

from ..rules.learn.pack import Entry
from ..storage import exports, files, mark_sheets, shelf
from ..storage.files import StorageError
from ..storage.folder import DataFolder
from ..storage.lists import worksheet
from ..storage.lists.packs import PackStore, checked
from ..storage.lists.reader import NO_WORD, Listing, read_list, text_of
from ..storage.words.vocabulary import Vocabulary
from ..wording import listed, plural
from . import journal
from .common import Output, warn_all


def pack(args: Namespace, folder: DataFolder) -> Output:
    store = PackStore(folder)
    match args.action:
        case "add":
            listing = read_list(text_of(args.file), args.columns).without_slurs(store.slurs)
            warn_all(listing.notes)
            with journal.writing(folder) as upkeep:
                added = shelf.save(upkeep, checked(args.name, listing.entries, listing.capitals))
            return [f'Added the pack "{added.name}", with {plural(len(added.entries), "word")}.'], 0
        case "remove":
            with journal.writing(folder) as upkeep:
                return [f'Removed the pack "{shelf.remove(upkeep, args.name)}".'], 0
        case "show":
            return [f"{text}\t{clue}" for text, clue in store.load(args.name).entries], 0
        case "results":
            return journal.results(store.load(args.name), folder)
        case "marks":
            tested = store.load(args.name)
            with journal.reading(folder) as stored:
                marks = mark_sheets.read_marks(stored, tested, [tested])
            return exports.spreadsheet(mark_sheets.every_test(tested, marks)), 0
        case "sheet":
            _write_sheet(worksheet.page(store.load(args.name)), args.file, folder)
            return [f"Wrote {args.file}"], 0
    found, warnings = store.load_all()
    warn_all(warnings)
    return [f"{each.name}\t{len(each.entries)}" for each in found], 0


def allow_or_block(args: Namespace, folder: DataFolder) -> Output:
    vocabulary, allowed = Vocabulary(folder), args.command == "allow"
    from_file = read_list(text_of(args.file)) if args.file else Listing()
    listing = from_file._replace(entries=(*map(Entry, args.words), *from_file.entries)).only_words()
    shown = listing.without_slurs(vocabulary.lexicon.labels.slurs)
    if not allowed:
        shown = shown._replace(entries=listing.entries, slurs=0)
    warn_all(shown.notes)
    if not shown.entries:
        raise StorageError(NO_WORD)
    words = dict.fromkeys(entry.word for entry in shown.entries)
    return [listed(vocabulary.own.add(words, allowed=allowed), len(words), allowed)], 0


def _write_sheet(page: str, path: Path, folder: DataFolder) -> None:
    """Replaces an earlier sheet, but no other kind of file, such as the list that it came from."""
    exports.check_place(folder, path)
    if path.suffix.lower() not in (".html", ".htm"):
        old = files.read(path, 64 * files.MEGABYTE)
        if old and not old.startswith(b"<!DOCTYPE html>"):
            raise StorageError(f"{path} is there already. Give a name that ends in .html.")
    files.write(path, page.encode())
