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
        ("bureaucraticaly", "bureaucratically"),
        ("burocratically", "bureaucratically"),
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
    assert likely_spelling("caxt", lexicon) == "cant"
    assert likely_spelling("caxt", lexicon.protected) is None


def test_no_farther_word_stands_in_for_one_that_may_not_be_shown():
    assert likely_spelling("doornaill", lexicon_of("doorsill doornal")) == "doornal"
    assert likely_spelling("doornaill", lexicon_of("doornal", enable="doornail")) is None
    lexicon = lexicon_of("heroin", unsuitable="heroin")
    assert likely_spelling("herroin", lexicon) == "heroin"
    assert likely_spelling("herroin", lexicon.protected) is None
