import subprocess
import sys
from datetime import timedelta

import pytest

from spinny_letters.rules.game.modes import BLITZ, SPINNY_DAILY
from spinny_letters.rules.game.values import Phase
from spinny_letters.ui.play.keyboard import ScreenKeyboard, key_boxes
from spinny_letters.ui.play.machine import Machine


@pytest.fixture
def locked(player):
    player.press("space")
    player.lock()
    return player


def kinds(player):
    return [kind for _, kind in player.tiles]


def test_a_whole_game_is_on_the_board_at_the_next_start(launch):
    player = launch(player="Ada")
    assert player.title == "Spinny Letters"
    player.click("Start Game")
    first = player.play_word()
    assert player.sees("+100") and player.sees("+20 s")
    player.play_word()
    player.lock()
    game = player.game
    assert player.reels == game.pair
    assert player.title == "{}…{} · Spinny Letters".format(*game.pair.upper())
    assert player.sees(f"{game.possible:,} words possible")
    player.wait(100, frame=2)
    assert (player.screen, player.title) == ("Results", "Spinny Letters")
    assert player.sees(first) and player.sees(game.examples[0])
    player.close()

    again = launch()
    assert {"Ada", "200"} <= set(again.texts()) and not again.sees("Continue")


def test_a_time_out_lands_the_reels_and_then_reveals(player):
    player.press("space")
    game = player.game
    player.wait(60, frame=1)
    assert game.ending and player.screen == "Reels"
    assert player.sees("Time's up!") and not player.sees("Hurry")
    player.wait(0.7)
    assert player.reels == game.pair and player.sees(game.examples[0].upper())
    player.wait(0.3)
    assert player.screen == "Results"


def test_ending_while_the_reels_spin_reveals_nothing(player):
    player.press("space")
    game = player.game
    player.end_game()
    assert player.screen == "Results"
    assert not player.sees(game.examples[0]) and not player.sees("…".join(game.pair.upper()))


def test_keys_are_ignored_for_a_second_after_the_time_out(launch):
    player = launch(player="Ada")
    player.press("space")
    player.lock()
    player.wait(59, frame=1)
    player.wait(0.5)
    player.type("ing\n ")
    assert player.screen == "Results"
    player.wait(1.1)
    player.press("space")
    assert player.game.phase is Phase.SPINNING


def test_each_refusal_says_why_and_looks_refused(locked):
    first, last = locked.game.pair
    blocked = locked.game.examples[0]
    locked.folder.wordlist.write_text(f"-{blocked}\n")
    for word, why in {
        f"xq{last}": "Wrong first letter",
        f"{first}qq": "Wrong last letter",
        f"{first}zzz{last}": "not in the dictionary",
        blocked: "blocked",
    }.items():
        locked.type(word + "\n")
        assert locked.typed == word and locked.sees(why)
        assert set(kinds(locked)) == {"wrong"}
    assert locked.game.points == 0


def test_a_refused_word_is_mended_with_backspace_or_replaced(locked):
    locked.type("zzzz\n")
    locked.press("BackSpace")
    assert locked.typed == "zzz" and "wrong" not in kinds(locked)
    locked.type("y\n")
    locked.press("Escape", "Escape")
    locked.paste("CABARET")
    assert locked.typed == "cabaret"


def test_letters_and_enter_typed_while_the_reels_slow_are_kept(player):
    player.press("space", "space")
    word = player.game.examples[0]
    player.type(f"{word[0]} {word[1:]}\n")
    assert (player.typed, player.game.points) == (word, 0)
    player.wait(0.7)
    assert player.game.played == [word]
    player.type("\n\n")
    player.wait(1)
    player.press("Return")
    assert (player.game.points, player.typed, player.game.phase) == (100, "", Phase.ANSWERING)
    assert not player.sees("Wrong")


def test_a_held_key_acts_once(player):
    player.hold("space")
    assert player.game.phase is Phase.SPINNING
    player.lock()
    player.hold("a")
    assert player.typed == "a"


def test_the_mouse_alone_can_play(launch):
    player = launch(prefer={"screen_keyboard": True})
    player.click("Start Game", times=2)
    assert player.game.phase is Phase.SPINNING
    player.click_on(player.widgets(Machine)[0])
    player.wait(0.7)
    [keyboard] = player.widgets(ScreenKeyboard)
    for letter in player.game.examples[0]:
        player.click_on(keyboard, *key_boxes(keyboard.box)[letter].middle)
    player.click("Submit")
    assert player.game.points == 100
    player.click("Stop Letters")
    player.wait(0.7)
    player.type(player.game.examples[0].upper() + "\n")  # A click leaves the focus with the word.
    assert player.game.points == 200


def test_the_ends_of_the_word_light_up_as_they_match(locked):
    first, last = locked.game.pair
    assert kinds(locked) == ["empty", "gap", "empty"]
    locked.type(first + "q")
    assert kinds(locked) == ["match", "plain", "empty"]
    locked.type(last)
    assert kinds(locked) == ["match", "plain", "match"]


def test_every_other_screen_hides_the_letters_stops_the_clock_and_keeps_the_typing(locked):
    locked.type("ab")
    game, left = locked.game, locked.game.remaining
    for key in ("F1", "F2", "F3", "F4", "F5"):
        locked.press(key)
        locked.wait(2, frame=1)
        locked.press(key)
        assert (locked.screen, locked.title) == ("Pause", "Spinny Letters")
        assert not locked.sees("Starts with")
        locked.press("Escape")
        assert (game.remaining, locked.typed) == (left, "ab")


