"""The packs, which are read and written in the background, and the words of a game of Clues."""

from collections.abc import Callable, Container
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from ..rules.game.modes import Mode
from ..rules.game.values import Setup
from ..rules.learn import clue_deals
from ..rules.learn.class_table import ClassTable
from ..rules.learn.clue_deals import Target
from ..rules.learn.clues import CluesGame
from ..rules.learn.pack import Entry, Pack, hide_words
from ..rules.words.letters import Word
from ..storage import exports, files, shelf
from ..storage.files import StorageError
from ..storage.journal import changes
from ..storage.journal.entries import new_id
from ..storage.lists import worksheet
from ..storage.lists.packs import PackStore, dump, file_stem
from ..storage.words.built_in import look_up
from ..wording import plural
from .jobs import Failed, Lane
from .learning import OwnWords
from .notices import Notices
from .preferences import Preferences
from .record import Record, Write
from .signal import Signal
from .words import Words

_DUE_READ = 3 * clue_deals.GAME_WORDS
"""More than a game, since some may not fit the rack."""


class Packs:
    def __init__(
        self,
        record: Record,
        lane: Lane,
        own_words: OwnWords,
        words: Words,
        notices: Notices,
        preferences: Preferences,
    ) -> None:
        self.changed: Signal[[]] = Signal()
        self.saved: Signal[[Pack]] = Signal()
        self.chosen: Signal[[]] = Signal()
        self.all: list[Pack] = []
        """The player's and then the built-in ones. Empty until `refresh` has been answered."""
        self.choice = Setup(pack=preferences.now.pack)
        """Where the next game's words come from. It is every player's, and a pack is remembered."""
        self._record, self._lane, self._own_words = record, lane, own_words
        self._words, self._notices, self._preferences = words, notices, preferences
        self._store = PackStore(record.upkeep.folder)

    @property
    def pack(self) -> Pack | None:
        """The chosen one, once the packs have been read."""
        return self._known(self.choice.pack)

    def choose(self, choice: Setup) -> None:
        if choice != self.choice:
            self.choice = choice
            self._preferences.change(pack=choice.pack)
            self.chosen.emit()

    def refresh(self) -> None:
        """Read them all again, since a file may have been put in the folder."""
        self._lane.run(self._store.load_all, self._loaded, self._notices.failed)

    def save(
        self, pack: Pack, replacing: Pack | None, then: Callable[[Pack], object], failed: Failed
    ) -> None:
        """Make a pack, or change the name or the words of the one that it is `replacing`."""

        def saved(pack: Pack) -> None:
            # Listed at once, so that a screen can choose it before the folder is read again.
            self.all = [pack, *(each for each in self.all if each != replacing)]
            self.choose(Setup(pack=pack.name))
            self.saved.emit(pack)
            self.changed.emit()
            self.refresh()
            then(pack)

        self._record.run(partial(shelf.save, self._record.upkeep, pack, replacing), saved, failed)

    def remove(self, pack: Pack) -> None:
        remove = partial(shelf.remove, self._record.upkeep, pack.name)
        self._record.run(remove, lambda _: self.refresh())

    def export(self, pack: Pack, path: Path) -> None:
        self._record.save_as("The pack", path, dump(pack))

    def write_worksheet(self, pack: Pack, then: Callable[[Path], object]) -> None:
        path = self._record.upkeep.folder.worksheets / f"{file_stem(pack.name)}.html"

        def write() -> None:
            files.write(path, worksheet.page(pack).encode())

        self._lane.run(write, lambda _: then(path), self._notices.failed)

    def table(self, pack: Pack) -> ClassTable:
        return shelf.table(self._record.journal, pack)

    def export_table(self, pack: Pack, path: Path) -> None:
        self._record.save_as("The class table", path, exports.class_table(self.table(pack)))

    def deal(self, game: CluesGame) -> None:
        """Give a new game its words. If its pack can't be played, the player is told why."""
        mode, setup, lexicon = game.mode, game.setup, self._words.lexicon
        barred = clue_deals.barred(lexicon)
        entries: list[Entry] = []
        if setup.pack:
            try:
                pack = self._known(setup.pack) or self._store.load(setup.pack)
                entries = clue_deals.from_pack(
                    self._playable(pack, mode, barred), mode, game.chance
                )
                setup = replace(setup, pack=pack.name, pack_id=self._id_of(pack))
            except StorageError as error:
                self._notices.say(f"{self._notices.brief(str(error))} Here are other words.")
                setup = Setup()
        if not entries:
            due = [] if setup.fresh else self._own_words.due(_DUE_READ)
            own = [Entry(each.word, each.clue) for each in due if each.word not in barred]
            entries = clue_deals.topped_up(own, mode, lexicon, game.chance, _is_headword)
        game.setup = setup
        game.targets = tuple(
            Target(
                each.word, hide_words(each.clue, barred), not each.clue and bool(look_up(each.word))
            )
            for each in entries
        )

    def _id_of(self, pack: Pack) -> str:
        """A pack that was put in the folder by hand gets its id when it is first played."""
        journal = self._record.journal
        if ids := journal.pack_ids(pack):
            return ids[0]
        pack_id = new_id()
        self._record.hold(pack_id, Write(partial(changes.put_pack, journal, pack, pack_id, pack)))
        return pack_id

    def _known(self, name: str) -> Pack | None:
        return next((pack for pack in self.all if pack.name == name), None)

    def _playable(self, pack: Pack, mode: Mode, barred: Container[Word]) -> list[Entry]:
        if not (fitting := clue_deals.playable(pack.entries, mode)):
            limits = f"{mode.shortest} to {mode.longest} letters"
            raise StorageError(f'The pack "{pack.name}" has no word of {limits}.')
        kept = [entry for entry in fitting if entry.word not in barred]
        if rude := len(fitting) - len(kept):
            news = f'{plural(rude, "rude word")} of "{pack.name}" had to be left out.'
            if not kept:
                raise StorageError(news)
            self._notices.say(news)
        return kept

    def _loaded(self, result: tuple[list[Pack], list[str]]) -> None:
        packs, warnings = result
        self._notices.report("packs", warnings)
        if packs != self.all:
            self.all = packs
            if self.choice.pack and not self.pack:
                self.choose(Setup())
            self.changed.emit()


def _is_headword(word: Word) -> bool:
    meaning = look_up(word)
    return meaning is not None and not meaning.inflection
