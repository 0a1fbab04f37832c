"""Adding the game to the system's menu of programs, and taking it away again."""

import os
import plistlib
import re
import shlex
import shutil
import sys
from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from spinny_letters import __version__

from .storage import files
from .storage.files import StorageError
from .storage.folder import is_private_to_store

_NAME = "Spinny Letters"
_SUMMARY = "Two arcade word games"
_PACKAGE = Path(__file__).resolve().parent
_DATA = _PACKAGE / "data"
_APP_SCRIPT = "launch-spinny-letters"
_GUARDED = ("Desktop", "Documents", "Downloads")
"""macOS keeps a script that is started as an app out of these, and says nothing."""


def add_shortcut(options: Sequence[str] = ()) -> Path:
    """Make or renew the launcher, and say where it is. Raises StorageError.

    The launcher passes `options` to the game. It may start in any folder, so paths in them must
    be absolute.
    """
    launcher = _launcher()
    command = [*_game_command(), *options]
    for word in command:
        if re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", word):
            raise StorageError(
                f"Couldn't add the shortcut: {word!r} has a character that a shortcut can't hold."
            )
    launcher.add(launcher.path, command)
    if is_private_to_store(launcher.path):
        launcher.remove(launcher.path)
        raise StorageError(
            "Python from the Microsoft Store can't add to the Start menu. Install Python from "
            "python.org, or right-click play-windows.pyw and choose Send to, then Desktop."
        )
    return launcher.path


def remove_shortcut() -> Path | None:
    """Remove the launcher, and say where it was, or None if there was none. Raises StorageError."""
    launcher = _launcher()
    return launcher.path if launcher.remove(launcher.path) else None


class _Launcher(NamedTuple):
    path: Path
    add: Callable[[Path, Sequence[str]], None]
    remove: Callable[[Path], bool]


def _launcher() -> _Launcher:
    if sys.platform == "win32":
        menu = _folder("APPDATA", "AppData/Roaming") / "Microsoft/Windows/Start Menu/Programs"
        return _Launcher(menu / f"{_NAME}.lnk", _add_link, _remove_file)
    if sys.platform == "darwin":
        return _Launcher(_home() / "Applications" / f"{_NAME}.app", _add_app, _remove_app)
    menu = _folder("XDG_DATA_HOME", ".local/share") / "applications"
    return _Launcher(menu / "spinny-letters.desktop", _add_entry, _remove_file)


def _folder(variable: str, under_home: str) -> Path:
    chosen = Path(os.environ.get(variable, ""))
    return chosen if chosen.is_absolute() else _home() / under_home


def _home() -> Path:
    try:
        return Path.home()
    except RuntimeError:
        raise StorageError("Couldn't find your home folder, where shortcuts are kept.") from None


