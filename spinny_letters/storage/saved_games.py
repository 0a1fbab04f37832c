"""Games in progress. Each has a file of its own, so that two windows never share one."""

from pathlib import Path

from ..rules.leaderboard import HIGHEST_SCORE
from ..rules.match import SavedMatch
from ..rules.modes import SpinnyMode
from ..rules.racks import MOST_ANSWERS
from ..rules.spinny import SpinnySnapshot
from ..rules.twist import TwistSnapshot
from ..rules.words import is_letters, is_word
from . import documents, files, score_format
from .documents import DamagedError
from .files import StorageError


def save(folder: Path, match: SavedMatch) -> None:
    files.write(_path(folder, match.score.id), documents.dump(match))


def discard(folder: Path, game_id: str) -> None:
    files.remove(_path(folder, game_id))


def load(folder: Path) -> tuple[list[SavedMatch], list[str]]:
    """The saved games, oldest first, and a warning for each file that can't be used."""
    matches, warnings = [], []
    for path in folder.glob("*.json"):
        try:
            if (data := files.read(path, documents.LIMIT)) is not None:
                matches.append(read(data, path))
        except DamagedError as cause:
            warnings.append(f"The saved game {path} is damaged: {cause}. It is left as it is.")
        except StorageError as error:
            warnings.append(str(error))
    return sorted(matches, key=lambda match: (match.score.date, match.score.time)), warnings


def read(data: bytes, path: Path) -> SavedMatch:
    match = documents.build(SavedMatch, documents.body(documents.parse(data), path))
    match = match._replace(score=score_format.checked(match.score))
    if not (match.score.id.isalnum() and match.score.date and _is_playable(match)):
        raise DamagedError("it is no game that can be played")
    return match


def _path(folder: Path, game_id: str) -> Path:
    return folder / f"{game_id}.json"


def _is_playable(match: SavedMatch) -> bool:
    seconds = match.remaining
    if (seconds is None) != (match.mode.seconds is None) or (seconds or 0) < 0:
        return False
    if isinstance(match.mode, SpinnyMode):
        return match.twist is None and match.spinny is not None and _spinny_is_sound(match.spinny)
    return match.spinny is None and match.twist is not None and _twist_is_sound(match.twist)


def _spinny_is_sound(game: SpinnySnapshot) -> bool:
    pairs = (game.pair, *game.dealt, *(each.letters for each in game.rounds))
    return all(len(pair) == 2 and is_letters(pair) for pair in pairs) and all(
        0 <= each.points <= HIGHEST_SCORE and (each.word is None or is_word(each.word))
        for each in game.rounds
    )


def _twist_is_sound(game: TwistSnapshot) -> bool:
    return (
        bool(game.levels)
        and all(len(level.rack) in MOST_ANSWERS for level in game.levels)
        and all(is_word(word) for level in game.levels for word in (level.rack, *level.found))
        and sorted(game.order) == list(range(len(game.levels[-1].rack)))
    )
