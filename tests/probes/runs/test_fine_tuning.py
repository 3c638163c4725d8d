"""Failures as fine-tuning data, and the rows that are held back to test the tuned model."""

import base64
import io
import json
import shlex
from dataclasses import replace
from zipfile import ZipFile

import pytest
from openai.types.chat import ChatCompletionMessageParam, ChatCompletionToolParam
from pydantic import TypeAdapter

import voiceprobe
from tests.running import evaluate, grid_of, sweep
from tests.scripted import Scripted
from tests.support import sample_audio
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.exchange import Context
from voiceprobe.probes.runs.fine_tuning import export_failures, zipped_export
from voiceprobe.probes.runs.held_out import held_out_ids
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.spoken_copies import text_copy
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.tools import Call, Registry, Tool

NOISY, WRONG = Condition("white", 5), 'send(to="nobody")'
TOOLS = Registry(
    [Tool("send", "Send.", {"type": "object", "properties": {"to": {"type": "string"}}})]
)


def row(number, label=None, **fields):
    turns = (SampleTurn(audio=sample_audio(f"direct/0{number + 1}"), text=f"To {number}"),)
    label = Expectation.from_text(label or f'send(to="{number}")', TOOLS)
    return replace(Sample(str(number), turns, TOOLS, label), **fields)


def run_of(*samples, system=None):
    return SavedRun(
        evaluate(Dataset("rows", samples), [system or Scripted(WRONG)], NOISY)[0].folder
    )


