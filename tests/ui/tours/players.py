"""The players, and their progress."""

OPTIONS = {}


def tour(player):
    player.press("F3")
    yield "progress"
    player.press("F6")
    yield "players"
    player.click("Edit")
    yield "editor"
    player.press("Escape")
    player.click("Add a Class")
    yield "class"
