import json
import shutil

import pytest

import voiceprobe
from tests.running import evaluate, rescore_run
from tests.scripted import Scripted
from tests.support import ROOT, write_rows
from tests.support import voiceprobe as command
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.stored import as_json
from voiceprobe.probes.suite.benchmark.submission import submission
from voiceprobe.tools_registry.errors import VoiceprobeError

WARM = {"name": "setZoneTemperature", "arguments": {"zone": "Driver", "temperature": "21.0"}}


@pytest.fixture
def dataset(tmp_path):
    rows = [
        {"sample_id": "a", "text": "warm", "calls": [WARM], "tier": "x", "accent": "north"},
        {"sample_id": "b", "text": "warmer", "calls": [WARM], "tier": "x", "accent": "south"},
        {"sample_id": "c", "text": "hello", "calls": [], "tier": "y", "accent": "south"},
    ]
    return write_rows(tmp_path / "rows.jsonl", rows)


def predictions(tmp_path, **outputs):
    rows = [{"sample_id": name, "prediction": output} for name, output in outputs.items()]
    return write_rows(tmp_path / "mine.jsonl", rows)


def test_a_sample_with_no_prediction_is_wrong_even_where_no_call_is_right(dataset, tmp_path):
    made = predictions(tmp_path, a="setZoneTemperature(zone=Driver, temperature=21)", z="x")
    summary = json.loads(command("score", dataset, made, "--by", "accent", "--json").stdout)
    assert (summary["samples"], summary["missing"], summary["run"]) == (3, 2, None)
    assert summary["exact_match"] == pytest.approx(1 / 3)
    assert {name: rates["exact_match"] for name, rates in summary["by_accent"].items()} == {
        "north": 1,
        "south": 0,
    }
    assert "'z'" in summary["notes"][1]
    assert summary["latency_ms"] is None


def test_native_calls_filters_and_confusions(dataset, tmp_path):
    native = [{"function": {"name": "setFanSpeed", "arguments": '{"level": 2}'}}]
    rows = [{"sample_id": name, "tool_calls": native} for name in "abc"]
    made = write_rows(tmp_path / "mine.jsonl", rows)
    summary = voiceprobe.score(dataset, made, where={"tier": "x"}).summary
    assert (summary["samples"], summary["notes"]) == (2, [])
    assert summary["confusions"] == [
        {"expected": "setZoneTemperature", "called": "setFanSpeed", "count": 2}
    ]


def test_a_run_is_rescored_without_its_data_set_and_is_left_as_it_was(dataset, tmp_path):
    made = predictions(tmp_path, a="setZoneTemperature(zone=Driver, temperature=21)", c="Hi.")
    run = voiceprobe.score(dataset, made, out=tmp_path / "run")
    voiceprobe.score(dataset, made, out=tmp_path / "run")
    before = (run.folder / "results.jsonl").read_bytes()
    dataset.unlink()
    options = "--rules", "audio2tool", "--out", tmp_path / "again", "--json"
    summary = json.loads(command("score", run.folder, *options).stdout)
    assert len(before.splitlines()) == 3
    assert (run.folder / "results.jsonl").read_bytes() == before
    first = next(SavedRun(tmp_path / "again").records())
    assert (run.results[0].verdict, first.verdict) == ("correct", "wrong")
    assert (summary["rules"], first.score.param_f1) == ("audio2tool", 0.5)


