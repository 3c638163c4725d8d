import json
from dataclasses import replace

import numpy as np
import pytest

import voiceprobe
from tests.mock_server import MockServer
from tests.running import breaking_point
from tests.scripted import Scripted
from tests.support import DRIVER_TO_21
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.decoding import decode_bytes
from voiceprobe.probes.blocks import Cases, Chart, Finding, Note
from voiceprobe.probes.datasets.sample import Dataset, dataset_of, spoken_sample, typed_sample
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.breaking_point.analysis import Bisection, Span, system_findings
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.probes.suite.take_probes import TakeProbes
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation

DRIVER_TO_29 = DRIVER_TO_21.replace("21", "29")
FAN = "setFanSpeed(level=3)"
TONE = (0.002 * np.sin(np.arange(4000) / 5)).astype(np.float32)
WHITE = Condition("white")


class Listener(Scripted):
    """Measures the noise in the audio that it gets, and answers by that alone."""

    def __init__(self, passes, right=DRIVER_TO_21, wrong=DRIVER_TO_29):
        super().__init__(right)
        self.passes, self.right, self.wrong, self.levels = passes, right, wrong, []

    def predict(self, request):
        noise_power = np.mean((request.turns[-1].audio.samples - TONE) ** 2)
        snr_db = round(10 * np.log10(np.mean(TONE**2) / noise_power)) if noise_power else np.inf
        self.levels.append(snr_db)
        self.answers = [self.right if self.passes(snr_db) else self.wrong]
        return super().predict(request)


def findings(run):
    return system_findings(run, *run.systems)


def sample(label=DRIVER_TO_21, name="take", samples=TONE):
    expectation = label and Expectation.from_text(label)
    return spoken_sample([Clip(samples)], bundled_registry(), expectation, name)


def search(system, label=DRIVER_TO_21, **options):
    return breaking_point(dataset_of(sample(label)), [system], WHITE, **options)


def words(run, kind=Finding):
    return " ".join(str(block) for block in blocks_of(run) if isinstance(block, kind))


@pytest.mark.parametrize("span", [Span(), Span(-30, 60), Span(0, 1)])
def test_every_threshold_is_found_in_seven_noisy_trials(span):
    for threshold_db in range(span.min_snr_db - 1, span.max_snr_db + 1):
        bisection, tried = Bisection(span), []
        while (snr_db := bisection.next_db) is not None:
            tried.append(snr_db)
            bisection.note(snr_db, snr_db > threshold_db)
        assert len(set(tried)) == len(tried) <= 7
        assert span.min_snr_db <= min(tried) and max(tried) <= span.max_snr_db
        assert bisection.failure_db == (threshold_db if threshold_db >= span.min_snr_db else None)
        assert bisection.pass_db == (threshold_db + 1 if threshold_db < span.max_snr_db else None)


@pytest.mark.parametrize(
    "thresholds_db", [(-20, 4, 39), pytest.param(range(-20, 40), marks=pytest.mark.acceptance)]
)
def test_a_known_threshold_is_found_in_eight_calls(thresholds_db):
    for threshold_db in thresholds_db:
        system = Listener(lambda snr_db, edge_db=threshold_db: snr_db > edge_db)
        found = findings(breaking_point(dataset_of(sample()), [system], Condition()))
        assert (found["breaking_snr_db"], found["holds_to_db"]) == (threshold_db, threshold_db + 1)
        assert len(found["trials"]) == len(system.levels) <= 8
        assert {threshold_db, threshold_db + 1} <= set(system.levels)
        assert found["condition"]["noise"][0]["source"] == "highway"
        for trial in found["trials"][1:]:
            assert trial["measured_snr_db"] == pytest.approx(trial["snr_db"], abs=0.1)


@pytest.mark.parametrize(
    ("right", "wrong", "change"),
    [
        (DRIVER_TO_21, DRIVER_TO_29, "temperature 21 becomes 29"),
        (DRIVER_TO_21, FAN, "“Set zone temperature” becomes “Set fan speed”"),
        (DRIVER_TO_21, Prediction(no_speech=True), "it hears nothing"),
        (DRIVER_TO_21, "Which side?", "it asks a question"),
        (f"{DRIVER_TO_21}, {FAN}", DRIVER_TO_21, "the call “Set fan speed” is lost"),
        (DRIVER_TO_21, f"{DRIVER_TO_21}, {FAN}", "a call “Set fan speed” is added"),
    ],
)
def test_it_says_what_changed(right, wrong, change):
    run = search(
        Listener(lambda snr_db: snr_db > 4, right, wrong), right, min_snr_db=4, max_snr_db=5
    )
    assert f"holds to +5 dB; at +4 dB, {change}." in words(run)
    edge = next(block for block in blocks_of(run) if isinstance(block, Cases))
    assert [case.record.condition.snr_db for case in edge.cases] == [5, 4]


