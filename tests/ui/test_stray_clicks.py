"""A click does nothing to what it uncovers."""

import pytest

from spinny_letters.rules.game.modes import CLASSIC, TIMED
from spinny_letters.ui.kit.buttons import ChoiceCard
from spinny_letters.ui.kit.portraits import Portrait
from spinny_letters.ui.kit.rows import Rows
from spinny_letters.ui.play.machine import Machine
from spinny_letters.ui.play.rack import RackBoard
from tests.ui.inspection import box_of


def dismiss_news_over(player, widget):
    toast = player.app.toast
    toast.say("Your word list is saved.")
    toast.place(in_=widget, relx=0.5, y=45, anchor="center")
    player.draw()
    player.click_on(toast)
    assert not player.sees("Your word list is saved.")


def test_a_click_on_news_leaves_the_card_under_it_alone(player):
    dismiss_news_over(player, player.widgets(ChoiceCard)[1])
    player.press("space")
    assert player.game.mode.name == "classic"


def test_a_click_on_news_leaves_the_row_under_it_alone(player):
    player.press("space")
    player.play_word()
    player.end_game()
    player.press("F3")
    player.settle()
    player.press("Down")
    dismiss_news_over(player, player.widgets(Rows)[0].view)
    assert player.screen == "Progress"


def test_a_double_click_on_menu_chooses_no_mode(player):
    player.press("space", "Escape")
    player.click("Menu", times=2)
    assert player.screen == "Home"
    player.press("space")
    assert player.game.mode.name == "classic"


def test_a_double_click_on_back_starts_no_game_in_place_of_a_kept_one(player):
    player.press("space")
    player.play_word()
    player.press("Escape")
    player.click("Menu")
    player.press("F5")
    player.click("Back", times=2)
    assert player.screen == "Home" and player.sees("Continue: 100 points")


def test_news_goes_at_the_next_click_anywhere(player):
    player.app.toast.say("Your word list is saved.")
    player.click("Blitz")
    assert not player.sees("Your word list is saved.")


@pytest.mark.parametrize("mode", [CLASSIC, TIMED])
def test_a_double_click_on_a_player_does_not_start_a_game_from_the_showcase(launch, mode):
    player = launch(mode=mode, player="Ada")
    [board] = player.widgets(Machine | RackBoard)
    left, top, right, bottom = box_of(board)
    player.press("F6")
    [portrait] = [each for each in player.widgets(Portrait) if each.winfo_height() > 40]
    x, y = portrait.winfo_width() // 2, portrait.winfo_height() - 2
    assert left < portrait.winfo_rootx() + x < right and top < portrait.winfo_rooty() + y < bottom
    player.click_on(portrait, x, y, times=2)
    assert player.screen == "Home"
