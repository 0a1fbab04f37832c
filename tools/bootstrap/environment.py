"""Where run.py's private environment is, and whether it is up to date.

Each part leaves a stamp once it is wholly installed. The stamp records what it was made for.
"""

import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
PYPROJECT = PROJECT / "pyproject.toml"
FOLDER = PROJECT / ".venv"

# The parts, named as their lists are in pyproject.toml.
GAME = "dependencies"
TESTS = "test"

ABI = EXTENSION_SUFFIXES[0]
"""Pythons with the same one can use each other's packages."""
if sys.platform == "darwin":  # There the suffix is the same for Apple's processors and Intel's.
    ABI += os.uname().machine


def python_in(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def package_folders(folder: Path = FOLDER) -> list[Path]:
    pattern = "Lib/site-packages" if sys.platform == "win32" else "lib/*/site-packages"
    return list(folder.glob(pattern))


def is_ready(part: str) -> bool:
    """Whether a part was installed for this kind of Python and this pyproject.toml."""
    return _read(_stamp(part)) == _made_for(part)


def was_completed() -> bool:
    """Whether the game's libraries were once wholly installed, for whichever Python."""
    return _stamp(GAME).exists()


def may_suit() -> bool:
    """Whether the stamp names this ABI, or is of the older kind, in brackets, which names none."""
    return _read(_stamp(GAME)).startswith((f"{ABI}\n".encode(), b"("))


def mark_ready(part: str) -> None:
    _stamp(part).write_bytes(_made_for(part))


def forget() -> None:
    """Take every stamp away, so that nothing trusts an environment that is being remade."""
    for part in (GAME, TESTS):
        _stamp(part).unlink(missing_ok=True)


def _made_for(part: str) -> bytes:
    # The game only borrows the packages. The tests run the environment's own Python, which is a
    # link to the one that made it.
    place = "" if part == GAME else ascii(os.path.realpath(sys.base_prefix))
    return f"{ABI}\n{place}\n".encode() + _read(PYPROJECT)


def _stamp(part: str) -> Path:
    return FOLDER / f"{part}.stamp"


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""
