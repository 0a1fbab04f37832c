"""A game's results, and a friend's beside them."""

from spinny_letters.rules.game.modes import BLITZ

OPTIONS = {"mode": BLITZ}


def tour(player):
    player.press("space")
    player.play_word()
    player.end_game()
    yield "results"
    player.press("a")
    yield "all words"
    player.press("Escape", "Control-c")
    yield "shared"
    player.press("Escape", "Escape", "Control-v")
    yield "side by side"
