import shutil

import numpy as np
import pytest
import soundfile

from tests.probes.audio.signals import hiss, phrase, rms, silence, tone
from voiceprobe.probes.audio import noise_sources
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.mixing import mix
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES
from voiceprobe.probes.audio.noise_sources import Recording
from voiceprobe.probes.audio.noise_synthesis import synthesise
from voiceprobe.tools_registry.errors import VoiceprobeError

# The frequency under which half of the power lies, and whether the noise comes in bursts.
CHARACTER = {
    "highway": (80, 200, False),
    "engine": (50, 130, False),
    "wind": (50, 200, False),
    "hvac": (100, 300, False),
    "fan": (600, 1500, False),
    "talk-radio": (300, 1000, False),
    "rain": (1200, 3000, False),
    "turn-signal": (1200, 3400, True),
    "babble": (200, 700, False),
    "impulsive": (100, 2500, True),
    "white": (3900, 4100, False),
    "pink": (300, 500, False),
}


def save(path, samples):
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, samples, 16000)
    return path


def noise_from(source, seed=0):
    return mix(phrase(), Condition(source, 5, seed=seed)).noise


@pytest.mark.parametrize("name", BUILT_IN_NOISES)
def test_each_built_in_noise_has_its_character(name):
    lowest_hz, highest_hz, in_bursts = CHARACTER[name]
    samples = synthesise(name, seed=0)
    power_below = np.cumsum(np.abs(np.fft.rfft(samples.astype(float))) ** 2)
    median_hz = np.searchsorted(power_below, power_below[-1] / 2) * 16000 / len(samples)
    frame_powers = (samples.reshape(-1, 320) ** 2).mean(axis=1)
    assert lowest_hz < median_hz < highest_hz
    assert (np.median(frame_powers) < frame_powers.mean() / 5) == in_bursts


def test_a_short_noise_is_looped_without_clicks(tmp_path):
    hum = tone(0.2125, pitch_hz=100)  # It ends on a crest and starts at zero.
    looped = noise_from(save(tmp_path / "hum.wav", hum)).samples
    assert np.abs(np.diff(looped)).max() / rms(looped) < 2 * np.abs(np.diff(hum)).max() / rms(hum)


@pytest.mark.parametrize("gap_s", [8, 300])
def test_the_gaps_of_an_impulsive_file_are_avoided(gap_s, tmp_path):
    path = save(tmp_path / "bang.wav", np.concatenate([hiss(gap_s, 1e-4), hiss(0.05, 0.3)] * 2))
    for seed in range(10):
        samples = noise_from(path, seed).samples
        assert np.abs(samples).max() > 100 * np.median(np.abs(samples))


@pytest.mark.parametrize("level", [0, 0.5])
def test_silent_noise_is_an_error(level, tmp_path):
    path = save(tmp_path / "nothing.wav", silence(1) + level)
    for source in (path, tmp_path):
        with pytest.raises(VoiceprobeError, match=r"nothing\.wav is silent"):
            noise_from(source)


def test_a_folder_gives_the_same_noise_wherever_it_is_and_decodes_one_file(tmp_path, monkeypatch):
    for seed, name in enumerate(["a/ch01.wav", "a/b/ch01.flac", "c.WAV", "d/e.wav"]):
        save(tmp_path / "one" / name, hiss(2, seed=seed))
    for name in ("README.txt", "._c.wav"):
        (tmp_path / "one" / name).write_text("no sound")
    shutil.copytree(tmp_path / "one", tmp_path / "elsewhere" / "two")
    decoded, decode = [], noise_sources.decode_beginning
    monkeypatch.setattr(
        noise_sources, "decode_beginning", lambda *a: decoded.append(a) or decode(*a)
    )

    assert noise_from(tmp_path / "one") == noise_from(tmp_path / "one")
    assert len(decoded) == 1
    for seed in range(20):
        assert noise_from(tmp_path / "one", seed) == noise_from(tmp_path / "elsewhere/two", seed)
    assert len(decoded) == 8


def test_a_broken_file_in_a_folder_is_passed_over_with_a_warning(tmp_path):
    good = save(tmp_path / "good.wav", hiss(2))
    (tmp_path / "broken.wav").touch()
    mixes = [mix(phrase(), Condition(tmp_path, 5, seed=seed)) for seed in range(10)]
    assert [mixed.noise for mixed in mixes] == [noise_from(good, seed) for seed in range(10)]
    assert any("broken.wav is empty" in text for mixed in mixes for text in mixed.warnings)


def test_a_folder_without_audio(tmp_path):
    with pytest.raises(VoiceprobeError, match="no audio files"):
        noise_from(tmp_path)


def test_a_changed_file_is_noticed(tmp_path):
    before = noise_from(save(tmp_path / "noise.wav", hiss(2, seed=1)))
    assert noise_from(save(tmp_path / "noise.wav", hiss(2, seed=2))) != before


def test_speech_longer_than_a_built_in_noise_is_covered_throughout():
    noise = mix(Clip(tone(50)), Condition("white", 0)).noise.samples
    assert min(rms(second) for second in noise.reshape(50, -1)) > 0.95 * rms(noise)


def test_the_cache_drops_what_was_used_longest_ago():
    cache, loaded = noise_sources.RecordingCache(max_bytes=2 * hiss(1).nbytes), []
    for key in "abacab":
        cache.get(key, lambda key=key: loaded.append(key) or Recording.of(hiss(1)))
    assert loaded == list("abcb")
