"""Ranks, stars, comparisons and the review."""

import pytest
from msgspec.structs import replace

from spinny_letters.rules.game.modes import BLITZ, CLASSIC, MODES, TIMED
from spinny_letters.rules.game.ranks import Rank, board_rank, rank_on, stars_for
from spinny_letters.rules.game.values import Round, Score
from spinny_letters.rules.record.result import Result
from spinny_letters.rules.record.review import Review
from spinny_letters.rules.record.scores import Comparison, compare
from tests.lexicons import lexicon_of
from tests.rules.moves import answer, begin

LEXICON = lexicon_of(
    "vase value vulnerable violence venue gin ring reign ginger",
    uncommon="vestige",
    rare="vassalage",
    unsuitable="violence",
)


def played(word, points, **more):
    return Round("ve", word, 1, points, (word,), **more)


def suggestion(mode, record, *others):
    return Review(mode, [record, *others], LEXICON).suggestion(record)


def test_a_rank_and_the_way_to_the_next():
    ranks = [rank_on((0, 100, 500), score) for score in (0, 100, 200, 900)]
    assert ranks == [Rank(0, 100, 0), Rank(1, 400, 0), Rank(1, 300, 0.25), Rank(2, None, 1)]


@pytest.mark.parametrize("mode", [mode for mode in MODES.values() if mode.top_ten])
def test_a_ladder_has_six_rising_ranks(mode):
    assert list(mode.ladder) == sorted(set(mode.ladder))
    assert (mode.ladder[0], len(mode.ladder)) == (0, 6)


@pytest.mark.parametrize("slots", [4, 10, 23, 50])
def test_only_a_full_board_has_the_top_rank(slots):
    ranks = [board_rank(filled, slots).number for filled in range(slots + 1)]
    assert (ranks == sorted(ranks), ranks[0], ranks.count(5), ranks[-1]) == (True, 0, 1, 5)


def test_a_won_level_has_one_to_three_stars():
    assert [stars_for(filled, 20, True) for filled in (1, 6, 7, 15, 16)] == [1, 1, 2, 2, 3]
    assert [stars_for(filled, 20, False) for filled in (0, 1, 19)] == [0, 1, 2]


def test_a_game_is_compared_with_the_earlier_ones_that_count():
    game = Score("A", 500, "2026-12-24", id="new")
    own = [game, Score("A", 300), Score("A", 600), Score("A", 1, practice=True)]
    assert compare(game, [*own, Score("A", 1, "2026-12-25")]) == Comparison(2, 1)


def test_a_new_best_beats_an_earlier_game_and_is_neither_marked_nor_practice():
    game = Score("A", 500)
    assert [Result(game, None, best).is_new_best for best in (400, 500, None)] == [
        True,
        False,
        False,
    ]
    assert not Result(replace(game, marked=True), None, 400).is_new_best
    assert not Result(replace(game, practice=True), None, 400).is_new_best


def test_the_suggestion_is_worth_more_or_is_left_out():
    assert suggestion(BLITZ, played("vase", 80)) == "vulnerable"
    assert suggestion(BLITZ, played("vulnerable", 200)) == "vestige"
    assert suggestion(BLITZ, played("vassalage", 360)) is None
    assert suggestion(BLITZ, played("vassalage", 180, hints=1)) is None


def test_in_classic_the_suggestion_is_longer_suitable_and_unplayed():
    assert suggestion(CLASSIC, played("vassalage", 100)) == "vulnerable"
    assert suggestion(CLASSIC, played("value", 100), played("vulnerable", 100)) == "vestige"
    assert suggestion(CLASSIC, played("vulnerable", 100)) is None
    assert suggestion(CLASSIC, Round("ve", missed=("venue",))) == "venue"


def test_all_the_answers_have_the_players_marked_and_refusals_their_spelling():
    record = played("vassalage", 360, refused=("vulnrable", "vzzze"))
    review = Review(BLITZ, [record, played("vase", 80)], LEXICON)
    assert [word for word, own in review.answers(record) if own] == ["vase", "vassalage"]
    assert len(review.answers(record)) == 7
    assert review.latest_refusals(6) == [("vulnrable", "vulnerable", False), ("vzzze", None, True)]


def test_a_rack_is_reviewed_as_a_word():
    record = Round("egginr", "ring", 1, 45, ("ring",), ("rieng",), ("gin", "reign", "ginger"))
    review = Review(TIMED, [record], LEXICON)
    assert review.rack_word(record) == review.suggestion(record) == "ginger"
    assert review.answers(record)[:2] == [("gin", False), ("ring", True)]
    won = replace(record, word="ginger", missed=("reign",))
    assert (review.rack_word(won), review.suggestion(won)) == ("ginger", None)


def test_the_review_offers_no_word_that_is_too_short_for_the_mode():
    lexicon = lexicon_of("vase", uncommon="vie")
    record = played("vase", 80, refused=("viie",))
    review = Review(BLITZ, [record], lexicon)
    assert (review.suggestion(record), review.refusals(record)) == (None, [("viie", None, True)])


def test_the_review_knows_how_many_words_each_pair_was_said_to_have():
    game, said = begin(BLITZ, LEXICON), []
    for _ in range(2):
        said.append(game.possible)
        answer(game)
    review = Review(BLITZ, game.records(), LEXICON)
    assert [review.possible(0), review.possible(1)] == said == [7, 6]
