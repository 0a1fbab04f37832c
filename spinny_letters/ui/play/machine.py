"""The slot machine: how a reel moves, and the reels with their bulbs and lever."""

import math
import tkinter as tk
from collections.abc import Callable
from enum import Enum, auto
from string import ascii_uppercase

from ..kit.board import Board
from ..kit.frames import on_click
from ..kit.motion import Motion, hop, wobble
from ..theme.art import Box, Plate
from ..theme.fonts import DISPLAY
from ..theme.palettes import mix
from . import machine_art as art

STRIDES = (15, 11)
"""Each shows the whole alphabet, and no letter spells anything rude with its neighbors."""
SPEED = 15.0
"""Letters a second."""
OUT_OF_SIGHT = 2
"""A letter this far from the middle can't be seen, so it can be swapped unnoticed."""
LANDING_SPEED = 2.0
BOUNCE_SECONDS = 0.26
BOUNCE_SWINGS = 2


class State(Enum):
    ROLLING = auto()
    SLOWING = auto()
    LOCKED = auto()


class ReelMotion:
    """A strip of letters that rolls past a window. Position n shows letter n in the middle."""

    def __init__(self, letter: str, stride: int) -> None:
        """`stride` is how far through the alphabet each letter is from the one before."""
        self.state = State.LOCKED
        self._stride = stride
        self._placed = {0: letter}
        self._start = 0.0
        self._target = 0
        self._length = 0.0
        self._time = BOUNCE_SECONDS

    @property
    def moving(self) -> bool:
        return self.state is not State.LOCKED or self._time < BOUNCE_SECONDS

    @property
    def position(self) -> float:
        if self.state is State.ROLLING:
            return self._start + SPEED * max(0.0, self._time)
        if self.state is State.SLOWING:
            return self._start + self._slowed(self._time / self._length)
        reach = LANDING_SPEED * BOUNCE_SECONDS / (BOUNCE_SWINGS * math.pi)
        return self._target + reach * wobble(min(1, self._time / BOUNCE_SECONDS), BOUNCE_SWINGS)

    def letter_at(self, index: int) -> str:
        return self._placed.get(index) or ascii_uppercase[(index + 1) * self._stride % 26]

    def roll(self, after: float = 0) -> None:
        self._start, self.state, self._time = self.position, State.ROLLING, -after

    def stop_on(self, letter: str, seconds: float) -> None:
        """Put the letter on the strip, out of sight, and come to rest on it in that time."""
        self._start = self.position
        self._target = math.ceil(self._start + max(OUT_OF_SIGHT, SPEED * seconds * 0.42))
        visible = {n: old for n, old in self._placed.items() if n > self._start - OUT_OF_SIGHT}
        self._placed = {**visible, self._target: letter}
        self.state, self._time, self._length = State.SLOWING, 0.0, seconds

    def advance(self, seconds: float) -> bool:
        """Returns whether the reel locked just now."""
        self._time += seconds
        if self.state is State.SLOWING and self._time >= self._length:
            self.state, self._time = State.LOCKED, self._time - self._length
            return True
        return False

    def _slowed(self, t: float) -> float:
        """A cubic that leaves at full speed and meets the target at the landing speed."""
        leaving, landing = SPEED * self._length, LANDING_SPEED * self._length
        distance = self._target - self._start
        return (
            leaving * t * (1 - t) ** 2 + distance * t * t * (3 - 2 * t) - landing * t * t * (1 - t)
        )


_PITCH, _SIZE, _SMEAR = 0.56, 0.6, 0.055
"""From one letter to the next, their size, and the length of a blur, as shares of the height."""
_PLACES = (-1, 0, 1)
_SHADES = [mix(art.INK, "#988b78", step / 6) for step in range(7)]
"""From full ink to that of a letter at the edge."""
_TRAILS = ("#cfc6c4", "#b3a68d")
"""The blur behind the middle letter, and behind the others."""


