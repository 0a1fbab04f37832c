"""Play Blitz with simulated players, to see how long its games last and what they score.

Run it as `python -m tools.simulate`. It fails if a game lasts more than four minutes, or if a
faster player doesn't clearly score more. Every player gets the same deals and the same luck in
thinking of words, so that speed is all that differs.
"""

import argparse
import math
import sys
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from spinny_letters.rules.lexicon import COMMON, FAMILIAR, Lexicon
from spinny_letters.rules.modes import BLITZ
from spinny_letters.rules.spinny import SLOWING_SECONDS, SpinnyGame
from spinny_letters.rules.words import Word
from spinny_letters.storage.built_in import load_lexicon

PACES = (3, 5, 10)
"""The mean seconds that each player needs to think of a word and type it."""
SPREAD = 0.6
"""Of the logarithm of that time."""
PATIENCE = 2.5
"""A player skips a pair after this many times their pace."""
SPIN_SECONDS = 0.5
"""How long a player lets the reels spin."""
RECALL = ((COMMON, 0.25), (FAMILIAR, 0.08), (math.inf, 0.01))
"""The chance that a word of up to that SCOWL size comes to mind."""

LONGEST_GAME = 240
CLEAR_LEAD = 0.8
"""The share of games in which a player must beat the next slower one."""


class Outcome(NamedTuple):
    seconds: float
    score: int
    words: int
    skips: int


Results = Mapping[int, Sequence[Outcome]]
"""The games at each pace, fastest first."""


def think_of_word(game: SpinnyGame, lexicon: Lexicon, random: Random) -> Word | None:
    """One of the answers that come to mind, if any does."""

    def comes_to_mind(word: Word) -> bool:
        size = lexicon.size(word) or COMMON
        return random.random() < next(chance for largest, chance in RECALL if size <= largest)

    played = game.played
    words = [w for w in lexicon.words(game.pair) if len(w) >= BLITZ.shortest and w not in played]
    random.shuffle(words)
    return next(filter(comes_to_mind, words), None)


def play(lexicon: Lexicon, pace: float, seed: int) -> Outcome:
    game, random, elapsed = SpinnyGame(BLITZ, lexicon, seed), Random(seed), 0.0

    def wait(seconds: float) -> None:
        nonlocal elapsed
        elapsed += min(seconds, game.clock.remaining or 0)
        game.advance(seconds)

    while not game.ending:
        wait(SPIN_SECONDS)
        game.stop()
        wait(SLOWING_SECONDS)
        word = think_of_word(game, lexicon, random)
        needed = random.lognormvariate(math.log(pace) - SPREAD**2 / 2, SPREAD)
        if word and needed <= PATIENCE * pace:
            wait(needed)
            game.submit(word)
        else:
            wait(PATIENCE * pace)
            game.skip()
    return Outcome(elapsed, game.score, len(game.played), len(game.rounds) - len(game.played))


def simulate(lexicon: Lexicon, games: int) -> Results:
    return {pace: [play(lexicon, pace, seed) for seed in range(games)] for pace in PACES}


def leads(results: Results) -> dict[int, float]:
    """How often each player beats the next slower one."""
    return {
        fast: fmean(a.score > b.score for a, b in zip(results[fast], results[slow], strict=True))
        for fast, slow in pairwise(results)
    }


def faults(results: Results) -> Iterator[str]:
    for pace, games in results.items():
        if (longest := max(game.seconds for game in games)) > LONGEST_GAME:
            yield f"A game at {pace} s a word lasted {longest:.0f} s."
    for pace, lead in leads(results).items():
        if lead < CLEAR_LEAD:
            yield f"{pace} s a word beats the next player in only {lead:.0%} of games."


def table(results: Results) -> Iterator[str]:
    """In Markdown. Words and skips are medians."""
    yield "| s a word | median game | longest game | median score | words | skips | beats next |"
    yield "|---|---|---|---|---|---|---|"
    shares = {pace: f"{lead:.0%}" for pace, lead in leads(results).items()}
    for pace, games in results.items():
        seconds, scores, words, skips = zip(*games, strict=True)
        yield (
            f"| {pace} | {median(seconds):.0f} s | {max(seconds):.0f} s | {median(scores):,.0f} "
            f"| {median(words):.0f} | {median(skips):.0f} | {shares.get(pace, '')} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="for each player (default: 300)")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be 1 or more")
    results = simulate(load_lexicon(), games)
    print(*table(results), sep="\n")
    sys.exit("\n".join(faults(results)) or None)


if __name__ == "__main__":
    main()
