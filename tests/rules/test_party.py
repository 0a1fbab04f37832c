from itertools import cycle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from spinny_letters.rules.game import events
from spinny_letters.rules.game.chance import Chance
from spinny_letters.rules.game.events import Verdict
from spinny_letters.rules.game.modes import PARTY
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.players import Seat
from spinny_letters.rules.game.values import Ending, Phase, Round, Setup
from spinny_letters.rules.party.opponents import OPPONENTS, Sight, plan
from spinny_letters.rules.party.seats import (
    Problem,
    entry_id,
    game_of,
    opponent_seat,
    problem_with,
    read_seat,
    told_apart,
)
from spinny_letters.rules.party.table import Table, pace_at
from spinny_letters.rules.record.games import read_game, write_game
from spinny_letters.rules.reels.reels import SLOWING_SECONDS
from tests.lexicons import lexicon_of, made_up, set_lists
from tests.rules.moves import begin, resume

EASY_WORDS = made_up(ct=60, bd=60)
HARD_WORDS = made_up(kn=120, hm=120, pr=120)
LEXICON = lexicon_of(f"{EASY_WORDS} {HARD_WORDS}", rare="kiwn hiwm piwr", easy=EASY_WORDS)
ADA, BEN, CY, ZOE = Seat("Ada"), Seat("Ben"), Seat("Cy"), Seat("Zoë", easy=True)
PIP, BOLT, SAGE = map(opponent_seat, OPPONENTS)


def party(*seats, lexicon=LEXICON, seed=1):
    return begin(PARTY, lexicon, seed, Setup(seats=seats))


def ready(game):
    game.play(Step.STOP)
    if game.phase is Phase.SLOWING:
        game.advance(SLOWING_SECONDS)


def answer(game):
    ready(game)
    return game.play(
        Submit(next(w for w in LEXICON.words(game.pair) if w not in game.table.played))
    )


def give_up(game):
    ready(game)
    return game.play(Step.SKIP)


def test_the_clock_waits_until_the_player_has_stopped_the_reels():
    game = party(ADA, BEN)
    assert game.advance(600) == []
    assert (game.remaining, game.puzzle().letters) == (15, "")
    ready(game)
    game.advance(4)
    assert (game.remaining, game.puzzle().letters) == (11, game.pair)


def test_a_word_passes_the_turn_on_and_counts_once_whoever_plays_it():
    game = party(ADA, BEN, lexicon=lexicon_of("cat cot cut coat"))
    ready(game)
    assert game.play(Submit("Cat"))[-1] == events.TurnBegan(1, steal=False)
    ready(game)
    assert game.play(Submit("cat")) == [events.WordRefused("cat", Verdict.ALREADY_PLAYED)]
    assert (game.table.seat, game.table.lives, game.phase) == (1, [3, 3], Phase.ANSWERING)
    assert [game.score_of(seat).score for seat in (0, 1)] == [100, 0]


@pytest.mark.parametrize("passes", [True, False])
def test_a_miss_costs_a_life_and_offers_the_pair_to_the_next_player(passes):
    game = party(ADA, BEN, CY)
    pair = game.pair
    ready(game)
    *_, missed, began = game.play(Step.SKIP) if passes else game.advance(99)
    assert (missed.round.skipped, missed.lives, missed.answer) == (passes, 2, "")
    assert began == events.TurnBegan(1, steal=True)
    assert game.advance(600) == []
    assert (game.phase, game.puzzle().letters) == (Phase.OFFERED, pair)


@pytest.mark.parametrize("tries", [True, False])
def test_a_failed_steal_costs_nothing_shows_an_answer_and_leaves_the_own_turn(tries):
    game = party(ADA, BEN, CY)
    pair = game.pair
    give_up(game)
    missed, *_ = game.play(Step.STOP) and game.advance(99) if tries else game.play(Step.SKIP)
    assert missed.answer in LEXICON.words(pair) and LEXICON.is_familiar(missed.answer)
    assert (game.table.lives, game.table.seat, game.phase) == ([2, 3, 3], 1, Phase.SPINNING)


