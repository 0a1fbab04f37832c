"""Where run.py's private environment is, and whether it is up to date.

Each part leaves a stamp once it is wholly installed. The stamp records what it was made for.
"""

import os
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
PYPROJECT = PROJECT / "pyproject.toml"
FOLDER = PROJECT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

# The parts, named as their lists are in pyproject.toml.
GAME = "dependencies"
TESTS = "test"

_MADE_FOR = ascii((sys.version, os.path.realpath(sys.base_prefix), str(FOLDER))).encode() + b"\n"


def package_folders() -> list[Path]:
    pattern = "Lib/site-packages" if sys.platform == "win32" else "lib/*/site-packages"
    return list(FOLDER.glob(pattern))


def is_ready(part: str) -> bool:
    """Whether a part was installed for this Python, this folder and this pyproject.toml."""
    return _read(_stamp(part)) == _MADE_FOR + _read(PYPROJECT) and PYTHON.exists()


def is_reusable() -> bool:
    """Whether the environment was completed for this Python and this folder."""
    return _read(_stamp(GAME)).startswith(_MADE_FOR) and PYTHON.exists()


def mark_ready(part: str) -> None:
    _stamp(part).write_bytes(_MADE_FOR + _read(PYPROJECT))


def forget() -> None:
    """Take every stamp away, so that nothing trusts an environment that is being remade."""
    for part in (GAME, TESTS):
        _stamp(part).unlink(missing_ok=True)


def _stamp(part: str) -> Path:
    return FOLDER / f"{part}.stamp"


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""
