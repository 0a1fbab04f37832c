"""Settings."""

OPTIONS = {}


def tour(player):
    player.press("F5")
    yield "settings"
