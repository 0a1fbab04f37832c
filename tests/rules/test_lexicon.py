import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinny_letters.rules.words.edition import COMMON, RARE
from spinny_letters.rules.words.lexicon import Standing
from spinny_letters.rules.words.overrides import OverrideIndex
from tests.lexicons import download, lexicon_of, set_lists


@pytest.fixture
def lexicon():
    """Here "clot" stands for a slur, "clout" for an obscenity and "cit" for junk."""
    return lexicon_of(
        "cut cat clot clout dog",
        uncommon="cadet cit",
        rare="civet",
        abbreviations="ct",
        slurs="clot",
        offensive="clout",
        obscure="cit",
    )


def familiar(lexicon, **limits):
    return [word for _, word in lexicon.familiar("ct", **limits)]


def test_everything_listed_is_accepted_but_a_slur_or_an_abbreviation(lexicon):
    assert lexicon.words("ct") == ["cadet", "cat", "cit", "civet", "clout", "cut"]
    assert lexicon.standing("clot") is Standing.SLUR


@pytest.mark.parametrize("text", ["cot", "", "c", "ca", "cat clot", " cat", "c.t"])
def test_anything_else_is_unknown(lexicon, text):
    assert lexicon.standing(text) is Standing.UNKNOWN


def test_familiar_words_are_common_plain_and_harmless_and_come_commonest_first(lexicon):
    assert familiar(lexicon) == ["cat", "cut", "cadet"]
    assert familiar(lexicon, largest=COMMON) == ["cat", "cut"]


def test_a_block_beats_the_dictionary(lexicon):
    set_lists(lexicon, "-cat")
    assert lexicon.standing("cat") is Standing.BLOCKED
    assert familiar(lexicon) == ["cut", "cadet"]


@pytest.mark.parametrize("word", ["cot", "clot"])
def test_an_allowed_word_is_accepted_but_never_shown(lexicon, word):
    set_lists(lexicon, f"+{word}")
    assert lexicon.standing(word) is Standing.ALLOWED
    assert word in lexicon.words("ct")
    assert word not in familiar(lexicon)


def test_an_allowed_word_can_make_a_new_pair(lexicon):
    set_lists(lexicon, "+zen")
    assert lexicon.pairs() == {"ct", "dg", "zn"}
    assert lexicon.count("zn") == 1


def test_the_players_list_applies_after_the_shipped_one(lexicon):
    set_lists(lexicon, "+cat -zen", shipped="-cat +zen -dog")
    assert [lexicon.accepts(word) for word in ("cat", "zen", "dog")] == [True, False, False]


def test_a_download_only_adds_words_and_they_are_rare(lexicon):
    download(lexicon, "cat cot clot zen")
    assert [lexicon.size(word) for word in ("cat", "cut", "cot")] == [COMMON, COMMON, RARE]
    assert not lexicon.accepts("clot")
    assert "cot" not in familiar(lexicon)
    assert "zn" in lexicon.pairs()


def test_a_smaller_download_takes_back_its_words_but_no_allowed_one(lexicon):
    download(lexicon, "cot cost")
    set_lists(lexicon, "+cot")
    download(lexicon, "")
    assert (lexicon.accepts("cot"), lexicon.accepts("cost")) == (True, False)


def test_the_built_in_list_knows_no_download_and_no_word_list(lexicon):
    before = lexicon.words("ct")
    download(lexicon, "cot")
    set_lists(lexicon, "-cat", shipped="+cost")
    assert lexicon.built_in.words("ct") == before


def test_an_abbreviation_is_refused_until_it_is_allowed_in_a_private_game(lexicon):
    download(lexicon, "ct")
    assert (lexicon.standing("ct"), lexicon.count("ct")) == (Standing.ABBREVIATION, 6)
    set_lists(lexicon, "+ct")
    assert (lexicon.standing("ct"), lexicon.count("ct")) == (Standing.ALLOWED, 7)
    assert lexicon.frozen(2).standing("ct") is Standing.ABBREVIATION


