"""The canvas that everything is drawn on, in design units that scale with the window."""

import re
import tkinter as tk
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar, cast

from . import theme
from .motion import Step, Tweens
from .theme import Font

EMOJI = "[\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff\ufe0f\ud800-\udfff\U00010000-\U0010ffff]"
"""Drawing one of these crashes some X11 builds of Tk."""
INPUT = "input"
"""A binding tag that sees every key and wheel event before the widget itself does."""

W = TypeVar("W", bound=tk.Widget)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom


class Stage(tk.Canvas):
    """Shows the design area as large as it fits, in the middle of the window."""

    def __init__(self, master: tk.Misc) -> None:
        super().__init__(master, background=theme.BACKDROP, highlightthickness=0, borderwidth=0)
        self.bindtags((INPUT, *self.bindtags()))
        self.system: str = self.tk.call("tk", "windowingsystem")
        self.still = False
        """Whether the player has asked for reduced motion."""
        self.tweens = Tweens()
        self.pixels = (0, 0)
        self.zoom = 1.0
        self.whole = Box(0, 0, theme.WIDTH, theme.HEIGHT)
        """The whole window, which reaches past the design area on two sides."""
        self._kept: dict[str, tk.Widget] = {}

    def resize(self, width: int, height: int) -> None:
        self.pixels = (width, height)
        self.zoom = max(0.1, min(width / theme.WIDTH, height / theme.HEIGHT))
        middle = (theme.WIDTH / 2, theme.HEIGHT / 2)
        self.whole = Box.around(*middle, width / self.zoom, height / self.zoom)

    def wipe(self) -> None:
        self.tweens.clear()
        self.delete("all")

    def keep(self, name: str, make: Callable[[], W]) -> W:
        """A widget that outlives redraws, so that what is being typed in it isn't disturbed."""
        if name not in self._kept:
            widget = self._kept[name] = make()
            widget.bindtags((INPUT, *widget.bindtags()))
        return cast(W, self._kept[name])

    def drop_widgets(self) -> None:
        while self._kept:
            self._kept.popitem()[1].destroy()

    def at(self, x: float, y: float) -> tuple[int, int]:
        """A point in pixels. Whole pixels keep edges sharp."""
        return round((x - self.whole.x) * self.zoom), round((y - self.whole.y) * self.zoom)

    def point(self, x: float, y: float) -> tuple[float, float]:
        """A pixel in design units."""
        return x / self.zoom + self.whole.x, y / self.zoom + self.whole.y

    def span(self, units: float) -> int:
        return max(1, round(units * self.zoom))

    def corners(self, box: Box) -> tuple[int, int, int, int]:
        return *self.at(box.x, box.y), *self.at(box.right, box.bottom)

    def font(self, font: Font) -> tuple[str, int, str]:
        return theme.FAMILIES[self.system], -self.span(font.size), font.style

    def drawable(self, text: str) -> str:
        return text if text.isascii() or self.system != "x11" else re.sub(EMOJI, "□", text)

    def rect(self, box: Box, fill: str, tags: str = "", **options: Any) -> int:
        options.setdefault("outline", "")
        return self.create_rectangle(self.corners(box), fill=fill, tags=tags, **options)

    def rule(self, x: float, y: float, width: float, color: str, **options: Any) -> int:
        """A thin level line, of the same thickness wherever it falls."""
        (left, top), (right, _) = self.at(x, y), self.at(x + width, y)
        corners = left, top, right, top + self.span(1)
        return self.create_rectangle(corners, fill=color, outline="", **options)

    def plate(
        self, box: Box, fill: str, edge: str = "", tags: str = "", corner: float = theme.CORNER
    ) -> int:
        """A rectangle with cut corners. Unlike a curve, it is sharp without antialiasing."""
        left, top, right, bottom = self.corners(box)
        cut = self.span(corner)
        points = (
            *(left + cut, top, right - cut, top, right, top + cut, right, bottom - cut),
            *(right - cut, bottom, left + cut, bottom, left, bottom - cut, left, top + cut),
        )
        return self.create_polygon(points, fill=fill, outline=edge, width=self.span(2), tags=tags)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        font: Font = theme.BODY,
        color: str = theme.CREAM,
        anchor: Any = "center",
        *,
        fit: float = 0,
        wrap: float = 0,
        tags: str = "",
    ) -> int:
        """`fit` shrinks a line to that width, and `wrap` breaks it at that width."""
        item = self.create_text(
            self.at(x, y),
            text=self.drawable(text),
            font=self.font(font),
            fill=color,
            anchor=anchor,
            width=round(wrap * self.zoom),
            justify="center" if anchor in ("center", "n") else "left",
            tags=tags,
        )
        if fit:
            self._shrink(item, font, fit)
        return item

    def fitted(self, text: str, font: Font, width: float) -> Font:
        """The font, made smaller if need be for the text to fit that width."""
        probe = self.text(0, 0, text, font)
        font = self._shrink(probe, font, width)
        self.delete(probe)
        return font

    def _shrink(self, item: int, font: Font, fit: float) -> Font:
        while font.size > 4 and (width := self.bounds(item).width) > fit:
            font = font._replace(size=max(4, min(font.size - 1, int(font.size * fit / width))))
            self.itemconfigure(item, font=self.font(font))
        return font

    def bounds(self, item: int | str) -> Box:
        left, top, right, bottom = self.bbox(item) or (0, 0, 0, 0)
        return Box(*self.point(left, top), (right - left) / self.zoom, (bottom - top) / self.zoom)

    def embed(self, widget: tk.Widget, box: Box, tags: str = "") -> tuple[int, int]:
        """Show a widget in a box, and return its size in pixels."""
        left, top, right, bottom = self.corners(box)
        width, height = right - left, bottom - top
        self.create_window(
            left, top, window=widget, anchor="nw", width=width, height=height, tags=tags
        )
        return width, height

    def mover(self, tag: str) -> Callable[[int, int], None]:
        """A function that puts items that many pixels from where they are now."""
        moved = (0, 0)

        def move(x: int, y: int) -> None:
            nonlocal moved
            self.move(tag, x - moved[0], y - moved[1])
            moved = (x, y)

        return move

    def animate(self, name: Hashable, seconds: float, step: Step) -> None:
        """Play a movement. With reduced motion it goes straight to its end."""
        self.tweens.start(name, 0 if self.still else seconds, step)
