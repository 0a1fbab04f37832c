import pytest

from spinny_letters.rules.words.spelling import likely_spelling
from tests.lexicons import lexicon_of, set_lists


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("recieve", "receive"),
        ("untill", "until"),
        ("begining", "beginning"),
        ("seperate", "separate"),
        ("goverment", "government"),
        ("arguement", "argument"),
        ("garfen", "garden"),
        ("tommorow", "tomorrow"),
        ("colour", "color"),
    ],
)
def test_a_near_miss_leads_to_the_word(lexicon, typed, meant):
    assert likely_spelling(typed, lexicon) == meant


@pytest.mark.parametrize("typed", ["", "teh", "qqqqqq", "garden", "gar den", "x" * 500])
def test_nothing_is_guessed_from_a_right_word_or_from_too_little(lexicon, typed):
    assert likely_spelling(typed, lexicon) is None


def test_only_a_word_that_may_be_shown_and_fits_is_suggested():
    lexicon = lexicon_of("cart cast clout", rare="cant", offensive="clout")
    assert likely_spelling("caxt", lexicon) == "cart"
    assert likely_spelling("caxt", lexicon, lambda word: "s" in word) == "cast"
    assert likely_spelling("cloutt", lexicon) is None
    set_lists(lexicon, "-cart -cast")
    assert likely_spelling("caxt", lexicon) is None
