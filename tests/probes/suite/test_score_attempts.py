"""Imported predictions that show an attempt to call never pass for doing nothing."""

import json

import pytest

from tests import mock_server
from tests.mock_server import MockServer
from tests.running import outcome, rescore_run, score
from tests.support import tool, write_rows
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.runs.saved import SavedRun

UNLOCK = '<invoke name="unlock_door"><parameter name="door">front</parameter></invoke>'


@pytest.fixture
def cases(shared_data):
    return shared_data.parent / "cases"


def verdicts(folder, predictions, **options):
    records = score(open_dataset(folder), predictions, **options).records
    return {record.sample_id: record.verdict for record in records}


def completion(finish_reason, **message):
    return {"prediction": {"choices": [{"message": message, "finish_reason": finish_reason}]}}


@pytest.mark.parametrize(
    ("case", "wanted"),
    [
        ("call-read-as-prose", ["correct", "wrong", "correct"]),
        ("tagged-call-body", ["correct", "correct"]),
    ],
)
def test_calls_in_a_familys_markup(cases, case, wanted):
    assert list(verdicts(cases / case, cases / case / "predictions.jsonl").values()) == wanted


def test_an_empty_reply_is_judged_by_its_other_fields(cases, tmp_path):
    lost = json.loads((cases / "empty-reply-scored-correct" / "reply.json").read_text())
    use = {"type": "tool_use", "name": "unlock_door", "input": {"door": "front"}}
    for row, verdict in [
        ({"prediction": lost}, "unparsable"),
        ({"prediction": "", "reasoning_content": UNLOCK}, "unparsable"),
        (completion("tool_calls", content="On it."), "unparsable"),
        (completion("length", content=None, reasoning=UNLOCK), "failed"),
        (completion("content_filter", content=""), "failed"),
        (completion("stop", content=UNLOCK), "wrong"),
        ({"prediction": {"role": "assistant", "content": [use]}}, "wrong"),
        (completion("stop", content="It is.", reasoning=UNLOCK), "correct"),
        (completion("stop", content=None, reasoning="Small talk."), "correct"),
    ]:
        write_rows(tmp_path / "p.jsonl", [{"sample_id": "unwanted-unlock", **row}])
        found = verdicts(cases / "call-read-as-prose", tmp_path / "p.jsonl")
        assert found["unwanted-unlock"] == verdict, row


def test_an_unfinished_thought_fails_where_broken_output_would_pass(cases, tmp_path):
    write_rows(tmp_path / "p.jsonl", [{"id": "unwanted-unlock", "prediction": "<think>They"}])
    found = verdicts(cases / "call-read-as-prose", tmp_path / "p.jsonl", rules="bfcl")
    assert found["unwanted-unlock"] == "failed"


def test_prose_that_was_cut_off_is_no_choice_to_do_nothing(cases, tmp_path):
    for row, verdict in [
        (completion("stop", content="Let me"), "correct"),
        (completion("length", content="Let me"), "failed"),
        ({"raw": "Let me", "notes": ["The reply was cut off at max_tokens."]}, "failed"),
        ({"raw": "Let me", "notes": ["The transcript was cut off at 24 tokens."]}, "correct"),
        (completion("length", content="NO_CALL. Let me"), "correct"),
        (completion("length", content="<tool_call>[]</tool_call> Let me"), "correct"),
        (completion("length", content=f"{UNLOCK} Let me"), "wrong"),
    ]:
        write_rows(tmp_path / "p.jsonl", [{"sample_id": "unwanted-unlock", **row}])
        found = verdicts(cases / "call-read-as-prose", tmp_path / "p.jsonl")
        assert found["unwanted-unlock"] == verdict, row


def test_a_servers_cut_off_prose_fails_when_asked_and_when_stored(tmp_path):
    rows = [
        {"sample_id": "chat", "text": "Nice day.", "calls": [], "tools": [tool("honk")]},
        {"sample_id": "quiz", "text": "Where?", "calls": [], "tools": [], "answer": "Paris"},
    ]
    file, out = write_rows(tmp_path / "rows.jsonl", rows), tmp_path / "run"
    with MockServer(lambda _: mock_server.completion("Paris", finish_reason="length")) as server:
        outcome("eval", file, system=server.url, out=out)
    chat, quiz = SavedRun(out).records()
    assert (chat.verdict, chat.raw, quiz.verdict) == ("failed", "Paris", "correct")
    assert "max_tokens" in chat.error

    as_once_stored = chat.to_dict() | {"status": "ok", "verdict": "correct", "error": None}
    write_rows(out / "results.jsonl", [as_once_stored, quiz.to_dict()])
    (again,) = rescore_run(SavedRun(out))
    assert [record.verdict for record in again.records] == ["failed", "correct"]
