"""What Jackpot draws: the stages, the way to the target, a word's sum, and the charms."""

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ...rules.jackpot.cards import CHARMS, Card, Held
from ...rules.jackpot.game import MOST_CHARMS
from ...rules.jackpot.levels import STAGES
from ...rules.jackpot.worth import Worth
from ..kit import formats
from ..kit.board import Board, Meter, Tags
from ..kit.labels import fitted
from ..kit.motion import Motion, hop
from ..theme.art import Box, Picture, Plate, gradient
from ..theme.fonts import Font
from ..theme.palettes import Role, mix
from . import wording

_LETTERS_COLOR, _MULTIPLIER_COLOR = "#8ec5ff", "#ff7d8e"


def _disc(size: int, color: str, ground: str, share: float) -> Picture:
    picture, middle = Picture(size, size, ground), size / 2
    if share < 1:
        picture.glow(middle, middle, middle, color)
    picture.disc(middle, middle, middle * share - 0.5, gradient(mix(color, "#ffffff", 0.3), color))
    return picture


def draw_charm(
    board: Board, box: Box, card: Card, ground: str, share: float = 1, tags: Tags = ()
) -> None:
    """A disc that takes up less than all of its box has a glow round it."""
    size = max(4, round(box.height))
    board.put(box, board.image(_disc, size, card.color, ground, share), tags)
    board.letter(*box.middle, card.glyph, size * share * 0.48, board.theme["ink"], tags)


class Emblem(Board):
    """A charm's picture, as large as there is room for."""

    def __init__(self, parent: tk.Misc, card: Card) -> None:
        self._card = card
        super().__init__(parent, 36)

    def draw(self) -> None:
        size = min(self.box.width, self.box.height, self.theme.px(170))
        glows = size > self.theme.px(70)
        box = Box.around(*self.box.middle, size, size)
        draw_charm(self, box, self._card, self.ground, 0.78 if glows else 1)


