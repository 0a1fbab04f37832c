import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinny_letters.rules.game.events import Verdict
from spinny_letters.rules.game.modes import TIMED, TWIST_DAILY, UNTIMED
from spinny_letters.rules.game.moves import Step
from spinny_letters.rules.game.values import Ending, Phase, Score
from spinny_letters.rules.rack.twist import points
from spinny_letters.rules.record.games import write_game
from spinny_letters.rules.record.result import Result
from spinny_letters.rules.record.review import Review
from tests.lexicons import lexicon_of, made_up_board, set_lists
from tests.rules.moves import begin, resume, submit, tally, win_level

SLOTS = ["egg", "gig", "gin", "ire", "rig", "grin", "rein", "ring", "reign", "ginger"]


@pytest.fixture
def lexicon():
    """One rack. "rieggn" stands for a rare word of full length, and "neg" for a slur."""
    return lexicon_of(f"{' '.join(SLOTS)} in neg", rare="erg rieggn", slurs="neg")


@pytest.fixture
def game(lexicon):
    return begin(TIMED, lexicon, 0)


def many_racks(**more):
    """Six common racks of each length."""
    words = (stem + last for stem in ("abcde", "fghijk", "lmnopqr") for last in "uvwxyz")
    return lexicon_of(" ".join(made_up_board(word[::-1], 10) for word in words), **more)


def test_the_slots_are_the_familiar_answers_by_length_and_alphabet(game):
    assert game.slots == SLOTS
    assert sorted(game.tray.scrambled) == sorted("ginger")
    assert (game.level, game.remaining, game.won) == (1, 120, False)


def test_points_by_length():
    assert [points("a" * length) for length in range(3, 9)] == [30, 45, 60, 75, 90, 105]


def test_any_other_accepted_word_scores_as_a_bonus(game):
    assert [submit(game, "RING"), submit(game, "erg")] == [Verdict.ACCEPTED] * 2
    assert (tally(game), game.bonus_words) == ((75, 2, "ring", 1, False), ["erg"])


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("", None),
        ("in", Verdict.TOO_SHORT),
        ("inner", Verdict.NOT_ON_RACK),
        ("cat", Verdict.NOT_ON_RACK),
        ("Egg", Verdict.ALREADY_PLAYED),
        ("gig", Verdict.BLOCKED),
        ("neg", Verdict.SLUR),
        ("gre", Verdict.UNKNOWN),
    ],
)
def test_a_refusal_says_why_and_costs_nothing(game, lexicon, text, verdict):
    set_lists(lexicon, "-gig")
    submit(game, "egg")
    before = write_game(game)
    assert submit(game, text) is verdict
    game.round.refused = ()
    assert write_game(game) == before


@pytest.mark.parametrize("word", ["ring", "gner"])
def test_the_tiles_go_back_after_a_word_and_it_can_be_recalled(game, word):
    game.tray.follow(word)
    submit(game, game.tray.word)
    assert game.tray.word == ""
    submit(game, "")
    assert game.last_word == word


@pytest.mark.parametrize("word", ["ginger", "rieggn"])
def test_any_full_length_word_wins_and_the_player_may_keep_looking(game, word):
    submit(game, word)
    assert (game.won, game.phase) == (True, Phase.ANSWERING)
    game.play(Step.NEXT)
    assert submit(game, "egg") is Verdict.ACCEPTED


@pytest.mark.parametrize(
    ("close", "ending"),
    [
        (lambda game: game.advance(120), Ending.TIME_UP),
        (lambda game: game.play(Step.FINISH), Ending.GAVE_UP),
    ],
)
def test_a_round_without_a_full_length_word_ends_the_game(lexicon, close, ending):
    lost, won = begin(TIMED, lexicon, 0), begin(TIMED, lexicon, 0)
    for game, word in ((lost, "reign"), (won, "ginger")):
        submit(game, word)
        close(game)
        assert submit(game, "egg") is None
    assert (lost.phase, lost.ending, lost.points) == (Phase.OVER, ending, 60)
    assert (won.phase, won.ending) == (Phase.BETWEEN_LEVELS, None)


def test_a_full_board_ends_the_round_and_bonus_words_do_not_fill_it(game):
    for word in ["erg", *reversed(SLOTS)]:
        assert game.phase is Phase.ANSWERING
        submit(game, word)
    assert game.phase is Phase.BETWEEN_LEVELS


