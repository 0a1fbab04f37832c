import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinny_letters.storage.text import decode, read

MARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize(
    ("codec", "mark"), [("utf-8", ""), ("utf-16-le", ""), *((each, "\ufeff") for each in MARKED)]
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "text", ["+café\n# слова 🙂\n-yak\n", "–yak\nzen", "“yak”\n", "\nzen\n", '{"a": "Zoë"}']
)
def test_unicode_in_its_usual_forms(codec, mark, ending, text):
    assert read((mark + text.replace("\n", ending)).encode(codec)) == (text, False)


@pytest.mark.parametrize(
    "text",
    [
        "+café\n",
        "zen\n–yak\n",
        "—yak\n",
        "“naïve”\n",
        "+\xa0zen\n",
        "CAFÉ\n",
        "PIÑATA\n",
        "• zen\n",
    ],
)
@pytest.mark.parametrize("codec", ["cp1252", "utf-8"])
def test_what_notepad_saves(codec, text):
    assert read(text.encode(codec)) == (text, False)


@pytest.mark.parametrize(
    "text", ["+ok\n", "+zzxq\n", "–qi\n", "+r2d2\n", "# Žižek\n", "\uf0b7\tzen\n", "ok\u200b\n", ""]
)
def test_a_tiny_list_in_utf8_is_not_taken_for_another_encoding(text):
    assert read(text.encode()) == (text, False)


@pytest.mark.parametrize(
    "data",
    [
        *(text.encode("mac-roman") for text in ["+café\n", "–yak\n", "—yak\n", "naïve", "crème"]),
        "+café\n".encode() + "-yak\r\n".encode("utf-16-le"),
        "\ufeff+zen\r\n".encode("utf-16-le") + b"-yak\r\n",
        "–yak\n".encode() + "café\n".encode("cp1252"),
        "zen\n".encode("utf-16-be"),
    ],
)
def test_mac_roman_and_mixed_encodings_are_known_to_be_misread(data):
    text, misread = read(data)
    assert misread and "\ufffd" in text


def test_a_separator_inside_a_json_string_is_kept():
    assert decode('"a\u2028b"'.encode()) == '"a\u2028b"'


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff", b"a\0b\0"]), st.binary())
def test_any_bytes_give_text_that_can_be_saved(opening, data):
    text = decode(opening + data)
    assert "\r" not in text
    assert text.encode().decode() == text
