"""Gives the spelling test, and follows its marks."""

import atexit
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from ..rules.game.game import Game
from ..rules.game.modes import TEST
from ..rules.game.values import Setup
from ..rules.learn.clue_deals import barred
from ..rules.learn.pack import Entry, Pack, hide_words
from ..rules.marking.marks import EveryWeek, Marks
from ..rules.marking.spelling_test import Question, SpellingTest, discreet
from ..storage import files, mark_sheets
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
        """The current player's test on the list, unless its words have changed since."""
        test = self._games.unfinished_in(TEST)
        if not isinstance(test, SpellingTest) or test.setup.pack != pack.name:
            return None
        items = [entry.text for entry in self._allowed(pack)]
        return test if [question.item for question in test.questions] == items else None

    def sit(self, pack: Pack) -> Session:
        """Continue the current player's test on the list, or else begin one."""

        def give(test: Game) -> None:
            if isinstance(test, SpellingTest) and not test.rounds:  # Not one that this one ends.
                self._set_questions(test, pack)

        if (begun := self.unfinished(pack)) and (session := self._games.resume(begun)):
            assert isinstance(session.game, SpellingTest)
            self._set_questions(session.game, pack)  # Its sentences may have been mended.
            return session
        disconnect = self._games.beginning.connect(give)
        try:
            setup = Setup(pack=pack.name, pack_id=self._packs.id_of(pack))
            return self._games.start(TEST, setup=setup)
        finally:
            disconnect()

    def without_clues(self, pack: Pack) -> list[Entry]:
        """The items that only a voice can ask."""
        return [entry for entry in pack.entries if not (entry.clue or meaning_of(entry))]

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
        """A page of marks names children, so it goes when the game closes."""

        def written(path: Path) -> None:
            atexit.register(path.unlink, missing_ok=True)
            then(path)

        self._write(printing.MARKS_PAGE, page, written)

    def _write(self, name: str, page: Callable[[], str], then: Callable[[Path], object]) -> None:
        path = printing.place_for(self._record.upkeep.folder) / name
        self._record.run(lambda: files.write(path, page().encode()), lambda _: then(path))

    def _set_questions(self, test: SpellingTest, pack: Pack) -> None:
        test.questions = discreet([*map(self._question, self._allowed(pack))])
        test.capitals = pack.capitals

    def _allowed(self, pack: Pack) -> list[Entry]:
        rude = barred(self._words.lexicon)
        return [entry for entry in pack.entries if entry.word not in rude]

    def _question(self, entry: Entry) -> Question:
        clues = clue_for(entry), entry.clue or meaning_of(entry), entry.clue
        rude = barred(self._words.lexicon)
        return Question(entry.text, *(hide_words(clue, rude) for clue in clues))
