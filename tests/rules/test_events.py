"""The one interface: moves in, events out."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinny_letters.rules.game import events as e
from spinny_letters.rules.game.events import Verdict
from spinny_letters.rules.game.modes import BLITZ, CLASSIC, MODES, SPINNY_DAILY, TIMED, Band, Kind
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.praise import Praise
from spinny_letters.rules.game.values import Ending, Phase, Puzzle, Round, Setup, Stake
from spinny_letters.rules.rack.tray import Tray
from spinny_letters.rules.record.games import new_game
from spinny_letters.rules.reels.reels import SLOWING_SECONDS
from tests.lexicons import lexicon_of, made_up, made_up_board, set_lists
from tests.rules.moves import NOW, answer, begin, locked, resume, submit, tally

SLOTS = ["egg", "gig", "gin", "ire", "rig", "grin", "rein", "ring", "reign", "ginger"]


@pytest.fixture
def pairs():
    return lexicon_of("cat coat cost cabaret consistent crapet", rare="civet", offensive="crapet")


@pytest.fixture
def rack():
    lexicon = lexicon_of(" ".join(SLOTS), rare="erg gerin", offensive="gerin", abbreviations="eng")
    return begin(TIMED, lexicon, 0)


def test_a_round_of_spinny_letters_as_events(pairs):
    game = begin(CLASSIC, pairs, 0)
    assert (game.puzzle(), game.play(Submit("coat"))) == (Puzzle(), [])
    assert game.play(Step.STOP) == [e.ReelsStopped("ct")]
    assert game.puzzle().letters == ""
    assert game.advance(5) == [e.ReelsLanded("ct")]
    assert game.puzzle() == Puzzle("ct")
    assert game.play(Submit("CZT")) == [e.WordRefused("czt", Verdict.UNKNOWN)]
    assert game.play(Submit("coat")) == [e.WordAccepted("coat", 100, 20), e.Dealt()]
    assert game.records() == (Round("ct", "coat", 4.4, 100, ("coat",), ("czt",)),)


@pytest.mark.parametrize(
    ("word", "seconds", "praise"),
    [
        ("coat", 1, Praise.QUICK),
        ("coat", 9, Praise.PLAIN),
        ("consistent", 1, Praise.LONG),
        ("civet", 1, Praise.RARE),
    ],
)
def test_praise_fits_the_word(pairs, word, seconds, praise):
    game = locked(pairs)
    game.advance(seconds)
    assert game.play(Submit(word))[0].praise is praise


@pytest.mark.parametrize(("mode", "points"), [(CLASSIC, 100), (BLITZ, 200)])
def test_an_easy_word_is_never_called_rare_but_keeps_its_points(mode, points):
    game = locked(lexicon_of("many", rare="mommy", easy="mommy"), mode)
    told = game.play(Submit("mommy"))[0]
    assert (told.praise, told.points) == (Praise.QUICK, points)


def test_a_rude_word_scores_but_is_never_repeated(pairs, rack):
    game = locked(pairs)
    told = game.play(Submit("crapet"))[0]
    assert (told.word, told.points, told.praise) == ("••••••", 100, Praise.NONE)
    assert rack.play(Submit("gerin")) == [e.WordAccepted("•••••", 60, 0, Praise.NONE)]
    assert rack.play(Submit("gerin")) == [e.WordRefused("•••••", Verdict.ALREADY_PLAYED)]
    told = repr((tally(game), game.records(), tally(rack), rack.records(), rack.bonus_words))
    assert "crapet" not in told and "gerin" not in told


def test_typing_only_the_middle_has_its_own_verdict(pairs):
    game = locked(pairs)
    verdicts = [game.play(Submit(text))[0].verdict for text in ("abare", "zz")]
    assert verdicts == [Verdict.ONLY_MIDDLE, Verdict.WRONG_START]


@pytest.mark.parametrize("steps", [[], [Step.STOP]])
def test_ending_before_the_reels_land_reveals_nothing(pairs, steps):
    game = begin(CLASSIC, pairs, 0)
    for step in steps:
        game.play(step)
    assert game.play(Step.END) == [e.GameOver(Ending.ENDED)]
    assert (game.reveal, game.records(), game.puzzle().letters) == ([], (), "")


def test_a_time_out_lands_the_reels_and_reveals_but_an_unseen_pair_is_no_round(pairs):
    game = begin(CLASSIC, pairs, 0)
    assert game.advance(60) == [e.ReelsStopped("ct"), e.GameOver(Ending.TIME_UP)]
    assert game.reveal == game.examples != []
    assert (game.records(), game.puzzle().letters) == ((), "ct")


def test_a_pair_that_was_seen_when_time_ran_out_is_a_missed_round(pairs):
    game = locked(pairs)
    game.advance(60)
    assert game.records() == (Round("ct", seconds=59.4, missed=(game.reveal[0],)),)


def test_a_skip_tells_its_cost_and_the_hinted_word(pairs):
    game = locked(pairs, BLITZ)
    assert (game.play(Step.HINT), game.play(Step.HINT)) == ([e.HintGiven()], [])
    shape = game.puzzle().shape
    skipped, _ = game.play(Step.SKIP)
    assert (skipped.seconds, len(skipped.answer)) == (5, len(shape))
    assert game.records() == (Round("ct", missed=(skipped.answer,), hints=1, skipped=True),)


def test_the_clock_warns_at_30_and_then_each_of_the_last_ten_seconds(pairs):
    game = locked(pairs)
    told = [event for _ in range(300) for event in game.advance(0.25)]
    assert told[:-1] == [e.TimeLow(n) for n in (30, *range(10, 0, -1))]


def test_a_new_tier_comes_with_its_band():
    game, told = begin(CLASSIC, lexicon_of(made_up(ct=200)), 0), []
    for _ in range(25):
        game.play(Step.STOP)
        game.advance(SLOWING_SECONDS)
        told = game.play(Submit(game.examples[0]))
    assert told[1:] == [e.TierReached(1, Band(2_500, 75)), e.Dealt()]


def test_a_level_of_word_twist_as_events(rack):
    won = [e.WordAccepted("ginger", 75, 0, Praise.FULL_LENGTH), e.LevelWon(1)]
    assert rack.play(Submit("ginger")) == won
    assert rack.play(Submit("erg")) == [e.WordAccepted("erg", 30, 0, Praise.BONUS)]
    assert rack.play(Step.SHUFFLE) == [e.Shuffled()]
    *_, last = (rack.play(Submit(word)) for word in SLOTS[:-1])
    assert last[1:] == [e.BoardFilled(), e.LevelClosed(1, 3)]
    assert (rack.can(Step.NEXT), rack.puzzle().letters) == (True, "")


def test_a_lost_level_keeps_what_was_found_refused_and_missed(rack):
    for word in ("egg", "gner", "gner", "egg"):
        rack.play(Submit(word))
    assert rack.advance(120) == [e.LevelClosed(1, 1, True), e.GameOver(Ending.TIME_UP)]
    record = Round("egginr", "egg", 120, 30, ("egg",), ("gner",), tuple(SLOTS[1:]), 0, 10)
    assert rack.records() == (record,)


def test_an_abbreviation_scores_on_a_rack_only_if_a_word_list_allows_it():
    lexicon = lexicon_of(" ".join(SLOTS), abbreviations="eng")
    game = begin(TIMED, lexicon, 0)
    assert submit(game, "eng") is Verdict.ABBREVIATION
    set_lists(lexicon, "+eng")
    assert submit(game, "eng") is Verdict.ACCEPTED


def test_an_unsuitable_word_is_never_the_only_way_through():
    words = " ".join(SLOTS)
    alone = begin(TIMED, lexicon_of(words, unsuitable="ginger"), 0)
    assert alone.ending is Ending.NOTHING_TO_DEAL
    game = begin(TIMED, lexicon_of(f"{words} rieggn", unsuitable="ginger"), 0)
    game.play(Step.HINT)
    assert game.puzzle().clue == "rieggn"


def test_a_stray_letter_takes_no_tile_and_spoils_the_word(rack):
    tray = Tray("ehisst", (0, 1, 2, 3, 4, 5))
    assert tray.follow("THEASIS") == [5, 1, 0, None, 3, 2, 4]
    assert rack.play(Submit("ginager")) == [e.WordRefused("ginager", Verdict.NOT_ON_RACK)]


def test_a_clicked_tile_is_the_one_that_moves():
    tray = Tray("ehisst", (0, 1, 2, 3, 4, 5))
    text = tray.click(4, "xi")
    assert (text, tray.follow(text + "s")) == ("xis", [None, 2, 4, 3])
    assert tray.click(4, "xiss") == "xis" and tray.follow("xis") == [None, 2, 3]


def test_a_game_says_what_ending_it_would_spend(pairs):
    game, daily = begin(CLASSIC, pairs), new_game(SPINNY_DAILY, "ADA", NOW, "id", 0)
    assert (game.stake, daily.stake) == (None, Stake.DAILY_TRY)
    answer(game, "coat")
    assert game.stake is Stake.RUN
    game.play(Step.END)
    assert game.stake is None
    assert begin(TIMED, pairs, setup=Setup(letters=7)).score.practice


RACKS = ("fish", "milk", "garden", "planet", "kingdom", "absolute")
WORDS = " ".join([made_up(ct=20, hd=20), *(made_up_board(word, 10) for word in RACKS)])
PLAIN_MODES = [mode for mode in MODES.values() if mode.kind in (Kind.SPINNY, Kind.TWIST)]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    st.sampled_from(PLAIN_MODES),
    st.lists(st.sampled_from([*list(Step)[:-1], "right", "wrong", "wait"]), min_size=15),
)
def test_any_game_does_just_what_it_can_and_resumes_with_its_records(mode, moves):
    lexicon = lexicon_of(WORDS, easy=WORDS)
    game, earned = begin(mode, lexicon, 3), 0
    for move in moves:
        if isinstance(move, Step):
            can = game.can(move)
            assert bool(game.play(move)) == can and (move in mode.steps or not can)
        elif move == "wait":
            game.advance(1)
        else:
            answers = game.examples if mode.game == "spinny" else game.slots[-1:]
            told = game.play(Submit("".join(answers[:1]) if move == "right" else "czzt"))
            earned += sum(event.points for event in told if isinstance(event, e.WordAccepted))
    assert game.points == earned == sum(record.points for record in game.records())
    if game.phase not in (Phase.OVER, Phase.SLOWING):
        resumed = resume(game, lexicon)
        assert (resumed.records(), resumed.puzzle()) == (game.records(), game.puzzle())
