"""A Party, from its table to its podium."""

from spinny_letters.rules.game.modes import PARTY
from spinny_letters.rules.game.players import Seat

OPTIONS = {
    "mode": PARTY,
    "seats": (
        Seat("Maximiliana-Wendy"),
        Seat("Wolfgang Wolfeschlegelsteinhausen-Monroe"),
        Seat("Zoë"),
    ),
}


def tour(player):
    yield "at the table"
    player.click("Choose Players")
    yield "seating"
    player.press("Return")
    yield "first turn"
    player.lock()
    word = max((word for _, word in player.lexicon.familiar(player.game.pair)), key=len)
    player.type(f"{word}\n")
    player.lock()
    player.press("Tab", "space")
    player.type(player.game.pair[0] + "it")
    yield "a steal"
    player.end_game()
    yield "standings"
