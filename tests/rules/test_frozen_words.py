"""The words that SPIN1 codes and the first Dailies are dealt from never change."""

from hashlib import sha256

import pytest

from spinny_letters.rules.rack.racks import SHORTEST
from spinny_letters.storage.folder import DATA
from spinny_letters.storage.words.built_in import load_lexicon

FILES = {
    "words.txt": "c556ebcd6df5d655d62c62fa393b44e68e0c8a357743026e5ebd2ed283953873",
    "spin1/never_show.txt": "0feddf8ccb32ce5cf7f8f7b83919db378218d66756be9766d821082d0d53b97b",
    "spin1/slurs.txt": "0582c88e634f82fd133c447e308742b7a9c3a1c5dacd4b2d08d7f0ea891c3d44",
    "spin1/unfamiliar.txt": "b81af45101505fe5cb600cb19b80c9034450acada2eb0a8cd0716913cdb280dc",
}
RELEASED = "330239ee4e3433984b3acc5293511869ff9f8922375fb0f40e3afdca06a499e7"
"""The digest of each pair's count and familiar words with their sizes, in release 0ed8eea."""


@pytest.fixture(scope="module")
def frozen():
    lexicon = load_lexicon()
    lexicon.set_switches(british=True, family=False)
    return lexicon.frozen(1)


def test_the_frozen_files_are_as_released():
    paths = [DATA / "words.txt", *(DATA / "spin1").iterdir()]
    found = {p.relative_to(DATA).as_posix(): sha256(p.read_bytes()).hexdigest() for p in paths}
    assert found == FILES


def test_the_deck_and_the_words_shown_are_as_released_whatever_the_switches(frozen):
    deck = frozen.protected.built_in
    pairs = [(p, deck.count(p, 4), list(frozen.familiar(p))) for p in sorted(deck.pairs())]
    assert sha256(repr(pairs).encode()).hexdigest() == RELEASED


def test_every_frozen_slot_can_still_be_filled(frozen):
    words = [word for pair in frozen.pairs() for _, word in frozen.familiar(pair)]
    assert not [word for word in words if frozen.is_rude(word)]
    assert not [word for word in words if len(word) >= SHORTEST and frozen.is_abbreviation(word)]
