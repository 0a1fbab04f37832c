"""The rules on the words that ship."""

import pytest

from spinny_letters.rules.game.chance import Chance
from spinny_letters.rules.game.modes import UNTIMED, RackKind
from spinny_letters.rules.rack.racks import RackDealer
from spinny_letters.rules.words.edition import COMMON, FAMILIAR
from spinny_letters.rules.words.lexicon import Standing
from spinny_letters.storage.words import built_in
from tests.rules.moves import answer, begin, locked, win_level


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("hes mes mas ohs dos wot qua non", id="junk"),
        pytest.param("brr", id="a noise"),
        pytest.param("latke", id="ENABLE"),
        pytest.param("gypsy gypsies rape raped raping bitch bitches whore penis", id="offensive"),
    ],
)
def test_some_words_are_accepted_but_never_familiar(lexicon, familiar, words):
    assert all(map(lexicon.accepts, words.split()))
    assert familiar.isdisjoint(words.split())


def test_an_abbreviation_is_no_word_unless_it_is_said_as_one(lexicon):
    assert {lexicon.standing(word) for word in ("etc", "std", "cg")} == {Standing.ABBREVIATION}
    assert lexicon.accepts("app") and lexicon.frozen(2).accepts("ok")


def test_a_frozen_deal_shows_a_protected_player_nothing_unsuitable_today(lexicon):
    for version in (1, 2):
        view = lexicon.frozen(version).protected
        shown = [word for pair in view.pairs() for _, word in view.familiar(pair)]
        assert shown and not any(map(lexicon.is_unsuitable, shown))
        assert lexicon.frozen(version).is_familiar("heroin") and "heroin" not in shown


def test_the_shipped_lists_words_keep_their_points_in_shared_deals(lexicon):
    shared = lexicon.frozen(2)
    for word in ("zen", "wifi", "capybara", "popsicle"):
        assert shared.accepts(word) and shared.size(word) is None


def test_a_second_american_spelling_is_worth_what_the_usual_one_is(lexicon):
    shared = lexicon.frozen(2)
    assert shared.accepts("dreamt") and shared.size("dreamt") == shared.size("dreamed") == COMMON


def test_enable_is_not_read_to_deal_or_to_accept_a_familiar_word(monkeypatch):
    monkeypatch.setattr(built_in, "_enable", lambda pair: pytest.fail("It was read."))
    lexicon = built_in.load_lexicon()
    lexicon.set_switches(british=True, family=True)
    assert answer(locked(lexicon))


def test_harmless_lookalikes_are_familiar(familiar):
    words = "assess cocktail grape class therapist analysis title button peacock spice raccoon"
    assert familiar.issuperset(words.split())


def test_no_labelled_word_is_familiar_and_every_slur_is_refused(lexicon, familiar):
    slurs, offensive, obscure = lexicon.labels
    assert familiar.isdisjoint(slurs | offensive | obscure)
    assert {lexicon.standing(word) for word in slurs} == {Standing.SLUR}


def test_accents_are_folded_and_names_are_left_out(lexicon):
    assert all(map(lexicon.accepts, ["cafe", "cliche", "grey", "donut"]))
    assert not any(map(lexicon.accepts, ["hiromasa", "london", "cat's"]))


def test_classic_keeps_its_tiers_and_repeats_no_pair(lexicon):
    game, pairs = locked(lexicon), []
    for fewest in [150] * 25 + [75] * 25 + [40] * 50 + [15] * 25:
        assert game.possible >= fewest
        assert len(game.examples) >= 3
        pairs.append(answer(game))
    assert len(set(pairs)) == len(pairs)


@pytest.mark.parametrize("letters", [6, 7, 8])
def test_there_are_a_thousand_racks_of_each_length(lexicon, letters):
    dealer = RackDealer(lexicon, Chance(0))
    racks = {dealer.deal(RackKind(1, letters, FAMILIAR)) for _ in range(1000)}
    assert len(racks - {None}) == 1000


def test_word_twist_deals_honest_boards_and_begins_each_length_with_common_words(lexicon, familiar):
    game = begin(UNTIMED, lexicon, 0)
    for level in range(1, 17):
        letters = len(game.tray.rack)
        assert 10 <= len(game.slots) <= {6: 30, 7: 40, 8: 50}[letters]
        assert familiar.issuperset(game.slots)
        if level in (1, 2, 3, 6, 7, 8, 11, 12, 13):
            assert min(lexicon.size(word) for word in game.slots if len(word) == letters) <= COMMON
        win_level(game)
