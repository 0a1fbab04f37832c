"""The word that a player most likely meant."""

from collections.abc import Callable, Iterator
from string import ascii_lowercase
from typing import NamedTuple

from .letters import Word, is_word, pair_of
from .lexicon import Lexicon, Standing

SHORTEST_GUESS = 4
"""Anything shorter is one slip away from too many words."""
VOWELS = "aeiouy"
SOUND_ALIKES = (VOWELS, "csz", "ckq", "gj")


def likely_spelling(
    text: str, lexicon: Lexicon, fits: Callable[[Word], bool] = lambda word: True
) -> Word | None:
    """The familiar word that a refused, folded text is a near miss of, among those that fit."""
    if american := lexicon.american(text):
        shown = lexicon.accepts(american) and not lexicon.is_rude(american)
        return american if shown and fits(american) else None
    if len(text) < SHORTEST_GUESS or not is_word(text) or lexicon.is_rude(text):
        return None
    if lexicon.standing(text) is not Standing.UNKNOWN:
        return None
    for guesses in _guesses(text, lexicon):
        if words := [word for word in guesses if lexicon.is_familiar(word) and fits(word)]:
            return min(words, key=lambda w: (pair_of(w) != pair_of(text), lexicon.size(w), w))
    return None


def _guesses(text: str, lexicon: Lexicon) -> Iterator[list[str]]:
    """Respellings, grouped by the kind of slip, with the likeliest kind first."""
    cuts = [(text[:i], text[i], text[i + 1 :]) for i in range(len(text))]
    doubled = [head + letter * 2 + tail for head, letter, tail in cuts]
    yield doubled + [head + tail for head, letter, tail in cuts if tail.startswith(letter)]
    yield [head + tail[0] + letter + tail[1:] for head, letter, tail in cuts if tail]
    yield [
        head + other + tail
        for head, letter, tail in cuts
        for alike in SOUND_ALIKES
        if letter in alike
        for other in alike
    ]
    yield [text[:i] + extra + text[i:] for i in range(len(text) + 1) for extra in ascii_lowercase]
    yield [head + tail for head, _, tail in cuts]
    yield [head + other + tail for head, _, tail in cuts for other in ascii_lowercase]
    from difflib import get_close_matches  # Seldom needed, and slow to import.

    of_pair = [word for _, word in lexicon.familiar(pair_of(text))]
    yield from ([word] for word in get_close_matches(text, of_pair, cutoff=0.8))


NEAR = 0.6
"""The share of the two spellings' letters that a near miss has in common."""


class Likeness(NamedTuple):
    right: tuple[bool, ...]
    """For each letter typed, whether it belongs."""
    shape: str
    """The word, with a "_" for each letter that the spelling lacks."""

    @property
    def near(self) -> bool:
        return 2 * sum(self.right) >= NEAR * (len(self.right) + len(self.shape))


def compare(typed: str, word: Word) -> Likeness:
    """Letters are lined up first, so that one left out doesn't make all the later ones wrong."""
    from difflib import SequenceMatcher  # Slow to import, and most games never need it.

    right, shape = [False] * len(typed), ["_"] * len(word)
    for theirs, ours, size in SequenceMatcher(None, typed, word).get_matching_blocks():
        right[theirs : theirs + size] = [True] * size
        shape[ours : ours + size] = word[ours : ours + size]
    return Likeness(tuple(right), "".join(shape))
