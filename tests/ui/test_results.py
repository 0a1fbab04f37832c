"""The results of a game, and its review."""

import pytest
from msgspec.structs import replace

from spinny_letters.rules.game.keystrokes import KeyRecord, Typing
from spinny_letters.rules.game.modes import (
    BLITZ,
    CLASSIC,
    JACKPOT,
    SPINNY_CLUES,
    SPINNY_DAILY,
    TIMED,
    TWIST_DAILY,
)
from spinny_letters.rules.game.values import Round, Setup
from spinny_letters.rules.record.challenge import Challenge, encode
from spinny_letters.ui.kit.rows import Rows
from spinny_letters.ui.narration.reading import texts_of
from spinny_letters.ui.results.flourish import Flourish
from spinny_letters.ui.results.review import WordGrid
from tests.ui.inspection import flaws
from tests.ui.tours.results import PAIRS, RUN, show

TYPED = Typing((KeyRecord("a", hits=50, timed=50, seconds=10),))


def drawn(player):
    """Each text in the list's view, with its font and color."""
    (rows,) = player.widgets(Rows)
    option = rows.view.itemcget
    texts = [item for item in rows.view.find_all() if rows.view.type(item) == "text"]
    return {option(item, "text"): (option(item, "font"), option(item, "fill")) for item in texts}


def scrolls(player):
    screen = player.app.shell.screen
    return screen.body.winfo_reqheight() > screen.scroller.room


def test_it_opens_on_the_best_word_which_is_bold_beside_a_gold_suggestion(player):
    show(player, BLITZ, PAIRS)
    assert "gargoyle" in player.texts()
    better = player.rows()[3][-1]
    assert drawn(player)["gargoyle"][0] == str(player.theme.font("strong"))
    assert drawn(player)[better][1] == player.theme["highlight"]
    player.press("Right")
    assert better in player.texts()
    player.press("Down", "Left")
    assert "validated" in player.texts()
    spoken = texts_of(player.app.shell.screen, everything=False)
    assert any("Your word validated, Points 180" in line and "5 of 7" in line for line in spoken)


def test_a_long_game_draws_only_what_keys_wheel_and_clicks_bring_into_view(player):
    rounds = [replace(PAIRS[0], points=1_000 + number) for number in range(500)]
    rounds[300] = replace(PAIRS[3], points=5_000)
    show(player, CLASSIC, rounds)
    (rows,) = player.widgets(Rows)
    assert "gargoyle" in drawn(player) and rows.cells.cache_info().currsize < 40
    player.press("End")
    assert "1,499" in drawn(player)
    player.turn_wheel_up()
    player.press("Prior")
    assert "1,499" not in drawn(player)
    player.click_on(rows.view, 20, 100)
    assert 470 < rows.selection < 499 and f"{1_000 + rows.selection:,}" in drawn(player)
    player.press("Home")
    player.hold("Down", repeats=5)
    assert rows.selection == 6 and "1,000" in drawn(player)


def test_nothing_scrolls_in_a_friends_first_daily(launch):
    player = launch(prefer={"window": (1120, 660)})
    player.services.players.add("Ben")
    long_senses = Round(
        "mh", "match", 2, 900, ("match",), refused=tuple(f"m{c * 9}h" for c in "bcdfgh")
    )
    show(
        player,
        SPINNY_DAILY,
        [*PAIRS, long_senses],
        to_beat=9_000,
        typing=TYPED,
        setup=Setup(rival="Zoë"),
    )
    for key in ["Left", *["Up"] * 7, "plus"]:
        player.press(key)
        assert not scrolls(player) and flaws(player) == []


def test_next_player_shows_only_once_there_is_another(launch):
    player = launch(player="Ada")
    show(player, BLITZ, PAIRS)
    assert "Next player" not in player.buttons()
    player.services.players.add("Ben")
    player.draw()
    player.click("Next player")
    assert player.services.players.current.name == "Ben"


