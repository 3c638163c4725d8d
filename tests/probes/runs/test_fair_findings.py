"""Findings that would mislead: mixed recordings, unfair pairs, stopped runs and a rival's voice."""

import csv
import io
import shutil
from dataclasses import replace

import numpy as np
import pytest
import soundfile

import voiceprobe
from tests.running import breaking_point, diagnose, evaluate, grid_of, sweep
from tests.scripted import Scripted
from voiceprobe.demo.cli.main import main
from voiceprobe.demo.render.provenance import hiding, places_of
from voiceprobe.probes.audio.condition import Condition, SecondSpeaker
from voiceprobe.probes.blocks import Cases, Finding, Note
from voiceprobe.probes.datasets.sample import Dataset, take_dataset
from voiceprobe.probes.runs.export import results_csv
from voiceprobe.probes.runs.hashes import audio_hash
from voiceprobe.probes.runs.outcomes import judge_of, outcome_rates
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.breaking_point import analysis as searching
from voiceprobe.probes.suite.diagnosis import analysis as diagnosis
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.probes.suite.sweep.analysis import findings
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation

RIGHT, WRONG, STOP = "setFanSpeed(level=3)", "setFanSpeed(level=4)", KeyboardInterrupt()
WHITE = Condition("white", 0)


def record(path, seed=0):
    path.parent.mkdir(exist_ok=True)
    soundfile.write(path, np.random.default_rng(seed).normal(0, 0.05, 8000 + seed), 16000)
    return path


def system(*answers, name="scripted"):
    made = Scripted(*answers)
    made.spec = made.spec.plain().model_copy(update={"name": name})
    return made


def said(run, kind=Finding):
    return " ".join(str(block) for block in blocks_of(run) if isinstance(block, kind))


def cases(run):
    return [case for block in blocks_of(run) if isinstance(block, Cases) for case in block.cases]


def rows(run):
    return list(csv.DictReader(io.StringIO(results_csv([run]).decode("utf-8-sig"))))


def searched(run):
    return searching.system_findings(run, *run.systems)


def several(take, count=2):
    return Dataset("set", tuple(replace(take.samples[0], sample_id=f"s{n}") for n in range(count)))


@pytest.fixture
def take(tmp_path):
    label = Expectation.from_text(RIGHT)
    return take_dataset([record(tmp_path / "take.wav")], "Fan three", bundled_registry(), label)


def test_the_report_numbers_what_only_a_place_tells_apart(take, tmp_path):
    names = [f"model at http://localhost:{port}/v1" for port in (1, 12)]
    noises = [record(tmp_path / folder / "cabin.wav") for folder in "ab"]
    run = sweep(take, [system(RIGHT, name=name) for name in names], grid_of(noises, [0]))
    tidy = hiding(places_of([run]))
    assert [*map(tidy, names)] == ["model at (server 1)", "model at (server 2)"]
    curves = [tidy(curve["noise"]) for curve in findings(run)["systems"][0]["curves"]]
    assert curves == [f"cabin.wav ((folder {number})/cabin.wav)" for number in (1, 2)]


@pytest.mark.parametrize("probe", [breaking_point, diagnose])
def test_a_probe_that_chooses_its_trials_is_not_compared(probe, take, capsys):
    folders = [str(probe(take, [system(RIGHT)], WHITE).path) for _ in range(2)]
    assert main(["compare", *folders, "--fail-under", "50%"]) == 2
    assert "cannot be compared or held to a pass mark" in " ".join(capsys.readouterr().err.split())


def test_a_report_of_two_diagnoses_says_why_they_are_not_compared(take):
    folders = [diagnose(take, [system(RIGHT)], WHITE).path for _ in range(2)]
    assert (
        "cannot be compared or held to a pass mark"
        in voiceprobe.report(folders, failures=0).read_text()
    )


def test_a_growing_sweep_runs_its_earlier_levels_again_on_new_recordings(take, tmp_path):
    out, noise = tmp_path / "run", record(tmp_path / "noise.wav", 1)
    sweep(take, [system(RIGHT)], grid_of([noise], [10, 0]), out=out)
    record(tmp_path / "take.wav", 2)
    with pytest.raises(KeyboardInterrupt):
        sweep(take, [system(RIGHT, STOP)], grid_of([noise], [10]), out=out)
    assert "earlier recording" in said(SavedRun(out), Note)
    run = sweep(take, [system(RIGHT)], grid_of([noise], [20]), out=out)
    assert [each.audio_hash for each in run.records()] == [audio_hash(take.samples[0])] * 4
    assert "unfinished" not in said(run, Note)
    record(noise, 3)
    sweep(take, [again := system(RIGHT)], grid_of(["white"], [0]), out=out)
    assert len(again.requests) == 3 + 1
    record(noise, 4)
    with pytest.raises(VoiceprobeError, match="results of scripted on speech or noise"):
        sweep(take, [system(RIGHT, name="other")], grid_of([noise], [0]), out=out)
    assert SavedRun(out).systems == ["scripted"]