def test_a_steal_wins_back_a_lost_life_once_and_is_not_wasted_on_full_lives():
    game = party(ADA, BEN)
    give_up(game)
    assert events.Stolen(1, won_life=False) in answer(game)
    give_up(game)
    assert events.Stolen(0, won_life=True) in answer(game)
    give_up(game)
    assert events.Stolen(1, won_life=True) in answer(game)
    give_up(game)
    assert events.Stolen(0, won_life=False) in answer(game)
    assert game.table.lives == [2, 2]


def test_the_last_one_standing_wins_and_the_others_rank_by_when_they_went_out():
    game = party(ADA, BEN, CY)
    while not game.ending:
        answer(game) if game.table.seat == 1 else give_up(game)
    assert (game.ending, game.table.places()) == (Ending.COMPLETED, (3, 1, 2))
    assert game.table.out == {0: 3, 2: 3}
    assert game.last_miss()[0] == game.table.turns[-1].round.letters


def test_turns_only_shorten_and_pairs_only_harden_down_to_a_second():
    table, paces = Table(4), []
    for _ in range(160):
        paces.append(pace_at(table, PARTY, easy=False))
        table.add(Round("ct", "cat"))
    for series in ([p.seconds for p in paces], [p.band.fewest for p in paces]):
        assert series == sorted(series, reverse=True)
    assert paces[-1] == (1, PARTY.bands[-1])


def test_the_game_hurries_once_somebody_is_out():
    def seconds_after(words):
        table = Table(4)
        for pair, word in zip(cycle(["ct", "bd"]), words):
            table.add(Round(pair, word))
        return pace_at(table, PARTY, easy=False).seconds

    assert seconds_after([None, "cat", "cat", "cat"] * 3) < seconds_after(["cat"] * 12) - 2


def test_an_easy_player_has_twice_the_time_and_pairs_with_easy_words():
    game = party(ZOE, ADA)
    assert (game.seconds_for(0), game.seconds_for(1)) == (30, 15)
    for _ in range(8):
        answer(game)
    assert {turn.round.letters for turn in game.table.turns if turn.seat == 0} == {"ct", "bd"}


def test_with_a_child_at_the_table_nobody_may_play_a_rude_word():
    lexicon = lexicon_of("cat cot cut crot", offensive="crot", easy="cat cot cut")
    adults, family = party(ADA, BEN, lexicon=lexicon), party(ADA, ZOE, lexicon=lexicon)
    ready(adults)
    ready(family)
    assert adults.play(Submit("crot"))[0].word == "••••"
    assert family.play(Submit("crot"))[0].verdict is Verdict.RUDE


def test_an_opponent_types_in_view_and_nobody_can_play_for_it():
    game = party(SAGE, ADA)
    seen = []
    while game.opponent_plays:
        assert [game.play(move) for move in (Step.STOP, Step.SKIP, Submit("kaan"))] == [[]] * 3
        seen.append(game.opponent_text)
        game.advance(0.05)
    (word,) = game.table.played
    assert list(dict.fromkeys(seen)) == [word[:n] for n in range(len(word) + 1)]


def test_opponents_repeat_from_the_seed_however_time_is_cut_and_play_only_familiar_words():
    def turns(frame, seed):
        game = party(PIP, BOLT, SAGE, ADA, seed=seed)
        while not game.ending:
            game.advance(frame) if game.opponent_plays else give_up(game)
        assert all(map(LEXICON.is_familiar, game.table.played))
        return [(turn.seat, turn.round.letters, turn.round.word) for turn in game.table.turns]

    assert turns(0.3, seed=1) == turns(7, seed=1) != turns(7, seed=2)


def test_an_opponent_is_slower_where_it_knows_few_words_and_passes_where_it_knows_none():
    def plan_for(words):
        sight = Sight([(10, word) for word in made_up(ct=words).split()], seconds=15, turn=0)
        return plan(OPPONENTS[3]._replace(slips=0), sight, Chance(1))

    assert plan_for(400).delay < plan_for(20).delay
    assert plan_for(0).move is Step.SKIP


