"""Text from the bytes of a file that another program may have written."""

import math
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from ..rules.words.letters import LONGEST_WORD, Word, fold, is_letters, is_word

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


# Word's own bullets are private characters of its symbol fonts.
BULLETS = r"*>·•‣∙▪▫■□●○◦◆◇►▸▶➢➤→⇒☐☑☒✓✔★☆§\uf000-\uf0ff"
NUMBER = r"(?:[(#]?\d{1,6}(?:\.\)|[.):]|\s+-(?=\s)|(?=\s))|\(?(?:[A-Za-z]|[ivxIVX]{2,5})[.)](?=\s))"

_LONGEST_QUOTED = 30


def plain_marks(text: str) -> str:
    """The text with the keyboard's dashes, quotes, spaces and separators, and nothing invisible."""
    if text.isascii() and text.isprintable():
        return text
    return text.translate({ord(character): _plain_mark(character) for character in set(text)})


def as_word(text: str) -> Word | None:
    """The word that the text spells, if it is one."""
    word = _folded(text)
    return word if is_word(word) and len(text) <= 4 * LONGEST_WORD else None


def fault(text: str) -> str:
    """Why a text is no word, as a sentence."""
    word = _folded(text)
    if LOST in word:
        cause = "has a character that was lost when the file was saved"
    elif " " in word:
        cause = "has a space in it: put one word on a line, or commas between words"
    elif not is_letters(word):
        cause = "is not made of the letters a to z alone"
    elif len(word) < 2:
        cause = "is too short: a word has two letters or more"
    else:
        cause = f"is too long: a word has {LONGEST_WORD} letters at most"
    return f"{quoted(text)} {cause}."


def quoted(text: str) -> str:
    """The text, short and safe to show: no terminal escape, and no emoji, which can crash Tk."""
    text = re.sub(r"\s", " ", text[: _LONGEST_QUOTED + 1])
    shown = (c if c.isprintable() and c <= "\uffff" else "?" for c in text[:_LONGEST_QUOTED])
    return f'"{"".join(shown)}{"..." if len(text) > _LONGEST_QUOTED else ""}"'


def _folded(text: str) -> str:
    return fold(text[: 4 * LONGEST_WORD])  # Room for accents that are written separately.


@lru_cache(maxsize=512)
def _plain_mark(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Pd" or character in "−⁃˗⁻₋➖─":
        return "-"
    if category in ("Pi", "Pf") or character in "„‚`´ʼ′″＂＇":
        return "'"
    if category == "Zs":
        return " "
    # Ctrl-Z ends a file that cmd has joined, and variation selectors follow an emoji's sign.
    if category == "Cf" or character in "\x1a\ufe0e\ufe0f":
        return ""
    return {"＋": "+", "﹢": "+", "➕": "+", "，": ",", "、": ",", "；": ";"}.get(
        character, character
    )
