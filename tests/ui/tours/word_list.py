"""Edit Word List, and Import List."""

OPTIONS = {}


def tour(player):
    player.press("F4")
    yield "words"
    player.click("Text")
    yield "text"
    player.click("Import List")
    player.paste("1. because\n2. friend")
    yield "import"
    player.press("Escape")
    yield "unsaved"
