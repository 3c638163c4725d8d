"""A sweep through recordings at their own levels, on tones whose levels are known."""

import json

import numpy as np
import pytest
import vl_convert

from tests.probes.suite.test_sweep import RIGHT, TOOLS, Ear, Hand
from tests.running import diagnose_run, grid_of, sweep
from voiceprobe.demo.cli.main import main
from voiceprobe.demo.present import editor
from voiceprobe.probes.audio import levels
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Cabin, Condition
from voiceprobe.probes.audio.mixing import mix
from voiceprobe.probes.audio.writing import write_audio
from voiceprobe.probes.authoring.save_failure import keep
from voiceprobe.probes.blocks import Chart, Finding
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.runs.replay import heard_clips
from voiceprobe.probes.suite.diagnosis import analysis as diagnosis
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.probes.suite.probe_options import parse_steps
from voiceprobe.probes.suite.sweep.analysis import findings
from voiceprobe.probes.suite.sweep.findings import blocks
from voiceprobe.probes.suite.sweep.grid import speech_level_dbfs
from voiceprobe.probes.suite.sweep.probe import Sweep
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.probes.systems.pipeline import Pipeline
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation


def tone(pitch_hz, level_dbfs, samples=4000):
    wave = np.sin(2 * np.pi * pitch_hz * np.arange(samples) / 16000)
    return (wave * np.sqrt(2) * 10 ** (level_dbfs / 20)).astype(np.float32)


def hiss(path, level_dbfs, samples=32000):
    write_audio(Clip(np.random.default_rng(0).normal(0, 10 ** (level_dbfs / 20), samples)), path)
    return path


def tones(folder):
    """The scripted ear loses the first under +12 dB, and the second under +2 dB."""
    samples = []
    for pitch_hz, level_dbfs in (400, -10), (500, -40):
        write_audio(Clip(tone(pitch_hz, level_dbfs)), path := folder / f"{pitch_hz}.wav")
        label = Expectation.from_text(RIGHT, TOOLS)
        samples.append(
            Sample(
                sample_id=path.stem, turns=(SampleTurn(audio=path),), tools=TOOLS, expectation=label
            )
        )
    return Dataset(source="tones", samples=tuple(samples))


def swept(folder, steps, level=-26, ear=None):
    system = Pipeline(presets()["instant"].plain(), ear or Ear(), Hand())
    grid = grid_of(cabins=dict(steps), speech_level=level)
    return sweep(tones(folder), [system], grid, out=folder / "run")


@pytest.fixture
def steps(tmp_path):
    named = {"town": -33, "parked": -50, "130 km/h": -21}
    return [(name, hiss(tmp_path / f"cabin{db}.wav", db)) for name, db in named.items()]


@pytest.mark.parametrize("samples", [32000, 1500])
def test_speech_takes_the_calibrated_level_and_the_recording_keeps_its_own(tmp_path, samples):
    cabins = {"a": hiss(tmp_path / "a.wav", -40, samples)}
    (condition,) = Sweep(cabins=cabins, speech_level="-26 dBFS").grid.conditions()
    paused = np.concatenate([tone(400, -8), np.zeros(8000, np.float32)])
    mixed = mix(Clip(paused), condition)
    assert levels.decibels(levels.power(mixed.speech.samples[:4000])) == pytest.approx(-26, abs=0.3)
    assert levels.decibels(levels.power(mixed.noise.samples)) == pytest.approx(-40, abs=0.3)
    assert mixed.measured_snr_db == pytest.approx(14, abs=0.3)
    assert Condition.from_dict(json.loads(json.dumps(condition.to_dict()))) == condition
    assert "cabin" not in Condition("highway").to_dict()


def test_a_mix_that_would_clip_says_so_and_keeps_its_snr(tmp_path):
    noise = Condition(hiss(tmp_path / "a.wav", -14)).noise
    mixed = mix(Clip(tone(400, -30)), Condition(noise, cabin=Cabin("loud", -4)))
    assert "would clip" in mixed.warnings[-1]
    assert mixed.measured_snr_db == pytest.approx(10, abs=0.3)


def test_a_recording_calibrates_by_its_speech_and_not_by_its_pauses(tmp_path):
    floor = np.random.default_rng(0).normal(0, 1e-4, 32000)
    write_audio(Clip(np.pad(tone(300, -23, 8000), 12000) + floor), tmp_path / "said.wav")
    assert speech_level_dbfs(tmp_path / "said.wav") == pytest.approx(-23, abs=0.2)
    with pytest.raises(VoiceprobeError, match="noise would count as speech"):
        speech_level_dbfs(hiss(tmp_path / "road.wav", -30))