class Reel(Board):
    def __init__(self, parent: tk.Misc, motion: Motion, strip: ReelMotion) -> None:
        self.strip, self._motion = strip, motion
        self._looks: dict[str, tuple[str, str]] = {}
        self._offset = 0
        super().__init__(parent)

    def draw(self) -> None:
        width, height = int(self.box.width), int(self.box.height)
        self.put(self.box, self.image(art.drum, width, height))
        for kind, lag in (("blur", _SMEAR), ("letter", 0)):
            for place in _PLACES:
                y = height * (0.5 + place * _PITCH - lag)
                self.letter(width / 2, y, "", height * _SIZE, "", (f"{kind}{place}", "strip"))
        self._looks, self._offset = {}, 0
        self.follow()

    def follow(self) -> None:
        """Show the strip where it is now."""
        strip, still = self.strip, self._motion.still
        nearest = math.floor(strip.position + 0.5)
        beyond = 0 if still else strip.position - nearest
        offset = round(beyond * _PITCH * self.box.height)
        self.move("strip", 0, offset - self._offset)
        self._offset = offset
        rolling = strip.state is State.ROLLING and not still
        for place in _PLACES:
            letter = strip.letter_at(nearest - place)
            if still and strip.state is not State.LOCKED:
                letter = "" if place else "?"
            shade = 1 + 5 * bool(place) if rolling else min(6, int(6.5 * (place + beyond) ** 2))
            self._set(f"letter{place}", letter, _SHADES[shade])
            self._set(f"blur{place}", letter if rolling else "", _TRAILS[bool(place)])

    def _set(self, tag: str, letter: str, color: str) -> None:
        if self._looks.get(tag) != (letter, color):
            self._looks[tag] = letter, color
            self.itemconfigure(tag, text=letter, fill=color)


class BonusReel(Board):
    """It has a multiplier over a few words, where the others have a letter."""

    def __init__(self, parent: tk.Misc, motion: Motion) -> None:
        self.strip, self._motion = ReelMotion("?", 1), motion
        self.face = "", "", False
        self._shown, self._offset = False, 0
        super().__init__(parent)

    def spoken(self) -> list[str]:
        times, line, jackpot = self.face
        return [f"{'Jackpot' if jackpot else 'Bonus'}, {times}: {line}"] if self._shown else []

    def draw(self) -> None:
        width, height = int(self.box.width), int(self.box.height)
        times, line, jackpot = self.face if self._shown else ("?", "", False)
        colors = art.JACKPOT_DRUM if jackpot else art.BONUS_DRUM
        self.put(self.box, self.image(art.drum, width, height, colors))
        self.letter(
            width / 2, height * (0.3 if line else 0.5), times, height * 0.34, art.INK, "face"
        )
        font = DISPLAY.family, -max(1, round(height * (0.15 if len(line) < 16 else 0.125)))
        text = self.create_text(width / 2, height * 0.67, text=line, font=font, tags="face")
        self.itemconfigure(text, fill=art.INK, width=width * 0.92, justify="center")
        self._offset = 0

    def follow(self) -> None:
        position = self.strip.position
        if self._shown != (shown := self.strip.state is State.LOCKED):
            self._shown = shown
            self.redraw()
        beyond = 0 if self._motion.still else position - math.floor(position + 0.5)
        offset = round(beyond * self.box.height)
        self.move("face", 0, offset - self._offset)
        self._offset = offset


FIRST_LOCK_SECONDS = 0.35
CHASE_SECONDS = 0.35
"""From one set of bulbs to the other, which keeps them under three flashes a second."""
TALLEST = 270
_MARGIN = 0.035
"""Of backdrop, above the cabinet and below it."""
_STARS, _MOST_STARS = 4, 16
"""That a tier adds to each side of the backdrop, and that a side has room for."""


