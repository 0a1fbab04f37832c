"""What the game remembers between starts."""

from pathlib import Path
from typing import NamedTuple

from ..rules.record.scores import DEFAULT_NAME, clean_name
from . import documents, files
from .documents import DamagedError
from .words.dictionary import SIZES

THEMES = ("dark", "light", "contrast")
TEXT_SIZES = (100, 125, 150, 175, 200)
"""In percent."""


class Settings(NamedTuple):
    name: str = DEFAULT_NAME
    players: tuple[str, ...] = ()
    """The names in use on this computer, the latest first."""
    sound: bool = True
    reduced_motion: bool = False
    auto_stop: bool = False
    dictionary_size: int | None = None
    """None, until the player chooses, takes whichever size has been downloaded."""
    window: tuple[int, ...] = ()
    """Width and height in pixels."""
    place: tuple[int, ...] = ()
    """The window's left and top edges on the desktop, in pixels."""
    theme: str = THEMES[0]
    text_size: int = TEXT_SIZES[0]
    volume: int = 100
    """In percent."""
    speech: bool = False
    spelling_test: bool = False
    """Whether Clues says a pack's words aloud, in place of showing their clues."""
    screen_keyboard: bool = False
    finger_guide: bool = False
    british: bool = False
    """Whether British spellings are accepted too."""
    family: bool = False
    """Whether rude words are refused."""
    table: tuple[str, ...] | None = None
    """Party's latest seats, as `--seats` takes them."""
    told_of_store: bool = False
    """Whether the player has heard that the Microsoft Store's Python holds their files."""
    word_list_notice: int = 0
    """A checksum of the word list's problems that the player has been told of."""
    pack: str = ""
    """The one that was last chosen for Clues."""


def load(path: Path) -> tuple[Settings, list[str]]:
    """The settings, with defaults for any that can't be read, and a warning for each of those."""
    try:
        fields, warnings = _usable(files.read(path, documents.LIMIT), path)
    except files.StorageError as error:
        return Settings(), [str(error)]
    settings = documents.build(Settings, fields)
    players = tuple(dict.fromkeys(map(clean_name, settings.players)))
    return settings._replace(name=clean_name(settings.name), players=players), warnings


def update(path: Path, changes: dict[str, object]) -> None:
    """Change some settings on disk, and keep whatever another window has changed."""
    with files.locked(path):
        data = files.read(path, documents.LIMIT)
        fields, warnings = _usable(data, path)
        if data and warnings:
            files.keep_copy(path, data)
        files.write(path, documents.dump({**fields, **changes}, indent=2))


def _usable(data: bytes | None, path: Path) -> tuple[dict[str, object], list[str]]:
    if data is None:
        return {}, []
    try:
        fields = documents.body(documents.parse(data, path), path)
    except DamagedError as cause:
        return {}, [f"{path} is damaged: {cause}. The usual settings apply."]
    given = [name for name in Settings._fields if name in fields]
    wrong = [name for name in given if not _fits(name, fields[name])]
    warnings = [f'"{name}" in {path} makes no sense, so its usual value applies.' for name in wrong]
    return {name: fields[name] for name in given if name not in wrong}, warnings


def _fits(name: str, value: object) -> bool:
    try:
        alone = documents.build(Settings, {name: value})
    except DamagedError:
        return False
    return (
        alone.dictionary_size in (None, *SIZES)
        and {len(alone.window), len(alone.place)} <= {0, 2}
        and alone.theme in THEMES
        and alone.text_size in TEXT_SIZES
        and 0 <= alone.volume <= 100
    )
