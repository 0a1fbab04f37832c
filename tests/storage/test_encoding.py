import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinny_letters.storage.encoding import decode

UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("codec", UNICODE)
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "text", ["+café\n# слова 🙂\n-yak\n", "–yak\nzen", "“yak”\n", "\nzen\n", "ok", '{"a": "Zoë"}']
)
def test_unicode_in_every_form(codec, mark, ending, text):
    assert decode((mark + text.replace("\n", ending)).encode(codec)) == text


@pytest.mark.parametrize("codec", ["cp1252", "mac-roman"])
@pytest.mark.parametrize(
    "text", ["+café\n", "zen\n–yak\n", "—yak\n", "“naïve”\n", "+\xa0zen\n", "+über\n# don’t\n"]
)
def test_old_code_pages_are_told_apart(codec, text):
    assert decode(text.encode(codec)) == text


@pytest.mark.parametrize(
    ("text", "codec"),
    [("CAFÉ\n", "cp1252"), ("PIÑATA\n", "cp1252"), ("ZOË\n", "cp1252"), ("café\n", "cp850")],
)
def test_accents_are_not_taken_for_another_code_pages_marks(text, codec):
    assert decode(text.encode(codec)) == text


def test_a_lone_carriage_return_settles_a_doubt_for_the_mac():
    assert decode("piñata\r".encode("mac-roman")) == "piñata\n"


@pytest.mark.parametrize("first", ["+café\n", "+cafés\r\n", "+café", "+cafés", "\ufeff+café\n"])
@pytest.mark.parametrize("added", ["-yak", "–yak", "\ufeff-yak"])
def test_utf16_that_powershell_added_to_utf8(first, added):
    text = decode(first.encode() + f"{added}\r\n".encode("utf-16-le"))
    assert text.splitlines() == [first.strip("\ufeff\r\n"), added.strip("\ufeff")]


def test_bytes_that_cmd_added_to_utf16():
    assert decode("\ufeff+zen\r\n".encode("utf-16-le") + b"-yak\r\n") == "+zen\n-yak\n"


def test_a_line_in_a_code_page_leaves_the_utf8_lines_alone():
    assert decode("–yak\n".encode() + "café\n".encode("cp1252")) == "–yak\ncafé\n"


def test_a_stray_zero_does_not_spoil_the_other_lines():
    assert decode(b"zen\nya\0k\nramen\n") == "zen\nya\0k\nramen\n"


def test_a_separator_inside_a_json_string_is_kept():
    assert decode('"a\u2028b"'.encode()) == '"a\u2028b"'


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff", b"a\0b\0"]), st.binary())
def test_any_bytes_give_text_that_can_be_saved(opening, data):
    text = decode(opening + data)
    assert "\r" not in text
    assert text.encode().decode() == text


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0\r\ufeff")), st.data()
)
def test_any_text_survives_with_a_byte_order_mark(text, data):
    text = f"# {text}\n"
    assert decode(f"\ufeff{text}".encode(data.draw(st.sampled_from(UNICODE)))) == text
