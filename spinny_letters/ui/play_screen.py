"""What the two games' screens share: the clock, the message line, pausing and allowing a word."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..rules.game import Ending, Verdict
from ..rules.match import Match
from ..rules.words import fold, is_letters, is_word
from . import effects, texts, theme
from .hud import WARNINGS, Hud, alarm_level
from .jobs import Action
from .keyboard import Key
from .screen import Screen
from .sound import Effect
from .stage import Box
from .widgets import Button

if TYPE_CHECKING:
    from .app import App
    from .desk import Desk

CLOCK_FRAME = 0.1
"""Seconds between frames when only the time bar moves."""
GUARD_SECONDS = 1.0
"""Keys are ignored this long after a time-out, for a player who was in mid-word."""


class PlayScreen(Screen):
    tabbable = False
    message_box: Box
    allow_at: tuple[float, float]
    hud: Hud

    def __init__(self, app: "App", desk: "Desk", match: Match) -> None:
        super().__init__(app)
        self.desk, self.match = desk, match
        self._message = ("", theme.MUTED)
        self._unknown = ""
        """A refused word that one key would allow."""
        self._allow_button: Button | None = None
        self._celebrated = match.game.score

    def submit(self, text: str) -> None:
        raise NotImplementedError

    def pause_actions(self) -> Sequence[tuple[str, Action]]:
        """What the pause screen offers for this game alone."""
        return ()

    def escape(self) -> None:
        self.desk.pause()

    def interrupt(self) -> None:
        if not self.match.game.ending:
            self.desk.pause()

    def key(self, key: Key) -> bool:
        if key.char == "+":
            self._allow()
        elif key.char.isalpha() and not is_letters(fold(key.char)):
            self.say(texts.NOT_LATIN.format(key.char), theme.ORANGE)
        elif key.name.startswith(("Cyrillic_", "Greek_", "hebrew_", "Arabic_", "Thai_")):
            # Without a matching locale, X11 names such a key but gives no character for it.
            self.say(texts.NOT_LATIN.format(key.name.partition("_")[2]), theme.ORANGE)
        else:
            return False
        return True

    def pass_time(self, seconds: float) -> None:
        """Run the game's clock, with its warnings and its saves."""
        game = self.match.game
        before, level = game.clock.remaining, alarm_level(game.clock)
        game.advance(seconds)
        left = game.clock.remaining
        if before and left is not None and left != before:
            counting_down = left <= WARNINGS[-1] and math.ceil(left) < math.ceil(before)
            if not left:
                self.timed_out()
            elif counting_down or alarm_level(game.clock) > level:
                self.app.speaker.play(Effect.LOW_TIME)
            self.desk.played(seconds)

    def timed_out(self) -> None:
        self.app.inputs.ignore_for(GUARD_SECONDS)
        if self.match.game.ending is Ending.TIME_UP:
            self.app.speaker.play(Effect.GAME_OVER)

    def update_hud(self, title: str) -> None:
        game, to_beat, best = self.match.game, self.match.to_beat, self.desk.best_before
        detail = f"To beat: {to_beat:,}" if to_beat is not None else f"Best: {best:,}" * bool(best)
        self.hud.update(game.score, game.clock, title, detail)

    def accepted(self, message: str) -> None:
        self.say(message, theme.GREEN)
        self.app.speaker.play(Effect.CORRECT)
        before, self._celebrated = self._celebrated, self.match.game.score
        # Only the store knows whether a Daily counts, so its new best waits for the results.
        best = None if self.match.mode.daily else self.desk.best_before or None
        records = {"You lead!": self.match.to_beat, "New best!": best}
        for news, record in records.items():
            if record is not None and before <= record < self._celebrated:
                self.celebrate(news)
        self.desk.played()

    def refused(self, verdict: Verdict, text: str, shortest: int, pair: str = "") -> None:
        word = fold(text)
        unknown = word if verdict is Verdict.UNKNOWN and is_word(word) else ""
        self.say(texts.refusal(verdict, self.match.mode, word, shortest, pair), theme.RED, unknown)
        self.app.speaker.play(Effect.REFUSED)

    def celebrate(self, news: str) -> None:
        effects.banner(self.stage, news, self.hud.middle)
        self.app.speaker.play(Effect.LEVEL_WON)

    def say(self, text: str, color: str = theme.MUTED, unknown: str = "") -> None:
        if (text, color) != self._message or unknown != self._unknown:
            self._message, self._unknown = (text, color), unknown
            if self._allow_button:
                self._allow_button.remove()
                self._allow_button = None
            self.stage.delete("message")
            self.draw_message()

    def draw_message(self) -> None:
        text, color = self._message
        box = self.message_box
        self.stage.text(*box.middle, text, theme.STRONG, color, fit=box.width, tags="message")
        self._allow_button = None
        if self._unknown:
            allow = Box.around(*self.allow_at, 190, 36)
            self._allow_button = Button(
                self.controls, allow, "Allow this word", self._allow, key="+"
            )

    def _allow(self) -> None:
        if word := self._unknown:
            self.app.words.allow(word)
            self.app.status.say(f"{word.upper()} is now in your word list.")
            self.submit(word)
