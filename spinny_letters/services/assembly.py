"""Builds the services, and joins them to each other."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING

from ..storage.folder import GOES_WITH_PYTHON, DataFolder
from .challenges import Challenges
from .dailies import Dailies
from .games import Games
from .jobs import Jobs
from .notices import Notices
from .own_words import OwnWords
from .parties import Parties
from .players import Players
from .preferences import Preferences
from .records import Records
from .scores import Scores
from .words import Words

if TYPE_CHECKING:
    from .clues import Clues
    from .list_reading import ListReader
    from .packs import Packs

PATIENCE = 25
"""Seconds to wait for the last saves."""


class Services:
    """For whatever puts a program together. A screen is given only the ones that it needs.

    Those that read lists are built when first used, since the list reader would slow the start.
    """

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
        jobs.disk.run(folder.prepare, lambda _: None, notices.cannot_save)
        self.preferences = Preferences(folder.settings, jobs.disk, notices)
        self.words = Words(folder, jobs, notices, self.preferences, offline, dictionary_url)
        self.records = Records(folder, jobs.disk, notices)
        self.players = Players(self.records, self.preferences)
        self.scores = Scores(self.records, self.words.lexicon.is_rude)
        self.games = Games(self.records, self.players, self.scores, self.words, seeds, now)
        self.dailies = Dailies(self.games, self.scores, self.players, now)
        self.challenges = Challenges(self.games, self.scores, self.players)
        self.parties = Parties(self.games, self.players, self.scores, self.preferences)
        self.own_words = OwnWords(self.records, self.players, self.scores, self.words, now)
        self.games.dealers["clues"] = lambda match: self.clues.deal(match)

    @cached_property
    def packs(self) -> "Packs":
        from .packs import Packs

        packs = Packs(self.folder, self.jobs, self.notices)
        packs.renamed.connect(lambda old, new: self.clues.follow_rename(old, new))
        return packs

    @cached_property
    def clues(self) -> "Clues":
        from .clues import Clues

        return Clues(
            self.records, self.packs, self.own_words, self.words, self.notices, self.preferences
        )

    @cached_property
    def list_reader(self) -> "ListReader":
        from .list_reading import ListReader

        return ListReader(self.jobs.lane(), self.words.lexicon.labels.slurs)

    def start(self) -> None:
        """Begin to read what is on the disk, in the background."""
        self.records.catch_up()
        self.words.start()
        if self.folder.goes_with_python and not self.preferences.now.told_of_store:
            self.notices.report("store", [GOES_WITH_PYTHON])
            self.preferences.change(told_of_store=True)

    def catch_up(self) -> None:
        """Another program may have edited a word list, and another window played a game."""
        self.words.refresh()
        self.records.catch_up()

    def save_all(self) -> bool:
        """Try the refused saves again, and wait for the disk. Returns whether all is saved."""
        self.records.retry()
        self.preferences.retry()
        self.jobs.collect(PATIENCE, self.jobs.disk)
        return not (self.records.unsaved or self.preferences.refused)

    def close(self) -> None:
        """Keep the games in play, and wait for the saves."""
        self.games.leave_all()
        self.records.close()
        self.save_all()
