"""The calendar, and Challenges."""

OPTIONS = {}


def tour(player):
    player.click("Play Today")
    player.play_word()
    player.end_game()
    player.press("Escape", "d")
    yield "calendar"
    player.press("Escape")
    player.paste("not a code")
    yield "challenges"
