import numpy as np
import pytest
import soundfile

from tests.probes.audio.signals import phrase, rms
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.decoding import AUDIO_SUFFIXES, decode_file
from voiceprobe.probes.audio.mixing import mix
from voiceprobe.probes.audio.writing import write_audio, write_stems
from voiceprobe.tools_registry.errors import VoiceprobeError


@pytest.mark.parametrize("suffix", [*AUDIO_SUFFIXES, ""])
def test_each_format_is_written_the_same_every_time_and_reads_back(suffix, tmp_path):
    first, second = (tmp_path / "new" / f"{name}{suffix}" for name in "ab")
    write_audio(phrase(), first)
    write_audio(phrase(), second)
    assert first.read_bytes() == second.read_bytes()
    assert first.read_bytes().startswith(b"RIFF") == (suffix in (".wav", ""))
    assert rms(decode_file(first).samples) == pytest.approx(rms(phrase().samples), rel=0.15)


def test_stems_are_float_wavs_with_no_timestamp_that_sum_to_the_mix(tmp_path):
    mixed = mix(phrase(), Condition("pink", 0))
    write_stems(mixed, tmp_path)
    speech, noise = tmp_path / "speech.wav", tmp_path / "noise.wav"
    total = soundfile.read(speech, dtype="float32")[0] + soundfile.read(noise, dtype="float32")[0]
    assert np.array_equal(total, mixed.clip.samples)
    assert soundfile.info(noise).subtype == "FLOAT"
    assert b"PEAK" not in noise.read_bytes()[:100]


def test_a_place_that_cannot_be_written(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(VoiceprobeError, match=r"cannot be written: .*taken is a file"):
        write_audio(phrase(), tmp_path / "taken" / "mix.wav")
