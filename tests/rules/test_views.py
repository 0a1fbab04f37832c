"""The lexicon's switches, its later lists and its views."""

import pytest

from spinny_letters.rules.game.events import Verdict, verdict_on
from spinny_letters.rules.words.edition import COMMON, RARE, Edition, Labels, Shelf
from spinny_letters.rules.words.lexicon import Lexicon, Standing
from tests.lexicons import download, lexicon_of, set_lists


@pytest.fixture
def lexicon():
    """Here "clot" stands for a slur, "clout" for an obscenity and "cheat" for a cruel word."""
    return lexicon_of(
        "cat cheat clot clout color",
        rare="civet cruet",
        abbreviations="cwt",
        slurs="clot",
        offensive="clout",
        added="chatbot zen",
        well_known="chatbot civet",
        easy="cat civet",
        unsuitable="cheat",
        british="colour color",
    )


def shown(lexicon, **limits):
    return [word for _, word in lexicon.familiar("ct", **limits)]


def test_an_added_word_is_accepted_and_rare_and_no_download_counts_it_twice(lexicon):
    download(lexicon, "zen")
    assert (lexicon.standing("zen"), lexicon.size("zen")) == (Standing.IN_DICTIONARY, RARE)
    assert (lexicon.count("zn"), "zn" in lexicon.built_in.pairs()) == (1, True)


def test_well_known_words_are_shown_last_and_keep_their_size(lexicon):
    assert list(lexicon.familiar("ct"))[2:] == [(50, "civet"), (RARE, "chatbot")]
    assert shown(lexicon, largest=COMMON) == ["cat", "cheat"]
    set_lists(lexicon, "-civet")
    assert shown(lexicon) == ["cat", "cheat", "chatbot"]
    assert set(filter(lexicon.is_familiar, lexicon.words("ct"))) == set(shown(lexicon))


def test_a_british_spelling_is_refused_as_such_until_the_switch_is_on(lexicon):
    assert verdict_on("colour", lexicon) is Verdict.BRITISH
    assert (lexicon.american("colour"), lexicon.american("color")) == ("color", None)
    assert (lexicon.count("cr"), lexicon.size("colour")) == (1, None)
    lexicon.set_switches(british=True, family=False)
    assert lexicon.words("cr") == ["color", "colour"]
    assert (lexicon.count("cr"), lexicon.size("colour")) == (2, COMMON)
    assert not lexicon.is_familiar("colour")


def test_a_word_list_can_allow_or_block_a_british_spelling(lexicon):
    set_lists(lexicon, "+colour")
    assert lexicon.standing("colour") is Standing.ALLOWED
    lexicon.set_switches(british=True, family=False)
    set_lists(lexicon, "-colour")
    assert (lexicon.standing("colour"), lexicon.count("cr")) == (Standing.BLOCKED, 1)


def test_family_refuses_rude_words_even_if_a_list_allows_them(lexicon):
    set_lists(lexicon, "+clot +clout")
    before = lexicon.count("ct")
    lexicon.set_switches(british=False, family=True)
    assert [verdict_on(word, lexicon) for word in ("clot", "clout", "cheat")] == [
        Verdict.SLUR,
        Verdict.RUDE,
        Verdict.ACCEPTED,
    ]
    assert lexicon.count("ct") == len(lexicon.words("ct")) == before - 2


def test_rude_words_are_unsuitable_too(lexicon):
    words = ["cat", "cheat", "clot", "clout", "cwt"]
    assert list(filter(lexicon.is_rude, words)) == ["clot", "clout"]
    assert list(filter(lexicon.is_unsuitable, words)) == ["cheat", "clot", "clout"]
    assert list(filter(lexicon.is_abbreviation, words)) == ["cwt"]


def test_the_easy_view_shows_easy_words_and_accepts_all_but_rude_ones(lexicon):
    easy = lexicon.easy
    assert shown(easy) == ["cat", "civet"]
    assert (easy.accepts("cruet"), easy.standing("clout")) == (True, Standing.RUDE)
    assert (lexicon.accepts("clout"), lexicon.count("ct") - easy.count("ct")) == (True, 1)
    set_lists(lexicon, "-cat")
    assert shown(easy) == ["civet"]


def test_a_frozen_view_shows_the_words_of_its_day_and_accepts_todays():
    scowl = {"ct": [Shelf(COMMON, True, " cat cit cot ")]}
    lists = {"added": ["chatbot"], "well_known": ["chatbot"]}
    then = Edition(scowl, Labels(), lambda name: ())
    today = Lexicon(
        scowl, Labels(obscure=frozenset({"cit"})), lambda name: lists.get(name, ()), {1: then}.get
    )
    frozen = today.frozen(1)
    set_lists(today, "-cot")
    assert (shown(today), shown(frozen)) == (["cat", "chatbot"], ["cat", "cit"])
    assert (frozen.accepts("chatbot"), frozen.spells_a_word("chatbot")) == (True, False)
    assert frozen.built_in.words("ct") == ["cat", "cit", "cot"]
