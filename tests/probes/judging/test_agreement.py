"""Judging single calls, measuring the judge, and importing verdicts."""

import json

import pytest

from tests.conversations import gold_run
from tests.mock_server import MODEL, MockServer
from tests.running import evaluate, score
from tests.support import write_rows
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.judging.agreement import agreements, own_answer_warnings
from voiceprobe.probes.judging.importing import import_verdicts
from voiceprobe.probes.judging.judge import Judge
from voiceprobe.probes.judging.review import judge_run
from voiceprobe.probes.judging.tasks import calls
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.verdicts import RunVerdicts
from voiceprobe.probes.systems.catalogue import find_specs
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.tools_registry.errors import VoiceprobeError

FAN = {
    "name": "fan",
    "parameters": {"type": "object", "properties": {"level": {"type": "integer"}}},
}


def scored(folder, rows, outputs, name="rows.jsonl"):
    dataset = open_dataset(str(write_rows(folder / "set" / name, rows)))
    lines = [{"id": s.sample_id, "prediction": o} for s, o in zip(dataset.samples, outputs)]  # noqa: B905
    score(dataset, write_rows(folder / "mine.jsonl", lines), out=folder / "run")
    return SavedRun(folder / "run")


def fan_row(level, **fields):
    wanted = [{"name": "fan", "arguments": {"level": level}}]
    return {
        "sample_id": f"s{level}",
        "text": f"Fan {level}",
        "tools": [FAN],
        "calls": wanted,
    } | fields


@pytest.fixture
def run(tmp_path):
    """The first ten of twenty are right."""
    outputs = [f"fan(level={level if level < 10 else 99})" for level in range(20)]
    return scored(tmp_path, [fan_row(level) for level in range(20)], outputs)


def give(run, judge, task, choices):
    verdicts = RunVerdicts(run)
    for record, choice in zip(run.records(), choices, strict=False):
        verdicts.add(judge, task, record, choice, "")


def between(run, first, second, task="call"):
    (entry,) = (
        e for e in agreements(run) if (e["first"], e["second"], e["task"]) == (first, second, task)
    )
    return entry


def test_a_judge_is_asked_with_the_reference_and_measured(run):
    with MockServer(lambda sent: "fail" if b"99" in sent.body else "pass") as server:
        judge = Judge(find_specs([server.url], models=[MODEL])[0])
        judge_run(run, judge, ["call"])
    assert 'reference: "fan(level=0)"' in server.requests[-20].json["messages"][-1]["content"]
    entry = between(run, judge.name, "rules")
    assert (entry["count"], entry["share"], entry["kappa"], entry["warning"]) == (20, 1, 1, None)
    assert entry["interval"] == pytest.approx([0.839, 1], abs=1e-3)
    assert calls.figures(run, judge.name, "mine")["call"]["value"] == 0.5


@pytest.mark.parametrize("other_tools", [1, 30])
def test_the_blind_question_is_the_same_whatever_the_label(tmp_path, other_tools):
    tools = [FAN, *({"name": f"tool{n}", "description": f"No. {n}"} for n in range(other_tools))]
    labels = [{}, {"calls": []}, {"calls": [{"name": "tool0"}], "tier": "secret"}]
    rows = [fan_row(1, sample_id=f"s{n}", tools=tools) | label for n, label in enumerate(labels)]
    rows.append({"sample_id": "unlabelled", "text": "Fan 1", "tools": tools})
    run = scored(tmp_path, rows, ["fan(level=1)"] * 4)
    assert len({calls.CALL_BLIND.question(run, r, []).text for r in run.records()}) == 1
    *labelled, unlabelled = (calls.CALL.question(run, r, []) for r in run.records())
    assert (len({question.text for question in labelled}), unlabelled) == (3, None)


