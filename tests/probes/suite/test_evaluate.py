import json
import shutil

import numpy as np
import pytest
import soundfile

import voiceprobe
from tests import running
from tests.records import writing_to
from tests.scripted import Scripted
from tests.support import sample_audio, write_rows
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.tools_registry.errors import VoiceprobeError

HONK = "honkHorn()"


@pytest.fixture
def dataset(tmp_path):
    calls = [{"name": "honkHorn", "arguments": {}}]
    rows = [
        {"sample_id": n, "text": f"honk {n}", "calls": calls, "tier": "ab"[n % 2]} for n in range(4)
    ]
    return open_dataset(write_rows(tmp_path / "rows.jsonl", [*rows, {"text": "unlabelled"}]))


def evaluate(dataset, system, condition, **options):
    return running.evaluate(dataset, [system], condition, **options)[0]


def saved_ids(folder):
    return [json.loads(line)["sample_id"] for line in (folder / "results.jsonl").open()]


def test_failures_stay_in_the_denominator_and_are_counted_apart(dataset):
    system = Scripted(HONK, RuntimeError("boom"), "<tool_call>{", "No.", HONK)
    summary = evaluate(dataset, system, Condition()).summary
    assert (summary["samples"], summary["labelled"], summary["errors"]) == (5, 4, 1)
    assert summary["exact_match"] == 0.25
    assert summary["statuses"] == {"ok": 3, "no_speech": 0, "parse_error": 1, "error": 1}
    assert {tier: rates["exact_match"] for tier, rates in summary["by_tier"].items()} == {
        "a": 0.5,
        "b": 0.0,
    }
    assert summary["intervals"]["exact_match"] == pytest.approx([0.0456, 0.6994], abs=1e-4)


def test_a_killed_run_resumes_with_nothing_lost_or_doubled(dataset, tmp_path):
    out = tmp_path / "run"
    with pytest.raises(KeyboardInterrupt):
        evaluate(dataset, Scripted(HONK, HONK, KeyboardInterrupt()), Condition(), out=out)
    with (out / "results.jsonl").open("a") as results:
        results.write('{"sample_id": "2", "sta')
    system = Scripted(HONK)
    summary = evaluate(dataset, system, Condition(), out=out).summary
    assert (len(system.requests), summary["resumed"], summary["exact_match"]) == (3, 2, 1)
    assert saved_ids(out) == ["0", "1", "2", "3", "line-5"]


def test_a_failed_sample_is_tried_again_and_its_last_line_counts(dataset, tmp_path):
    out = tmp_path / "run"
    evaluate(dataset, Scripted(RuntimeError("boom"), HONK), Condition(), out=out)
    summary = evaluate(dataset, Scripted(HONK), Condition(), out=out).summary
    assert (summary["samples"], summary["errors"], summary["exact_match"]) == (5, 0, 1)
    assert saved_ids(out).count("0") == 2


def test_other_settings_or_labels_do_not_resume(dataset, tmp_path):
    out, system = tmp_path / "run", Scripted(HONK)
    evaluate(dataset, system, Condition(), out=out)
    system.spec = system.spec.plain()
    with pytest.raises(VoiceprobeError, match=r"other settings \(scripted\.aids\.speech_gate"):
        evaluate(dataset, system, Condition(), out=out)
    other = open_dataset(write_rows(tmp_path / "other.jsonl", [{"sample_id": 0, "text": "honk"}]))
    with pytest.raises(VoiceprobeError, match=r"other settings \(dataset\)"):
        evaluate(other, Scripted(HONK), Condition(), out=out)


def test_one_process_writes_at_a_time(dataset, tmp_path):
    with (
        writing_to(tmp_path / "run"),
        pytest.raises(VoiceprobeError, match="Another process"),
    ):
        evaluate(dataset, Scripted(HONK), Condition(), out=tmp_path / "run")


def test_silent_noise_stops_the_run_before_it_starts(tmp_path):
    soundfile.write(tmp_path / "quiet.wav", np.zeros(16000), 16000)
    with pytest.raises(VoiceprobeError, match="silent"):
        voiceprobe.evaluate("bundled", noise=tmp_path / "quiet.wav", out=tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_replaced_audio_runs_again_and_a_rows_own_noise_is_reported(tmp_path):
    rows = [{"file_name": "a.ogg", "condition": {"noise": ["rain"]}}, {"file_name": "b.ogg"}]
    dataset = open_dataset(write_rows(tmp_path / "rows.jsonl", rows))
    for name in "a.ogg", "b.ogg":
        shutil.copy(sample_audio("direct/01"), tmp_path / name)
    evaluate(dataset, Scripted(HONK), Condition(), out=tmp_path / "run")
    shutil.copy(sample_audio("direct/02"), tmp_path / "b.ogg")
    summary = evaluate(dataset, Scripted(HONK), Condition(), out=tmp_path / "run").summary
    assert (summary["resumed"], summary["own_conditions"]) == (1, 1)
    assert saved_ids(tmp_path / "run") == ["a.ogg", "b.ogg", "b.ogg"]


def test_an_earlier_turn_may_hold_only_calls(tmp_path):
    made = {"role": "assistant", "calls": [{"name": "honkHorn"}]}
    rows = write_rows(tmp_path / "rows.jsonl", [{"turns": [{"text": "a"}, made, {"text": "b"}]}])
    summary = evaluate(open_dataset(rows), Scripted(HONK), Condition(as_text=True)).summary
    assert (summary["errors"], summary["oracle"]) == (0, True)


def test_a_run_from_before_an_aid_resumes_without_it(tmp_path):
    out = tmp_path / "run"
    voiceprobe.evaluate("bundled", as_text=True, limit=1, out=out)
    manifest = json.loads((out / "run.json").read_text())
    del manifest["systems"]["instant"]["aids"]["second_pass"]
    (out / "run.json").write_text(json.dumps(manifest))
    (out / "results.jsonl").write_text("")
    voiceprobe.evaluate("bundled", as_text=True, limit=1, out=out)
    (record,) = RunFolder(out).records()
    assert record.aids == ["speech_gate", "vocabulary_hints", "short_window"]
