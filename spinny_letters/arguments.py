"""The grammar of the command line."""

import argparse
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from . import __version__, sharing
from .rules.game.modes import GAMES, MODES, Mode, at_level, modes_of
from .rules.game.players import Seat, clean_name
from .rules.party.seats import problem_with, read_seat
from .rules.record.challenge import Flaw
from .rules.words.letters import fold, is_letters, is_word
from .storage.files import typed_path
from .storage.words.dictionary import SIZES
from .wording import FLAWS, TABLE_PROBLEMS

_SEATS_HELP = "Party's players, in order. computer:1 to computer:3 are opponents"


def parse(argv: Sequence[str] | None) -> tuple[argparse.Namespace, Mode]:
    """Exits with code 2 after a wrong call."""
    # Setting up the commands takes a twentieth of the window's start, so first try without them.
    with suppress(argparse.ArgumentError):
        parser = _options(add_help=False, exit_on_error=False)
        args, strays = parser.parse_known_args(argv)
        if not strays:
            return args, _mode(args, parser)
    parser = _options()
    _add_commands(parser)
    args, strays = parser.parse_known_args(argv)
    if strays:
        misplaced = args.command and any(stray.startswith("--") for stray in strays)
        advice = " (the options listed above stand before the command)" if misplaced else ""
        parser.error(f"unrecognized arguments: {' '.join(strays)}{advice}")
    if args.command == "words" and args.first and not args.last:
        parser.error("words needs both a first and a last letter, or neither")
    if args.command in ("allow", "block") and not (args.words or args.file):
        parser.error(f"{args.command} needs a word, or --file with a list of words")
    return args, _mode(args, parser)


def _mode(args: argparse.Namespace, parser: argparse.ArgumentParser) -> Mode:
    """The first mode that fits the options, so `--mode untimed` needs no `--game`."""
    args.challenge, args.sender = args.invitation or (None, "")
    if args.pack is not None:
        if args.challenge or args.mode not in (None, "clues", "test"):
            parser.error("--pack gives the words for --mode clues or test, and for no other")
        args.mode = args.mode or "clues"
    if args.date:
        if args.challenge or args.mode not in (None, "daily"):
            parser.error("--date picks the day for --mode daily, and for no other game")
        args.mode = "daily"
    if args.seats:
        if args.challenge or args.mode not in (None, "party"):
            parser.error("--seats gives the players for --mode party, and for no other")
        args.mode = "party"
    modes = [args.challenge.mode] if args.challenge else MODES.values()
    fitting = [m for m in modes if args.game in (None, m.game) and args.mode in (None, m.name)]
    if not fitting and args.challenge:
        mode = args.challenge.mode
        parser.error(f"that challenge is for --game {mode.game} --mode {mode.name}")
    if not fitting:
        names = ", ".join(mode.name for mode in modes_of(args.game))
        parser.error(f"{args.game} has no mode {args.mode}: choose from {names}")
    return at_level(fitting[0], args.easy)


def _options(**behavior: Any) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="spinny-letters",
        description="Two word games. With no command, the window opens.",
        allow_abbrev=False,
        **behavior,
    )
    parser.set_defaults(command=None)
    modes = list(dict.fromkeys(mode.name for mode in MODES.values()))
    option = parser.add_argument
    option("--version", action="version", version=f"%(prog)s {__version__}")
    option("--data-dir", type=_path, metavar="DIR", help="keep the player's files in this folder")
    option("--offline", action="store_true", help="never use the network")
    option("--dictionary-url", metavar="URL", help="download the dictionary from this address")
    option("--game", choices=GAMES, help="the game to open")
    option("--mode", choices=modes, metavar="MODE", help=f"the mode to open: {', '.join(modes)}")
    option("--player", type=_name, metavar="NAME", help="play as this player, or list their games")
    option("--easy", action="store_true", help="play at the Easy level, or use the easy words")
    option("--pack", metavar="NAME", help="play Clues on this pack, or take its test")
    option("--speak", action="store_true", help="turn speech on")
    option("--date", type=_date, metavar="YYYY-MM-DD", help="play the Daily of that past day")
    option("--seats", type=_seats, default=(), metavar="A,B,...", help=_SEATS_HELP)
    option("--seed", type=int, metavar="N", help="make the deals repeatable")
    option(
        "--challenge",
        type=_invitation,
        dest="invitation",
        metavar="CODE",
        help="play a friend's deals",
    )
    return parser


