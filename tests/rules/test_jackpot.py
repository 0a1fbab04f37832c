import json
from datetime import datetime, timezone
from random import Random

import pytest
from msgspec.structs import replace

from spinny_letters.rules.game import events
from spinny_letters.rules.game.events import Verdict
from spinny_letters.rules.game.modes import EASY_JACKPOT, JACKPOT
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.values import Details, Ending, Phase, Score, Setup
from spinny_letters.rules.jackpot import levels
from spinny_letters.rules.jackpot.bonuses import BONUSES
from spinny_letters.rules.jackpot.cards import CHARMS, HOUSE_RULES, Held, Spin, banned, open_charms
from spinny_letters.rules.jackpot.game import Counted, Rescued, Respin, StageWon, Take, Tip
from spinny_letters.rules.jackpot.levels import LEVELS, STAGES, opened_by, target_of
from spinny_letters.rules.jackpot.worth import hand_after, worth_of
from spinny_letters.rules.record.games import new_game, read_game, write_game
from spinny_letters.rules.record.scores import top_tens
from spinny_letters.storage.words.built_in import load_lexicon
from tests.lexicons import download, lexicon_of, set_lists
from tools.simulate import jackpot

NOW = datetime(2026, 12, 25, 18, 30, tzinfo=timezone.utc)


@pytest.fixture
def low_targets(monkeypatch):
    """So that charms taken on a whim still win."""
    monkeypatch.setattr(levels, "TARGETS", (40, 50, 60, 70, 80, 90, 100, 110))


def started(lexicon, seed=1, mode=JACKPOT, easy=False, **setup):
    game = new_game(mode, "Ada", NOW, "id", seed, setup=Setup(**setup))
    game.start(lexicon, easy)
    game.advance(1)
    return game


def move(game, choice):
    """Make the move, and let the reels land."""
    told = game.play(Submit(choice) if isinstance(choice, str) else choice)
    game.advance(1)
    return told


def answers(game):
    """The unused familiar words for the pair, worst first."""
    words = set(game.deck.words(game.pair, banned(game.spin))) - set(game.played)
    return sorted(words, key=lambda word: (game.worth(word).points, word))


def show(game, pair, **spin):
    game.round.letters = pair
    game.spins[-1] = game.spin._replace(pair=pair, **spin)


def win_stage(game):
    while game.phase is Phase.ANSWERING:
        told = move(game, answers(game)[-1])
    return told


def to_offer(lexicon, *offer, hand=()):
    game = started(lexicon)
    win_stage(game)
    game.offer, game.hand = offer, tuple(map(Held, hand))
    return game


def good_moves(game, seed):
    """A whole run by a player who knows every word, and respins and chooses on a whim."""
    random = Random(seed)
    while not game.ending:
        if game.offer:
            drop = game.hand[0].name if len(game.hand) == 5 else ""
            yield Take(random.choice(game.offer), drop)
        elif game.can(respin := Respin(random.randrange(2))) and random.random() < 0.5:
            yield respin
        else:
            yield answers(game)[-1]


def spin_with(*charms, bonus="has a K", **more):
    return Spin(bonus=bonus, hand=tuple(Held(c, CHARMS[c].start) for c in charms), **more)


def refusal(game, word):
    (told,) = move(game, word)
    return told.verdict


def test_a_word_is_counted_tiles_first_and_multipliers_last():
    worth = worth_of("bookkeeper", spin_with("Whale", "Twins", "Collector"))
    assert [beat.amount for beat in worth.beats[:10]] == [3, 1, 1, 5, 5, 1, 1, 3, 1, 1]
    assert [(b.source, b.letters, b.multiplier) for b in worth.beats[9:]] == [
        (9, 22, 1),
        ("Collector", 30, 1),
        ("Twins", 30, 16),
        ("has a K", 30, 32),
        ("Whale", 30, 96),
    ]
    assert worth.points == 2_880


