"""A Party, from its table to its podium."""

from spinny_letters.rules.game.modes import PARTY
from spinny_letters.rules.game.players import Seat

OPTIONS = {"mode": PARTY, "seats": (Seat("Maximiliana-Wendy"), Seat("Ben"), Seat("Zoë"))}


def tour(player):
    yield "at the table"
    player.click("Choose Players")
    yield "seating"
    player.press("Return")
    yield "first turn"
    player.lock()
    player.type(next(player.lexicon.familiar(player.game.puzzle().letters))[1] + "\n")
    player.end_game()
    yield "standings"