def test_a_stored_run_opens_whole_and_rescores(tmp_path):
    folder = shutil.copytree(ROOT / "tests/fixtures/run-v2", tmp_path / "run")
    stored = [json.loads(line) for line in (folder / "results.jsonl").open()]
    run = SavedRun(folder)
    assert [record.to_dict() for record in run.records()] == stored
    assert (run.planned, run.summary("instant")["exact_match"]) == (4, 1)
    assert "set_kiln" in run.sample("short").tools
    (again,) = rescore_run(run)
    assert [as_json(record.score) for record in again.records] == [line["score"] for line in stored]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "no predictions"),
        ('{"sample_id": "a"}', 'line 1: "prediction" is missing'),
        ('{"sample_id": "a", "prediction": ""}\n{"prediction": ""}', 'line 2: "sample_id"'),
        ('{"sample_id": "a", "prediction": 3}', '"prediction" is 3'),
        ('{"sample_id": "a", "tool_calls": "f()"}', '"tool_calls"'),
        ('{"sample_id": "q", "prediction": ""}', "No id in"),
        ('{"sample_id": "a", "prediction": ""}\n{"sample', "line 2"),
    ],
)
def test_a_bad_predictions_file_is_named(dataset, tmp_path, content, words):
    (tmp_path / "bad.jsonl").write_text(content)
    with pytest.raises(VoiceprobeError, match=words) as refusal:
        voiceprobe.score(dataset, tmp_path / "bad.jsonl")
    assert "bad.jsonl" in str(refusal.value)


def test_submit_warns_of_missing_ids_and_of_values_that_would_be_cut(dataset, tmp_path):
    made = predictions(
        tmp_path,
        a='setZoneTemperature(zone="Driver", temperature=21.0)\nsetFanSpeed(level=3)',
        b='setAlarm(label="Gym, early")',
    )
    run = voiceprobe.score(dataset, made)
    finished = command("submit", run.folder, "--out", tmp_path / "entry.jsonl")
    first, _ = (json.loads(line) for line in (tmp_path / "entry.jsonl").open())
    assert first == {
        "sample_id": "a",
        "prediction": "setZoneTemperature(zone=Driver, temperature=21.0) setFanSpeed(level=3)",
    }
    assert "1 of 3 ids are missing" in finished.stderr
    assert list(submission(SavedRun(run.folder), None).cut) == ["b"]
    command("submit", run.folder, "--out", run.folder / "results.jsonl", status=2)


@pytest.mark.parametrize(
    "ending", ["21.00)", "21.0)", "21.0) setAlarm(time=", "21.0, note=)", '21.0, note="")']
)
def test_a_submission_scores_as_the_model_wrote_it(dataset, tmp_path, ending):
    made = predictions(tmp_path, a=f"setZoneTemperature(zone=Driver, temperature={ending}")
    run = voiceprobe.score(dataset, made, rules="audio2tool")
    (tmp_path / "entry.jsonl").write_text("\n".join(submission(SavedRun(run.folder), None).lines))
    entry = voiceprobe.score(dataset, tmp_path / "entry.jsonl", rules="audio2tool")
    assert [result.score for result in entry.results] == [result.score for result in run.results]


def test_an_answer_that_only_our_parser_reads_is_reported_as_rewritten(dataset, tmp_path):
    run = voiceprobe.score(dataset, predictions(tmp_path, a=json.dumps(WARM)))
    assert "form changed 1 answer," in submission(SavedRun(run.folder), None).warnings[1]


def test_a_rescored_copy_follows_its_run_and_takes_no_other(dataset, tmp_path):
    opened, out, copy = open_dataset(dataset), tmp_path / "run", tmp_path / "copy"
    for answer, errors in (RuntimeError("boom"), 3), ("NO_CALL", 0):
        evaluate(opened, [Scripted(answer)], Condition(), out=out)
        rescore_run(SavedRun(out), rules="bfcl", out=copy)
        assert SavedRun(copy).summary("scripted")["errors"] == errors
    (other,) = evaluate(opened, [Scripted("NO_CALL")], Condition())
    with pytest.raises(VoiceprobeError, match="holds another run"):
        rescore_run(SavedRun(other.folder), rules="bfcl", out=copy)


def test_results_of_two_systems_are_not_taken_for_one(dataset):
    systems = [Scripted("NO_CALL"), Scripted("NO_CALL")]
    systems[1].spec = systems[1].spec.model_copy(update={"name": "other"})
    folder = evaluate(open_dataset(dataset), systems, Condition())[0].folder
    with pytest.raises(VoiceprobeError, match="several systems"):
        voiceprobe.score(dataset, folder / "results.jsonl")
