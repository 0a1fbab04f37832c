"""Decides when to speak. It compares what is on show with what it has said, and says the rest."""

import re
import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk
from typing import NamedTuple

from ...audio.speech import Voice
from ...rules.game import events
from ...rules.game.values import Phase
from .. import actions
from ..actions import with_key
from ..kit.dialogs import Dialog
from ..kit.screen import Screen, Stage
from ..kit.text_boxes import Editing
from ..platform.keyboard import Key
from . import commentary, reading
from .commentary import GameScreen
from .reading import sentence, spelled

WARNING_SECONDS = 1.5
"""For this long after a warning of time, typing doesn't cut it short."""
_GREETING = (
    "Speech is on",
    "Tab goes through the controls",
    *map(with_key, (actions.SAY_AGAIN, actions.HELP)),
)


class _View(NamedTuple):
    front: Screen | Dialog | None = None
    letters: str = ""
    lines: Sequence[str] = ()
    focus: tk.Misc | None = None
    state: str = ""


class Narrator:
    """What follows from a key cuts in. What happens by itself waits its turn."""

    def __init__(self, stage: Stage, voice: Voice) -> None:
        self._stage, self._voice = stage, voice
        self._heard = _View()
        self._events: list[events.Event] = []
        self._news = list(_GREETING)
        self._key: Key | None = None
        """The latest one, until it has been looked into."""
        self._answering = True
        """Whether a key has been pressed since anything was said."""
        self._warning_for = 0.0
        self._place = -1

    def pressed(self, key: Key) -> None:
        if key.name.startswith("Control_"):  # As with a screen reader.
            self._voice.say("", interrupt=True)
        self._key, self._answering = key, True

    def note(self, news: events.Event | str) -> None:
        """It is said at the next look."""
        if isinstance(news, str):
            self._news.append(news)
        else:
            self._events.append(news)

    def look(self, seconds: float) -> None:
        """Say what has changed since the last look, which was that long ago."""
        self._warning_for = max(0.0, self._warning_for - seconds)
        front = self._stage.front
        if isinstance(front, GameScreen) and front.session.game.phase is Phase.SLOWING:
            return  # The letters must come first.
        before, now = self._heard, self._view()
        happened, news, key = self._events, self._news, self._key
        self._heard, self._events, self._news, self._key = now, [], [], None
        if front is before.front:
            changes = self._changes(before, now, key, happened)
        else:
            self._place, self._answering = -1, True
            changes = self._arrival(now)
        warned = any(map(commentary.is_warning, happened))
        self._answering |= warned
        scored = not isinstance(before.front, GameScreen) or before.front.has_points
        said = (commentary.on_event(event, scored) for event in happened)
        self._say(*news, *said, *changes)
        if warned:
            self._warning_for = WARNING_SECONDS

    def repeat(self, first: str = "") -> None:
        """The puzzle, or whatever else is in front."""
        view, front = self._view(), self._stage.front
        if isinstance(front, GameScreen) and view.letters:
            letters, word = commentary.letters(front.session.game, clearly=True), front.word.text
            typed = f"Typed so far: {spelled(word)}" if word else ""
            self._say(first, letters, *view.lines, typed)
        else:
            self._say(*self._arrival(view))

    def say_time(self) -> None:
        if isinstance(screen := self._stage.screen, GameScreen):
            self._say(commentary.time_left(screen.session.game))
        else:
            self.repeat()

    def say_score(self) -> None:
        if isinstance(screen := self._stage.screen, GameScreen):
            self._say(*reading.texts_of(screen.scoreboard, everything=True))
        else:
            self.repeat()

    def read_line(self, step: int) -> None:
        """Go through all that is on show, a line at a time."""
        lines = reading.texts_of(self._stage.front, everything=True)
        self._place = max(-1, min(self._place + step, len(lines)))
        on_a_line = 0 <= self._place < len(lines)
        self._say(lines[self._place] if on_a_line else "Top" if step < 0 else "End")

    def _view(self) -> _View:
        front = self._stage.front
        letters = commentary.letters(front.session.game) if isinstance(front, GameScreen) else ""
        focus = front.focus_lastfor()
        state = reading.state_of(focus) if focus else ""
        return _View(front, letters, reading.texts_of(front, everything=False), focus, state)

    def _arrival(self, view: _View) -> list[str]:
        front, focus = self._stage.front, self._introduce(view)
        name = front.spoken_name if isinstance(front, Screen) else ""
        lines = (line for line in view.lines if line != name and not _is_part(line, focus))
        return [name, view.letters, *lines, focus, *reading.offers(front)]

    def _changes(
        self, before: _View, now: _View, key: Key | None, happened: Sequence[events.Event]
    ) -> list[str]:
        if key or happened:
            new = [line for line in now.lines if line not in before.lines]
        else:  # A number that moves by itself is a clock or a download.
            known = set(map(_without_numbers, before.lines))
            new = [line for line in now.lines if _without_numbers(line) not in known]
        if now.focus is not before.focus:
            focus = self._introduce(now)
        else:
            focus = _echo(before.state, now, key) if key and not happened else ""
        if isinstance(now.front, GameScreen):
            letters = "" if now.letters == before.letters else now.letters
            new = _in_play(now.front, happened, letters, new)
        return [focus, *(line for line in new if not (focus and line == now.state))]

    def _introduce(self, view: _View) -> str:
        if isinstance(view.front, GameScreen) or not view.focus:
            return ""  # In a game the focus is always on the word.
        return reading.introduce(view.focus, self._stage.front)

    def _say(self, *parts: str) -> None:
        if text := " ".join(filter(None, map(sentence, parts))):
            self._voice.say(text, interrupt=self._answering and not self._warning_for)
            self._answering = False


def _in_play(
    screen: GameScreen, happened: Sequence[events.Event], letters: str, new: Sequence[str]
) -> list[str]:
    """What came of the last move, and then the puzzle."""
    kinds = set(map(type, happened))
    message = reading.texts_of(screen.message, everything=False)
    if events.WordRefused in kinds:  # Even if it is the same refusal again.
        outcome = [*message, *reading.offers(screen.message)]
    else:
        outcome = [line for line in message if line in new]
    if events.Dealt in kinds and screen.session.game.puzzle().length:
        new = reading.texts_of(screen, everything=False)  # It may be as long as the last word.
    return [
        *outcome,
        *map(commentary.spelling_in, happened),
        letters,
        *(line for line in new if line not in message),
        *(reading.offers(screen) if events.LevelClosed in kinds else ()),
    ]


def _is_part(line: str, introduction: str) -> bool:
    """Whether it is the label or the state of the control that is introduced."""
    return introduction.startswith(f"{line.rstrip('.:')},") or introduction.endswith(f", {line}")


def _echo(before: str, now: _View, key: Key) -> str:
    """What a key did to the control that has the focus."""
    if now.state == before:
        return ""
    if isinstance(now.focus, Editing) and key.char:
        return spelled(key.char)
    if isinstance(now.focus, Editing) and key.name == "Backspace" and now.state == before[:-1]:
        return f"{spelled(before[-1])} deleted"
    return now.state or ("" if isinstance(now.focus, ttk.Button | ttk.Radiobutton) else "empty")


def _without_numbers(text: str) -> str:
    return re.sub(r"[\d.,:]+", "", text)
