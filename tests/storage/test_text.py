import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinny_letters.storage.text import SAVE_AS_UTF8, decode, why_not_plain_text

MARKED = ["utf-8", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize(("codec", "mark"), [("utf-8", ""), *((each, "\ufeff") for each in MARKED)])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "text", ["+café\n# слова 🙂\n-yak\n", "–yak\nzen", "“yak”\n", "\nzen\n", '{"a": "Zoë"}']
)
def test_unicode_in_its_usual_forms(codec, mark, ending, text):
    assert decode((mark + text.replace("\n", ending)).encode(codec)) == text


@pytest.mark.parametrize(
    "text",
    [
        "+café\n",
        "zen\n–yak\n",
        "—yak\n",
        "“naïve”\n",
        "+\xa0zen\n",
        "CAFÉ\n",
        "NÃO\n",
        "PIÑATA\n",
        "• zen\n",
    ],
)
@pytest.mark.parametrize("codec", ["cp1252", "utf-8"])
def test_what_notepad_saves(codec, text):
    assert decode(text.encode(codec)) == text


@pytest.mark.parametrize(
    "text", ["+ok\n", "+zzxq\n", "–qi\n", "+r2d2\n", "# Žižek\n", "\uf0b7\tzen\n", "ok\u200b\n", ""]
)
def test_a_tiny_list_in_utf8_is_not_taken_for_another_encoding(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize(
    "data",
    [
        "+café\n".encode() + "-yak\r\n".encode("utf-16-le"),
        *("zen\nyak\ngnu\n".encode(codec) for codec in ("utf-16-le", "utf-16-be", "utf-32")),
    ],
)
def test_a_mixed_or_an_unmarked_encoding_is_named(data):
    assert why_not_plain_text(decode(data)) == SAVE_AS_UTF8


@pytest.mark.parametrize("text", ["zen\nyak", "zen\n한국"])
def test_utf16_needs_no_last_newline(text):
    assert decode(text.encode("utf-16")) == text


def test_utf16_that_is_cut_short_loses_its_last_letter_in_plain_sight():
    assert decode("zen\nyak".encode("utf-16")[:-1]) == "zen\nya\ufffd"


def test_what_an_old_mac_saves():
    assert decode("+café\r–yak\r".encode("mac-roman")) == "+café\n–yak\n"


def test_a_separator_inside_a_json_string_is_kept():
    assert decode('"a\u2028b"'.encode()) == '"a\u2028b"'


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff", b"a\0b\0", b"\xed\xa0\x80"]),
    st.binary(),
)
def test_any_bytes_give_text_that_can_be_saved(opening, data):
    text = decode(opening + data)
    assert "\r" not in text
    assert text.encode().decode() == text
