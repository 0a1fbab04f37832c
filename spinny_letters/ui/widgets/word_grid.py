"""Many words in columns, one of which is chosen."""

import tkinter as tk
from collections.abc import Callable, Container, Sequence

from ..platform.window import HAND
from .frames import Frame, follow_theme
from .scrollbar import Scrollbar

_NARROWEST = 100
"""A column, at the usual size of text."""


class WordGrid(Frame):
    """The marked words are bold and underlined, as well as colored."""

    def __init__(
        self,
        parent: tk.Misc,
        words: Sequence[str],
        marked: Container[str],
        choose: Callable[[str], object],
        lines: int,
    ) -> None:
        super().__init__(parent)
        self.words, self.marked, self._choose = words, marked, choose
        self.columns = 1
        self._chosen = 0
        self._text = text = tk.Text(self, width=1, height=lines, wrap="none", cursor=HAND)
        text.configure(border=0, highlightthickness=0, takefocus=False)
        Scrollbar(self, text)
        self.fill_with(text)
        text.bind("<Configure>", lambda _: self._draw())
        text.bind("<Button-1>", self._clicked)
        text.bind("<B1-Motion>", lambda _: "break")
        follow_theme(self, self._draw)

    def choose(self, number: int) -> None:
        if 0 <= number < len(self.words):
            self._chosen = number
            self._mark_chosen()
            self._choose(self.words[number])

    def step(self, across: int, down: int) -> None:
        self.choose(self._chosen + across + down * self.columns)

    def _draw(self) -> None:
        text, theme = self._text, self.theme
        widest = theme.font("strong").measure(f" {max(self.words, key=len, default='')} ")
        least = max(widest + self.gap, theme.text_px(_NARROWEST))
        self.columns = max(1, text.winfo_width() // least)
        text.configure(
            state="normal",
            font=theme.font("body"),
            background=theme[self.ground],
            foreground=theme["text"],
            tabs=max(1, text.winfo_width() // self.columns),
            spacing1=theme.text_px(4),
            spacing3=theme.text_px(4),
        )
        text.tag_configure("marked", font=theme.font("strong"), foreground=theme["good"])
        text.tag_configure("marked", underline=True)
        text.tag_configure("chosen", background=theme["accent"], foreground=theme["ink"])
        parts: list[str] = []
        for number, word in enumerate(self.words):
            start = "" if not number else "\t" if number % self.columns else "\n"
            parts += [f"{start} ", "", word, "marked" if word in self.marked else "", " ", ""]
        text.delete("1.0", "end")
        text.insert("end", "", "", *parts)
        text.configure(state="disabled")
        self._mark_chosen()

    def _mark_chosen(self) -> None:
        row, column = divmod(self._chosen, self.columns)
        line = self._text.get(f"{row + 1}.0", f"{row + 1}.end").split("\t")
        first = sum(len(cell) + 1 for cell in line[:column])
        self._text.tag_remove("chosen", "1.0", "end")
        self._text.tag_add("chosen", f"{row + 1}.{first}", f"{row + 1}.{first + len(line[column])}")
        self._text.see(f"{row + 1}.0")

    def _clicked(self, event: "tk.Event[tk.Text]") -> str:
        row = int(self._text.index(f"@0,{event.y}").partition(".")[0]) - 1
        self.choose(row * self.columns + event.x * self.columns // self._text.winfo_width())
        return "break"
