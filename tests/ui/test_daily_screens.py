from datetime import date, datetime

from spinny_letters.rules.game.modes import BLITZ, SPINNY_DAILY, TWIST_CHALLENGE
from spinny_letters.rules.game.values import Setup
from spinny_letters.rules.record.challenge import Challenge, encode
from spinny_letters.rules.record.daily import daily_seed
from spinny_letters.ui.daily.calendar import Month
from spinny_letters.ui.kit.rows import Rows
from tests.ui.inspection import flaws


def copied(player):
    player.press("Control-c")
    text = player.root.clipboard_get()
    assert player.sees("Your result is copied")
    player.press("Escape")
    return text


def test_a_daily_is_counted_once_and_can_be_copied_again(launch):
    player = launch(mode=SPINNY_DAILY, player="Ada", now=datetime(2026, 12, 25, 23, 59, 50))
    assert player.sees("Ready to play")
    player.press("space")
    assert not player.sees("Practice")
    word = player.play_word()
    player.end_game()
    for fact in ("Daily #359", "Friday, December 25", "1-day streak", "Next Daily in 1 min"):
        assert fact in player.texts()
    assert "Start Practice" in player.buttons()
    message = copied(player)
    assert "Challenge from Ada" in message
    assert word not in message

    player.press("Escape")
    assert {"Review", "Start Practice", "1-day streak"} <= set(player.texts())
    player.press("F3")
    [games] = player.widgets(Rows)
    player.click_on(games.view, 20, 40)
    assert copied(player) == message
    player.wait(10, frame=1)
    assert "Play Today's Daily" in player.buttons()


def test_the_calendar_plays_a_past_day_as_practice_and_no_future_one(launch):
    player = launch(player="Ada", prefer={"window": (640, 480)})
    player.press("d")
    [month] = player.widgets(Month)
    player.click_on(month, *month.cell_of(26).middle)
    player.press("space")
    assert player.sees("isn't out yet")
    player.press("Prior", "Up")
    assert {"November 2026", "Monday, November 23"} <= set(player.texts())
    assert not flaws(player)
    player.press("space")
    assert "Practice" in player.texts()
    player.end_game()
    player.press("Escape", "d")
    player.press("Prior", "Up")
    player.click("Review and Share")
    assert {"Daily #327", "Share result"} <= set(player.texts())


def test_the_calendar_asks_before_it_ends_todays_try(launch):
    player = launch(mode=SPINNY_DAILY, setup=Setup(day=daily_seed(date(2026, 12, 24))))
    assert player.sees("Daily #358 is for Thursday, December 24, so it is practice.")
    player.press("d")
    player.press("space", "Escape")
    player.click("Menu")
    player.press("d")
    assert "Continue" in player.buttons()
    player.press("Left", "space")
    assert player.sees("Daily #359 is unfinished")


def test_a_lost_challenge_names_its_winner_and_its_code_then_compares(launch):
    player = launch(player="Ada", prefer={"window": (640, 480)})
    message = f"Spinny Letters Blitz\nChallenge from Zoë: {encode(Challenge(BLITZ, 7, 2000))}"
    player.paste(message[:-1])
    assert player.sees("typo")
    player.press("Escape")
    player.paste(message)
    assert player.sees("Zoë challenges you: beat 2,000 points")
    player.press("space")
    player.play_word()
    score = player.game.points
    assert player.sees(f"{2000 - score:,} behind Zoë")
    player.end_game()
    assert "Zoë wins" in player.texts()
    assert "Retry as Practice" in player.buttons()
    assert f"Zoë won, 2,000 to {score}" in copied(player)

    player.press("Escape")
    player.paste(message)
    assert {"Ada · Blitz", str(score)} <= set(player.texts()) and player.sees("Zoë scored 2,000")
    assert not flaws(player)
    player.click("Rematch")
    assert player.screen == "Reels"
    assert not player.sees("Practice")
    assert not player.sees("Zoë")


def test_word_twist_is_sent_and_won_as_a_challenge(launch):
    player = launch(mode=TWIST_CHALLENGE, player="Ada")
    player.press("space")
    rack = player.title
    player.end_game()
    player.click("See Results")
    message = copied(player)
    player.press("Escape")
    player.services.players.choose("Ben")
    player.paste(message)
    player.press("space")
    assert (player.title, player.sees("Level with Ada")) == (rack, True)
    player.type(player.game.slots[0] + "\n")
    assert player.sees("30 ahead of Ada")
    player.end_game()
    player.click("See Results")
    assert "You beat Ada!" in player.texts()


def test_a_player_with_no_name_who_pastes_their_own_code_is_told_so(launch):
    player = launch(mode=BLITZ)
    player.press("space")
    player.play_word()
    player.end_game()
    message = copied(player)
    player.press("Escape")
    player.paste(message)
    assert player.sees("This is your own result")
