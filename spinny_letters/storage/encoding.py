"""Text from bytes, in whichever encoding an editor, a shell or a spreadsheet chose."""

import codecs
import io
import re

_SAMPLE = 4096

# Two Latin characters in UTF-16, after any byte order mark, typographic dash or quote.
_START_OF_UTF16 = rb"(?:\xff\xfe|[\x10-\x1f][\x20\x22]){0,3}(?:[^\0]\0){2}"

# What English text holds beyond ASCII. In the wrong code page these turn into stray capitals and
# symbols, and an accented capital turns into a mark in the middle of a word in capitals.
_USUAL = r"[àáâäçèéêëíîïñóôöúûü]|(?<![A-Z])(?:[–—‘’“”\xa0]|…(?!\w))"


def decode(data: bytes) -> str:
    """The text, with no byte order mark and a line feed for every CR LF or CR. Never raises.

    Bytes that mean nothing become U+FFFD. Unicode's own line separators are left alone, since a
    JSON string may hold them.
    """
    codec = _wide_codec(data)
    text = data.decode(codec, "replace") if codec else _decode_mixed(data)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _wide_codec(data: bytes) -> str | None:
    """The codec for UTF-32 or big-endian UTF-16, told by the mark or by where the zeros fall."""
    sample = data[:_SAMPLE]
    if len(sample) >= 4 and not any(sample[3::4]) and max(sample[2::4]) <= 0x10:
        return "utf-32-le"
    if len(sample) >= 4 and not any(sample[0::4]) and max(sample[1::4]) <= 0x10:
        return "utf-32-be"
    if sample.startswith(codecs.BOM_UTF16_BE):
        return "utf-16-be"
    before_zero = sample.partition(b"\0")[0]
    if b"\n" in before_zero or len(before_zero) % 2 or data.endswith(b"\0"):
        return None
    return "utf-16-be" if sample[0::2].count(0) > len(sample) / 8 else None


def _decode_mixed(data: bytes) -> str:
    """Bytewise text, then little-endian UTF-16, then bytewise text, any of which may be absent.

    `>>` adds UTF-16 in PowerShell and bytewise text in cmd, whatever the file holds already.
    """
    start = _utf16_start(data)
    last_line = data.rpartition(b"\n\0")[2]
    appended = last_line.endswith(b"\n") and b"\0" not in last_line
    end = max(start, len(data) - len(last_line)) if appended else len(data)
    head = _decode_bytewise(data[:start])
    middle = data[start:end].decode("utf-16-le", "replace").lstrip("\ufeff")
    # What was added is a line of its own, even if the last line had no ending.
    gap = "\n" if head and middle and not head.endswith(("\n", "\r")) else ""
    return head + gap + middle + _decode_bytewise(data[end:])


def _utf16_start(data: bytes) -> int:
    if data.startswith(codecs.BOM_UTF16_LE):
        return 0
    match = re.search(_START_OF_UTF16, data) if b"\0" in data else None
    return match.start() if match else len(data)


def _decode_bytewise(data: bytes) -> str:
    """UTF-8 where it is valid, and the likeliest old code page for the other lines."""
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        code_page = _likeliest_code_page(data[max(0, error.start - 1) : error.start + _SAMPLE])
    text = io.StringIO()
    for line in io.BytesIO(data):
        try:
            text.write(line.decode())
        except UnicodeDecodeError:
            text.write(line.decode(code_page, "replace"))
    return text.getvalue()


def _likeliest_code_page(sample: bytes) -> str:
    # The first wins a tie, and only old Mac programs end a line with a CR alone.
    from_a_mac = b"\r" in sample and b"\n" not in sample
    pages = ("mac-roman", "cp1252") if from_a_mac else ("cp1252", "mac-roman", "cp850")
    return max(pages, key=lambda page: len(re.findall(_USUAL, sample.decode(page, "replace"))))
