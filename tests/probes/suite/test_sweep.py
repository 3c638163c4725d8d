"""The sweep, on tones and a scripted recogniser whose thresholds are known."""

import json
import re
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest

import voiceprobe
from tests.running import grid_of, sweep
from tests.support import DRIVER_TO_21, sample_audio, tool
from voiceprobe.demo.cli.main import _parser, main
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.blocks import Chart, Finding, Note, Table
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.runs.outcomes import ToolMark, save_mark
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.sweep.analysis import findings, halving
from voiceprobe.probes.suite.sweep.findings import blocks
from voiceprobe.probes.suite.sweep.grid import parse_snrs
from voiceprobe.probes.suite.sweep.probe import Sweep
from voiceprobe.probes.systems import asr_stage
from voiceprobe.probes.systems.base import Caller, Recogniser, Transcript
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.probes.systems.definitions import revise
from voiceprobe.probes.systems.pipeline import Pipeline
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.formats import registry_from_data

TOOLS = registry_from_data([tool("fan", level={"type": "integer"}), tool("unlock")], "tools")
RIGHT = "fan(level=3)"
# A tone's pitch says under which SNR it is misheard, and as what.
FATES = {400: (12, "what"), 500: (2, "unlock now"), 600: (2, ""), 700: (-8, "fan four")}
CALLS = {
    "fan three": RIGHT,
    "fan four": "fan(level=4)",
    "unlock now": "unlock()",
    "what": "Which fan?",
}


class Ear(Recogniser):
    revision = "one"

    def __init__(self):
        self.calls = 0

    def load(self, tools, progress=None):
        pass

    def transcribe(self, speech, tools):
        self.calls += 1
        power = np.abs(np.fft.rfft(speech.clip.samples)) ** 2
        peak = int(power.argmax())
        threshold_db, misheard = FATES[peak * 4]
        is_heard = power[peak] > (power.sum() - power[peak]) * 10 ** (threshold_db / 10)
        return Transcript("fan three" if is_heard else misheard)


class Hand(Caller):
    def __init__(self, crashes_on=None):
        self.crashes_on = crashes_on

    def load(self, tools, progress=None):
        pass

    def call(self, request):
        if request.turns[-1].text == self.crashes_on:
            raise RuntimeError("out of memory")
        return Prediction(raw=CALLS[request.turns[-1].text])


def cascade(name="one", ear=None, hand=None):
    spec = revise(presets()["instant"], {"name": name, "aids": {"speech_gate": False}}, "test")
    return Pipeline(spec, ear or Ear(), hand or Hand())


def tones(pitches=tuple(FATES), label=RIGHT):
    def sample(pitch_hz):
        wave = 0.1 * np.sin(2 * np.pi * pitch_hz * np.arange(4000) / 16000)
        turn = SampleTurn(audio=Clip(wave.astype(np.float32)), text="fan three")
        tags = {"tier": 1 + (pitch_hz > 500), "utterance": pitch_hz}
        expected = label and Expectation.from_text(label)
        return Sample(f"tone-{pitch_hz}", (turn,), TOOLS, expected, tags=tags)

    return Dataset("tones", tuple(map(sample, pitches)))


def grid(snrs_db=(15, 5, -5), **options):
    return grid_of(["white"], snrs_db, **options)


def curve_of(run):
    return findings(run)["systems"][0]["curves"][0]


def text_of(run):
    return " ".join(str(block) for block in blocks(run) if isinstance(block, Finding | Note))