def test_a_failure_fails_and_what_is_not_judged_is_counted_apart(tmp_path):
    outputs = ["fan(level=0)", "fan(level=1)", None, "<tool_call>{"]
    run = scored(tmp_path, [fan_row(level) for level in range(4)], outputs)
    give(run, "j", "call", ["pass", None])
    figure = calls.figures(run, "j", "mine")["call"]
    assert (figure["value"], figure["count"], figure["not_judged"]) == (1 / 3, 3, 1)
    entry = between(run, "j", "rules")
    assert (entry["count"], entry["not_judged"], entry["kappa"]) == (1, 1, None)
    assert "Kappa is undefined" in entry["warning"]


@pytest.mark.parametrize(
    ("choices", "warning"),
    [
        (["pass"] * 20, "no better than chance"),
        (["pass", "fail"] * 10, "no better than chance"),
        (["fail"] * 10 + ["pass"] * 10, "no better than chance"),
        (["pass"] * 9 + ["fail"], "too few or too alike"),
        ([None] * 9 + ["pass", "fail"], "too few or too alike"),
        ([None] * 20, "no result has both verdicts"),
    ],
)
def test_warnings(run, choices, warning):
    give(run, "j", "call", choices)
    assert warning in between(run, "j", "rules")["warning"]


def test_two_judges_and_a_person(run, tmp_path):
    truth = ["pass"] * 10 + ["fail"] * 10
    lines = [{"sample_id": f"s{n}", "verdict": said == "pass"} for n, said in enumerate(truth)]
    assert import_verdicts(run, write_rows(tmp_path / "v.jsonl", lines), "Ann").count == 20
    give(run, "a", "call-blind", truth)
    give(run, "b", "call-blind", ["fail"] * 2 + truth[2:])
    assert between(run, "a", "b", "call-blind")["kappa"] == pytest.approx(0.8)
    assert between(run, "b", "Ann", "call-blind")["share"] == 0.9
    assert between(run, "Ann", "rules")["kappa"] == 1
    assert len(agreements(run)) == 6
    with pytest.raises(VoiceprobeError, match="under another"):
        import_verdicts(run, tmp_path / "v.jsonl", "a")


def test_a_judge_of_its_own_answers(tmp_path):
    dataset = open_dataset(str(write_rows(tmp_path / "set" / "rows.jsonl", [fan_row(1)])))
    with MockServer(models=["org/Big-1"]) as server:
        (spec,) = find_specs([server.url], models=["org/Big-1"])
        evaluate(dataset, [build_system(spec)], Condition(), out=tmp_path / "run")
    run = SavedRun(tmp_path / "run")
    assert "its own model" in own_answer_warnings(run, spec.name)[0]
    assert own_answer_warnings(run, "big-1 at http://127.0.0.1:1/v1")
    assert own_answer_warnings(run, "renamed", spec)
    assert not own_answer_warnings(run, "big-2 at http://127.0.0.1:1/v1")


def test_when2call_figures_come_from_the_judged_classes(tmp_path):
    call, ask, decline, direct = calls.CLASSES
    cases = [  # gold, output, judged class
        (call, "fan(level=1)", call),
        (call, "Which?", ask),
        (ask, "Tell me which.", ask),
        (ask, "Which?", None),
        (decline, "I cannot.", decline),
        (decline, "It is 3.", direct),
        (decline, "fan(level=1)", call),
        (decline, None, None),
    ]
    answers = {call: json.dumps({"name": "fan", "arguments": {"level": 1}})}
    rows = [
        {"uuid": f"u{n}", "question": f"Q{n}", "correct_answer": gold, "answers": answers}
        | {"tools": [] if gold == decline else [json.dumps(FAN)]}
        for n, (gold, _, _) in enumerate(cases)
    ]
    run = scored(tmp_path, rows, [output for _, output, _ in cases])
    give(run, "j", "when2call", [judged for _, _, judged in cases[:-1]])
    give(run, "j", "call", ["fail"])
    found = calls.figures(run, "j", "mine")
    assert found["when2call_accuracy"]["value"] == pytest.approx(3 / 7)
    assert found["when2call_accuracy"]["not_judged"] == 1
    assert found["when2call_macro_f1"]["value"] == pytest.approx((2 / 4 + 2 / 3 + 2 / 5) / 3)
    assert found["when2call_hallucination"]["value"] == 2 / 4
    # The rules take "Tell me which." for declining, which is not held against the judge.
    assert [(e["task"], e["count"], e["kappa"]) for e in agreements(run)] == [("when2call", 6, 1)]


