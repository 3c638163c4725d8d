import doctest
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest
import soxr

import voiceprobe
from tests.support import DRIVER_TO_21, ROOT, sample_audio

SPEECH = sample_audio("parametric/01")


def python(folder, *arguments):
    return subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True)


def test_the_guides_first_example_runs_as_written_without_torch_or_streamlit():
    block = re.search(r"```pycon\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    example = doctest.script_from_examples(block[1])
    printed = python(ROOT, "-c", f"{example}import sys; print(*sys.modules)").stdout
    assert printed.startswith("correct")
    assert {"ctranslate2", "torch", "streamlit"} & set(printed.split()) == {"ctranslate2"}


def test_audio_may_be_a_path_bytes_or_an_array():
    at_44_khz = soxr.resample(voiceprobe.mix(SPEECH), 16000, 44100)
    for audio in str(SPEECH), SPEECH.read_bytes(), np.stack([at_44_khz] * 2, axis=1):
        result = voiceprobe.run(audio, sample_rate_hz=44100)
        assert result.calls == [
            voiceprobe.Call("setZoneTemperature", {"zone": "Driver", "temperature": 21.0})
        ]


def test_the_expected_call_may_be_text_calls_or_dicts():
    call = voiceprobe.Call("setZoneTemperature", {"temperature": 21})
    for expect in DRIVER_TO_21, [call], [call.to_dict()]:
        assert voiceprobe.run(text="driver side to 21", expect=expect).verdict == "correct"
    assert voiceprobe.run(text="driver side to 21", expect=[]).verdict == "wrong"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "either audio or text"),
        ({"audio": 3}, "is not audio"),
        ({"text": 5}, "Give a string"),
        ({"audio": SPEECH, "noise": ["rain"]}, "noise is a list"),
        ({"audio": []}, "There is no audio"),
        ({"text": "x" * 1_000_001}, "limit of 1 MB"),
        ({"text": "hello", "rules": "strict"}, "no scoring rules"),
        ({"text": "hello", "device": "tpu"}, "device: Input should be"),
    ],
)
def test_bad_input_raises_our_error(options, cause):
    with pytest.raises(voiceprobe.VoiceprobeError, match=cause):
        voiceprobe.run(**options)


def test_mix_does_not_write_over_its_input(tmp_path):
    path = shutil.copy(SPEECH, tmp_path / "a.ogg")
    with pytest.raises(voiceprobe.VoiceprobeError, match="would be lost"):
        voiceprobe.mix(path, noise="white", out=path)


def test_a_users_modules_may_be_named_as_our_folders(tmp_path):
    shutil.copy(SPEECH, tmp_path / "a.ogg")
    (tmp_path / "tools_registry.py").touch()
    (tmp_path / "probes.py").touch()
    (tmp_path / "demo.py").write_text("import voiceprobe; print(len(voiceprobe.mix('a.ogg')) > 0)")
    assert python(tmp_path, "demo.py").stdout == "True\n"
    assert "setFanSpeed" in python(tmp_path, "-m", "voiceprobe", "tools").stdout


def test_heavy_imports_are_late(tmp_path):
    code = "import sys, voiceprobe.demo.cli.main as m; m.main([]); print(*sys.modules)"
    loaded = set(python(tmp_path, "-c", code).stdout.split())
    assert "voiceprobe.tools_registry" in loaded
    assert loaded & {"torch", "streamlit", "numpy"} == set()
