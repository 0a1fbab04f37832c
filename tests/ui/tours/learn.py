"""Packs, the class table and a player's own words."""

from spinny_letters.rules.game.modes import CLUES

OPTIONS = {"mode": CLUES["spinny"]}


def tour(player):
    player.services.own_words.add("separate")
    yield "which words"
    player.click("My Words")
    yield "own words"
    player.press("Escape")
    player.click("Pack")
    yield "which pack"
    player.click("All Packs")
    yield "packs"
    player.click("Class Table")
    yield "class table"
    player.press("Escape")
    player.click("Copy")
    yield "pack editor"
