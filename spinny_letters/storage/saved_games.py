"""Games in progress. Each has a file of its own, so that one never overwrites another."""

from pathlib import Path

from ..rules.record.match import SavedMatch
from . import documents, files, score_format
from .documents import DamagedError
from .files import StorageError


def save(folder: Path, match: SavedMatch) -> None:
    files.write(_path(folder, match.score.id), documents.dump(match))


def discard(folder: Path, game_id: str) -> None:
    files.remove(_path(folder, game_id))


def load(folder: Path) -> tuple[list[SavedMatch], list[str]]:
    """The saved games, oldest first, and a warning for each file that can't be used.

    A damaged file is put aside under another name, so that it is reported only once.
    """
    matches, warnings = [], []
    with files.explained("read", folder):
        # Other names are copies: our own, a sync program's or the system's.
        paths = sorted(path for path in folder.glob("*.json") if path.stem.isalnum())
    for path in paths:
        try:
            if match := _open(path):
                matches.append(match)
        except StorageError as error:
            warnings.append(str(error))
    return sorted(matches, key=lambda match: (match.score.date, match.score.time)), warnings


def read(data: bytes, path: Path) -> SavedMatch:
    match = documents.build(SavedMatch, documents.body(documents.parse(data, path), path))
    score, *others = map(score_format.checked, (match.score, *match.others))
    match = match._replace(score=score, others=tuple(each for each in others if each.id))
    if not (match.score.id == path.stem and match.score.date and match.is_playable):
        raise DamagedError("it is no game that can be played")
    return match


def _path(folder: Path, game_id: str) -> Path:
    return folder / f"{game_id}.json"


def _open(path: Path) -> SavedMatch | None:
    data = files.read(path, documents.LIMIT)
    if data is None:
        return None
    try:
        return read(data, path)
    except DamagedError as cause:
        kept = files.keep_copy(path, data)
        files.remove(path)
        raise StorageError(f"A saved game is damaged: {cause}. It is kept as {kept}.") from None