# A word that each card counts, what it gives, and a word that it leaves alone. The word before
# was CART.
EXAMPLES = """
    Pocket quiz 4 quilt; Pebble quilt 30 quilts; Feather cat 5 elephant; Acorn quiz 1 quilt
    Bookends fit 25; Stranger plus 3 car; Giraffe elephants 3 elephant; Caterpillar cat 6
    Whale bookkeeper 3 elephants; Beanstalk elephant 3 giraffe; Ladder elephant 2 ladder
    Collector jinx 8 wolf; Prospector vex 10 wolf; Goldsmith wolf 16 dog; Comet wolf 3 jinx
    Dragon jinx 6 kiwi; Echo attic 15 sun; Mirror wolf 3 sun; Staircase quilt 3 wolf
    Chain tin 2 cat; Domino tin 2 cat; Baton ace 4 art; Twins coffee 10 cocoa; Choir queue 2 shy
    Soloist banana 3 cocoa; Snowflake quilt 2 cocoa; Duet aloe 30 banana; Hermit cat 3 ace
    Odd_Sock cat 2 wolf; Triplets banana 4 cocoa; Zigzag banana 4 cocoa; Clover kit 2 cat
    Snowball kit 3 cat; Horseshoe kit 2 cat; Ice_Cube cat 30; Pinwheel cat 4; Finale cat 4
    Piggy_Bank cat 18; Rooster cat 3; No_endings hoped .5 hope; Low_ceiling elephant .5 giraffe
    Tall_order quilt .5 quilts; Bonus_or_bust cat .5 kit; Even_Steven cat .5 wolf
    Clean_slate ace .5 art
"""


@pytest.mark.parametrize("example", EXAMPLES.strip().replace("\n", ";").split(";"))
def test_a_card_does_what_its_line_says(example):
    name, word, amount, *ignored = example.split()
    name = name.replace("_", " ")
    spin = spin_with(name) if name in CHARMS else spin_with(house=name)
    spin = spin._replace(last="cart", respins=3, respun=2)

    def given(word):
        return [beat.amount for beat in worth_of(word, spin).beats if beat.source == name]

    assert given(word) == [float(amount)]
    assert not any(map(given, ignored))


def test_there_are_enough_cards_and_each_fits_on_one():
    assert len(open_charms(0)) >= 30 and len(HOUSE_RULES) >= 8
    assert [len(open_charms(n + 1)) - len(open_charms(n)) for n in range(5)] == [3, 3, 3, 3, 0]
    for card in (*CHARMS.values(), *HOUSE_RULES.values()):
        assert len(card.line) <= 66 and len(card.glyph) in (1, 2) and card.needs in ("", *CHARMS)


def test_a_growing_charm_keeps_its_growth_and_never_melts_below_nothing():
    spin = spin_with("Collector", "Ice Cube", "Twins")
    for _ in range(6):
        spin = spin._replace(hand=hand_after("vet", spin))
    assert spin.hand == (Held("Collector", 24), Held("Ice Cube", 0), Held("Twins", 0))
    assert worth_of("cat", spin).points == 28


def test_the_live_worth_is_the_same_for_a_word_and_for_nonsense(lexicon):
    game = started(lexicon)
    show(game, "br", bonus="has a K")
    assert game.worth("BÄKER ").points == game.worth("bkaer").points == 22
    assert [game.worth(text).points for text in ("", "b4r", "b" * 65)] == [0, 0, 0]
    assert Counted(game.worth("baker")) in move(game, "baker") and game.points == 22


def test_a_stage_ends_at_its_target_and_spare_words_become_respins(lexicon):
    game = started(lexicon)
    move(game, Respin(0))
    show(game, "qg", bonus="has a U")
    assert StageWon(1, spare=3) in move(game, "quizzing")
    assert (game.phase, game.stage, len(game.offer)) == (Phase.BETWEEN_LEVELS, 2, 3)
    move(game, Take())
    rule = game.house_rule
    assert (game.respins, game.left, game.hand) == (6 + rule.respins, 4 + rule.words, ())