def _add_commands(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    check = command("check", "say whether words are accepted, and why")
    check.add_argument("words", nargs="+", metavar="WORD")
    command("define", "say what words mean").add_argument("words", nargs="+", metavar="WORD")
    words = command("words", "list the accepted words, or those of one pair")
    words.add_argument("first", nargs="?", type=_letter, metavar="FIRST")
    words.add_argument("last", nargs="?", type=_letter, metavar="LAST")
    solve = command("solve", "list the words that some letters make")
    solve.add_argument("letters", type=_letters, metavar="LETTERS")
    for lister in (words, solve):
        lister.add_argument("--familiar", action="store_true", help="only words the game may show")
    for verb in ("allow", "block"):
        adder = command(verb, f"{verb} words, by adding them to your word list")
        adder.add_argument("words", nargs="*", type=_word, metavar="WORD")
        adder.add_argument("--file", type=_path, help="take the words from this list")
    _add_pack_actions(command("pack", "manage the packs of words for Clues"))
    puzzle = command("puzzle", "deal Word Twist racks")
    puzzle.add_argument("level", type=_positive, metavar="LEVEL")
    puzzle.add_argument("--count", type=_positive, default=1, metavar="N", help="how many racks")
    command("scores", "show the top 10s").add_argument(
        "--json", action="store_true", help="as JSON"
    )
    _add_player_actions(command("players", "list the players, and how many games each has"))
    form = command("games", "list every recorded game").add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="as JSON, with the rounds")
    form.add_argument("--csv", action="store_true", help="as CSV, for a spreadsheet")
    backup = command("backup", "write one zip of all that the players have made")
    backup.add_argument("file", type=_path, metavar="FILE")
    merge = command("import", "merge in a backup, a data folder, a history or a score file")
    merge.add_argument("file", type=_path, metavar="FILE", help="or a folder")
    download = command("download", "fetch the dictionary now")
    download.add_argument("--size", type=int, choices=SIZES, help="the SCOWL size")
    command("paths", "show where the player's files are")
    shortcut = command("shortcut", "add a desktop launcher")
    shortcut.add_argument("--remove", action="store_true", help="take it away instead")


def _add_pack_actions(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", title="actions", required=True)

    def action(name: str, summary: str) -> argparse.ArgumentParser:
        named = actions.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        named.add_argument("name", metavar="NAME")
        return named

    actions.add_parser("list", help="list the packs and their sizes")
    add = action("add", "make a pack from a list")
    add.add_argument("file", type=_path, metavar="FILE")
    add.add_argument(
        "--columns",
        type=_columns,
        default=(),
        metavar="W,C",
        help="take the words and the clues from these columns, counted from 1",
    )
    action("remove", "remove a pack")
    action("show", "list a pack's words and clues")
    action("results", "give the class's practice, as CSV")
    action("marks", "give the marks of its spelling tests, as CSV")
    action("sheet", "write a worksheet, as HTML").add_argument("file", type=_path, metavar="FILE")


def _add_player_actions(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", title="actions")
    summary = "remove a player"
    remove = actions.add_parser("remove", help=summary, description=summary, allow_abbrev=False)
    remove.add_argument("name", metavar="NAME")
    remove.add_argument("--no-backup", action="store_true", help="keep no backup of their games")


def _columns(text: str) -> tuple[int, ...]:
    """The clues' column may be left out."""
    columns = tuple(map(_positive, text.split(",")))
    if len(columns) > 2 or len(set(columns)) < len(columns):
        raise argparse.ArgumentTypeError(f"{text!r} must be two different columns, such as 1,3")
    return columns


def _word(text: str) -> str:
    if not is_word(fold(text)):
        raise argparse.ArgumentTypeError(f"{text!r} must be a word of 2 to 64 letters, A to Z")
    return fold(text)


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    return typed_path(text)


def _name(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("the name is empty")
    return clean_name(text)


def _seats(text: str) -> tuple[Seat, ...]:
    seats = []
    for name in filter(str.strip, text.split(",")):
        if (seat := read_seat(name)) is None:
            raise argparse.ArgumentTypeError(
                f"{name!r} must be computer:1, computer:2 or computer:3"
            )
        seats.append(seat)
    if problem := problem_with(seats):
        raise argparse.ArgumentTypeError(TABLE_PROBLEMS[problem])
    return tuple(seats)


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


def _date(text: str) -> date:
    if not (parts := re.fullmatch("([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", text.strip())):
        raise argparse.ArgumentTypeError(f"{text!r} must be a year, month and day, as 2026-12-24")
    try:
        day = date(*map(int, parts.groups()))
    except ValueError:
        raise argparse.ArgumentTypeError(f"there is no such date as {text}") from None
    if day > date.today():
        raise argparse.ArgumentTypeError(f"{day} is in the future, so its Daily isn't out yet")
    return day


def _invitation(text: str) -> sharing.Invitation:
    reading = sharing.read(text)
    if isinstance(reading, Flaw):
        raise argparse.ArgumentTypeError(FLAWS[reading])
    return reading
