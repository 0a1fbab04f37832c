"""The two typefaces, and the size of each kind of text."""

import ctypes
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

import font_fredoka_one
import font_hanken_grotesk


class Typeface(NamedTuple):
    family: str
    weight: Literal["normal", "bold"]
    file: Path


_HANKEN = Path(font_hanken_grotesk.font_directory)
# Tk knows only normal and bold. Windows and fontconfig also list Medium as a family of its own,
# which finds it even where Regular is installed. macOS takes the nearest weight that it was lent.
_MEDIUM = "Hanken Grotesk" if sys.platform == "darwin" else "Hanken Grotesk Medium"
PLAIN = Typeface(_MEDIUM, "normal", _HANKEN / "HankenGrotesk-Medium.otf")
BOLD = Typeface("Hanken Grotesk", "bold", _HANKEN / "HankenGrotesk-Bold.otf")
DISPLAY = Typeface(
    "Fredoka One", "normal", Path(font_fredoka_one.font_directory, "FredokaOne-Regular.ttf")
)

TYPEFACES = (PLAIN, BOLD, DISPLAY)

Font = Literal[
    "small", "body", "strong", "figure", "heading", "title", "score", "total", "sentence", "answer"
]
FONTS: dict[Font, tuple[Typeface, int]] = {
    "small": (PLAIN, 14),
    "body": (PLAIN, 16),
    "strong": (BOLD, 16),
    "figure": (DISPLAY, 17),
    "heading": (DISPLAY, 21),
    "title": (DISPLAY, 30),
    "score": (DISPLAY, 42),
    "total": (DISPLAY, 58),
    "sentence": (PLAIN, 30),
    "answer": (BOLD, 50),
}
"""Heights are in pixels, before any scaling."""


def register() -> None:
    """Lend the typefaces to this process, before Tk starts. Failing that, the system's serve."""
    with suppress(OSError, AttributeError):
        for typeface in TYPEFACES:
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