def test_untimed_has_no_clock(lexicon):
    game = begin(UNTIMED, lexicon, 0)
    game.advance(1e6)
    assert (game.phase, game.remaining) == (Phase.ANSWERING, None)


def test_each_level_has_two_minutes_and_no_time_passes_between_them():
    game = begin(TIMED, many_racks(), 0)
    game.advance(119)
    submit(game, game.slots[-1])
    game.play(Step.FINISH)
    game.advance(500)
    game.play(Step.NEXT)
    assert (game.level, game.remaining, game.found, game.points) == (2, 120, [], 75)
    assert [each.seconds for each in game.rounds] == [119, 0]


@pytest.mark.parametrize("mode", [TIMED, UNTIMED])
def test_racks_grow_at_levels_6_and_11_and_none_comes_twice(mode):
    game = begin(mode, many_racks(), 0)
    racks = [win_level(game) for _ in range(16)]
    assert [len(rack) for rack in racks] == [6] * 5 + [7] * 5 + [8] * 6
    assert len(set(racks)) == 16
    assert (game.ending, game.level) == (Ending.NOTHING_TO_DEAL, 16)
    assert game.points == 5 * 75 + 5 * 90 + 6 * 105


def test_a_word_scores_again_in_another_round():
    words = " ".join([*SLOTS, "eggcup", made_up_board("cupeg", 12)])
    game = begin(TIMED, lexicon_of(words), 0)
    for _ in range(2):
        assert submit(game, "egg") is Verdict.ACCEPTED
        win_level(game)


def test_a_new_rack_has_no_word_to_recall():
    game = begin(TIMED, many_racks(), 0)
    win_level(game)
    assert game.last_word == ""


@pytest.mark.parametrize(("word", "first_level"), [("ginger", 4), ("gingers", 9), ("gingerly", 14)])
def test_less_common_racks_join_in_after_three_levels_of_each_length(word, first_level):
    def level_dealt(seed):
        game = begin(TIMED, lexicon, seed)
        racks = [win_level(game) for _ in range(first_level)]
        return next((n for n, rack in enumerate(racks, 1) if sorted(rack) == sorted(word)), None)

    lexicon = many_racks(uncommon=made_up_board(word, 14))
    assert set(map(level_dealt, range(12))) == {first_level, None}


def test_racks_follow_the_players_word_list(lexicon):
    set_lists(lexicon, "-ginger")
    assert begin(TIMED, lexicon, 0).ending is Ending.NOTHING_TO_DEAL


def test_a_game_ends_only_once(game):
    game.advance(120)
    game.play(Step.END)
    game.play(Step.FINISH)
    assert game.ending is Ending.TIME_UP


def test_without_a_rack_the_game_ends_at_once():
    game = begin(TIMED, lexicon_of("cat"), 0)
    game.words_changed()
    assert (game.ending, game.rounds, game.points) == (Ending.NOTHING_TO_DEAL, [], 0)


def test_ending_a_game_keeps_its_score_and_level(game):
    submit(game, "egg")
    game.play(Step.END)
    assert (game.ending, tally(game)) == (Ending.ENDED, (30, 1, "egg", 1, False))


def test_a_word_blocked_in_mid_round_loses_its_slot_but_keeps_its_points(game, lexicon):
    submit(game, "egg")
    set_lists(lexicon, "-egg -gig")
    game.words_changed()
    assert (game.slots, game.points, game.won) == (SLOTS[2:], 30, False)
    set_lists(lexicon, "")
    game.words_changed()
    assert game.slots == SLOTS


def test_the_level_can_be_won_after_its_only_long_word_is_blocked(game, lexicon):
    set_lists(lexicon, "-ginger -rieggn")
    game.words_changed()
    assert submit(game, "ginger") is Verdict.BLOCKED
    game.play(Step.FINISH)
    assert game.phase is Phase.BETWEEN_LEVELS


def test_blocking_the_last_empty_slot_fills_the_board(game, lexicon):
    for word in SLOTS[1:]:
        submit(game, word)
    set_lists(lexicon, "-egg")
    game.words_changed()
    assert game.phase is Phase.BETWEEN_LEVELS