@pytest.mark.parametrize("earned", [{"best": 500}, {"points": 9_000}])
def test_a_flourish_ends_by_itself_or_at_any_key_which_still_works(player, earned):
    show(player, BLITZ, PAIRS, **earned)
    assert player.widgets(Flourish)
    player.wait(2.5, frame=0.5)
    assert not player.widgets(Flourish)
    show(player, BLITZ, PAIRS, **earned)
    player.press("Down")
    assert not player.widgets(Flourish) and player.widgets(Rows)[0].selection == 4
    show(player, BLITZ, PAIRS, **earned)
    player.press("space")
    assert player.screen == "Reels"


def test_no_flourish_for_a_plain_game_a_marked_one_or_with_reduced_motion(player):
    show(player, CLASSIC, PAIRS, best=5_000)
    assert not player.widgets(Flourish)
    show(player, CLASSIC, PAIRS, 30_000, best=500, marked=True)
    assert not player.widgets(Flourish) and "30,000*" in player.texts()
    player.services.preferences.change(reduced_motion=True)
    show(player, CLASSIC, PAIRS, best=500)
    assert not player.widgets(Flourish) and player.sees("Best yet, by 640")


def test_a_best_that_is_marked_is_quoted_with_its_mark(player):
    player.press("space")
    player.lock()
    player.type(f"{player.reels[0]}zqzqz{player.reels[1]}\n+")
    player.end_game()
    player.settle()
    show(player, CLASSIC, PAIRS, 50, best=100)
    assert player.sees("Your best is 100*.")


def test_a_run_shows_its_stage_its_bonuses_and_the_best_words(player):
    show(player, JACKPOT, RUN, ending="FELL_SHORT")
    assert player.sees("Reached stage 4 of 8") and not player.widgets(Flourish)
    first = ["1", "T…Y", "two vowels side by side", "tidy", "80", "treacherously · 1,480"]
    assert player.rows()[0] == first
    show(player, JACKPOT, RUN, ending="COMPLETED")
    assert player.sees("You beat the house!") and player.widgets(Flourish)


def test_a_word_refused_in_a_shared_game_can_be_allowed_after_it(launch):
    player = launch(mode=BLITZ)
    player.press("space")
    player.lock()
    first, last = player.reels
    odd, word = f"{first}zqzqz{last}", max(player.game.examples, key=len)
    slip = word[:3] + word[2:]
    for text in (odd, slip, f"{odd}x", word):
        player.press("Control-BackSpace")
        player.type(text + "\n")
    player.end_game()
    assert [label for label in player.buttons() if "Allow" in label] == [f"Allow {odd}?"]
    player.press("plus")
    assert odd in player.texts() and not player.lexicon.accepts(odd)
    assert "Practice This Word" not in player.buttons()
    player.click("Allow This Word")
    player.settle()
    assert player.lexicon.accepts(odd) and not any("Allow" in b for b in player.buttons())


def test_a_slur_is_never_offered_and_nothing_is_to_a_protected_player(player):
    slur = min(player.lexicon.labels.slurs)
    show(player, BLITZ, [Round(slur[0] + slur[-1], skipped=True, refused=(slur,))])
    assert not player.sees("Allow") and not player.sees(slur)
    player.services.preferences.change(family=True)
    show(player, BLITZ, PAIRS)
    player.press("plus", "plus")
    assert not player.sees("Allow") and not player.lexicon.accepts("kzorbn")


@pytest.mark.parametrize(("mode", "letters"), [(BLITZ, "hn"), (TIMED, "heroin")])
def test_a_protected_player_sees_no_unsuitable_word_in_anothers_game(launch, mode, letters):
    player = launch(prefer={"family": True})
    played = Round(letters, "heroin", 3, 100, ("heroin",), ("heroin", "herroin"), slots=5)
    show(player, mode, [played, Round(letters, missed=("heroin",), slots=5)])
    for key in ("Left", "Right", "Down", "Up", "a"):
        player.press(key)
        assert "heroin" not in " ".join(player.texts()).lower()
    assert "heroin" not in player.widgets(WordGrid)[0].words


