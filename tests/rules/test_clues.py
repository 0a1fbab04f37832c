from itertools import islice

import pytest

from spinny_letters.rules.game import events
from spinny_letters.rules.game.chance import Chance
from spinny_letters.rules.game.events import Verdict
from spinny_letters.rules.game.modes import CLASSIC, SPINNY_CLUES, TIMED, TWIST_CLUES
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.ranks import rank_on
from spinny_letters.rules.game.values import Ending, Phase, Puzzle, Round
from spinny_letters.rules.learn import clue_deals
from spinny_letters.rules.learn.class_table import Miss, Row, class_table
from spinny_letters.rules.learn.clue_deals import Target
from spinny_letters.rules.learn.own_words import Grade, OwnWord, grade, rescheduled
from spinny_letters.rules.learn.pack import Entry
from spinny_letters.rules.record.review import Review
from tests.lexicons import lexicon_of, made_up
from tests.rules.moves import begin, resume
from tools.simulate import schedule

LEXICON = lexicon_of("garden danger gallon gun desert dessert cat until", offensive="damn")
FACES = pytest.mark.parametrize("mode", [SPINNY_CLUES, TWIST_CLUES], ids=["reels", "rack"])


def clues(mode, *words, clue="a clue"):
    targets = tuple(Target(word, clue) for word in words)
    return landed(begin(mode, LEXICON, 1, targets=targets))


def landed(game):
    game.advance(1.1)
    return game


def play(game, *moves):
    """Returns the first event of the last move."""
    for move in moves:
        happened = game.play(move if isinstance(move, Step) else Submit(move))
        landed(game)
    return happened[0]


def test_the_reels_land_by_themselves_on_the_first_and_last_letters():
    game = begin(SPINNY_CLUES, LEXICON, targets=(Target("garden", "", True),))
    assert game.puzzle() == Puzzle("", "______", "garden", 1, 1, length=6)
    assert game.advance(1.1) == [events.ReelsStopped("gn"), events.ReelsLanded("gn")]
    assert game.puzzle() == Puzzle("gn", "g____n", "garden", 1, 1, length=6)


@pytest.mark.parametrize("word", ["cat", "aab", "february", "representative"])
def test_the_rack_is_the_word_scrambled_and_no_shuffle_spells_it(word):
    game = clues(TWIST_CLUES, word)
    for _ in range(8):
        assert sorted(game.puzzle().letters) == sorted(word)
        assert game.puzzle().letters != word
        game.play(Step.SHUFFLE)


@FACES
@pytest.mark.parametrize("size", [1, 7, 25])
def test_a_flawless_game_of_any_size_has_the_top_rank_though_no_dictionary_has_it(mode, size):
    words = made_up(fy=size).split()
    game = clues(mode, *words)
    play(game, *(word.upper() for word in words))
    assert (game.ending, game.points, game.score.marked) == (Ending.COMPLETED, 1000, False)
    assert rank_on(mode.ladder, game.points).to_next is None


@pytest.mark.parametrize("size", [1, 9, 15, 25])
def test_misspelling_every_word_once_earns_no_more_than_the_second_rank(size):
    words = made_up(fy=size).split()
    game = clues(SPINNY_CLUES, *words)
    play(game, *(typed for word in words for typed in (f"{word[:-1]}qy", word)))
    assert game.ending is Ending.COMPLETED and game.rank.number == 1


@pytest.mark.parametrize(
    ("mode", "target", "typed", "verdict", "counts"),
    [
        (SPINNY_CLUES, "garden", "gallon", Verdict.ANOTHER_WORD, False),
        (SPINNY_CLUES, "garden", "gun", Verdict.ANOTHER_WORD, False),
        (SPINNY_CLUES, "garden", "arde", Verdict.ONLY_MIDDLE, False),
        (SPINNY_CLUES, "garden", "gard3n", Verdict.NOT_LETTERS, False),
        (SPINNY_CLUES, "garden", "gardin", Verdict.NEAR_MISS, True),
        (SPINNY_CLUES, "garden", "cat", Verdict.NOT_THE_WORD, True),
        (SPINNY_CLUES, "dessert", "desert", Verdict.NEAR_MISS, True),
        (TWIST_CLUES, "garden", "danger", Verdict.ANOTHER_WORD, False),
        (TWIST_CLUES, "garden", "gardne", Verdict.NEAR_MISS, True),
    ],
)
def test_only_a_wrong_spelling_is_a_miss_and_it_costs_as_a_hint_does(
    mode, target, typed, verdict, counts
):
    game = clues(mode, target)
    assert play(game, typed, typed).verdict is verdict
    play(game, target)
    assert (game.points, game.records()[0].refused) == (750 if counts else 1000, (typed,) * counts)


