"""The entry point: runs a command or opens the window, and turns failures into one sentence."""

import argparse
import errno
import gc
import io
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from .storage import files
from .storage.folder import DataFolder
from .storage.log import record_crash, warn

if TYPE_CHECKING:
    from .rules.game.modes import Mode

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Returns the exit code: 0 for success, 1 for a rejected word or a failed job."""
    streams = [each for each in (sys.stdout, sys.stderr) if isinstance(each, io.TextIOWrapper)]
    for stream in streams:
        stream.reconfigure(errors="backslashreplace")  # Not every console can show ZOË.
    try:
        with _importing():
            from . import arguments
        return _run(*arguments.parse(argv))
    except files.StorageError as error:
        warn(str(error))
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        for stream in streams:
            _drain(stream)


@contextmanager
def _importing() -> Iterator[None]:
    """Modules last as long as the process, so searching them for garbage only slows the start."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if collecting:
            gc.enable()


def _run(args: argparse.Namespace, mode: "Mode") -> int:
    folder = DataFolder(args.data_dir)
    try:
        return _run_command(args, folder) if args.command else _open_window(args, folder, mode)
    except files.StorageError:
        raise
    except Exception as error:
        warn(record_crash(folder.log, error))
        return 1


def _run_command(args: argparse.Namespace, folder: DataFolder) -> int:
    from .commands import COMMANDS

    try:
        folder.prepare()
    except files.StorageError as error:
        warn(str(error))  # Most commands work without it.
    lines, code = COMMANDS[args.command](args, folder)
    try:
        _write(lines)
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise files.StorageError(f"Couldn't write the output: {error.strerror}.") from error
    return code


def _write(output: Iterable[str] | bytes) -> None:
    if not isinstance(output, bytes):
        print("".join(f"{line}\n" for line in output), end="", flush=True)
    elif isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.buffer.write(output)
        sys.stdout.buffer.flush()
    else:
        print(output.decode(), end="")


def _drain(stream: io.TextIOWrapper) -> None:
    """Python flushes as it exits, and complains unless what is left has somewhere to go."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _open_window(args: argparse.Namespace, folder: DataFolder, mode: "Mode") -> int:
    try:
        import tkinter  # noqa: F401
    except ImportError:
        warn(
            "This Python has no tkinter: install it with 'sudo apt install python3-tk' (Debian, "
            "Ubuntu), 'sudo dnf install python3-tkinter' (Fedora) or 'brew install python-tk' "
            "(macOS), or tick 'tcl/tk' in Python's installer (Windows)."
        )
        return 1
    with _importing():
        from .rules.game.values import Setup
        from .rules.record.daily import daily_seed
        from .ui.app import Launch, play

    pack = ""
    if args.pack is not None:
        from .storage.lists.packs import (
            PackStore,  # The list reader under it would slow every start.
        )

        pack = PackStore(folder).load(args.pack).name

    def add_shortcut() -> Path:
        from . import shortcut as desktop

        return desktop.add_shortcut(folder.options)

    return play(
        Launch(
            folder,
            mode,
            add_shortcut,
            args.offline,
            args.dictionary_url,
            args.seed,
            args.challenge,
            args.player,
            args.speak,
            setup=Setup(day=daily_seed(args.date) if args.date else 0, rival=args.sender),
            pack=pack,
            seats=args.seats,
            easy=args.easy,
        )
    )