def test_all_words_says_what_it_counts_beside_the_number_that_play_showed(launch):
    player = launch(mode=BLITZ)
    player.press("space")
    player.lock()
    (possible,) = [text for text in player.texts() if "words possible" in text]
    player.type(player.game.examples[0] + "\n")
    player.end_game()
    assert len(player.rows()) == 1  # The pair that was still spinning is no round.
    player.press("a")
    number = possible.partition(" words possible")[0].split()[-1]
    assert player.sees("familiar words for") and player.sees(f" {number} words possible")


def test_an_easy_player_is_shown_short_words(launch):
    player = launch(easy=True)
    show(player, CLASSIC, [Round("bg", skipped=True, missed=("balancing",))])
    assert len(player.rows()[0][-1]) == 3 and "big" in player.buttons()
    assert not player.sees("balancing")


def test_three_full_boards_are_the_top_rank_whatever_their_points(player):
    show(player, TWIST_DAILY, [Round("tac", "cat", 9, 90, ("cat", "act"), slots=2)] * 3, 270)
    assert "Legendary" in player.texts() and player.widgets(Flourish)


def test_a_code_for_letters_already_played_opens_their_results_against_it(launch):
    player = launch(mode=BLITZ, player="Ada")
    player.press("space")
    word, deals = player.play_word(), player.game.deals
    player.end_game()
    player.press("Escape")
    player.paste(f"Challenge from Zoë: {encode(Challenge(*deals, 2_000, True))}")
    assert player.screen == "Results" and player.sees("Zoë scored 2,000*") and player.sees(word)
    assert {"Rematch", "Send a reply"} <= set(player.buttons())
    player.click("Practice")
    assert (player.game.deals, player.game.to_beat, player.game.score.practice) == (
        deals,
        2_000,
        True,
    )


def test_clues_leads_with_the_words_that_were_right_first_time(player):
    def asked(target, **how):
        return Round(target[0] + target[-1], target=target, **{"word": target, **how})

    rounds = [
        *(asked("friend", refused=("fried",)), asked("ocean", word=None, skipped=True)),
        *(asked("piece"), asked("lantern", hints=1), asked("ocean"), asked("garden")),
    ]
    show(player, SPINNY_CLUES, rounds, 500, typing=TYPED)
    assert "2 of 5 right first time" in player.texts() and not player.sees("accuracy")
    show(player, BLITZ, PAIRS, typing=TYPED)
    assert player.sees("accuracy")


def test_a_lists_words_are_shown_as_written(player):
    items = ["February", "don't", "a lot"]
    show(player, SPINNY_CLUES, [Round("ab", each, points=9, target=each) for each in items])
    assert [row[0] for row in player.rows()] == items and player.sees("shortest month")
    player.press("End")
    assert {"a lot", "It has no definition here."} <= set(player.texts())


def test_a_run_that_was_played_names_its_stage_and_play_again_keeps_its_level(launch):
    player = launch(mode=JACKPOT)
    player.press("space")
    player.wait(0.7, frame=0.35)
    player.type(min((w for _, w in player.game.stock.familiar(player.game.pair)), key=len) + "\n")
    stage = player.game.spins[-1].stage
    player.end_game()
    assert player.sees(f"Reached stage {stage} of 8") and player.rows()[0][2]
    player.click("Play Again")
    assert (player.game.mode, player.game.setup.level) == (JACKPOT, 1)


def test_a_protected_player_gets_no_sense_that_names_an_unsuitable_word(player):
    rounds = [Round("by", "burgundy", points=9)]
    for family in (False, True):
        player.services.preferences.change(family=family)
        show(player, BLITZ, rounds)
        assert (player.sees("wine"), player.sees("Wiktionary")) == (not family, False)