def examples(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


def wavs_sent(system):
    return {request.turns[-1].audio.to_wav_bytes() for request in system.requests}


def test_what_was_heard_is_split_between_training_and_the_test(tmp_path):
    samples, system = tuple(map(row, range(6))), Scripted(WRONG)
    run = sweep(Dataset("rows", samples), [system], grid_of(["white"], [0]))
    exported = export_failures(SavedRun(run.path), tmp_path / "tune")
    assert (exported.examples, exported.held_back, exported.held_back_failures) == (6, 6, 6)
    trained, taught = set(), set()
    for inline, linked in zip(
        *map(examples, sorted(tmp_path.glob("tune/train*"))[::-1]), strict=True
    ):
        _, user, answer = inline["messages"]
        trained.add(wav := base64.b64decode(user["content"][0]["input_audio"]["data"]))
        assert (tmp_path / "tune" / linked["messages"][1]["content"][0]["path"]).read_bytes() == wav
        taught.add(json.loads(answer["tool_calls"][0]["function"]["arguments"])["to"])
    assert taught == {sample.sample_id for sample in samples} - held_out_ids(samples)
    tuned = Scripted(WRONG)
    evaluate(open_dataset(tmp_path / "tune/held-back"), [tuned], Condition())
    assert wavs_sent(tuned) == wavs_sent(system) - trained


def test_an_example_has_the_earlier_turns_in_openais_shape(tmp_path):
    first = row(0)
    earlier = SampleTurn(text="Hi"), SampleTurn("assistant", None, "Sent.", (Call("send", {}),))
    sample = replace(
        first, turns=(*earlier, *first.turns), context=Context("Be Ada.", "2026-01-02")
    )
    export_failures(run_of(sample), tmp_path / "tune", holds_back=False)
    (example,) = examples(tmp_path / "tune/train.jsonl")
    messages = example["messages"]
    assert [(each["role"], each.get("weight")) for each in messages] == [
        *(("system", None), ("user", None), ("assistant", 0), ("tool", None)),
        *(("assistant", 0), ("user", None), ("assistant", None)),
    ]
    assert messages[0]["content"].startswith("Be Ada.\n\nToday is 2026-01-02.")
    assert "To 0" not in json.dumps(example)
    TypeAdapter(list[ChatCompletionToolParam]).validate_python(example["tools"])
    adapter = TypeAdapter(list[ChatCompletionMessageParam])
    *_, user, answer = adapter.validate_python(messages)
    # These are checked only as they are read.
    assert [part["type"] for part in (*user["content"], *answer["tool_calls"])] == [
        "input_audio",
        "function",
    ]


def test_only_a_definite_right_answer_is_taught(tmp_path):
    any_text = {"name": "send", "arguments": {"to": {"$accept": [], "free_text": True}}}
    run = run_of(
        row(0),
        row(1, "none"),
        row(2, json.dumps({"alternatives": [[any_text]]})),
        row(3, json.dumps({"alternatives": [[{"name": "send"}]]})),
        row(4, '{"decisions": ["ask"]}'),
        row(5, tags={"label": "suggested"}),
        row(6, expectation=None),
        row(7),
        row(7, 'send(to=contains("7"))', sample_id="8"),
        system=Scripted(RuntimeError("down"), "other()"),
    )
    exported = export_failures(run, tmp_path / "tune", holds_back=False)
    assert (exported.examples, sorted(exported.left_out.values())) == (2, [1, 1, 1, 4])
    nothing, call = (each["messages"][-1] for each in examples(tmp_path / "tune/train.jsonl"))
    assert nothing == {"role": "assistant", "content": "NO_CALL"}
    assert call["tool_calls"][0]["function"] == {"name": "send", "arguments": '{"to": "7"}'}


def test_a_copy_in_another_voice_keeps_its_rows_half_and_its_unaccepted_label(tmp_path):
    logged = [row(n, tags={"label": "logged"}) for n in range(2)]
    spoken = (replace(text_copy(sample, "voice1"), turns=sample.turns) for sample in logged)
    with pytest.raises(VoiceprobeError, match="nobody has accepted"):
        export_failures(run_of(*spoken), tmp_path / "tune", holds_back=False)
    rows = [row(n, tags={"call_id": n // 2}) for n in range(4)]
    rows += [row(4), row(5, tags={"grown_from": "4"}), row(6), row(7, tags={"grown_from": "6"})]
    copies = [text_copy(sample, "voice1") for sample in rows]
    for seed in range(8):
        held = held_out_ids(copies, seed)
        sides = [copy.sample_id in held for copy in copies]
        assert sides[::2] == sides[1::2] and sum(sides) == 4


def test_other_audio_never_stands_in(tmp_path):
    (file := tmp_path / "own.ogg").write_bytes(sample_audio("direct/01").read_bytes())
    run = run_of(row(0, turns=(SampleTurn(audio=file),)))
    file.write_bytes(sample_audio("direct/02").read_bytes())
    with pytest.raises(VoiceprobeError, match=r"no failure to train on.*has changed"):
        export_failures(run, tmp_path / "tune", holds_back=False)
    assert [path.name for path in tmp_path.iterdir() if "tune" in path.name] == []
    assert b"no failure" in ZipFile(io.BytesIO(zipped_export(run, str))).read("README.txt")


def test_the_printed_commands_compare_two_models(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, to in ("before", "nobody"), ("after", "somebody"):
        answer = [{"name": "send", "arguments": {"to": to}}]
        (tmp_path / f"{name}.py").write_text(f"def agent(audio): return {answer}")
    run = run_of(*(row(number, 'send(to="somebody")') for number in range(4)))
    assert main(["report", str(run.path), "--fine-tuning", "my data"]) == 0
    printed = capsys.readouterr().out.replace("BEFORE", "before.py:agent")
    lines = printed.replace("AFTER", "after.py:agent").splitlines()
    test, compare = (shlex.split(line)[1:] for line in lines if line.startswith("  voiceprobe"))
    assert main(test) == 0
    capsys.readouterr()
    assert main(compare) == 0
    assert "100.0%" in capsys.readouterr().out
    # Again is harmless, and other data never replaces it.
    voiceprobe.report(run.path, fine_tuning="my data")
    with pytest.raises(VoiceprobeError, match="would be lost"):
        voiceprobe.report(run.path, fine_tuning="my data", all_rows=True)
    assert len(examples(tmp_path / "my data/train.jsonl")) == 2
    assert "train.jsonl" in ZipFile(io.BytesIO(zipped_export(run, str))).namelist()
