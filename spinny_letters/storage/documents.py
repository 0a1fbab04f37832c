"""Versioned JSON, and the named tuples inside it.

A stored tuple's field names and defaults are part of the format. A new field needs a default.
"""

import json
import math
import re
from collections.abc import Hashable
from functools import cache
from pathlib import Path
from types import NoneType
from typing import Any, TypeVar, cast, get_args, get_origin

from .files import MEGABYTE, StorageError
from .files import DamagedError as DamagedError
from .files import LaterReleaseError as LaterReleaseError
from .text import decode

VERSION = 1
LIMIT = 16 * MEGABYTE

# Python refuses, or takes quadratic time over, an integer of thousands of digits.
_DECODER = json.JSONDecoder(parse_int=lambda digits: int(digits) if len(digits) < 30 else math.inf)

T = TypeVar("T")


def parse(data: bytes, path: Path) -> object:
    text = decode(data)
    if not text or text.isspace():
        raise DamagedError("it is empty")
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise DamagedError(f"it is cut short or garbled at line {error.lineno}") from None
    except RecursionError:
        raise StorageError(f"{path} is nested absurdly deep, so it was left as it is.") from None


def body(document: object, path: Path) -> dict[str, object]:
    """The document, if it is of our version."""
    if isinstance(document, dict):
        version = as_whole(document.get("version"))
        if isinstance(version, int | float) and version > VERSION:
            raise LaterReleaseError(path)
        if version == VERSION:
            return document
    raise DamagedError("it has no version that Spinny Letters knows")


def dump(fields: object, indent: int | None = None) -> bytes:
    """A dict or a named tuple as a versioned document, on one line unless it is indented."""
    text = json.dumps({"version": VERSION, **plain(fields)}, indent=indent)
    return text.encode() + b"\n"


def plain(value: object) -> Any:
    """The value with its named tuples as dicts, less the fields that stand at their default."""
    if type(value) in (str, int, float):  # Most are, and a word's save waits for this.
        return value
    if hasattr(value, "_asdict"):
        defaults = getattr(value, "_field_defaults", {})
        fields = value._asdict().items()
        return {k: plain(v) for k, v in fields if k not in defaults or v != defaults[k]}
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return value


def build(kind: type[T], raw: object) -> T:
    """The named tuple that `plain` gave, with every field checked against its annotation."""
    if not isinstance(raw, dict):
        raise DamagedError("an entry is of the wrong kind")
    layout = _fields(cast(Hashable, kind))
    fields = {name: _convert(options, raw[name], name) for name, options in layout if name in raw}
    try:
        return kind(**fields)
    except TypeError:
        missing = next(name for name, _ in layout if name not in fields)
        raise DamagedError(f"an entry has no {missing}") from None


def misfits(kind: type, raw: dict[str, object]) -> list[str]:
    """The fields for which `build` would refuse the whole."""
    wrong = []
    for name, options in _fields(cast(Hashable, kind)):
        if name in raw:
            try:
                _convert(options, raw[name], name)
            except DamagedError:
                wrong.append(name)
    return wrong


def as_whole(raw: object) -> object:
    """2300.0 and "2300", as spreadsheets and scripts write them, are 2300. The rest is as it is."""
    if isinstance(raw, float) and raw.is_integer():
        return int(raw)
    if isinstance(raw, str) and re.fullmatch("[0-9]{1,12}", raw.strip()):
        return int(raw)
    return raw


@cache
def _fields(kind: type) -> list[tuple[str, tuple[Any, ...]]]:
    """Each field's name, and the types that it may have."""
    return [
        (name, get_args(hint) if NoneType in get_args(hint) else (hint,))
        for name, hint in kind.__annotations__.items()
    ]


def _convert(options: tuple[Any, ...], raw: object, name: str) -> object:
    kind = options[0]
    if type(raw) in options and not isinstance(raw, float):
        return raw
    if kind is int and type(number := as_whole(raw)) is int:
        return number
    if kind is float and isinstance(raw, int | float) and math.isfinite(raw):
        return float(raw)
    if get_origin(kind) is tuple and isinstance(raw, list):
        return tuple(_convert(get_args(kind), each, name) for each in raw)
    if hasattr(kind, "_fields"):
        return build(kind, raw)
    raise DamagedError(f"an entry has a wrong {name}")
