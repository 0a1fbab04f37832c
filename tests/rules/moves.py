"""What a player does, a round at a time."""

from spinny_letters.rules.game.modes import BLITZ, CLASSIC, TWIST_DAILY
from spinny_letters.rules.game.values import Verdict
from spinny_letters.rules.rack.twist import TwistGame
from spinny_letters.rules.reels.spinny import SLOWING_SECONDS, SpinnyGame

FREE_SKIPS = BLITZ._replace(skip_seconds=0)


def lock(game):
    game.stop()
    game.advance(SLOWING_SECONDS)


def locked(lexicon, mode=CLASSIC, seed=0):
    game = SpinnyGame(mode, lexicon, seed)
    lock(game)
    return game


def answer(game, word=None):
    """Stop the reels and play that word, or else the round's example. Returns the pair."""
    pair = game.pair
    lock(game)
    assert game.submit(word or game.examples[0]) is Verdict.ACCEPTED
    return pair


def skip(game):
    """Stop the reels and skip the pair. Returns it."""
    pair = game.pair
    lock(game)
    assert game.skip()
    return pair


def win_level(game):
    """Play a full-length word and go on. Returns the rack."""
    rack = game.tray.rack
    assert game.submit(game.slots[-1]) is Verdict.ACCEPTED
    game.finish_round()
    game.next_level()
    return rack


def blitz_pairs(lexicon, seed, count=24):
    game = SpinnyGame(FREE_SKIPS, lexicon, seed)
    return [skip(game) for _ in range(count)]


def daily_racks(lexicon, seed):
    """The three racks of a Word Twist Daily, as they are first shown."""
    game, racks = TwistGame(TWIST_DAILY, lexicon, seed), []
    while not game.ending:
        racks.append(game.tray.scrambled)
        game.finish_round()
        game.next_level()
    return racks
