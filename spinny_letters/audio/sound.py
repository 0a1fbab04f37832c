"""The sound effects, and the speaker that plays them without ever making the window wait."""

import atexit
import builtins
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import cache
from importlib.util import find_spec, module_from_spec
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any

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
    COUNT = auto()
    CHARM = auto()
    BIG_WORD = auto()
    RANK_UP = auto()
    NEW_BEST = auto()
    BOARD_FULL = auto()
    JACKPOT = auto()
    STAGE_CLEARED = auto()
    FLOURISH = auto()


def _tune(
    pitches: Sequence[float], step: float, ring: float, volume: float, start: float = 0
) -> list[Note]:
    """Notes `step` seconds apart, the last of which rings on for `ring` seconds."""
    *leading, last = pitches
    notes = [Note(start + n * step, 2 * step, hertz, volume) for n, hertz in enumerate(leading)]
    return [*notes, Note(start + len(leading) * step, ring, last, volume)]


def _chord(pitches: Sequence[float], start: float, ring: float) -> list[Note]:
    return [Note(start, ring, hertz, 0.42 / len(pitches)) for hertz in pitches]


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
    Effect.COUNT: [Note(0, 0.09, 262, 0.2)],
    Effect.CHARM: [Note(0, 0.07, 196, 0.16, glide=1.33), Note(0.05, 0.16, 262, 0.22)],
    Effect.BIG_WORD: [
        *_tune([659, 784, 1047], 0.05, 0.1, 0.2),
        *_chord([784, 1047, 1319], 0.16, 0.5),
    ],
    Effect.RANK_UP: _tune([784, 784, 1047, 1319], step=0.08, ring=0.45, volume=0.22),
    Effect.NEW_BEST: [
        *_tune([392, 523, 659, 784], 0.08, 0.2, 0.22),
        *_chord([659, 784, 1047], 0.36, 0.7),
    ],
    Effect.BOARD_FULL: [
        *_tune([523, 587, 659, 784, 880, 1047, 1175, 1319], 0.06, 0.15, 0.2),
        *_chord([784, 1047, 1568], 0.52, 0.8),
    ],
    Effect.JACKPOT: [
        *_tune([1047, 1319, 1568] * 4, 0.05, 0.1, 0.18),
        *_chord([1047, 1319, 2093], 0.62, 0.7),
    ],
    Effect.STAGE_CLEARED: [
        *_chord([349, 440, 523], 0, 0.2),
        *_chord([392, 494, 587], 0.16, 0.2),
        *_chord([523, 659, 784, 1047], 0.32, 0.8),
    ],
    Effect.FLOURISH: [
        *_tune([392, 392, 392], 0.1, 0.15, 0.22),
        *_tune([523, 659, 784], 0.1, 0.2, 0.22, start=0.34),
        *_chord([523, 784, 1047, 1319], 0.68, 0.8),
    ],
}
_SCALE = (0, 2, 4, 5, 7, 9, 11)
"""C major, in semitones."""
HIGHEST_STEP = 3 * len(_SCALE)
Sound = tuple[Effect, int]
"""An effect, and how many steps up the scale it is played."""


class Speaker:
    """Plays effects from a thread of its own. It is off at first.

    The device opens only when it is first wanted, since miniaudio loads slowly. Where there is no
    sound card or no miniaudio, the speaker stays silent and says nothing.
    """

    def __init__(self) -> None:
        self._enabled = self._closed = False
        self._mixer = Mixer()
        self._next_try = 0.0
        self._requests: SimpleQueue[Sound | None] = SimpleQueue()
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

    def play(self, effect: Effect | None, step: int = 0) -> None:
        """Start an effect, that far up the scale. It waits for a device that is still opening."""
        if effect and self._enabled:
            if time.monotonic() >= self._next_try:
                self.open()
            if self._thread.is_alive():
                self._requests.put((effect, min(step, HIGHEST_STEP)))

    def close(self) -> None:
        """Release the device for good. One that is stuck opening is left behind."""
        atexit.unregister(self.close)
        self._closed = True
        self._requests.put(None)
        if self._thread.is_alive():
            self._thread.join(_CLOSE_SECONDS)

    def _run(self) -> None:
        try:
            _load_miniaudio()
            import miniaudio
        except ImportError:
            return
        with suppress(miniaudio.MiniaudioError), _open_device() as device:
            self._serve(device)

    def _serve(self, device: "PlaybackDevice") -> None:
        while None not in (sounds := self._next_requests(device)):
            for sound in filter(None, sounds):
                self._mixer.add(samples_of(*sound))
            if not device.running:
                stream = self._mixer.stream()
                next(stream)
                device.start(stream)

    def _next_requests(self, device: "PlaybackDevice") -> set[Sound | None]:
        """Each only once, or the ticks that piled up while the device opened would make a bang."""
        for effect in Effect:
            if self._requests.empty():
                samples_of(effect, 0)  # Made in idle moments, so that none is late.
        try:
            requests = {self._requests.get(timeout=_QUIET_SECONDS)}
        except Empty:
            device.stop()  # Even silence costs CPU while the device runs.
            requests = {self._requests.get()}
        while not self._requests.empty():
            requests.add(self._requests.get())
        return requests


@cache
def samples_of(effect: Effect, step: int) -> Sequence[float]:
    octaves, degree = divmod(step, len(_SCALE))
    higher = 2 ** (octaves + _SCALE[degree] / 12)
    return render([note._replace(hertz=note.hertz * higher) for note in NOTES[effect]])


def _load_miniaudio() -> None:
    """It imports urllib.request for internet radio alone, and with that 9 MB of OpenSSL."""

    def import_but_radio(name: str, *details: Any) -> object:
        return builtins.__import__("urllib" if name == "urllib.request" else name, *details)

    if "miniaudio" not in sys.modules and (spec := find_spec("miniaudio")) and spec.loader:
        module = module_from_spec(spec)
        vars(module)["__builtins__"] = {**vars(builtins), "__import__": import_but_radio}
        spec.loader.exec_module(module)
        sys.modules["miniaudio"] = module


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
