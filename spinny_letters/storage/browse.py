"""Finding a file that a player names or looks for."""

import os
from pathlib import Path

from .files import explained


def typed_path(text: str) -> Path:
    """The path with any "~" expanded, which not every shell does."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path's raises for an unknown user.


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - Path's raises for a path that is out of reach.


def entries(folder: Path, suffix: str) -> list[tuple[Path, bool]]:
    """The visible files with that suffix, then the folders, each with whether it is a folder."""
    with explained("open", folder):
        found = [(path, is_folder(path)) for path in folder.iterdir() if path.name[0] != "."]
    wanted = [(path, nested) for path, nested in found if nested or path.suffix.lower() == suffix]
    return sorted(wanted, key=lambda entry: (entry[1], entry[0].name.casefold()))
