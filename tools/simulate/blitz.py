"""How long Blitz games last, and what they score.

It is a fault if a game lasts more than four minutes, or if a faster player doesn't clearly score
more. Every player gets the same deals and the same luck in thinking of words, so that speed is
all that differs.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import fmean, median

from spinny_letters.rules.game.modes import BLITZ
from spinny_letters.rules.words.lexicon import Lexicon

from .players import Outcome, Player, Sitting

PACES = (3, 5, 10)
LONGEST_GAME = 240
CLEAR_LEAD = 0.8
"""The share of games in which a player must beat the next slower one."""

Results = Mapping[int, Sequence[Outcome]]
"""The games at each pace, fastest first."""


def report(lexicon: Lexicon, games: int) -> list[str]:
    results = simulate(lexicon, games)
    print(*table(results), sep="\n")
    return list(faults(results))


def simulate(lexicon: Lexicon, games: int) -> Results:
    return {
        pace: [Sitting(Player("", pace), lexicon, seed).play(BLITZ) for seed in range(games)]
        for pace in PACES
    }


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
