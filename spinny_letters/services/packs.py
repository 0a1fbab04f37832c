"""The packs, which are read and written in the background, and the words of a game of Clues."""

import re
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
from ..rules.learn.pack import LETTERS, Entry, Pack, hide_words, is_typo
from ..rules.words.letters import Word
from ..storage import shelf
from ..storage.files import StorageError
from ..storage.journal import changes
from ..storage.journal.entries import new_id
from ..storage.lists.clues import clue_for
from ..storage.lists.packs import PackStore, dump
from ..storage.words.built_in import look_up
from ..wording import plural
from .corrections import Corrections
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
        self._corrections = Corrections(record, own_words, words.lexicon)

    @property
    def pack(self) -> Pack | None:
        """The chosen one, once the packs have been read."""
        return self._known(self.choice.pack)

    def named(self, name: str) -> Pack:
        """As the window shows it, or else from its file."""
        return self._known(name) or self._store.load(name)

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
            if replacing:
                self._corrections.follow_edit(replacing, pack)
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
        self._record.save_as("The list", path, dump(pack))

    def table(self, pack: Pack) -> ClassTable:
        return shelf.table(self._record.journal, pack)

    def deal(self, game: CluesGame) -> None:
        """Give a new game its words. If its pack can't be played, the player is told why.

        A saved game has its words, which only follow any correction to their list.
        """
        if game.rounds:
            if game.setup.pack and (pack := self._store.own(game.setup.pack)):
                self._corrections.mend_game(game, pack, self._target)
            return
        if game.setup.pack:
            try:
                self._deal_pack(game)
                return
            except StorageError as error:
                cause = self._notices.brief(as_list(str(error)))
                self._notices.say(f"{cause} Here are other words.")
                game.setup = Setup()
        self._deal_own_words(game)

    def _deal_pack(self, game: CluesGame) -> None:
        pack = self.named(game.setup.pack)
        playable = self._playable(pack, game.mode, clue_deals.barred(self._words.lexicon))
        entries = clue_deals.from_pack(playable, game.mode, game.chance)
        game.setup = replace(game.setup, pack=pack.name, pack_id=self.id_of(pack))
        game.targets = tuple(self._target(entry, pack.capitals) for entry in entries)

    def _deal_own_words(self, game: CluesGame) -> None:
        lexicon, due = self._words.lexicon, self._own_words.due(_DUE_READ * (not game.setup.fresh))
        strict: set[str] = set()
        if any(own.pack_id or is_typo(own.word, lexicon) for own in due):
            packs, _ = self._store.load_all()  # Any of them may have been edited as a file.
            self._corrections.follow_files(game.score.name, due, packs)
            due = self._own_words.due(_DUE_READ)
            journal = self._record.journal
            ids = {id_ for pack in packs if pack.capitals for id_ in journal.pack_ids(pack)}
            strict = {own.word for own in due if own.pack_id in ids}
        barred = clue_deals.barred(lexicon)
        own = [e for o in due if not clue_deals.is_barred(e := Entry(o.word, o.clue), barred)]
        entries = clue_deals.topped_up(own, game.mode, lexicon, game.chance, self._suits)
        game.targets = tuple(self._target(entry, entry.text in strict) for entry in entries)

    def _target(self, entry: Entry, capitals: bool) -> Target:
        lexicon = self._words.lexicon
        entry = entry._replace(clue=hide_words(entry.clue, clue_deals.barred(lexicon)))
        defined = not entry.clue and look_up(entry.text) is not None
        shown = "" if defined else clue_for(entry, lexicon)
        return Target(entry.text, entry.clue, defined, shown, capitals)

    def _suits(self, word: Word) -> bool:
        """A fresh word is no inflection, and its meaning has no word that must be hidden."""
        meaning = look_up(word)
        if meaning is None or meaning.inflection:
            return False
        named = LETTERS.findall(meaning.senses[0].text.lower())
        return not any(map(self._words.lexicon.is_hidden, named))

    def id_of(self, pack: Pack) -> str:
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
        limits = f"{mode.shortest} to {mode.longest} letters"
        if not (fitting := clue_deals.playable(pack.entries, mode)):
            raise StorageError(f'The list "{pack.name}" has no word of {limits}.')
        if left_out := len(pack.entries) - len(fitting):
            self._notices.say(f"The rack leaves out {plural(left_out, 'word')}: it takes {limits}.")
        kept = [entry for entry in fitting if not clue_deals.is_barred(entry, barred)]
        if rude := len(fitting) - len(kept):
            news = f'{plural(rude, "rude word")} of "{pack.name}" had to be left out.'
            if not kept:
                raise StorageError(news)
            self._notices.say(news)
        return kept

    def _loaded(self, result: tuple[list[Pack], list[str]]) -> None:
        packs, warnings = result
        self._notices.report("packs", [*map(as_list, warnings)])
        if packs != self.all:
            self.all = packs
            if self.choice.pack and not self.pack:
                self.choose(Setup())
            self.changed.emit()


def as_list(message: str) -> str:
    """The store speaks of packs, as the commands do. A name in quotes stays as it is."""
    return re.sub(r'("[^"]*")|(?<= )pack\b', lambda found: found[1] or "list", message)
