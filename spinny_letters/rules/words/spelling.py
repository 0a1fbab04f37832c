"""Spellings: the word most likely meant, what a near miss has right, and what hints show."""

from collections.abc import Callable, Iterator
from string import ascii_lowercase
from typing import NamedTuple

from .edition import RARE
from .letters import Word, is_word, pair_of
from .lexicon import Lexicon, Standing

HIDDEN = "_"
"""Stands for a letter that isn't shown, as in "ca_i__l"."""
SHORTEST_GUESS = 4
"""Anything shorter is one slip away from too many words."""
FAMILIAR_EDGE = 0.05
"""Of two words that are about as like the text, from 0 to 1, the familiar one is the likelier."""
VOWELS = "aeiouy"
SOUND_ALIKES = (VOWELS, "csz", "ckq", "gj")


def likely_spelling(
    text: str, lexicon: Lexicon, fits: Callable[[Word], bool] = lambda word: True
) -> Word | None:
    """The word that a refused, folded text is a near miss of, among those that fit.

    If the likeliest is one that may not be shown, no other is offered in its place.
    """
    meant = lexicon.american(text)
    guessable = len(text) >= SHORTEST_GUESS and is_word(text) and not lexicon.is_rude(text)
    if meant is None and guessable and lexicon.standing(text) is Standing.UNKNOWN:
        meant = _nearest(text, lexicon, fits)
    if meant is None or not fits(meant):
        return None
    return meant if lexicon.is_familiar(meant) or lexicon.may_suggest(meant) else None


def _nearest(text: str, lexicon: Lexicon, fits: Callable[[Word], bool]) -> Word | None:
    """A familiar word one slip away, or else any accepted one, or else the most alike."""
    pair = pair_of(text)

    def one_slip_away(known: Callable[[str], bool]) -> Word | None:
        for guesses in _guesses(text):
            if words := [word for word in guesses if known(word) and fits(word)]:
                return min(words, key=lambda w: (pair_of(w) != pair, lexicon.size(w) or RARE, w))
        return None

    if word := one_slip_away(lexicon.is_familiar):
        return word
    of_pair = set(lexicon.words(pair))
    if word := one_slip_away(lambda w: w in of_pair if pair_of(w) == pair else lexicon.accepts(w)):
        return word
    from difflib import SequenceMatcher, get_close_matches  # Seldom needed, and slow to import.

    def likelihood(word: Word) -> float:
        edge = FAMILIAR_EDGE if lexicon.is_familiar(word) else 0
        return SequenceMatcher(None, word, text).ratio() + edge

    letters = set(text)
    # difflib takes too long over the thousands of words that a pair may have.
    similar = [word for word in of_pair if len(letters.symmetric_difference(word)) <= 3]
    return max(
        filter(fits, get_close_matches(text, similar, 10, 0.8)), key=likelihood, default=None
    )


def _guesses(text: str) -> Iterator[list[str]]:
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


NEAR = 0.6
"""The share of the two spellings' letters that a near miss has in common."""


class Likeness(NamedTuple):
    right: tuple[bool, ...]
    """For each letter typed, whether it belongs."""
    shape: str
    """The word, with a "_" for each letter that the spelling lacks."""
    gaps: tuple[int, ...] = ()
    """For each letter that was left out, how many typed ones come before it."""

    @property
    def near(self) -> bool:
        return 2 * sum(self.right) >= NEAR * (len(self.right) + len(self.shape))


def compare(typed: str, word: Word) -> Likeness:
    """Letters are lined up first, so that one left out doesn't make all the later ones wrong."""
    from difflib import SequenceMatcher  # Slow to import, and most games never need it.

    right, shape = [False] * len(typed), [HIDDEN] * len(word)
    gaps: list[int] = []
    for kind, start, end, first, last in SequenceMatcher(None, typed, word).get_opcodes():
        if kind == "equal":
            right[start:end], shape[first:last] = [True] * (end - start), word[first:last]
        gaps += [end] * ((last - first) - (end - start))
    return Likeness(tuple(right), "".join(shape), tuple(gaps))


def every_other_letter(word: Word) -> str:
    shown = {0, len(word) - 1, *range(1, len(word) - 2, 2)}
    return "".join(letter if place in shown else HIDDEN for place, letter in enumerate(word))


def from_the_start(word: Word, letters: int) -> str:
    return word[:letters].ljust(len(word), HIDDEN)


def between_the_ends(word: Word, letters: int) -> str:
    """That many letters from the start, and the last."""
    return from_the_start(word[:-1], letters) + word[-1]
