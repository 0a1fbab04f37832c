from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinny_letters.rules.game.chance import Chance
from spinny_letters.rules.game.modes import RackKind
from spinny_letters.rules.rack.racks import RackDealer, answers, familiar_answers, scramble, spell
from spinny_letters.rules.rack.tray import Tray
from spinny_letters.rules.words.edition import COMMON, FAMILIAR
from spinny_letters.rules.words.overrides import OverrideIndex
from tests.lexicons import download, lexicon_of, made_up_board, set_lists

word_sets = st.sets(st.text("abc", min_size=2, max_size=5), max_size=15)


def all_racks(lexicon, letters=6, size=COMMON, seed=0):
    dealer = RackDealer(lexicon, Chance(seed))
    return list(iter(lambda: dealer.deal(RackKind(1, letters, size)), None))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.text("abcd", min_size=1, max_size=7), word_sets, word_sets, word_sets, word_sets)
def test_the_solver_agrees_with_brute_force(letters, common, fetched, allowed, blocked):
    lexicon = lexicon_of(" ".join(common))
    download(lexicon, " ".join(fetched))
    lexicon.use_overrides(
        OverrideIndex.of(dict.fromkeys(allowed, True), dict.fromkeys(blocked, False))
    )
    spellings = {"".join(tiles) for n in (3, 4, 5) for tiles in permutations(letters, n)}
    for solver, words in ((answers, common | fetched | allowed), (familiar_answers, common)):
        assert solver(letters, lexicon) == sorted(sorted(spellings & words - blocked), key=len)


def test_each_tile_is_used_at_most_once():
    lexicon = lexicon_of("go egg gig gag ring grin reign inner rigging ginger", rare="erg")
    on_board = ["egg", "gig", "grin", "ring", "reign", "ginger"]
    assert familiar_answers("ginger", lexicon) == on_board
    assert set(answers("ginger", lexicon)) == {*on_board, "erg"}


@pytest.mark.parametrize(("word", "most"), [("planet", 30), ("planets", 40), ("plankets", 50)])
def test_a_rack_has_from_ten_answers_to_a_boardful(word, most):
    boards = [lexicon_of(made_up_board(word, count)) for count in (9, 10, most, most + 1)]
    assert [len(all_racks(lexicon, len(word))) for lexicon in boards] == [0, 1, 1, 0]


def test_only_familiar_answers_count_towards_a_board():
    word, *short = made_up_board("planet", 10).split()
    assert all_racks(lexicon_of(" ".join(short), rare=word)) == []
    assert all_racks(lexicon_of(word, rare=" ".join(short))) == []


def test_commoner_racks_come_first_and_anagrams_make_one_rack():
    lexicon = lexicon_of(
        made_up_board("planet", 10) + " platen", uncommon=made_up_board("chords", 10)
    )
    assert {tuple(all_racks(lexicon, seed=seed)) for seed in range(8)} == {("aelnpt", "cdhors")}
    assert len({all_racks(lexicon, size=FAMILIAR, seed=seed)[0] for seed in range(8)}) == 2


def test_a_word_blocked_after_the_first_deal_makes_no_rack():
    lexicon = lexicon_of(f"{made_up_board('planet', 12)} {made_up_board('chords', 12)}")
    dealer, stage = RackDealer(lexicon, Chance(0)), RackKind(1, 6, COMMON)
    assert dealer.deal(stage)
    set_lists(lexicon, "-planet -chords")
    assert dealer.deal(stage) is None


def test_a_scramble_is_no_answer_and_holds_no_offensive_word():
    lexicon = lexicon_of("stop pots tops", rare="opts", slurs="spot", offensive="sot top")
    set_lists(lexicon, "+post")
    shown = {spell("opst", scramble("opst", lexicon, Chance(seed))) for seed in range(200)}
    unfit = {"stop", "pots", "tops", "opts", "spot", "post", "sotp", "psot"}
    assert shown == set(map("".join, permutations("opst"))) - unfit


def test_if_every_order_has_a_flaw_the_scramble_is_still_no_offensive_word():
    lexicon = lexicon_of(offensive="aaa aab baa aaab")
    shown = {spell("aaab", scramble("aaab", lexicon, Chance(seed))) for seed in range(20)}
    assert shown == {"aaba", "abaa", "baaa"}


def test_a_letter_takes_the_leftmost_free_tile():
    tray = Tray("egg", (2, 0, 1))
    assert tray.follow("gxgg") == [2, None, 1, None]
    assert (tray.scrambled, tray.taken) == ("geg", [2, 1])


def test_tiles_go_back_by_backspace_by_a_click_or_all_at_once():
    tray = Tray("aelnpt", (0, 1, 2, 3, 4, 5))
    tray.follow("plant")
    tray.follow("plan")
    tray.toggle(2)
    tray.toggle(1)
    assert tray.word == "pane"
    tray.clear()
    assert tray.word == ""


def test_a_protected_player_s_scramble_holds_no_unsuitable_word(lexicon):
    def shows_a_gun(view):
        orders = (scramble("begnu", view, Chance(seed)) for seed in range(100))
        return any("gun" in spell("begnu", order) for order in orders)

    assert shows_a_gun(lexicon) and not shows_a_gun(lexicon.protected)
