import itertools
import subprocess
import sys

import numpy as np
import pytest
import soundfile

from tests.probes.audio.signals import hiss, outside_snr_db, phrase, rms, silence, tone
from tests.support import ROOT
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import SNR_METHODS, Condition, NoiseLayer
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.mixing import mix
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES
from voiceprobe.probes.audio.writing import write_stems


@pytest.mark.parametrize("method", SNR_METHODS)
@pytest.mark.parametrize("noise", ["highway", "impulsive"])
@pytest.mark.parametrize("snr_db", [-30, 5, 60])
def test_the_stems_have_the_requested_snr_and_sum_to_the_mix(method, noise, snr_db):
    mixed = mix(phrase(), Condition(noise, snr_db, method))
    speech, added = mixed.speech.samples, mixed.noise.samples
    assert outside_snr_db(speech, added, method) == pytest.approx(snr_db, abs=0.01)
    assert mixed.measured_snr_db == pytest.approx(snr_db, abs=0.01)
    assert np.array_equal(speech + added, mixed.clip.samples)
    assert np.abs(mixed.clip.samples).max() < 1


def test_pauses_do_not_shift_the_active_level():
    padded = Clip(np.concatenate([phrase().samples, silence(5)]))
    short, long = (mix(clip, Condition("white", 10)).noise for clip in (phrase(), padded))
    assert rms(long.samples) == pytest.approx(rms(short.samples), rel=1e-4)


def test_speech_keeps_its_level_unless_the_mix_would_clip():
    assert mix(phrase(), Condition("white", 20)).speech == phrase()
    assert rms(mix(phrase(), Condition("white", -20)).speech.samples) < rms(phrase().samples)


def test_the_stretch_depends_on_the_seed_and_the_speech_and_nothing_else():
    def likeness(speech, *options):
        noise = mix(speech, Condition("white", *options)).noise
        usual = mix(phrase(), Condition("white", 5)).noise
        return np.corrcoef(noise.samples, usual.samples)[0, 1]

    assert likeness(phrase(), -10, "peak") > 0.9999
    assert likeness(phrase(), 5, "active", -1) < 0.1
    assert likeness(phrase(peak=0.31), 5) < 0.1


def test_layers_are_weighted_by_their_gains(tmp_path):
    for pitch_hz, peak in [(500, 0.9), (2000, 0.01)]:
        soundfile.write(tmp_path / f"{pitch_hz}.wav", tone(3, pitch_hz=pitch_hz, peak=peak), 16000)
    layers = (NoiseLayer(str(tmp_path / "500.wav")), NoiseLayer(str(tmp_path / "2000.wav"), -20))
    spectrum = np.abs(np.fft.rfft(mix(phrase(), Condition(layers, 5)).noise.samples[:16000]))
    assert spectrum[2000] / spectrum[500] == pytest.approx(0.1, rel=0.01)


def test_without_noise_the_clip_is_unchanged():
    mixed = mix(phrase(), Condition())
    assert (mixed.clip, mixed.measured_snr_db, mixed.a_weighted_snr_db) == (phrase(), None, None)
    assert not mixed.noise.samples.any()


@pytest.mark.parametrize("level", [0, 0.25])
def test_silent_speech_is_unchanged_with_a_warning(level):
    silent = Clip(silence(1) + level)
    mixed = mix(silent, Condition("white", 5))
    assert (mixed.clip, mixed.measured_snr_db) == (silent, None)
    assert "silent" in mixed.warnings[0]


@pytest.mark.parametrize("method", SNR_METHODS)
@pytest.mark.parametrize(
    "samples", [tone(0.001), tone(0.1), np.append(silence(0.64), tone(0.01)), tone(peak=1e-7)]
)
def test_tiny_clips_are_mixed(method, samples):
    mixed = mix(Clip(samples), Condition("impulsive", 5, method))
    assert mixed.measured_snr_db == pytest.approx(5, abs=0.01)


def test_a_dc_offset_does_not_count_as_speech():
    plain = mix(phrase(), Condition("white", 10))
    offset = mix(Clip(phrase().samples + 0.2), Condition("white", 10))
    assert rms(offset.noise.samples) == pytest.approx(rms(plain.noise.samples), rel=0.01)
    assert "DC offset" in offset.warnings[0]


def test_an_snr_near_that_of_the_original_gets_a_warning():
    noisy = mix(phrase(), Condition("white", 20)).clip
    assert mix(noisy, Condition()).original_snr_db == pytest.approx(20, abs=4)
    assert "noise of its own" in mix(noisy, Condition("pink", 18)).warnings[0]
    assert mix(noisy, Condition("pink", 5)).warnings == ()
    assert mix(phrase(), Condition()).original_snr_db is None
    assert mix(Clip(hiss(2)), Condition()).original_snr_db is None


def test_a_weighting_takes_19_db_off_a_100_hz_hum(tmp_path):
    soundfile.write(tmp_path / "hum.wav", tone(5, pitch_hz=100), 16000)
    mixed = mix(Clip(tone(3, pitch_hz=1000)), Condition(tmp_path / "hum.wav", 0, "rms"))
    assert mixed.a_weighted_snr_db == pytest.approx(19.1, abs=0.2)


def assert_another_process_mixes_the_same(noises):
    script = (
        "import sys\n"
        "from tests.probes.audio.test_mixing import Condition, mix, phrase\n"
        "for noise in reversed(sys.argv[1:]):\n"
        "    print(mix(phrase(), Condition(noise, 5, seed=7)).clip.digest)"
    )
    theirs = subprocess.check_output([sys.executable, "-c", script, *noises], cwd=ROOT, text=True)
    ours = [mix(phrase(), Condition(noise, 5, seed=7)).clip.digest for noise in noises]
    assert theirs.split()[::-1] == ours


def test_the_same_seed_gives_the_same_bytes_in_another_process():
    assert_another_process_mixes_the_same(["engine", "white"])


@pytest.mark.acceptance
def test_the_whole_snr_grid(shared_data, tmp_path, capsys):
    recorded = sorted(map(str, (shared_data / "noise").glob("*/*.flac")))
    noises = [*BUILT_IN_NOISES, *recorded]
    paths = [shared_data / "home-spoken/audio/next.flac", min(shared_data.glob("barista/audio/*"))]
    speeches = [decode_file(path) for path in paths]
    errors_db = []
    grid = itertools.product(noises, speeches, SNR_METHODS, range(-10, 41, 5))
    for noise, speech, method, snr_db in grid:
        write_stems(mix(speech, Condition(noise, snr_db, method)), tmp_path)
        stems = [soundfile.read(tmp_path / name)[0] for name in ("speech.wav", "noise.wav")]
        errors_db.append(abs(outside_snr_db(*stems, method) - snr_db))
    with capsys.disabled():
        print(f"\nWorst SNR error: {max(errors_db):.1e} dB in {len(errors_db)} mixes")
    assert recorded
    assert np.max(errors_db) < 0.1
    assert_another_process_mixes_the_same(noises)
