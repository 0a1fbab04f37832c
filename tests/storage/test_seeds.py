from itertools import islice

from spinny_letters.rules.game.chance import SEEDS
from spinny_letters.storage.journal.entries import new_id
from spinny_letters.storage.seeds import seeds


def test_a_given_seed_counts_up_within_range():
    assert list(islice(seeds(-1), 3)) == [SEEDS - 1, 0, 1]


def test_without_a_seed_games_differ():
    drawn = set(islice(seeds(None), 10))
    assert len(drawn) > 1
    assert all(seed in range(SEEDS) for seed in drawn)


def test_ids_differ_and_can_name_a_file():
    ids = {new_id() for _ in range(10)}
    assert len(ids) == 10
    assert all(map(str.isalnum, ids))