def test_figures_match_the_known_thresholds():
    run = sweep(tones(), [cascade()], grid(seeds=2))
    curve = curve_of(SavedRun(run.path))
    mild, middle, harsh = curve["points"]
    assert [point["accuracy"]["value"] for point in curve["points"]] == [1, 0.75, 0.25]
    assert curve["halving"] == {
        "state": "halves",
        "snr_db": 0,
        "between_db": [5, -5],
        "recovers": False,
    }
    assert (harsh["accuracy"]["count"], harsh["accuracy"]["utterances"]) == (8, 4)
    assert {name: count for name, count in harsh["outcomes"].items() if count} == dict.fromkeys(
        ["right", "asked", "did_nothing", "wrong_action"], 2
    )
    assert {tier: rate["value"] for tier, rate in harsh["by_tier"].items()} == {"1": 0, "2": 0.5}
    assert [mild["wer"]["value"], middle["wer"]["value"]] == [0, 0.25]
    assert middle["measured_snr_db"] == pytest.approx(5, abs=0.1)
    assert middle["a_weighted_snr_db"] < 3
    assert "gets only half as many commands right as in quiet once the noise is" in text_of(run)
    assert "Accuracy halves at an SNR of 0 dB" in text_of(run)
    assert "an estimate, between the tested +5 dB and -5 dB" in text_of(run)


def test_more_seeds_do_not_narrow_an_interval_as_more_speech_would():
    few, many = (sweep(tones(), [cascade()], grid([5], seeds=seeds)) for seeds in (1, 4))
    intervals = [curve_of(run)["points"][0]["accuracy"]["interval"] for run in (few, many)]
    assert intervals[1] == pytest.approx(intervals[0])


def test_survival_counts_only_what_is_right_in_quiet():
    wrong = tones([700], "fan(level=4)").samples
    dataset = Dataset("mixed", (*tones([400, 500]).samples, *wrong))
    middle, harsh = curve_of(sweep(dataset, [cascade()], grid([5, -10])))["points"]
    assert (middle["survival"]["value"], middle["survival"]["count"]) == (0.5, 2)
    assert (harsh["survival"]["value"], harsh["accuracy"]["value"]) == (0, pytest.approx(1 / 3))


@pytest.mark.parametrize(
    ("clean", "values", "state", "snr_db", "recovers"),
    [
        (0.8, [0.7, 0.5, 0.1], "halves", -2.5, False),
        (1, [0.5, 0.4, 0], "halves", 10, False),
        (1, [1, 0, 1], "halves", 5, True),
        (1, [1, None, 0], "halves", 0, False),
        (1, [1, 0.9, 0.6], "never", None, False),
        (1, [0.4, 0.3, 0], "already", None, False),
        (0, [0, 0.5, 0], "zero_when_clean", None, False),
        (None, [1, 1, 1], "unknown", None, False),
    ],
)
def test_halving(clean, values, state, snr_db, recovers):
    found = halving(clean, list(zip([10, 0, -10], values, strict=True)))
    assert (found["state"], found["snr_db"], found["recovers"]) == (state, snr_db, recovers)


def test_a_changed_risk_shows_with_nothing_rerun():
    run = sweep(tones([500, 600]), [cascade()], grid([-5]))
    assert "high-risk" not in text_of(run)
    save_mark("unlock", ToolMark(risk="high"))
    assert "marked high-risk. It did so in 1 of 2 noisy trials" in text_of(run)


def test_without_labels_the_figures_are_agreement():
    run = sweep(tones(label=None), [cascade()], grid())
    assert findings(run)["measure"] == "agreement"
    assert [point["accuracy"]["value"] for point in curve_of(run)["points"]] == [1, 0.75, 0.25]
    assert "agreement, not accuracy" in text_of(run)
    assert not any(record.verdict == "correct" for record in run.records())


def test_what_cannot_be_swept_is_left_out_and_said():
    typed = Sample("typed", (SampleTurn(text="fan three"),), TOOLS)
    samples = (*tones([400]).samples, *tones([500], None).samples, typed)
    run = sweep(Dataset("mixed", samples), [cascade()], grid([15]))
    assert findings(run)["left_out"] == {"no_audio": 1, "no_label": 1}
    with pytest.raises(VoiceprobeError, match="has no audio"):
        sweep(Dataset("typed", (typed,)), [cascade()], grid())


def test_a_crash_is_not_taken_for_noise_and_is_tried_again(tmp_path):
    run = sweep(tones([400, 700]), [cascade(hand=Hand("what"))], grid([5]), out=tmp_path / "run")
    assert (curve_of(run)["halving"]["state"], findings(run)["errors"]) == ("never", 1)
    assert "1 of 4 trials failed to run" in text_of(run)
    again = sweep(tones([400, 700]), [cascade()], grid([5]), out=run.path)
    assert (curve_of(again)["halving"]["state"], findings(again)["errors"]) == ("halves", 0)


