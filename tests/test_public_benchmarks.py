"""The publishers' real files, from the command line and through the whole path."""

import json
from dataclasses import replace

import pytest

from tests.running import score
from tests.support import in_process, write_rows
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.tools_registry.tools import Call

LABELLED_SETS = [
    "acebench",
    "assistant-bench",
    "audio2tool-sample",
    "barista",
    "bfcl",
    "commands-text/home-assistant.jsonl",
    "confetti/possible_answer/BFCL_v2_conversationsclean.json",
    "conversation-bench",
    "home-spoken",
    "speechfceval",
    "when2call",
]
# Rows that no answer can pass under the publisher's rules. docs/reference/benchmarks.md says why.
UNREACHABLE = {
    "acebench": {"normal_single_turn_parallel_function_80"},
    "bfcl": {"live_simple_106-63-0", "live_simple_112-68-0"},
}


def gold_calls(sample):
    label = sample.expectation
    if "any_call" in label.decisions:
        return [Call(next(iter(sample.tools)).name)]
    return [Call(gold.name, gold_arguments(gold, sample.tools)) for gold in label.calls]


def gold_arguments(gold, tools):
    """Less those that the label lets one omit and the tool does not take."""
    tool = tools.get(gold.name)
    return {
        name: value
        for name, value in gold.example().arguments.items()
        if not (tool and gold.arguments[name].omissible) or name in tool.parameters["properties"]
    }


def changed(value):
    if isinstance(value, dict | list) and value:
        key = next(iter(value)) if isinstance(value, dict) else 0
        copy = value.copy()
        copy[key] = changed(value[key])
        return copy
    if isinstance(value, bool):
        return not value
    return value + 977 if isinstance(value, int | float) else "zqxj"


def failing_ids(dataset, calls_by_id, tmp_path, rules=None):
    def line(sample_id, calls):
        native = [{"name": c.name, "arguments": json.dumps(c.arguments)} for c in calls]
        return {"sample_id": sample_id, "tool_calls": [{"function": call} for call in native]}

    samples = tuple(sample for sample in dataset.samples if sample.sample_id in calls_by_id)
    file = write_rows(tmp_path / "made.jsonl", [line(*item) for item in calls_by_id.items()])
    records = score(replace(dataset, samples=samples), file, rules=rules).records
    return {record.sample_id for record in records if record.verdict != "correct"}


@pytest.mark.parametrize("name", LABELLED_SETS)
def test_the_gold_scores_full_marks_and_a_changed_value_does_not(shared_data, tmp_path, name):
    dataset = open_dataset(shared_data / name)
    gold = {sample.sample_id: gold_calls(sample) for sample in dataset.samples}
    assert failing_ids(dataset, gold, tmp_path) == UNREACHABLE.get(name, set())

    altered = {}
    for sample, (sample_id, calls) in zip(dataset.samples, gold.items(), strict=True):
        arguments = calls[0].arguments if calls else {}
        # ACEBench checks only the type of a number or a boolean.
        names = [n for n, v in arguments.items() if name != "acebench" or isinstance(v, str)]
        names = [n for n in names if not sample.expectation.calls[0].arguments[n].free_text]
        if names:
            wrong = Call(calls[0].name, {**arguments, names[0]: changed(arguments[names[0]])})
            altered[sample_id] = [wrong, *calls[1:]]
    # When2Call's own rules score the decision alone.
    rules = "typed" if name == "when2call" else None
    assert len(altered) >= len(gold) // 5
    assert failing_ids(dataset, altered, tmp_path, rules) == set(altered)


def test_fun_audio_chats_saved_predictions_score_as_published(shared_data):
    (file,) = (shared_data / "speechfceval").rglob("predict-*.json")
    summary = json.loads(in_process("score", file, file, "--json").stdout)
    assert (summary["samples"], summary["exact_match"]) == (160, pytest.approx(148 / 160))


@pytest.mark.parametrize("limit", [3, pytest.param(23, marks=pytest.mark.acceptance)])
def test_eval_and_submit_on_the_real_audio2tool_clips(shared_data, tmp_path, limit):
    clips, out = shared_data / "audio2tool-sample", tmp_path / "run"
    tiers = ["--where", "tier=1,2,3"] * (limit < 23)
    finished = in_process("eval", clips, *tiers, "--limit", limit, "--out", out, "--json")
    summary = json.loads(finished.stdout)
    print({key: summary[key] for key in ("tool_accuracy", "exact_match", "param_f1", "wer")})
    assert (summary["samples"], summary["errors"], summary["rules"]) == (limit, 0, "audio2tool")
    assert summary["wer"]["value"] < 0.3
    by_tier = [rates["tool_accuracy"] for rates in summary["by_tier"].values()]
    leaderboard = summary["figures"]["leaderboard_tool_accuracy"]["value"]
    assert leaderboard == pytest.approx(sum(by_tier) / len(by_tier))
    entry = json.loads(in_process("submit", out, "--json").stdout)
    assert (entry["samples"], len(entry["missing"])) == (limit, 23 - limit)
    assert json.loads(in_process("score", clips, entry["file"], "--json").stdout)[
        "tool_accuracy"
    ] == pytest.approx(summary["tool_accuracy"] * limit / 23)


def test_a_language_that_the_system_does_not_take_is_reported_first(shared_data):
    finished = in_process("eval", shared_data / "acebench", "--limit", 1, "--json")
    assert finished.stderr.index("'zh'") < finished.stderr.index("Running")
    assert any("'zh'" in warning for warning in json.loads(finished.stdout)["warnings"])


def test_dataset_lists_the_labels_that_break_the_registry(shared_data):
    found = json.loads(in_process("dataset", shared_data / "audio2tool-sample", "--json").stdout)
    assert (found["samples"], found["with_audio"], len(found["tags"]["tier"])) == (23, 23, 8)
    assert "72" in found["faulty_labels"]["tier8_intent_blending/00001"][0]
