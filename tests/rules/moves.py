"""What a player does, a round at a time."""

from datetime import datetime

from msgspec.structs import replace

from spinny_letters.rules.game.events import Verdict, WordAccepted
from spinny_letters.rules.game.modes import BLITZ, CLASSIC, TWIST_DAILY
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.values import NO_SETUP
from spinny_letters.rules.record.challenge import Challenge
from spinny_letters.rules.record.games import new_game, read_game, write_game
from spinny_letters.rules.reels.reels import SLOWING_SECONDS

NOW = datetime.fromisoformat("2026-12-25T10:00:00+01:00")
FREE_SKIPS = replace(BLITZ, skip_seconds=0)


def begin(mode, lexicon, seed=0, setup=NO_SETUP, easy=False, **fields):
    """A game on that very mode and seed, even if the mode is made up or is a Daily."""
    name = next((seat.name for seat in setup.seats if not seat.strength), "ADA")
    game = new_game(mode, name, NOW, "id", seed, Challenge(mode, seed, 0), setup)
    game = replace(game, to_beat=None, **fields)
    game.mode = mode
    game.start(lexicon, easy)
    return game


def resume(game, lexicon):
    again = read_game(write_game(game))
    again.start(lexicon)
    return again


def submit(game, text):
    """The verdict, or None if there was none."""
    told = game.play(Submit(text))
    if not told:
        return None
    return Verdict.ACCEPTED if isinstance(told[0], WordAccepted) else told[0].verdict


def tally(game):
    score = game.score
    return score.score, score.words, score.longest, score.level, score.marked


def lock(game):
    game.play(Step.STOP)
    game.advance(SLOWING_SECONDS)


def locked(lexicon, mode=CLASSIC, seed=0):
    game = begin(mode, lexicon, seed)
    lock(game)
    return game


def reward(game, word=None):
    """Stop the reels and play that word, or else the round's example. Returns what it earned."""
    lock(game)
    accepted = game.play(Submit(word or game.examples[0]))[0]
    return accepted.points, accepted.seconds


def answer(game, word=None):
    """The same, but returns the pair."""
    pair = game.pair
    reward(game, word)
    return pair


def skip(game):
    """Stop the reels and skip the pair. Returns it."""
    pair = game.pair
    lock(game)
    assert game.play(Step.SKIP)
    return pair


def win_level(game):
    """Play a full-length word and go on. Returns the rack."""
    rack = game.tray.rack
    assert submit(game, game.slots[-1]) is Verdict.ACCEPTED
    game.play(Step.FINISH)
    game.play(Step.NEXT)
    return rack


def blitz_pairs(lexicon, seed, count=24):
    game = begin(FREE_SKIPS, lexicon, seed)
    return [skip(game) for _ in range(count)]


def daily_racks(lexicon, seed, mode=TWIST_DAILY):
    """The three racks of a Word Twist Daily, as they are first shown."""
    game, racks = begin(mode, lexicon, seed), []
    while not game.ending:
        racks.append(game.tray.scrambled)
        game.play(Step.FINISH)
        game.play(Step.NEXT)
    return racks
