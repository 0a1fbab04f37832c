"""Reads the lists that players paste or open, in the background."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from ..rules.words.letters import Word
from ..storage.lists import reader as list_reader
from ..storage.lists.reader import Listing
from .jobs import Failed, Lane


class ListReader:
    def __init__(self, lane: Lane, slurs: Collection[Word]) -> None:
        self._lane, self._slurs = lane, slurs
        self._latest = object()

    def open(self, path: Path, then: Callable[[str], object], failed: Failed) -> None:
        """`then` is given the file's text."""
        self._lane.run(partial(list_reader.text_of, path), then, failed)

    def read(self, text: str, titled: bool, then: Callable[[Listing, Listing], object]) -> None:
        """`then` is given the list, and the list without slurs, which alone may be shown or used.

        Only the latest call is answered, so that quick typing builds up no queue.
        """
        self._latest = call = object()

        def work() -> Listing | None:
            return list_reader.read_list(text, titled) if call is self._latest else None

        def answer(listing: Listing | None) -> None:
            if listing and call is self._latest:
                then(listing, listing.without_slurs(self._slurs))

        self._lane.run(work, answer, lambda error: answer(Listing((), (str(error),))))
