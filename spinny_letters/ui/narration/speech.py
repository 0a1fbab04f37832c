"""Turns speech on and off, and gives the spelling test its voice."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ...audio.speech import State, Voice
from ...rules.game.events import Event
from ...services.games import Games
from ...services.notices import Notices
from ...services.preferences import Preferences
from .. import actions
from ..actions import Action, Shortcut
from ..kit.screen import REPEAT, Screen, Stage
from ..platform.keyboard import Key

if TYPE_CHECKING:
    from .narrator import Narrator

NO_VOICE = (
    "No screen reader or voice was found on this computer, so the game plays on without speech. "
    "On Linux, install speech-dispatcher."
)
_OPENING_POLL = 0.2


class Speech:
    """While speech is off there is no narrator, so nothing is loaded and nothing is watched."""

    def __init__(
        self, stage: Stage, voice: Voice, preferences: Preferences, games: Games, notices: Notices
    ) -> None:
        self._stage, self._voice = stage, voice
        self._preferences, self._notices = preferences, notices
        self._narrator: Narrator | None = None
        self._test: Screen | None = None
        self._dictated = ""
        self.actions = [
            actions.SPEECH.does(lambda: preferences.change(speech=not preferences.now.speech)),
            actions.SAY_AGAIN.does(self._repeat, lambda: bool(self._narrator or self._dictated)),
            self._key(actions.SAY_TIME, lambda narrator: narrator.say_time()),
            self._key(actions.SAY_SCORE, lambda narrator: narrator.say_score()),
            self._key(actions.NEXT_LINE, lambda narrator: narrator.read_line(1)),
            self._key(actions.PREVIOUS_LINE, lambda narrator: narrator.read_line(-1)),
        ]
        stage.winfo_toplevel().bind(REPEAT, lambda _: self._repeat())
        games.happened.connect(self._note)
        notices.said.connect(self._note)
        preferences.changed.connect(self._follow_settings)
        self._follow_settings()

    def press(self, key: Key) -> bool:
        """Returns whether the key is one of ours. These work in a dialog and a text box too."""
        if self._narrator:
            self._narrator.pressed(key)
        return actions.run_key(self.actions, key.name, key.repeat)

    def tick(self, seconds: float) -> float | None:
        """Called at the end of each frame. Returns how soon the next is wanted, if at all."""
        screen = self._stage.screen
        before, self._test = self._test, screen if screen.is_test else None
        if self._test and not before:
            self._voice.open()
        state = self._voice.state
        known = self._test and state is not State.OPENING
        said, self._dictated = (
            self._dictated,
            screen.dictation(state is State.READY) if known else "",
        )
        if self._narrator and state is State.MISSING:
            self._notices.report("speech", [NO_VOICE])
        elif self._narrator:
            self._narrator.look(seconds)
        if self._dictated != said and (self._dictated or not self._narrator):
            self._voice.say(self._dictated, interrupt=not self._narrator)
        return _OPENING_POLL if state is State.OPENING else None

    def _repeat(self) -> None:
        if self._narrator:
            self._narrator.repeat(self._dictated)
        else:
            self._voice.say(self._dictated, interrupt=True)

    def _note(self, news: Event | str) -> None:
        if self._narrator:
            self._narrator.note(news)

    def _follow_settings(self) -> None:
        now = self._preferences.now
        if now.speech and not self._narrator:
            from .narrator import Narrator

            self._notices.report("speech", [])
            self._voice.open()
            self._narrator = Narrator(self._stage, self._voice)
        elif self._narrator and not now.speech:
            self._narrator = None
            self._notices.report("speech", [])
            self._voice.say("Speech is off.", interrupt=True)

    def _key(self, shortcut: Shortcut, run: Callable[["Narrator"], object]) -> Action:
        return shortcut.does(
            lambda: self._narrator and run(self._narrator), lambda: bool(self._narrator)
        )