def test_steps_keep_their_order_and_show_their_measured_snr(tmp_path, steps):
    run = swept(tmp_path, steps)
    found = findings(run)
    points = found["systems"][0]["curves"][0]["points"]
    assert [(p["cabin"], round(p["measured_snr_db"]), p["accuracy"]["value"]) for p in points] == [
        ("town", 7, 0.5),
        ("parked", 24, 1),
        ("130 km/h", -5, 0),
    ]
    assert found["trials"] == found["planned"] == 8
    shown = blocks(run)
    names = ["town (+7 dB)", "parked (+24 dB)", "130 km/h (-5 dB)"]
    headline = next(block.figure for block in shown if isinstance(block, Finding))
    assert sorted(names, key=headline.index) == names
    chart = next(block for block in shown if isinstance(block, Chart))
    drawn = chart.draw().to_dict()
    assert drawn["layer"][-1]["encoding"]["x"]["scale"]["domain"] == ["Clean", *names]
    assert names[0] in vl_convert.vegalite_to_svg(drawn)
    case = chart.opens(chart.points["instant, town"]).cases[0]
    assert (case.record.sample_id, len(heard_clips(run, case.record))) == ("400", 1)


def test_resuming_runs_only_new_steps_and_changed_recordings(tmp_path, steps):
    swept(tmp_path, steps[::2])
    run = swept(tmp_path, steps, ear=(ear := Ear()))
    points = findings(run)["systems"][0]["curves"][0]["points"]
    assert (ear.calls, [point["cabin"] for point in points]) == (2, [name for name, _ in steps])
    hiss(steps[0][1], -46)
    run = swept(tmp_path, steps, ear=(ear := Ear()))
    town = findings(run)["systems"][0]["curves"][0]["points"][0]
    assert (ear.calls, round(town["measured_snr_db"])) == (2, 20)
    with pytest.raises(VoiceprobeError, match="speech_dbfs"):
        swept(tmp_path, steps, level=-20)
    with pytest.raises(VoiceprobeError, match="another name"):
        swept(tmp_path, [("town", steps[1][1])])


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--cabin a=a.wav", "need a speech level"),
        ("--speech-level -26", "is for cabin recordings"),
        ("--cabin a=a.wav --speech-level 65", "from -80 to 0 dBFS"),
        ("--cabin a=a.wav --speech-level gone.wav", "neither a file nor a number"),
        ("--cabin a=a.wav --speech-level -26 --snr 5", "keep their own levels"),
        ("--cabin a=a.wav --cabin a.wav --speech-level -26", "already named a"),
        ("--cabin a=gone.wav --speech-level -26", "gone.wav"),
        ("--cabin a= --speech-level -26", "NAME=FILE"),
    ],
)
def test_bad_options_are_named(tmp_path, monkeypatch, capsys, flags, words):
    monkeypatch.chdir(tmp_path)
    hiss(tmp_path / "a.wav", -40)
    assert main(["sweep", "bundled", *flags.split()]) == 2
    assert words in " ".join(capsys.readouterr().err.split())


def test_a_name_may_hold_spaces_and_slashes():
    assert list(parse_steps(["50 km/h=b.wav", "x/idle.wav"])) == ["50 km/h", "idle"]


def test_a_diagnosis_keeps_the_steps_apart(tmp_path, steps):
    system = Pipeline(presets()["instant"].plain(), Ear(), Hand())
    run = diagnose_run(swept(tmp_path, steps), [system], out=tmp_path / "why")
    rows = diagnosis.findings(run)["systems"]["instant"]["by_snr"]
    failures = [(row.get("cabin"), row["failures"]) for row in rows]
    assert failures == [(None, 0), ("parked", 0), ("town", 1), ("130 km/h", 2)]
    assert "130 km/h" in str([b for b in blocks_of(run) if "by SNR" in getattr(b, "title", "")])


def test_a_kept_miss_and_an_edited_moment_stay_at_the_recorded_level(tmp_path, steps):
    condition, *_ = Sweep(cabins=dict(steps), speech_level=-26).grid.conditions()
    keep(tones(tmp_path).samples[0], condition, tmp_path / "kept")
    (kept,) = open_dataset(tmp_path / "kept").samples
    assert mix(kept.turns[0].clip(), kept.condition).measured_snr_db == pytest.approx(7, abs=0.3)
    assert editor._condition(condition, editor._AS_IT_IS, 5.0) == condition
