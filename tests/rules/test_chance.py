"""The limits on chi-squared are those that fair dice pass 999 times in 1,000."""

from collections import Counter
from itertools import pairwise, permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinny_letters.rules.game.chance import SEEDS, Chance

ALIKE = ("ca", "cb", "cc", "cd", "da", "db")


def chi_squared(draws, outcomes):
    counts, outcomes = Counter(draws), list(outcomes)
    expected = counts.total() / len(outcomes)
    return sum((counts[each] - expected) ** 2 / expected for each in outcomes)


def test_every_order_is_as_likely_as_any_other():
    orders = (Chance(seed).permutation("test", 4) for seed in range(4800))
    assert chi_squared(orders, permutations(range(4))) < 49.7


@pytest.mark.parametrize("first", [0, 740_000])
def test_a_seed_says_nothing_of_the_next(first):
    winners = (Chance(first + n).ranked("pair/0", ALIKE)[0] for n in range(3600))
    assert chi_squared(pairwise(winners), product(ALIKE, ALIKE)) < 66.6


def test_a_round_says_nothing_of_the_next():
    winners = (Chance(7).ranked(f"pair/{n}", ALIKE)[0] for n in range(3600))
    assert chi_squared(pairwise(winners), product(ALIKE, ALIKE)) < 66.6


def test_candidates_with_the_same_checksum_have_an_order_too():
    twins = ["plumless", "buckeroo"]
    assert Chance(0).ranked("test", twins) == Chance(0).ranked("test", reversed(twins))


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.integers(0, SEEDS - 1), st.lists(st.text("abc", max_size=4), unique=True))
def test_candidates_keep_their_order_whatever_the_others(seed, candidates):
    ranked, some = Chance(seed).ranked("test", candidates), candidates[::-2]
    assert sorted(ranked) == sorted(candidates)
    assert Chance(seed).ranked("test", some) == [each for each in ranked if each in some]
