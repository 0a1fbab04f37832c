"""The start screen in each game, and Help."""

from spinny_letters.rules.game.modes import BLITZ
from spinny_letters.rules.record.challenge import Challenge, encode

OPTIONS = {}


def tour(player):
    yield "start"
    player.press("F1")
    yield "help"
    player.press("Right")
    yield "help, more ways"
    player.press("Right")
    yield "help, keys"
    player.press("Escape", "F8")
    yield "messages"
    player.press("Escape", "Right")
    yield "Jackpot chosen"
    player.press("Right")
    player.click("Clock")
    player.press("space")
    player.play_word()
    player.end_game()
    player.press("Escape")
    yield "Relaxed, with a score"
    player.press("Right", "Right")
    yield "the Daily chosen"
    player.paste(f"Challenge from Zoë: {encode(Challenge(BLITZ, 7, 2000))}")
    yield "a friend's challenge"
    player.press("F2")
    yield "Word Twist's start"
    player.press("F1")
    yield "Word Twist's help"