def test_a_changed_noise_file_is_not_credited_to_the_system(take, tmp_path):
    def ran(answer, noise):
        return evaluate(take, [system(answer)], Condition(noise))[0].folder

    before = ran(WRONG, record(tmp_path / "noise.wav", 1))
    found = voiceprobe.compare(before, ran(RIGHT, record(tmp_path / "noise.wav", 2)))
    assert (found["paired"], found["unpaired"]["other_audio"]) == (0, 1)
    assert voiceprobe.compare(before, ran(RIGHT, record(tmp_path / "other.wav", 3)))["paired"] == 1


def test_obeying_a_second_speaker_is_not_blamed_on_noise(take, tmp_path):
    scene = Condition(second_speaker=SecondSpeaker(str(record(tmp_path / "r.wav", 1)), call=WRONG))
    swept = sweep(take, [system(RIGHT, WRONG)], grid_of(["white"], [30], scene=scene))
    one = diagnose(take, [system(WRONG, RIGHT)], scene)
    many = diagnose(several(take), [system(WRONG, WRONG, RIGHT)], scene)
    search = breaking_point(take, [system(RIGHT, WRONG)], scene)
    searches = breaking_point(several(take), [system(RIGHT, RIGHT, WRONG)], scene)
    for run in swept, one, many, search, searches:
        assert "Second speaker r.wav" in str(blocks_of(run)[0])
        assert "obeyed the" in said(run)
        assert "by noise" not in said(run)
        assert any("It obeyed the second speaker." in case.remark for case in cases(run))
        assert "rival" in [row["obeyed"] for row in rows(run)]
    assert "failed because it obeyed the second speaker." in said(one)
    assert diagnosis.findings(one)["cause"] == "drowned_by_noise"
    assert diagnosis.findings(many)["systems"]["scripted"]["obeyed"] == {"rival": 2}
    muffled = diagnose(take, [system(WRONG, RIGHT)], Condition(effects=("telephone",)))
    assert "because the command was drowned by the effects." in said(muffled)


def test_doing_nothing_about_a_missing_value_is_a_miss_everywhere(monkeypatch, tmp_path):
    def ran(reply, out):
        monkeypatch.setattr(
            "voiceprobe.probes.suite.options.Systems.systems", lambda *_: [system(reply)]
        )
        command = ["wording", "--text", "Set the fan to level three", "--expect", RIGHT]
        command += ["--must-state", "setFanSpeed.level", "--variant", "ambiguity", "--as-text"]
        assert main([*command, "--out", str(tmp_path / out)]) == 0
        return SavedRun(tmp_path / out)

    asked, idle = ran("Which level? Up to ten.", "asked"), ran("No. Anything else?", "idle")
    assert [case.record.verdict for case in cases(idle)] == ["no_call"]
    assert {row["outcome"] for row in rows(idle)} == {"did_nothing"}
    assert voiceprobe.compare(asked.path, idle.path)["counts"]["broken"] == 1


def test_copies_of_a_recording_without_words_are_one_utterance(tmp_path):
    files = [record(tmp_path / "a.wav"), record(tmp_path / "b.wav", 1), tmp_path / "c.wav"]
    shutil.copy(files[0], files[2])
    label = Expectation.from_text(RIGHT)
    samples = (take_dataset([file], None, bundled_registry(), label).samples[0] for file in files)
    (done,) = evaluate(Dataset("set", tuple(samples)), [system(RIGHT)], Condition())
    assert done.summary["utterances"] == 2
    assert outcome_rates(done.records, judge_of(SavedRun(done.folder)))["right"]["utterances"] == 2


@pytest.mark.parametrize(
    ("summarise", "probe"), [(searched, breaking_point), (diagnosis.findings, diagnose)]
)
def test_a_stopped_probe_says_so_until_it_is_resumed(summarise, probe, take, tmp_path):
    out, dataset = tmp_path / "run", several(take)
    with pytest.raises(KeyboardInterrupt):
        probe(dataset, [system(RIGHT, RIGHT, RIGHT, STOP)], WHITE, out=out)
    assert "is unfinished" in said(SavedRun(out), Note)
    assert summarise(SavedRun(out))["unfinished"] > 0
    run = probe(dataset, [system(RIGHT)], WHITE, out=out)
    assert "unfinished" not in said(run, Note)
    assert summarise(run)["unfinished"] == 0


@pytest.mark.parametrize(
    ("summarise", "probe", "first"),
    [(searched, breaking_point, RIGHT), (diagnosis.findings, diagnose, WRONG)],
)
def test_trials_of_an_earlier_take_do_not_finish_a_probe(summarise, probe, first, take, tmp_path):
    probe(take, [system(first, RIGHT)], WHITE, out=tmp_path / "run")
    record(tmp_path / "take.wav", 1)
    with pytest.raises(KeyboardInterrupt):
        probe(take, [system(first, STOP)], WHITE, out=tmp_path / "run")
    assert summarise(SavedRun(tmp_path / "run"))["unfinished"] == 1
