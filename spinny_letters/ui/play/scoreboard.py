"""What stands over a game in play: a status bar, or the cards of a Party."""

import math
import tkinter as tk
from collections.abc import Callable

from ...rules.game.events import WordAccepted
from ...services.session import Session
from ...wording import name_of
from ..actions import Action
from ..daily import wording as daily_wording
from ..kit import formats
from ..kit.board import Meter
from ..kit.buttons import Button
from ..kit.frames import Frame, show
from ..kit.labels import Badge, Label, Paragraph
from ..kit.motion import between, ease_out
from ..kit.reflow import Room
from ..kit.screen import Screen
from ..narration.commentary import HURRY_SECONDS, RESTING, WARN_SECONDS
from ..theme import styles
from ..theme.palettes import Role
from . import wording


class Scoreboard(Frame):
    """Speech reads it when it is asked for the score."""

    quiet = True

    def arrange(self, room: Room) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def show_time(self) -> None:
        """Called at each frame."""
        raise NotImplementedError

    def reward(self, event: WordAccepted) -> str:
        """Show what a word has earned. Returns any news that is worth celebrating."""
        return ""


class StatusBar(Scoreboard):
    def __init__(
        self,
        screen: Screen,
        session: Session,
        pause: Action,
        word: tk.Widget,
        stage: Callable[[], str],
    ) -> None:
        """Points fly up from `word`. `stage` says how far the game has come, such as "level 3"."""
        super().__init__(screen.body)
        self._screen, self._session, self._word, self._stage = screen, session, word, stage
        self._brief, self._rewarded = False, session.game.points
        left, right, self._middle = Frame(self), Frame(self), Frame(self)
        self._score = Label(left, "0", "score", "highlight")
        self._unit = Label(left, "points", tone="quiet")
        self._about = Paragraph(self._middle, font="strong", align="center")
        self._stakes = Paragraph(self._middle, font="figure", align="center")
        self._hurry = Label(right, font="strong", tone="bad")
        self._clock = Label(right, font="score")
        self._meter = Meter(self)
        self._gain = Badge(screen, fill="accent", font="heading")
        self._gain.configure(style=self.theme.style(styles.ticket, "heading"))
        self._gain.quiet = True
        left.line_up(self._score, self._unit)
        self._middle.stack(self._about, self._stakes, gap=0)
        right.line_up(self._hurry, self._clock, Button(right, pause))
        left.grid(row=0, column=0, sticky="w")
        right.grid(row=0, column=2, sticky="e")
        self._meter.grid(row=2, column=0, columnspan=3, sticky="ew", pady=(self.theme.px(6), 0))
        show(self._meter, session.mode.seconds)
        self.stretch(1)

    def arrange(self, room: Room) -> None:
        """The sides are kept equally wide, so that the middle stays in the middle."""
        under = room.slim
        for side in (0, 2):
            self.columnconfigure(side, minsize=0 if room.narrow else self.theme.text_px(290))
        if under:
            self._middle.grid(row=1, column=0, columnspan=3, sticky="ew", padx=self.gap)
        else:
            self._middle.grid(row=0, column=1, columnspan=1, sticky="ew", padx=self.gap)
        self._brief = under and room.tiny
        show(self._about, not self._brief)
        show(self._unit, not room.narrow)
        show(self._hurry, not under)
        self.refresh()

    def spoken(self) -> list[str]:
        about, stakes = (str(label["text"]) for label in (self._about, self._stakes))
        return [f"{self._score['text']} points", about, stakes]

    def refresh(self) -> None:
        session, lead = self._session, self._session.game.lead
        facts = [session.player, name_of(session.mode), self._stage()]
        stakes = ["Practice"] if session.practice else []
        if lead is not None:
            stakes.append(daily_wording.standing(lead, session.game.setup.rival))
        self._score.set(formats.points(session.game.points))
        self._about.set(" · ".join(filter(None, facts)))
        self._stakes.set_or_hide(" · ".join(stakes), "good" if (lead or 0) > 0 else "highlight")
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
        self._hurry.set("Hurry!" if low else "")
        self._meter.show(left / full, tone)

    def reward(self, event: WordAccepted) -> str:
        time = f"  +{formats.seconds(event.seconds)}" if event.seconds else ""
        self._gain.set(wording.gain(event) + time)
        self._screen.motion.start(self._gain, 0.8, self._fly)
        session = self._session
        before, self._rewarded = self._rewarded, session.game.points
        records = {"You lead!": session.game.to_beat, "A new best!": session.best_to_beat}
        for news, record in records.items():
            if record is not None and before <= record < self._rewarded:
                return news
        return ""

    def _fly(self, progress: float) -> None:
        screen, word, score = self._screen, self._word, self._score
        start = word.winfo_rootx() + word.winfo_width() / 2, word.winfo_rooty() - self.gap
        end = (
            score.winfo_rootx() + score.winfo_width(),
            score.winfo_rooty() + score.winfo_height() / 2,
        )
        x, y = (between(a, b, ease_out(progress) ** 3) for a, b in zip(start, end, strict=True))
        self._gain.place(x=x - screen.winfo_rootx(), y=y - screen.winfo_rooty(), anchor="w")
        if progress == 1:
            self._gain.place_forget()
