from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from spinny_letters.ui.slots import lay_out
from spinny_letters.ui.twist_screen import SLOTS


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.integers(3, 8), min_size=1, max_size=50))
def test_any_board_fits_in_reading_order(lengths):
    words = [f"{n:02}".ljust(length, "x") for n, length in enumerate(sorted(lengths))]
    boxes = lay_out(words, SLOTS)
    assert sorted(words, key=boxes.get) == words
    for box in boxes.values():
        assert SLOTS.grown(0.01).contains(box.x, box.y)
        assert SLOTS.grown(0.01).contains(box.right, box.bottom)
        assert box.height >= 15
    for a, b in combinations(boxes.values(), 2):
        assert a.right <= b.x or a.bottom <= b.y