def _game_command() -> list[str]:
    """What starts this copy of the game: a standalone program, a checkout or an installed one."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    python = Path(sys.executable)
    if (without_console := python.with_name("pythonw.exe")).is_file():
        python = without_console
    if (_PACKAGE.parent / "tools" / "bootstrap").is_dir():
        return [str(python), str(_PACKAGE.parent / "run.py"), "--no-terminal"]
    return [str(python), "-m", "spinny_letters"]


def _remove_file(path: Path) -> bool:
    existed = os.path.lexists(path)
    if existed:
        files.remove(path)
    return existed


# Linux: a desktop entry.


def _add_entry(path: Path, command: Sequence[str]) -> None:
    if re.search("[%=]", command[0]):
        # A program's name may not hold "=", and GLib looks for it before it has undoubled "%".
        command = ["/bin/sh", "-c", 'exec "$@"', "sh", *command]
    fields = {
        "Type": "Application",
        "Name": _NAME,
        "Comment": _SUMMARY,
        "Exec": " ".join(map(_quote_for_entry, command)),
        "Icon": str(_DATA / "icon.png"),
        "Terminal": "false",
        "Categories": "Game;LogicGame;",
        "Keywords": "word;twist;anagram;",
        "StartupWMClass": "Spinny-letters",
    }
    text = "[Desktop Entry]\n" + "".join(f"{key}={value}\n" for key, value in fields.items())
    # Backslashes are undone twice: once as the file is read, and once as Exec is split.
    files.write(path, text.replace("\\", "\\\\").encode())


def _quote_for_entry(word: str) -> str:
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") + '"'


# macOS: an application bundle around a shell script.


def _add_app(path: Path, command: Sequence[str]) -> None:
    if _is_another_app(path):
        raise StorageError(f"{path} is a program already, so it was left as it is.")
    for folder, word in product(_GUARDED, command):
        if Path(word).is_relative_to(_home() / folder):
            raise StorageError(
                f"macOS doesn't let a shortcut open anything in {folder}, where {word} is. "
                "Move that folder into your home folder, and add the shortcut again."
            )
    script = path / "Contents" / "MacOS" / _APP_SCRIPT
    files.write(script, f"#!/bin/sh\nexec {shlex.join(command)}\n".encode())
    with files.explained("save", path):
        script.chmod(0o755)
        icon = (_DATA / "icon.icns").read_bytes()
    files.write(path / "Contents" / "Resources" / "icon.icns", icon)
    details = {
        "CFBundleExecutable": _APP_SCRIPT,
        "CFBundleIconFile": "icon.icns",
        "CFBundleIdentifier": "games.spinny-letters.shortcut",
        "CFBundleName": _NAME,
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": __version__,
        # A script has no architecture of its own, and macOS would otherwise choose Intel's.
        "LSArchitecturePriority": ["arm64", "x86_64"],
        "NSHighResolutionCapable": True,
    }
    files.write(path / "Contents" / "Info.plist", plistlib.dumps(details))


def _remove_app(path: Path) -> bool:
    if not os.path.lexists(path) or _is_another_app(path):
        return False
    with files.explained("remove", path):
        shutil.rmtree(path)
    return True


def _is_another_app(path: Path) -> bool:
    """The standalone program has the launcher's name, and may be kept in the same place."""
    contents = path / "Contents"
    with files.explained("read", path):
        return (contents / "Info.plist").exists() and not (
            contents / "MacOS" / _APP_SCRIPT
        ).exists()


# Windows: a shell link. The standard library can't make one, so the system is asked through COM.

_SHELL_LINK = "00021401-0000-0000-C000-000000000046"
_I_SHELL_LINK = "000214F9-0000-0000-C000-000000000046"
_I_PERSIST_FILE = "0000010B-0000-0000-C000-000000000046"
_IN_PROCESS = 1
# Each method's place in its interface's table.
_QUERY, _RELEASE, _SAVE = 0, 2, 6
_SET_DESCRIPTION, _SET_ARGUMENTS, _SET_ICON, _SET_PATH = 7, 11, 17, 20


def _quote_for_link(word: str) -> str:
    # Windows would replace %NAME% by a variable's value. With a quote on both sides of each "%",
    # no name is ever a variable's, and the program drops the quotes as it reads its arguments.
    pieces = (re.sub(r'(\\+)(?="|$)', r"\1\1", piece) for piece in word.split("%"))
    return "%".join('"' + piece.replace('"', r"\"") + '"' for piece in pieces)


if sys.platform == "win32":
    import ctypes
    from contextlib import ExitStack
    from uuid import UUID

    def _add_link(path: Path, command: Sequence[str]) -> None:
        ole = ctypes.windll.ole32
        link, file = ctypes.c_void_p(), ctypes.c_void_p()
        files.make_folder(path.parent)
        with files.explained("save", path), ExitStack() as cleanup:
            if ole.CoInitialize(None) >= 0:
                cleanup.callback(ole.CoUninitialize)
            create = ctypes.oledll.ole32.CoCreateInstance
            kind, interface = UUID(_SHELL_LINK).bytes_le, UUID(_I_SHELL_LINK).bytes_le
            create(kind, None, _IN_PROCESS, interface, ctypes.byref(link))
            cleanup.callback(_call, link, _RELEASE)
            _call(link, _SET_PATH, command[0])
            _call(link, _SET_ARGUMENTS, " ".join(map(_quote_for_link, command[1:])))
            _call(link, _SET_DESCRIPTION, _SUMMARY)
            _call(link, _SET_ICON, str(_DATA / "icon.ico"), 0)
            _call(link, _QUERY, UUID(_I_PERSIST_FILE).bytes_le, ctypes.byref(file))
            cleanup.callback(_call, file, _RELEASE)
            _call(file, _SAVE, str(path), 1)

    def _call(interface: Any, method: int, *arguments: object) -> None:
        """Call a COM method. Raises OSError if it fails."""
        table = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
        words = [ctypes.c_void_p] * (1 + len(arguments))  # This type takes text and numbers too.
        ctypes.WINFUNCTYPE(ctypes.HRESULT, *words)(table[method])(interface, *arguments)
