"""Gives the spelling test, and follows its marks."""

from collections.abc import Callable, Container
from datetime import datetime
from functools import partial
from pathlib import Path

from ..rules.game.game import Game
from ..rules.game.modes import TEST
from ..rules.game.values import Setup
from ..rules.learn.clue_deals import barred, is_barred
from ..rules.learn.pack import Entry, Pack, hide_words, is_typo
from ..rules.marking.marks import EveryWeek, Marks
from ..rules.marking.spelling_test import Question, SpellingTest
from ..rules.words.letters import Word
from ..storage import files, mark_sheets
from ..storage.files import StorageError
from ..storage.lists import printing, worksheet
from ..storage.lists.clues import clue_for, meaning_of
from ..storage.lists.packs import PackStore, file_stem
from .games import Games
from .packs import Packs
from .record import Record
from .session import Session
from .words import Words


class SpellingTests:
    def __init__(
        self,
        record: Record,
        games: Games,
        packs: Packs,
        words: Words,
        now: Callable[[], datetime],
    ) -> None:
        self._record, self._games, self._packs = record, games, packs
        self._words, self._now = words, now

    def pack(self, name: str) -> Pack:
        return PackStore(self._record.upkeep.folder).load(name)

    def unfinished(self, pack: Pack) -> Game | None:
        """The current player's test on the list."""
        tests = (game for game in self._games.unfinished() if isinstance(game, SpellingTest))
        return next((test for test in tests if self._is_on(test, pack)), None)

    def sit(self, pack: Pack) -> Session:
        """Continue the current player's test on the list, or else begin one."""
        if (begun := self.unfinished(pack)) and (session := self._games.resume(begun)):
            return session
        return self._games.start(TEST, setup=Setup(pack=pack.name, pack_id=self._packs.id_of(pack)))

    def deal(self, test: Game) -> None:
        """Give a test its list as it stands now. One whose list has gone keeps its questions."""
        assert isinstance(test, SpellingTest)
        try:
            pack = self._packs.named(test.setup.pack)
        except StorageError:
            return
        if not test.rounds or self._is_on(test, pack):
            rude = barred(self._words.lexicon)
            allowed = (entry for entry in pack.entries if not is_barred(entry, rude))
            test.ask([self._question(entry, rude) for entry in allowed], pack.capitals)

    def without_clues(self, pack: Pack) -> list[Entry]:
        """The items that only a voice can ask."""
        lexicon = self._words.lexicon
        return [entry for entry in pack.entries if not (entry.clue or meaning_of(entry, lexicon))]

    def doubtful(self, pack: Pack) -> list[Entry]:
        """The items that may be the teacher's own slips. One with a capital may be a name."""
        lexicon = self._words.lexicon
        return [
            each for each in pack.entries if each.text.islower() and is_typo(each.text, lexicon)
        ]

    def marks(self, pack: Pack) -> Marks:
        return mark_sheets.read_marks(self._record.journal, pack, self._packs.all)

    def every_week(self) -> EveryWeek:
        return mark_sheets.read_weeks(self._record.journal, self._packs.all)

    def tested_today(self, pack: Pack) -> set[str]:
        today, pupils = self._now().date().isoformat(), self.marks(pack).pupils
        return {p.name for p in pupils if p.paper and p.paper.date == today and not p.unfinished}

    def write_worksheet(self, pack: Pack, then: Callable[[Path], object]) -> None:
        self._write(f"{file_stem(pack.name)}.html", partial(worksheet.page, pack), then)

    def write_marks(self, page: Callable[[], str], then: Callable[[Path], object]) -> None:
        self._write(printing.MARKS_PAGE, page, then)

    def _write(self, name: str, page: Callable[[], str], then: Callable[[Path], object]) -> None:
        path = printing.place_for(self._record.upkeep.folder) / name
        self._record.run(lambda: files.write(path, page().encode()), lambda _: then(path))

    def _is_on(self, test: Game, pack: Pack) -> bool:
        """By its id, since a new list may have taken the name of one that was removed."""
        return test.setup.pack_id in self._record.journal.pack_ids(pack)

    def _question(self, entry: Entry, rude: Container[Word]) -> Question:
        lexicon = self._words.lexicon
        clues = clue_for(entry, lexicon), entry.clue or meaning_of(entry, lexicon), entry.clue
        return Question(entry.text, *(hide_words(clue, rude) for clue in clues))
