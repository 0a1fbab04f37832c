"""What the start screen offers the current player, and what they have to show for each mode."""

import re
from collections.abc import Iterable
from functools import partial

from ..rules.game.game import Game
from ..rules.game.modes import Mode, board_of
from ..rules.game.values import Score
from ..rules.jackpot.levels import opened_by
from ..rules.record.scores import rack_lengths
from ..rules.words.letters import fold
from ..storage.journal.journal import Journal
from .players import Players
from .words import Words


def to_continue(unfinished: Iterable[Game], mode: Mode) -> Game | None:
    """Of games that come oldest first: that mode's, or else the latest of the same game."""
    latest_first = [game for game in unfinished if game.mode.game == mode.game][::-1]
    return max(latest_first, key=lambda game: game.score.board == board_of(mode), default=None)


class Offers:
    def __init__(self, journal: Journal, players: Players, words: Words) -> None:
        self._journal, self._players, self._words = journal, players, words

    def best(self, mode: Mode) -> Score | None:
        return self._journal.best_game(self._players.current.name, board_of(mode))

    def rack_lengths(self, mode: Mode) -> list[int]:
        return rack_lengths(mode, partial(self._journal.highest_level, self._players.current.name))

    def open_level(self, mode: Mode) -> int:
        """In Jackpot. It is asked for at every launch, so it reads one run at most."""
        name, board = self._players.current.name, board_of(mode)
        return opened_by(self._journal.completed(name, board, most=1), board).level

    def fit_to_show(self, sender: str) -> str:
        """A message can be signed with anything. A protected player gets no unsuitable name."""
        if not (sender and self._words.lexicon.family):
            return sender
        words = map(fold, re.findall(r"[^\W\d_]+", sender))
        return "" if any(map(self._words.lexicon.is_hidden, words)) else sender
