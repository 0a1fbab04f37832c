"""The mark on a game in which a word scored only thanks to a word list."""

import pytest

from spinny_letters.rules.game.modes import BLITZ, CLASSIC, TWIST_DAILY, UNTIMED, SpinnyMode
from spinny_letters.rules.game.values import Verdict
from spinny_letters.rules.rack.twist import TwistGame
from spinny_letters.rules.reels.spinny import SpinnyGame
from tests.lexicons import download, lexicon_of, set_lists
from tests.rules.moves import lock

private = pytest.mark.parametrize("mode", [CLASSIC, UNTIMED], ids=["spinny", "twist"])
shared = pytest.mark.parametrize("mode", [BLITZ, TWIST_DAILY], ids=["spinny", "twist"])


@pytest.fixture
def lexicon():
    """Both games take "pant", "plant", "planet" and "peat", which stands for a slur."""
    return lexicon_of("planet plant pleat pant peat panel lane late ant net tan ten", slurs="peat")


def open_game(mode, lexicon, saved=None):
    return (SpinnyGame if isinstance(mode, SpinnyMode) else TwistGame)(mode, lexicon, 0, saved)


def marked_after(game, word):
    if isinstance(game, SpinnyGame):
        lock(game)
    assert game.submit(word) is Verdict.ACCEPTED
    return game.tally().marked


@private
@pytest.mark.parametrize("put_away", [False, True])
@pytest.mark.parametrize("word_list", ["own", "shipped"])
@pytest.mark.parametrize("word", ["plat", "peat"])
def test_a_word_allowed_during_a_game_marks_it_once_it_scores(
    mode, lexicon, put_away, word_list, word
):
    game = open_game(mode, lexicon)
    set_lists(lexicon, **{word_list: f"+{word}"})
    if put_away:
        game = open_game(mode, lexicon, game.snapshot())
    assert not marked_after(game, "pant")
    assert marked_after(game, word)


@private
def test_so_does_a_word_unblocked_during_a_game(mode, lexicon):
    set_lists(lexicon, shipped="-pant")
    game = open_game(mode, lexicon)
    set_lists(lexicon, "+pant", shipped="-pant")
    assert marked_after(game, "pant")


@private
def test_the_mark_outlasts_the_word_and_a_save(mode, lexicon):
    game = open_game(mode, lexicon)
    set_lists(lexicon, "+plat")
    marked_after(game, "plat")
    set_lists(lexicon, "")
    assert marked_after(open_game(mode, lexicon, game.snapshot()), "pant")


@private
def test_resuming_twice_does_not_make_a_new_word_an_old_one(mode, lexicon):
    game = open_game(mode, lexicon)
    set_lists(lexicon, "+plat")
    for _ in range(2):
        game = open_game(mode, lexicon, game.snapshot())
    assert marked_after(game, "plat")


@private
def test_a_word_allowed_before_a_private_game_leaves_no_mark(mode, lexicon):
    set_lists(lexicon, "+plat +pent")
    game = open_game(mode, lexicon)
    assert not marked_after(game, "plat")
    assert not marked_after(open_game(mode, lexicon, game.snapshot()), "pent")


@private
def test_nor_does_a_word_that_a_download_brings(mode, lexicon):
    game = open_game(mode, lexicon)
    download(lexicon, "plat")
    assert not marked_after(game, "plat")


@shared
def test_a_shared_game_is_marked_by_the_players_own_words_alone(mode, lexicon):
    set_lists(lexicon, "+plat +pant", shipped="+pent")
    game = open_game(mode, lexicon)
    assert not marked_after(game, "pant")
    game = open_game(mode, lexicon, game.snapshot())
    assert not marked_after(game, "pent")
    assert marked_after(game, "plat")
