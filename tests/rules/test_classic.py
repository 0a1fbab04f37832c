import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinny_letters.rules.game.events import ReelsLanded, ReelsStopped, Verdict
from spinny_letters.rules.game.modes import BLITZ, CLASSIC, PARTY, RELAXED, board_of
from spinny_letters.rules.game.moves import Step
from spinny_letters.rules.game.values import Ending, Phase, Round
from spinny_letters.rules.record.games import write_game
from spinny_letters.rules.record.review import Review
from spinny_letters.rules.reels.reels import SLOWING_SECONDS
from tests.lexicons import lexicon_of, made_up, set_lists
from tests.rules.moves import answer, begin, lock, locked, resume, reward, submit, tally

CT = "cat cot cut coat count carpet"


def at_score(lexicon, score, seed=0):
    """A game that has just reached that score, with no pair used up."""
    rounds = [Round("zz", "zzz", 1, score - 100), Round("zn")]
    game = begin(CLASSIC, lexicon, seed, rounds=rounds)
    answer(game, "zen")
    assert game.points == score
    return game


def test_a_game_begins_spinning_with_a_minute_and_its_pair_chosen():
    game = begin(CLASSIC, lexicon_of(CT), 0)
    assert (game.phase, game.remaining, game.pair) == (Phase.SPINNING, 60, "ct")


def test_the_clock_runs_while_the_reels_spin_and_slow():
    game = begin(CLASSIC, lexicon_of(CT), 0)
    game.advance(10)
    assert (game.phase, game.remaining) == (Phase.SPINNING, 50)
    game.play(Step.STOP)
    game.advance(SLOWING_SECONDS / 2)
    assert game.phase is Phase.SLOWING
    game.play(Step.STOP)
    game.advance(SLOWING_SECONDS / 2)
    assert game.phase is Phase.ANSWERING
    assert game.remaining == pytest.approx(50 - SLOWING_SECONDS)


def test_with_the_setting_on_the_reels_stop_by_themselves():
    game = begin(CLASSIC, lexicon_of(CT))
    game.auto_stop = True
    assert (game.advance(0.65), game.advance(0.1)) == ([], [ReelsStopped("ct")])
    assert game.advance(0.6) == [ReelsLanded("ct")]
    submit(game, "cat")
    assert (game.advance(0.85), game.advance(0.1)) == ([], [ReelsStopped("ct")])


@pytest.mark.parametrize("mode", [CLASSIC, RELAXED, PARTY], ids=board_of)
def test_an_abbreviation_is_no_word(mode):
    game = locked(lexicon_of(CT, abbreviations="cwt"), mode)
    assert submit(game, "cwt") is Verdict.ABBREVIATION


def test_no_word_counts_until_the_reels_lock():
    game = begin(CLASSIC, lexicon_of(CT), 0)
    assert submit(game, "cat") is None
    game.play(Step.STOP)
    assert submit(game, "cat") is None


def test_every_word_earns_100_points_and_20_seconds_without_limit_and_the_reels_spin_again():
    game = begin(CLASSIC, lexicon_of(CT, rare="civet"), 0)
    for word in ("cat", "carpet", "civet"):
        assert reward(game, word) == (100, 20)
        assert game.phase is Phase.SPINNING
    assert tally(game) == (300, 3, "carpet", None, False)
    assert game.remaining == pytest.approx(120 - 3 * SLOWING_SECONDS)


@pytest.mark.parametrize("text", ["CAT", " cat ", "cát", "civet", "clout"])
def test_any_accepted_word_that_fits_is_correct(text):
    lexicon = lexicon_of("cat clout", rare="civet", offensive="clout")
    assert submit(locked(lexicon), text) is Verdict.ACCEPTED


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("  ", None),
        ("c4t", Verdict.NOT_LETTERS),
        ("cat cot", Verdict.NOT_LETTERS),
        ("bat", Verdict.WRONG_START),
        ("dog", Verdict.WRONG_START),
        ("cab", Verdict.WRONG_END),
        ("c", Verdict.WRONG_END),
        ("CAT", Verdict.ALREADY_PLAYED),
        ("cut", Verdict.BLOCKED),
        ("clot", Verdict.SLUR),
        ("cxt", Verdict.UNKNOWN),
    ],
)
def test_a_refusal_says_why_and_costs_nothing(text, verdict):
    lexicon = lexicon_of(f"{CT} clot", slurs="clot")
    set_lists(lexicon, "-cut")
    game = locked(lexicon)
    answer(game, "cat")
    lock(game)
    before = write_game(game)
    assert submit(game, text) is verdict
    game.round.refused = ()
    assert write_game(game) == before


