"""Text from the bytes of a file that another program may have written, and the words in it."""

import re
import unicodedata
from functools import lru_cache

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
_CONTROL = r"[\x01-\x08\x0e-\x19\x1b-\x1f]"


def decode(data: bytes) -> str:
    """The text of a player's file, with a line feed for every line ending. Never raises."""
    from ftfy import guess_bytes  # Slow to import, and most starts read no such file.

    try:
        text, _ = guess_bytes(data)
    except UnicodeDecodeError:  # UTF-16 that was cut short.
        text = data.decode("utf-16", "replace")
    return _tidied(text)


def decode_own(data: bytes) -> str:
    """As `decode`, for the game's own files, which are UTF-8."""
    return _tidied(data.decode(errors="replace"))


def why_not_plain_text(text: str) -> str | None:
    """A message that says what the file is instead, or None if it is plain text."""
    opening = text[:1000]
    for signatures, kind in _OTHER_FORMATS.items():
        if opening.lstrip().startswith(signatures):
            return f"The file is {kind}. {_SAVE_AS_TEXT}"
    if "\0" * 4 in opening or len(re.findall(_CONTROL, opening)) >= 5:
        return f"The file is not text. It may be a document or a spreadsheet. {_SAVE_AS_TEXT}"
    return SAVE_AS_UTF8 if "\0" in text else None


def _tidied(text: str) -> str:
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


# Word's own bullets are private characters of its symbol fonts.
BULLETS = r"*>·•‣∙▪▫■□●○◦◆◇►▸▶➢➤→⇒☐☑☒✓✔★☆§\uf000-\uf0ff"
NUMBER = r"(?:[(#]?\d{1,6}(?:\.\)|[.):]|\s+-(?=\s)|(?=\s))|\(?(?:[A-Za-z]|[ivxIVX]{2,5})[.)](?=\s))"

_LONGEST_QUOTED = 30
# Mac Roman's accented vowels as Windows' encoding reads them: "café" is "cafŽ".
_MISREAD = re.compile("[ŽžŠšŸ™]|[a-z]Œ")


def plain_marks(text: str) -> str:
    """The text with the keyboard's dashes, quotes, spaces and separators, and nothing invisible."""
    if text.isascii() and text.isprintable():
        return text
    return text.translate({ord(character): _plain_mark(character) for character in set(text)})


def as_word(text: str) -> Word | None:
    """The word that the text spells, if it is one."""
    word = _folded(text)
    fits = is_word(word) and len(text) <= 4 * LONGEST_WORD
    return word if fits and not _MISREAD.search(text) else None


def fault(text: str) -> str:
    """Why a text is no word, as a sentence."""
    word = _folded(text)
    if LOST in word:
        cause = "has a character that was lost when the file was saved"
    elif _MISREAD.search(text):
        cause = "seems to have a misread accent: save the file as UTF-8, or leave the accent out"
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
