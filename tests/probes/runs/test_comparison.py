"""Comparing runs, and the gates."""

import json
import shlex
from dataclasses import replace
from pathlib import Path

import pytest

import voiceprobe
from tests.running import evaluate, grid_of, sweep
from tests.scripted import Scripted
from tests.support import sample_audio, write_rows
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.audio.condition import Condition, SecondSpeaker
from voiceprobe.probes.datasets.sample import Dataset, spoken_sample, typed_sample
from voiceprobe.probes.findings.comparison import blocks
from voiceprobe.probes.runs.comparison import Side
from voiceprobe.probes.runs.gates import Floor
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.probes.systems.chat.prompts import prompt_text
from voiceprobe.probes.systems.definitions import revise
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation

RIGHT, WRONG, DOWN = "setFanSpeed(level=3)", "setFanSpeed(level=4)", RuntimeError("down")
LABEL = Expectation.from_text(RIGHT)


def typed(count, label=LABEL):
    made = (typed_sample(f"Fan, take {i}.", bundled_registry(), label) for i in range(count))
    return [replace(sample, sample_id=f"s{i}") for i, sample in enumerate(made)]


def spoken(audio="direct/01"):
    return Dataset("set", (spoken_sample([sample_audio(audio)], bundled_registry(), LABEL, "a"),))


def run_of(*answers, samples=None, **options):
    dataset = Dataset("set", tuple(samples or typed(len(answers))))
    return str(evaluate(dataset, [Scripted(*answers)], Condition(), **options)[0].folder)


def test_changes_are_counted_and_a_few_are_too_close_to_call(capsys):
    before, after = (
        run_of(RIGHT, RIGHT, WRONG, WRONG, WRONG),
        run_of(RIGHT, WRONG, RIGHT, RIGHT, ""),
    )
    found = voiceprobe.compare(before, after)
    assert found["counts"] == {"fixed": 2, "broken": 1, "still_wrong": 1, "still_right": 1}
    assert (found["verdict"], found["settings"]) == ("too_close", [])
    assert main(["compare", before, after, "--fail-under", "60%"]) == 0
    assert "Too close to call" in capsys.readouterr().out
    assert main(["compare", before, after, "--fail-under", "0.61", "--fail-on-regression"]) == 1
    errors = capsys.readouterr().err
    assert "60% over 5 results, which is under 61%" in errors
    assert "s1 (wrong)" in errors


def test_two_systems_of_one_run():
    weak, strong = Scripted(WRONG), Scripted(RIGHT)
    strong.spec = strong.spec.plain().model_copy(update={"name": "plain"})
    folder = evaluate(Dataset("set", tuple(typed(7))), [weak, strong], Condition())[0].folder
    found = voiceprobe.compare(folder)
    assert (found["verdict"], found["after"]["command"]) == ("better", None)
    assert {"setting": "aids.speech_gate", "before": True, "after": False} in found["settings"]
    assert voiceprobe.compare(folder, system=["plain", "scripted"])["verdict"] == "worse"


def test_what_cannot_be_paired_is_counted_and_still_regresses():
    samples = typed(4)
    samples[2] = replace(samples[2], expectation=Expectation.from_text(WRONG))
    samples[3] = replace(samples[3], turns=samples[0].turns)
    before, after = run_of(*[RIGHT] * 5), run_of(RIGHT, DOWN, RIGHT, RIGHT, samples=samples)
    found = voiceprobe.compare(before, after, fail_on_regression=True)
    unpaired = {why: count for why, count in found["unpaired"].items() if count}
    assert unpaired == {"only_before": 1, "other_label": 1, "other_audio": 1}
    assert (found["difference"]["count"], found["difference"]["failed_to_run"]) == (1, 1)
    assert "s1 (failed to run), s2 (wrong, other label), s4 (no result)" in found["gates_missed"][0]


def test_other_rules_and_other_samples_are_refused():
    before = run_of(RIGHT)
    with pytest.raises(VoiceprobeError, match="--rules typed"):
        voiceprobe.compare(before, run_of(RIGHT, rules="audio2tool"))
    with pytest.raises(VoiceprobeError, match="share no sample"):
        voiceprobe.compare(before, run_of(RIGHT, samples=typed(2)[1:]))


def test_sweeps_pair_by_condition_and_on_the_same_audio():
    def swept(snrs_db, audio="direct/01"):
        return sweep(spoken(audio), [Scripted(RIGHT)], grid_of(["white"], snrs_db)).path

    before = swept([5, 0])
    found = voiceprobe.compare(before, swept([5, -5]))
    assert (found["paired"], found["difference"]["utterances"]) == (2, 1)
    assert found["unpaired"]["only_before"] == found["unpaired"]["only_after"] == 1
    assert voiceprobe.compare(before, swept([5], "direct/02"))["unpaired"]["other_audio"] == 2


