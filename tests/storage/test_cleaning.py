import io
from itertools import groupby

from hypothesis import given, settings
from hypothesis import strategies as st

from spinny_letters.rules.words.letters import LONGEST_WORD, is_word, pack, pair_of, strip_accents
from spinny_letters.storage.words.dictionary import pieces, words_by_pair


def clean(text):
    return words_by_pair(pieces(io.BytesIO(text.encode())))


def test_only_lowercase_words_are_kept_sorted_and_once():
    text = "\ufeffcot\r\ncat\rCat\ncat's\ncat\na\nr2d2\nice cream\nÉire\ncliché\ncafé\ncafe"
    assert clean(text) == {"ce": " cafe cliche ", "ct": " cat cot "}


def test_no_part_of_an_overlong_line_becomes_a_word():
    longest = "b" * LONGEST_WORD
    assert clean(f"{'a' * 20_000}\n{longest}b\n{longest}\n") == {"bb": f" {longest} "}


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.integers(4060, 4096), st.lists(st.text("abéA' ", max_size=5)))
def test_it_matches_cleaning_line_by_line_wherever_a_piece_ends(padding, lines):
    words = sorted(set(filter(is_word, map(strip_accents, lines))), key=lambda w: (pair_of(w), w))
    expected = {pair: pack(group) for pair, group in groupby(words, pair_of)}
    assert clean("\r\n".join(["#" * padding, *lines])) == expected
