"""Carries a correction of a list into players' own words, their marks and their saved games."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from msgspec.structs import replace

from ..rules.learn.clue_deals import Target, playable
from ..rules.learn.clues import CluesGame
from ..rules.learn.own_words import OwnWord, as_corrected, is_typo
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

    def follow_edit(self, pack: Pack) -> None:
        for player in self._journal.players():
            self.mend_words(player.name, self._journal.own_words(player.name), [pack])
        self._mend_marks(pack)

    def mend_words(self, name: str, words: Sequence[OwnWord], packs: Sequence[Pack]) -> None:
        """A word that doesn't know its list, as in an older journal, is never dropped."""
        lexicon, journal = self._lexicon, self._journal
        lists = {pack: _by_key(pack) for pack in packs if not pack.built_in}
        by_id = {pack_id: lists[pack] for pack in lists for pack_id in journal.pack_ids(pack)}
        every = {key: entry for items in lists.values() for key, entry in items.items()}
        corrections = []
        for own in words:
            old = Entry(own.word, own.clue)
            if items := by_id.get(own.pack_id):
                corrections.append((own, as_corrected(old, items, lexicon)))
            elif not own.pack_id and is_typo(own.word, lexicon):
                corrections.append((own, as_corrected(old, every, lexicon) or old))
        self._own_words.correct(name, corrections)

    def mend_game(
        self, game: CluesGame, pack: Pack, target_of: Callable[[Entry, bool], Target]
    ) -> None:
        items = _by_key(pack)

        def corrected(old: Entry) -> Target | None:
            new = as_corrected(old, items, self._lexicon)
            return target_of(new, pack.capitals) if new and playable([new], game.mode) else None

        if game.setup.pack_id in self._journal.pack_ids(pack):
            game.correct(corrected)

    def _mend_marks(self, pack: Pack) -> None:
        """A child who spelled a word rightly, against the list's typo, gets the point."""
        journal, items, mended = self._journal, _by_key(pack), []

        @cache
        def item_for(target: str, clue: str) -> Entry | None:
            return as_corrected(Entry(target, clue), items, self._lexicon)

        for score, details in journal.tests_on(pack)[0]:
            rounds = [
                remarked(r, item_for(r.target, r.clue), pack.capitals) for r in details.rounds
            ]
            if rounds != list(details.rounds):
                right = replace(score, score=sum(each.points for each in rounds))
                mended.append(finished(right, replace(details, rounds=tuple(rounds))))
        if mended:
            self._record.write(object(), Write(partial(changes.record, journal, mended)))


def _by_key(pack: Pack) -> dict[str, Entry]:
    return {entry.word: entry for entry in pack.entries}
