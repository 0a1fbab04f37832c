"""Simulated players. Their numbers are guesses at people, not measurements of any."""

import math
from datetime import datetime
from functools import cache
from itertools import islice
from random import Random
from typing import NamedTuple

from spinny_letters.rules.game.game import Game
from spinny_letters.rules.game.modes import VERSION, Mode, in_version
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.values import NO_SETUP, Phase, Setup
from spinny_letters.rules.rack.twist import TwistGame
from spinny_letters.rules.record.games import new_game
from spinny_letters.rules.reels.reels import SLOWING_SECONDS
from spinny_letters.rules.reels.spinny import SpinnyGame
from spinny_letters.rules.words.edition import COMMON, FAMILIAR
from spinny_letters.rules.words.letters import Pair, Word
from spinny_letters.rules.words.lexicon import Lexicon

SPREAD = 0.6
"""Of the logarithm of the time for a word, and of the length of a sitting."""
PATIENCE = 2.5
"""A player skips a pair after this many times their pace."""
SPIN_SECONDS = 0.5
"""How long a player lets the reels spin."""
RECALL = ((COMMON, 0.25), (FAMILIAR, 0.08), (math.inf, 0.01))
"""The chance that a pair's word of up to that SCOWL size comes to mind."""
HARDER_A_LETTER = 1.45
"""How much harder a word is to see in a rack for each letter that it has."""
HINTS_A_WORD = 3
"""A player who is stuck on a rack takes this many hints. Each may be the one that helps."""


class Player(NamedTuple):
    name: str
    pace: float
    """The mean seconds needed to think of a word and type it."""
    recall: float = 1
    """How readily words come to mind."""
    choices: int = 1
    """With no clock, the player takes the best of this many words."""
    sitting: float = math.inf
    """The mean seconds after which the player ends a game that has no end of its own."""
    shortest_of: int = 1
    """A player who doesn't try for points takes the shortest of this many words."""


class Outcome(NamedTuple):
    seconds: float
    score: int
    words: int
    skips: int


def started(mode: Mode, lexicon: Lexicon, seed: int, setup: Setup = NO_SETUP) -> Game:
    """A game on that very mode and seed, even if the mode is made up or is a Daily."""
    game = new_game(mode, "", datetime.now().astimezone(), "", seed)
    game.mode, game.seed, game.setup = mode, seed, setup
    game.start(lexicon)
    return game


@cache
def _within_reach(lexicon: Lexicon, pair: Pair) -> list[Word]:
    """Not ENABLE's words, which are far more obscure than the rare ones that `RECALL` means."""
    return list(filter(lexicon.counts, lexicon.words(pair)))


class Sitting:
    """One player at one game."""

    def __init__(self, player: Player, lexicon: Lexicon, seed: int) -> None:
        self._player = player
        self._lexicon = lexicon
        self._seed = seed
        self._random = Random(seed)
        self._elapsed = 0.0
        self._tires_at = player.sitting * Random(-seed - 1).lognormvariate(-(SPREAD**2) / 2, SPREAD)

    def play(self, mode: Mode) -> Outcome:
        """On the deals that a new game gets."""
        game = started(in_version(mode, VERSION), self._lexicon, self._seed)
        if isinstance(game, SpinnyGame):
            self._play_pairs(game)
        else:
            assert isinstance(game, TwistGame), "the others have simulations of their own"
            self._play_racks(game)
        skips = sum(record.skipped for record in game.records())
        return Outcome(self._elapsed, game.points, game.score.words, skips)

    def _play_pairs(self, game: SpinnyGame) -> None:
        mode, patience = game.mode, PATIENCE * self._player.pace
        while not game.ending:
            self._wait(game, SPIN_SECONDS)
            game.play(Step.STOP)
            self._wait(game, SLOWING_SECONDS)
            word, needed = self._think_of_word(game), self._time_for_a_word()
            hurried = mode.seconds and game.can(Step.SKIP)
            if word and not (hurried and needed > patience):
                self._wait(game, needed)
                game.play(Submit(word))
            else:
                self._wait(game, patience)
                game.play(Step.SKIP if game.can(Step.SKIP) else Step.END)
            if Step.SKIP not in mode.steps and self._elapsed > self._tires_at:
                game.play(Step.END)

    def _play_racks(self, game: TwistGame) -> None:
        while not game.ending:
            seen = [word for word in game.slots if self._sees(word, game)]
            self._random.shuffle(seen)
            for word in seen:
                self._wait(game, self._time_for_a_word() * len(word) / 4)
                game.play(Submit(word))
            for _ in range(HINTS_A_WORD):
                if not game.won and game.play(Step.HINT):
                    self._wait(game, self._time_for_a_word())
                    if self._random.random() < 0.5:
                        game.play(Submit(game.puzzle().clue))
            game.play(Step.FINISH)
            tired = game.mode.rounds is None and self._elapsed > self._tires_at
            game.play(Step.END if tired else Step.NEXT)

    def _think_of_word(self, game: SpinnyGame) -> Word | None:
        """One of the answers that come to mind, if any does."""
        mode, lexicon, played = game.mode, self._lexicon, set(game.played)

        def comes_to_mind(word: Word) -> bool:
            size = lexicon.size(word) or COMMON
            chance = next(chance for largest, chance in RECALL if size <= largest)
            return self._random.random() < chance * self._player.recall

        known = _within_reach(lexicon, game.pair)
        words = [w for w in known if len(w) >= mode.shortest and w not in played]
        if mode.easy:
            words = list(filter(lexicon.easy.is_familiar, words))
        self._random.shuffle(words)
        if self._player.shortest_of > 1:
            ideas = islice(filter(comes_to_mind, words), self._player.shortest_of)
            return min(ideas, key=len, default=None)
        choices = islice(filter(comes_to_mind, words), 1 if mode.seconds else self._player.choices)
        return max(choices, key=lambda w: mode.points(len(w), lexicon.size(w)), default=None)

    def _sees(self, word: Word, game: TwistGame) -> bool:
        """A word of full length gets the effort that a shorter one doesn't, as does no clock."""
        effort = (3 if len(word) == len(game.tray.rack) else 1) * (1 if game.mode.seconds else 1.5)
        common = 1 if (self._lexicon.size(word) or COMMON) <= COMMON else 0.5
        ease = 1.5 * self._player.recall * effort * common / HARDER_A_LETTER ** (len(word) - 3)
        return self._random.random() > math.exp(-ease)

    def _time_for_a_word(self) -> float:
        return self._random.lognormvariate(math.log(self._player.pace) - SPREAD**2 / 2, SPREAD)

    def _wait(self, game: Game, seconds: float) -> None:
        if game.phase not in (Phase.BETWEEN_LEVELS, Phase.OVER):
            left = game.remaining
            self._elapsed += seconds if left is None else min(seconds, left)
            game.advance(seconds)
