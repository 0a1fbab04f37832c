"""Text from the bytes of a file that another program may have written."""

import math
import re
from typing import NamedTuple

LOST = "\ufffd"
SAVE_AS_UTF8 = (
    "The file is in an old or a mixed encoding. Open it in a text editor, choose Save As, and "
    "save it as UTF-8."
)

_SAVE_AS_TEXT = "Save it as plain text: choose Save As, and then Text or CSV, in UTF-8."
_OTHER_FORMATS = {
    ("{\\rtf",): "rich text",
    ("PK\x03\x04",): "a word processor's or a spreadsheet's document",
    ("%PDF-",): "a PDF document",
    ("<!DOCTYPE", "<!doctype", "<html", "<HTML", "<?xml"): "a web page",
}
_CONTROL = r"[\x00-\x08\x0e-\x19\x1b-\x1f]"

# What no English list holds, and so shows that an encoding was not the file's own.
_ZERO_IN_A_WORD = r"[a-z]\0|\0[a-z]"
_TWO_BYTES_AS_ONE = r"(?:\A[\u0900-\u1dff\u2c00-\ud7ff]|[\u0900-\u1dff\u2c00-\ud7ff]\Z)"
_MISREAD = {
    "utf_8": _ZERO_IN_A_WORD,
    "utf_16": _TWO_BYTES_AS_ONE,
    "utf_16_le": _TWO_BYTES_AS_ONE,
    "cp1252": rf"{_ZERO_IN_A_WORD}|[ŽžŸÐÒÔÕÃ‡‰ˆ˜¥]|Â\W|â€|ï»¿|\bÑ|[a-z][•Š][a-z]",
}


class Text(NamedTuple):
    """A file's text, with a line feed for every line ending."""

    text: str
    misread: bool = False
    """If so, only its ASCII can be trusted, and `LOST` stands for the rest."""


def read(data: bytes) -> Text:
    if data.isascii() and b"\0" not in data:  # Most files are, and the library is slow to import.
        return read_utf8(data)
    from charset_normalizer import from_bytes

    # The library ranks by likeness to prose. Left to itself, it takes a short list for UTF-16, and
    # UTF-8 with Word's bullets for Windows' code page.
    wide = ["utf_16", "utf_32", "utf_16_le"] if b"\0" in data else []
    matches = from_bytes(data, cp_isolation=["utf_8", "cp1252", *wide], threshold=math.inf)
    utf8 = (each for each in matches if each.encoding == "utf_8" and not wide)
    match = next(utf8, matches.best())
    if match is None:
        return Text(LOST, misread=True)
    return _checked(str(match), match.encoding)


def read_utf8(data: bytes) -> Text:
    """For a file whose encoding is known, such as one that comes with the game."""
    return _checked(data.decode(errors="replace"), "utf_8")


def decode(data: bytes) -> str:
    """The text alone. Never raises."""
    return read(data).text


def why_not_plain_text(text: str) -> str | None:
    """A message that says what the file is instead, or None if it is plain text."""
    opening = text[:1000]
    for signatures, kind in _OTHER_FORMATS.items():
        if opening.lstrip().startswith(signatures):
            return f"The file is {kind}. {_SAVE_AS_TEXT}"
    if text == LOST or len(re.findall(_CONTROL, opening)) >= 5:
        return f"The file is not text. It may be a document or a spreadsheet. {_SAVE_AS_TEXT}"
    return None


def _checked(text: str, encoding: str) -> Text:
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    suspect = encoding in _MISREAD and ("\0" in text or not text.isascii())
    if suspect and re.search(_MISREAD[encoding], text):
        return Text(re.sub(r"[^\0-\x7f]|(?<!\0)\0(?!\0)", LOST, text), misread=True)
    return Text(text)
