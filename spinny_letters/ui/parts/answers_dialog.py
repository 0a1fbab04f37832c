"""All the familiar answers to a pair or a rack."""

import tkinter as tk
from collections.abc import Sequence

from ...rules.record.review import Answer
from ...services.own_words import OwnWords
from ..actions import on_keys
from ..widgets.dialogs import Dialog
from ..widgets.reflow import Panes
from ..widgets.word_grid import WordGrid
from .meaning import MeaningPanel

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_LINE, _REST = 30, 250
"""The height of a line of words, and of all else in the dialog, at the usual size of text."""


class AnswersDialog(Dialog):
    def __init__(
        self, parent: tk.Misc, title: str, answers: Sequence[Answer], own_words: OwnWords
    ) -> None:
        words = [answer.word for answer in answers]
        own = [answer.word for answer in answers if answer.played]
        yours = " Yours are underlined." if own else ""
        advice = f"Rare words count too, but aren't listed.{yours}"
        super().__init__(parent, title, advice, width=960)
        panes = Panes(self.body, 190 if self.winfo_width() < self.theme.text_px(800) else 270, 480)
        meaning = MeaningPanel(panes.side, own_words)
        room = int((self.winfo_height() / self.theme.text_zoom - _REST) / _LINE)
        lines = max(5, min(room, 12, len(words) // 3 + 1))
        self.words = WordGrid(panes.main, words, set(own), meaning.show, lines)
        panes.main.stack(self.words)
        panes.side.stack(meaning)
        self.body.stack(panes)
        self.offer(cancel="Done")
        self.actions += on_keys(lambda step: self.words.step(*step), _ARROWS)
        self.update_idletasks()
        self.words.choose(words.index(own[-1]) if own else 0)

    def turn_page(self, step: int) -> None:
        self.words.step(0, 4 * step)
