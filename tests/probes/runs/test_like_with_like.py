"""Gates pass only on evidence, and figures join only where they are of the same thing."""

import json
from dataclasses import replace

import numpy as np
import pytest
import soundfile

import voiceprobe
from tests.running import evaluate, feeding, grid_of, sweep
from tests.running import false_actions as probe
from tests.scripted import Scripted
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.exchange import Context
from voiceprobe.probes.runs.decision.evidence import noises_in
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.tools import Registry, Tool

RIGHT, WRONG, DOWN = "fan(level=3)", "fan(level=4)", RuntimeError("down")


def fan(*arguments, **fields):
    properties = {name: {"type": "integer"} for name in arguments}
    return Registry(
        [Tool("fan", parameters={"type": "object", "properties": properties}, **fields)]
    )


TOOLS = fan("level", "zone")


def rows(count, first=0, **changes):
    label = Expectation.from_text(RIGHT)
    numbers = range(first, first + count)
    made = (Sample(f"s{n}", (SampleTurn(text=f"Fan {n}"),), TOOLS, label) for n in numbers)
    return [replace(sample, **changes) for sample in made]


def system(*answers, name="a"):
    made = Scripted(*answers)
    made.spec = made.spec.plain().model_copy(update={"name": name})
    return made


def run_of(samples, *answers, source="set", name="a", condition=None, out=None):
    dataset, systems = Dataset(source, tuple(samples)), [system(*answers or [RIGHT], name=name)]
    return str(evaluate(dataset, systems, condition or Condition(), out=out)[0].folder)


def record(path, seed=0):
    path.parent.mkdir(exist_ok=True)
    soundfile.write(path, np.random.default_rng(seed).normal(0, 0.05, 8000), 16000)
    return path


@pytest.fixture
def spoken(tmp_path):
    turns = (SampleTurn(audio=record(tmp_path / "take.wav", 9)),)
    return Dataset("set", tuple(rows(2, turns=turns)))


@pytest.mark.parametrize("answers", [[DOWN], [WRONG, DOWN]])
def test_runs_that_mostly_failed_show_no_absence_of_regressions(answers, capsys):
    before, after = run_of(rows(3), *answers), run_of(rows(3), *answers)
    assert main(["compare", before, after, "--fail-on-regression"]) == 1
    assert "failed to run" in capsys.readouterr().err


def test_one_failure_in_both_stops_no_gate_and_all_failed_passes_no_floor():
    flawed, down = run_of(rows(3), RIGHT, RIGHT, DOWN), run_of(rows(3), DOWN)
    assert main(["compare", flawed, flawed, "--fail-on-regression"]) == 0
    assert main(["compare", down, flawed, "--fail-on-regression"]) == 1
    assert main(["compare", flawed, down, "--fail-under", "0"]) == 1


def test_an_unfinished_run_on_either_side_passes_no_gate(tmp_path):
    cut, whole = str(tmp_path / "cut"), run_of(rows(2), RIGHT, WRONG)
    with pytest.raises(KeyboardInterrupt):
        run_of(rows(2), RIGHT, KeyboardInterrupt(), out=tmp_path / "cut")
    for runs in (cut, whole), (whole, cut):
        (why,) = voiceprobe.compare(*runs, fail_on_regression=True)["gates_missed"]
        assert "unfinished" in why
    assert main(["compare", cut, "--min-accuracy", "1%"]) == 1


def test_a_floor_on_a_sweep_holds_each_condition(spoken):
    run = sweep(spoken, [system(*[RIGHT] * 5, WRONG)], grid_of(["white"], [5, 0])).path
    (why,) = voiceprobe.compare(run, run, fail_under="60%")["gates_missed"]
    assert "a (White noise (synthetic) at 0 dB) has exact match of 50% over 2" in why
    assert not voiceprobe.compare(run, run, fail_under="50%")["gates_missed"]


@pytest.mark.parametrize(("kind", "tag"), [("wording", "variant"), ("voices", "speech")])
def test_a_floor_holds_each_part_of_a_probe(kind, tag, tmp_path):
    samples, run = rows(3, tags={tag: "easy"}) + rows(1, 3, tags={tag: "hard"}), tmp_path / "run"
    run_of(samples, RIGHT, RIGHT, RIGHT, WRONG, out=run)
    RunFolder(run).note(kind=kind)
    (why,) = voiceprobe.compare(run, run, fail_under="50%")["gates_missed"]
    assert f"a ({tag}: hard) has exact match of 0%" in why


@pytest.mark.parametrize(
    ("answer", "flags", "status"),
    [
        (WRONG, ["--min-accuracy", "90%"], 1),
        (DOWN, ["--min-accuracy", "0"], 1),
        (RIGHT, ["--max-p95-ms", "500"], 1),
        (RIGHT, ["--min-accuracy", "10%", "--at-noise", "rain"], 1),
        (RIGHT, ["--min-accuracy", "10%"], 0),
        (RIGHT, ["--min-accuracy", "90%"], 0),
        (WRONG, ["--decide"], 0),
    ],
)
def test_a_decision_fails_when_nothing_can_meet_the_requirements(answer, flags, status, capsys):
    assert main(["compare", run_of(rows(4), answer), *flags, "--json"]) == status
    assert len(json.loads(capsys.readouterr().out)["gates_missed"]) == status


