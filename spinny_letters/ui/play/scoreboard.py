"""What stands over a game in play: a status bar, or the cards of a Party."""

import math
import tkinter as tk
from collections.abc import Callable

from ...rules.game.events import WordAccepted
from ...rules.game.game import Game
from ...rules.game.ranks import Rank
from ...services.session import Session
from ...wording import name_of
from ..actions import Action
from ..daily import wording as daily_wording
from ..kit import formats
from ..kit.board import Meter
from ..kit.buttons import Button
from ..kit.frames import Frame, show
from ..kit.labels import Label, Paragraph
from ..kit.reflow import Room
from ..kit.screen import Screen
from ..narration.commentary import HURRY_SECONDS, RESTING, WARN_SECONDS
from ..theme.palettes import Role
from . import wording

_GAIN_SECONDS = 2.0
_NARROW_NAME = 10
"""A longer one would take another line, and push the game down."""


class Scoreboard(Frame):
    """Speech reads it when it is asked for the score."""

    quiet = True
    news_spot: tk.Misc | None = None
    """The part that a banner may cover."""

    def arrange(self, room: Room) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def show_time(self) -> None:
        """Called at each frame."""
        raise NotImplementedError

    def reward(self, event: WordAccepted) -> None:
        """Show what a word has earned."""


def show_best(label: Label, game: Game) -> None:
    if (best := game.best_to_beat) and game.points > best:
        label.set_or_hide("A new best!", "good")
    else:
        label.set_or_hide(f"Best {formats.points(best)}" if best else "")


class StatusBar(Scoreboard):
    def __init__(
        self,
        screen: Screen,
        session: Session,
        pause: Action,
        stage: Callable[[], str],
    ) -> None:
        """`stage` says how far the game has come, such as "level 3"."""
        super().__init__(screen.body)
        self._screen, self._session, self._stage = screen, session, stage
        self._brief = self._narrow = False
        self._gain: WordAccepted | None = None
        left, right, self._middle = Frame(self), Frame(self), Frame(self)
        self._score = Label(left, "0", "score", "highlight")
        self._notes = Frame(left)
        self._unit = Label(self._notes, tone="quiet")
        self._best = Label(self._notes, font="small", tone="quiet")
        self._about = Paragraph(self._middle, font="strong", align="center")
        self._stakes = Paragraph(self._middle, font="figure", align="center")
        self._chase = Meter(self._middle, 8)
        self._hurry = Label(right, font="strong", tone="bad")
        self._clock = Label(right, font="score")
        self._meter = Meter(self)
        self._notes.stack(self._unit, self._best, gap=0)
        left.line_up(self._score, self._notes)
        self._middle.stack(self._about, self._stakes, self._chase, gap=0)
        self._middle.grid_anchor("center")
        self._chase.grid(padx=4 * self.gap, pady=self.theme.px(3))
        show(self._chase, session.game.to_beat is not None)
        right.line_up(self._hurry, self._clock, Button(right, pause))
        left.grid(row=0, column=0, sticky="w")
        right.grid(row=0, column=2, sticky="e")
        self._meter.grid(row=2, column=0, columnspan=3, sticky="ew", pady=(self.theme.px(6), 0))
        self.stretch(1)

    def arrange(self, room: Room) -> None:
        """The sides are kept equally wide, so that the middle stays in the middle."""
        under = room.slim
        for side in (0, 2):
            self.columnconfigure(side, minsize=0 if room.narrow else self.theme.text_px(290))
        if under:
            self._middle.grid(row=1, column=0, columnspan=3, sticky="ew", padx=self.gap)
        else:
            self._middle.grid(row=0, column=1, columnspan=1, sticky="nsew", padx=self.gap)
        self.news_spot = self._score if under else self._middle
        self._brief, self._narrow = under and room.tiny, room.narrow
        for figure in (self._score, self._clock):
            figure.set_font("title" if room.tiny else "score")
        show(self._meter, self._session.mode.seconds and not room.tiny)
        show(self._about, not self._brief)
        show(self._notes, not under)
        show(self._hurry, not under)
        self.refresh()

    def spoken(self) -> list[str]:
        labels = self._about, self._stakes, self._best
        return [f"{self._score['text']} points", *(str(label["text"]) for label in labels)]

    def refresh(self) -> None:
        session, game = self._session, self._session.game
        name = formats.shortened(session.player, _NARROW_NAME) if self._narrow else session.player
        facts = [name, name_of(session.mode), self._stage()]
        stakes, ahead = ["Practice"] if session.practice else [], (game.lead or 0) > 0
        if game.to_beat is not None:
            stakes.append(daily_wording.standing(game.lead or 0, game.setup.rival))
            self._chase.show(game.points / max(1, game.to_beat), "good" if ahead else "highlight")
        self._score.set(formats.points(game.points))
        self._unit.set(
            *((wording.gain(self._gain), "highlight") if self._gain else ("points", None))
        )
        show_best(self._best, game)
        self._about.set(" · ".join(filter(None, facts)))
        self._stakes.set_or_hide(" · ".join(stakes), "good" if ahead else "highlight")
        show(self._middle, stakes or not self._brief)
        self.show_time()

    def show_time(self) -> None:
        game = self._session.game
        left, full = game.remaining, game.mode.seconds
        if left is None or full is None:
            return
        low = game.phase not in RESTING and 0 < left <= HURRY_SECONDS
        tone: Role = (
            "bad" if left <= HURRY_SECONDS else "accent" if left <= WARN_SECONDS else "good"
        )
        pulse = low and (self._screen.motion.still or math.ceil(left) - left < 0.5)
        self._clock.set(formats.clock(left), "bad" if pulse else "text")
        gained = wording.time_gain(self._gain) if self._gain else ""
        self._hurry.set("Hurry!" if low else gained, None if low else "good")
        self._meter.show(left / full, tone)

    def reward(self, event: WordAccepted) -> None:
        """The gains stand beside the score and the clock for a moment."""

        def stand(progress: float) -> None:
            if self._gain != (gain := event if progress < 1 else None):
                self._gain = gain
                self.refresh()

        self._screen.motion.start(self, _GAIN_SECONDS, stand)


class RankLine(Frame):
    """The rank so far, and the way to the next."""

    quiet = True

    def __init__(self, parent: tk.Misc, game: Game) -> None:
        super().__init__(parent)
        self._game = game
        self._name = Label(self, font="figure", tone="twist")
        self._meter = Meter(self, 8)
        self._facts = Label(self, tone="quiet", align="right")
        self.line_up(self._name, self._meter, self._facts, wide=self._meter)
        self._name.grid(sticky="w")
        self._facts.grid(sticky="e")

    def arrange(self, room: Room) -> None:
        """The ends keep their width, so that the bar moves only as it fills."""
        self.columnconfigure(0, minsize=0 if room.slim else self.theme.text_px(104))
        self.columnconfigure(2, minsize=0 if room.slim else self.theme.text_px(204))
        show(self._name, not room.slim)

    def refresh(self) -> None:
        if rank := self._game.rank:
            self._show(rank, rank.way, formats.way_up(rank))

    def _show(self, rank: Rank, share: float, facts: str) -> None:
        self._name.set(formats.RANKS[rank.number])
        self._meter.show(share, "twist")
        self._facts.set(facts)
