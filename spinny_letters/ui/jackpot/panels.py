"""What stands round the machine: the run, and the stage with its target and house rule."""

import tkinter as tk

from ...rules.game.values import Ending, Phase
from ...rules.jackpot.game import JackpotGame
from ...rules.jackpot.levels import STAGES
from ...wording import plural
from ..actions import Action
from ..kit import formats
from ..kit.buttons import Button
from ..kit.frames import Card, Frame, show
from ..kit.labels import Label, OneLine, Paragraph
from ..kit.motion import Motion, between, ease_out
from ..kit.reflow import Room
from ..play.scoreboard import RankLine, Scoreboard, show_best
from ..theme.fonts import Font
from . import wording
from .boards import Stages, TargetBar


class RunBar(Scoreboard):
    def __init__(self, parent: tk.Misc, game: JackpotGame, pause: Action) -> None:
        super().__init__(parent)
        self._game = game
        self.held = False
        """While a word is counted out, which the game has already left behind."""
        self._stage, self._stages = Label(self, font="title"), Stages(self)
        self._rank, self._run = RankLine(self, game), Frame(self)
        self._best = Label(self._run, font="small", tone="quiet", align="right")
        self._run.stack(Label(self._run, "Run", tone="quiet", align="right"), self._best, gap=0)
        self._points, self._pause = Label(self, font="title"), Button(self, pause)
        parts = self._stage, self._stages, self._rank, self._run, self._points, self._pause
        self.line_up(*parts, gap=16, wide=self._stages)
        self._rank.grid(sticky="ew")

    def spoken(self) -> list[str]:
        game = self._game
        return [
            f"{game.stage_points} of {game.target} in stage {game.stage} of {STAGES}",
            f"{plural(game.points, 'point')} in the run, at level {game.setup.level}",
            str(self._best["text"]),
        ]

    def arrange(self, room: Room) -> None:
        self.columnconfigure(1, minsize=0 if room.narrow else self.theme.text_px(290))
        self.columnconfigure(1, weight=int(room.narrow))
        self.columnconfigure(2, weight=int(not room.narrow))
        show(self._rank, not room.narrow)
        self.news_spot = self._stages if room.narrow else self._rank
        show(self._run, not room.slim)
        self._pause.show_key(not room.slim)
        for label in (self._stage, self._points):
            label.set_font("figure" if room.slim else "heading" if room.short else "title")

    def refresh(self) -> None:
        if not self.held:
            game = self._game
            self._stage.set(f"Stage {game.stage}")
            self._stages.show(game.stage + (game.ending is Ending.COMPLETED))
            self._points.set(formats.points(game.points))
            show_best(self._best, game)
            self._rank.refresh()
            self._pause.refresh()

    def show_time(self) -> None:
        """There is no clock."""


