"""A player at Easy, or with Family on, in every mode."""

from datetime import date

import pytest

from spinny_letters.rules.game import events
from spinny_letters.rules.game.chance import Chance
from spinny_letters.rules.game.events import Verdict
from spinny_letters.rules.game.modes import (
    BLITZ,
    CLASSIC,
    EASY_CLASSIC,
    EASY_RELAXED,
    EASY_TIMED,
    PARTY,
    RELAXED,
    SPINNY_CLUES,
    SPINNY_DAILY,
    TIMED,
    TWIST_DAILY,
    Face,
    board_of,
)
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.players import Seat
from spinny_letters.rules.game.values import Round, Setup
from spinny_letters.rules.learn.clue_deals import topped_up
from spinny_letters.rules.learn.pack import Entry
from spinny_letters.rules.record.daily import daily_seed
from spinny_letters.rules.record.review import Review
from spinny_letters.storage.words.built_in import load_lexicon
from tests.lexicons import lexicon_of
from tests.rules.moves import begin, daily_racks, lock, locked

BOARD = "egg gig gin ire rig grin rein ring reign ginger"
protected = pytest.mark.parametrize("family", [False, True], ids=["easy", "family"])


def protect(mode, lexicon, family, seed=1):
    lexicon.set_switches(british=False, family=family)
    game = begin(mode, lexicon, seed, easy=not family)
    lock(game)
    return game


@protected
@pytest.mark.parametrize(
    "mode", [CLASSIC, BLITZ, SPINNY_DAILY, RELAXED, PARTY, TIMED, TWIST_DAILY], ids=board_of
)
def test_a_rude_word_never_scores_and_no_word_can_be_allowed(mode, family):
    words = "ginger gear goer gainer giver" if mode.face is Face.REELS else BOARD
    game = protect(mode, lexicon_of(words, rare="gienr", offensive="gienr"), family)
    assert game.play(Submit("gienr")) == [events.WordRefused("•••••", Verdict.RUDE)]
    assert not game.can_allow(game.play(Submit("gnier"))[0])


@protected
def test_an_unsuitable_word_has_no_slot_on_the_same_shared_rack(family):
    lexicon, day = load_lexicon(), daily_seed(date(2026, 11, 24))
    adult = begin(TWIST_DAILY, lexicon, day)
    racks = daily_racks(lexicon, day)
    assert "heroin" in adult.slots
    game = protect(TWIST_DAILY, lexicon, family, day)
    assert (game.tray.scrambled, "heroin" in game.slots) == (racks[0], False)
    assert game.won  # As when its one full-length word is blocked.
    told = game.play(Submit("heroin"))
    assert told == [events.WordRefused("••••••", events.Verdict.RUDE)]
    game.play(Step.END)
    assert "heroin" not in repr((game.results(), game.bonus_words))


@protected
def test_no_hint_example_or_review_has_an_unsuitable_word(family):
    lexicon = lexicon_of("coat cost cutthroat", unsuitable="cutthroat")
    game = protect(BLITZ, lexicon, family)
    game.play(Step.HINT)
    assert (len(game.puzzle().shape), sorted(game.examples)) == (4, ["coat", "cost"])
    earlier = Round("ct", missed=("cutthroat",))
    review = Review(BLITZ, [earlier], lexicon, easy=not family)
    shown = review.suggestion(earlier), review.examples(earlier, 5), review.answers(earlier)
    assert "coat" in repr(shown) and "cutthroat" not in repr(shown)


def test_clues_reviews_no_unsuitable_word_with_a_protected_player():
    lexicon, due = lexicon_of("cat cheat", unsuitable="cheat"), [Entry("cheat"), Entry("cat")]
    for view, dealt in ((lexicon, due), (lexicon.protected, due[1:])):
        assert topped_up(due, SPINNY_CLUES, view, Chance(1), bool) == dealt


def test_at_easy_the_suggestions_are_short():
    words = "balancing beginning bring building big bang"
    lexicon = lexicon_of(words, easy=words)
    game = locked(lexicon, EASY_RELAXED)
    assert game.examples[:3] == ["big", "bang", "bring"]
    assert game.play(Step.SKIP)[0].answer == "big"
    lock(game)
    game.play(Step.HINT)
    assert game.puzzle().clue == "bang"
    review = Review(EASY_CLASSIC, [], lexicon)
    assert review.examples(Round("bg"), 2) == ["big", "bang"]
    assert review.suggestion(Round("bg", "bang")) == "bring"


@pytest.mark.parametrize(
    ("mode", "meant"), [(EASY_CLASSIC, "carrot"), (PARTY, "carrot"), (BLITZ, "")]
)
def test_at_easy_a_near_miss_is_met_with_its_spelling_unless_the_deals_are_shared(mode, meant):
    words = "coat cost carrot"
    setup = Setup(seats=(Seat("Zoë", easy=True), Seat("Ada")))
    game = begin(mode, lexicon_of(words, easy=words), setup=setup, easy=True)
    lock(game)
    assert game.play(Submit("carot"))[0].meant == meant


def test_so_it_is_on_an_easy_rack():
    words = "fish his ifs sif"
    game = begin(EASY_TIMED, lexicon_of(words, easy=words))
    assert game.play(Submit("fihs"))[0].meant == "fish"
