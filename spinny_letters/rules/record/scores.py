"""Scores, their ranking, and players' names."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..game.modes import MODES

PLACES = 10
LONGEST_NAME = 18
DEFAULT_NAME = "PLAYER"
HIGHEST_SCORE = 999_999_999

_PICTURE = "[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f?"
_EMOJI = f"{_PICTURE}(?:\u200d{_PICTURE}|[\U000e0061-\U000e007f])*"
"""Python calls the joiners inside an emoji unprintable, and any emoji newer than itself."""


class Score(NamedTuple):
    """One game. A game that is carried on is recorded again under the same id."""

    name: str
    score: int
    date: str = ""
    """The local date on which the game began, as 2026-12-25. The older format has none."""
    time: str = ""
    """The local time at which it began, as 18:30:00+01:00."""
    level: int | None = None
    words: int = 0
    longest: str = ""
    marked: bool = False
    practice: bool = False
    board: str = ""
    id: str = ""


Boards = Mapping[str, list[Score]]


def in_range(*numbers: float) -> bool:
    """For a saved game's figures: far beyond real play, but with room to play on from."""
    return all(0 <= number <= HIGHEST_SCORE // 10 for number in numbers)


def clean_name(text: str) -> str:
    """A name that is safe to store and fits on one line of a table."""
    spaced = unicodedata.normalize("NFC", " ".join(text[: LONGEST_NAME * 20].split()))
    if not spaced.isprintable():
        pieces = re.findall(f"({_EMOJI})|(.)", spaced)
        spaced = "".join(emoji or other * other.isprintable() for emoji, other in pieces)
    return " ".join(spaced.split())[:LONGEST_NAME].strip(" \u200d") or DEFAULT_NAME


def same_player(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def merged(scores: Iterable[Score]) -> list[Score]:
    """Each game once, at its furthest. Between equal scores the later record wins."""
    games: dict[str, Score] = {}
    for score in scores:
        if score.id not in games or score.score >= games[score.id].score:
            games[score.id] = score
    return list(games.values())


def top_tens(scores: Iterable[Score]) -> Boards:
    """Each board's best games. A tie goes to the earlier one; practice and zeros don't rank."""
    boards: dict[str, list[Score]] = {}
    for score in sorted(merged(scores), key=lambda each: (-each.score, each.date, each.time)):
        mode = MODES.get(score.board)
        if score.score and not score.practice and (mode is None or mode.top_ten):
            rows = boards.setdefault(score.board, [])
            if len(rows) < PLACES:
                rows.append(score)
    return boards


def rows_of(boards: Boards) -> list[Score]:
    return [score for rows in boards.values() for score in rows]
