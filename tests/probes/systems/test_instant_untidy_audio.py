"""The default system, with its real models, makes the same call however a clip was saved."""

import numpy as np
import pytest

import voiceprobe
from tests.probes.audio.saved_ways import WAYS
from tests.support import sample_audio
from voiceprobe.probes.audio.decoding import decode_file

USUAL = (
    "16000 Hz, gain 1, offset 0.3",
    "16000 Hz, gain 0.001, offset 0",
    "8000 Hz PCM_16",
    "16000 Hz PCM_U8",
    "8000 Hz ULAW",
    "48000 Hz, right only",
    "48000 Hz, opposite phase",
)
OTHERS = (
    "96000 Hz PCM_24",
    "44100 Hz FLOAT",
    "48000 Hz, gain 0.001, offset -0.45",
    "48000 Hz, opposite phase, 0.5 ms late",
    "48000 Hz, beside far louder hiss",
    "48000 Hz, beside far louder hum",
)


def other_calls(recording, ways, folder, **options):
    """The ways of saving that change the calls, of which the clean file must give some."""
    speech = decode_file(recording).samples
    speech = speech / np.abs(speech).max() / 2
    clean, changed = voiceprobe.run(recording, **options).calls, {}
    assert clean
    for way in ways:
        (folder / "take.wav").write_bytes(WAYS[way](speech))
        if (calls := voiceprobe.run(folder / "take.wav", **options).calls) != clean:
            changed[way] = calls
    return changed


@pytest.mark.acceptance
def test_a_bundled_command(tmp_path):
    assert other_calls(sample_audio("parametric/01"), USUAL, tmp_path) == {}


@pytest.mark.parametrize(
    ("name", "ways"),
    [
        ("is-the-front-door-locked", USUAL),
        pytest.param("is-the-front-door-locked", OTHERS, marks=pytest.mark.acceptance),
        pytest.param("cancel-all-timers", USUAL + OTHERS, marks=pytest.mark.acceptance),
    ],
)
def test_a_command_that_a_person_spoke(name, ways, shared_data, tmp_path):
    folder = shared_data / "home-spoken"
    recording = folder / "audio" / f"{name}.flac"
    assert other_calls(recording, ways, tmp_path, tools=folder / "tools.json") == {}
