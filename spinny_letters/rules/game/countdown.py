"""The clock of a game."""

import math


class Countdown:
    """Seconds left, never below zero or above the cap. None makes a clock that never runs out."""

    def __init__(self, seconds: float | None, cap: float = math.inf) -> None:
        self.remaining = seconds
        self._cap = cap

    @property
    def expired(self) -> bool:
        return self.remaining == 0

    def add(self, seconds: float) -> float:
        """Add time, or take it if negative. Returns how much the clock really moved."""
        if self.remaining is None:
            return 0.0
        before = self.remaining
        self.remaining = min(self._cap, max(0.0, before + seconds))
        return self.remaining - before

    def advance(self, seconds: float) -> float:
        """Let time pass. Returns how much of it was played before the clock ran out."""
        played = seconds if self.remaining is None else min(seconds, self.remaining)
        self.add(-played)
        return played
