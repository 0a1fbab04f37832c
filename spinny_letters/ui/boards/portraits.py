"""The players' faces, their lives in a Party, and the podium."""

import tkinter as tk
from collections.abc import Sequence

from ...rules.party.table import LIVES, Seat
from ..platform.emoji import drawable
from ..theme.art import Box, Picture, Plate
from ..theme.palettes import PLAYER_COLORS, mix
from ..theme.symbols import HEART
from ..widgets.motion import Motion, ease_out, hop
from ..widgets.one_line import fitted
from .board import Board

_ROBOT_COLORS = {1: PLAYER_COLORS[7], 2: PLAYER_COLORS[5], 3: PLAYER_COLORS[6]}
_MEDALS = {1: "#ffc53d", 2: "#cfd3e6", 3: "#e8a56f"}
_WHITE = "#ffffff"


def portrait(seat: Seat, size: int, ground: str, ink: str, faded: bool = False) -> Picture:
    if seat.strength:
        picture = _robot(seat.strength, size, ground, ink)
    else:
        picture = Picture(size, size, ground)
        picture.disc(size / 2, size / 2, size // 2, PLAYER_COLORS[seat.color % len(PLAYER_COLORS)])
        initial = seat.name[:1].upper()
        if initial.isalnum() and initial <= "ÿ":  # The typeface has no other letters.
            picture.text(size / 2, size / 2, initial, size * 0.55, ink)
    if faded:
        picture.image.paste(ground, mask=picture.image.convert("L").point(lambda _: 150))
    return picture


def _robot(strength: int, size: int, ground: str, ink: str) -> Picture:
    """Pip has round eyes and a smile, Bolt a visor and a grin, and Sage glasses."""
    fine = size * 4  # At this size, features that are placed on whole pixels stay symmetrical.
    picture, color = Picture(fine, fine, ground), _ROBOT_COLORS[strength]

    def part(x: float, y: float, width: float, height: float, paint: str, bend: float = 1) -> None:
        box = Box.around(x * fine, y * fine, width * fine, height * fine)
        picture.rounded(box, min(box.width, box.height) / 2 * bend, paint)

    shade = mix(color, ink, 0.35)
    part(0.5, 0.16, 0.06, 0.2, shade)
    part(0.5, 0.08, 0.15, 0.15, shade)
    part(0.5, 0.6, 1, 0.26, shade, 0.6)
    part(0.5, 0.6, 0.86, 0.78, color, {1: 0.9, 2: 0.4, 3: 0.6}[strength])
    if strength == 2:
        part(0.5, 0.49, 0.68, 0.24, ink)
        part(0.5, 0.79, 0.42, 0.14, ink, 0.6)
        for x in (0.39, 0.5, 0.61):
            part(x, 0.79, 0.08, 0.08, _WHITE, 0.3)
    else:
        part(0.5, 0.74, 0.32, 0.26 if strength == 1 else 0.2, ink)
        part(0.5, 0.67, 0.4, 0.16 if strength == 1 else 0.22, color, 0)
    if strength == 3:
        part(0.5, 0.5, 0.86, 0.05, ink, 0)
    for x in (0.32, 0.68):
        if strength == 3:
            part(x, 0.51, 0.33, 0.33, ink)
        if strength != 2:
            part(x, 0.51, 0.24, 0.24, _WHITE)
        part(x, 0.49 if strength == 2 else 0.52, 0.12, 0.12, _WHITE if strength == 2 else ink)
    picture.image = picture.image.reduce(4)
    return picture


def _heart(size: int, ground: str, color: str, full: bool) -> Picture:
    picture = Picture(size, size, ground)
    picture.polygon(picture.box, HEART, color)
    if not full:
        picture.polygon(picture.box.inset(max(2, round(size / 8))), HEART, ground)
    return picture


class Portrait(Board):
    def __init__(self, parent: tk.Misc, seat: Seat, size: int = 36) -> None:
        self._seat, self._faded = seat, False
        super().__init__(parent, size)

    def need(self, height: float) -> None:
        super().need(height)
        self.configure(width=self.theme.text_px(height))

    def show(self, seat: Seat, faded: bool = False) -> None:
        if (seat, faded) != (self._seat, self._faded):
            self._seat, self._faded = seat, faded
            self.redraw()

    def draw(self) -> None:
        size, ink = int(min(self.box.width, self.box.height)), self.theme["ink"]
        self.put(self.box, self.image(portrait, self._seat, size, self.ground, ink, self._faded))


class Hearts(Board):
    """A lost life is an outline. The one that has just changed jumps."""

    def __init__(self, parent: tk.Misc, motion: Motion, lives: int) -> None:
        self.lives, self._motion = lives, motion
        self._jumping, self._lift = 0, 0.0
        super().__init__(parent, 22)

    def need(self, height: float) -> None:
        super().need(height)
        self.configure(width=LIVES * (self._size + self.theme.px(2)))

    def show(self, lives: int) -> None:
        def jump(progress: float) -> None:
            self._lift = hop(progress * 2 % 1)
            self.redraw()

        if lives != self.lives:
            self._jumping, self.lives = min(lives, self.lives), lives
            self._motion.start(self, 0.8, jump)

    def draw(self) -> None:
        size = self._size
        spare = self.box.height - size
        for life in range(LIVES):
            full, lift = life < self.lives, self._lift if life == self._jumping else 0
            color = self.theme["spinny" if full else "outline"]
            box = Box(life * (size + self.theme.px(2)), spare * 0.7 * (1 - lift), size, size)
            self.put(box, self.image(_heart, size, self.ground, color, full))

    @property
    def _size(self) -> int:
        return self.theme.text_px(self._least_height * 0.77)


class Podium(Board):
    """The first three, on steps that rise."""

    def __init__(self, parent: tk.Misc, best: Sequence[tuple[int, Seat, str]]) -> None:
        """`best` has each one's place, seat and name, the winner first."""
        self._best, self._risen = best[:3], 1.0
        super().__init__(parent, 150)

    def rise(self, motion: Motion) -> None:
        def draw(progress: float) -> None:
            self._risen = ease_out(progress)
            self.redraw()

        motion.start((self, "rise"), 0.6, draw)

    def draw(self) -> None:
        theme, room = self.theme, self.box
        height = min(room.height, room.width, theme.text_px(380))
        pitch = min(room.width / len(self._best) * 0.92, height * 0.52)
        floor = (room.height + height) / 2
        font = theme.font("heading" if pitch > theme.text_px(130) else "strong")
        line, size = font.metrics("linespace") + theme.px(8), round(min(pitch * 0.6, height * 0.28))
        left = (room.width - pitch * len(self._best)) / 2
        for (place, seat, name), column in zip(self._best, (1, 0, 2), strict=False):
            step = round((height - line - size) * (1.2 - 0.22 * place))
            x, top = left + pitch * (column + 0.5), floor - step * self._risen
            medal = _MEDALS[place]
            plate = Plate(
                self.ground, medal, theme.px(14), mix(medal, "#000000", 0.25), theme.px(6)
            )
            width = round(pitch - theme.px(8))
            self.plate(Box(x - width / 2, top, width, step), plate)
            digit = min(size * 0.7, step * 0.6)
            self.letter(x, top + (step - plate.depth) / 2, str(place), digit, theme["ink"])
            text = drawable(fitted(name, font, width))
            self.create_text(x, top - line / 2, text=text, font=font, fill=theme["text"])
            face = self.image(portrait, seat, size, self.ground, theme["ink"])
            self.put(Box(x - size / 2, top - line - size, size, size), face)
        self.create_rectangle(0, floor, room.width, room.height, fill=self.ground, width=0)
