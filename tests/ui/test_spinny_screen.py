import subprocess
import sys
from datetime import timedelta

import pytest

from spinny_letters.rules.modes import BLITZ
from spinny_letters.rules.spinny import Phase
from spinny_letters.ui.reel_motion import State


@pytest.fixture
def locked(player):
    player.press("space")
    player.lock()
    return player


def on_reels(player):
    motions = player.app.desk.play.motions
    assert all(motion.state is State.LOCKED for motion in motions)
    return "".join(motion.letter_at(round(motion.position)) for motion in motions).lower()


def test_a_whole_game_is_on_the_board_at_the_next_start(launch):
    player = launch()
    assert player.root.title() == "Spinny Letters"
    player.click("name")
    player.type("Ada\n")
    player.click("Start Game")
    first = player.play_word()
    assert player.sees("+100") and player.sees("+20 s")
    player.play_word()
    player.lock()
    assert on_reels(player) == player.game.pair
    assert player.root.title() == "{}…{} · Spinny Letters".format(*player.game.pair.upper())
    assert player.sees(f"{player.game.possible:,} words possible")
    player.wait(100, frame=2)
    assert player.screen == "Results"
    assert player.root.title() == "Spinny Letters"
    assert {first.upper(), player.game.examples[0].upper()} <= set(player.texts())
    player.app.close()

    again = launch()
    assert {"Ada", "200", "25 Dec"} <= set(again.texts())
    assert again.app.preferences.now.name == "Ada"
    assert again.app.desk.offer is None


def test_spinning_reels_land_before_the_results(player):
    player.press("space")
    player.wait(60, frame=1)
    assert player.game.ending and player.screen == "SpinnyScreen"
    player.wait(1)
    assert on_reels(player) == player.game.pair
    assert player.screen == "Results"


def test_keys_are_ignored_for_a_second_after_the_time_out(locked):
    locked.wait(59, frame=1)
    locked.wait(0.5)
    locked.type("ing\n ")
    assert locked.screen == "Results"
    locked.wait(1)
    locked.press("space")
    assert locked.game.phase is Phase.SPINNING


def test_each_refusal_says_why_and_leaves_the_word_selected(locked):
    first, last = locked.game.pair
    blocked = locked.game.examples[0]
    locked.folder.wordlist.write_text(f"-{blocked}\n")
    for word, why in {
        f"x{last}": "Wrong first letter",
        f"{first}q": "Wrong last letter",
        f"{first}qq{last}": "not in the dictionary",
        blocked: "blocked",
    }.items():
        locked.type(word + "\n")
        assert locked.typed == word.upper() and locked.sees(why)
    assert locked.game.score == 0


def test_letters_and_enter_typed_while_the_reels_slow_are_kept(player):
    player.press("space", "space")
    word = player.game.examples[0]
    player.type(f"{word[0]} {word[1:]}\n")
    assert (player.typed, player.game.score) == (word.upper(), 0)
    player.wait(0.7)
    assert player.game.played == [word]


def test_more_enters_after_a_correct_word_are_no_error(locked):
    locked.type(locked.game.examples[0] + "\n\n\n")
    locked.wait(1)
    locked.press("Return")
    assert (locked.game.score, locked.typed, locked.game.phase) == (100, "", Phase.ANSWERING)
    assert not locked.sees("Wrong")


def test_a_held_key_acts_once(player):
    player.hold("space")
    assert player.game.phase is Phase.SPINNING
    player.lock()
    player.hold("a")
    assert player.typed == "A"


def test_capitals_and_a_click_first_change_nothing(player):
    player.click("Start Game")
    player.click("Stop Letters")
    player.wait(0.7)
    player.type(player.game.examples[0].upper() + "\n")
    assert player.game.score == 100


def test_the_reels_light_up_as_the_word_matches(locked):
    def lit():
        return [reel.lit for reel in locked.app.screen.reels]

    first, last = locked.game.pair
    assert lit() == [False, False]
    locked.type(first + "q")
    assert lit() == [True, False]
    locked.type(last)
    assert lit() == [True, True]


def test_escape_hides_the_letters_stops_the_clock_and_keeps_the_typing(locked):
    locked.type("ab")
    left = locked.game.clock.remaining
    locked.press("Escape")
    assert locked.root.title() == "Spinny Letters"
    assert not locked.app.stage.winfo_children() and not locked.sees("Starts with")
    locked.wait(2)
    locked.press("Escape")
    assert (locked.game.clock.remaining, locked.typed) == (left, "AB")


@pytest.mark.parametrize("key", ["F1", "F2", "F3", "F4", "F5"])
def test_every_other_screen_pauses_the_game(locked, key):
    game, left = locked.game, locked.game.clock.remaining
    locked.press(key)
    locked.wait(2)
    locked.press(key)
    assert (locked.screen, game.clock.remaining) == ("PauseScreen", left)