class Stages(Board):
    """A square stage has a house rule."""

    def __init__(self, parent: tk.Misc) -> None:
        self._stage = 0
        super().__init__(parent, 30)

    def show(self, stage: int) -> None:
        if stage != self._stage:
            self._stage = stage
            self.redraw()

    def draw(self) -> None:
        theme, pitch = self.theme, min(self.box.height * 1.2, self.box.width / STAGES)
        size = round(pitch / 1.2)
        for stage in range(1, STAGES + 1) if size >= theme.px(16) else ():
            box = Box((stage - 1) * pitch, (self.box.height - size) / 2, size, size)
            plate = Plate(self.ground, theme["good"], size // (2 if stage % 2 else 4))
            ink = theme["on_color"]
            if stage >= self._stage:
                now = stage == self._stage
                ink = theme["highlight" if now else "text"]
                plate = plate._replace(fill=self.ground, border=ink if now else theme["outline"])
            self.plate(box, plate)
            self.letter(*box.middle, str(stage), size * 0.48, ink)


class TargetBar(Meter):
    """Beyond what has been scored, it shows faintly what the word being typed would add."""

    def __init__(self, parent: tk.Misc) -> None:
        self._scored = self._hoped = 0.0
        super().__init__(parent, 16)

    def show_both(self, scored: float, hoped: float) -> None:
        if (shares := (min(1, scored), min(1, hoped))) != (self._scored, self._hoped):
            self._scored, self._hoped = shares
            self.redraw()

    def draw(self) -> None:
        height, theme, beyond = self.box.height // 2 * 2, self.theme, self.ground
        fill = theme["good" if self._scored == 1 else "accent"]
        faint = mix(theme["track"], fill, 0.45)
        hoped = self._hoped if self._hoped > self._scored else 0
        for share, color in ((1, theme["track"]), (hoped, faint), (self._scored, fill)):
            if share:
                width = max(height * 1.5, round(share * self.box.width))
                at_end = width > self.box.width - height / 2
                self._bar(Box(0, 0, width, height), color, self.ground if at_end else beyond)
                beyond = color


class Sum(Board):
    """Letters times multiplier, with a note at its left."""

    def __init__(self, parent: tk.Misc, motion: Motion) -> None:
        self._motion, self._swelling = motion, 0.0
        self._shown: tuple[Worth, Role, str] = Worth(), "quiet", ""
        super().__init__(parent, 52)

    def show(self, worth: Worth, tone: Role, note: str = "") -> None:
        if (worth, tone, note) != self._shown:
            self._shown = worth, tone, note
            self.redraw()

    def swell(self, share: float) -> None:
        def draw(progress: float) -> None:
            self._swelling = round(hop(progress) * 4) / 4 * share  # Each size is a font to load.
            self.redraw()

        self._motion.start(self, 0.45, draw)

    def draw(self) -> None:
        (worth, tone, note), theme, (x, y) = self._shown, self.theme, self.box.middle
        height = round(min(self.box.height * 0.8, self.box.width / 11))
        width, x = round(height * 2.1), x + height * 0.6
        for place, number, color in (
            (-2.9, str(worth.letters), _LETTERS_COLOR),
            (0, f"{worth.multiplier:g}", _MULTIPLIER_COLOR),
        ):
            box = Box.around(x + place * height, y, width, height)
            fill, ink = (
                (color, theme["ink"]) if worth.letters else (theme["surface"], theme["quiet"])
            )
            self.plate(box, Plate(self.ground, fill, height // 4))
            size = height * min(0.74, 3 / len(number))
            self.letter(*box.middle, number, size, ink)
        for place, sign in ((-1.45, "×"), (1.5, "=")):
            self.letter(x + place * height, y, sign, height * 0.7, theme["text"])
        total = formats.points(worth.points)
        size = height * min(1.05, 5 / len(total)) * (1 + self._swelling)
        text = self.letter(x + 1.95 * height, y, total, size, theme[tone])
        self.itemconfigure(text, anchor="w")
        text = self.write(edge := x - 4.2 * height, y, note, "small", "quiet")
        self.itemconfigure(text, anchor="e", justify="right", width=edge)


class Hand(Board):
    """The charms held, down it or across it. Each that adds to the word is lit, with its gain."""

    quiet = True

    def __init__(self, parent: tk.Misc, motion: Motion, tell: Callable[[int], object]) -> None:
        self._motion, self._tell = motion, tell
        self._hand: Sequence[Held] = ()
        self._gains: Mapping[str, str] = {}
        self._lifts: dict[str, int] = {}
        self.down = False
        super().__init__(parent)

    def spoken(self) -> list[str]:
        return [f"{held.name}. {wording.line_of(held)}" for held in self._hand]

    def show(self, hand: Sequence[Held], gains: Mapping[str, str]) -> None:
        if (hand, gains) != (self._hand, self._gains):
            self._hand, self._gains = hand, gains
            self.redraw()

    def light(self, gains: Mapping[str, str]) -> None:
        self.show(self._hand, gains)

    def jump(self, name: str) -> None:
        def draw(progress: float) -> None:
            lift = round(hop(progress) * self._headroom)
            self.move(_tag(name), 0, self._lifts.get(name, 0) - lift)
            self._lifts[name] = lift

        self._motion.start((self, name), 0.3, draw)

    @property
    def _headroom(self) -> int:
        return self.theme.px(8 if self.down else 5)

    def draw(self) -> None:
        theme, gap = self.theme, self._headroom
        width, height = self.box.width, self.box.height - gap
        if self.down:
            height = min(self.box.height // MOST_CHARMS - gap, theme.text_px(88))
        else:
            width = (width + gap) // MOST_CHARMS - gap
        for place in range(MOST_CHARMS):
            x, y = (0, place * (height + gap)) if self.down else (place * (width + gap), 0)
            box = Box(x, y + gap, width, height)
            if place < len(self._hand):
                held = self._hand[place]
                self._draw_held(box._replace(y=box.y - self._lifts.get(held.name, 0)), held)
                self.on_click(box, partial(self._tell, place))
            else:
                faint = mix(self.ground, theme["outline"], 0.4)
                self.plate(box, Plate(self.ground, self.ground, theme.px(14), border=faint))
                if place == len(self._hand) and self.down:
                    self.write(*box.middle, "Beat a stage for a charm", "small", "quiet")

    def _draw_held(self, box: Box, held: Held) -> None:
        """Its line, and then its name, give way when they don't fit."""
        theme, tag, gain = self.theme, _tag(held.name), self._gains.get(held.name, "")
        plate = Plate(self.ground, theme["surface"], theme.px(14), border=theme["border"])
        lit = plate._replace(border=theme["highlight"], border_width=theme.px(3))
        self.plate(box, lit if gain else plate, tag)
        pad, middle = theme.px(8), box.middle[1]
        size = min(theme.px(42 if self.down else 30), box.height - 2 * theme.px(6))
        disc = Box(box.x + pad, middle - size / 2, size, size)
        draw_charm(self, disc, CHARMS[held.name], theme["surface"], tags=tag)
        left, right = disc.x + size + pad, box.x + box.width - pad
        name_height = theme.font("strong").metrics("linespace")
        line = self._text(left, 0, wording.line_of(held), "small", "quiet", tag, right - left)
        top = middle - (self.bbox(line)[3] + name_height) / 2
        if top < box.y + theme.px(2):
            self.delete(line)
            top = middle - name_height / 2
        self.move(line, 0, top + name_height)
        gain_width = theme.font("figure").measure(gain)
        if (room := right - left - gain_width - pad / 2 * bool(gain)) > theme.text_px(30):
            name = fitted(held.name, theme.font("strong"), room)
            self._text(left, top, name, "strong", "text", tag)
        self._text(right - gain_width - theme.px(2), top, gain, "figure", "highlight", tag)

    def _text(
        self, x: float, y: float, text: str, font: Font, tone: Role, tag: str, wrap: float = 0
    ) -> int:
        item = self.write(round(x), round(y), text, font, tone)
        self.itemconfigure(item, anchor="nw", width=max(0, wrap), tags=tag)
        return item


def _tag(name: str) -> str:
    return f"charm_{name.replace(' ', '_')}"
