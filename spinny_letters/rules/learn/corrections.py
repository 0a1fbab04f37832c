"""Tells which item of an edited list is the correction of one that it had."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from ..words.lexicon import Lexicon
from .pack import MOST_SUGGESTIONS, Entry, by_key, hide_answer, is_typo

SENTENCE_LIKENESS = 0.5
"""How like the old item one must be that has its sentence."""
TYPO_LIKENESS = 0.65
"""How like a typo its correction must be: as "the" is to "teh"."""
LONE_LIKENESS = 0.75
"""The same, where the rest of the old list isn't known."""

Corrected = dict[str, Entry | None]
"""What each old item has become, by its text. None if it was a typo, and has gone."""


def corrections(before: Sequence[Entry], now: Sequence[Entry], lexicon: Lexicon) -> Corrected:
    """Unless most items stay or are plainly mended, the list is another week's, and mends none.

    An item that was there before is a word of its own: "witch" never corrects "wich" beside it.
    """
    items, had = by_key(now), by_key(before)
    new = {key: entry for key, entry in items.items() if key not in had}
    gone = [old for old in before if old.word not in items]
    kept = {old.text: items[old.word] for old in before if old.word in items}
    typos = [old for old in gone if is_typo(old.text, lexicon)]
    dropped: Corrected = {old.text: None for old in typos if old.text.islower()}
    typos = typos[:MOST_SUGGESTIONS]
    pairs: dict[Entry, Entry] = {}
    if 2 * (len(kept) + len(typos)) > len(before):
        places = {entry: place for entries in (before, now) for place, entry in enumerate(entries)}
        pairs = _best_pairs([*_by_sentence(gone, new), *_by_spelling(typos, new)], places)
    plain = sum(_is_plain(old, pairs[old], lexicon) for old in typos if old in pairs)
    if 2 * (len(kept) + plain) > len(before):
        return dropped | kept | {old.text: entry for old, entry in pairs.items()}
    return dropped | {text: entry for text, entry in kept.items() if entry.text == text}


def lone_correction(old: Entry, items: Mapping[str, Entry], lexicon: Lexicon) -> Entry | None:
    """What one item has become, in a list that was edited as a file. `items` are by key."""
    if old.word in items:
        return items[old.word]
    with_its_clue = {key: entry for key, entry in items.items() if entry.clue == old.clue != ""}
    for _, entry in _alike(old, with_its_clue, SENTENCE_LIKENESS):
        return entry
    if not is_typo(old.text, lexicon):
        return old
    for _, entry in _alike(old, items, LONE_LIKENESS):
        if _is_plain(old, entry, lexicon):
            return entry
    return None if old.text.islower() else old


_Match = tuple[float, Entry, Entry]
"""How strong it is, the old item and the new."""


def _is_plain(typo: Entry, new: Entry, lexicon: Lexicon) -> bool:
    """The dictionary has no names, so "Ireland" may be no mending of "Iceland"."""
    return typo.text.islower() or not is_typo(new.text, lexicon)


def _by_sentence(gone: Iterable[Entry], new: Mapping[str, Entry]) -> Iterator[_Match]:
    """These outrank any by spelling. The word may or may not be mended in its sentence too."""

    def sentences(entry: Entry) -> set[str]:
        return {entry.clue, hide_answer(entry.clue, entry.text)} if entry.clue else set()

    heirs: dict[str, dict[str, Entry]] = {}
    for key, entry in new.items():
        for text in sentences(entry):
            heirs.setdefault(text, {})[key] = entry
    for old in gone:
        for text in sentences(old):
            for likeness, entry in _alike(old, heirs.get(text, {}), SENTENCE_LIKENESS):
                yield 1 + likeness, old, entry


def _by_spelling(typos: Iterable[Entry], new: Mapping[str, Entry]) -> Iterator[_Match]:
    for old in typos:
        for likeness, entry in _alike(old, new, TYPO_LIKENESS):
            yield likeness, old, entry


def _best_pairs(matches: Iterable[_Match], places: Mapping[Entry, int]) -> dict[Entry, Entry]:
    """Each item is in one at most. Of two equal matches, the nearer in the list wins."""
    pairs: dict[Entry, Entry] = {}
    for _, old, new in sorted(matches, key=lambda m: (-m[0], abs(places[m[1]] - places[m[2]]))):
        if old not in pairs and new not in pairs.values():
            pairs[old] = new
    return pairs


def _alike(old: Entry, items: Mapping[str, Entry], least: float) -> Iterator[tuple[float, Entry]]:
    """The few that are most like it, the best first."""
    import difflib  # Slow to import, and most games never need it.

    for key in difflib.get_close_matches(old.word, items, cutoff=least):
        yield difflib.SequenceMatcher(None, key, old.word).ratio(), items[key]
