"""The start screen in each game, and Help."""

from spinny_letters.rules.game.modes import BLITZ

OPTIONS = {"mode": BLITZ}


def tour(player):
    yield "start"
    player.press("F1")
    yield "help"
    player.press("Escape", "F8")
    yield "messages"
    player.press("Escape", "space")
    player.play_word()
    player.end_game()
    player.press("Escape")
    yield "start, with a score"
    player.press("F2")
    yield "Word Twist's start"
