"""OpenAI's `tool_calls`, wherever a label or an earlier call is taken."""

import csv
import json

import pytest

from tests.support import write_rows
from voiceprobe.probes.datasets.native import read_native
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.suite.options import Labelled
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.tools import Call, Registry

FUNCTION = {"name": "fan", "arguments": '{"level": 3}'}
CALL = {"index": 0, "id": "call_1", "type": "function", "function": FUNCTION}
MESSAGE = {"role": "assistant", "content": None, "tool_calls": [CALL]}
FAN = [Call("fan", {"level": 3})]


def sample_of(tmp_path, **fields):
    return open_dataset(write_rows(tmp_path / "rows.jsonl", [{"text": "hi", **fields}])).samples[0]


@pytest.mark.parametrize(
    ("written", "calls"),
    [
        ([CALL, CALL], FAN * 2),
        (MESSAGE, FAN),
        ({"tool_calls": [CALL]}, FAN),
        ([{"type": "function_call", "call_id": "c", "status": "completed", **FUNCTION}], FAN),
        ([{"function": {"name": "fan", "arguments": {"level": 3}}}], FAN),
        ([{"function": {"name": "stop", "arguments": ""}}], [Call("stop")]),
        (MESSAGE | {"content": "Hello.", "tool_calls": None}, []),
        ({"role": "assistant", "content": "Hello."}, []),
    ],
)
def test_every_place_takes_them_as_a_label(tmp_path, written, calls):
    label = Expectation.of_calls(calls)
    assert Expectation.from_text(json.dumps(written)) == label
    assert Labelled(expect=written, tools=Registry(())).expectation == label
    assert sample_of(tmp_path, calls=written).expectation == label
    assert sample_of(tmp_path, expect={"alternatives": [written]}).expectation.calls == label.calls
    with (tmp_path / "rows.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["text", "tool_calls"], ["hi", json.dumps(written)]])
    assert open_dataset(tmp_path / "rows.csv").samples[0].expectation == label


def test_a_rows_tool_calls_are_its_label_unless_it_has_one(tmp_path):
    assert sample_of(tmp_path, expect=MESSAGE).expectation == Expectation.of_calls(FAN)
    sample = sample_of(tmp_path, tool_calls=[CALL])
    assert (sample.expectation, sample.tags) == (Expectation.of_calls(FAN), {})
    assert read_native(tmp_path / "rows.jsonl", as_saved=True).samples[0].expectation is None
    sample = sample_of(tmp_path, calls=[], tool_calls=[CALL])
    assert (sample.expectation.calls, sample.tags) == ((), {"tool_calls": [CALL]})


@pytest.mark.parametrize("field", ["calls", "tool_calls"])
def test_an_earlier_turn_takes_them(tmp_path, field):
    turns = [{"text": "fan on"}, {"role": "assistant", field: [CALL]}]
    assert sample_of(tmp_path, turns=turns).turns[1].calls == tuple(FAN)


@pytest.mark.parametrize(
    ("function", "cause"),
    [({"name": "fan", "argumnts": "{}"}, "argumnts"), (FUNCTION | {"arguments": "{"}, "arguments")],
)
def test_a_faulty_call_is_still_refused(tmp_path, function, cause):
    calls = [CALL | {"function": function}]
    for fields in {"calls": calls}, {"turns": [{"role": "assistant", "tool_calls": calls}]}:
        with pytest.raises(VoiceprobeError, match=cause):
            sample_of(tmp_path, **fields)
