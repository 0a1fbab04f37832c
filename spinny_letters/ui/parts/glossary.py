"""Words in a column that scrolls, each beside its clue."""

import tkinter as tk
from collections.abc import Sequence

from ...rules.learn.pack import MOST_WORDS, Entry
from ..platform.emoji import drawable
from ..widgets.frames import Frame, follow_theme
from ..widgets.scrollbar import Scrollbar

_WIDEST_WORD = 170


class Glossary(Frame):
    """It is made of a text and not a table, whose rows can't wrap a long clue."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._longest = ""
        self.text = tk.Text(self, wrap="word", width=1, height=3, border=0, highlightthickness=0)
        self.text.configure(state="disabled", cursor="", takefocus=False)
        self.bar = Scrollbar(self, self.text, gap=6)
        self.fill_with(self.text)
        follow_theme(self, self._paint)

    def show(self, entries: Sequence[Entry]) -> None:
        shown = entries[:MOST_WORDS]
        tagged = []
        for word, clue in shown:
            tagged += [word, "word", f"\t{drawable(clue)}\n", ""]
        more = f"and {len(entries) - len(shown):,} more\n" if len(entries) > len(shown) else ""
        self.text.configure(state="normal")
        self.text.delete("1.0", "end")
        self.text.insert("end", "", "", *tagged, more)
        self.text.delete("end-2c")
        self.text.configure(state="disabled")
        self._longest = max((word for word, _ in shown), key=len, default="")
        self._paint()

    def _paint(self) -> None:
        theme = self.theme
        word_width = min(theme.font("strong").measure(self._longest), theme.text_px(_WIDEST_WORD))
        margin = word_width + theme.text_px(20)
        self.text.configure(
            font=theme.font("body"),
            background=theme[self.ground],
            foreground=theme["quiet"],
            selectbackground=theme["accent"],
            selectforeground=theme["ink"],
            tabs=margin,
            spacing1=theme.text_px(4),
            spacing3=theme.text_px(4),
        )
        self.text.tag_configure("word", font=theme.font("strong"), foreground=theme["text"])
        self.text.tag_configure("wrapped", lmargin2=margin)
        self.text.tag_add("wrapped", "1.0", "end")
        self.text.tag_raise("sel")
