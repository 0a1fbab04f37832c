"""Builds the services, and joins them to each other."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING

from ..rules.game.game import Game
from ..rules.game.modes import Kind
from ..storage.folder import DataFolder
from .dailies import Dailies
from .games import Games
from .jobs import Jobs
from .learning import OwnWords
from .notices import Notices
from .offers import Offers
from .parties import Parties
from .players import Players
from .preferences import Preferences
from .record import Record
from .words import Words

if TYPE_CHECKING:
    from .list_reading import ListReader
    from .packs import Packs
    from .spelling_tests import SpellingTests

PATIENCE = 25
"""Seconds to wait for the last saves."""


class Services:
    """Those that read lists are built when first used, since the reader would slow the start."""

    def __init__(
        self,
        folder: DataFolder,
        seeds: Iterator[int],
        now: Callable[[], datetime],
        offline: bool = True,
        dictionary_url: str | None = None,
    ) -> None:
        self.folder, self.now = folder, now
        self.jobs, self.notices = jobs, notices = Jobs(), Notices(folder.path)
        self.preferences = preferences = Preferences(folder.settings, jobs.disk, notices)
        self.words = words = Words(folder, jobs, notices, preferences, offline, dictionary_url)
        self.record = record = Record(folder, jobs.disk, notices)
        self.journal = record.journal
        self.players = players = Players(record, preferences, notices)
        self.games = games = Games(record, players, words, preferences, seeds, now)
        self.dailies = Dailies(games, record, players, now)
        self.offers = Offers(self.journal, players, words)
        self.parties = Parties(games, players, self.journal, preferences)
        self.own_words = OwnWords(record, players, words, now)
        games.beginning.connect(self._deal)
        games.finishing.connect(self.own_words.learn_from)
        players.changed.connect(self._protect)
        self._protect()

    @cached_property
    def packs(self) -> "Packs":
        from .packs import Packs

        lane = self.jobs.lane()
        return Packs(self.record, lane, self.own_words, self.words, self.notices, self.preferences)

    @cached_property
    def tests(self) -> "SpellingTests":
        from .spelling_tests import SpellingTests

        return SpellingTests(self.record, self.games, self.packs, self.words, self.now)

    @cached_property
    def list_reader(self) -> "ListReader":
        from .list_reading import ListReader

        return ListReader(self.jobs.lane(), self.words.lexicon)

    def start(self) -> None:
        """Begin to read what is on the disk, in the background."""
        self.jobs.disk.run(self.folder.prepare, lambda _: None, self.notices.cannot_save)
        self.jobs.disk.run(self.games.claims.sweep, lambda _: None, lambda _: None)
        self.record.catch_up()
        self.words.start()
        self._remove_marks_page()

    def catch_up(self) -> None:
        """Another program may have edited a word list, and another window played a game."""
        self.words.refresh()
        self.record.catch_up()

    def follow_import(self) -> None:
        """An import has written to the settings and the word list, which apply at once."""
        self.preferences.follow_import()
        self.words.refresh()

    def save_all(self) -> bool:
        """Try the refused saves again, and wait for the disk. Returns whether all is saved."""
        self.record.catch_up(copy_after=0)
        self.preferences.retry()
        self.jobs.collect(PATIENCE, self.jobs.disk)
        return not (self.record.unsaved or self.preferences.refused)

    def close(self) -> None:
        """Keep the games in play, and wait for the saves."""
        self.games.leave_all()
        self._remove_marks_page()
        self.save_all()

    def _deal(self, game: Game) -> None:
        if game.mode.kind is Kind.CLUES:
            from ..rules.learn.clues import CluesGame

            assert isinstance(game, CluesGame)
            self.packs.deal(game)
        elif game.mode.kind is Kind.TEST:
            self.tests.deal(game)

    def _remove_marks_page(self) -> None:
        """It names children, so it goes at the close, or at the next start if that never came."""

        def remove() -> None:
            from ..storage.lists.printing import remove_marks_page

            remove_marks_page(self.folder)

        self.jobs.disk.run(remove, lambda _: None, self.notices.failed)

    def _protect(self) -> None:
        self.words.protect(self.players.current.easy)
