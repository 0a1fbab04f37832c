"""Ranks, the review, hints, coaching, the Easy level and typing, in the window."""

from spinny_letters.rules.game.modes import BLITZ, EASY_TIMED, RELAXED, TIMED
from spinny_letters.storage.words.built_in import look_up
from spinny_letters.ui.kit.meaning import senses_of
from spinny_letters.ui.play.keyboard import FINGERS, ROWS, ScreenKeyboard
from spinny_letters.ui.play.slots import Stars
from spinny_letters.ui.players.charts import KeyMap
from spinny_letters.ui.results.review import WordGrid
from tests.ui.inspection import flaws


def type_steadily(player, text, gap=0.2):
    for key in text:
        player.wait(gap, frame=gap)
        player.press(key)
    player.press("Return")


def test_a_first_game_is_coached_and_idle_keys_say_where_they_work(player):
    player.press("space")
    assert player.sees("Welcome!")
    player.lock()
    assert player.sees("Type a whole word")
    player.type("?")
    assert player.sees("Classic has no hints. Find them in Blitz")
    player.press("Tab")
    assert player.sees("Classic has no skips")
    word = max(player.game.examples, key=len)
    player.type(word[1:-1] + "\n")
    assert player.sees("Type the whole word")
    player.type(word + "\n")
    assert player.sees(f"{word} · ") and player.sees("That's it!")
    player.end_game()
    assert player.sees("200 more for Nice. Your first game in this mode.")
    assert not player.sees("Best yet") and not player.sees("words a minute")
    player.press("space")
    assert player.screen == "Reels" and not player.sees("Welcome!")


def test_the_review_has_a_better_word_the_refusals_and_every_answer(launch):
    player = launch(mode=RELAXED)
    player.press("space")
    player.lock()
    player.type("?")
    word = player.game.puzzle().clue
    slip = word[:3] + word[2:]
    player.type(slip + "\n")
    assert player.sees(f"Did you mean {word.upper()}?")
    player.type(word + "\n")
    player.end_game()
    ((_, own, _, _, better),) = player.rows()
    player.press("Right")
    assert own == f"{word} (hint)" and better in player.texts()
    player.click(f"{slip} → {word}")
    assert word in player.texts()
    player.press("a")
    (grid,) = player.widgets(WordGrid)
    assert (grid.marked, better in grid.words) == ({word}, True)
    player.press("Left")
    assert grid.words[grid.words.index(word) - 1] in player.texts()
    player.click_on(grid.winfo_children()[0], 5, 5)
    assert flaws(player) == [] and word not in player.texts()


def test_typing_is_measured_from_keys_alone_and_shown_in_progress(launch):
    player = launch(mode=BLITZ, prefer={"finger_guide": True})
    player.press("space")
    (keyboard,) = player.widgets(ScreenKeyboard)
    letters = 0
    while letters < 20:
        player.lock()
        word = max(player.game.examples, key=len)
        type_steadily(player, word)
        letters += len(word)
    player.lock()
    word = player.game.examples[0]
    player.type(word[0])
    assert (keyboard.fingers, keyboard.lit) == (True, word[0])
    player.wait(3, frame=3)
    player.paste(word[1:])
    player.press("Return")
    player.end_game()
    assert {"60", "words a minute", "100%", "accuracy"} <= set(player.texts())
    player.settle()
    player.press("F3", "t")
    assert player.sees("60 words a minute") and player.widgets(KeyMap)


def test_every_letter_has_one_finger():
    assert sorted("".join(FINGERS)) == sorted("".join(ROWS))


def test_a_hint_stays_in_view_and_the_rank_follows_the_board(launch):
    player = launch(mode=TIMED)
    player.press("space")
    assert player.sees("Warming up") and player.sees("more for Nice")
    player.type("???")
    word = player.game.puzzle().clue
    player.type("?")
    assert player.sees("Untimed has no limit")
    player.type(word[0])
    assert player.sees("Hint: ") and player.slots[word].shown == f"{word[:2]}____"
    player.type(word[1:] + "\n")
    assert player.game.points == 37 and not player.sees("Hint: ")
    slots = len(player.slots)
    player.press("Right")
    assert [stars.earned for stars in player.widgets(Stars)] == [1]
    player.press("Return")
    player.end_game()
    player.press("Return")
    assert player.rows()[0][:2] == [word.upper(), f"1 of {slots}"]


def test_a_child_fills_boards_is_cheered_and_may_start_further_on(launch):
    player = launch(mode=TIMED)
    player.click("Easy level")
    assert player.sees("Four minutes a rack") and not player.sees("Letters to start with")
    player.press("space")
    assert (player.game.mode, player.game.remaining) == (EASY_TIMED, 240)
    for word in player.game.slots:
        player.type(word + "\n")
    assert player.sees("Every word found!") and player.sees("Legendary")
    assert [stars.earned for stars in player.widgets(Stars)] == [3]
    player.wait(1.1, frame=1.1)
    for _ in range(2):
        player.press("Return")
        player.type(player.game.slots[-1] + "\n")
        player.press("Right")
    player.press("Return")
    player.game.remaining -= 239
    player.wait(3, frame=1)
    cheer = f"You found {player.game.score.words} words!"
    assert player.sees(cheer)
    player.press("Return")
    assert player.screen == "Results" and player.sees(cheer)
    (score,) = player.stored("twist/timed-easy")
    player.press("Escape")
    player.click("5")
    player.press("space")
    assert (len(player.game.tray.rack), player.game.level) == (5, 4)
    player.type(player.game.slots[0] + "\n")
    player.end_game()
    assert player.stored("twist/timed-easy") == [score]


def test_senses_are_numbered_only_where_there_are_two():
    assert [line[:3] for line in senses_of(look_up("sink")).splitlines()] == ["1. ", "2. "]
    assert senses_of(look_up("author"))[0].isalpha()


def test_a_best_of_nothing_is_not_held_up_to_the_player(launch):
    player = launch(mode=RELAXED)
    for _ in range(2):
        player.press("space")
        player.lock()
        player.press("Tab")
        player.end_game()
        player.settle()
    assert player.screen == "Results" and not player.sees("Your best is")
