"""Carries a correction of a list into players' own words, their marks and their saved games."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from msgspec.structs import replace

from ..rules.learn.clue_deals import Target, playable
from ..rules.learn.clues import CluesGame
from ..rules.learn.corrections import Corrected, corrections, lone_correction
from ..rules.learn.own_words import OwnWord
from ..rules.learn.pack import Entry, Pack, by_key, is_typo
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
        journal, tested = self._journal, self._mend_marks(pack)
        ids = journal.pack_ids(pack)
        edited = corrections(before.entries, pack.entries, self._lexicon)
        for player in journal.players():
            now = edited | tested.get(player.name, {})
            words = (own for own in journal.own_words(player.name) if own.pack_id in ids)
            self._own_words.correct(player.name, [(o, now[o.word]) for o in words if o.word in now])

    def follow_files(self, name: str, words: Sequence[OwnWord], packs: Sequence[Pack]) -> None:
        """A word that doesn't know its list, as in an older journal, is never dropped."""
        lexicon, journal = self._lexicon, self._journal
        lists = {pack: by_key(pack.entries) for pack in packs if not pack.built_in}
        by_id = {pack_id: lists[pack] for pack in lists for pack_id in journal.pack_ids(pack)}
        every = {key: entry for items in lists.values() for key, entry in items.items()}
        mended = []
        for own in words:
            old = Entry(own.word, own.clue)
            if items := by_id.get(own.pack_id):
                mended.append((own, lone_correction(old, items, lexicon)))
            elif not own.pack_id and is_typo(own.word, lexicon):
                mended.append((own, lone_correction(old, every, lexicon) or old))
        self._own_words.correct(name, mended)

    def mend_game(
        self, game: CluesGame, pack: Pack, target_of: Callable[[Entry, bool], Target]
    ) -> None:
        if game.setup.pack_id not in self._journal.pack_ids(pack):
            return
        dealt = [Entry(each.word, each.clue) for each in game.targets]
        now = corrections(dealt, pack.entries, self._lexicon)

        def corrected(old: Entry) -> Target | None:
            new = now.get(old.text)
            return target_of(new, pack.capitals) if new and playable([new], game.mode) else None

        game.correct(corrected)

    def _mend_marks(self, pack: Pack) -> dict[str, Corrected]:
        """A child who spelled a word rightly, against the list's typo, gets the point.

        Returns what each child's misses have become: None where they were right every time.
        """
        journal, mended = self._journal, []
        corrected = cache(partial(corrections, now=pack.entries, lexicon=self._lexicon))
        misses: dict[str, Corrected] = {}
        for score, details in journal.tests_on(pack)[0]:
            now = corrected(tuple(Entry(r.target, r.clue) for r in details.rounds))
            rounds = tuple(remarked(r, now.get(r.target), pack.capitals) for r in details.rounds)
            if rounds == tuple(details.rounds):
                continue
            theirs = misses.setdefault(score.name, {})
            for old, new in zip(details.rounds, rounds, strict=True):
                if new != old and not theirs.get(old.target):
                    theirs[old.target] = None if new.points else now[old.target]
            right = replace(score, score=sum(each.points for each in rounds))
            mended.append(finished(right, replace(details, rounds=rounds)))
        if mended:
            self._record.write(object(), Write(partial(changes.record, journal, mended)))
        return misses