def test_one_letter_is_no_word_even_if_it_fits_both_reels():
    game = locked(lexicon_of("dad"))
    assert submit(game, "d") is Verdict.TOO_SHORT
    assert game.matches("d") == (True, False)


def test_each_reel_knows_whether_the_typing_matches_it():
    game = locked(lexicon_of(CT))
    matches = [game.matches(text) for text in ("", "Ca", "bat", "CAT")]
    assert matches == [(False, False), (True, False), (False, True), (True, True)]


def test_classic_has_no_skips_and_no_hints():
    game = locked(lexicon_of(CT))
    assert (game.play(Step.HINT), game.play(Step.SKIP), game.rounds) == ([], [], [Round("ct")])


@pytest.mark.parametrize(
    ("score", "fewest"),
    [(100, 150), (2_499, 150), (2_500, 75), (4_999, 75), (5_000, 40), (9_999, 40), (10_000, 15)],
)
def test_the_score_says_how_many_words_a_pair_must_have(score, fewest):
    lexicon = lexicon_of(f"zen {made_up(ab=200, cd=fewest, ef=fewest - 1)}")
    assert {at_score(lexicon, score, seed).pair for seed in range(12)} == {"ab", "cd"}


def test_no_pair_comes_twice_until_those_in_reach_are_used_up():
    lexicon = lexicon_of(made_up(ab=160, cd=160, ef=160, gh=160, ij=100))
    for seed in range(6):
        game = begin(CLASSIC, lexicon, seed)
        pairs = [answer(game) for _ in range(12)]
        for start in (0, 4, 8):
            assert sorted(pairs[start : start + 4]) == ["ab", "cd", "ef", "gh"]
        assert pairs[3] != pairs[4]
        assert pairs[7] != pairs[8]


def test_a_pair_leaves_its_tier_when_too_few_words_are_left():
    game = begin(CLASSIC, lexicon_of(made_up(ab=150, cd=170)), 0)
    assert [answer(game) for _ in range(8)].count("ab") == 1


def test_if_no_pair_qualifies_the_best_ten_stand_in():
    counts = {f"a{last}": 20 + 5 * n for n, last in enumerate("abcdefghijkl")}
    game = begin(CLASSIC, lexicon_of(made_up(**counts)), 0)
    pairs = [answer(game) for _ in range(20)]
    assert sorted(pairs[:10]) == sorted(pairs[10:]) == list(counts)[2:]


@pytest.mark.parametrize("rare_words", [0, 200])
def test_a_pair_is_dealt_only_while_it_has_three_familiar_words_left(rare_words):
    rare = made_up(ab=200, ct=rare_words)
    game = begin(CLASSIC, lexicon_of("arab adverb count carpet cat cot", rare=rare), 0)
    assert [answer(game), answer(game), game.pair] == ["ct", "ct", "ab"]


def test_every_word_can_be_played_and_then_the_game_ends_and_says_why():
    lexicon = lexicon_of("cat cot", rare="dog zen")
    game = begin(CLASSIC, lexicon, 0)
    for _ in range(4):
        answer(game, min(set(lexicon.words(game.pair)) - set(game.played)))
    assert (game.phase, game.ending, game.points) == (Phase.OVER, Ending.NOTHING_TO_DEAL, 400)


def test_an_empty_lexicon_ends_the_game_at_once():
    game = begin(CLASSIC, lexicon_of(), 0)
    assert (game.ending, game.examples, game.possible) == (Ending.NOTHING_TO_DEAL, [], 0)


def test_possible_counts_the_accepted_words_not_yet_played():
    lexicon = lexicon_of("cat cot cut", rare="civet")
    game = locked(lexicon)
    answer(game, "cat")
    assert game.possible == 3
    set_lists(lexicon, "-cat +cxt")
    assert game.possible == 4


def test_examples_are_up_to_five_unplayed_familiar_words_commonest_first():
    game = locked(lexicon_of("cat cot cut", uncommon="cadet caret cleat comet", rare="civet"))
    answer(game, "cat")
    assert set(game.examples[:2]) == {"cot", "cut"}
    assert len(game.examples) == 5
    assert "civet" not in game.examples


def test_the_secret_example_varies_from_game_to_game():
    assert len({locked(lexicon_of(CT), seed=seed).examples[0] for seed in range(10)}) > 2


@pytest.mark.parametrize("stopped", [False, True])
def test_at_time_out_there_is_a_word_to_reveal_and_nothing_more_counts(stopped):
    game = begin(CLASSIC, lexicon_of("cat"), 0)
    if stopped:
        game.play(Step.STOP)
    game.advance(59.5)
    assert not game.ending
    game.advance(0.5)
    lock(game)
    game.play(Step.END)
    assert submit(game, "cat") is None
    assert (game.ending, game.remaining, game.examples) == (Ending.TIME_UP, 0, ["cat"])