def test_cascades_share_transcripts_beyond_the_bound(monkeypatch):
    monkeypatch.setattr(asr_stage, "MAX_TRANSCRIPTS", 10)
    ear, fractions = Ear(), []
    systems = [cascade("one", ear), cascade("two", ear)]
    run = sweep(tones(), systems, grid(), progress=lambda step, done=None: fractions.append(done))
    assert (ear.calls, findings(run)["trials"]) == (16, 32)
    assert fractions == sorted(fractions) and fractions[-1] > 0.9


def test_a_resumed_sweep_runs_only_what_it_gains(tmp_path):
    ear, out, dataset = Ear(), tmp_path / "run", tones([400, 700])
    sweep(dataset, [cascade(ear=ear)], grid([5]), out=out)
    assert ear.calls == 2 + 2
    wider = grid_of(["white", "pink"], [5, 0], seeds=2)
    sweep(dataset, [cascade(ear=ear)], wider, out=out)
    assert ear.calls == 2 + 16
    found = findings(sweep(dataset, [cascade("two", ear)], wider, out=out))
    assert (ear.calls, found["trials"], found["planned"]) == (18, 36, 36)
    assert found["systems"][0]["curves"] == found["systems"][1]["curves"]
    ear.revision = "other weights"
    sweep(dataset, [cascade("three", ear)], grid([5]), out=out)
    assert ear.calls == 18 + 4


def test_other_audio_or_another_method_does_not_resume(tmp_path):
    (take,), out = tones([400]).samples, tmp_path / "run"
    sweep(Dataset("take", (take,)), [cascade()], grid([5]), out=out)
    other = replace(take, turns=tones([500]).samples[0].turns)
    with pytest.raises(VoiceprobeError, match=r"other settings \(audio\)"):
        sweep(Dataset("take", (other,)), [cascade()], grid([5]), out=out)
    by_rms = grid([5], snr_method="rms")
    with pytest.raises(VoiceprobeError, match="snr_method"):
        sweep(Dataset("take", (take,)), [cascade()], by_rms, out=out)


@pytest.mark.parametrize("stop_at", [0, 0.2, 0.6])
def test_a_stopped_sweep_says_so(tmp_path, stop_at):
    def stop(step, fraction=None):
        if fraction >= stop_at:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        sweep(tones(), [cascade(), cascade("two")], grid(), out=tmp_path / "run", progress=stop)
    assert "of 32 trials have run" in text_of(SavedRun(tmp_path / "run"))


def test_every_point_of_every_chart_opens_its_own_results():
    run = sweep(tones(), [cascade()], grid())
    charts = [block for block in blocks(run) if isinstance(block, Chart)]
    assert len(charts) == 4
    for chart in charts:
        spec = chart.draw().to_dict(validate=False)
        assert [param["name"] for param in spec["params"]] == ["point"]
        for name, fields in chart.points.items():
            assert json.dumps(name) in json.dumps(spec) and chart.opens(fields).cases
    opened = charts[2].opens({"id": "one, White noise (synthetic) at +5 dB, Tier 1"})
    assert [case.record.sample_id for case in opened.cases] == ["tone-400", "tone-500"]
    assert opened.cases[0].remark == "Asked back. It is right in quiet."


def test_one_take_has_a_strip_and_no_interval():
    run = sweep(tones([500]), [cascade()], grid(seed=7, seeds=2))
    assert re.search(r"holds to \+5 dB. At an SNR of -5 dB.* right in 0 of 2 trials", text_of(run))
    strip = next(block for block in blocks(run) if isinstance(block, Chart))
    (case,) = strip.opens(strip.points["one, White noise (synthetic) at -5 dB, seed 8"]).cases
    assert (case.record.condition.seed, case.record.transcript) == (8, "unlock now")
    (table,) = [block for block in blocks(run) if isinstance(block, Table)]
    assert table.rows[-1][-1] == "Wrong action: seed 7, 8"
    assert strip.draw().to_dict(validate=False)["params"][0]["name"] == "point"