@pytest.mark.parametrize("kind", ["eval", "sweep"])
def test_the_printed_command_repeats_the_run(kind, tmp_path, monkeypatch):
    def scripted(spec):
        system = Scripted(RIGHT)
        system.spec = spec
        return system

    monkeypatch.setattr("voiceprobe.probes.systems.pipeline.build_system", scripted)
    second, noise = SecondSpeaker("bundled:direct/02", -9, -0.5), "white+pink:-6"
    scene = Condition(snr_method="rms", effects=("clipping=6",), second_speaker=second)
    systems, first = [scripted(presets()["instant"].plain())], tmp_path / "first"
    if kind == "eval":
        noisy = replace(scene, noise=Condition(noise).noise, snr_db=-5, seed=2)
        evaluate(spoken(), systems, noisy, out=first)
    else:
        sweep(spoken(), systems, grid_of([noise], [-5], 2, 2, scene=scene), out=first)
    command = shlex.split(voiceprobe.compare(first, first)["after"]["command"])
    assert main([*command[1:], "--out", str(tmp_path / "again")]) == 0
    found = voiceprobe.compare(first, tmp_path / "again")
    assert [each["setting"] for each in found["settings"]] == ["dataset"]
    assert not any(found["unpaired"].values())


def test_a_prompt_edited_in_the_app_shows_its_edit_and_has_a_command():
    listing = revise(presets()["smol"], {"prompt": "default"}, "smol")

    def run_with(**changes):
        system = Scripted(RIGHT)
        system.spec = revise(listing, changes, "smol")
        return str(evaluate(Dataset("set", tuple(typed(1))), [system], Condition())[0].folder)

    edited = prompt_text(listing).replace("Tools:", "Be brief. Tools:")
    before, after = run_with(), run_with(prompt=edited, prompt_style="default")
    command = shlex.split(voiceprobe.compare(before, after)["after"]["command"])
    assert command[3:7] == ["--system", "smol", "--prompt", edited]
    shown = blocks(*(Side(SavedRun(Path(run)), "smol") for run in (before, after)))
    (table,) = (each for each in shown if getattr(each, "title", "") == "What differed")
    start = "… ? may be left out."
    assert table.rows[0] == (
        "prompt",
        f"{start} Tools: {{tools}}",
        f"{start} Be brief. Tools: {{tools}}",
    )
    other_style = run_with(prompt=edited, prompt_style="audio2tool")
    assert voiceprobe.compare(before, other_style)["after"]["command"] is None


def test_a_run_knows_that_its_samples_brought_their_own_noise():
    noisy = replace(spoken().samples[0], condition=Condition("white"))
    runs = run_of(RIGHT, samples=[noisy]), run_of(RIGHT, samples=spoken().samples)
    assert [SavedRun(Path(run)).has_own_conditions() for run in runs] == [True, False]


def test_no_labels_and_no_ending_pass_no_gate():
    unlabelled = run_of(RIGHT, samples=typed(1, None))
    found = voiceprobe.compare(unlabelled, unlabelled, fail_under=0, fail_on_regression=True)
    assert len(found["gates_missed"]) == 2
    assert main(["score", unlabelled, "--fail-under", "0"]) == 1


def test_an_unfinished_run_passes_no_floor(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        run_of(RIGHT, KeyboardInterrupt(), out=tmp_path / "cut")
    assert main(["score", str(tmp_path / "cut"), "--fail-under", "0.1"]) == 1
    assert main(["compare", run_of(RIGHT), str(tmp_path / "cut"), "--fail-under", "0.1"]) == 1


def test_eval_and_score_take_a_floor(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(
        "voiceprobe.probes.suite.options.Systems.systems", lambda *_: [Scripted(WRONG)]
    )
    call = {"name": "setFanSpeed", "arguments": {"level": 3}}
    rows = write_rows(tmp_path / "set.jsonl", [{"sample_id": "a", "text": "Fan", "calls": [call]}])
    made = write_rows(tmp_path / "made.jsonl", [{"sample_id": "a", "prediction": WRONG}])
    for command in ["eval", str(rows)], ["score", str(rows), str(made)]:
        assert main([*command, "--fail-under", "1", "--json"]) == 1
        assert json.loads(capsys.readouterr().out)["exact_match"] == 0
        assert main([*command, "--fail-under", "1", "--metric", "tool_accuracy"]) == 0
        assert main([*command, "--fail-under", "90"]) == 2
        assert "ambiguous" in capsys.readouterr().err


@pytest.mark.parametrize("text", ["", "nan", "sNaN", "inf", "-0.1", "101%", "most", "1.5"])
def test_a_floor_is_a_fraction(text):
    with pytest.raises(VoiceprobeError):
        Floor.of(text)
