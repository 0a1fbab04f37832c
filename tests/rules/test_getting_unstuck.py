"""Word Twist's hints and starting lengths, Relaxed, and the Easy level."""

import pytest

from spinny_letters.rules.game import events as e
from spinny_letters.rules.game.events import Verdict
from spinny_letters.rules.game.modes import (
    BLITZ,
    CLASSIC,
    EASY_CLASSIC,
    EASY_RELAXED,
    EASY_TIMED,
    MODES,
    RELAXED,
    TIMED,
    TWIST_DAILY,
    UNTIMED,
    Kind,
    at_level,
    board_of,
)
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.values import Ending, Setup
from spinny_letters.rules.record.scores import rack_lengths
from tests.lexicons import lexicon_of, made_up, made_up_board
from tests.rules.moves import answer, begin, lock, locked, resume, submit, win_level

GINGER = "egg gig gin ire rig grin rein ring reign ginger"


def hint(game):
    game.play(Step.HINT)
    return game.puzzle().clue, game.puzzle().shape


def test_a_hint_is_a_definition_and_then_letters_of_the_full_length_word():
    game = begin(UNTIMED, lexicon_of(GINGER), 0)
    shapes = ["______", "g_____", "gi____", "gin___", "ging__", "ginge_", "ginger"]
    assert [hint(game) for _ in shapes] == [("ginger", shape) for shape in shapes]
    assert not game.can(Step.HINT)
    assert game.play(Submit("ginger"))[0].points == game.points == 37
    assert hint(game) == ("reign", "_____")
    assert game.play(Submit("ring"))[0].points == 45


def test_timed_has_three_hints_a_game_and_the_daily_has_none():
    lexicon = lexicon_of(f"{GINGER} {made_up_board('planet', 10)}")
    game = begin(TIMED, lexicon, 0)
    hint(game), hint(game)
    win_level(game)
    game = resume(game, lexicon)
    assert (game.puzzle().hints_left, game.points) == (1, 37)
    assert [game.play(Step.HINT) for _ in range(2)] == [[e.HintGiven()], []]
    assert Step.HINT not in TWIST_DAILY.steps
    assert begin(TWIST_DAILY, lexicon, 0).play(Step.HINT) == []


def test_a_run_may_start_at_a_longer_rack():
    lexicon = lexicon_of(" ".join(made_up_board(word, 10) for word in ("kingdom", "blanket")))
    game = begin(TIMED, lexicon, 0, setup=Setup(letters=7))
    assert (game.level, len(win_level(game))) == (6, 7)
    game = resume(game, lexicon)
    assert (game.level, len(game.rounds)) == (7, 2)


def test_the_lengths_on_offer_are_those_reached_with_the_same_racks():
    def own(board):
        return {"twist/untimed": 6, "twist/daily": 11}.get(board, 0)

    assert [rack_lengths(mode, own) for mode in (TIMED, EASY_TIMED)] == [[6, 7], [4]]
    assert rack_lengths(TWIST_DAILY, own) == rack_lengths(CLASSIC, own) == []


def test_relaxed_is_ten_pairs_with_no_clock_and_free_skips():
    game = locked(lexicon_of(f"cat {made_up(ct=20)}"), RELAXED)
    game.advance(1e6)
    assert game.play(Submit("cat"))[0] == e.WordAccepted("cat", 60, 0)
    for number in range(2, 11):
        lock(game)
        assert (game.puzzle().round, game.puzzle().rounds) == (number, 10)
        assert game.play(Step.SKIP)[0].seconds == 0
    assert (game.ending, len(game.records()), game.reveal) == (Ending.COMPLETED, 10, [])


def test_relaxed_hints_go_further_each_time_but_leave_a_letter():
    game = locked(lexicon_of("cat cot carpet"), RELAXED)
    shapes = ["c____t", "ca___t", "car__t", "carp_t", "carp_t"]
    assert [hint(game) for _ in shapes] == [("carpet", shape) for shape in shapes]
    assert game.play(Submit("carpet"))[0].points == 60


@pytest.mark.parametrize(("mode", "meant"), [(RELAXED, "carrot"), (BLITZ, ""), (CLASSIC, "")])
def test_only_relaxed_asks_did_you_mean(mode, meant):
    game = locked(lexicon_of("coat cost carrot"), mode)
    assert game.play(Submit("carot")) == [e.WordRefused("carot", Verdict.UNKNOWN, meant)]


def test_easy_applies_to_all_but_the_shared_modes_and_doubles_the_clocks():
    for mode in (each for each in MODES.values() if each.kind in (Kind.SPINNY, Kind.TWIST)):
        easy, standard = at_level(mode, True), at_level(mode, False)
        assert (easy.easy, standard.easy) == (not mode.shared, False)
        assert not easy.easy or easy.seconds == (standard.seconds and 2 * standard.seconds)
    assert board_of(at_level(CLASSIC, True)) == "spinny/classic-easy"


def test_at_the_easy_level_any_word_scores_but_a_rude_one():
    lexicon = lexicon_of("cat cot cut cabaret crapet", easy="cat cot cut", offensive="crapet")
    game = locked(lexicon, EASY_CLASSIC)
    assert sorted(game.examples) == ["cat", "cot", "cut"]
    assert [submit(game, "crapet"), submit(game, "cabaret")] == [Verdict.RUDE, Verdict.ACCEPTED]


@pytest.mark.parametrize(("mode", "rounds"), [(EASY_CLASSIC, 70), (EASY_RELAXED, 10)])
def test_easy_pairs_have_15_easy_words(lexicon, mode, rounds):
    game = begin(mode, lexicon, 1)
    for _ in range(rounds):
        assert len(list(lexicon.easy.familiar(answer(game)))) >= 15


def test_easy_racks_grow_from_four_to_six_and_have_only_easy_slots(lexicon):
    game, lengths = begin(EASY_TIMED, lexicon, 1), []
    for _ in range(12):
        assert len(game.slots) >= 4 and all(map(lexicon.easy.is_familiar, game.slots))
        lengths.append(len(win_level(game)))
    assert lengths == [4] * 3 + [5] * 4 + [6] * 5
