"""What every canvas is, with the meter and the confetti that any screen may use."""

import math
import tkinter as tk
from collections.abc import Callable, Hashable

from ...rules.game.ranks import Rank
from ..platform.window import HAND
from ..theme.art import Box, Picture, Plate, plate_picture
from ..theme.fonts import DISPLAY, Font
from ..theme.palettes import PLAYER_COLORS, Role
from ..theme.theme import theme_of
from .frames import LEAST, Spoken, follow_theme, ground_of, when_resized
from .motion import Motion, ease_out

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


class Meter(Board):
    def __init__(self, parent: tk.Misc, height: float = 12, parts: int = 1) -> None:
        """With several parts, it is that many bars in a row, which fill one after another."""
        self._parts = parts
        self._share = 0.0
        self._tone: Role = "good"
        super().__init__(parent, height)

    def show(self, share: float, tone: Role = "good") -> None:
        share = max(0.0, min(1.0, share))
        moved = abs(share - self._share) * self.box.width >= 1 or self.box.width <= 1
        if moved or tone != self._tone or (share in (0, 1) and share != self._share):
            self._share, self._tone = share, tone
            self.redraw()

    def show_rank(self, rank: Rank) -> None:
        """For a meter that has a part for each rank."""
        self.show((rank.number + rank.way) / self._parts, "accent")

    def draw(self) -> None:
        height, gap = self.box.height // 2 * 2, self.theme.px(5)
        width = (self.box.width + gap) / self._parts - gap
        track, color = self.theme["track"], self.theme[self._tone]
        for part in range(self._parts):
            box = Box(round(part * (width + gap)), 0, round(width), height)
            self._bar(box, track, self.ground)
            if (filled := min(1, self._share * self._parts - part) * box.width) > 0:
                end = self.ground if filled > box.width - height / 2 else track
                self._bar(box._replace(width=max(height * 1.5, round(filled))), color, end)

    def _bar(self, box: Box, color: str, beyond: str) -> None:
        """Two round ends and a rectangle, so that no length needs a picture of its own."""
        size = int(box.height)
        for x, ground in ((box.x + box.width - size, beyond), (box.x, self.ground)):
            self.plate(Box(x, box.y, size, size), Plate(ground, color, size // 2))
        left, right = box.x + size // 2, box.x + box.width - size // 2
        self.create_rectangle(left, 0, right, size, fill=color, width=0)


_PIECES = 70
_GOLDEN = 0.618034
"""Multiples of it spread evenly but look random, so decoration needs no source of chance."""


def throw_confetti(board: Board, motion: Motion) -> None:
    def draw(progress: float) -> None:
        board.delete("confetti")
        for piece in range(_PIECES if progress < 1 else 0):
            spread, lift = piece * _GOLDEN % 1 - 0.5, piece * _GOLDEN**2.5 % 1
            x = board.box.width * (0.5 + spread * ease_out(progress))
            y = board.box.height * (0.8 - (1.2 + 2.4 * lift) * progress + 4.2 * progress**2)
            turn = piece + progress * 9 * (1 + lift)
            across, down = (board.theme.px(5) * f(turn) for f in (math.cos, math.sin))
            board.create_line(
                (x - across, y - down, x + across, y + down),
                width=board.theme.px(6),
                fill=PLAYER_COLORS[piece % len(PLAYER_COLORS)],
                tags="confetti",
            )

    motion.start((board, "confetti"), 1.5, draw)
