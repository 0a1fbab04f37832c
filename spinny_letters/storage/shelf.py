"""A pack is a file, and its results are in the journal under its id. These keep both in step."""

from functools import partial

from ..rules.learn.class_table import ClassTable, class_table
from ..rules.learn.pack import Pack
from .journal import changes
from .journal.entries import new_id
from .journal.journal import Journal
from .journal.upkeep import Upkeep
from .lists.packs import PackStore


def save(upkeep: Upkeep, pack: Pack, replacing: Pack | None = None) -> Pack:
    """A new pack has no results, even if one that was removed had its name."""
    store = PackStore(upkeep.folder)

    def work() -> Pack:
        write = partial(store.change, replacing.name) if replacing else store.add
        saved = write(pack.name, pack.entries, pack.capitals)
        changes.put_pack(upkeep.journal, saved, new_id(), replacing)
        return saved

    return upkeep.change(work)


def remove(upkeep: Upkeep, name: str) -> str:
    """Its games stay with their players. Returns the name as the pack had it."""

    def work() -> str:
        removed = PackStore(upkeep.folder).remove(name)
        changes.remove_pack(upkeep.journal, removed)
        return removed

    return upkeep.change(work)


def table(journal: Journal, pack: Pack) -> ClassTable:
    return class_table(journal.rounds_on(pack), pack.entries)
