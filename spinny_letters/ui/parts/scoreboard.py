"""What stands over a game in play: a status bar, or the cards of a Party."""

from ...rules.game.events import WordAccepted
from ...rules.game.values import Phase
from ..widgets.frames import Frame
from ..widgets.screen import Room

RESTING = (Phase.BETWEEN_LEVELS, Phase.OVER)
"""When no clock runs, and there is nothing to pause."""


class Scoreboard(Frame):
    """Speech reads it when it is asked for the score."""

    quiet = True
    has_points = False

    def arrange(self, room: Room) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def show_time(self) -> None:
        """Called at each frame."""
        raise NotImplementedError

    def reward(self, event: WordAccepted) -> str:
        """Show what a word has earned. Returns any news that is worth celebrating."""
        return ""
