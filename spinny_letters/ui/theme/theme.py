"""The look in force in one window."""

import tkinter as tk
from collections.abc import Callable, Hashable
from tkinter import font as tkfont
from tkinter import ttk
from weakref import WeakValueDictionary

from ...services.signal import Signal
from . import art_cache
from .art import Picture
from .fonts import FONTS, Font
from .palettes import PALETTES, Role


class Theme:
    """Like a ttk style, it belongs to the window, and any widget finds it with `theme_of`.

    A style is made from its recipe when first used, and made again when the look changes.
    """

    def __init__(self, root: tk.Tk, name: str, zoom: float, text_size: int) -> None:
        self.changed: Signal[[]] = Signal()
        self.ttk = ttk.Style(root)
        self.ttk.theme_use("clam")
        # Tk lays every widget out again after any style is touched, even a new one that none uses.
        root.tk.eval("rename ttk::ThemeChanged ttk::RestyleAll; proc ttk::ThemeChanged {} {}")
        self._root = root
        self._fonts: dict[Font, tkfont.Font] = {}
        self._styles: dict[str, Callable[[], None]] = {}
        self._images: WeakValueDictionary[Hashable, tk.PhotoImage] = WeakValueDictionary()
        self._kept: set[tk.PhotoImage] = set()
        self._elements: dict[Hashable, str] = {}
        self.name, self.zoom, self.text_size = name, zoom, text_size
        vars(root)["theme"] = self

    @property
    def text_zoom(self) -> float:
        return self.zoom * self.text_size / 100

    def change(self, name: str, zoom: float, text_size: int) -> bool:
        """Returns whether that is a change."""
        if differs := (name, zoom, text_size) != (self.name, self.zoom, self.text_size):
            self.name, self.zoom, self.text_size = name, zoom, text_size
            for kind, font in self._fonts.items():
                font.configure(size=-self.text_px(FONTS[kind][1]))
            for make in list(self._styles.values()):
                make()
            self._root.tk.call("after", "idle", "ttk::RestyleAll")
            self.changed.emit()
        return differs

    def __getitem__(self, role: Role) -> str:
        return PALETTES[self.name][role]

    def px(self, length: float) -> int:
        """A length in pixels, for this window on this screen."""
        return round(length * self.zoom)

    def text_px(self, length: float) -> int:
        """The same, for a length that also grows with the text."""
        return round(length * self.text_zoom)

    def font(self, kind: Font) -> tkfont.Font:
        if kind not in self._fonts:
            face, size = FONTS[kind]
            self._fonts[kind] = tkfont.Font(
                self._root, family=face.family, weight=face.weight, size=-self.text_px(size)
            )
        return self._fonts[kind]

    def style(self, recipe: Callable[..., None], *choices: str) -> str:
        """The name of the style that `recipe(theme, name, *choices)` makes."""
        name = ".".join((*choices, recipe.__name__))
        if name not in self._styles:
            self._styles[name] = lambda: recipe(self, name, *choices)
            self._styles[name]()
        return name

    def image(self, draw: Callable[..., Picture], *details: Hashable) -> tk.PhotoImage:
        """What `draw(*details)` paints. It is kept, so it suits art that comes in few sizes."""
        self._kept.add(image := self.borrow(draw, *details))
        return image

    def borrow(self, draw: Callable[..., Picture], *details: Hashable) -> tk.PhotoImage:
        """The same, but kept only for as long as someone holds it."""
        key = (draw, *details)
        image = self._images.get(key)
        if image is None:
            pixels = art_cache.ppm(draw(*details))
            image = self._images[key] = tk.PhotoImage(master=self._root, data=pixels, format="ppm")
        return image

    def element(
        self, images: dict[str, tk.PhotoImage], part: str = "art", **options: object
    ) -> str:
        """A ttk element that shows the first image whose state holds, or else that for "".

        Tk finds some parts, such as a scrollbar's thumb, by the end of their names.
        """
        key = (*images, *map(str, images.values()), *options.items())
        if key not in self._elements:
            name = self._elements[key] = f"{len(self._elements)}.{part}"
            states = [each for state, image in images.items() if state for each in (state, image)]
            flags = [each for option, value in options.items() for each in (f"-{option}", value)]
            self._root.tk.call(
                "ttk::style", "element", "create", name, "image", (images[""], *states), *flags
            )
        return self._elements[key]


def theme_of(widget: tk.Misc) -> Theme:
    theme: Theme = vars(widget.nametowidget("."))["theme"]
    return theme