def test_a_near_miss_lines_up_the_right_letters():
    missing = play(clues(SPINNY_CLUES, "february"), "febuary").likeness
    assert (missing.shape, all(missing.right)) == ("feb_uary", True)
    assert play(clues(SPINNY_CLUES, "until"), "untill").likeness.right == (*[True] * 5, False)


def test_a_rude_guess_is_hidden_in_the_event_and_kept_for_the_teacher():
    game = clues(SPINNY_CLUES, "garden")
    assert (play(game, "damn").word, game.records()[0].refused) == ("••••", ("damn",))


@pytest.mark.parametrize(
    ("mode", "shapes"),
    [(SPINNY_CLUES, ["ga___n", "gar__n"]), (TWIST_CLUES, ["g_____", "ga____"])],
)
def test_each_hint_gives_a_letter_and_lowers_the_points(mode, shapes):
    game = clues(mode, "garden")
    assert [play(game, Step.HINT) and game.puzzle().shape for _ in shapes] == shapes
    assert play(game, "garden").points == 563


@FACES
def test_hints_end_when_the_word_is_whole(mode):
    game = clues(mode, "cat")
    while game.can(Step.HINT):
        game.play(Step.HINT)
    assert game.puzzle().shape == "cat"


@FACES
def test_a_skipped_word_is_shown_and_comes_once_more_for_half(mode):
    game = clues(mode, "garden", "cat")
    assert play(game, Step.SKIP) == events.Skipped(answer="garden", comes_again=True)
    assert (game.puzzle().round, game.puzzle().rounds) == (1, 2)
    assert play(game, Step.SKIP, "garden").points == 250
    assert play(game, Step.SKIP) == events.Skipped(answer="cat", comes_again=False)
    assert game.ending is Ending.COMPLETED


@FACES
def test_a_word_with_no_clue_is_shown_for_a_moment(mode):
    game = clues(mode, "february", clue="")
    assert game.puzzle().glimpse == "february"
    assert events.WordHidden() in game.advance(3)
    assert (game.puzzle().glimpse, game.advance(3)) == ("", [])


def test_a_clue_never_gives_its_word_away():
    assert clues(TWIST_CLUES, "cat", clue="The Cat purrs.").puzzle().text == "The ____ purrs."


@FACES
def test_a_game_carries_on_from_its_save(mode):
    game = clues(mode, "garden", "cat", "until")
    play(game, Step.SKIP, "cat", "untill", Step.HINT)
    again = resume(game, LEXICON)
    assert again.records() == game.records()
    play(landed(again), "until", "garden")
    assert (again.phase, again.points) == (Phase.OVER, 333 + 188 + 167)


@pytest.mark.parametrize(("size", "dealt"), [(25, 25), (26, 10)])
def test_a_small_pack_is_played_whole_in_a_new_order_each_time(size, dealt):
    entries = [Entry(word, word[1:]) for word in made_up(ct=size).split()]
    one, other = (clue_deals.from_pack(entries, SPINNY_CLUES, Chance(seed)) for seed in (1, 2))
    assert (len(set(one)), set(one) <= set(entries), one != other) == (dealt, True, True)


def test_the_rack_takes_three_to_fourteen_letters():
    entries = [Entry("a" * length) for length in (2, 3, 14, 15)]
    assert clue_deals.playable(entries, TWIST_CLUES) == entries[1:3]
    assert clue_deals.playable(entries, SPINNY_CLUES) == entries


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (Round("ct", "cat"), Grade.GOOD),
        (Round("ct", "cat", hints=1), Grade.HARD),
        (Round("ct", "cat", refused=("cet",)), Grade.HARD),
        (Round("ct", "cat", refused=("cet",), hints=1), Grade.AGAIN),
        (Round("ct", skipped=True), Grade.AGAIN),
    ],
)
def test_hints_and_misses_make_the_grade(record, expected):
    assert grade(record) is expected