@pytest.mark.parametrize(
    ("passes", "outcome", "levels", "said"),
    [
        (lambda snr_db: True, "never_fails", (None, -20), "never fails"),
        (lambda snr_db: False, "fails_clean", (None, None), "has no breaking point"),
        (lambda snr_db: snr_db > 40, "fails_at_mildest", (40, None), "fails already at +40 dB"),
    ],
)
def test_the_ends_are_told_apart(passes, outcome, levels, said):
    run = search(Listener(passes))
    found = findings(run)
    assert (found["outcome"], found["breaking_snr_db"], found["holds_to_db"]) == (outcome, *levels)
    assert said in words(run)


def test_without_a_label_the_clean_prediction_is_the_reference():
    run = search(Listener(lambda snr_db: snr_db > 4), label=None)
    found = findings(run)
    assert (found["breaking_snr_db"], found["reference"]) == (4, "clean_prediction")
    assert {trial["verdict"] for trial in found["trials"]} == {"valid"}
    assert "a pass means the same calls as without noise" in words(run, Note)

    silent = search(Scripted(""), label=None)
    assert (findings(silent)["outcome"], len(findings(silent)["trials"])) == ("no_reference", 1)
    assert "nothing to compare with" in words(silent)


def test_a_crash_is_no_break_and_is_retried(tmp_path):
    run = search(
        Listener(lambda snr_db: snr_db > 4, wrong=RuntimeError("gone")), out=tmp_path / "r"
    )
    found = findings(run)
    assert (found["outcome"], found["breaking_snr_db"]) == ("failed_to_run", None)
    assert found["errors"] == 1 and "gone" in words(run, Note)

    mended = Listener(lambda snr_db: snr_db > 4)
    again = findings(search(mended, out=tmp_path / "r"))
    assert again["breaking_snr_db"] == 4
    assert len(mended.levels) == len(again["trials"]) - len(found["trials"]) + 1


def test_a_pass_below_a_failure_is_shown():
    run = search(Listener(lambda snr_db: snr_db > 10 or snr_db == 8))
    assert findings(run)["breaking_snr_db"] == 10
    assert "passed at +8 dB, and failed at +10 dB" in words(run)


def test_seeds_give_a_spread_and_join_a_run(tmp_path):
    for seeds, edge_db in enumerate((2, 9, -30), 1):
        system = Listener(lambda snr_db, edge_db=edge_db: snr_db > edge_db)
        run = search(system, seeds=seeds, out=tmp_path / "r")
        assert len(system.levels) <= 7 + (seeds == 1)
    found = findings(run)
    assert [seed["breaking_snr_db"] for seed in found["seeds"]] == [2, 9, None]
    assert (found["breaking_snr_db"], found["holds_to_db"], found["seed"]) == (9, 10, 1)
    assert "median breaking point is +2 dB (range +2 dB to +9 dB, and 1 never" in words(run)
    assert "passed at -20 dB with seed 2, and failed at +9 dB with seed 1" in words(run)

    strip = next(block for block in blocks_of(run) if isinstance(block, Chart))
    assert strip.draw().to_dict()["params"][0]["name"] == "point"
    (case,) = strip.opens(strip.points["scripted (baseline), seed 1, +9 dB"]).cases
    assert (case.record.condition.seed, case.record.condition.snr_db) == (1, 9)


def test_a_stopped_run_reads_from_its_folder_and_keeps_no_audio(tmp_path):
    def stop(step, fraction=None):
        if fraction > 0.3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        search(Listener(lambda snr_db: snr_db > 4), out=tmp_path / "r", progress=stop)
    saved = SavedRun(tmp_path / "r")
    assert (findings(saved)["outcome"], findings(saved)["holds_to_db"]) == ("unfinished", None)
    assert "not been searched to the end" in words(saved)
    assert {file.suffix for file in saved.path.rglob("*.*")} <= {".json", ".jsonl", ""}
    with pytest.raises(VoiceprobeError, match=r"other settings \(audio\)"):
        breaking_point(dataset_of(sample(samples=-TONE)), [Scripted("")], WHITE, out=saved.path)


