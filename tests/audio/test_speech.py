"""Windows and macOS are replayed here, as prism's source and notes say that they behave."""

import os
import subprocess
import sys
import threading
import time
from enum import Enum
from importlib.util import find_spec
from types import SimpleNamespace

import pytest

from spinny_letters.audio import speech
from spinny_letters.audio.speech import State, Voice

Kind = Enum("Kind", "UIA NVDA ONE_CORE SAPI AV_SPEECH")
"""In prism's order of priority."""


class RefusedError(Exception):
    pass


class Backend:
    def __init__(self, system, kind):
        self.system, self.kind, self.connected = system, kind, True
        listening = kind is not Kind.UIA
        self.features = SimpleNamespace(supports_stop=True, is_supported_at_runtime=listening)
        self.volume, self.voice, self.voices_count = 0.5, system.first_voice, len(system.voices)

    def get_voice_name(self, number):
        return self.system.voices[number].split()[0]

    def get_voice_language(self, number):
        return self.system.voices[number].split()[1]

    def output(self, text, interrupt):
        self.system.threads.add(threading.current_thread())
        if not self.connected:
            raise RefusedError
        self.system.heard.append((self.kind, text, interrupt))

    def stop(self):
        raise RefusedError  # It is not speaking.


class System:
    """Stands in for prism's context, and opens a backend only when it is let."""

    backends_count = len(Kind)
    id_of = list(Kind).__getitem__

    def __init__(self):
        self.running = {Kind.UIA, Kind.NVDA, Kind.ONE_CORE, Kind.SAPI}
        self.voices, self.first_voice = ["David en-US"], 0
        self.heard, self.threads, self.backends = [], set(), []
        self.refusals = 0
        self.may_open = threading.Event()
        self.may_open.set()

    def priority_of(self, kind):
        return -kind.value

    def create(self, kind):
        self.may_open.wait(30)
        self.threads.add(threading.current_thread())
        self.refusals -= 1
        if kind not in self.running or self.refusals >= 0:
            raise RefusedError
        self.backends.append(Backend(self, kind))
        return self.backends[-1]

    def disconnect(self):
        self.backends[-1].connected = False


@pytest.fixture
def system(monkeypatch):
    system = System()
    prism = SimpleNamespace(Context=lambda: system, PrismError=RefusedError, BackendId=Kind)
    monkeypatch.setitem(sys.modules, "prism", prism)
    monkeypatch.setattr(speech, "_RESTART_PAUSE", 0)
    return system


@pytest.fixture
def voice(system):
    voice = Voice()
    yield voice
    voice.close()


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)


def who_says(voice, system, text):
    voice.open()
    voice.say(text, interrupt=False)
    until(lambda: system.heard and system.heard[-1][1] == text)
    return system.heard[-1][0]


def test_one_worker_speaks_in_order_and_nobody_waits_for_it(voice, system):
    system.may_open.clear()
    voice.say("before it is wanted", interrupt=True)
    voice.open()
    voice.open()
    voice.say("one", interrupt=True)
    voice.say("", interrupt=True)
    voice.say("two", interrupt=False)
    assert (voice.state, system.heard) == (State.OPENING, [])
    system.may_open.set()
    until(lambda: len(system.heard) == 2)
    assert system.heard == [(Kind.NVDA, "one", True), (Kind.NVDA, "two", False)]
    (worker,) = system.threads
    assert worker is not threading.current_thread()
    voice.close()
    until(lambda: not worker.is_alive())


def test_a_screen_reader_can_start_late_and_stop_early(voice, system):
    system.running = set()
    voice.open()
    until(lambda: voice.state is State.MISSING)
    system.running = {Kind.NVDA}
    assert who_says(voice, system, "hello") is Kind.NVDA
    system.running = set()
    system.disconnect()
    voice.say("to nobody", interrupt=False)
    until(lambda: voice.state is State.MISSING)


def test_a_screen_reader_that_restarts_is_waited_for_and_no_sentence_is_lost(voice, system):
    who_says(voice, system, "before")
    system.disconnect()
    system.refusals = 3
    assert (who_says(voice, system, "after"), voice.state) == (Kind.NVDA, State.READY)


def test_the_systems_voice_takes_over_from_a_screen_reader_that_is_closed(voice, system):
    who_says(voice, system, "before")
    system.running.remove(Kind.NVDA)
    system.disconnect()
    assert (who_says(voice, system, "after"), voice.state) == (Kind.SAPI, State.READY)


@pytest.mark.parametrize(
    ("running", "chosen"),
    [({Kind.ONE_CORE, Kind.SAPI}, Kind.SAPI), ({Kind.ONE_CORE}, Kind.ONE_CORE)],
)
def test_the_voice_with_no_queue_is_the_last_resort(voice, system, running, chosen):
    system.running = running
    assert who_says(voice, system, "hello") is chosen


MAC = ["Anna de-DE", "Eddy en-GB", "Daniel en-GB", "Albert en-US", "Samantha en-US"]
WINDOWS = ["Hedda de-DE", "Hazel en-GB", "David en-US", "Zira en-US"]


@pytest.mark.parametrize(
    ("kind", "voices", "first", "chosen", "volume"),
    [
        (Kind.AV_SPEECH, MAC, 0, "Samantha", 1),
        (Kind.AV_SPEECH, MAC, 1, "Daniel", 1),
        (Kind.AV_SPEECH, MAC, 3, "Samantha", 1),
        (Kind.SAPI, WINDOWS, 0, "David", 0.5),
        (Kind.SAPI, WINDOWS, 3, "Zira", 0.5),
        (Kind.SAPI, WINDOWS[:1], 0, "Hedda", 0.5),
        (Kind.NVDA, WINDOWS, 0, "Hedda", 0.5),
    ],
)
def test_a_system_voice_speaks_plain_english_and_a_screen_reader_is_left_alone(
    voice, system, kind, voices, first, chosen, volume
):
    system.running, system.voices, system.first_voice = {kind}, voices, first
    who_says(voice, system, "hello")
    backend = system.backends[-1]
    assert (backend.get_voice_name(backend.voice), backend.volume) == (chosen, volume)


def test_without_the_library_there_is_no_voice(monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    voice = Voice()
    voice.open()
    until(lambda: voice.state is State.MISSING)
    voice.close()


@pytest.mark.skipif(sys.platform != "linux" or not find_spec("prism"), reason="needs prismatoid")
def test_the_real_library_loads_and_finds_no_voice_where_there_is_none(tmp_path):
    nowhere = {
        "SPEECHD_ADDRESS": f"unix_socket:{tmp_path}/speech",
        "SPEECHD_CMD": "/bin/false",
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={tmp_path}/bus",
    }
    script = (
        "from spinny_letters.audio.speech import *; import sys, time; v = Voice(); v.open()\n"
        "while v.state is State.OPENING: time.sleep(0.01)\n"
        "print(v.state.name, 'prism' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], env=os.environ | nowhere)
    assert printed.split() == [b"MISSING", b"True"]
