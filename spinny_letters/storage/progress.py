"""How far a long job has come."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[float], object]
"""Is told how much of a job is done, from 0 to 1."""

_REPORT_EVERY = 500


def part(progress: Progress, start: float, end: float) -> Progress:
    """The progress of one step of a job."""
    return lambda done: progress(start + done * (end - start))


def counted(items: Sequence[T], progress: Progress) -> Iterator[T]:
    for number, item in enumerate(items):
        if number % _REPORT_EVERY == 0:
            progress(number / len(items))
        yield item