def test_ending_a_game_keeps_its_score_and_stops_its_clock():
    game = locked(lexicon_of(CT))
    answer(game)
    game.play(Step.END)
    game.advance(1000)
    assert (game.ending, game.points) == (Ending.ENDED, 100)


def test_a_pair_on_show_stays_until_its_last_answer_is_blocked():
    lexicon = lexicon_of("cat cot cut dog")
    game = locked(lexicon)
    set_lists(lexicon, "-cat -cot")
    game.words_changed()
    assert (game.pair, game.phase) == ("ct", Phase.ANSWERING)
    set_lists(lexicon, "-cat -cot -cut")
    game.words_changed()
    assert (game.pair, game.phase) == ("dg", Phase.SPINNING)


def test_a_pair_that_turns_unfair_while_the_reels_spin_is_never_shown():
    lexicon = lexicon_of("cat cot cut dig dog dug")
    game = begin(CLASSIC, lexicon, 0)
    first = game.pair
    set_lists(lexicon, f"-{game.examples[0]}")
    game.words_changed()
    assert {first, game.pair} == {"ct", "dg"}


def test_an_edit_after_the_end_does_not_bring_a_game_back():
    lexicon = lexicon_of("cat cot cut dog")
    game = locked(lexicon)
    game.play(Step.END)
    set_lists(lexicon, "-cat -cot -cut")
    game.words_changed()
    assert (game.phase, game.pair) == (Phase.OVER, "ct")


def test_a_game_saved_while_the_reels_slow_resumes_with_them_locked():
    lexicon = lexicon_of(CT)
    game = begin(CLASSIC, lexicon, 0)
    game.play(Step.STOP)
    assert resume(game, lexicon).phase is Phase.ANSWERING


def test_the_review_has_each_round_with_its_time_and_a_longer_word():
    lexicon = lexicon_of("cat cot cut coat", uncommon="cadet", rare="cabaret")
    game = begin(CLASSIC, lexicon, 0)
    for word, seconds in (("coat", 4), ("cabaret", 2.5)):
        game.advance(3)
        game.play(Step.STOP)
        game.advance(SLOWING_SECONDS + seconds)
        submit(game, word)
    rounds = game.records()
    assert [(each.word, each.seconds, each.points) for each in rounds] == [
        ("coat", 4, 100),
        ("cabaret", 2.5, 100),
    ]
    assert list(map(Review(CLASSIC, rounds, lexicon).suggestion, rounds)) == ["cadet", None]


WORDS = "cart coat cost count carpet dong drag drug doing ease else edge zany"
MOVES = {
    "wait": lambda game: game.advance(7.25),
    "lock": lock,
    "hint": lambda game: game.play(Step.HINT),
    "skip": lambda game: game.play(Step.SKIP),
    "refresh": lambda game: game.words_changed(),
    "answer": lambda game: (lock(game), submit(game, next(iter(game.examples), ""))),
    "guess": lambda game: submit(game, "coat"),
}
moves = st.lists(st.sampled_from([*MOVES, "answer", "answer"]), min_size=8, max_size=30)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.integers(0, 999), moves)
def test_the_rules_hold_through_any_play(seed, moves):
    game = begin(CLASSIC, lexicon_of(WORDS), seed)
    for move in moves:
        score, remaining = game.points, game.remaining
        MOVES[move](game)
        left = {w for w in WORDS.split() if w[0] + w[-1] == game.pair and w not in game.played}
        assert game.points == 100 * len(set(game.played)) == 100 * len(game.records())
        assert game.remaining <= remaining + 20 * (game.points > score)
        assert game.possible == len(left)
        assert set(game.examples) == left
        assert left or game.ending is Ending.NOTHING_TO_DEAL
        assert all(each.word[0] + each.word[-1] == each.letters for each in game.records())


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.sampled_from([CLASSIC, BLITZ]), st.integers(0, 999), moves)
def test_a_game_resumed_after_every_move_is_the_same_game(mode, seed, moves):
    def state(game):
        return game, game.examples, game.puzzle(), game.possible

    lexicon = lexicon_of(WORDS)
    game, resumed = begin(mode, lexicon, seed), begin(mode, lexicon, seed)
    for move in moves:
        if not resumed.ending:
            resumed = resume(resumed, lexicon)
        MOVES[move](game)
        MOVES[move](resumed)
        assert state(resumed) == state(game)