def test_a_remembered_word_waits_longer_each_time_and_a_forgotten_one_comes_back_soon():
    own, waits = OwnWord("cat", 700_000), []
    for _ in range(3):
        own = rescheduled(own, Grade.GOOD, own.due)
        waits.append(own.due - own.reviewed)
    assert (1 <= waits[0] < waits[1] < waits[2], own.learned) == (True, True)
    assert rescheduled(own, Grade.AGAIN, own.reviewed) == own
    forgotten = rescheduled(own, Grade.AGAIN, own.due)
    assert (forgotten.due - own.due < 7, forgotten.learned) == (True, False)


def test_a_simulated_player_learns_most_of_the_words_that_beat_them(lexicon):
    assert schedule.report(lexicon, 1) == []


@pytest.mark.parametrize("reviews", [1, 4])
def test_a_word_reviewed_under_a_clock_a_year_ahead_and_then_missed_is_due_within_days(reviews):
    own = OwnWord("cat", 700_000, "Purrs.", pack_id="pets")
    for left in reversed(range(reviews)):
        today = own.due
        own = rescheduled(own, Grade.GOOD, today + (0 if left else 365))
    missed = rescheduled(own, Grade.AGAIN, today)
    assert 1 <= missed.due - today < 7
    assert (missed.reviewed, missed.clue, missed.pack_id) == (today, "Purrs.", "pets")


@pytest.mark.parametrize(
    ("word", "easy", "joins"),
    [("gun", False, False), ("garden", False, False), ("gallon", False, True), ("gun", True, True)],
)
def test_an_adult_does_not_drill_an_everyday_word_for_a_missed_pair(word, easy, joins):
    lexicon = lexicon_of("gun garden gallon", easy="garden")
    review = Review(CLASSIC, [Round("gn", missed=(word,))], lexicon, easy)
    assert list(review.words_that_beat(Ending.TIME_UP)) == [Entry(word)] * joins


@pytest.mark.parametrize(
    ("mode", "record", "ending", "words"),
    [
        (CLASSIC, Round("gn", missed=("garden",)), Ending.TIME_UP, ["garden"]),
        (CLASSIC, Round("gn", missed=("garden",)), Ending.ENDED, []),
        (CLASSIC, Round("gn", missed=("gallon",), skipped=True), Ending.ENDED, ["gallon"]),
        (CLASSIC, Round("gn", "gun", refused=("galon",)), Ending.ENDED, ["gallon"]),
        (TIMED, Round("adegnr", missed=("den", "garden")), Ending.GAVE_UP, ["garden"]),
        (TIMED, Round("adegnr", "danger", missed=("garden",)), Ending.TIME_UP, []),
        (TWIST_CLUES, Round("act", skipped=True, target="cat"), Ending.ENDED, ["cat"]),
        (TWIST_CLUES, Round("act", missed=("cat",), target="cat"), Ending.ENDED, []),
    ],
)
def test_which_words_beat_the_player(mode, record, ending, words):
    beat = Review(mode, [record], LEXICON).words_that_beat(ending)
    assert [entry.word for entry in islice(beat, 5)] == words


def test_the_class_table_counts_first_tries_on_the_words_that_the_pack_has_now():
    ada, ben = (clues(SPINNY_CLUES, "garden", "until", "cat", "gun") for _ in range(2))
    play(ada, "gallon", "garden", "untill", "until", "cat", Step.END)
    play(ben, Step.HINT, "garden", Step.SKIP, Step.SKIP, "gun", "untel", "until", "cat")
    games = {"Ada": [ada.records()], "Ben": [ben.records()], "Cy": []}
    table = class_table(games, [*map(Entry, ("garden", "until", "gun"))])
    hinted, skipped = Miss("garden", (), False, True), Miss("until", ("untel",), True, False)
    assert table.rows == [
        Row("Ada", 1, 1, 2, (Miss("until", ("untill",), False, False),)),
        Row("Ben", 1, 1, 3, (hinted, skipped)),
        Row("Cy", 0, 0, 0, ()),
    ]
    assert table.hardest == [("until", 2), ("garden", 1)]
