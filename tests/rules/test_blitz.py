import pytest
from msgspec.structs import replace

from spinny_letters.rules.game.events import Verdict
from spinny_letters.rules.game.modes import BLITZ, SPINNY_DAILY, VERSION, in_version
from spinny_letters.rules.game.moves import Step
from spinny_letters.rules.game.values import Ending, Phase, Round
from spinny_letters.rules.reels.reels import SLOWING_SECONDS
from spinny_letters.storage.words.built_in import load_lexicon
from tests.lexicons import download, lexicon_of, made_up, set_lists
from tests.rules.moves import FREE_SKIPS, answer, begin, blitz_pairs, locked, reward, skip, submit
from tools.simulate import blitz as simulate

CT = "cat coat cost cart carpet"


def test_the_daily_has_the_rules_of_blitz():
    assert replace(SPINNY_DAILY, name="blitz", daily=False) == BLITZ


def test_the_clock_starts_at_a_minute_and_cannot_pass_it():
    game = begin(BLITZ, lexicon_of(CT), 0)
    assert game.remaining == 60
    assert reward(game, "coat") == (80, SLOWING_SECONDS)
    assert game.remaining == 60


def test_the_bonus_falls_from_12_seconds_to_nothing_and_skips_do_not_lower_it():
    game = begin(FREE_SKIPS, lexicon_of(made_up(ct=40)), 0)
    game.advance(30)
    skip(game)
    for bonus in [half / 2 for half in range(24, 0, -1)] + [0, 0, 0]:
        game.advance(bonus)
        assert reward(game)[1] == bonus


def test_words_need_four_letters():
    game = locked(lexicon_of(CT), BLITZ)
    assert submit(game, "cat") is Verdict.TOO_SHORT
    assert game.possible == 4
    assert "cat" not in game.examples
    assert submit(game, "coat") is Verdict.ACCEPTED


@pytest.mark.parametrize(
    ("word", "points"),
    [("coat", 80), ("carpet", 120), ("cadet", 150), ("civet", 200), ("cruet", 200), ("cxxxt", 100)],
)
def test_longer_and_rarer_words_score_more(word, points):
    lexicon = lexicon_of(CT, uncommon="cadet", rare="civet")
    download(lexicon, "cruet")
    set_lists(lexicon, "+cxxxt")
    game = locked(lexicon, replace(BLITZ, shared=False))
    submit(game, word)
    assert game.points == points


@pytest.mark.parametrize("move", [answer, skip])
def test_pairs_get_harder_after_every_six_whether_played_or_skipped(move):
    words = made_up(ab=150, cd=149, ef=75, gh=74, ij=40, kl=39, mn=15, op=14)
    game = begin(FREE_SKIPS, lexicon_of(f"{words} cod odp"), 0)
    for band in ({"ab"}, {"cd", "ef"}, {"gh", "ij"}, {"kl", "mn"}, {"kl", "mn"}):
        assert {move(game) for _ in range(6)} == band


def test_a_last_letter_rests_for_three_deals():
    counts = dict.fromkeys(["as", "bs", "cs", "ds", "es", "ad", "bd", "ae", "be", "at", "bt"], 150)
    lexicon = lexicon_of(made_up(**counts))
    for seed in range(8):
        endings = [last for _, last in blitz_pairs(lexicon, seed, 6)]
        assert all(len(set(endings[start : start + 4])) == 4 for start in range(3))


def test_under_half_of_the_easy_pairs_dealt_end_in_s_d_g_or_y():
    lexicon = load_lexicon()
    endings = [last for seed in range(60) for _, last in blitz_pairs(lexicon, seed, 6)]
    assert sum(map(endings.count, "sdgy")) < len(endings) / 2


def test_a_skip_costs_five_seconds_and_needs_locked_reels():
    game = begin(BLITZ, lexicon_of(CT), 0)
    assert not game.play(Step.SKIP)
    skip(game)
    assert game.remaining == pytest.approx(55 - SLOWING_SECONDS)
    assert (game.phase, game.rounds[0]) == (Phase.SPINNING, Round("ct", skipped=True))
    assert game.score.words == 0


def test_a_skip_that_takes_the_last_seconds_ends_the_game():
    game = locked(lexicon_of(CT), BLITZ)
    game.advance(55)
    game.play(Step.SKIP)
    assert (game.ending, game.remaining) == (Ending.TIME_UP, 0)


@pytest.mark.parametrize(("words", "shape"), [(CT, "ca_p_t"), ("cat coat", "co_t")])
def test_a_hint_is_the_shape_of_a_familiar_answer_and_a_long_one_if_possible(words, shape):
    game = locked(lexicon_of(words, rare="cabaret"), BLITZ)
    assert game.puzzle().shape == ""
    game.play(Step.HINT)
    assert game.puzzle().shape == shape


def test_a_hint_halves_the_points_of_that_round_alone():
    game = locked(lexicon_of(CT), BLITZ)
    game.play(Step.HINT)
    game.play(Step.HINT)
    answer(game, "coat")
    game.play(Step.HINT)  # The reels are spinning.
    answer(game, "cost")
    assert [each.points for each in game.records()] == [40, 80]


def test_a_hint_that_cannot_be_given_costs_nothing():
    game = locked(lexicon_of(rare="civet"), BLITZ)
    game.play(Step.HINT)
    submit(game, "civet")
    assert game.points == 200


def test_even_a_player_who_misses_no_bonus_is_done_in_three_and_a_half_minutes():
    game, elapsed = begin(BLITZ, lexicon_of(made_up(ct=40)), 0), 0
    for _ in range(24):
        wait = min(12, game.remaining / 4)
        game.advance(wait)
        answer(game)
        elapsed += wait + SLOWING_SECONDS
    assert elapsed + game.remaining == pytest.approx(210)


def test_simulated_games_end_in_time_and_the_faster_player_wins():
    results = simulate.simulate(load_lexicon(), games=8)
    assert list(simulate.faults(results)) == []
    assert len(list(simulate.table(results))) == 2 + len(results)


def test_a_simulated_player_gets_the_latest_deals():
    lexicon, player = load_lexicon(), simulate.Player("", 10)
    modes = BLITZ, in_version(BLITZ, VERSION)
    assert len({simulate.Sitting(player, lexicon, 0).play(mode) for mode in modes}) == 1


def test_the_simulation_notices_bad_tuning():
    results = {3: [simulate.Outcome(241, 100, 1, 0)], 5: [simulate.Outcome(240, 100, 1, 0)]}
    assert list(simulate.faults(results)) == [
        "A game at 3 s a word lasted 241 s.",
        "3 s a word beats the next player in only 0% of games.",
    ]