def test_with_only_opponents_left_the_game_skips_to_its_end():
    game = party(ADA, SAGE, BOLT)
    while game.table.lives[0]:
        game.advance(1) if game.opponent_plays else give_up(game)
    assert game.advance(0) == [events.GameOver(Ending.COMPLETED)]
    assert game.table.places()[0] == 3


def test_a_pair_whose_words_get_blocked_is_replaced_at_no_cost():
    lexicon = lexicon_of("cat cot cut bad bed bid")
    game = party(ADA, BEN, lexicon=lexicon)
    ready(game)
    pair = game.pair
    set_lists(lexicon, " ".join(f"-{word}" for word in lexicon.words(pair)))
    assert events.Dealt() in game.words_changed()
    assert game.pair != pair and game.table.lives == [3, 3]


def test_a_party_ended_before_any_word_has_no_places_and_is_no_game():
    game = party(ADA, BEN)
    give_up(game)
    game.play(Step.END)
    assert (game.counts, game.details().places, game.results()) == (False, (), [])


def test_each_person_has_a_score_in_the_save_and_a_result_at_the_end():
    game = party(ADA, BEN, replace(CY, removed=True), PIP)
    give_up(game)
    word = answer(game)[0].word
    ben = replace(game.score, name="Ben", score=100, words=1, longest=word, id="ids1")
    assert read_game(write_game(game)).others() == {1: ben}
    game.play(Step.END)
    (own, mine), (other, theirs) = game.results()
    assert (own.score, other, theirs.setup.seat, theirs.played) == (0, ben, 1, [word])
    assert (mine.played, mine.places, theirs.places) == ([], (4, 1, 2, 2), (4, 1, 2, 2))


@pytest.mark.parametrize(("game_id", "entry"), [("ab12", "ab12s3"), ("ab12~2", "ab12s3~2")])
def test_everyones_records_of_a_game_are_known_by_their_ids(game_id, entry):
    assert entry_id(game_id, 3) == entry
    assert game_of(entry) == game_of(game_id) == game_id


def test_a_game_ends_when_the_words_run_out():
    game = party(ADA, BEN, lexicon=lexicon_of("cat"))
    ready(game)
    game.play(Submit("cat"))
    assert (game.ending, game.table.places()) == (Ending.NOTHING_TO_DEAL, (1, 2))


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([answer, give_up, ready, 0.7, 3.3, 40]), max_size=25))
def test_a_saved_game_goes_on_as_if_it_had_never_stopped(acts):
    seats = ADA, BOLT, ZOE
    steady, resumed = party(*seats), party(*seats)
    for act in acts:
        for game in (steady, resumed):
            act(game) if callable(act) else game.advance(act)
        waits_for_opponent = steady.opponent_plays and steady.phase is not Phase.ANSWERING
        if not (steady.ending or waits_for_opponent):
            resumed = resume(resumed, LEXICON)
        assert (resumed, resumed.opponent_text) == (
            steady,
            steady.opponent_text,
        )


@pytest.mark.parametrize(
    ("text", "seat"),
    [(" Ada ", ADA), ("Computer: 3", SAGE), ("computer:4", None), ("computer:", None), (" ", None)],
)
def test_reading_a_seat(text, seat):
    assert read_seat(text) == seat


@pytest.mark.parametrize(
    ("seats", "problem"),
    [
        ([ADA, PIP, PIP], None),
        ([ADA], Problem.TOO_FEW),
        ([ADA, *[PIP] * 8], Problem.TOO_MANY),
        ([PIP, BOLT], Problem.NO_PERSON),
        ([ADA, Seat("ADA")], Problem.SEATED_TWICE),
    ],
)
def test_what_makes_a_table(seats, problem):
    assert problem_with(seats) is problem


def test_an_opponent_makes_way_for_a_person_of_its_name():
    assert [seat.name for seat in told_apart([PIP, Seat("pip"), PIP])] == ["Pip 2", "pip", "Pip 3"]
