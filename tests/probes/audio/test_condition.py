import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT
from voiceprobe.probes.audio.condition import Condition, NoiseLayer
from voiceprobe.tools_registry.errors import VoiceprobeError

LAYERED = Condition((NoiseLayer("rain"), NoiseLayer("noise/cafe.flac", -6)), 0, "peak", seed=3)


@pytest.mark.parametrize(
    ("condition", "label"),
    [
        (Condition((), None), "No added noise"),
        (Condition((), None, as_text=True), "As text"),
        (Condition("highway", None), "Highway (synthetic) at +5 dB"),
        (Condition("HVAC hum", -2.5), "HVAC hum (synthetic) at -2.5 dB"),
        (LAYERED, "Rain (synthetic) + cafe.flac [-6 dB] at 0 dB (peak SNR)"),
    ],
)
def test_a_condition_has_a_label_and_survives_json(condition, label):
    assert condition.label == label
    assert {Condition.from_dict(json.loads(json.dumps(condition.to_dict())))} == {condition}


def test_spellings_of_one_recipe_are_stored_alike():
    one, other = Condition("Turn_Signal", 0), Condition("turn-signal", -0.0)
    assert json.dumps(one.to_dict()) == json.dumps(other.to_dict())


def test_a_path_never_means_a_built_in_noise(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("babble").mkdir()
    assert Condition(Path("babble"), 5).label == "babble at +5 dB"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ((None, 5), "Name a noise"),
        (("white", 61), "-30 to 60"),
        (("white", float("nan")), "-30 to 60"),
        (("white", 5, "loudest"), "active, rms, peak"),
        (("white", 5, "rms", 1.5), "whole number"),
        (("white", 5, "rms", 0, True), "text"),
        (("motorway", 5), "motorway .* highway, engine"),
        (("", 5), "does not name a noise"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(VoiceprobeError, match=cause):
        Condition(*options)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "must be an object"),
        ({"snr": 5}, "has no 'snr'"),
        ({"noise": [{"gain_db": 1}]}, "does not name a noise"),
        ({"noise": "white", "snr_db": "5"}, "must be a number"),
    ],
)
def test_bad_stored_conditions(data, cause):
    with pytest.raises(VoiceprobeError, match=cause):
        Condition.from_dict(data)


def test_importing_it_loads_no_audio_library():
    script = "import sys, voiceprobe.probes.audio.condition; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert not {"numpy", "scipy", "av", "soundfile"} & set(loaded)
