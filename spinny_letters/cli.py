"""The command line: reads the arguments, then runs a command or opens the window."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from . import __version__
from .rules import challenge
from .rules.modes import GAMES, MODES, Mode, modes_of
from .rules.words import fold, is_letters
from .storage import files
from .storage.browse import typed_path
from .storage.dictionary import SIZES
from .storage.folder import DataFolder
from .storage.log import record_crash, warn
from .wording import FLAWS

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Returns the exit code: 0 for success, 1 for a rejected word or a failed job."""
    streams = [each for each in (sys.stdout, sys.stderr) if isinstance(each, io.TextIOWrapper)]
    for stream in streams:
        stream.reconfigure(errors="backslashreplace")  # Not every console can show ZOË.
    try:
        return _run(*_arguments(argv))
    except files.StorageError as error:
        warn(str(error))
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        for stream in streams:
            _drain(stream)


def _arguments(argv: Sequence[str] | None) -> tuple[argparse.Namespace, Mode]:
    """Exits with code 2 after a wrong call."""
    parser = _parser()
    args, strays = parser.parse_known_args(argv)
    if strays:
        misplaced = args.command and any(stray.startswith("--") for stray in strays)
        advice = " (the options listed above stand before the command)" if misplaced else ""
        parser.error(f"unrecognized arguments: {' '.join(strays)}{advice}")
    if args.command == "words" and args.first and not args.last:
        parser.error("words needs both a first and a last letter, or neither")
    return args, _mode(args, parser)


def _run(args: argparse.Namespace, mode: Mode) -> int:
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
        print("".join(f"{line}\n" for line in lines), end="", flush=True)
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise files.StorageError(f"Couldn't write the output: {error.strerror}.") from error
    return code


def _drain(stream: io.TextIOWrapper) -> None:
    """Python flushes as it exits, and complains unless what is left has somewhere to go."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _open_window(args: argparse.Namespace, folder: DataFolder, mode: Mode) -> int:
    try:
        import tkinter  # noqa: F401
    except ImportError:
        warn(
            "This Python has no tkinter: install it with 'sudo apt install python3-tk' (Debian, "
            "Ubuntu), 'sudo dnf install python3-tkinter' (Fedora) or 'brew install python-tk' "
            "(macOS), or tick 'tcl/tk' in Python's installer (Windows)."
        )
        return 1
    from .ui.app import Launch, play

    def add_shortcut() -> Path:
        from . import desktop

        return desktop.add_shortcut(folder.options)

    return play(
        Launch(
            folder, mode, args.offline, args.dictionary_url, args.seed, args.challenge, add_shortcut
        )
    )


def _mode(args: argparse.Namespace, parser: argparse.ArgumentParser) -> Mode:
    """The first mode that fits the options, so `--mode untimed` needs no `--game`."""
    modes = [args.challenge.mode] if args.challenge else MODES.values()
    fitting = [m for m in modes if args.game in (None, m.game) and args.mode in (None, m.name)]
    if not fitting and args.challenge:
        mode = args.challenge.mode
        parser.error(f"that challenge is for --game {mode.game} --mode {mode.name}")
    if not fitting:
        names = ", ".join(mode.name for mode in modes_of(args.game))
        parser.error(f"{args.game} has no mode {args.mode}: choose from {names}")
    return fitting[0]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="spinny-letters",
        description="Two word games. With no command, the window opens.",
        allow_abbrev=False,
    )
    modes = list(dict.fromkeys(mode.name for mode in MODES.values()))
    option = parser.add_argument
    option("--version", action="version", version=f"%(prog)s {__version__}")
    option("--data-dir", type=_path, metavar="DIR", help="keep the player's files in this folder")
    option("--offline", action="store_true", help="never use the network")
    option("--dictionary-url", metavar="URL", help="download the dictionary from this address")
    option("--game", choices=GAMES, help="the game to open")
    option("--mode", choices=modes, metavar="MODE", help=f"the mode to open: {', '.join(modes)}")
    option("--seed", type=int, metavar="N", help="make the deals repeatable")
    option("--challenge", type=_challenge, metavar="CODE", help="play a friend's deals")

    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    check = command("check", "say whether words are accepted, and why")
    check.add_argument("words", nargs="+", metavar="WORD")
    words = command("words", "list the accepted words, or those of one pair")
    words.add_argument("first", nargs="?", type=_letter, metavar="FIRST")
    words.add_argument("last", nargs="?", type=_letter, metavar="LAST")
    solve = command("solve", "list the words that some letters make")
    solve.add_argument("letters", type=_letters, metavar="LETTERS")
    for lister in (words, solve):
        lister.add_argument("--familiar", action="store_true", help="only words the game may show")
    puzzle = command("puzzle", "deal Word Twist racks")
    puzzle.add_argument("level", type=_positive, metavar="LEVEL")
    puzzle.add_argument("--count", type=_positive, default=1, metavar="N", help="how many racks")
    command("scores", "show the top 10s").add_argument(
        "--json", action="store_true", help="as JSON"
    )
    command("import", "merge in a score file").add_argument("file", type=_path, metavar="FILE")
    download = command("download", "fetch the dictionary now")
    download.add_argument("--size", type=int, choices=SIZES, help="the SCOWL size")
    command("paths", "show where the player's files are")
    shortcut = command("shortcut", "add a desktop launcher")
    shortcut.add_argument("--remove", action="store_true", help="take it away instead")
    return parser


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    return typed_path(text)


def _letters(text: str) -> str:
    if not is_letters(fold(text)):
        raise argparse.ArgumentTypeError(f"{text!r} must be made of the letters A to Z only")
    return fold(text)


def _letter(text: str) -> str:
    if len(fold(text)) != 1:
        raise argparse.ArgumentTypeError(f"{text!r} must be a single letter")
    return _letters(text)


def _positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text!r} must be a whole number from 1 to 999999999")
    return int(text)


def _challenge(text: str) -> challenge.Challenge:
    reading = challenge.decode(text)
    if isinstance(reading, challenge.Flaw):
        raise argparse.ArgumentTypeError(FLAWS[reading])
    return reading
