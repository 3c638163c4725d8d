import io
import pickle

import numpy as np
import pytest
import soundfile

from tests.probes.audio.signals import rms, tone
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.tools_registry.errors import VoiceprobeError


def test_a_clip_cannot_be_changed_through_its_source_or_a_pickle():
    source = tone()
    clip = Clip(source)
    source[:] = 0
    copy = pickle.loads(pickle.dumps(clip))
    assert copy == clip == Clip(tone()) != Clip(source)
    assert not clip.samples.flags.writeable
    assert not copy.samples.flags.writeable


def test_wav_bytes_keep_the_level_and_do_not_wrap_around():
    data = Clip(np.array([0.25, -1, 1, 3])).to_wav_bytes()
    samples, rate_hz = soundfile.read(io.BytesIO(data), dtype="int16")
    assert (samples.tolist(), rate_hz) == ([8192, -32768, 32767, 32767], 16000)


@pytest.mark.parametrize(
    "convert",
    [
        lambda x: x.astype(float),
        lambda x: (x * 2**15).astype(np.int16),
        lambda x: (x * 2**15).astype(np.int16).tolist(),
        lambda x: (x * 2**31).astype(np.int32),
        lambda x: np.rint(x * 128 + 128).astype(np.uint8),
        lambda x: np.stack([x, x], axis=1),
        lambda x: np.stack([x, -x]),
        lambda x: np.stack([0 * x, x], axis=1),
    ],
)
def test_arrays_of_any_type_and_shape_give_the_same_sound(convert):
    clip = Clip.from_array(convert(tone(rate_hz=44100)), 44100)
    assert rms(clip.samples - tone()) < 0.004


@pytest.mark.parametrize(
    ("array", "rate_hz", "cause"),
    [
        ([], 16000, "empty"),
        ([0.0, np.nan], 8000, "NaN"),
        (np.zeros((2, 2, 2)), 16000, "shape"),
        (["a"], 16000, "not audio"),
        ([0.0], 0, "sample rate"),
        (np.zeros(901_000), 1000, "15 minutes"),
    ],
)
def test_bad_arrays_are_refused(array, rate_hz, cause):
    with pytest.raises(VoiceprobeError, match=cause):
        Clip.from_array(array, rate_hz)
