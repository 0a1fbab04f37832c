"""Buttons for actions, and ways to choose: one of a few, on or off, and a level."""

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from tkinter import ttk
from typing import Generic, Literal, TypeVar

from ..actions import Action, key_label
from ..platform.emoji import drawable
from ..platform.window import HAND
from ..theme import styles, symbols
from ..theme.art import Picture, lettering
from ..theme.fonts import Font
from ..theme.palettes import Role, mix
from ..theme.theme import theme_of
from .frames import Card, ground_of, listen
from .labels import Label, Paragraph
from .reflow import Flow

_KEY_SIZE = 13


class Button(ttk.Button):
    """Shows its action's label and first key. A click leaves the focus where it was."""

    def __init__(
        self,
        parent: tk.Misc,
        action: Action,
        look: styles.ButtonKind = "plain",
        *,
        keyed: bool = True,
    ) -> None:
        """With `keyed` off, the key isn't shown."""
        self.theme = theme_of(parent)
        super().__init__(parent, command=self._pressed, cursor=HAND, compound="right")
        self._look, self._keyed = look, keyed
        self._drawn: object = None
        self.set(action)
        self.bind("<Map>", lambda _: self.refresh())
        listen(self, self.theme.changed, self._draw_images)

    def set(self, action: Action, look: styles.ButtonKind | None = None) -> None:
        self.action, self._look = action, look or self._look
        if self._drawn != (drawn := (action.label, action.keys, self._look)):
            self._drawn = drawn
            style = self.theme.style(styles.button, self._look, ground_of(self))
            self.configure(text=drawable(action.label), style=style)
            self._draw_images()
        self.refresh()

    def rename(self, label: str) -> None:
        self.set(self.action.named(label))

    def show_key(self, keyed: bool) -> None:
        if keyed != self._keyed:
            self._keyed = keyed
            self._draw_images()

    def refresh(self) -> None:
        """Catch up with whether the action is enabled."""
        if self.action.enabled() == self.instate(["disabled"]):
            self.state(["!disabled" if self.action.enabled() else "disabled"])

    def picture(self, ink: str, fill: str) -> tk.PhotoImage | None:
        """What stands beside the label: the key."""
        if not (self._keyed and self.action.keys):
            return None
        key, size = key_label(self.action.keys[0]), self.theme.text_px(_KEY_SIZE)
        return self.theme.image(lettering, key, size, mix(ink, fill, 0.15), fill)

    def _draw_images(self) -> None:
        look = styles.button_look(self._look, ground_of(self))
        colors = styles.button_colors(self.theme, look, ground_of(self))
        by_state = []
        if resting := self.picture(*colors.pop("")):
            for state, pair in (*colors.items(), ("pressed", colors["active"])):
                by_state += [state, self.picture(*pair)]
        self.tk.call(self, "configure", "-image", (resting, *by_state) if resting else "")

    def _pressed(self) -> None:
        if self.action.enabled():
            self.action.run()


class MenuButton(Button):
    """One that opens a list."""

    def picture(self, ink: str, fill: str) -> tk.PhotoImage:
        return self.theme.image(_arrow, self.theme.text_px(_KEY_SIZE), ink, fill)


def _arrow(size: int, ink: str, fill: str) -> Picture:
    picture = Picture(size, size, fill)
    picture.polygon(picture.box, symbols.DOWN, ink)
    return picture


T = TypeVar("T")


class Tabs(Generic[T]):
    """Radio buttons, for their parent to lay out. None is chosen until it is `set`."""

    def __init__(
        self,
        parent: tk.Misc,
        labels: Mapping[T, str],
        choose: Callable[[T], object],
        font: Font = "strong",
        colors: Mapping[T, Role] | None = None,
    ) -> None:
        """With `colors`, each has its own when chosen, and none at rest."""
        self._values, self._chosen = list(labels), tk.IntVar(parent, -1)
        theme, ground = theme_of(parent), ground_of(parent)
        self.all: list[ttk.Radiobutton] = []
        for number, (value, label) in enumerate(labels.items()):
            fills = (colors[value], ground) if colors else ("accent", styles.face_on(ground))
            style = theme.style(styles.tab, font, *fills, ground)
            tab = ttk.Radiobutton(parent, text=drawable(label), style=style, cursor=HAND)
            tab.configure(variable=self._chosen, value=number, command=partial(choose, value))
            self.all.append(tab)

    def set(self, chosen: T | None) -> None:
        self._chosen.set(next((n for n, value in enumerate(self._values) if value == chosen), -1))


class ChoiceRow(Flow, Generic[T]):
    """One of a few. None is chosen until it is `set`. Give it the full width."""

    def __init__(
        self, parent: tk.Misc, labels: Mapping[T, str], choose: Callable[[T], object]
    ) -> None:
        super().__init__(parent, gap=3)
        self._tabs = Tabs(self, labels, choose)
        self.hold(*self._tabs.all)

    def set(self, chosen: T) -> None:
        self._tabs.set(chosen)


class ChoiceCard(Card):
    """A choice that explains itself."""

    def __init__(
        self, parent: tk.Misc, title: str, about: str, choose: Callable[[], object]
    ) -> None:
        super().__init__(parent, (16, 11))
        self.title = Label(self, title, "heading")
        self.about = Paragraph(self, about, "small", "quiet")
        self.note = Paragraph(self, "", "small", "highlight")
        self.stack(self.title, self.about, gap=1, sticky="new", tall=self.about)
        self.stack(self.note, gap=5)
        self.make_clickable(choose)

    def spoken(self) -> list[str]:
        parts = (str(part["text"]).rstrip(".") for part in (self.title, self.about, self.note))
        return [". ".join(filter(None, parts))] if self.instate(["selected"]) else []


class Switch(ttk.Checkbutton):
    """The switch stands at the right edge, or else at the left, just before its label."""

    def __init__(
        self,
        parent: tk.Misc,
        text: str,
        on: bool,
        turn: Callable[[bool], object] = lambda on: None,
        *,
        side: Literal["left", "right"] = "right",
    ) -> None:
        self.on = tk.BooleanVar(parent, on)
        super().__init__(
            parent,
            text=text,
            style=theme_of(parent).style(styles.switch, ground_of(parent), side),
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