class Machine(Board):
    def __init__(
        self,
        parent: tk.Misc,
        motion: Motion,
        pair: str,
        pulled: Callable[[], object],
        bonus: bool = False,
        slowing: float = FIRST_LOCK_SECONDS,
    ) -> None:
        """With `bonus` it has a third reel and no lever. The last lands in `slowing` seconds."""
        self._slowing = slowing
        self._motion, self._pulled, self._has_bonus = motion, pulled, bonus
        self._pair = pair.upper()
        self._strips = [ReelMotion(*each) for each in zip(self._pair, STRIDES, strict=True)]
        self.tier = self._height = self._lit = self._pull = 0
        self._spun = 0.0
        super().__init__(parent)
        self.reels: list[Reel | BonusReel] = [Reel(self, motion, strip) for strip in self._strips]
        if bonus:
            self._bonus = BonusReel(self, motion)
            self.reels.append(self._bonus)
        else:
            on_click(pulled, *self.reels)

    @property
    def moving(self) -> bool:
        return any(reel.strip.moving for reel in self.reels)

    def roll(self, after: float = 0) -> None:
        for reel in self.reels:
            reel.strip.roll(after)

    def land_on(self, pair: str) -> None:
        """A reel that already stands on its letter stays."""

        def pull(progress: float) -> None:
            self._pull = round(hop(progress) * art.LEVER_STEPS)
            self._show_lever()

        before, self._pair = self._pair, pair.upper()
        for strip, old, new, seconds in zip(
            self._strips, before, self._pair, (FIRST_LOCK_SECONDS, self._slowing), strict=True
        ):
            if strip.state is State.ROLLING or new != old:
                strip.stop_on(new, seconds)
        self._motion.start((self, "lever"), 0.4, pull)

    def show_bonus(self, times: str, line: str, jackpot: bool = False) -> None:
        """Land the third reel, if it is rolling or has something else on it."""
        reel, face = self._bonus, (times, line, jackpot)
        if reel.strip.state is State.ROLLING or face != reel.face:
            reel.face = face
            reel.strip.stop_on("?", self._slowing)
            reel.follow()

    def show_tier(self, tier: int) -> None:
        """Each has its own lights and its own backdrop. The first, 0, has no backdrop."""
        if tier != self.tier:
            self.tier = tier
            self._draw_afresh()

    def advance(self, seconds: float) -> tuple[bool, bool]:
        """Returns whether a reel has just locked, and whether a letter has just passed."""
        if not (moving := [reel for reel in self.reels if reel.strip.moving]):
            return False, False
        before = int(moving[-1].strip.position)
        locks = [reel.strip.advance(seconds) for reel in moving]
        for reel in moving:
            reel.follow()
        self._spun += seconds
        lit = 0 if self._motion.still else int(self._spun / CHASE_SECONDS) % 2
        if lit != self._lit and self._height:
            self._lit = lit
            self.itemconfigure("cabinet", image=self._cabinet())
        return any(locks), int(moving[-1].strip.position) > before

    def draw(self) -> None:
        wide, lever = art.cabinet_width(self._has_bonus), art.LEVER_WIDTH * (not self._has_bonus)
        room = min(
            self.box.height / (1 + 2 * _MARGIN),
            self.box.width / (wide + 2 * (lever or 3 * _MARGIN)),
        )
        self._height = height = max(1, int(min(room, self.theme.px(TALLEST))))
        box = Box.around(*self.box.middle, round(wide * height), height)
        box = box._replace(x=round(box.x), y=round(box.y))
        if self.tier:
            self._draw_backdrop(box.x - lever * height)
        self.put(box, self._cabinet(), "cabinet")
        for reel, (x, y, width, tall) in zip(
            self.reels, art.windows(height, self._has_bonus), strict=True
        ):
            reel.place(x=box.x + x, y=box.y + y, width=width, height=tall)
        if lever:
            self.create_image(box.x + box.width, box.y, anchor="nw", tags="lever")
            self._show_lever()
            self.on_click(box._replace(width=box.width + lever * height), self._pulled)

    @property
    def _backdrop(self) -> str:
        return mix(self.ground, art.light_of(self.tier), 0.2) if self.tier else self.ground

    def _draw_backdrop(self, side: float) -> None:
        """Two ends and a rectangle, with stars on the `side` that is free at each end."""
        (_, _, width, height), color, radius = self.box, self._backdrop, self.theme.px(16)
        for x in (0, width - 2 * radius):
            self.plate(Box(x, 0, 2 * radius, height), Plate(self.ground, color, radius))
        self.create_rectangle(radius, 0, width - radius, height, fill=color, width=0)
        cell = min(height, side) / 4.4
        for number in range(min(_MOST_STARS, _STARS * self.tier) if cell > radius else 0):
            row, column = number % 4, (number % 4 * 2 + number % 4 // 2 + number // 4 + 1) % 4
            size = round(cell * (0.22, 0.5, 0.34)[number % 3])
            x = side * (column + 0.6 + 0.2 * math.sin(number * 5)) / 4.2
            y = height * (row + 0.6 + 0.2 * math.cos(number * 7)) / 4.2
            star = self.image(art.star, size, mix(color, art.light_of(self.tier), 0.6), color)
            for place in ((x, y), (width - x, height - y)):
                self.put(Box.around(*place, size, size), star)

    def _cabinet(self) -> tk.PhotoImage:
        looks = self._backdrop, self._lit, self.tier, self._has_bonus
        return self.image(art.cabinet, self._height, *looks)

    def _show_lever(self) -> None:
        if self._height and not self._has_bonus:
            lever = self.image(art.lever, self._height, self._backdrop, self._pull)
            self.itemconfigure("lever", image=lever)
