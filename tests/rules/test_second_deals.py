"""Version 2 of the shared deals. A change to a pinned value changes players' codes and dates."""

from collections import Counter
from datetime import date, datetime, timedelta
from hashlib import sha256

import pytest

from spinny_letters.rules.game.chance import SEEDS
from spinny_letters.rules.game.modes import (
    BLITZ,
    SPINNY_DAILY,
    TWIST_CHALLENGE,
    TWIST_DAILY,
    in_version,
)
from spinny_letters.rules.rack.racks import SHORTEST, ListedRacks
from spinny_letters.rules.record.challenge import Challenge, Flaw, decode, encode
from spinny_letters.rules.record.daily import (
    SECOND_VERSION,
    daily_seed,
    deals_on,
    number_of,
    time_to_next,
)
from spinny_letters.rules.record.games import new_game
from spinny_letters.storage.folder import DATA
from spinny_letters.storage.words.built_in import load_lexicon
from tests.lexicons import download, made_up, set_lists
from tests.rules.moves import daily_racks, resume
from tools.freeze_deals import SUFFIXES, racks_of
from tools.simulate.deals import pairs_of

FIRST = daily_seed(date(2027, 1, 2))
FILES = "a27f422420323b9ab356f17cd972e8aa402c8b9b8449852fb8c70c984490e3db"
PAIRS = {
    0: "vs gg ty hr in dd il sc ir oy hn jd bm mh fk ke kr nc cw cb mo vm yr sw",
    FIRST: "ss ld ey fe in pg am ca nl gn pm ec cp vl rh vt hm fk ga co qt gh yg lc",
    SEEDS - 1: "oe ed ty en wg js fl am er nn qs ve vt hc hh zs po ll va cb gp ak kl qr",
}
RACKS = {0: "esloct tnacoct ucmodonp", FIRST: "seavid ervrees oredvroe"}
CODES = {
    "SPIN2-001G-7447-159J": Challenge(in_version(BLITZ, 2), 12345, 4321),
    "SPIN2-C2TA-HW2X-4KVE": Challenge(in_version(SPINNY_DAILY, 2), FIRST, 2980, marked=True),
    "SPIN2-G2TA-HW00-0F8J": Challenge(in_version(TWIST_DAILY, 2), FIRST, 0),
    "SPIN2-R000-9M0W-4V42": Challenge(TWIST_CHALLENGE, 77, 900),
}


@pytest.fixture(scope="module")
def lexicon():
    """With every choice that a player can make, since none may change a deal."""
    lexicon = load_lexicon()
    lexicon.set_switches(british=True, family=True)
    download(lexicon, made_up(qq=200, zs=200))
    set_lists(lexicon, "+zzzs -dead -deed")
    return lexicon


def test_the_frozen_files_are_as_released():
    data = b"".join(path.read_bytes() for path in sorted((DATA / "spin2").iterdir()))
    assert sha256(data).hexdigest() == FILES


def test_pinned_deals(lexicon):
    assert {seed: " ".join(pairs_of(lexicon, 2, seed)) for seed in PAIRS} == PAIRS
    assert {seed: " ".join(daily_racks(lexicon, seed, TWIST_CHALLENGE)) for seed in RACKS} == RACKS


@pytest.mark.parametrize(("code", "challenge"), CODES.items())
def test_pinned_codes(code, challenge):
    assert (encode(challenge), decode(code)) == (code, challenge)
    assert decode(code.replace("SPIN2", "SPIN1")) is Flaw.TYPO


def test_an_ending_sits_out_three_deals():
    for pairs in map(str.split, PAIRS.values()):
        assert all(len({pair[1] for pair in pairs[n : n + 4]}) == 4 for n in range(21))


def test_every_frozen_slot_can_still_be_filled():
    frozen = load_lexicon().frozen(2)
    words = [word for pair in frozen.pairs() for _, word in frozen.familiar(pair)]
    assert not [word for word in words if frozen.is_rude(word)]
    assert not [word for word in words if len(word) >= SHORTEST and frozen.is_abbreviation(word)]


def test_the_racks_are_suitable_and_few_rest_on_a_suffix(lexicon):
    deck = lexicon.frozen(2).built_in
    assert not any(map(deck.is_unsuitable, deck.racks))
    assert sum(word.endswith(SUFFIXES) for word in deck.racks) < len(deck.racks) / 5
    assert len({"".join(sorted(word)) for word in deck.racks}) == len(deck.racks)
    assert min(Counter(map(len, deck.racks)).values()) > 365


def test_a_list_of_racks_is_gone_round_before_any_comes_back():
    words, stage = ["planet", "garden", "silver", "example"], TWIST_DAILY.stages[0]
    racks = [ListedRacks(words, seed).deal(stage) for seed in range(FIRST, FIRST + 6)]
    assert sorted(racks[:3]) == ["adegnr", "aelnpt", "eilrsv"]
    assert racks[3:] == racks[:3]


def test_a_word_twist_challenge_has_the_dailys_three_racks(lexicon):
    assert [len(rack.letters) for rack in racks_of(lexicon, TWIST_CHALLENGE, 5)] == [6, 7, 8]


@pytest.mark.parametrize(("now", "code"), [("01T23:59:59", "SPIN1"), ("02T00:00:00", "SPIN2")])
def test_the_daily_changes_version_at_a_local_midnight(lexicon, now, code):
    began = datetime.fromisoformat(f"2027-01-{now}+13:00")
    game = new_game(SPINNY_DAILY, "Ada", began, "id", 7)
    game.start(lexicon)
    assert encode(Challenge(*game.deals, game.points)).startswith(code)
    assert not game.score.practice
    assert resume(game, lexicon).deals == deals_on(SPINNY_DAILY, began.date())


def test_a_first_version_code_for_a_later_daily_is_stale():
    now = datetime.fromisoformat(f"{SECOND_VERSION}T12:00+00:00")

    def is_practice(deals):
        return new_game(SPINNY_DAILY, "Ada", now, "id", 7, Challenge(*deals, 0)).score.practice

    assert is_practice((SPINNY_DAILY, FIRST))
    assert not is_practice(deals_on(SPINNY_DAILY, SECOND_VERSION))


def test_dailies_are_numbered_and_change_at_midnight():
    days = date(2025, 12, 31), date(2026, 1, 1), date(2026, 12, 25)
    assert list(map(number_of, days)) == [None, 1, 359]
    assert time_to_next(datetime.fromisoformat("2026-12-31T22:30-08:00")) == timedelta(hours=1.5)