def test_minimizing_pauses(locked):
    locked.root.withdraw()
    locked.until(lambda: locked.screen != "Reels")
    assert locked.screen == "Pause"


def test_losing_the_focus_pauses(locked):
    # Another process, since two Tk windows in this one would pass the focus without the system.
    other = "import tkinter; r = tkinter.Tk(); r.wait_visibility(); r.focus_force(); r.mainloop()"
    with subprocess.Popen([sys.executable, "-c", other]) as program:
        try:
            locked.until(lambda: locked.screen != "Reels")
        finally:
            program.kill()
    assert locked.screen == "Pause"


@pytest.mark.parametrize("steady_clock_runs", [True, False])
def test_sleep_pauses_and_costs_no_time(locked, steady_clock_runs):
    left = locked.game.remaining
    locked.date += timedelta(hours=1)
    locked.seconds += 3600 * steady_clock_runs
    locked.wait(0.1)
    assert (locked.screen, locked.game.remaining) == ("Pause", left)


def test_the_clock_is_true_however_slow_the_frames_and_warns_in_words(locked):
    left = locked.game.remaining
    locked.wait(5, frame=0.125)
    locked.date -= timedelta(hours=1)
    locked.wait(45, frame=2.5)
    assert locked.game.remaining == pytest.approx(left - 50)
    assert locked.sees("Hurry!")


def test_pause_asks_before_it_spends_a_run(player):
    player.press("space")
    player.play_word()
    game = player.game
    assert "End Game" not in player.buttons()
    player.press("Escape")
    player.click("End Game", times=2)
    player.press("space", "Return")
    assert player.sees("End Game?") and not game.ending
    player.click("End Game")
    assert game.ending
    assert [row.score for row in player.stored()] == [100]


def test_pause_asks_before_it_spends_a_daily_try(launch):
    player = launch(mode=SPINNY_DAILY)
    player.press("space", "Escape")
    player.click("End Game")
    assert player.sees("your one try") and not player.game.ending


@pytest.mark.parametrize("way", ["Menu", "closing"])
def test_a_game_that_is_left_is_kept_and_carries_on_paused(launch, way):
    player = launch()
    player.press("space")
    player.play_word()
    player.press("Escape")
    if way == "Menu":
        player.click("Menu")
    else:
        player.close()
        player = launch()
    assert player.sees("Continue: 100 points")
    player.press("c")
    assert player.screen == "Pause"
    player.press("Escape")
    player.play_word()
    player.end_game()
    assert [row.score for row in player.stored()] == [200]


def test_only_plus_allows_a_word_for_good_and_it_marks_the_game(locked):
    word = "qq".join(locked.game.pair)
    locked.type(word + "\n=")
    assert locked.game.points == 0
    locked.press("BackSpace")
    locked.type(word + "\n+")
    assert locked.game.played == [word]
    locked.end_game()
    assert locked.stored()[0].marked and locked.sees("100*")
    assert f"+{word}" in locked.folder.wordlist.read_text()


def test_reels_can_stop_by_themselves_and_stand_still(player):
    player.press("F5")
    player.click("Reels stop by themselves")
    player.click("Reduced motion")
    player.press("Escape", "space", "a")
    assert player.sees("Stop the reels first")
    player.wait(1.6)
    assert player.game.phase is Phase.ANSWERING and player.reels == player.game.pair
    assert not player.sees("Stop the reels first")


def test_blitz_has_hints_and_skips(launch):
    player = launch(mode=BLITZ)
    player.press("space")
    player.lock()
    assert {"Hint", "Submit", "Skip"} <= set(player.buttons())
    player.press("Up")
    assert player.sees(" ".join(player.game.puzzle().shape.upper()))
    left = player.game.remaining
    player.press("Tab")
    assert (player.game.remaining, player.game.phase) == (left - 5, Phase.SPINNING)


def test_classics_harder_pairs_get_words_that_are_true_and_rounds_leave_nothing(launch):
    player = launch(prefer={"reduced_motion": True})
    player.press("space")
    for number in range(25):
        player.play_word()
        if number == 5:
            widgets = player.count_widgets()
    assert player.sees("as few as 75 words") and not player.sees("edium")
    assert player.count_widgets() == widgets


if sys.platform == "linux":  # Elsewhere Tk can't make up these keys.

    def test_the_keypads_enter_and_caps_lock_work(locked):
        caps_lock = 0x2
        locked.press(*locked.game.examples[0], "KP_Enter", state=caps_lock)
        assert locked.game.points == 100


def test_a_non_latin_layout_gets_a_message(locked):
    locked.press_foreign("Cyrillic_zhe", "ж")
    assert locked.sees("Latin keyboard layout") and locked.typed == ""


def test_a_skip_gives_its_answer_even_as_the_pairs_get_harder(launch):
    player = launch(mode=BLITZ)
    player.press("space")
    while player.game.tier == 0:
        player.lock()
        player.press("Tab")
    assert player.sees("You could have played")


def test_a_best_is_cheered_when_it_is_passed_and_not_when_it_is_equaled(player):
    player.press("space")
    player.play_word()
    assert not player.sees("A new best!")
    player.end_game()
    player.press("space")
    player.play_word()
    assert not player.sees("A new best!")
    player.play_word()
    assert player.sees("A new best!")
