from itertools import pairwise, product
from string import ascii_lowercase

from hypothesis import given, settings
from hypothesis import strategies as st

from spinny_letters.storage.words.built_in import load_lexicon
from spinny_letters.ui.play.machine import OUT_OF_SIGHT, STRIDES, ReelMotion, State


def rolled(seconds):
    reel = ReelMotion("S", 7)
    reel.roll()
    reel.advance(seconds)
    return reel


def in_sight(reel):
    middle = round(reel.position)
    near = range(middle - OUT_OF_SIGHT, middle + OUT_OF_SIGHT + 1)
    return [reel.letter_at(n) for n in near if abs(n - reel.position) < OUT_OF_SIGHT]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.floats(0, 60), st.sampled_from([0.35, 0.6]), st.sampled_from("AQZ"))
def test_a_reel_rolls_forward_to_its_letter_and_never_swaps_one_in_sight(spin, seconds, letter):
    reel = rolled(spin)
    before, positions = in_sight(reel), [reel.position]
    reel.stop_on(letter, seconds)
    assert in_sight(reel) == before
    while not reel.advance(0.01):
        positions.append(reel.position)
    steps = [later - earlier for earlier, later in pairwise(positions)]
    assert min(steps) > 0 and steps[-1] < steps[0] / 3
    assert len(positions) in (round(seconds * 100), round(seconds * 100) + 1)
    assert reel.letter_at(round(reel.position)) == letter


def test_a_locked_reel_bounces_a_little_and_comes_to_rest():
    reel = rolled(1)
    reel.stop_on("Q", 0.35)
    reel.advance(0.35)
    target, offsets = reel.position, []
    while reel.moving:
        reel.advance(0.01)
        offsets.append(reel.position - target)
    assert reel.state is State.LOCKED
    assert -0.1 < min(offsets) < 0 < max(offsets) < 0.15 and offsets[-1] == 0


def test_the_frame_rate_changes_nothing():
    quick, slow = rolled(1), rolled(1)
    for reel, frames in ((quick, 32), (slow, 1)):
        reel.stop_on("Q", 0.6)
        for _ in range(frames):
            reel.advance(0.5 / frames)
    assert quick.position == slow.position


def test_no_reel_at_rest_spells_an_offensive_word():
    spelled = set()
    for stride, letter, place in product(STRIDES, ascii_lowercase, range(2, 28)):
        reel = ReelMotion("S", stride)
        spelled.add(f"{reel.letter_at(place + 1)}{letter}{reel.letter_at(place - 1)}".lower())
    assert not spelled & load_lexicon().labels.offensive
