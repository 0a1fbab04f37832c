"""The share of games that reach each rank of each mode.

It is a fault if a newcomer's usual game isn't at the second rank, or if the top rank is common.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median_low

from spinny_letters.rules.game.modes import MODES, SPINNY_DAILY, Kind, Mode, board_of
from spinny_letters.rules.game.ranks import rank_on
from spinny_letters.rules.words.lexicon import Lexicon

from .players import Player, Sitting

ADULTS = (
    Player("newcomer", 14, recall=0.5, sitting=240, shortest_of=6),
    Player("regular", 8, sitting=600, shortest_of=2),
    Player("keen", 5, recall=1.6, choices=2, sitting=900),
    Player("expert", 3, recall=2.5, choices=8, sitting=1200),
)
CHILDREN = (
    Player("newcomer", 28, recall=0.4, sitting=240, shortest_of=6),
    Player("regular", 18, recall=0.7, sitting=480, shortest_of=2),
    Player("keen", 12, choices=2, sitting=720),
    Player("expert", 8, recall=1.5, choices=5, sitting=900),
)
LADDERS = [
    mode
    for mode in MODES.values()
    if (mode.kind is Kind.SPINNY and mode != SPINNY_DAILY) or (mode.stages and not mode.shared)
]
"""The Daily has the rules and the ladder of Blitz, and shared racks rank by their slots."""
RARE = 0.06
"""The share of all the players' games that may reach the top rank."""


def report(lexicon: Lexicon, games: int) -> list[str]:
    """Prints Markdown: each rank's threshold, and its share of the four players' games."""
    print("| board | 1 | 2 | 3 | 4 | 5 | 6 | median scores, newcomer to expert |")
    print("|---|---|---|---|---|---|---|---|")
    found: list[str] = []
    for mode in LADDERS:
        scores = [
            [Sitting(player, lexicon, seed).play(mode).score for seed in range(games)]
            for player in (CHILDREN if mode.easy else ADULTS)
        ]
        print(row(mode, scores), flush=True)
        found += faults(mode, scores)
    return found


def shares(mode: Mode, scores: Sequence[Sequence[int]]) -> list[float]:
    ranks = Counter(rank_on(mode.ladder, score).number for own in scores for score in own)
    return [ranks[number] / ranks.total() for number in range(len(mode.ladder))]


def row(mode: Mode, scores: Sequence[Sequence[int]]) -> str:
    steps = zip(mode.ladder, shares(mode, scores), strict=True)
    cells = " | ".join(f"{least:,} ({share:.0%})" for least, share in steps)
    medians = " / ".join(f"{median_low(own):,}" for own in scores)
    return f"| {board_of(mode)} | {cells} | {medians} |"


def faults(mode: Mode, scores: Sequence[Sequence[int]]) -> Iterator[str]:
    if (rank := rank_on(mode.ladder, median_low(scores[0])).number) != 1:
        yield f"A newcomer's usual game of {board_of(mode)} is at rank {rank + 1}."
    if (top := shares(mode, scores)[-1]) > RARE:
        yield f"{top:.0%} of games of {board_of(mode)} reach the top rank."
