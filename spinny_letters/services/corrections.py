"""Carries a correction of a list into players' own words, their marks and their saved games."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial

from msgspec.structs import replace

from ..rules.learn.clue_deals import Target, playable
from ..rules.learn.clues import CluesGame
from ..rules.learn.corrections import EditedList, is_typo
from ..rules.learn.own_words import OwnWord
from ..rules.learn.pack import Entry, Pack
from ..rules.marking.marks import remarked
from ..rules.words.lexicon import Lexicon
from ..storage.journal import changes
from ..storage.journal.entries import finished
from .learning import OwnWords
from .record import Record, Write


class Corrections:
    def __init__(self, record: Record, own_words: OwnWords, lexicon: Lexicon) -> None:
        self._record, self._journal = record, record.journal
        self._own_words, self._lexicon = own_words, lexicon

    def follow_edit(self, before: Pack, pack: Pack) -> None:
        journal, excused = self._journal, self._mend_marks(pack)
        edited = EditedList(pack.entries, (entry.text for entry in before.entries), self._lexicon)
        lists = dict.fromkeys(journal.pack_ids(pack), edited)
        for name in (player.name for player in journal.players()):
            changed = self._corrected(journal.own_words(name), lists, edited)
            kept = [(own, None if (name, own.word) in excused else new) for own, new in changed]
            self._own_words.correct(name, kept)

    def follow_files(self, name: str, words: Sequence[OwnWord], packs: Sequence[Pack]) -> None:
        """What these lists had before is not known."""
        own = [pack for pack in packs if not pack.built_in]
        lists: dict[str, EditedList] = {}
        for pack in own:
            edited = EditedList(pack.entries, (), self._lexicon)
            lists |= dict.fromkeys(self._journal.pack_ids(pack), edited)
        every = EditedList((entry for pack in own for entry in pack.entries), (), self._lexicon)
        self._own_words.correct(name, self._corrected(words, lists, every))

    def mend_game(
        self, game: CluesGame, pack: Pack, target_of: Callable[[Entry, bool], Target]
    ) -> None:
        edited = EditedList(pack.entries, (each.word for each in game.targets), self._lexicon)

        def corrected(old: Entry) -> Target | None:
            new = edited.corrected(old)
            return target_of(new, pack.capitals) if new and playable([new], game.mode) else None

        if game.setup.pack_id in self._journal.pack_ids(pack):
            game.correct(corrected)

    def _corrected(
        self, words: Sequence[OwnWord], lists: Mapping[str, EditedList], any_list: EditedList
    ) -> Iterator[tuple[OwnWord, Entry | None]]:
        """A word that doesn't know its list, as in an older journal, is never dropped."""
        for own in words:
            old = Entry(own.word, own.clue)
            if edited := lists.get(own.pack_id):
                yield own, edited.corrected(old)
            elif not own.pack_id and is_typo(own.word, self._lexicon):
                yield own, any_list.corrected(old) or old

    def _mend_marks(self, pack: Pack) -> set[tuple[str, str]]:
        """A child who spelled a word rightly, against the list's typo, gets the point.

        Returns each child and typo that no longer make a miss in any test.
        """
        journal, mended = self._journal, []
        gained: set[tuple[str, str]] = set()
        missed: set[tuple[str, str]] = set()

        @cache
        def corrected(asked: tuple[Entry, ...]) -> list[Entry | None]:
            edited = EditedList(pack.entries, (each.text for each in asked), self._lexicon)
            return [*map(edited.corrected, asked)]

        for score, details in journal.tests_on(pack)[0]:
            items = corrected(tuple(Entry(r.target, r.clue) for r in details.rounds))
            rounds = []
            for old, item in zip(details.rounds, items, strict=True):
                rounds.append(new := remarked(old, item, pack.capitals))
                if not old.points:
                    (gained if new.points else missed).add((score.name, old.target))
            if rounds != list(details.rounds):
                right = replace(score, score=sum(each.points for each in rounds))
                mended.append(finished(right, replace(details, rounds=tuple(rounds))))
        if mended:
            self._record.write(object(), Write(partial(changes.record, journal, mended)))
        return gained - missed
