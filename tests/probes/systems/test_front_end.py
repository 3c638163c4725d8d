"""Front ends, with a real high-pass filter before a scripted ear that rumble deafens."""

import importlib

import numpy as np
import pytest

import voiceprobe
from tests.probes.suite.test_cabin_sweep import tone, tones
from tests.probes.suite.test_sweep import TOOLS, Ear, Hand
from tests.running import grid_of, sweep
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.audio import levels
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.writing import write_audio
from voiceprobe.probes.exchange import Request, Turn
from voiceprobe.probes.execution.run_writer import recording
from voiceprobe.probes.runs.gates import results_lacking
from voiceprobe.probes.runs.replay import front_end_clip, heard_clips
from voiceprobe.probes.suite.running import repeat_command, resume
from voiceprobe.probes.suite.sweep.analysis import findings
from voiceprobe.probes.systems import front_end
from voiceprobe.probes.systems.base import Transcript
from voiceprobe.probes.systems.catalogue import find_specs, presets, user_file
from voiceprobe.probes.systems.pipeline import Pipeline, build_front_end, build_system
from voiceprobe.tools_registry.errors import VoiceprobeError

HIGH_PASS = """
import pathlib
import numpy as np

pathlib.Path(__file__).with_suffix(".imported").touch()

def high_pass(samples, sample_rate_hz):
    spectrum = np.fft.rfft(samples)
    spectrum[np.fft.rfftfreq(len(samples), 1 / sample_rate_hz) < 150] = 0
    return np.fft.irfft(spectrum, len(samples))
"""


class RumbledEar(Ear):
    def transcribe(self, speech, tools):
        self.calls += 1
        peak_hz = 4 * int(np.abs(np.fft.rfft(speech.clip.samples)).argmax())
        return Transcript("fan three" if peak_hz > 150 else "what")


@pytest.fixture(autouse=True)
def nothing_given(monkeypatch, tmp_path):
    monkeypatch.setattr(front_end, "_given", {})
    monkeypatch.setattr("voiceprobe.probes.systems.catalogue.hosts_folder", lambda: tmp_path)


@pytest.fixture
def high_pass(tmp_path):
    (tmp_path / "filters.py").write_text(HIGH_PASS)
    return f"{tmp_path / 'filters.py'}:high_pass"


def scripted(spec):
    return Pipeline(spec, RumbledEar(), Hand(), spec.front_end and build_front_end(spec.front_end))


def swept(folder, specs):
    write_audio(Clip(tone(60, -16, 16000)), folder / "rumble.wav")
    grid = grid_of(cabins={"idle": folder / "rumble.wav"}, speech_level=-26)
    return sweep(tones(folder), [*map(scripted, specs)], grid, out=folder / "run")


def in_rumble(run):
    return {
        system["system"]: system["curves"][0]["points"][0]["accuracy"]["value"]
        for system in findings(run)["systems"]
    }


def test_on_and_off_hear_the_same_audio_and_share_no_transcript(tmp_path, high_pass):
    run = swept(tmp_path, find_specs(plain=True, front_end=high_pass, compare_front_end=True))
    assert in_rumble(run) == {"instant (front end off)": 0, "instant": 1}
    off, on = ([*run.records(name)] for name in run.systems)
    assert [record.levels for record in off] == [record.levels for record in on]
    assert all("front_end" in record.timing_ms for record in on)
    assert not any("front_end" in record.timing_ms for record in off)
    assert [spec.get("front_end", "") for spec in run.manifest.systems.values()] == [
        "",
        high_pass,
    ]


def test_a_system_that_joins_later_takes_no_filtered_transcript(tmp_path, high_pass):
    off, on = find_specs(plain=True, front_end=high_pass, compare_front_end=True)
    swept(tmp_path, [on])
    assert in_rumble(swept(tmp_path, [off])) == {on.name: 1, off.name: 0}


def test_a_file_is_found_beside_its_toml_and_plain_leaves_it(tmp_path, high_pass):
    path = tmp_path / "ours.toml"
    path.write_text(
        '[ours]\nbase = "instant"\nfront_end = "filters.py:high_pass"\n'
        '[bare]\nbase = "ours"\nfront_end = ""\n'
    )
    assert [spec.front_end for spec in find_specs([str(path)], plain=True)] == [high_pass, None]
    assert not (tmp_path / "filters.imported").exists()


