"""A button for an action."""

import tkinter as tk
from tkinter import ttk

from ..actions import Action, key_label
from ..platform.emoji import drawable
from ..platform.window import HAND
from ..theme import styles, symbols
from ..theme.art import Picture
from ..theme.fonts import PLAIN
from ..theme.palettes import mix
from ..theme.theme import theme_of
from .frames import ground_of, listen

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
        return self.theme.image(_key_picture, key, size, mix(ink, fill, 0.15), fill)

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


def _key_picture(key: str, size: int, ink: str, fill: str) -> Picture:
    picture = Picture(PLAIN.for_art(size).getlength(key) + 2, size * 1.5, fill)
    picture.text(picture.box.width / 2, size * 0.8, key, size, ink, PLAIN)
    return picture
