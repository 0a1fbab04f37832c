"""What the game writes for people and for other programs, and the one way that it is saved."""

import csv
import io
import locale
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import asdict

from ..rules.learn.class_table import ClassTable, Miss, Row
from . import files
from .files import StorageError
from .folder import DataFolder
from .journal.journal import Journal
from .public_files import dump, public

Table = Iterable[Sequence[object]]

_COLUMNS = ("date", "time", "name", "board", "score", "level", "words", "longest")
_FLAGS = ("marked", "practice")
_CLASS_HEADINGS = ("player", "games", "right at first try", "words asked", "missed")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def save(folder: DataFolder, path: Path, data: bytes) -> None:
    check_place(folder, path)
    files.write(path, data)


def check_place(folder: DataFolder, path: Path) -> None:
    """A slip in a file dialog must not put a backup or an export in the journal's place."""
    with files.explained("save", path):
        if path.is_dir():
            raise StorageError(f"Couldn't save {path}: it is a folder. Give the name of a file.")
        if path.exists() and not path.is_file():
            raise StorageError(f"Couldn't save {path}: it is not a file.")
        rollback = folder.journal.with_name(f"{folder.journal.name}-journal")
        own = [*folder.own_files(), rollback, *folder.packs.glob("*"), *folder.backups.glob("*")]
        if any(_is_same_file(path, each) for each in own):
            raise StorageError(f"Couldn't save {path}: it is one of the game's own files.")


def games_as_json(journal: Journal, name: str | None = None) -> bytes:
    rows = []
    with journal.reading():
        for game in journal.every_game(name):
            row = public(game)
            if details := journal.details(game.id):
                row["rounds"] = [asdict(each) for each in details.rounds]
            rows.append(dump(row, indent=0).rstrip())
    return b"[\n%b\n]\n" % b",\n".join(rows) if rows else b"[]\n"


def games_table(journal: Journal, name: str | None = None) -> Table:
    yield [*_COLUMNS, *_FLAGS, "id"]
    for game in journal.every_game(name):
        flags = ("yes" if getattr(game, flag) else "no" for flag in _FLAGS)
        yield [*(getattr(game, column) for column in _COLUMNS), *flags, game.id]


def class_table(table: ClassTable) -> Table:
    """The last row is the whole class's, and its misses are the hardest words."""
    rows = [(*row[:4], missed(row)) for row in table.rows]
    totals = [sum(getattr(row, n) for row in table.rows) for n in ("games", "right", "asked")]
    hardest = "; ".join(f"{word} (missed by {players})" for word, players in table.hardest)
    return [_CLASS_HEADINGS, *rows, ("(whole class)", *totals, hardest and f"hardest: {hardest}")]


def missed(row: Row) -> str:
    """Such as "february (febuary, febrary); rhythm (skipped)"."""
    return "; ".join(f"{miss.word} ({how(miss)})" for miss in row.misses)


def how(miss: Miss) -> str:
    return ", ".join([*miss.spellings, *["with a hint"] * miss.hinted, *["skipped"] * miss.skipped])


def spreadsheet(rows: Table, separator: str = ",") -> bytes:
    """CSV in which no text is taken for a formula, marked as UTF-8 so that Excel reads accents."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def local_separator() -> str:
    """What this computer's spreadsheets split CSV on: a semicolon in much of Europe."""
    with suppress(OSError, locale.Error):
        if sys.platform == "win32":
            import winreg

            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as key:
                return ";" if winreg.QueryValueEx(key, "sList")[0] == ";" else ","
        before = locale.setlocale(locale.LC_NUMERIC)
        try:
            locale.setlocale(locale.LC_NUMERIC, "")
            return ";" if locale.localeconv()["decimal_point"] == "," else ","
        finally:
            locale.setlocale(locale.LC_NUMERIC, before)
    return ","


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell


def _is_same_file(one: Path, other: Path) -> bool:
    """By a link too, and in another case on a disk that ignores case."""
    if one.exists() and other.exists():
        return one.samefile(other)
    return str(one.resolve()).casefold() == str(other.resolve()).casefold()