def test_minimising_pauses(locked):
    locked.root.withdraw()
    locked.until(lambda: locked.screen != "SpinnyScreen")
    assert locked.screen == "PauseScreen"


def test_losing_the_focus_pauses(locked):
    # Another process, since two Tk windows in this one would pass the focus without the system.
    other = "import tkinter; r = tkinter.Tk(); r.wait_visibility(); r.focus_force(); r.mainloop()"
    with subprocess.Popen([sys.executable, "-c", other]) as program:
        try:
            locked.until(lambda: locked.screen != "SpinnyScreen")
        finally:
            program.kill()
    assert locked.screen == "PauseScreen"


@pytest.mark.parametrize("steady_clock_runs", [True, False])
def test_sleep_pauses_and_costs_no_time(locked, steady_clock_runs):
    left = locked.game.clock.remaining
    locked.date += timedelta(hours=1)
    locked.seconds += 3600 * steady_clock_runs
    locked.app.timer.tick()
    assert (locked.screen, locked.game.clock.remaining) == ("PauseScreen", left)


@pytest.mark.parametrize("frame", [0.125, 2.5])
def test_the_clock_is_true_however_slow_the_frames(locked, frame):
    left = locked.game.clock.remaining
    locked.wait(20, frame)
    assert locked.game.clock.remaining == pytest.approx(left - 20)


def test_the_time_bar_warns_in_words_too(locked):
    locked.wait(30, frame=2)
    assert locked.sees("TIME LOW")
    locked.wait(20, frame=2)
    assert locked.sees("HURRY!")


@pytest.mark.parametrize("way", ["End Game", "Restart", "close"])
def test_ending_restarting_and_closing_record_the_score(player, way):
    player.press("space")
    player.play_word()
    player.press("Escape")
    player.app.close() if way == "close" else player.click(way)
    assert [row.score for row in player.stored()] == [100]


def test_one_key_allows_a_word_for_good_and_marks_the_game(locked):
    word = "qq".join(locked.game.pair)
    locked.type(word + "\n+")
    assert locked.game.played == [word]
    locked.click("End Game")
    assert locked.stored()[0].marked and locked.sees("*100")
    assert f"+{word}" in locked.folder.wordlist.read_text()


def test_reels_can_stop_by_themselves_and_stand_still(player):
    player.press("F5")
    player.click("Reels stop by themselves On")
    player.click("Reduced motion On")
    player.press("Escape", "space")
    player.wait(1.6)
    assert player.game.phase is Phase.ANSWERING and on_reels(player) == player.game.pair


def test_blitz_has_hints_and_skips(launch):
    player = launch(mode=BLITZ)
    player.press("space")
    player.lock()
    player.press("Up")
    assert player.sees(" ".join(player.game.hint.upper()))
    left = player.game.clock.remaining
    player.press("Tab")
    assert (player.game.clock.remaining, player.game.phase) == (left - 5, Phase.SPINNING)


def test_rounds_leave_nothing_behind_on_the_stage(locked):
    def census():
        locked.wait(2, frame=0.5)
        return len(locked.app.stage.find_all()), len(locked.app.controls.all)

    locked.play_word()
    before = census()
    for _ in range(5):
        locked.play_word()
    assert census() == before


if sys.platform == "linux":  # Elsewhere Tk can't make up these keys.

    def test_the_keypads_enter_and_caps_lock_work(locked):
        caps_lock = 0x2
        locked.press(*locked.game.examples[0], "KP_Enter", state=caps_lock)
        assert locked.game.score == 100


def test_a_non_latin_layout_gets_a_message(locked):
    from spinny_letters.ui.keyboard import Key

    assert locked.app.screen.key(Key("Cyrillic_zhe", "ж"))
    assert locked.sees("Latin keyboard layout") and locked.typed == ""


def test_a_refused_word_can_be_typed_over_after_a_pause_and_only_plus_allows_it(locked):
    locked.type("qq".join(locked.game.pair) + "\n")
    locked.press("Escape", "Escape", "equal")
    assert (locked.typed, locked.game.score) == ("=", 0)


def test_the_advice_to_stop_the_reels_goes_when_they_stop_by_themselves(player):
    player.app.preferences.change(auto_stop=True)
    player.press("space", "a")
    assert player.sees("Stop the reels first")
    player.wait(1.6)
    assert not player.sees("Stop the reels first")


def test_a_new_tier_and_a_new_best_each_get_a_banner(player):
    player.press("space")
    player.play_word()
    player.click("End Game")
    player.press("space")
    banners = []
    for _ in range(25):
        player.wait(2, frame=2)
        player.play_word()
        if player.app.stage.find_withtag("banner"):
            banners.append(player.game.score)
    assert banners == [200, 2500] and player.sees("Medium pairs")