def test_the_review_has_the_longest_word_found_and_the_longest_missed(game, lexicon):
    game.advance(12.5)
    submit(game, "egg")
    submit(game, "ginger")
    (record,) = game.records()
    assert (record.word, record.seconds, record.points) == ("ginger", 12.5, 105)
    assert Review(TIMED, [record], lexicon).longest_missed(record) == "reign"


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.integers(0, 999), st.sets(st.integers(0, 5)))
def test_a_shuffle_always_changes_the_order_and_spells_nothing_it_should_not(seed, taken):
    """The rack has only six spellings, so every rule is put to the test."""
    answers = "aaaaab aaa aab aba baa aaaa aaab aaba abaa baaa"
    game = begin(TIMED, lexicon_of(answers, rare="baaaaa", offensive="aabaaa"), seed)
    tray = game.tray
    for tile in taken:
        tray.toggle(tile)
    word = tray.word
    for _ in range(4):
        before = tray.scrambled
        assert before in ("abaaaa", "aaabaa", "aaaaba")
        game.play(Step.SHUFFLE)
        assert tray.scrambled != before
        assert (sorted(tray.order), tray.word) == (list(range(6)), word)


def test_a_shuffle_moves_even_the_one_tile_that_is_left(game):
    game.tray.follow("ginge")
    for _ in range(30):
        place = game.tray.scrambled.index("r")
        game.play(Step.SHUFFLE)
        assert game.tray.scrambled.index("r") != place


def test_shuffles_keep_finding_new_orders(game):
    assert len({game.play(Step.SHUFFLE) and game.tray.scrambled for _ in range(10)}) > 5


def test_the_daily_is_three_timed_racks_whether_they_are_won_or_not():
    game = begin(TWIST_DAILY, many_racks(), 0)
    for letters in (6, 7, 8):
        assert (len(game.tray.rack), game.remaining) == (letters, 120)
        assert game.phase is Phase.ANSWERING
        game.advance(120)
        game.play(Step.NEXT)
    assert (game.ending, game.level) == (Ending.COMPLETED, 3)


@pytest.mark.parametrize(("boards", "rank", "to_next"), [(3, 5, None), (1, 1, 1), (0, 0, 5)])
def test_shared_racks_rank_by_the_share_of_all_their_slots(boards, rank, to_next):
    game = begin(TWIST_DAILY, many_racks(), 1)
    for _ in range(boards):
        game.play(Step.NEXT)
        for word in game.slots:
            submit(game, word)
    game.play(Step.END)
    result = Result(*game.results()[0])
    assert (result.ranks_by_slots, *result.rank[:2]) == (True, rank, to_next)


def test_a_private_game_and_one_known_only_by_its_score_rank_by_points(game):
    submit(game, "ginger")
    assert Result(game.score, game.details()).rank == (0, 75, 0.5)
    assert Result(Score("ADA", 1_100, board="twist/daily")).rank.number == 2


MOVES = {
    "wait": lambda game: game.advance(25.25),
    "short word": lambda game: submit(game, game.slots[0]),
    "long word": lambda game: submit(game, game.slots[-1]),
    "finish": lambda game: game.won and game.play(Step.FINISH),
    "next": lambda game: game.play(Step.NEXT),
}


@settings(derandomize=True, deadline=None, max_examples=30)
@given(
    st.sampled_from([TIMED, UNTIMED, TWIST_DAILY]),
    st.integers(1, 999),
    st.lists(st.permutations(list(MOVES)), min_size=3, max_size=8),
)
def test_a_game_resumed_after_every_move_is_the_same_game(mode, seed, turns):
    def state(game):
        return game, game.slots, game.won

    lexicon = many_racks()
    game, resumed = begin(mode, lexicon, seed), begin(mode, lexicon, seed)
    for move in (move for turn in turns for move in turn):
        if not resumed.ending:
            resumed = resume(resumed, lexicon)
        MOVES[move](game)
        MOVES[move](resumed)
        assert state(resumed) == state(game)


def test_a_resumed_game_deals_no_rack_again():
    lexicon = many_racks()
    game, racks = begin(TIMED, lexicon, 0), set()
    for _ in range(5):
        game = resume(game, lexicon)
        racks.add(win_level(game))
    assert len(racks) == 5
