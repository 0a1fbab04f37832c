"""What the game remembers between starts."""

import json
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from ..rules.game.players import DEFAULT_NAME, clean_name
from . import files
from .files import DamagedError, StorageError
from .words.dictionary import SIZES

VERSION = 1
LIMIT = 16 * files.MEGABYTE

THEMES = ("dark", "light", "contrast")
TEXT_SIZES = (100, 125, 150, 175, 200)
"""In percent."""


class Settings(msgspec.Struct, frozen=True):
    name: str = DEFAULT_NAME
    sound: bool = True
    reduced_motion: bool = False
    auto_stop: bool = False
    dictionary_size: int | None = None
    """None, until the player chooses, takes whichever size has been downloaded."""
    window: tuple[int, ...] = ()
    """Width and height in pixels."""
    place: tuple[int, ...] = ()
    """The window's left and top edges on the desktop, in pixels."""
    maximized: bool = False
    theme: str = THEMES[0]
    text_size: int = TEXT_SIZES[0]
    volume: Annotated[int, Meta(ge=0, le=100)] = 100
    """In percent."""
    speech: bool = False
    screen_keyboard: bool = False
    finger_guide: bool = False
    british: bool = False
    """Whether British spellings are accepted too."""
    family: bool = False
    """Whether rude words are refused."""
    table: tuple[str, ...] | None = None
    """Party's latest seats, as `--seats` takes them."""
    word_list_notice: int = 0
    """A checksum of the word list's problems that the player has been told of."""
    pack: str = ""
    """The one that was last chosen for Clues."""

    def __post_init__(self) -> None:
        if not (
            self.dictionary_size in (None, *SIZES)
            and {len(self.window), len(self.place)} <= {0, 2}
            and self.theme in THEMES
            and self.text_size in TEXT_SIZES
        ):
            raise ValueError("A setting is not one of its choices.")


def load(path: Path) -> tuple[Settings, list[str]]:
    """The settings, with defaults for any that can't be read, and a warning for each of those."""
    try:
        fields, warnings = _usable(files.read(path, LIMIT), path)
    except StorageError as error:
        return Settings(), [str(error)]
    settings = _built(fields)
    return msgspec.structs.replace(settings, name=clean_name(settings.name)), warnings


def update(path: Path, changes: dict[str, object]) -> None:
    """Change some settings on disk, and keep whatever another window has changed."""
    with files.locked(path):
        data = files.read(path, LIMIT)
        fields, warnings = _usable(data, path)
        if data and warnings:
            files.keep_copy(path, data)
        text = json.dumps({"version": VERSION, **fields, **changes}, indent=2)
        files.write(path, f"{text}\n".encode())


def _usable(data: bytes | None, path: Path) -> tuple[dict[str, object], list[str]]:
    """The file's good settings, and a warning for each of the others."""
    if data is None:
        return {}, []
    try:
        fields = _document(data, path)
    except DamagedError as cause:
        return {}, [f"{path} is damaged: {cause}. The usual settings apply."]
    given = [name for name in Settings.__struct_fields__ if name in fields]
    wrong = [name for name in given if not _fits(name, fields[name])]
    warnings = [f'"{name}" in {path} makes no sense, so its usual value applies.' for name in wrong]
    return {name: fields[name] for name in given if name not in wrong}, warnings


def _document(data: bytes, path: Path) -> dict[str, object]:
    if not data.strip():
        raise DamagedError("it is empty")
    try:
        # Unlike msgspec's parser, this takes the byte order marks that Notepad writes.
        document = json.loads(data)
    except ValueError as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise DamagedError(f"it is cut short or garbled{where}") from None
    except RecursionError:
        raise StorageError(f"{path} is nested absurdly deep, so it was left as it is.") from None
    return files.versioned(document, path, VERSION)


def _built(fields: dict[str, object]) -> Settings:
    return msgspec.convert(fields, Settings, strict=False)  # A script may write 80 as "80".


def _fits(name: str, value: object) -> bool:
    try:
        _built({name: value})
    except (msgspec.ValidationError, UnicodeError):
        return False
    return True