def test_code_that_only_a_run_names_is_never_imported(tmp_path, high_pass):
    spec = presets()["instant"].model_copy(update={"front_end": high_pass})
    with pytest.raises(VoiceprobeError, match="may not run code"):
        build_system(spec).load(TOOLS)
    with recording("eval", tones(tmp_path), [], {"rules": "typed"}, tmp_path / "run") as opened:
        opened.folder.note(systems={"instant": spec.settings()})
    with pytest.raises(VoiceprobeError, match="may not run code"):
        resume(tmp_path / "run")
    assert not (tmp_path / "filters.imported").exists()
    user_file().write_text('[ours]\nbase = "instant"\nfront_end = "filters.py:high_pass"\n')
    build_front_end(high_pass).load()
    assert (tmp_path / "filters.imported").exists()


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda x, rate: 1 / 0, "raised ZeroDivisionError"),
        (lambda x: x, r"called as function\(samples, sample_rate_hz\)"),
        (lambda x, rate: None, "returned a NoneType"),
        (lambda x, rate: x * np.nan, "NaN"),
        (lambda x, rate: x[None], r"shape \(1, 4000\)"),
        (lambda x, rate: x[::2], "2000 samples for 4000"),
        (lambda x, rate: (x, 48000), "at 48000 Hz"),
        (lambda x, rate: x.astype(np.int16), "int16"),
        (lambda x, rate: x * 32768, "full scale is 1"),
    ],
)
def test_a_fault_is_named_and_fails_only_its_request(function, words):
    system = scripted(*find_specs(plain=True, front_end=function))
    spoken, typed = Turn("user", Clip(tone(400, -20))), Turn("user", text="fan three")
    with pytest.raises(VoiceprobeError, match=words):
        system.predict(Request((spoken,), TOOLS))
    failed, answered = system.predict_batch([Request((turn,), TOOLS) for turn in (spoken, typed)])
    assert isinstance(failed, VoiceprobeError)
    assert answered.raw == "fan(level=3)"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("filters", "names no front end"),
        ("gone.py:f", "FileNotFoundError"),
        ("no_such_module:f", "ModuleNotFoundError"),
        ("math:pi", "no such function"),
    ],
)
def test_a_bad_name_is_refused(name, words):
    with pytest.raises(VoiceprobeError, match=words):
        build_system(*find_specs(front_end=name)).load(TOOLS)


def level_db(clip):
    return round(levels.decibels(levels.power(clip.samples)))


def test_the_output_plays_from_the_run_and_an_edit_is_noticed(tmp_path, high_pass):
    specs = find_specs(plain=True, front_end=high_pass)
    run = swept(tmp_path, specs)
    (tmp_path / "filters.py").write_text(HIGH_PASS.replace("150", "200"))
    (tmp_path / "filters.imported").unlink()
    *_, record = run.records()
    assert level_db(*heard_clips(run, record)) == -16
    assert level_db(front_end_clip(run, record)) == -26
    assert not (tmp_path / "filters.imported").exists()
    with pytest.raises(VoiceprobeError, match="of its front_end"):
        swept(tmp_path, specs)


def test_a_cabin_sweep_can_be_gated_and_repeated(tmp_path):
    run = swept(tmp_path, find_specs(plain=True))
    assert results_lacking(run, "instant", 3) == 1
    assert f"--cabin idle={tmp_path}/rumble.wav --speech-level=-26" in repeat_command(
        run, "instant"
    )


def test_mix_writes_the_output(tmp_path, high_pass):
    write_audio(Clip(tone(60, -16) + tone(400, -30)), given := tmp_path / "in.wav")
    out = tmp_path / "out.wav"
    assert main(["mix", str(given), "--front-end", high_pass, "--out", str(out)]) == 0
    assert level_db(decode_file(out)) == -30
    assert level_db(Clip(voiceprobe.mix(given, front_end=lambda x, rate: x / 10))) == -36


def test_a_closures_settings_are_in_its_hash_and_its_state_is_not():
    def scaled_by(gain):
        calls = 0

        def scale(samples, sample_rate_hz):
            nonlocal calls
            calls += 1
            return samples * gain

        return scale

    def hash_of(function):
        return build_front_end(front_end.give(function)).load()

    before = hash_of(half := scaled_by(0.5))
    half(np.zeros(1), 16000)
    assert hash_of(half) == before != hash_of(scaled_by(0.1))


def test_a_modules_hash_is_of_the_code_that_runs(tmp_path, monkeypatch):
    (file := tmp_path / "edited_filters.py").write_text("def f(s, r):\n    return s\n")
    monkeypatch.syspath_prepend(tmp_path)
    name = front_end.give("edited_filters:f")
    before = build_front_end(name).load()
    file.write_text("def f(s, r):\n    return s / 2\n")
    assert build_front_end(name).load() == before
    importlib.reload(importlib.import_module("edited_filters"))
    assert build_front_end(name).load() != before
