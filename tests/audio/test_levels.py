"""The effects as a listener gets them: through the mixer, and here into a file."""

import math
import wave
from array import array
from itertools import pairwise

import pytest

from spinny_letters.audio.sound import HIGHEST_STEP, Effect, samples_of
from spinny_letters.audio.synth import MAX_VOICES, RATE, Mixer

FULL_SCALE = 32767
CHEERS = (
    *(Effect.BIG_WORD, Effect.RANK_UP, Effect.NEW_BEST, Effect.BOARD_FULL),
    *(Effect.JACKPOT, Effect.STAGE_CLEARED, Effect.FLOURISH),
)


@pytest.fixture
def record(tmp_path):
    def record(*effects, step=0):
        mixer, path = Mixer(), str(tmp_path / "sound.wav")
        for effect in effects:
            mixer.add(samples_of(effect, step))
        stream = mixer.stream()
        next(stream)
        with wave.open(path, "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", (round(s * FULL_SCALE) for s in stream.send(2 * RATE))))
        with wave.open(path) as file:
            return array("h", file.readframes(file.getnframes()))

    return record


def loudness(samples):
    """Of the loudest tenth of a second, in decibels below full scale."""
    size = RATE // 10
    parts = (samples[start : start + size] for start in range(0, len(samples), size // 2))
    return 10 * math.log10(max(sum(s * s for s in part) for part in parts) / size / FULL_SCALE**2)


def test_no_cheer_is_much_louder_or_softer_than_a_plain_words_chime(record):
    chime = loudness(record(Effect.CORRECT))
    apart = {effect.name: loudness(record(effect)) - chime for effect in CHEERS}
    assert {name: decibels for name, decibels in apart.items() if abs(decibels) > 4} == {}


@pytest.mark.parametrize("effect", [Effect.COUNT, Effect.CHARM])
def test_a_count_rises_at_every_step_and_stays_under_the_chime(record, effect):
    notes = [record(effect, step=step) for step in range(HIGHEST_STEP + 1)]
    cycles = [sum(before < 0 <= after for before, after in pairwise(note)) for note in notes]
    assert all(lower < higher for lower, higher in pairwise(cycles))
    assert max(map(loudness, notes)) < loudness(record(Effect.CORRECT))


@pytest.mark.parametrize("effects", [CHEERS, [Effect.GAME_OVER] * MAX_VOICES])
def test_effects_that_pile_up_at_full_volume_do_not_clip(record, effects):
    assert 0.5 * FULL_SCALE < max(map(abs, record(*effects))) < FULL_SCALE
