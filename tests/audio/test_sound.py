import subprocess
import sys
import threading
import time
from pathlib import Path
from textwrap import dedent
from unittest.mock import Mock

import pytest

from spinny_letters.audio import sound
from spinny_letters.audio.sound import NOTES, Effect, Speaker
from spinny_letters.audio.synth import RATE, render

PROJECT = Path(__file__).parents[2]


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.005)


def run(script):
    prelude = "import sys\nfrom spinny_letters.audio import sound\nspeaker = sound.Speaker()\n"
    command = [sys.executable, "-c", prelude + dedent(script)]
    result = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, timeout=60)
    return result.returncode, result.stderr


@pytest.fixture
def miniaudio():
    return pytest.importorskip("miniaudio")


@pytest.fixture
def devices(miniaudio, monkeypatch):
    """Real devices on the null backend, each with the samples that it was given as `heard`."""
    opened = []

    class Device(miniaudio.PlaybackDevice):
        def __init__(self, **options):
            super().__init__(**options)
            self.heard = []
            opened.append(self)

        def start(self, stream):
            tap = self.tap(stream)
            next(tap)
            super().start(tap)

        def tap(self, stream):
            block = b""
            while True:
                block = stream.send((yield block))
                self.heard.extend(block)

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Device)
    monkeypatch.setattr(sound, "_BACKENDS", ["NULL"])
    return opened


@pytest.fixture
def speaker(devices):
    speaker = Speaker()
    speaker.set_enabled(True)
    speaker.open()
    wait_until(lambda: devices)
    yield speaker
    speaker.close()


@pytest.mark.parametrize("effect", Effect)
def test_an_effect_is_short_and_soft_and_does_not_click(effect):
    samples = render(NOTES[effect])
    assert len(samples) / RATE < 1.5
    assert 0.03 < max(map(abs, samples)) < 0.4
    assert max(map(abs, samples[:2] + samples[-4:])) < 0.003


def test_an_effect_reaches_the_device_whole(speaker, devices):
    speaker.play(Effect.KEY)
    expected = list(render(NOTES[Effect.KEY]))
    wait_until(lambda: len(devices[0].heard) >= len(expected))
    assert devices[0].heard == expected


def test_nothing_plays_while_sound_is_off(speaker, devices):
    speaker.set_enabled(False)
    speaker.play(Effect.LOCK)
    speaker.set_enabled(True)
    speaker.play(Effect.TICK)
    expected = list(render(NOTES[Effect.TICK]))
    wait_until(lambda: len(devices[0].heard) >= len(expected))
    assert [device.heard for device in devices] == [expected]


def test_the_device_stops_when_quiet_and_starts_again(speaker, devices, monkeypatch):
    monkeypatch.setattr(sound, "_QUIET_SECONDS", 0.2)
    [device] = devices
    for _ in range(2):
        device.heard.clear()
        speaker.play(Effect.TICK)
        wait_until(lambda: device.heard)
        wait_until(lambda: not device.running)
    assert max(device.heard) > 0


def test_closing_stops_the_device_for_good(speaker, devices):
    speaker.play(Effect.GAME_OVER)
    wait_until(lambda: devices[0].running)
    speaker.close()
    wait_until(lambda: not speaker._thread.is_alive())
    speaker.set_enabled(True)
    speaker.play(Effect.TICK)
    assert [device.running for device in devices] == [False]


def test_the_first_tick_opens_the_device_and_is_heard_once(devices, monkeypatch):
    may_open, open_device = threading.Event(), sound._open_device
    monkeypatch.setattr(sound, "_open_device", lambda: may_open.wait(30) and open_device())
    speaker = Speaker()
    speaker.set_enabled(True)
    for _ in range(5):
        speaker.play(Effect.TICK)
    may_open.set()
    expected = list(render(NOTES[Effect.TICK]))
    wait_until(lambda: devices and len(devices[0].heard) >= len(expected))
    speaker.close()
    assert [device.heard for device in devices] == [expected]


@pytest.mark.parametrize("occasion", ["a game starts", "sound is turned on", "time passes"])
def test_a_device_that_is_plugged_in_later_is_found(miniaudio, devices, monkeypatch, occasion):
    speaker = Speaker()
    speaker.set_enabled(True)
    with monkeypatch.context() as unplugged:
        unplugged.setattr(miniaudio, "PlaybackDevice", Mock(side_effect=miniaudio.MiniaudioError))
        for _ in range(3):
            speaker.play(Effect.LOCK)
            speaker._thread.join()
        assert miniaudio.PlaybackDevice.call_count == 1
    if occasion == "a game starts":
        speaker.open()
    elif occasion == "sound is turned on":
        speaker.set_enabled(False)
        speaker.set_enabled(True)
    else:
        monkeypatch.setattr(sound, "time", Mock(monotonic=lambda: time.monotonic() + 60))
    speaker.play(Effect.TICK)
    expected = list(render(NOTES[Effect.TICK]))
    wait_until(lambda: devices and len(devices[0].heard) >= len(expected))
    speaker.close()
    assert devices[0].heard == expected


def test_nothing_waits_for_a_device_that_is_stuck_opening(miniaudio, monkeypatch):
    released = threading.Event()

    def stuck():
        released.wait(60)
        raise miniaudio.MiniaudioError

    monkeypatch.setattr(sound, "_open_device", stuck)
    monkeypatch.setattr(sound, "_CLOSE_SECONDS", 0.01)
    speaker = Speaker()
    speaker.set_enabled(True)
    speaker.play(Effect.TICK)
    speaker.close()
    assert speaker._thread.is_alive()
    released.set()


def test_miniaudio_is_not_imported_while_sound_is_off_or_before_a_game():
    script = """
        speaker.open()
        speaker.play(sound.Effect.TICK)
        speaker.set_enabled(True)
        speaker.set_volume(50)
        speaker.play(None)
        speaker.close()
        sys.exit("miniaudio" in sys.modules)
    """
    assert run(script) == (0, "")


def test_sound_does_not_load_openssl(miniaudio):
    script = """
        speaker.set_enabled(True)
        speaker.open()
        speaker.close()
        speaker._thread.join()
        sys.exit("miniaudio" not in sys.modules or "ssl" in sys.modules)
    """
    assert run(script) == (0, "")


def test_without_miniaudio_there_is_silence():
    script = """
        sys.modules["miniaudio"] = None
        speaker.set_enabled(True)
        speaker.open()
        speaker._thread.join()
        speaker.play(sound.Effect.TICK)
    """
    assert run(script) == (0, "")


def test_without_a_sound_card_only_the_games_own_warnings_are_seen(miniaudio, monkeypatch):
    monkeypatch.setenv("ALSA_CONFIG_PATH", "no-such-file")
    script = """
        sound._BACKENDS = ["ALSA"]
        speaker.set_enabled(True)
        speaker.open()
        print("a warning", file=sys.stderr)
        speaker._thread.join()
        speaker.play(sound.Effect.TICK)
    """
    assert run(script) == (0, "a warning\n")


@pytest.mark.parametrize(
    "wait", ["", "while not speaker._requests.empty(): pass"], ids=["opening", "playing"]
)
def test_the_program_ends_even_if_the_speaker_was_not_closed(miniaudio, wait):
    script = f"""
        sound._BACKENDS = ["NULL"]
        speaker.set_enabled(True)
        speaker.play(sound.Effect.GAME_OVER)
        {wait}
    """
    assert run(script) == (0, "")
