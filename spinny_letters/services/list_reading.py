"""Reads the lists that players paste or open, in the background."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..rules.learn.pack import MOST_WORDS, Typo, likely_typos
from ..rules.words.lexicon import Lexicon
from ..storage.lists.clues import clue_for
from ..storage.lists.reader import Listing, read_list, text_of
from .jobs import Failed, Lane

CLUES_PREVIEWED = 200
"""Each may take a look-up, and more would keep the preview waiting."""


class Preview(NamedTuple):
    listing: Listing
    """Without slurs, so it alone may be shown, allowed or made a pack."""
    to_block: Sequence[str] = ()
    """For the word list: every word, slurs too."""
    clues: Sequence[str] = ()
    """For a pack: the clue that each of the first items will get."""
    typos: Sequence[Typo] = ()


class ListReader:
    def __init__(self, lane: Lane, lexicon: Lexicon) -> None:
        self._lane, self._lexicon = lane, lexicon
        self._latest = object()

    def open(self, path: Path, then: Callable[[str], object], failed: Failed) -> None:
        """`then` is given the file's text."""
        self._lane.run(partial(text_of, path), then, failed)

    def read(
        self,
        text: str,
        then: Callable[[Preview], object],
        failed: Failed,
        *,
        for_pack: bool,
        columns: Sequence[int] = (),
        put_back: Collection[str] = (),
        stored: bool = False,
    ) -> None:
        """Only the latest call is answered, so that quick typing builds up no queue."""
        self._latest = call = object()
        preview = self._of_pack if for_pack else self._of_words

        def work() -> Preview | None:
            if call is not self._latest:
                return None
            return preview(read_list(text, columns, put_back, stored))

        def answer(result: Preview | None) -> None:
            if result and call is self._latest:
                then(result)

        self._lane.run(work, answer, failed)

    def _of_pack(self, listing: Listing) -> Preview:
        listing = listing.without_slurs(self._lexicon.labels.slurs)
        clues = [clue_for(entry, self._lexicon) for entry in listing.entries[:CLUES_PREVIEWED]]
        typos = likely_typos(listing.entries[:MOST_WORDS], self._lexicon)
        return Preview(listing, clues=clues, typos=typos)

    def _of_words(self, listing: Listing) -> Preview:
        listing = listing.only_words()
        words = [entry.word for entry in listing.entries]
        return Preview(listing.without_slurs(self._lexicon.labels.slurs), words)
