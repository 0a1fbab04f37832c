"""Ways to choose: one of a few, on or off, and a level."""

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from tkinter import ttk
from typing import Generic, TypeVar

from ..actions import Action
from ..platform.emoji import drawable
from ..platform.window import HAND
from ..theme import styles
from ..theme.fonts import Font
from ..theme.palettes import Role
from ..theme.theme import theme_of
from .buttons import Button
from .frames import Card, ground_of
from .labels import Label, Paragraph
from .reflow import Flow

T = TypeVar("T")


class Tab(ttk.Button):
    """A button that can stand chosen."""

    def __init__(
        self,
        parent: tk.Misc,
        text: str,
        choose: Callable[[], object],
        font: Font = "strong",
        color: Role = "accent",
        resting: Role | None = None,
    ) -> None:
        ground = ground_of(parent)
        style = theme_of(parent).style(
            styles.tab, font, color, resting or styles.face_on(ground), ground
        )
        super().__init__(parent, text=drawable(text), style=style, command=choose, cursor=HAND)

    def set_chosen(self, chosen: bool) -> None:
        self.state(["selected" if chosen else "!selected"])


class ChoiceRow(Flow, Generic[T]):
    """One of a few. None is chosen until it is `set`. Give it the full width."""

    def __init__(
        self, parent: tk.Misc, labels: Mapping[T, str], choose: Callable[[T], object]
    ) -> None:
        super().__init__(parent, gap=3)

        def clicked(value: T) -> None:
            self.set(value)
            choose(value)

        self._tabs = {
            value: Tab(self, label, partial(clicked, value)) for value, label in labels.items()
        }
        self.hold(*self._tabs.values())

    def set(self, chosen: T) -> None:
        for value, tab in self._tabs.items():
            tab.set_chosen(value == chosen)


class ChoiceCard(Card):
    """A choice that explains itself."""

    def __init__(
        self, parent: tk.Misc, title: str, about: str, choose: Callable[[], object]
    ) -> None:
        super().__init__(parent, (16, 11))
        self.title = Label(self, title, "heading")
        self.note = Label(self, "", "small", "good", "right")
        self.about = Paragraph(self, about, "small", "quiet")
        self.title.grid(row=0, column=0, sticky="w")
        self.note.grid(row=0, column=1, sticky="e")
        self.about.grid(row=1, column=0, columnspan=2, sticky="new")
        self.stretch(0, 1)
        self.make_clickable(choose)

    def offer(self, action: Action) -> None:
        """Put a button where the note would be. In a narrow card it has only its last word."""
        button, brief = Button(self, action, "small"), action.label.split()[-1].title()
        button.grid(row=0, column=1, sticky="e")
        self.note.grid_remove()

        def fit(width: int) -> None:
            button.set(action if width >= self.theme.text_px(228) else action.named(brief))

        self.bind("<Configure>", lambda event: fit(event.width))

    def spoken(self) -> list[str]:
        parts = (str(part["text"]) for part in (self.title, self.note, self.about))
        return [". ".join(filter(None, parts))] if self.instate(["selected"]) else []


class Switch(ttk.Checkbutton):
    """Its label stands at the left and the switch at the right, however wide it is."""

    def __init__(
        self, parent: tk.Misc, text: str, on: bool, turn: Callable[[bool], object] = lambda on: None
    ) -> None:
        self.on = tk.BooleanVar(parent, on)
        super().__init__(
            parent,
            text=text,
            style=theme_of(parent).style(styles.switch, ground_of(parent)),
            variable=self.on,
            command=lambda: turn(self.on.get()),
            cursor=HAND,
        )

    def set(self, on: bool) -> None:
        self.on.set(on)


class Slider(ttk.Scale):
    """From 0 to 100, in steps of 10."""

    def __init__(self, parent: tk.Misc, level: int, move: Callable[[int], object]) -> None:
        super().__init__(
            parent,
            to=10,
            value=level / 10,
            style=theme_of(parent).style(styles.slider, ground_of(parent)),
            command=lambda value: move(10 * round(float(value))),
            cursor=HAND,
        )
