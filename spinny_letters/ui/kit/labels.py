"""Text on show."""

import tkinter as tk
from tkinter import font as tkfont
from tkinter import ttk
from typing import Literal

from ..platform.emoji import drawable
from ..theme import styles
from ..theme.fonts import Font
from ..theme.palettes import Role
from ..theme.theme import theme_of
from .frames import Frame, Spoken, ground_of, listen, show

Align = Literal["left", "center", "right"]
_ANCHORS: dict[Align, Literal["w", "center", "e"]] = {"left": "w", "center": "center", "right": "e"}


class Label(ttk.Label):
    def __init__(
        self,
        parent: tk.Misc,
        text: str = "",
        font: Font = "body",
        tone: Role = "text",
        align: Align = "left",
    ) -> None:
        super().__init__(parent, anchor=_ANCHORS[align], justify=align)
        self._font, self._tone = font, tone
        self._shown: tuple[str, Role] | None = None
        self.set(text)

    def set(self, text: str, tone: Role | None = None) -> None:
        """With no tone, it has the one that it began with."""
        shown = text, tone or self._tone
        if shown != self._shown:
            self._shown = shown
            style = theme_of(self).style(styles.label, self._font, shown[1], ground_of(self))
            self.configure(text=drawable(text), style=style)

    def set_or_hide(self, text: str, tone: Role | None = None) -> None:
        """With no text, it leaves its cell of the grid."""
        self.set(text, tone)
        show(self, text)

    def set_font(self, font: Font) -> None:
        if font != self._font and self._shown:
            shown, self._shown, self._font = self._shown, None, font
            Label.set(self, *shown)


class Paragraph(Label):
    """A label that wraps. Give it the full width."""

    def __init__(
        self,
        parent: tk.Misc,
        text: str = "",
        font: Font = "body",
        tone: Role = "text",
        align: Align = "left",
    ) -> None:
        super().__init__(parent, text, font, tone, align)
        self.configure(width=1)
        self._wrapped_at = 0
        self.bind("<Configure>", lambda event: self._wrap(event.width))

    def _wrap(self, width: int) -> None:
        if width != self._wrapped_at:
            self._wrapped_at = width
            self.configure(wraplength=width)


class Badge(ttk.Label, Spoken):
    """A few words on a colored pill."""

    def __init__(
        self, parent: tk.Misc, text: str = "", fill: Role = "good", font: Font = "strong"
    ) -> None:
        style = theme_of(parent).style(styles.badge, font, fill, ground_of(parent))
        super().__init__(parent, text=drawable(text), style=style, justify="center")

    def set(self, text: str) -> None:
        self.configure(text=drawable(text))


class Figure(Frame):
    """A number, over what it counts."""

    def __init__(self, parent: tk.Misc, value: str, caption: str) -> None:
        super().__init__(parent)
        self.value = Label(self, value, "title", align="center")
        self.caption = Label(self, caption, "small", "quiet", "center")
        self.stack(self.value, self.caption, gap=0)

    def spoken(self) -> list[str]:
        return [f"{self.value['text']} {self.caption['text']}"]


class OneLine(Label):
    """A label that ends in an ellipsis if it must. Give it the full width."""

    def __init__(
        self,
        parent: tk.Misc,
        text: str = "",
        font: Font = "body",
        tone: Role = "text",
        align: Align = "left",
    ) -> None:
        self._whole: tuple[str, Role | None] | None = None
        super().__init__(parent, text, font, tone, align)
        self.configure(width=1)
        self.bind("<Configure>", lambda _: self._fit())
        listen(self, theme_of(self).changed, self._fit)

    def set(self, text: str, tone: Role | None = None) -> None:
        if (text, tone) != self._whole:
            self._whole = text, tone
            self._fit()

    def set_font(self, font: Font) -> None:
        super().set_font(font)
        self._fit()

    def _fit(self) -> None:
        text, tone = self._whole or ("", None)
        if (room := self.winfo_width()) > 1:
            text = fitted(text, theme_of(self).font(self._font), room - 2)
        super().set(text, tone)


def fitted(text: str, font: tkfont.Font, room: float) -> str:
    cuts = (f"{text[:length].rstrip()}…" for length in range(len(text) - 1, 0, -1))
    return next((each for each in (text, *cuts) if font.measure(drawable(each)) <= room), text[:1])
