"""A key that is pressed by habit, or held, does no harm."""

from spinny_letters.rules.game.modes import RELAXED


def test_play_again_in_a_review_asks_before_it_ends_a_paused_game(launch):
    player = launch(player="Ada")
    player.press("space")
    player.play_word()
    player.end_game()
    player.press("space")
    player.play_word()
    paused = player.game
    player.press("F3")
    player.settle()
    player.press("Down")
    player.press(*["Down"] * ["Unfinished" in row for row in player.rows()].index(False))
    player.press("Return")
    assert player.screen == "Results"
    player.press("Return", "Return")
    assert player.sees("Starting another ends it, at 100 points.") and not paused.ending
    player.click("End It and Start")
    assert player.screen == "Reels" and paused.ending


def test_space_after_the_last_pair_leaves_the_results_on_show(launch):
    player = launch(mode=RELAXED)
    player.press("space")
    for _ in range(RELAXED.rounds):
        player.lock()
        player.press("Tab")
    player.press("space")
    assert player.screen == "Results"


def test_a_held_delete_removes_one_word(player):
    for word in ("rhythm", "separate", "february"):
        player.services.own_words.add(word)
    player.settle()
    player.press("F3")
    player.click("My Words")
    player.hold("Delete")
    player.settle()
    assert len(player.rows()) == 2


def test_among_the_lists_enter_opens_the_chosen_one_and_space_plays_it(player):
    player.press("F4")
    player.click("Spelling Lists")
    player.settle()
    player.press("Return")
    assert player.screen == "List"
    player.press("Escape", "space")
    assert player.screen == "Home" and player.sees("List: Animals")


def test_tks_emacs_keys_leave_the_text_alone(player):
    player.press("F4")
    player.type("garden")
    player.press("Left", "Left", *(f"Control-{key}" for key in "dhk"))
    assert player.typed == "garden"
    player.click("Text")
    player.settle()
    player.type("garden")
    player.press("Left", "Left", *(f"Control-{key}" for key in "dhikot"))
    assert player.typed.endswith("\ngarden")


def test_shift_and_insert_paste_into_the_tiles(player):
    player.press("space")
    player.lock()
    player.root.clipboard_clear()
    player.root.clipboard_append("quiz")
    player.press("Shift-Insert")
    assert "".join(letter for letter, _ in player.tiles).startswith("quiz")