def test_a_shared_deal_takes_built_in_words_alone():
    lexicon = lexicon_of(
        "cat cut color clot", slurs="clot", enable="cruet", british="colour color", everyday="zen"
    )
    shared = lexicon.frozen(2)
    download(lexicon, "cot cruet")
    set_lists(lexicon, "+czzt +clot +colour -cut", shipped="+cqqt +zen")
    assert {shared.standing(word) for word in ("cot", "czzt", "cqqt")} == {Standing.PRIVATE}
    assert (shared.standing("clot"), shared.standing("colour")) == (Standing.SLUR, Standing.BRITISH)
    assert (shared.words("ct"), shared.count("ct")) == (["cat", "cruet"], 1)
    assert (shared.words("zn"), shared.size("zen")) == (["zen"], None)
    lexicon.set_switches(british=True, family=False)
    assert shared.accepts("colour") and lexicon.accepts("czzt")


def test_views_combine_in_any_order_and_protection_changes_no_deck():
    lexicon = lexicon_of("cat cheat clout cut", offensive="clout", unsuitable="cheat", easy="cat")
    set_lists(lexicon, "+czzt")
    shared = lexicon.frozen(2)
    for view in shared.protected, lexicon.protected.frozen(2), shared.easy, lexicon.easy.frozen(2):
        assert view.family and view.is_hidden("cheat") and familiar(view) == ["cat", "cut"]
        assert view.words("ct") == ["cat", "cheat", "cut"]
        assert familiar(view.built_in) == ["cat", "cheat", "cut"] and view.spells_a_word("clout")
    assert familiar(shared) == ["cat", "cheat", "cut"] and not shared.is_hidden("cheat")
    lexicon.set_switches(british=False, family=True)
    assert familiar(shared) == familiar(lexicon) == ["cat", "cut"]


def test_enables_words_are_accepted_and_nothing_more():
    lexicon = lexicon_of("cat", enable="cruet clot clout zebu", slurs="clot", offensive="clout")
    assert (lexicon.standing("cruet"), lexicon.size("cruet")) == (Standing.IN_DICTIONARY, RARE)
    assert lexicon.words("ct") == ["cat", "clout", "cruet"]
    assert lexicon.protected.words("ct") == ["cat", "cruet"]
    assert (lexicon.count("ct"), lexicon.pairs(), familiar(lexicon)) == (1, {"ct"}, ["cat"])
    assert lexicon.spells_a_word("cruet") and not lexicon.frozen(2).spells_a_word("cruet")
    set_lists(lexicon, "-cruet")
    assert lexicon.standing("cruet") is Standing.BLOCKED


WORDS = ["at", "act", "ant", "aunt", "adapt", "to", "too", "taco", "tango"]
some_words = st.sets(st.sampled_from(WORDS))
lists = st.dictionaries(st.sampled_from(WORDS), st.booleans())


@settings(derandomize=True, deadline=None, max_examples=50)
@given(some_words, some_words, st.lists(some_words | st.tuples(lists, lists), max_size=5))
def test_counts_and_words_follow_any_run_of_downloads_and_edits(listed, slurs, changes):
    lexicon = lexicon_of(" ".join(listed), slurs=" ".join(slurs))
    fetched, said = set(), {}
    for change in [set(), *changes]:
        if isinstance(change, set):
            fetched = change
            download(lexicon, " ".join(change))
        else:
            said = change[0] | change[1]
            lexicon.use_overrides(OverrideIndex.of(*change))
        accepted = [w for w in sorted(WORDS) if said.get(w, w in (listed | fetched) - slurs)]
        assert sorted(filter(lexicon.accepts, WORDS)) == accepted
        assert lexicon.words("at") + lexicon.words("to") == accepted
        for shortest in (2, 3, 4):
            counted = lexicon.count("at", shortest) + lexicon.count("to", shortest)
            assert counted == sum(len(word) >= shortest for word in accepted)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(some_words, min_size=7, max_size=7), lists)
def test_every_views_count_and_words_agree_with_its_verdicts(sets, own):
    listed, enable, short, slurs, rude, everyday, fetched = sets
    kinds = {"abbreviations": short - listed, "enable": enable - listed, "everyday": everyday}
    kinds |= {"common": listed, "slurs": slurs, "offensive": rude}
    lexicon = lexicon_of(**{name: " ".join(words) for name, words in kinds.items()})
    download(lexicon, " ".join(fetched))
    lexicon.use_overrides(OverrideIndex.of({}, own))
    for view in lexicon, lexicon.protected, lexicon.frozen(2), lexicon.frozen(2).protected:
        accepted = sorted(filter(view.accepts, WORDS))
        assert view.words("at") + view.words("to") == accepted
        assert view.count("at") + view.count("to") == sum(map(view.counts, WORDS))
        assert {word for word in accepted if not view.counts(word)} <= enable
