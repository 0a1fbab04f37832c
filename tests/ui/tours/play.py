"""The reels, the rack and Pause."""

from spinny_letters.rules.game.modes import BLITZ, CLUES

OPTIONS = {"mode": BLITZ}


def tour(player):
    player.press("space")
    yield "spinning"
    player.play_word()
    player.lock()
    player.wait(1, frame=1)
    player.type(f"{player.game.pair[0]}zzzzzz{player.game.pair[1]}\n")
    yield "refused"
    player.type(player.game.examples[0] + "\n")
    while not player.game.tier:
        player.play_word()
    player.lock()
    player.wait(2.5, frame=2.5)
    yield "second tier"
    player.press("Escape")
    yield "pause"
    player.click("End Game")
    yield "question"
    player.press("Escape", "F2", "space")
    player.type(player.game.slots[-1] + "\n")
    player.wait(2.5, frame=2.5)
    yield "level won"
    player.press("Right", "Down")
    yield "reveal"
    player.start(CLUES["twist"])
    yield "clue on the rack"
