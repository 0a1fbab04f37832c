"""The clue that an item gets, wherever it is shown."""

from functools import cache

from ...rules.learn.pack import Entry, hide_answer
from ...rules.words.letters import Word
from ...rules.words.lexicon import Lexicon
from ..words.built_in import INFLECTIONS, look_up


def clue_for(entry: Entry, lexicon: Lexicon | None = None) -> str:
    """Its own clue or else the game's definition, with the item blanked. "" if it has neither."""
    clue = entry.clue or meaning_of(entry, lexicon)
    return hide_answer(clue, entry.text, lambda w: _forms().get(w, ()))


def meaning_of(entry: Entry, lexicon: Lexicon | None = None) -> str:
    """The game's own definition, or ""."""
    # "March" is the month and "march" is not, but "february" can be nothing else.
    meaning = look_up(entry.text, lexicon) or look_up(entry.word.title(), lexicon)
    if meaning is None:
        return ""
    return meaning.senses[0].text + (f" ({meaning.inflection})" if meaning.inflection else "")


@cache
def _forms() -> dict[Word, list[Word]]:
    """Each word's inflections, and an inflection's base if that spells the start of it."""
    forms: dict[Word, list[Word]] = {}
    for line in INFLECTIONS.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            form, base, _ = line.split("\t")
            forms.setdefault(base, []).append(form)
            if form.startswith(base[:-1]):
                forms.setdefault(form, []).append(base)
    return forms
