"""A word's definition, wherever a word is shown."""

import tkinter as tk

from ...rules.words.letters import is_word
from ...rules.words.lexicon import Lexicon
from ...rules.words.meanings import Meaning
from ...services.learning import OwnWords
from ...storage.words.built_in import look_up
from ..actions import Action
from ..platform import browser
from .buttons import Button
from .frames import Frame, listen, show
from .labels import Paragraph
from .reflow import Room

PRACTICE = "Practice This Word"
_LOOK_UP = "Look It Up in Wiktionary"


class MeaningPanel(Frame):
    """A word, what form of a word it is, and its senses. One with none offers Wiktionary."""

    def __init__(
        self,
        parent: tk.Misc,
        own_words: OwnWords,
        lexicon: Lexicon,
        offers_practice: bool = True,
    ) -> None:
        """`lexicon` says whether the player is protected, and from which words."""
        super().__init__(parent)
        self._lexicon = lexicon
        self._own_words, self._offers_practice, self._clue = own_words, offers_practice, ""
        self.word = ""
        self._heading = Paragraph(self, font="title")
        self._form = Paragraph(self, tone="quiet")
        self._senses = Paragraph(self)
        self._web = Button(self, Action(_LOOK_UP, lambda: _open_wiktionary(self.word)))
        self._practice = Button(self, Action(PRACTICE, self._add))
        self._practiced = Paragraph(self, "It will come up in Clues.", "small", "good")
        self.stack(self._heading, self._form, self._senses, gap=4, sticky="new", tall=self._senses)
        self.stack(self._web, self._practice, self._practiced, gap=6)
        listen(self, own_words.changed, self._offer_practice)
        self.show("")

    def show(self, word: str, clue: str = "", *, refused: bool = False) -> None:
        """A pack's clue stands in for a definition that the game lacks.

        A refused word may be a misspelling, so it isn't offered for practice.
        """
        self.word, self._clue, self._refused = word, clue, refused
        meaning = _meaning(word, self._lexicon) if is_word(word.lower()) else None
        self._heading.set_or_hide(word)
        self._form.set_or_hide(form_of(meaning) if meaning else "")
        self._senses.set(senses_of(meaning) if meaning else clue or _absence(word))
        show(self._web, is_word(word) and not (meaning or clue or self._lexicon.family))
        self._offer_practice()

    def arrange(self, room: Room) -> None:
        self._heading.set_font("heading" if room.short else "title")
        self._senses.set_font("small" if room.short else "body")

    def _offer_practice(self) -> None:
        offered = self._offers_practice and not self._refused and self._own_words.can_add(self.word)
        owned = offered and self._own_words.has(self.word)
        show(self._practice, offered and not owned)
        show(self._practiced, owned)

    def _add(self) -> None:
        self._own_words.add(self.word, self._clue)


def form_of(meaning: Meaning) -> str:
    """Such as "past tense of vanquish, verb"."""
    inflection = [f"{meaning.inflection} of {meaning.base}"] if meaning.inflection else []
    return ", ".join([*inflection, *dict.fromkeys(sense.part for sense in meaning.senses)])


def senses_of(meaning: Meaning) -> str:
    also = [f"Also the {meaning.also.inflection} of {meaning.also.base}."] if meaning.also else []
    senses = [sense.text for sense in meaning.senses]
    if senses[1:]:  # Once they wrap, two senses would read as one.
        senses = [f"{number}. {sense}" for number, sense in enumerate(senses, 1)]
    return "\n".join([*senses, *also])


def in_one_line(word: str, lexicon: Lexicon) -> tuple[str, Action | None]:
    """The definition, or else why there is none and what can be done about it."""
    if not is_word(word):
        return "", None
    if meaning := _meaning(word, lexicon):
        return f"{word.upper()} ({form_of(meaning)}): {meaning.senses[0].text}", None
    look_it_up = Action(_LOOK_UP, lambda: _open_wiktionary(word))
    return f"{word.upper()} has no definition here.", None if lexicon.family else look_it_up


def clue_for(word: str, lexicon: Lexicon) -> str:
    meaning = look_up(word, lexicon) if word else None
    return f"{meaning.senses[0].text} ({kind_of(meaning)})" if meaning else ""


def kind_of(meaning: Meaning) -> str:
    """Such as "plural", or "noun" for a word that isn't inflected."""
    return meaning.inflection or meaning.senses[0].part


def _meaning(word: str, lexicon: Lexicon) -> Meaning | None:
    meaning = look_up(word, lexicon)
    return None if meaning and lexicon.family and lexicon.is_hidden(meaning.base) else meaning


def _open_wiktionary(word: str) -> None:
    browser.show(f"https://en.wiktionary.org/wiki/{word}#English")


def _absence(word: str) -> str:
    return "It has no definition here." if word else "Choose a word to see what it means."
