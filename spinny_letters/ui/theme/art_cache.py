"""Painted pictures, kept on disk so that a later start needn't import Pillow.

A file holds a picture's whole description as well as its pixels, and serves only for that very
description. Any file may be lost or damaged at any time: the picture is then painted again.
"""

import os
import sys
import zlib
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from ... import __version__
from .art import Picture
from .fonts import TYPEFACES

MOST_BYTES = 8_000_000
_BLOCK = 4096
"""A file takes up to this much more of the disk than it holds."""
_NAME = "spinny-letters"
_SUFFIX = ".art"


class ArtCache:
    def __init__(self, folder: Path, most_bytes: int = MOST_BYTES) -> None:
        self._folder, self._most_bytes = folder, most_bytes
        self._tools = _tools()
        self._used: int | None = None

    def ppm(self, picture: Picture) -> bytes:
        description = f"{self._tools}{picture.strokes!a}\n".encode()
        # Not hashlib, which would load OpenSSL. A clash of names only costs time.
        file = self._folder / f"{zlib.crc32(description):08x}{_SUFFIX}"
        with suppress(OSError, zlib.error):
            kept = zlib.decompress(file.read_bytes())  # Its checksum tells of any damage.
            if kept.startswith(description):
                return kept[len(description) :]
        pixels = picture.ppm()
        with suppress(OSError):
            self._keep(file, zlib.compress(description + pixels, 1))
        return pixels

    def _keep(self, file: Path, content: bytes) -> None:
        """Once full it is emptied. What is still in use comes back, and the rest is gone."""
        self._folder.mkdir(parents=True, exist_ok=True)
        if self._used is None:
            self._used = sum(each.stat().st_size + _BLOCK for each in self._files())
        size = len(content) + _BLOCK
        if self._used + size > self._most_bytes:
            for each in self._files():
                each.unlink(missing_ok=True)
            self._used = 0
        if size <= self._most_bytes:
            self._used += size
            file.write_bytes(content)

    def _files(self) -> list[Path]:
        return list(self._folder.glob(f"*{_SUFFIX}"))


_cache: ArtCache | None = None


def keep_for(data_folder: Path) -> None:
    """From now on, cache the art of every window in this process."""
    global _cache
    _cache = ArtCache(folder_for(data_folder))


def ppm(picture: Picture) -> bytes:
    return _cache.ppm(picture) if _cache else picture.ppm()


def folder_for(data_folder: Path) -> Path:
    """The system's cache folder. A data folder on a stick, or a scratch one, holds its own."""
    if data_folder.name == _NAME:
        import platformdirs  # Slow to import.

        places = platformdirs.PlatformDirs(_NAME, appauthor=False)
        if os.path.realpath(places.user_data_dir) == os.path.realpath(data_folder):
            return places.user_cache_path / "art"
    return data_folder / "cache"


def _tools() -> str:
    """Marks all else that decides the pixels: our painter, Pillow and the typefaces."""
    if getattr(sys, "frozen", False):
        files = [Path(sys.executable)]
    else:
        pillow = find_spec("PIL")
        files = [Path(__file__).with_name("painter.py"), *(face.file for face in TYPEFACES)]
        files += [Path(pillow.origin)] if pillow and pillow.origin else []
    marks = [__version__]
    for file in files:
        with suppress(OSError):
            found = file.stat()
            marks.append(f"{found.st_size}@{found.st_mtime_ns}")
    return " ".join(marks)
