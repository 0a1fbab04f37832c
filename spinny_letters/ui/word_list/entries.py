"""Edit Word List's first tab: a box to allow or block a word, above the player's entries."""

import tkinter as tk
from collections.abc import Callable

from ...rules.words.letters import LONGEST_WORD, Overrides, Word, fold, is_word
from ...rules.words.lexicon import Lexicon, Standing
from ...services.words import Words
from ...wording import plural
from .. import actions
from ..actions import Action
from ..kit.buttons import Button
from ..kit.frames import Card, Frame, show
from ..kit.labels import Label, Paragraph
from ..kit.reflow import Panes
from ..kit.rows import Column
from ..kit.table import Table
from ..kit.text_boxes import TextBox
from ..theme.palettes import Role

MOST_SHOWN = 300
COVER = "••••"

_NAMES = {True: "Allowed", False: "Blocked"}
_EMPTY = {
    True: "Allow a real word that the game refuses.",
    False: "Block a word that you'd rather it didn't accept.",
}
_STANDINGS = {
    Standing.IN_DICTIONARY: "{word} is accepted: it is in the dictionary.",
    Standing.ALLOWED: "{word} is accepted: the word list allows it.",
    Standing.BLOCKED: "{word} is refused: the word list blocks it.",
    Standing.SLUR: "That is a slur, and is refused.",
    Standing.UNKNOWN: "{word} is refused: it isn't in the dictionary.",
    Standing.RUDE: "That is a rude word. It is refused at the Easy level, and with Family on.",
    Standing.ABBREVIATION: (
        "{word} is refused: an abbreviation isn't a word. If you allow it, it counts in all but "
        "Blitz, the Dailies and challenges."
    ),
    Standing.PRIVATE: "{word} counts in all but Blitz, the Dailies and challenges.",
    Standing.BRITISH: "{word} is refused: British spellings are off in Settings.",
}


class WordEntries(Frame):
    def __init__(self, parent: tk.Misc, words: Words, show_problems: Callable[[], object]) -> None:
        super().__init__(parent)
        self._words = words
        allow = actions.CONFIRM.does(self._allow, lambda: words.can_allow(self._word))
        allow = allow.named("Allow")
        block = Action("Block", self._block, lambda: words.can_block(self._word))

        ask = Card(self)
        top, under = Frame(ask), Frame(ask)
        self.box = TextBox(top, tidy=lambda text: text.strip()[:LONGEST_WORD])
        self._buttons = [Button(top, allow, "yes"), Button(top, block, "danger")]
        self._standing = Paragraph(under, tone="quiet")
        self._problems = Button(under, Action("", show_problems), "small")
        top.line_up(self.box, *self._buttons)
        under.line_up(self._standing, self._problems)
        ask.stack(top, under, gap=6)

        panes = Panes(self)
        self._cards = (
            _EntryCard(panes.main, True, self._remove),
            _EntryCard(panes.side, False, self._remove),
        )
        panes.hold(*self._cards)
        self.stack(ask, panes, tall=panes)
        self.actions = [allow]
        self.box.edited.connect(self.refresh)

    def refresh(self) -> None:
        problems = self._words.problems
        self._problems.rename(f"See {plural(len(problems), 'problem')}")
        show(self._problems, problems)
        for card in self._cards:
            card.show(self._words.entries, self._word, self._words.lexicon)
        self._standing.set(*self._describe())
        for button in self._buttons:
            button.refresh()

    @property
    def _word(self) -> str:
        return fold(self.box.text)

    def _describe(self) -> tuple[str, Role]:
        word = self._word
        if self._words.reading:
            return "Your list is long, and is still being read…", "quiet"
        if len(word) < 2:
            return "Type a word to see whether the game accepts it.", "quiet"
        if not is_word(word):
            return "A word is made of the letters a to z alone.", "bad"
        standing = self._words.standing(word)
        named = "That" if self._words.lexicon.is_hidden(word) else word.upper()
        text = _STANDINGS[standing].format(word=named)
        return text, "good" if standing.accepted else "bad"

    def _allow(self) -> None:
        self._words.allow(self._word)
        self._ready_for_the_next()

    def _block(self) -> None:
        self._words.block(self._word)
        self._ready_for_the_next()

    def _ready_for_the_next(self) -> None:
        self.box.focus_set()
        self.box.select_all()

    def _remove(self, word: Word) -> None:
        """The word goes into the box, which says what it is now and can put it back."""
        self._words.remove(word)
        lexicon = self._words.lexicon
        self.box.set("" if lexicon.family and lexicon.is_hidden(word) else word)
        self._ready_for_the_next()


class _EntryCard(Card):
    """The words that the player has allowed, or those blocked, the latest first."""

    def __init__(self, parent: tk.Misc, allowed: bool, remove: Callable[[Word], object]) -> None:
        super().__init__(parent, (18, 10))
        self._allowed = allowed
        self._entries: Overrides | None = None
        self._protected = False
        self._latest: list[Word] = []
        self._shown: list[Word] = []
        removal = Action("Remove", lambda: remove(self._chosen), lambda: bool(self._chosen))
        title = Label(self, _NAMES[allowed], "heading", "good" if allowed else "bad")
        self._count = Paragraph(self, font="small", tone="quiet")
        self._table = Table(self, [Column("", 100)], lambda _: self._button.refresh(), least_rows=1)
        self._button = Button(self, removal, "small")
        self._table.view.bind("<Delete>", lambda _: self._button.invoke())
        self._empty = Paragraph(self, _EMPTY[allowed], "body", "quiet", "center")
        self.line_up(title, self._count, self._button, wide=self._count)
        for filling in (self._table, self._empty):
            filling.grid(row=1, column=0, columnspan=3, sticky="nsew", pady=(self.gap // 2, 0))
        self.stretch(1, 1)

    def show(self, entries: Overrides, typed: str, lexicon: Lexicon) -> None:
        """The word that is `typed` is chosen, and is shown however old its entry is."""
        if entries is not self._entries or lexicon.family != self._protected:
            self._entries, self._protected, self._shown = entries, lexicon.family, []
            self._table.fill(())
            words = [word for word, allowed in entries.items() if allowed is self._allowed]
            self._latest = words[-MOST_SHOWN:][::-1]
            latest = f"latest {MOST_SHOWN} of " if len(words) > MOST_SHOWN else ""
            self._count.set(f"{latest}{len(words):,}" if words else "")
        is_here = entries.get(typed) is self._allowed
        shown = [typed, *self._latest] if is_here and typed not in self._latest else self._latest
        if shown != self._shown:
            self._shown = shown
            covered = (self._protected and lexicon.is_hidden(word) for word in shown)
            self._table.fill([COVER if hid else w] for w, hid in zip(shown, covered, strict=True))
        if is_here:
            self._table.select(shown.index(typed))
        elif typed:
            self._table.select(None)
        show(self._empty, not shown)
        show(self._table, shown)
        show(self._button, shown)
        self._button.refresh()

    @property
    def _chosen(self) -> str:
        row = self._table.selection
        return "" if row is None else self._shown[row]
