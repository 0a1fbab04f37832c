"""The part of playing a move that is the same in every game."""

import math
from abc import ABC, abstractmethod

from .countdown import Countdown
from .events import Event, GameOver, TimeLow
from .moves import Move, Step, Submit
from .values import Ending, Phase

WARNINGS = (30, 10)
"""Seconds left. From the last of these on, every second is a warning."""


class BaseGame(ABC):
    """Gathers the events of each move, and of each stretch of time."""

    def __init__(self, clock: Countdown, phase: Phase) -> None:
        self.clock = clock
        self.phase = phase
        self.ending: Ending | None = None
        self._events: list[Event] = []

    def play(self, move: Move) -> list[Event]:
        """Make a move. One that can't be made now does nothing, and has no events."""
        self._events = []
        if isinstance(move, Submit):
            self._answer(move.text)
        elif move is Step.END:
            self.end()
        elif self.can(move):
            self._take(move)
        return list(self._events)

    def advance(self, seconds: float) -> list[Event]:
        self._events = []
        if self.phase is not Phase.OVER:
            before = self.clock.remaining
            self._pass(seconds)
            self._warn(before)
        return list(self._events)

    def words_changed(self) -> list[Event]:
        """Follow a change in the lexicon."""
        self._events = []
        self._follow_words()
        return list(self._events)

    def end(self) -> None:
        if self.phase is not Phase.OVER:
            self._finish(Ending.ENDED)

    @abstractmethod
    def can(self, step: Step) -> bool:
        """Whether the step would do something now."""

    @abstractmethod
    def _answer(self, text: str) -> None: ...

    @abstractmethod
    def _take(self, step: Step) -> None:
        """Take a step that `can` allows."""

    @abstractmethod
    def _pass(self, seconds: float) -> None: ...

    @abstractmethod
    def _follow_words(self) -> None: ...

    def _tell(self, event: Event) -> None:
        self._events.append(event)

    def _finish(self, ending: Ending) -> None:
        self.phase, self.ending = Phase.OVER, ending
        self._tell(GameOver(ending))

    def _warn(self, before: float | None) -> None:
        left = self.clock.remaining
        if before and left:
            marks = (*WARNINGS, *range(1, WARNINGS[-1]))
            if any(left <= mark < before for mark in marks):
                self._tell(TimeLow(math.ceil(left)))