class StagePanel(Frame):
    """The target, the house rule and the stage's words. In a narrow window it is a strip."""

    def __init__(self, parent: tk.Misc, game: JackpotGame, motion: Motion) -> None:
        super().__init__(parent)
        self._game, self._motion, self._room = game, motion, Room(0, 0)
        self._scored, self.target = 0, game.target
        self._card, self._house, self._words = Card(self), Card(self), Frame(self)
        self._caption = Label(self._card, f"Target · Level {game.setup.level}", "small", "quiet")
        figures, self._bar = Frame(self._card), TargetBar(self._card)
        self._points = Label(figures, font="score", tone="highlight")
        self._target = Label(figures, font="heading", tone="quiet")
        figures.line_up(self._points, self._target, gap=6, wide=self._target)
        self._left, self._respins = _Row(self._card, "heading"), _Row(self._card, "heading")
        self._card.stack(self._caption, figures, gap=0)
        self._card.stack(self._bar, self._left, self._respins, gap=6)
        self._counts = Label(figures, font="strong")
        self._counts.grid(row=0, column=2)

        self._when = Label(self._house, font="small")
        self._rule = Paragraph(self._house, font="heading")
        self._line = Paragraph(self._house, font="small")
        self._house.stack(self._when, self._rule, self._line, gap=1)
        self._brief = Paragraph(self, font="small", align="center")
        self._rows = [_Row(self._words, "figure") for _ in range(4)]
        self._words.configure(padding=(self.theme.px(18), 0))
        self._words.stack(*self._rows, gap=3)
        self.stack(self._card, self._house, self._words, gap=10)
        self.stack(self._brief, gap=2)

    def spoken(self) -> list[str]:
        """From the game, since what is on show may wait for a count."""
        game = self._game
        if game.phase is not Phase.ANSWERING:
            return []
        rule, ahead = game.house_rule, game.next_house_rule
        return [
            wording.bonus(game.bonus),
            f"{game.target - game.stage_points} to go in stage {game.stage}",
            f"{plural(game.left, 'word')} left",
            plural(game.respins, "respin"),
            f"House rule: {wording.told(rule)}" if rule else "",
            f"Next stage's house rule: {wording.told(ahead)}" if ahead else "",
            f"Last word: {game.last_word}" if game.last_word and not game.stage_words else "",
        ]

    def arrange(self, room: Room) -> None:
        self._room = room
        for part in (self._caption, self._left, self._respins, self._house):
            show(part, not room.narrow)
        show(self._words, not (room.narrow or room.short))
        show(self._counts, room.narrow)
        show(self._bar, not room.tiny)
        self._bar.need(8 if room.narrow else 16)
        self._card.configure(padding=(self.theme.px(16), self.theme.px(5 if room.narrow else 12)))
        self._points.set_font("figure" if room.slim else "heading" if room.narrow else "score")
        self._target.set_font("small" if room.slim else "figure" if room.narrow else "heading")
        self._counts.set_font("small" if room.slim else "strong")

    def refresh(self) -> None:
        game = self._game
        self._motion.finish(self)
        self._scored, self.target = game.stage_points, game.target
        self._show(self._scored)
        self._target.set(f"/ {formats.points(self.target)}")
        self._left.set("Words left", str(game.left), game.left == 1)
        self._respins.set("Respins", str(game.respins))
        self._counts.set(f"{plural(game.left, 'word')} · {plural(game.respins, 'respin')}")
        self._show_house_rule()
        rows = [(word or "passed", formats.points(points)) for word, points in game.stage_words]
        if not rows and game.last_word:
            rows = [(f"Last word: {game.last_word}", "")]
        for row, texts in zip(self._rows, [*rows[-4:], *[("", "")] * 4], strict=False):
            row.set(*texts)

    def hope(self, points: int) -> bool:
        """Show what a word would add. Returns whether that would reach the target."""
        self._bar.show_both(self._scored / self.target, (self._scored + points) / self.target)
        return self._scored + points >= self.target

    def add(self, points: int) -> None:
        start, end = self._scored, self._scored + points
        self._scored = end
        self._motion.start(self, 0.45, lambda t: self._show(between(start, end, ease_out(t))))

    def _show(self, points: float) -> None:
        self._points.set(formats.points(round(points)), "good" if points >= self.target else None)
        self._bar.show_both(points / self.target, self._scored / self.target)

    def _show_house_rule(self) -> None:
        now, ahead = self._game.house_rule, self._game.next_house_rule
        when = "House rule" if now else "Next stage's house rule"
        if rule := now or ahead:
            self._house.set_chosen(bool(now))
            self._when.set(when, "bad" if now else "quiet")
            self._rule.set(rule.name, "text" if now else "quiet")
            self._line.set(rule.line, "text" if now else "quiet")
            self._brief.set(f"{when}: {rule.line}", "bad" if now else "quiet")
            show(self._brief, self._room.narrow and (now or not self._room.tiny))


class _Row(Frame):
    def __init__(self, parent: tk.Misc, font: Font) -> None:
        super().__init__(parent)
        self._name, self._number = OneLine(self), Label(self, font=font)
        self.line_up(self._name, self._number, gap=4)

    def set(self, name: str, number: str, urgent: bool = False) -> None:
        self._name.set(name)
        self._number.set(number, "bad" if urgent else None)
