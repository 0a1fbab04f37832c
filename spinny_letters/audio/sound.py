"""The sound effects, and the speaker that plays them without ever making the window wait."""

import atexit
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import cache
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from .synth import RATE, Mixer, Note, render

if TYPE_CHECKING:
    from miniaudio import PlaybackDevice

# Left out: JACK, which writes to standard error when it has no server, and the null backend,
# which would take the place of a missing sound card and mix for nobody.
_BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "SNDIO", "PULSEAUDIO", "ALSA", "OSS")
_BUFFER_MILLISECONDS = 30
_QUIET_SECONDS = 3.0  # Longer than any effect.
_RETRY_SECONDS = 30.0
_CLOSE_SECONDS = 0.5


class Effect(Enum):
    TICK = auto()
    LOCK = auto()
    KEY = auto()
    CORRECT = auto()
    REFUSED = auto()
    SHUFFLE = auto()
    LOW_TIME = auto()
    LEVEL_WON = auto()
    GAME_OVER = auto()


def _tune(pitches: Sequence[float], step: float, ring: float, volume: float) -> list[Note]:
    """Notes `step` seconds apart, the last of which rings on for `ring` seconds."""
    *leading, last = pitches
    notes = [Note(n * step, 2 * step, hertz, volume) for n, hertz in enumerate(leading)]
    return [*notes, Note(len(leading) * step, ring, last, volume)]


# The tunes are all in C major, so that effects which overlap still agree.
NOTES: Mapping[Effect, Sequence[Note]] = {
    Effect.TICK: [Note(0, 0.02, 1319, 0.09, glide=0.7)],
    Effect.LOCK: [Note(0, 0.13, 262, 0.3, glide=0.5), Note(0, 0.04, 1047, 0.1)],
    Effect.KEY: [Note(0, 0.035, 587, 0.1, glide=0.85)],
    Effect.CORRECT: _tune([659, 784, 1047], step=0.06, ring=0.32, volume=0.24),
    Effect.REFUSED: _tune([247, 196], step=0.09, ring=0.2, volume=0.28),
    Effect.SHUFFLE: _tune([523, 784, 587, 880, 659], step=0.035, ring=0.08, volume=0.14),
    Effect.LOW_TIME: [Note(0, 0.1, 880, 0.2), Note(0.13, 0.1, 880, 0.2)],
    Effect.LEVEL_WON: _tune([523, 659, 784, 1047, 784, 1047], step=0.09, ring=0.6, volume=0.25),
    Effect.GAME_OVER: _tune([523, 440, 349, 262], step=0.16, ring=0.7, volume=0.26),
}


class Speaker:
    """Plays effects from a thread of its own. It is off at first.

    The device opens only when it is first wanted, since miniaudio takes 12 MB. Where there is no
    sound card or no miniaudio, the speaker stays silent and says nothing.
    """

    def __init__(self) -> None:
        self._enabled = self._closed = False
        self._mixer = Mixer()
        self._next_try = 0.0
        self._requests: SimpleQueue[Effect | None] = SimpleQueue()
        self._thread = threading.Thread()
        atexit.register(self.close)  # A device left running hangs the exit.

    def set_enabled(self, on: bool) -> None:
        if on and not self._enabled:
            self._next_try = 0.0
        self._enabled = on

    def set_volume(self, percent: int) -> None:
        self._mixer.gain = (percent / 100) ** 2  # Squared, so that equal steps sound equal.

    def open(self) -> None:
        """Look for a device in the background, if sound is on and none is open."""
        if self._enabled and not self._closed and not self._thread.is_alive():
            self._next_try = time.monotonic() + _RETRY_SECONDS
            self._requests = SimpleQueue()
            self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
            self._thread.start()

    def play(self, effect: Effect | None) -> None:
        """Start an effect, if sound is on. It waits for a device that is still opening."""
        if effect and self._enabled:
            if time.monotonic() >= self._next_try:
                self.open()
            if self._thread.is_alive():
                self._requests.put(effect)

    def close(self) -> None:
        """Release the device for good. One that is stuck opening is left behind."""
        atexit.unregister(self.close)
        self._closed = True
        self._requests.put(None)
        if self._thread.is_alive():
            self._thread.join(_CLOSE_SECONDS)

    def _run(self) -> None:
        try:
            import miniaudio
        except ImportError:
            return
        with suppress(miniaudio.MiniaudioError), _open_device() as device:
            self._serve(device)

    def _serve(self, device: "PlaybackDevice") -> None:
        while None not in (effects := self._next_requests(device)):
            for effect in filter(None, effects):
                self._mixer.add(_samples(effect))
            if not device.running:
                stream = self._mixer.stream()
                next(stream)
                device.start(stream)

    def _next_requests(self, device: "PlaybackDevice") -> set[Effect | None]:
        """Each only once, or the ticks that piled up while the device opened would make a bang."""
        for effect in Effect:
            if self._requests.empty():
                _samples(effect)  # Made in idle moments, so that none is late when it is wanted.
        try:
            requests = {self._requests.get(timeout=_QUIET_SECONDS)}
        except Empty:
            device.stop()  # Even silence costs CPU while the device runs.
            requests = {self._requests.get()}
        while not self._requests.empty():
            requests.add(self._requests.get())
        return requests


@cache
def _samples(effect: Effect) -> Sequence[float]:
    return render(NOTES[effect])


def _open_device() -> "PlaybackDevice":
    import miniaudio

    if sys.platform == "linux":
        _quieten_alsa()
    return miniaudio.PlaybackDevice(
        output_format=miniaudio.SampleFormat.FLOAT32,
        nchannels=1,
        sample_rate=RATE,
        buffersize_msec=_BUFFER_MILLISECONDS,
        backends=[miniaudio.Backend[name] for name in _BACKENDS],
        app_name="Spinny Letters",
    )


def _quieten_alsa() -> None:
    """Stop ALSA from flooding standard error, which stays open for the game's own warnings."""
    with suppress(ImportError, OSError):
        import ctypes

        # Any harmless C function will do as the handler. One in Python could be called at exit,
        # when Python has gone.
        do_nothing = ctypes.CDLL(None).getpid
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(do_nothing)
