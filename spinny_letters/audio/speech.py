"""The player's screen reader, or else the system's voice, which never makes the window wait."""

import threading
import time
import typing
from contextlib import suppress
from enum import Enum, auto
from queue import SimpleQueue
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from prism import Backend, BackendId, Context

_CLOSE_SECONDS = 0.5
_RESTART_TRIES, _RESTART_PAUSE = 10, 0.5
"""How long a screen reader has to come back, before another voice takes its place."""
_PLAIN_VOICES = ("Samantha", "Daniel", "Karen", "Moira", "Rishi", "Tessa")
"""macOS's usual English voices. It lists them among novelties, such as Bells and Whisper."""


class State(Enum):
    CLOSED = auto()
    OPENING = auto()
    READY = auto()
    MISSING = auto()


class _Request(NamedTuple):
    text: str
    interrupt: bool


class Voice:
    """Speaks from one thread of its own, since opening takes seconds and no backend can share."""

    def __init__(self) -> None:
        self.state = State.CLOSED
        self._requests: SimpleQueue[_Request | None] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def open(self) -> None:
        """Look for a voice, unless there is one. What is said meanwhile waits for it."""
        if self.state in (State.CLOSED, State.MISSING):
            self.state, self._requests = State.OPENING, SimpleQueue()
            self._thread = threading.Thread(target=self._run, name="speech", daemon=True)
            self._thread.start()

    def say(self, text: str, *, interrupt: bool) -> None:
        """With no text, it only falls silent."""
        if self.state in (State.OPENING, State.READY):
            self._requests.put(_Request(text, interrupt))

    def close(self) -> None:
        """Fall silent for good. A voice that is stuck opening is left behind."""
        if self._thread:
            self.say("", interrupt=True)
            self._requests.put(None)
            self._thread.join(_CLOSE_SECONDS)

    def _run(self) -> None:
        # prismatoid is offered for Python 3.10, but its annotations import a name from 3.11.
        vars(typing).setdefault("Self", typing.Any)
        try:
            import prism

            context = prism.Context()
        except (ImportError, OSError, RuntimeError):
            self.state = State.MISSING
            return
        outlet = _Outlet(context)
        if outlet.find():
            self.state = State.READY
            while (request := self._requests.get()) and outlet.deliver(request):
                pass
        outlet.release()
        self.state = State.MISSING


class _Outlet:
    """The best of prism's backends that works just now."""

    def __init__(self, context: "Context") -> None:
        self._context = context
        self._backend: Backend | None = None
        self._kind: BackendId | None = None

    def find(self) -> bool:
        """Not by `create_best`, which on Windows can choose UI Automation with nobody listening."""
        from prism import BackendId

        def merit(kind: BackendId) -> tuple[bool, int]:
            # OneCore has no queue, so each sentence would cut off the one before.
            return kind != BackendId.ONE_CORE, self._context.priority_of(kind)

        kinds = map(self._context.id_of, range(self._context.backends_count))
        return any(map(self._open, sorted(kinds, key=merit, reverse=True)))

    def deliver(self, request: _Request) -> bool:
        """Returns whether there is still a voice."""
        return self._send(request) or ((self._reopen() or self.find()) and self._send(request))

    def release(self) -> None:
        self._backend = None  # It must go before its context.

    def _send(self, request: _Request) -> bool:
        from prism import PrismError

        assert self._backend
        try:
            if request.text:
                self._backend.output(request.text, request.interrupt)
            elif self._backend.features.supports_stop:
                self._backend.stop()
        except PrismError:
            return not request.text  # It is an error to stop a voice that is silent already.
        return True

    def _reopen(self) -> bool:
        """A backend never reconnects to a screen reader that has been restarted."""
        assert self._kind is not None
        self.release()
        for _ in range(_RESTART_TRIES):
            if self._open(self._kind):
                return True
            time.sleep(_RESTART_PAUSE)
        return False

    def _open(self, kind: "BackendId") -> bool:
        from prism import BackendId, PrismError

        try:
            backend = self._context.create(kind)
        except (ValueError, PrismError):
            return False
        if not backend.features.is_supported_at_runtime:
            return False
        # A screen reader, and Speech Dispatcher, speak as their user has set them to.
        with suppress(PrismError):
            if kind == BackendId.AV_SPEECH:
                backend.volume = 1.0  # It starts at half.
            if kind in (BackendId.AV_SPEECH, BackendId.SAPI, BackendId.ONE_CORE):
                _choose_english(backend)
        self._backend, self._kind = backend, kind
        return True


def _choose_english(backend: "Backend") -> None:
    """The system's voice is for the system's language, and would say the words as if in that."""
    languages = [backend.get_voice_language(n).lower() for n in range(backend.voices_count)]
    now = backend.voice

    def merit(voice: int) -> tuple[bool, ...]:
        plain, language = backend.get_voice_name(voice) in _PLAIN_VOICES, languages[voice]
        return plain, voice == now, language == languages[now], language == "en-us"

    if english := [n for n, language in enumerate(languages) if language.startswith("en")]:
        backend.voice = max(english, key=merit)
