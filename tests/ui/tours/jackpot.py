"""A run of Jackpot: the table, an offer, a full hand, a win and a loss."""

from spinny_letters.rules.game.modes import JACKPOT
from spinny_letters.rules.jackpot.cards import Held, banned

OPTIONS = {"mode": JACKPOT}
HAND = (Held("Twins"), Held("Baton", 12), Held("Choir"), Held("Caterpillar"), Held("Horseshoe"))


def best_word(game):
    words = (w for w in game.deck.words(game.pair, banned(game.spin)) if w not in game.played)
    return max(words, key=lambda word: game.worth(word).points)


def beat_stage(player):
    stage = player.game.stage
    while player.game.stage == stage and not player.game.ending:
        player.wait(0.7, frame=0.7)
        player.type(best_word(player.game) + "\n")
    player.wait(6, frame=3)


def tour(player):
    player.start(JACKPOT)
    player.wait(1, frame=1)
    yield "first word"
    beat_stage(player)
    yield "offer"
    player.game.hand = HAND
    player.press("0")
    player.wait(4, frame=2)
    player.type(best_word(player.game))
    yield "five charms"
    player.type("\n")
    player.wait(6, frame=3)
    player.press("1")
    yield "giving up"
    player.game.stage = 8
    player.game.hand = (Held("Acorn", 900), *HAND[1:])
    player.press("2")
    beat_stage(player)
    yield "won"
    player.start(JACKPOT)
    while not player.game.ending:
        player.wait(1, frame=1)
        player.press("Tab")
    yield "fell short"