def test_a_data_set_gives_a_distribution():
    typed = typed_sample("hello", bundled_registry())
    samples = (sample(name="a"), sample(FAN, "b"), sample(None, "c"), typed)
    system = Listener(lambda snr_db: snr_db > 4)
    run = breaking_point(
        Dataset("set", samples), [system], WHITE, min_snr_db=0, max_snr_db=6, seeds=2
    )
    found = findings(run)
    assert [each["breaking_snr_db"] for each in found["samples"]] == [4, None, 4]
    figures = found["distribution"]
    assert (figures["median_db"], figures["outcomes"]["fails_clean"]) == (4, 1)
    holding = [(r["snr_db"], r["value"], r["count"], r["utterances"]) for r in figures["holding"]]
    assert holding == [(6, 1, 4, 2), (5, 1, 4, 2), (0, 0, 4, 2)]
    assert found["without_audio"] == 1 and "fails 1 of 3 commands even with no noise" in words(run)
    chart = next(block for block in blocks_of(run) if isinstance(block, Chart))
    assert chart.draw().to_dict() and len(chart.opens(*chart.points.values()).cases) == 8


def test_the_command_prints_an_object_for_each_system(monkeypatch, tmp_path, capsys):
    systems = [Scripted(FAN), Scripted("")]
    systems[1].spec = systems[1].spec.model_copy(update={"name": "mute"})
    (tmp_path / "a.wav").write_bytes(Clip(TONE).to_wav_bytes())
    for count, outcomes in (1, ["never_fails"]), (2, ["never_fails", "fails_clean"]):
        monkeypatch.setattr(
            "voiceprobe.probes.suite.options.Systems.systems", lambda *_, n=count: systems[:n]
        )
        assert main(["breakpoint", str(tmp_path / "a.wav"), "--expect", FAN, "--json"]) == 0
        printed = json.loads(capsys.readouterr().out)
        assert [each["outcome"] for each in (printed if count > 1 else [printed])] == outcomes


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--snr", "5"], "Drop --snr"),
        (["--min-snr", "50"], "must be under the highest"),
        (["--max-snr", "2.5"], "whole number"),
        (["--min-snr", "nan"], "from -30 to 60 dB, not nan"),
        (["--seeds", "0"], "from 1 to 100"),
        ([], "has no audio"),
    ],
)
def test_bad_input_is_named(options, cause, capsys):
    assert main(["breakpoint", "--text", "fan to three", *options]) == 2
    assert cause in capsys.readouterr().err


def test_effects_are_kept_in_every_noisy_trial():
    scene = replace(WHITE, effects=("telephone",))
    run = breaking_point(
        dataset_of(sample()), [Scripted(DRIVER_TO_21)], scene, min_snr_db=4, max_snr_db=5
    )
    assert ["effects" in record.recipe for record in run.records()] == [False, True]


def test_a_live_take_is_probed_once_wherever_the_slider_is():
    probes, system = TakeProbes(), Listener(lambda snr_db: snr_db > 4)
    probe = probes.breaking_point(sample(), [system], WHITE)
    assert probes.breaking_point(sample(), [system], replace(WHITE, snr_db=-3)) is probe
    relabelled = probes.breaking_point(sample(FAN), [system], WHITE)
    assert probe.job.wait(60) and relabelled.job.wait(60)
    assert findings(relabelled.job.result)["outcome"] == "fails_clean"
    probe.run(more_seeds=1)
    assert probe.job.wait(60) and findings(probe.job.result)["spread"]["count"] == 2


def test_from_python_against_a_server_that_hears_the_noise():
    loud = TONE * 100

    def reply(request):
        heard = decode_bytes(request.wavs[0], "the request").samples
        is_clear = np.mean((heard - loud) ** 2) < np.mean(loud**2) / 10**0.45
        return DRIVER_TO_21 if is_clear else DRIVER_TO_29

    with MockServer(reply) as server:
        run = voiceprobe.breaking_point(loud, expect=DRIVER_TO_21, noise="white", system=server.url)
    assert (run.summary["holds_to_db"], run.summary["breaking_snr_db"]) == (5, 4)
    assert len(server.requests) == len(run.results) <= 8
