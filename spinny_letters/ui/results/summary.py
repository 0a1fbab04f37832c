"""How a game went, at a glance."""

import tkinter as tk
from typing import NamedTuple

from ...rules.game.modes import Kind
from ...rules.game.values import Ending
from ...rules.jackpot.levels import STAGES
from ...rules.record.result import Result
from ...rules.record.scores import Comparison
from ...wording import name_of
from ..daily import wording as daily_wording
from ..kit import formats
from ..kit.board import Meter
from ..kit.formats import rank_name, way_up
from ..kit.frames import Card, Frame, show
from ..kit.labels import Badge, Figure, Label, Paragraph
from ..kit.reflow import Flow, Room
from ..party import wording as party_wording
from ..play import wording as play_wording

_FEWEST_TO_COMPARE = 3


class Background(NamedTuple):
    """What a result is set against, beyond what it holds itself."""

    comparison: Comparison
    best_is_marked: bool = False
    own_code: bool = False
    """Whether it was opened by pasting the very code that it made."""


class Summary(Card):
    def __init__(self, parent: tk.Misc, result: Result, background: Background) -> None:
        super().__init__(parent, (24, 10))
        self.set_chosen(bool(triumph(result)))
        score, ladder = result.score, result.mode.ladder
        self._points, self._verdict, self._figures = Frame(self), Frame(self), Frame(self)
        who = Label(self._points, f"{score.name} · {name_of(result.mode)}", tone="quiet")
        total = Label(self._points, formats.points(score.score, score.marked), "total", "highlight")
        self._total = total
        self._points.stack(who, total, gap=0)
        self._points.read_as = [f"{who['text']}: {total['text']} points"]

        line = Flow(self._verdict)
        title = "This is your own result" if background.own_code else headline(result)
        self._heading = heading = Label(line, title, "title")
        line.bind("<Configure>", lambda event: heading.configure(wraplength=event.width), add=True)
        line.hold(heading, *(Badge(line, news) for news in _good_news(result)))
        meter = Meter(self._verdict, 12, len(ladder))
        meter.show_rank(result.rank)
        notes = Paragraph(
            self._verdict, " ".join(_notes(result, background, title)), "small", "quiet"
        )
        self._verdict.stack(line, meter, notes, gap=5)
        show(meter, ladder[1:])

        for column, (value, caption) in enumerate(_figures(result)):
            figure = Figure(self._figures, value, caption)
            figure.grid(row=0, column=column, padx=(self.theme.px(20), 0))
        self._points.grid(row=0, column=0, sticky="w")
        self.stretch(1)

    def arrange(self, room: Room) -> None:
        self._total.set_font("title" if room.tiny else "score" if room.short else "total")
        self._heading.set_font("heading" if room.narrow else "title")
        # In a short window, a second row would push the review out of sight.
        beside = not room.slim and room.short and len(self._figures.winfo_children()) < 3
        if room.narrow and not beside:
            self._verdict.grid(row=1, column=0, columnspan=3, sticky="ew", padx=0)
        else:
            pad = 3 * self.gap, self.gap
            self._verdict.grid(row=0, column=1, columnspan=1, sticky="ew", padx=pad)
        if room.slim:
            self._figures.grid(row=2, column=0, columnspan=3, sticky="")
        else:
            self._figures.grid(row=0, column=2, columnspan=1, sticky="e")


def triumph(result: Result) -> str:
    """What to spell out in a flourish, if the game has earned one."""
    if result.is_jackpot_won:
        return "Jackpot!"
    if result.is_top_rank:
        return f"{rank_name(result.mode, result.rank)}!"
    return "New best!" if result.is_new_best else ""


def headline(result: Result) -> str:
    if result.lead is not None:
        return daily_wording.outcome(result.lead, result.rival)
    if result.details and result.details.places:
        return party_wording.placing(result.details)
    right, tried = result.right_first_time
    if tried:
        return f"{right:,} of {tried:,} right first time"
    if result.is_jackpot_won:
        return "You beat the house!"
    if result.mode.kind is Kind.JACKPOT and result.rounds:
        return f"Reached stage {result.rounds[-1].stage} of {STAGES}"
    return rank_name(result.mode, result.rank) or "Finished"


def _figures(result: Result) -> list[tuple[str, str]]:
    score = result.score
    if result.mode.kind is Kind.CLUES:  # Spelling is no race, and the headline counts the words.
        return []
    figures = [(f"{score.words:,}", "word" if score.words == 1 else "words")]
    if score.level:
        figures.append((f"{score.level:,}", "level"))
    typing = result.details.typing if result.details else None
    if typing and typing.speed and typing.accuracy:
        figures.append((formats.speed(typing.speed), "words a minute"))
        figures.append((formats.percent(typing.accuracy), "accuracy"))
    return figures


def _good_news(result: Result) -> list[str]:
    score = result.score
    if result.lead is not None:
        return [f"Won by {result.lead:,}"] if result.lead > 0 else []
    if result.is_new_best:
        return [f"Best yet, by {score.score - (result.previous_best or 0):,}"]
    if result.mode.easy:
        return [play_wording.well_done(score.words)]
    return []


def _notes(result: Result, background: Background, title: str) -> list[str]:
    score, mode, lead, notes = result.score, result.mode, result.lead, []
    rival_marked = bool(result.details and result.details.setup.rival_marked)
    if lead:
        lost = f", so you lost by {-lead:,}" if lead < 0 else ""
        theirs = formats.points(score.score - lead, rival_marked)
        notes.append(f"{result.rival or daily_wording.FRIEND} scored {theirs}{lost}.")
    if result.ending is Ending.TIME_UP and not mode.easy:
        notes.append("Time's up.")
    if mode.ladder[1:]:
        name = rank_name(mode, result.rank)
        way = way_up(result.rank, result.ranks_by_slots)
        notes.append(f"{way}." if name == title else f"Rank: {name}. {way}.")
    if not result.is_new_best:
        notes += _against_own_games(result, background)
    if result.ending is Ending.NOTHING_TO_DEAL:
        notes.append("No words are left to play.")
    if score.practice:
        notes.append("Practice, so it isn't on the top 10.")
    if score.marked:
        notes.append("* Scored with your own words.")
    elif rival_marked:
        notes.append("* Scored with their own words.")
    return notes


def _against_own_games(result: Result, background: Background) -> list[str]:
    comparison = background.comparison
    if result.previous_best is None:
        return [] if result.score.practice else ["Your first game in this mode."]
    if not result.previous_best:
        return []
    best = f"Your best is {formats.points(result.previous_best, background.best_is_marked)}."
    if comparison.earlier >= _FEWEST_TO_COMPARE and comparison.beaten:
        beaten = f"Better than {comparison.beaten:,} of your last {comparison.earlier:,} games."
        return [beaten, best]
    return [best]
