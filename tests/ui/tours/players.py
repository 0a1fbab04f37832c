"""The players, and their progress."""

OPTIONS = {"player": "Maximiliana-Wendy Wolfeschlegel-Montague"}


def tour(player):
    for words in (1, 3):
        player.press("space")
        for _ in range(words):
            player.play_word()
        player.end_game()
        player.press("Escape")
    yield "top 10"
    player.press("F3")
    yield "progress"
    player.click("Typing")
    yield "typing"
    player.press("F6")
    yield "players"
    player.click("Edit")
    yield "editor"
    player.click("Remove…")
    yield "removal"
    player.press("Escape")
    player.click("Add a Class")
    yield "class"
