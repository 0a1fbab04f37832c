"""Lexicons that fit on the screen."""

from collections import defaultdict
from itertools import islice, permutations, product
from string import ascii_lowercase

from spinny_letters.rules.words.edition import Labels, Shelf
from spinny_letters.rules.words.letters import pack, pair_of
from spinny_letters.rules.words.lexicon import Lexicon
from spinny_letters.rules.words.overrides import OverrideIndex


def lexicon_of(
    common="",
    *,
    uncommon="",
    rare="",
    abbreviations="",
    slurs="",
    offensive="",
    obscure="",
    enable="",
    **lists,
):
    """A lexicon from strings of words, of SCOWL sizes 20, 35 and 50.

    `slurs`, `offensive` and `obscure` only label words: they don't add them. Nor do the lists
    `easy`, `unsuitable` and `well_known`. `added` does, and `british` is "colour color ...".
    """
    kinds = [(20, True, common), (20, False, abbreviations), (35, True, uncommon), (50, True, rare)]
    shelves = defaultdict(list)
    for size, plain, words in kinds:
        for pair, packed in packed_by_pair(words.split()).items():
            shelves[pair].append(Shelf(size, plain, packed))
    labels = (frozenset(words.split()) for words in (slurs, f"{slurs} {offensive}", obscure))
    lists["abbreviations"] = abbreviations
    extra = packed_by_pair(enable.split())
    return Lexicon(
        dict(shelves),
        Labels(*labels),
        lambda name: lists.get(name, "").split(),
        enable=lambda pair: extra.get(pair, " "),
    )


def packed_by_pair(words):
    grouped = defaultdict(list)
    for word in sorted(set(words)):
        grouped[pair_of(word)].append(word)
    return {pair: pack(words) for pair, words in grouped.items()}


def download(lexicon, words):
    """Give the lexicon a downloaded dictionary of those words."""
    packed = packed_by_pair(words.split())
    lexicon.set_download({pair: lexicon.beyond_built_in(pair, packed[pair]) for pair in packed})


def overrides(words):
    """The overrides that are written as "+zen -inum"."""
    return {word[1:]: word[0] == "+" for word in words.split()}


def set_lists(lexicon, own="", *, shipped=""):
    """Replace both word lists, which are written as "+zen -inum"."""
    lexicon.use_overrides(OverrideIndex.of(overrides(shipped), overrides(own)))


def made_up(**counts):
    """That many four-letter words for each pair: `made_up(ct=2)` is "caat cabt"."""
    return " ".join(
        f"{pair[0]}{a}{b}{pair[1]}"
        for pair, count in counts.items()
        for a, b in islice(product(ascii_lowercase, repeat=2), count)
    )


def made_up_board(word, answers):
    """A word, and enough three-letter words from its letters to make that many answers."""
    return " ".join([word, *map("".join, islice(permutations(word, 3), answers - 1))])