@pytest.mark.parametrize(
    "content",
    [
        b"sample_id,verdict,reason\ns0,pass,fine\ns1,fail,\n",
        b"\xef\xbb\xbfMy check\r\n\r\nSample ID;Verdict;Notes\r\ns0; Yes ;fine\r\n;;\r\ns1;NO\r\n",
        "id\tcorrect\tcomment\ns0\t1,0\tfine\ns1\t0\ns2\t\ns3\tn/a\n".encode("utf-16"),
        b'[{"id": "s0", "passed": true, "reason": "fine"}, {"id": "s1", "passed": false}]',
    ],
)
def test_verdicts_as_people_save_them(run, tmp_path, content):
    (file := tmp_path / "ann.txt").write_bytes(content)
    if content.startswith(b"["):
        file = file.rename(file.with_suffix(".json"))
    assert import_verdicts(run, file).count == import_verdicts(run, file).count == 2
    verdicts = RunVerdicts(run)
    first, second = (verdicts.get("ann", "call", r) for r in list(run.records())[:2])
    assert (first["choice"], first["reason"], second["choice"]) == ("pass", "fine", "fail")
    assert len(verdicts.path.read_text().splitlines()) == 2


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("s1,maybe", "line 3: .*maybe.* is not a verdict of call. Use one of pass, fail"),
        ("s1,-1", "line 3: .* is not a verdict"),
        ("s1,0.5", "line 3: .* is not a verdict"),
        ("s77,pass", "line 3: mine has no result for"),
        (",pass", "line 3: no sample is named"),
        ("s0,fail", "line 3: 's0' is fail here and pass at .*line 2"),
        ("s1,pass,cal", "line 3: .* is not a task"),
        ("s1,pass,call,other", "line 3: the run has no system 'other'"),
        ("s1,pass,call,mine,x", "line 3: the row has more cells"),
        ('s1,"pass', "line 3: .*a quote is never closed"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_saved(run, tmp_path, row, message):
    (file := tmp_path / "ann.csv").write_text(f"sample_id,verdict,task,system\ns0,pass\n{row}\n")
    with pytest.raises(VoiceprobeError, match=message):
        import_verdicts(run, file)
    assert not RunVerdicts(run).judges


def test_tool_use_is_compared_before_realignment(tmp_path):
    # Turns 1, 4, 6 and 9 want a call. That of 6 has a wrong id, and that of 9 is made at 8.
    run = gold_run(tmp_path, ["wrong_id", "early_call"], limit=10)
    rows = [f"{turn},{'no' if turn in (8, 9) else 'yes'}" for turn in range(10)]
    (file := tmp_path / "ann.csv").write_text("\n".join(["turn,verdict", *rows]))
    imported = import_verdicts(run, file)
    assert imported.notes == ("Rows left out, as tool_use does not apply to their results: 5.",)
    entry = between(run, "ann", "rules", "tool_use")
    assert (entry["count"], entry["share"], entry["kappa"]) == (5, 0.8, pytest.approx(8 / 13))


def test_verdicts_as_a_spreadsheet_writes_numbers_and_a_mac_writes_accents(tmp_path):
    run = scored(tmp_path, [fan_row(1, sample_id="clips/n\u00e9e")], ["fan(level=1)"])
    (tmp_path / "ann.csv").write_text("id;verdict\nclips\\ne\u0301e;1,00E+00\n", "utf-8")
    import_verdicts(run, tmp_path / "ann.csv")
    assert RunVerdicts(run).get("ann", "call", next(run.records()))["choice"] == "pass"