def test_a_pass_spends_a_word_and_falling_short_ends_the_run(lexicon):
    game = started(lexicon)
    word = answers(game)[0]
    move(game, word)
    for _ in range(3):
        bonus, pair = game.bonus, game.pair
        answer = move(game, Step.SKIP)[0].answer
        assert answer[0] + answer[-1] == pair and bonus.pattern.search(answer)
    ((score, details),) = game.results()
    assert (game.ending, score.level, score.words) == (Ending.FELL_SHORT, 1, 1)
    assert [each.skipped for each in details.rounds] == [False, True, True, True]
    assert top_tens([score]) == {"spinny/jackpot": [score]}


def test_a_refusal_costs_nothing_and_no_word_counts_twice(lexicon):
    game = started(lexicon)
    show(game, "ct")
    move(game, "cat")
    show(game, "ct", house="No E")
    verdicts = [refusal(game, word) for word in ("cat", "cxxt", "cent", "dog")]
    assert verdicts == [
        Verdict.ALREADY_PLAYED,
        Verdict.UNKNOWN,
        Verdict.HOUSE_RULE,
        Verdict.WRONG_START,
    ]
    assert (game.left, game.respins, game.worth("cent").points) == (3, 3, 0)


@pytest.mark.parametrize("reel", [0, 1])
def test_a_respin_turns_one_reel_until_there_are_none_left(lexicon, reel):
    game = started(lexicon)
    show(game, "st")
    pairs = [game.pair]
    while move(game, Respin(reel)):
        pairs.append(game.pair)
    assert len({pair[reel] for pair in pairs}) == 4 and len({p[1 - reel] for p in pairs}) == 1
    assert (game.respins, game.left, len(game.rounds)) == (0, 4, 1)


def test_a_jackpot_stays_through_a_respin_and_a_plain_bonus_does_not(lexicon):
    for bonus, stays in (("has LL", True), ("has an L", False)):
        game = started(lexicon)
        show(game, "sd", bonus=bonus)
        assert move(game, Respin(0))[0].new_bonus is not stays
        assert (game.bonus.line == bonus) is stays


def test_a_sixth_charm_must_take_the_place_of_another(lexicon):
    game = to_offer(lexicon, "Twins", hand=("Pocket", "Echo", "Choir", "Whale", "Duet"))
    for wrong in (Take("Twins"), Take("Twins", "Comet"), Take("Comet", "Echo"), Take("", "Echo")):
        assert not move(game, wrong)
    assert not move(game, Step.SKIP) and not move(game, Respin(0))
    move(game, Take("Twins", drop="Echo"))
    assert [held.name for held in game.hand] == ["Pocket", "Choir", "Whale", "Duet", "Twins"]


def test_charms_that_bend_the_rules(lexicon):
    game = to_offer(lexicon, "Chain", hand=("Encore", "Magnet", "Umbrella", "Lifeline"))
    spare, last = game.left, game.played[-1]
    assert game.would_add("Magnet") is None
    move(game, Take("Chain"))
    assert (game.left, game.respins, game.pair[0]) == (6, 7 + spare, last[-1])
    show(game, "ct", house="No E", bonus="has a K", last="dog")
    assert game.worth("cent").points == 10
    told = [event for _ in range(6) for event in move(game, Step.SKIP)]
    assert Rescued("Lifeline") in told and (game.left, len(game.hand)) == (4, 4)
    for _ in range(4):
        move(game, Step.SKIP)
    assert game.ending is Ending.FELL_SHORT


def test_an_offer_says_which_word_a_charm_would_have_helped_most(lexicon):
    game = started(lexicon)
    for word in ("cat", "coffee"):
        show(game, word[0] + word[-1], bonus="has a K")
        move(game, word)
    assert game.would_add("Twins") == ("coffee", 13 * 10)
    game.hand = (Held("Caterpillar"),)
    assert game.would_add("Twins") == ("coffee", (13 + 12) * 10)
    assert game.would_add("Whale") is None


