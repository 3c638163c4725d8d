import numpy as np
import pytest

from tests.probes.audio.signals import hiss, silence, word
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.noise_synthesis import synthesise
from voiceprobe.probes.audio.vad import speech_spans


@pytest.mark.parametrize("gain", [1, 0.003])
def test_words_are_marked_at_any_level(gain):
    samples = np.concatenate([silence(1), word(0.4), silence(1), word(0.3), silence(0.5)])
    spans = speech_spans(Clip((samples + hiss(3.2, 0.002)) * gain))
    assert np.ravel(spans) == pytest.approx([1, 1.4, 2.4, 2.7], abs=0.05)


@pytest.mark.parametrize("name", ["white", "hvac", "turn-signal"])
def test_noise_is_not_marked(name):
    assert speech_spans(Clip(synthesise(name, 0)[:80000])) == []


@pytest.mark.parametrize("samples", [silence(1), hiss(0.01)])
def test_silence_and_a_part_of_a_frame_are_not_marked(samples):
    assert speech_spans(Clip(samples)) == []
