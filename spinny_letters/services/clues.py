"""Deals the words for each game of Clues, and reads how a class has done on a pack."""

from collections.abc import Container
from functools import partial
from pathlib import Path
from typing import cast

from ..rules.game.chance import Chance
from ..rules.game.modes import CluesMode
from ..rules.game.values import Setup
from ..rules.learn import clue_deals
from ..rules.learn.class_table import ClassTable
from ..rules.learn.clues import CluesSnapshot, Target
from ..rules.learn.pack import Entry, Pack, hide_words
from ..rules.record.match import SavedMatch
from ..rules.words.letters import Word
from ..storage import files
from ..storage.files import StorageError
from ..storage.journal import pack_results
from ..storage.lists import class_sheet
from ..storage.words.definitions import look_up
from ..wording import plural
from .notices import Notices
from .own_words import OwnWords
from .packs import Packs
from .preferences import Preferences
from .records import Records
from .signal import Signal
from .words import Words

_DUE_READ = 3 * clue_deals.GAME_WORDS
"""More than a game, since some may not fit the rack."""


class Clues:
    def __init__(
        self,
        records: Records,
        packs: Packs,
        own_words: OwnWords,
        words: Words,
        notices: Notices,
        preferences: Preferences,
    ) -> None:
        self.changed = records.changed
        self.chosen: Signal[[]] = Signal()
        self.choice = Setup(pack=preferences.now.pack)
        """Where the next game's words come from. It is every player's, and a pack is remembered."""
        self._records, self._packs, self._own_words = records, packs, own_words
        self._words, self._notices, self._preferences = words, notices, preferences
        packs.saved.connect(lambda pack: self.choose(Setup(pack=pack.name)))
        packs.changed.connect(self._follow_removal)

    @property
    def pack(self) -> Pack | None:
        """The chosen one, once the packs have been read."""
        return self._known(self.choice.pack)

    def choose(self, choice: Setup) -> None:
        if choice != self.choice:
            self.choice = choice
            self._preferences.change(pack=choice.pack)
            self.chosen.emit()

    def deal(self, match: SavedMatch) -> SavedMatch:
        """The new match with its words. If its pack can't be played, the player is told why."""
        mode, setup, chance = cast(CluesMode, match.mode), match.setup, Chance(match.seed)
        lexicon = self._words.lexicon
        barred = clue_deals.barred(lexicon)
        entries: list[Entry] = []
        if setup.pack:
            try:
                pack = self._playable_pack(setup.pack, mode, barred)
                entries = clue_deals.from_pack(pack.entries, mode, chance)
                setup = Setup(pack=pack.name)
            except StorageError as error:
                self._notices.say(f"{self._notices.brief(str(error))} Here are other words.")
                setup = Setup()
        if not entries:
            due = [] if setup.fresh else self._own_words.due(_DUE_READ)
            own = [Entry(each.word, each.clue) for each in due if each.word not in barred]
            entries = clue_deals.topped_up(own, mode, lexicon, chance, _is_headword)
        targets = (
            Target(word, hide_words(clue, barred), not clue and bool(look_up(word)))
            for word, clue in entries
        )
        return match._replace(setup=setup, clues=CluesSnapshot(tuple(targets)))

    def table(self, pack: Pack) -> ClassTable:
        return self._records.read(pack_results.table, pack)

    def export(self, pack: Pack, path: Path) -> None:
        write = partial(files.write, path, class_sheet.as_csv(self.table(pack)))
        say, news = self._notices.say, f"The class table is saved as {path}"
        self._records.run(write, lambda _: say(news), lambda error: say(str(error)))

    def follow_rename(self, old: str, new: str) -> None:
        self._records.write(("pack", old, new), pack_results.rename, old, new)

    def _known(self, name: str) -> Pack | None:
        return next((pack for pack in self._packs.all if pack.name == name), None)

    def _playable_pack(self, name: str, mode: CluesMode, barred: Container[Word]) -> Pack:
        pack = self._known(name) or self._packs.load(name)
        if not (fitting := clue_deals.playable(pack.entries, mode)):
            limits = f"{mode.shortest} to {mode.longest} letters"
            raise StorageError(f'The pack "{pack.name}" has no word of {limits}.')
        kept = tuple(entry for entry in fitting if entry.word not in barred)
        if rude := len(fitting) - len(kept):
            news = f'The Family setting leaves {plural(rude, "word")} out of "{pack.name}".'
            if not kept:
                raise StorageError(news)
            self._notices.say(news)
        return pack._replace(entries=kept)

    def _follow_removal(self) -> None:
        if self.choice.pack and not self.pack:
            self.choose(Setup())


def _is_headword(word: Word) -> bool:
    meaning = look_up(word)
    return meaning is not None and not meaning.inflection
