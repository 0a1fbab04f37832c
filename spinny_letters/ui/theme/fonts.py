"""The two typefaces, and the size of each kind of text."""

import ctypes
import os
import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import font_fredoka_one
import font_hanken_grotesk
from PIL import ImageFont


class Typeface(NamedTuple):
    family: str
    weight: Literal["normal", "bold"]
    file: Path

    @lru_cache(maxsize=8)  # noqa: B019 - the three typefaces live as long as the program.
    def for_art(self, pixels: int) -> ImageFont.FreeTypeFont:
        return ImageFont.truetype(self.file, pixels, layout_engine=ImageFont.Layout.BASIC)


_HANKEN = Path(font_hanken_grotesk.font_directory)
# Windows lists each weight but bold as a family of its own.
_MEDIUM = "Hanken Grotesk Medium" if sys.platform == "win32" else "Hanken Grotesk"
PLAIN = Typeface(_MEDIUM, "normal", _HANKEN / "HankenGrotesk-Medium.otf")
BOLD = Typeface("Hanken Grotesk", "bold", _HANKEN / "HankenGrotesk-Bold.otf")
DISPLAY = Typeface(
    "Fredoka One", "normal", Path(font_fredoka_one.font_directory, "FredokaOne-Regular.ttf")
)

Font = Literal["small", "body", "strong", "figure", "heading", "title", "score", "total"]
FONTS: dict[Font, tuple[Typeface, int]] = {
    "small": (PLAIN, 14),
    "body": (PLAIN, 16),
    "strong": (BOLD, 16),
    "figure": (DISPLAY, 17),
    "heading": (DISPLAY, 21),
    "title": (DISPLAY, 30),
    "score": (DISPLAY, 42),
    "total": (DISPLAY, 58),
}
"""Heights are in pixels, before any scaling."""


def register() -> None:
    """Lend the typefaces to this process, before Tk starts. Failing that, the system's serve."""
    with suppress(OSError, AttributeError):
        for typeface in (PLAIN, BOLD, DISPLAY):
            _register(typeface.file)


def _register(file: Path) -> None:
    path = os.fsencode(file)
    if sys.platform == "win32":
        private = 0x10
        ctypes.windll.gdi32.AddFontResourceExW(str(file), private, None)
    elif sys.platform == "darwin":
        frameworks = "/System/Library/Frameworks/{0}.framework/{0}"
        foundation = ctypes.CDLL(frameworks.format("CoreFoundation"))
        url_of = foundation.CFURLCreateFromFileSystemRepresentation
        url_of.restype = ctypes.c_void_p
        url = ctypes.c_void_p(url_of(None, path, ctypes.c_long(len(path)), False))
        this_process = 1
        core_text = ctypes.CDLL(frameworks.format("CoreText"))
        core_text.CTFontManagerRegisterFontsForURL(url, this_process, None)
    else:
        ctypes.CDLL("libfontconfig.so.1").FcConfigAppFontAddFile(None, path)