@pytest.mark.parametrize(
    ("pitch", "change"),
    [
        (400, "it asks a question"),
        (500, "“Fan” becomes “Unlock”"),
        (700, "level 3 becomes 4"),
    ],
)
def test_one_takes_headline_says_what_the_answer_became(pitch, change):
    run = sweep(tones([pitch]), [cascade()], grid([15, -15], seed=7))
    assert "At an SNR of -15 dB" in text_of(run)
    assert f"it is right in 0 of 1 trial. With seed 7, {change}." in text_of(run)


@pytest.mark.parametrize("copies", [150, pytest.param(150_000, marks=pytest.mark.acceptance)])
def test_findings_hold_no_records(copies):
    run = sweep(tones([400, 700]), [cascade()], grid([5]))
    noisy = [
        record.to_dict() | {"raw": "x" * (20_000 if copies < 1000 else 2000)}
        for record in run.records()
        if record.condition.noise
    ]
    results = run.path / "results.jsonl"
    with results.open("a") as file:
        for seed in range(copies):
            for record in noisy:
                record["condition"]["seed"] = seed
                file.write(json.dumps(record) + "\n")
    tracemalloc.start()
    try:
        assert findings(run)["trials"] == 2 * copies + 2
        assert tracemalloc.get_traced_memory()[1] < results.stat().st_size / 3
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("typed", "levels_db"),
    [
        ("--snr 15,5,-5", [15, 5, -5]),
        ("--snr=-5,0", [-5, 0]),
        ("--snr 15 5 -5", [15, 5, -5]),
        ("--snr -5,0 --snr +3", [-5, 0, 3]),
        ("--snr 20:-10:10", [20, 10, 0, -10]),
        ("--snr -10:0 --seeds 2", [-10, -5, 0]),
        ("--snr 0:0.3:0.1", [0, 0.1, 0.2, 0.3]),
    ],
)
def test_ways_to_give_snrs(typed, levels_db):
    assert (
        parse_snrs(_parser().parse_args(["sweep", "bundled", *typed.split()]).snr_db) == levels_db
    )


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("--snr loud", "'loud' is not an SNR"),
        ("--snr nan", "'nan' is not an SNR"),
        ("--snr 5,-40", "from -30 to 60"),
        ("--snr 20:0:0", "larger step"),
        ("--seeds 0", "number of seeds"),
        ("--noise nowhere", "nowhere is not built in"),
    ],
)
def test_bad_options_are_named(typed, cause, capsys):
    assert main(["sweep", "bundled", *typed.split()]) == 2
    assert cause in " ".join(capsys.readouterr().err.split())


def test_the_papers_preset_takes_noises_of_ones_own(tmp_path):
    ours, own = (Sweep(noise=n, preset="paper").grid for n in (None, [tmp_path, tmp_path / "."]))
    assert [noise.noise[0].source for noise in ours.noises] == ["babble", "hvac", "impulsive"]
    assert (ours.snrs_db, own.snrs_db, len(own.noises)) == ((15, 5, -5), (15, 5, -5), 1)
    assert "stand in" in text_of(sweep(tones([700]), [cascade()], grid([15], preset="paper")))


def test_a_real_take_from_python_resumes_on_the_command_line(capsys):
    audio = sample_audio("parametric/01")
    run = voiceprobe.sweep(audio, expect=DRIVER_TO_21, noise="white", snr_db=[30, -30])
    points = run.summary["systems"][0]["curves"][0]["points"]
    assert [point["accuracy"]["value"] for point in points] == [1, 0]
    assert len(run.results) == 3
    options = ["--expect", DRIVER_TO_21, "--noise", "white", "--snr", "-30,30", "--json"]
    assert main(["sweep", str(audio), *options, "--out", str(run.folder)]) == 0
    assert json.loads(capsys.readouterr().out) == run.summary | {"run": str(run.folder)}
    assert len((run.folder / "results.jsonl").read_text().splitlines()) == 3
