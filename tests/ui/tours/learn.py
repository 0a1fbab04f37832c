"""Spelling Lists, the test and its marks, and a player's own words."""

from spinny_letters.audio.speech import State
from spinny_letters.rules.game.modes import CLUES

OPTIONS = {"mode": CLUES["spinny"]}
WEEK = (
    "Spelling List - Week 14\n\n1. February - My birthday is in February.\n2. March\n"
    "3. they’re - I think they’re coming to the party.\n4. lanturn\n"
)


def click(player, *labels):
    for label in labels:
        player.click(label)
        player.settle()


def answer(player, *words):
    for word in words:
        player.focus.type(word)
        player.press("Return")


def tour(player):
    player.app.voice.state = State.READY  # With no real one behind it.
    player.services.own_words.add("separate")
    yield "which words"
    click(player, "My Words")
    yield "own words"
    player.press("Escape")
    click(player, "List")
    yield "which list"
    click(player, "New List")
    player.paste(WEEK)
    yield "editor"
    player.services.players.add_class(["Ava", "Ben", "Chloé", "Wolfgang Wolfeschlegelstein"], False)
    click(player, "Save List", "Spelling Lists")
    yield "lists"
    click(player, "Open List")
    yield "words"
    click(player, "Test the Class")
    yield "code"
    player.type("owl\nowl\n")
    yield "who"
    click(player, "Ben")
    yield "hello"
    player.press("space")
    answer(player, "february", "March")
    player.focus.type("they’re")
    yield "test"
    answer(player, "", "lantern")
    yield "thanks"
    player.wait(7, frame=1)
    player.press("Escape")
    player.type("owl\n")
    click(player, "Marks")
    yield "marks"
    click(player, "Practice")
    yield "practice"
    click(player, "Every Week")
    yield "every week"
    click(player, "Test the Class")
    yield "code again"
    click(player, "Cancel", "Words", "Take the Test")
    yield "ready"
    player.press("space")
    player.press("Escape")
    yield "paused"
    player.press("Escape")
    answer(player, "Febuary", "March", "their", "lanturn")
    yield "mark"
