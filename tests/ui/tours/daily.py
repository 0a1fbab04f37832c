"""The calendar, and a friend's challenge."""

OPTIONS = {}


def tour(player):
    player.press("d")
    yield "calendar"
    player.press("Escape")
    player.paste("not a code")
    yield "challenge"
