import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinny_letters.rules.game.players import clean_name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("", "PLAYER"),
        (" \t\x00", "PLAYER"),
        ("  Ada \n Lovelace ", "Ada Lovelace"),
        ("A" * 41, "A" * 40),
        ("Zoe\N{COMBINING DIAERESIS}", "Zoë"),
        ("\N{RIGHT-TO-LEFT OVERRIDE}李\ud800", "李"),
    ],
    ids=ascii,
)
def test_names_are_tidied(typed, name):
    assert clean_name(typed) == name


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.text())
def test_any_name_fits_on_a_line(text):
    name = clean_name(text)
    assert 1 <= len(name) <= 40
    assert name.isprintable()
    assert name == name.strip()
