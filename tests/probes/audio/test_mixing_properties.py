import numpy as np
import pytest

from tests.probes.audio.signals import hiss, outside_snr_db, silence, word
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import SNR_METHODS, Condition
from voiceprobe.probes.audio.mixing import mix


@pytest.mark.parametrize("seed", range(30))
def test_any_speech_is_mixed_at_its_snr_without_clipping(seed):
    rng = np.random.default_rng(seed)
    peak = 10 ** rng.uniform(-4, 0.3)
    parts = [silence(rng.uniform(0, 1)), word(rng.uniform(0.2, 1), peak), hiss(0.2, peak / 100)]
    offset = rng.choice([0, rng.uniform(-0.4, 0.4)])
    speech = Clip(np.concatenate(parts) + offset)
    noise = str(rng.choice(["white", "highway", "impulsive", "white+highway:-6"]))
    method, snr_db = str(rng.choice(SNR_METHODS)), rng.uniform(-30, 60)

    mixed = mix(speech, Condition(noise, snr_db, method))
    voice, added = mixed.speech.samples, mixed.noise.samples
    assert outside_snr_db(voice, added, method) == pytest.approx(snr_db, abs=0.01)
    assert np.array_equal(voice + added, mixed.clip.samples)
    assert np.abs(mixed.clip.samples).max() < 1
    assert np.corrcoef(voice, speech.samples)[0, 1] > 0.9999
    assert mix(speech, Condition(noise, snr_db, method)).clip == mixed.clip
    other = mix(speech, Condition(noise, rng.uniform(-30, 60), method))
    assert np.corrcoef(added, other.noise.samples)[0, 1] > 0.9999
