"""What every canvas is."""

import tkinter as tk
from collections.abc import Callable, Hashable

from ..platform.window import HAND
from ..theme.art import Box, Picture, Plate, plate_picture
from ..theme.fonts import DISPLAY, Font
from ..theme.palettes import Role
from ..theme.theme import theme_of
from ..widgets.frames import LEAST, follow_theme, ground_of, when_resized
from ..widgets.spoken import Spoken

Tags = str | tuple[str, ...]


class Board(tk.Canvas, Spoken):
    """Draws itself from its state, whenever that, its size or the theme changes."""

    def __init__(self, parent: tk.Misc, height: float = LEAST) -> None:
        """`height` is the least that it needs, at the usual size of text."""
        super().__init__(parent, highlightthickness=0, border=0, width=LEAST, takefocus=False)
        self.theme = theme_of(parent)
        self.box = Box(0, 0, 0, 0)
        self._least_height = height
        self._images: set[tk.PhotoImage] = set()
        self._spots: list[tuple[Box, Callable[[], object]]] = []
        self._pointing = False
        follow_theme(self, self._restyle)
        when_resized(self, self._resized)
        self.bind("<<Clicked>>", self._clicked)
        self.bind("<Motion>", self._pointed)

    @property
    def ground(self) -> str:
        return self.theme[ground_of(self)]

    def draw(self) -> None:
        """Fill the empty canvas, whose size is `box`."""
        raise NotImplementedError

    def redraw(self) -> None:
        if self.box.width > 1:
            self.delete("all")
            self._spots = []
            self.draw()

    def need(self, height: float) -> None:
        """Change the least height, which is at the usual size of text."""
        self._least_height = height
        self.configure(height=self.theme.text_px(height))

    def image(self, draw: Callable[..., Picture], *details: Hashable) -> tk.PhotoImage:
        """What `draw(*details)` paints. It is kept until the size or the theme changes."""
        self._images.add(image := self.theme.borrow(draw, *details))
        return image

    def put(self, box: Box, image: tk.PhotoImage, tags: Tags = ()) -> int:
        return self.create_image(round(box.x), round(box.y), image=image, anchor="nw", tags=tags)

    def plate(self, box: Box, plate: Plate, tags: Tags = ()) -> None:
        self.put(box, self.image(plate_picture, plate, round(box.width), round(box.height)), tags)

    def write(self, x: float, y: float, text: str, font: Font, tone: Role) -> int:
        return self.create_text(x, y, text=text, font=self.theme.font(font), fill=self.theme[tone])

    def letter(self, x: float, y: float, text: str, size: float, ink: str, tags: Tags = ()) -> int:
        font = (DISPLAY.family, -max(1, round(size)))
        return self.create_text(round(x), round(y), text=text, fill=ink, font=font, tags=tags)

    def on_click(self, box: Box, run: Callable[[], object]) -> None:
        """Until the next redraw."""
        self._spots.append((box, run))

    def _restyle(self) -> None:
        self.configure(background=self.ground)
        self.need(self._least_height)
        self._draw_afresh()

    def _resized(self) -> None:
        if (box := Box(0, 0, self.winfo_width(), self.winfo_height())) != self.box:
            self.box = box
            self._draw_afresh()

    def _draw_afresh(self) -> None:
        """Let go of the old pictures only afterward, since some may serve again."""
        old, self._images = self._images, set()
        self.redraw()
        old.clear()

    def _spot_at(self, event: "tk.Event[tk.Canvas]") -> Callable[[], object] | None:
        return next((run for box, run in self._spots if box.holds(event.x, event.y)), None)

    def _clicked(self, event: "tk.Event[tk.Canvas]") -> None:
        if run := self._spot_at(event):
            run()

    def _pointed(self, event: "tk.Event[tk.Canvas]") -> None:
        if bool(self._spot_at(event)) != self._pointing:
            self._pointing = not self._pointing
            self.configure(cursor=HAND if self._pointing else "")
