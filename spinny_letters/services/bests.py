"""A player's bests. Each is the game that it came from, so that a mark goes with it."""

from ..rules.game.modes import MODES
from ..rules.game.values import Score
from ..rules.words.lexicon import Lexicon
from ..storage.journal.journal import Journal

_LONG_WORDS = 50
"""Enough to find one among that may be shown."""


def is_test(board: str) -> bool:
    """A spelling test's score is the number right, and its level the number asked."""
    return MODES[board].name == "test"


def percent_right(test: Score) -> int:
    return round(100 * test.score / (test.level or 1))


def best_game(journal: Journal, name: str, board: str) -> Score | None:
    """Practice doesn't count. Of two equal scores, one with no mark is the better."""
    if is_test(board):
        tests = (game for game in journal.games(name, board) if game.level)
        return max(tests, key=lambda game: (percent_right(game), game.score), default=None)
    clauses = "folded = ? AND board = ? AND NOT practice AND score = ?"
    order = "ORDER BY marked, date, time LIMIT 1"
    best = journal.best(name, board)
    return next(iter(journal.scores(f"{clauses} {order}", name.casefold(), board, best)), None)


def is_marked(journal: Journal, name: str, board: str, points: int) -> bool:
    """Whether the player has reached that score only with their own words."""
    clauses = "folded = ? AND board = ? AND NOT practice AND score = ? ORDER BY marked LIMIT 1"
    return any(game.marked for game in journal.scores(clauses, name.casefold(), board, points))


def game_with_longest_word(journal: Journal, name: str, lexicon: Lexicon) -> Score | None:
    """In any mode, and of the words that the player may be shown today."""
    clauses = "folded = ? AND longest != '' ORDER BY length(longest) DESC, marked LIMIT ?"
    games = journal.scores(clauses, name.casefold(), _LONG_WORDS)
    return next((game for game in games if not lexicon.is_hidden(game.longest)), None)