@pytest.mark.parametrize("mode", [JACKPOT, EASY_JACKPOT])
@pytest.mark.parametrize("house", [name for name, rule in HOUSE_RULES.items() if rule.bans] + [""])
def test_every_deal_has_three_unused_familiar_answers_that_meet_its_bonus(lexicon, mode, house):
    game = started(lexicon, mode=mode, level=5)
    view, shown = lexicon.easy if mode.easy else lexicon, set()
    game._house, game.left, game.respins = lambda stage: house, 999, 999
    for number in range(60):
        respin = Respin(number % 2)
        move(game, respin if number % 3 and game.can(respin) else Step.SKIP)
        meeting = [word for word in answers(game) if game.worth(word).meets]
        assert len(meeting) >= 3 and (game.bonus.easy or not mode.easy)
        for word in meeting[:3]:
            assert view.is_familiar(word) and game.lexicon.accepts(word)
            game.stock.take(word)
            game.round.found += (word,)
        shown.add(game.bonus.times)
    assert shown == {2, 5}


@pytest.mark.parametrize("seed", range(3))
def test_a_run_that_is_reloaded_after_every_move_goes_as_one_that_is_not(
    lexicon, low_targets, seed
):
    game, other = (started(lexicon, seed, wins=4) for _ in range(2))
    announced = {}
    for choice in good_moves(game, seed):
        announced[game.stage + 1] = game.next_house_rule
        assert game.house_rule is announced.get(game.stage)
        assert bool(game.house_rule) == (game.stage % 2 == 0)
        told = [
            each.play(Submit(choice) if isinstance(choice, str) else choice)
            for each in (game, other)
        ]
        game.advance(game.wait)
        other = read_game(write_game(other))
        other.start(lexicon)
        assert told[0] == told[1] and other == game
    assert (game.ending, game.stage) == (Ending.COMPLETED, STAGES)


def test_a_win_opens_charms_and_only_open_ones_are_offered(lexicon, low_targets):
    game = started(lexicon, seed=0)
    for choice in good_moves(game, 0):
        assert not any(CHARMS[name].wins for name in game.offer)
        assert not set(game.offer) & {held.name for held in game.hand}
        assert not game.unlocked
        move(game, choice)
    assert [card.name for card in game.unlocked] == ["Stranger", "Baton", "Odd Sock"]
    assert opened_by(game.results(), "spinny/jackpot") == Setup(level=2, wins=1)


def test_only_real_wins_on_the_board_open_levels():
    def run(number, level, ending=Ending.COMPLETED, **more):
        score = replace(Score("Ada", 9, board="spinny/jackpot", id=str(number)), **more)
        return score, Details(1, ending.name, setup=Setup(level=level))

    others = [run(1, 3, Ending.FELL_SHORT), run(2, 3, practice=True), (run(3, 3)[0], None)]
    others.append(run(4, 3, board="spinny/jackpot-easy"))
    assert opened_by(others, "spinny/jackpot") == Setup(level=1, wins=0)
    won = [run(5, 1), run(6, 2), run(7, 1), run(7, 1)]
    assert opened_by(others + won, "spinny/jackpot") == Setup(level=3, wins=3)
    assert opened_by([run(8, 5)], "spinny/jackpot").level == 5


def test_targets_rise_with_the_stage_and_the_level_and_are_lower_on_easy():
    table = [[target_of(s + 1, n + 1, False) for s in range(STAGES)] for n in range(len(LEVELS))]
    assert all(list(line) == sorted(line) for line in (*table, *zip(*table, strict=True)))
    assert all(target_of(s + 1, 1, True) < table[0][s] for s in range(STAGES))


