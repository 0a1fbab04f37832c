"""How fresh each version of the shared deals is. Only the latest version can be at fault."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from spinny_letters.rules.game.modes import BLITZ, TWIST_DAILY, VERSION, in_version
from spinny_letters.rules.game.moves import Step
from spinny_letters.rules.game.values import Round
from spinny_letters.rules.record.daily import SECOND_VERSION, daily_seed, deals_on
from spinny_letters.rules.reels.reels import SLOWING_SECONDS
from spinny_letters.rules.words.letters import Pair
from spinny_letters.rules.words.lexicon import Lexicon

from ..freeze_deals import MONTH, SUFFIXES, racks_of
from .players import started

PAIRS = 24
MOST_GAMES_A_PAIR = 0.2
MOST_SUFFIXED = 0.25


class Freshness(NamedTuple):
    top_pair: Pair
    top_share: float
    """Of the games, those that have the commonest pair."""
    endings: float
    """How many different last letters a game has."""
    top_ending_share: float
    suffixed: float
    """Of the racks, those whose full-length words all end in -s, -ed or -ing."""
    unsuitable: int
    soonest_repeat: int | None
    """The fewest days between two Dailies with the same rack."""


def report(lexicon: Lexicon, games: int) -> list[str]:
    print(
        "| version | commonest pair | endings a game | commonest ending | suffix only "
        "| unsuitable racks | soonest repeat of a rack |\n|---|---|---|---|---|---|---|"
    )
    for version in range(1, VERSION + 1):
        found = measure(lexicon, version, games)
        repeat = f"{found.soonest_repeat} days" if found.soonest_repeat else "none"
        print(
            f"| {version} | {'…'.join(found.top_pair.upper())} in {found.top_share:.1%} of games "
            f"| {found.endings:.1f} | {found.top_ending_share:.1%} of pairs "
            f"| {found.suffixed:.1%} | {found.unsuitable} | {repeat} |"
        )
    return [*faults(found), *faults_at_the_change(lexicon)]


def measure(lexicon: Lexicon, version: int, games: int) -> Freshness:
    first = daily_seed(SECOND_VERSION)
    dealt = [pairs_of(lexicon, version, seed) for seed in range(games)]
    mode = in_version(TWIST_DAILY, version)
    days = [racks_of(lexicon, mode, first + day) for day in range(games)]
    [(pair, times)] = Counter(pair for game in dealt for pair in set(game)).most_common(1)
    endings = Counter(pair[1] for game in dealt for pair in game)
    solutions = [[w for w in r.missed if len(w) == len(r.letters)] for day in days for r in day]
    return Freshness(
        pair,
        times / games,
        fmean(len({pair[1] for pair in game}) for game in dealt),
        max(endings.values()) / endings.total(),
        fmean(all(word.endswith(SUFFIXES) for word in words) for words in solutions),
        sum(all(map(lexicon.is_unsuitable, words)) for words in solutions),
        soonest_repeat(days),
    )


def faults(found: Freshness) -> Iterator[str]:
    if found.top_share > MOST_GAMES_A_PAIR:
        yield f"{found.top_pair} is in {found.top_share:.0%} of games."
    if found.suffixed >= MOST_SUFFIXED:
        yield f"{found.suffixed:.0%} of racks are solved only by a suffix."
    if found.unsuitable:
        yield f"{found.unsuitable} racks rest on an unsuitable word."
    if (found.soonest_repeat or MONTH) < MONTH:
        yield f"A rack comes back after {found.soonest_repeat} days."


def faults_at_the_change(lexicon: Lexicon) -> Iterator[str]:
    dates = (SECOND_VERSION + timedelta(days=day) for day in range(-MONTH, MONTH))
    days = [{r.letters for r in racks_of(lexicon, *deals_on(TWIST_DAILY, d))} for d in dates]
    for rack in set().union(*days[:MONTH]) & set().union(*days[MONTH:]):
        yield f"{rack} is dealt in the months on both sides of the change of version."


def soonest_repeat(days: Sequence[Sequence[Round]]) -> int | None:
    seen = sorted((rack.letters, day) for day, racks in enumerate(days) for rack in racks)
    return min((b - a for (one, a), (other, b) in pairwise(seen) if one == other), default=None)


def pairs_of(lexicon: Lexicon, version: int, seed: int) -> list[Pair]:
    mode = in_version(replace(BLITZ, skip_seconds=0), version)
    game = started(mode, lexicon, seed)
    for _ in range(PAIRS):
        game.play(Step.STOP)
        game.advance(SLOWING_SECONDS)
        game.play(Step.SKIP)
    return [each.letters for each in game.records()]
