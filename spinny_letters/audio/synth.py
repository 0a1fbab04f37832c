"""Turning notes into samples, and mixing the sounds that overlap."""

import time
from array import array
from collections.abc import Generator, Iterable, Sequence
from itertools import zip_longest
from math import copysign, exp, sin, tanh, tau
from queue import SimpleQueue
from typing import NamedTuple

RATE = 24_000
"""Samples a second. A sample is a float from -1 to 1."""

MAX_VOICES = 8
_ATTACK_SECONDS = 0.004
_BLOCK = 256
_KNEE = 0.75
"""Where sounds pile up beyond this level, they are rounded off so that they never clip."""


class Note(NamedTuple):
    """A struck, bell-like tone. Times are in seconds."""

    start: float
    length: float
    hertz: float
    volume: float
    glide: float = 1.0
    """The pitch at the end, as a multiple of the pitch at the start."""


def render(notes: Sequence[Note]) -> "array[float]":
    """The notes' samples. They start and end at zero, so they never click."""
    end = max(note.start + note.length for note in notes)
    samples = array("f", [0.0]) * (round(end * RATE) + 2)
    for note in notes:
        first = round(note.start * RATE)
        for index in range(round(note.length * RATE)):
            samples[first + index] += _level(note, index / RATE)
            if index % _BLOCK == 0:
                time.sleep(0)  # Hand over the interpreter, or the window's frames would wait.
    return samples


def _level(note: Note, seconds: float) -> float:
    progress = seconds / note.length
    phase = tau * note.hertz * seconds * (1 + (note.glide - 1) * progress / 2)
    envelope = min(seconds / _ATTACK_SECONDS, 1.0) * exp(-2.5 * progress) * (1 - progress)
    overtones = (0.2 * sin(2 * phase) + 0.1 * sin(3 * phase)) * (1 - progress)
    return note.volume * envelope * (0.8 * sin(phase) + overtones)


class Mixer:
    """Sums sounds. One thread may add them while another reads the stream."""

    def __init__(self) -> None:
        self.gain = 1.0
        self._added: SimpleQueue[Sequence[float]] = SimpleQueue()

    def add(self, samples: Sequence[float]) -> None:
        """Start a sound, unless MAX_VOICES are already playing."""
        self._added.put(samples)

    def stream(self) -> Generator["array[float]", int, None]:
        """Once started, answers each count sent with at most that many samples."""
        voices: list[Sequence[float]] = []
        count = yield array("f")
        while True:
            while not self._added.empty():
                voices.append(self._added.get())
            del voices[MAX_VOICES:]
            block = _sum((voice[:count] for voice in voices), self.gain)
            voices = [voice[count:] for voice in voices if len(voice) > count]
            count = yield block


def _sum(sounds: Iterable[Sequence[float]], gain: float) -> "array[float]":
    sums = (sum(levels) * gain for levels in zip_longest(*sounds, fillvalue=0.0))
    return array("f", [level if -_KNEE <= level <= _KNEE else _softened(level) for level in sums])


def _softened(level: float) -> float:
    room = 0.99 - _KNEE
    return copysign(_KNEE + room * tanh((abs(level) - _KNEE) / room), level)
