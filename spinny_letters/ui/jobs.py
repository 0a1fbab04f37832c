"""Work that would block a frame. Threads do it, and the frame timer collects the results."""

import time
from collections.abc import Callable
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NoReturn, TypeVar

from ..storage.files import StorageError

T = TypeVar("T")
Action = Callable[[], object]


class Lane:
    """Does its jobs one after another, on a thread that never holds up the exit."""

    def __init__(self, wake: Action) -> None:
        self.busy = 0
        self._wake = wake
        self._waiting: SimpleQueue[Callable[[], Action]] = SimpleQueue()
        self._finished: SimpleQueue[Action] = SimpleQueue()
        self._thread = Thread(target=self._work, daemon=True)

    def run(
        self,
        work: Callable[[], T],
        then: Callable[[T], object],
        failed: Callable[[StorageError], object],
    ) -> None:
        """`work` runs on the lane's thread and must not touch Tk. The others run on Tk's."""

        def job() -> Action:
            try:
                return partial(then, work())
            except StorageError as error:
                return partial(failed, error)
            except Exception as error:
                return partial(_raise, error)

        self.busy += 1
        self._waiting.put(job)
        if self._thread.ident is None:
            self._thread.start()
        self._wake()

    def collect(self, patience: float = 0) -> None:
        """Deliver the results that are in, and wait that many seconds for the rest."""
        deadline = time.monotonic() + patience
        while self.busy:
            try:
                deliver = self._finished.get(timeout=max(0, deadline - time.monotonic()))
            except Empty:
                return
            self.busy -= 1
            deliver()

    def _work(self) -> None:
        while True:
            self._finished.put(self._waiting.get()())


def _raise(error: Exception) -> NoReturn:
    raise error
