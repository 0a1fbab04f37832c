from datetime import date, datetime

import pytest

from spinny_letters.rules.game.modes import BLITZ, CLASSIC, MODES, SPINNY_DAILY, modes_of
from spinny_letters.rules.game.moves import Step
from spinny_letters.rules.record.challenge import Challenge, daily_seed
from spinny_letters.rules.record.match import Match, new_match, worth_recording
from spinny_letters.rules.record.scores import Score
from spinny_letters.rules.reels.spinny import SLOWING_SECONDS
from tests.lexicons import lexicon_of, made_up_board, set_lists
from tests.rules.moves import answer

NOW = datetime.fromisoformat("2026-12-25T23:59:30-08:00")
TODAY = daily_seed(date(2026, 12, 25))


def begin(mode, against=None):
    return new_match(mode, "ADA", NOW, "id", 7, against)


def test_each_games_default_mode_comes_first():
    spinny, twist = ([mode.name for mode in modes_of(game)] for game in ("spinny", "twist"))
    assert spinny == ["classic", "blitz", "daily", "relaxed", "clues", "party"]
    assert twist == ["timed", "untimed", "daily", "challenge", "clues"]


def test_only_a_daily_takes_its_seed_from_the_local_date():
    seeds = {board: begin(mode).seed for board, mode in MODES.items()}
    assert seeds == dict.fromkeys(MODES, 7) | {"spinny/daily": TODAY, "twist/daily": TODAY}


def test_a_game_that_passes_midnight_belongs_to_the_date_on_which_it_began():
    match = Match(begin(SPINNY_DAILY), lexicon_of("coat cost"))
    match.game.advance(45)
    answer(match.game, "coat")
    match.rename("GRACE")
    assert match.score() == Score(
        "GRACE", 80, "2026-12-25", "23:59:30-08:00", None, 1, "coat", board="spinny/daily", id="id"
    )


@pytest.mark.parametrize(
    ("mode", "seed", "practice"),
    [(BLITZ, 99, False), (SPINNY_DAILY, TODAY, False), (SPINNY_DAILY, TODAY - 1, True)],
)
def test_a_challenge_brings_its_deals_and_another_days_daily_is_practice(mode, seed, practice):
    saved = begin(mode, Challenge(mode, seed, 1234))
    assert (saved.seed, saved.to_beat, saved.score.practice) == (seed, 1234, practice)


def test_a_match_makes_a_challenge_with_its_score_and_its_mark():
    lexicon = lexicon_of("coat cost")
    set_lists(lexicon, "+cxxt")
    match = Match(begin(BLITZ), lexicon)
    answer(match.game, "cxxt")
    assert match.challenge() == Challenge(BLITZ, 7, 80, marked=True)


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_a_saved_match_carries_on_with_the_same_clock(mode):
    words = f"{made_up_board('planet', 10)} {made_up_board('fish', 4)}"
    lexicon = lexicon_of(words, easy=words)
    match = Match(begin(mode)._replace(to_beat=500), lexicon)
    if not match.solo:  # A turn's clock waits for its player.
        match.game.play(Step.STOP)
        match.game.advance(SLOWING_SECONDS)
    match.game.advance(10)
    saved = match.saved()
    assert (saved.mode, saved.to_beat) == (mode, 500)
    assert saved.remaining == (mode.seconds and mode.seconds - 10)
    assert Match(saved, lexicon).saved() == saved


def test_a_game_without_a_point_is_recorded_only_if_it_is_a_daily():
    assert worth_recording(begin(SPINNY_DAILY).score)
    assert not worth_recording(begin(CLASSIC).score)
    assert worth_recording(begin(CLASSIC).score._replace(score=100))
