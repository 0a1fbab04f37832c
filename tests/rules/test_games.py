from datetime import date, datetime

import pytest
from msgspec.structs import replace

from spinny_letters.rules.game.modes import BLITZ, CLASSIC, MODES, SPINNY_DAILY, Kind, modes_of
from spinny_letters.rules.game.values import Score
from spinny_letters.rules.learn.clue_deals import Target
from spinny_letters.rules.record.challenge import Challenge
from spinny_letters.rules.record.daily import daily_seed
from spinny_letters.rules.record.games import new_game, read_game, write_game
from spinny_letters.rules.record.scores import worth_recording
from tests.lexicons import lexicon_of, made_up_board
from tests.rules.moves import answer, lock

NOW = datetime.fromisoformat("2026-12-25T23:59:30-08:00")
TODAY = daily_seed(date(2026, 12, 25))


def plan(mode, against=None):
    return new_game(mode, "ADA", NOW, "id", 7, against)


def test_each_games_default_mode_comes_first():
    spinny, twist = ([mode.name for mode in modes_of(game)] for game in ("spinny", "twist"))
    assert spinny == ["classic", "blitz", "daily", "relaxed", "jackpot", "clues", "party", "test"]
    assert twist == ["timed", "untimed", "daily", "challenge", "clues"]


def test_only_a_daily_takes_its_seed_from_the_local_date():
    seeds = {board: plan(mode).seed for board, mode in MODES.items()}
    assert seeds == dict.fromkeys(MODES, 7) | {"spinny/daily": TODAY, "twist/daily": TODAY}


def test_a_game_that_passes_midnight_belongs_to_the_date_on_which_it_began():
    game = plan(SPINNY_DAILY)
    game.start(lexicon_of("coat cost"))
    game.advance(45)
    game.score = replace(game.score, name="GRACE")
    answer(game, "coat")
    assert game.score == Score(
        "GRACE", 80, "2026-12-25", "23:59:30-08:00", None, 1, "coat", board="spinny/daily", id="id"
    )


@pytest.mark.parametrize(
    ("mode", "seed", "practice"),
    [(BLITZ, 99, False), (SPINNY_DAILY, TODAY, False), (SPINNY_DAILY, TODAY - 1, True)],
)
def test_a_challenge_brings_its_deals_and_another_days_daily_is_practice(mode, seed, practice):
    saved = plan(mode, Challenge(mode, seed, 1234))
    assert (saved.seed, saved.to_beat, saved.score.practice) == (seed, 1234, practice)


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_a_saved_game_carries_on_with_the_same_clock(mode):
    words = f"{made_up_board('planet', 10)} {made_up_board('fish', 4)}"
    lexicon = lexicon_of(words, easy=words)
    game = plan(mode)
    game.to_beat = 500
    if mode.kind is Kind.CLUES:
        game.targets = (Target("planet", "A clue."),)
    game.start(lexicon)
    if not mode.solo:  # A turn's clock waits for its player.
        lock(game)
    game.advance(10)
    saved = read_game(write_game(game))
    assert (saved, saved.mode, saved.to_beat) == (game, mode, 500)
    assert saved.remaining == (mode.seconds and mode.seconds - 10)


def test_a_game_without_a_point_is_recorded_only_if_it_is_a_daily():
    assert worth_recording(plan(SPINNY_DAILY).score)
    assert not worth_recording(plan(CLASSIC).score)
    assert worth_recording(replace(plan(CLASSIC).score, score=100))