def test_the_review_has_the_best_word_that_was_there(lexicon):
    game = started(lexicon)
    show(game, "br", bonus="has a K")
    best = answers(game)[-1]
    points = game.worth(best).points
    move(game, "bar")
    move(game, answers(game)[-1])
    first, second, *_ = game.records()
    assert (first.bonus, first.best_points, second.best) == ("has a K", points, "")
    assert worth_of(first.best, game.spins[0]).points == points > first.points


def test_only_built_in_words_score_and_a_changed_list_is_no_free_respin():
    lexicon = load_lexicon()
    game = started(lexicon)
    show(game, "ct")
    set_lists(lexicon, "+czzzzt")
    download(lexicon, "cqqqqt")
    assert not game.words_changed() and game.pair == "ct"
    assert [refusal(game, word) for word in ("czzzzt", "cqqqqt")] == [Verdict.PRIVATE] * 2
    assert not game.can_allow(events.WordRefused("cxxt", Verdict.UNKNOWN))
    blocked = answers(game)[-1]
    set_lists(lexicon, f"-{blocked}")
    game.words_changed()
    assert blocked not in answers(game)


def test_a_rude_word_is_refused_to_a_child_and_never_repeated_to_anyone(lexicon):
    for game in (started(lexicon, mode=EASY_JACKPOT), started(lexicon, easy=True)):
        show(game, "st")
        assert refusal(game, "shit") is Verdict.RUDE
    game = started(lexicon)
    show(game, "st", bonus="has a K")
    told = move(game, "shit")
    assert game.points == 6 and "heroin" not in game.deck.words("hn")
    seen = (told, game.stage_words, game.last_word, game.would_add("Pocket"), game.details())
    assert "shit" not in repr(seen)


def test_the_first_stage_is_coached(lexicon):
    game, tips = started(lexicon), []
    for _ in range(3):
        tips.append(game.tip)
        move(game, Step.SKIP)
    tips.append(game.tip)
    show(game, "qg", bonus="has a U")
    move(game, "quizzing")
    assert [*tips, game.tip] == list(Tip)
    move(game, Take())
    assert game.tip is None


def test_a_run_ends_if_the_dictionary_has_nothing_to_deal():
    game = started(lexicon_of("cat cot cut"))
    assert (game.ending, game.records(), game.tip) == (Ending.NOTHING_TO_DEAL, (), None)


@pytest.mark.parametrize(
    "damage",
    [
        {"stage": 9},
        {"left": 0},
        {"respins": -1},
        {"respins": 10**8},
        {"spins": []},
        {"hand": [["Nonesuch", 0]]},
        {"hand": [["Collector", 10**400]]},
        {"hand": [["Twins", 0]] * 6},
        {"offer": ["Twins"]},
        {"seen": [""]},
    ],
)
def test_a_damaged_save_is_refused(lexicon, damage):
    saved = json.loads(write_game(started(lexicon)))
    assert read_game(json.dumps(saved)).spin.bonus in BONUSES
    with pytest.raises(ValueError):
        read_game(json.dumps(saved | damage))


def test_a_newcomer_gets_started_and_a_keen_player_can_win_or_lose(lexicon):
    """The simulator's own report holds the exact targets."""
    assert jackpot.reach(jackpot.runs_of(jackpot.NEWCOMER, lexicon, 30), 2) >= 0.75
    assert 0.15 <= jackpot.wins(jackpot.runs_of(jackpot.KEEN, lexicon, 25)) <= 0.85


@pytest.mark.parametrize(("short_by", "won"), [(0, True), (1, False)])
def test_a_stage_is_won_by_exactly_its_target(lexicon, monkeypatch, short_by, won):
    game = started(lexicon)
    word = answers(game)[0]
    target = game.worth(word).points + short_by
    monkeypatch.setattr(levels, "TARGETS", (target, *levels.TARGETS[1:]))
    assert game.target == target
    assert any(isinstance(told, StageWon) for told in move(game, word)) == won