@pytest.mark.parametrize(
    ("change", "setting"),
    [
        ({"context": Context(system_prompt="Be brief.")}, "system_prompt"),
        ({"context": Context(date="2030-01-01")}, "date"),
        (
            {"turns": (SampleTurn("assistant", text="Hi"), SampleTurn(text="Fan 1"))},
            "earlier_turns",
        ),
        ({"tools": fan("level", "zone", description="Blows.")}, "tools"),
        ({"tools": fan("zone", "level")}, "argument_order"),
    ],
)
def test_what_differs_in_any_row_is_listed_and_still_paired(change, setting, capsys):
    before, after = run_of(rows(2)), run_of(rows(1) + rows(1, 1, **change))
    found = voiceprobe.compare(before, after)
    (listed,) = found["settings"]
    assert (listed["setting"], listed["samples"], listed["sample_id"]) == (setting, 1, "s1")
    assert found["paired"] == 2
    main(["compare", before, after])
    assert setting in capsys.readouterr().out
    with pytest.raises(VoiceprobeError, match=r"cannot (be pooled|rest on both)"):
        voiceprobe.decide([before, after])


def test_another_model_behind_the_address_is_listed_and_not_pooled(tmp_path):
    runs = [tmp_path / "old", tmp_path / "new"]
    for first, run in enumerate(runs):
        run_of(rows(2, first), out=run)
        folder = RunFolder(run)
        folder.note_loaded("a", revisions={"served_model": run.name})
        folder.append(*(each.updated(served=[run.name]) for each in folder.records()))
    listed = {
        s["setting"]: (s["before"], s["after"]) for s in voiceprobe.compare(*runs)["settings"]
    }
    assert listed == dict.fromkeys(["revision.served_model", "served"], ("old", "new"))
    with pytest.raises(
        VoiceprobeError, match="another revision of its served_model, listed models"
    ):
        voiceprobe.decide(runs)


def test_parts_and_copies_of_one_data_set_are_pooled_and_another_set_is_not():
    runs = [run_of(rows(2)), run_of(rows(2, 2))]
    assert voiceprobe.decide(runs)["systems"][0]["accuracy"]["count"] == 4
    copy = run_of(rows(2), WRONG, source="copy")
    assert voiceprobe.decide([runs[0], copy])["systems"][0]["accuracy"]["value"] == 0
    with pytest.raises(VoiceprobeError, match="another data set"):
        voiceprobe.decide([runs[0], run_of(rows(2, 2), source="other")])
    relabelled = run_of(rows(2, expectation=Expectation.from_text(WRONG)))
    with pytest.raises(VoiceprobeError, match="both hold s0"):
        voiceprobe.decide([runs[0], relabelled])


def test_nobody_wins_because_a_rival_missed_on_other_samples():
    easy, hard = run_of(rows(8)), run_of(rows(8, 8), WRONG, source="hard", name="b")
    assert voiceprobe.decide([easy, hard], min_accuracy=0.5)["reason"] == "no_shared_samples"


@pytest.mark.parametrize(
    ("tools", "meets"),
    [(fan("level", "zone", risk="high"), "yes"), (fan("level"), "not measured")],
)
def test_false_actions_count_only_with_the_same_tools(tools, meets):
    idle = probe(None, [system("")], feeding(("silence",), 3, as_text=True), tools=tools).path
    (row,) = voiceprobe.decide([run_of(rows(2)), idle], max_false_actions=0.9)["systems"]
    assert row["false_actions"]["meets"] == meets
    assert any("other tools" in note for note in row["notes"]) == (meets != "yes")


@pytest.mark.parametrize(("source", "count"), [("set", 2), ("other", 0)])
def test_latency_counts_only_on_the_same_data_set(source, count, tmp_path):
    run_of(rows(2, 2), source=source, out=tmp_path / "timed")
    RunFolder(tmp_path / "timed").note(kind="latency")
    (row,) = voiceprobe.decide([run_of(rows(2)), tmp_path / "timed"])["systems"]
    assert row["p95_ms"]["count"] == count


@pytest.mark.parametrize("folder", ["van", "car"])
def test_noise_recordings_of_one_name_are_two_conditions(spoken, tmp_path, folder):
    def heard_in(noise, answer):
        return run_of(spoken.samples, answer, condition=Condition(noise, 5))

    runs = [heard_in(record(tmp_path / "car/cabin.wav"), RIGHT)]
    runs.append(heard_in(noise := record(tmp_path / folder / "cabin.wav", 1), WRONG))

    def accuracy(name):
        figure = voiceprobe.decide(runs, at_noise=name)["systems"][0]["accuracy"]
        return figure["value"], figure["count"]

    with pytest.raises(VoiceprobeError, match="several conditions"):
        accuracy("cabin")
    offered = noises_in([SavedRun(tmp_path / run) for run in runs])
    assert [*map(accuracy, [*offered, noise, None])] == [(1, 2), (0, 2), (0, 2), (1, 2)]


def test_false_actions_on_recordings_of_one_name_are_not_pooled(tmp_path):
    noises = [record(tmp_path / folder / "cabin.wav", seed) for seed, folder in enumerate("ab")]
    for noise in noises:
        soundfile.write(noise, np.tile(soundfile.read(noise)[0], 10), 16000)
    plans = [feeding(("noise",), 1, noise=(noise,), as_text=True) for noise in noises]
    with pytest.raises(VoiceprobeError, match=r"different recordings named cabin\.wav"):
        voiceprobe.decide([probe(None, [system("")], plan, tools=TOOLS).path for plan in plans])
