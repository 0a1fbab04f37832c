import pytest

from spinny_letters.rules.learn.pack import Entry, Typo, is_right, likely_typos
from spinny_letters.storage.lists.clues import clue_for
from spinny_letters.storage.words.built_in import load_lexicon, look_up


@pytest.mark.parametrize(
    ("typed", "item", "capitals", "right"),
    [
        ("february", "February", False, True),
        ("february", "February", True, False),
        ("FEBRUARY", "February", True, True),
        ("Piece", "piece", True, True),
        ("peace", "piece", False, False),
        ("don't", "don’t", True, True),
        ("don’t", "don't", True, True),
        ("dont", "don't", False, False),
        (" a  lot ", "a lot", True, True),
        ("alot", "a lot", False, False),
        ("twenty one", "twenty-one", False, False),
        ("Mrs", "Mrs.", True, False),
        ("i", "I", True, False),
        ("cafe", "café", True, True),
        ("aesop", "Æsop", True, False),
        ("Aesop", "Æsop", True, True),
        ("", "a", False, False),
    ],
)
def test_a_spelling_is_right_only_as_the_list_has_it(typed, item, capitals, right):
    assert is_right(typed, item, capitals=capitals) is right


@pytest.mark.parametrize(
    ("item", "clue", "shown"),
    [
        ("cafe", "A Café, not a cafeteria.", "A ____, not a cafeteria."),
        ("harbor", "Harbors, and the harbor's wall.", "____, and the ____'s wall."),
        ("whisper", "She whispered.", "She ____."),
        ("goose", "Two geese.", "Two ____."),
        ("zorb", "We zorbed.", "We ____."),
        ("lanterns", "One lantern.", "One ____."),
        ("don't", "Don’t, Don.", "____, Don."),
        ("a lot", "A lot of a cake.", "____ of a cake."),
        ("Mrs.", "Mrs. Oak", "____ Oak"),
        ("I", "I think it is.", "____ think it is."),
        ("a lot", "lot", "lot"),
    ],
)
def test_a_clue_does_not_give_its_item_away(item, clue, shown):
    assert clue_for(Entry(item, clue)) == shown


def test_an_item_with_no_clue_gets_the_definition_of_what_was_written():
    for text in "March", "march", "Harbor":
        assert clue_for(Entry(text)) == look_up(text).senses[0].text
    assert clue_for(Entry("geese")).endswith("(plural)") and clue_for(Entry("zorb it")) == ""


def typos(text):
    return likely_typos([Entry(each) for each in text.split(", ")], load_lexicon())


def test_typos_are_found_with_what_was_meant():
    assert typos("lanturn, Febuary, does'nt, twenty-siks, qzxqzx, harbor")[:3] == [
        Typo("lanturn", "lantern"),
        Typo("Febuary", "February"),
        Typo("does'nt", "doesn't"),
    ]
    assert typos("Lanturn, Qzxqzx, Harbor") == [Typo("Lanturn", "Lantern"), Typo("Qzxqzx")]


def test_names_and_marks_are_no_typos():
    assert typos("February, Paris, don’t, a lot, twenty-one, Mrs., I, a, colour, tuesday") == []


def test_a_typo_is_found_at_the_end_of_a_full_pack():
    assert typos("harbor, " * 4_999 + "lanturn") == [Typo("lanturn", "lantern")]
