"""Making run.py's private environment and installing into it, with the standard library alone."""

import ast
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from subprocess import CompletedProcess
from typing import BinaryIO

from . import environment
from .environment import ABI, FOLDER, GAME, PYPROJECT, package_folders, python_in

_LOCK = FOLDER / "setup.lock"
_LOG = FOLDER / "setup.log"
_SPARE = FOLDER / "replacement"
_UNFINISHED = "setup.unfinished"

_OPTIONAL = {"miniaudio": "sound", "prismatoid": "speech"}
"""The game plays without these, which have no wheel for some systems."""
_NETWORK_TROUBLE = re.compile(r"Retrying|Connection|timed out|No matching distribution")
_NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)


class SetupError(Exception):
    """Set-up failed. The text is one sentence for the player, on what to do."""


def set_up(part: str, tell: Callable[[str], None]) -> None:
    """Install one part of the environment, telling the player what is going on.

    It is safe to interrupt at any point, and to call from two programs at once.
    """
    try:
        FOLDER.mkdir(exist_ok=True)
        with _LOCK.open("ab") as lock:
            if not _try_to_lock(lock):
                tell("Waiting for another copy of Spinny Letters to finish setting up...")
                while not _try_to_lock(lock):
                    time.sleep(0.2)
            if not environment.is_ready(part):
                _Setup(lock, tell).install(part)
    except OSError as error:
        raise SetupError(
            f"Couldn't set up {FOLDER} ({error.strerror}): close any other copy of the game, "
            "make sure that it is in a folder that you can write to, and try again."
        ) from error


def requirements(part: str) -> list[str]:
    """One of pyproject.toml's lists of requirements."""
    # Python 3.10 has no TOML reader, but a TOML list of strings is a Python one too.
    pattern = rf"^{part} = (\[.*?\])$"
    found = re.search(pattern, PYPROJECT.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    try:
        return list(ast.literal_eval(found[1] if found else ""))
    except (SyntaxError, ValueError):
        raise SetupError(f"Couldn't read `{part}` in {PYPROJECT}: restore that file.") from None


def _name(requirement: str) -> str:
    return re.split(r"[^\w.-]", requirement)[0]


def _try_to_lock(file: BinaryIO) -> bool:
    """Take a lock that the system releases when the file is closed or the program dies."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Some network disks have no locks, which is no reason not to play.
        return sys.platform != "win32" and not isinstance(error, BlockingIOError)
    return True


class _Setup:
    """The steps of set-up, for whoever holds the lock."""

    def __init__(self, lock: BinaryIO, tell: Callable[[str], None]) -> None:
        self._lock = lock
        self._tell = tell

    def install(self, part: str) -> None:
        if not self._is_reusable():
            self._remake()
        if not environment.is_ready(part):
            self._fill(FOLDER, part)
            environment.mark_ready(part)
        self._tell("Ready.")

    def _is_reusable(self) -> bool:
        if Path(sys.prefix).resolve() == FOLDER.resolve():
            return True  # This Python runs from it: somebody made it by hand, and it is theirs.
        if not environment.may_suit() or (FOLDER / _UNFINISHED).exists():
            return False
        # Its Python may be gone, or may have become another version.
        ask = "import pip, runpy, sys; print(runpy.run_path(sys.argv[1])['ABI'])"
        try:
            answer = self._run(str(python_in(FOLDER)), "-c", ask, environment.__file__)
        except OSError:
            return False
        return answer.stdout.strip() == ABI

    def _remake(self) -> None:
        """Make the environment anew, with the game's libraries in it."""
        if not (find_spec("venv") and find_spec("ensurepip")):
            package = f"python3.{sys.version_info.minor}-venv"
            raise SetupError(
                "This Python lacks its venv module: install it (on Debian or Ubuntu, "
                f"`sudo apt install {package}`) and try again."
            )
        self._tell(f"Setting up a private environment in {FOLDER}. This is done only once.")
        if environment.was_completed():
            self._replace()
        else:
            self._make_afresh()
            self._fill(FOLDER, GAME)
        environment.mark_ready(GAME)

    def _replace(self) -> None:
        """What is there may still work, so it stays until the new libraries have all arrived."""
        try:
            self._make(_SPARE, "--clear")
            self._fill(_SPARE, GAME)
            # An environment's scripts hold its path, so only the packages, pip too, are moved.
            self._make_afresh("--without-pip")
            [empty], [filled] = package_folders(), package_folders(_SPARE)
            shutil.rmtree(empty)
            filled.rename(empty)
        finally:
            shutil.rmtree(_SPARE, ignore_errors=True)

    def _make_afresh(self, *options: str) -> None:
        environment.forget()
        for path in set(FOLDER.iterdir()) - {_LOCK, _LOG, _SPARE}:
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
        self._make(FOLDER, *options)

    def _make(self, folder: Path, *options: str) -> None:
        result = self._run(sys.executable, "-m", "venv", *options, str(folder))
        _check(result, "make the private environment")

    def _fill(self, folder: Path, part: str) -> None:
        wanted = requirements(part)
        needed = [line for line in wanted if _name(line) not in _OPTIONAL]
        names = ", ".join(map(_name, needed))
        self._tell(f"Installing {names}...")
        _check(self._pip(folder, *needed), f"install {names}")
        for line in wanted:
            if use := _OPTIONAL.get(_name(line)):
                self._tell(f"Installing {_name(line)}, for {use}...")
                if self._pip(folder, "--only-binary", ":all:", line).returncode != 0:
                    self._tell(f"Going on without {use}. To try for it again, delete {FOLDER}.")

    def _pip(self, folder: Path, *arguments: str) -> CompletedProcess[str]:
        # pip would take a half-copied package for a whole one, so a cut-off run must be known.
        (folder / _UNFINISHED).touch()
        options = ["--disable-pip-version-check", "--no-input", "--no-user", "--retries", "2"]
        result = self._run(str(python_in(folder)), "-m", "pip", "install", *options, *arguments)
        if result.returncode == 0 or "Installing collected packages" not in result.stdout:
            (folder / _UNFINISHED).unlink()
        return result

    def _run(self, python: str, *arguments: str) -> CompletedProcess[str]:
        result = subprocess.run(
            [python, "-I", "-u", "-X", "utf8", *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            creationflags=_NO_CONSOLE,
            # If we are killed, the child keeps the lock for as long as it goes on writing.
            pass_fds=[] if sys.platform == "win32" else [self._lock.fileno()],
        )
        with _LOG.open("a", encoding="utf-8") as log:
            log.write(result.stdout)
        return result


def _check(result: CompletedProcess[str], job: str) -> None:
    if result.returncode == 0:
        return
    if _NETWORK_TROUBLE.search(result.stdout):
        cause = "the download failed, so check the internet connection and try again"
    else:
        cause = result.stdout.strip().rpartition("\n")[2].rstrip(".") or "it was stopped"
    raise SetupError(f"Couldn't {job}: {cause} (details are in {_LOG}).")
