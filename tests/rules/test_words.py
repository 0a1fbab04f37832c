import pytest

from spinny_letters.rules.words.letters import count, fold, holds, is_word, pack


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        (" CaT\n", "cat"),
        ("CAFÉ", "cafe"),
        ("cafe\N{COMBINING ACUTE ACCENT}", "cafe"),
        ("Œuvre", "oeuvre"),
        ("ﬁsh", "fish"),
        ("ＣＡＴ", "cat"),
        ("İt", "it"),
    ],
)
def test_case_and_accents_are_folded(typed, word):
    assert fold(typed) == word


@pytest.mark.parametrize("text", ["", "a", "Cat", "cat's", "ca t", "c4t", "café", "кот", "a" * 65])
def test_what_is_no_word(text):
    assert not is_word(text)


def test_a_word_has_from_2_to_64_letters():
    assert is_word("at")
    assert is_word("a" * 64)


def test_packed_words_are_found_whole():
    packed = pack(["cart", "scat"])
    assert [holds(packed, word) for word in ("cart", "scat", "cat", "car")] == [1, 1, 0, 0]
    assert (count(packed), count(pack([]))) == (2, 0)
