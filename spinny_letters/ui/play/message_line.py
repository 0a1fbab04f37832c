"""The line under the word: what the game has to say, or else the latest words."""

import tkinter as tk
from collections.abc import Sequence
from functools import partial

from ...rules.words.letters import is_word
from ...rules.words.lexicon import Lexicon
from ...services.learning import OwnWords
from ..actions import Action
from ..kit.buttons import Button
from ..kit.frames import Frame, listen
from ..kit.labels import Label
from ..kit.meaning import PRACTICE, in_one_line
from ..kit.reflow import Flow, room_of
from ..theme.palettes import Role

_LATEST = 4


class MessageLine(Frame):
    def __init__(self, parent: tk.Misc, own_words: OwnWords, lexicon: Lexicon) -> None:
        super().__init__(parent)
        self._own_words, self._lexicon = own_words, lexicon
        self.offer: Action | None = None
        """What can be done about the message."""
        self._row = Flow(self, "center", gap=8)
        self._row.grid(sticky="ew")
        self._message = Label(self._row, font="strong", align="center")
        self._button = Button(self._row, Action("", lambda: None), "small")
        self._chips = [Button(self._row, Action("", lambda: None), "chip") for _ in range(_LATEST)]
        self._latest: Sequence[str] = ()
        self._standing = Label(self._row, font="strong", tone="highlight", align="center")
        self.stretch(0, 0)
        self._fit()
        self.bind("<Configure>", lambda _: self._fit())
        listen(self, self.theme.changed, self._fit)

    def say(self, text: str, tone: Role = "quiet", offer: Action | None = None) -> None:
        """With no text, the latest words come back."""
        self.offer = offer
        self._message.set(text, tone)
        if offer:
            self._button.set(offer)
        self._hold()

    def mention(self, word: str, text: str, tone: Role = "quiet") -> None:
        """Say something about a word, and offer its meaning."""
        meaning = Action("What It Means", partial(self.define, word))
        self.say(text, tone, meaning if is_word(word) else None)

    def stand(self, text: str) -> None:
        """Show this in place of all but the latest word."""
        self._standing.set(text)
        self._hold()

    def define(self, word: str) -> None:
        text, offer = in_one_line(word, self._lexicon)
        if self._own_words.can_add(word) and not self._own_words.has(word):
            offer = offer or Action(PRACTICE, partial(self._practice, word))
        self.say(text, "text", offer)

    def add_word(self, word: str, praise: str) -> None:
        self.set_words([*self._latest, word], praise)

    def set_words(self, words: Sequence[str], praise: str = "") -> None:
        """The last word stands out if it has praise."""
        self._latest = words[-_LATEST:]
        for chip, word in zip(self._chips, self._latest, strict=False):
            chip.set(Action(word, partial(self.define, word)), "chip")
        if praise:
            last = self._chips[len(self._latest) - 1]
            last.set(last.action.named(f"{words[-1]} · {praise}"), "good")
            if not self._fits([last]):
                last.rename(praise)
        self.say("")

    def calm(self) -> None:
        """Let the latest word's praise go."""
        self.set_words(self._latest)

    def _practice(self, word: str) -> None:
        self._own_words.add(word)
        self.say(f"{word.upper()} will come up in Clues", "good")

    def _hold(self) -> None:
        if self._message["text"]:
            self._row.hold(self._message, *([self._button] if self.offer else []))
            return
        chips = self._chips[: len(self._latest)]
        if self._standing["text"]:
            both = *chips[-1:], self._standing
            self._row.hold(*(both if self._fits(both) else [self._standing]))
            return
        # The oldest go first, so that the line stays one line.
        while chips[1:] and not self._fits(chips):
            del chips[0]
        self._row.hold(*chips)

    def _fits(self, parts: Sequence[tk.Widget]) -> bool:
        return sum(part.winfo_reqwidth() + self.gap for part in parts) <= self.winfo_width()

    def _fit(self) -> None:
        self.rowconfigure(0, minsize=self.theme.text_px(32 if room_of(self).tiny else 40))
        for label in (self._message, self._standing):
            label.configure(wraplength=max(self.winfo_width(), self.theme.px(200)))
        self._hold()
