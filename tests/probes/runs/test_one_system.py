"""A figure is of one system, and takes in the trials that went badly."""

import json
from dataclasses import replace

import pytest

import voiceprobe
from tests.mock_server import MODEL, MockServer, failure
from tests.probes.runs.test_like_with_like import RIGHT, TOOLS, record, rows, run_of, system
from tests.running import converse, feeding, measure_latency
from tests.running import false_actions as probe
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.blocks import Finding
from voiceprobe.probes.datasets.sample import Dataset, SampleTurn
from voiceprobe.probes.format import label_of
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.outcomes import ToolMark, save_mark
from voiceprobe.probes.suite.false_actions.analysis import findings
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.probes.systems.catalogue import catalogue, presets
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.tools import Registry, Tool

SERVER = {"kind": "server", "url": "http://127.0.0.1:8000/v1", "model": "large"}
SILENCE = feeding(("silence",), 3, as_text=True)


def stored_as(path, fields, **facts):
    spec = SystemSpec.model_validate({"name": "a", "caller": SERVER} | fields)
    folder = RunFolder(path)
    folder.note(systems=folder.manifest().systems | {"a": spec.settings()}, **facts)
    return path


def scored(path, fields, **facts):
    run_of(rows(2), out=path)
    return stored_as(path, fields, **facts)


def idle(fields):
    return stored_as(probe(None, [system("")], SILENCE, tools=TOOLS).path, fields)


def counts(*runs):
    (row,) = voiceprobe.decide(runs)["systems"]
    return row["p95_ms"]["count"], row["false_actions"]["count"], " ".join(row["notes"])


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"caller": SERVER | {"model": "small"}}, "caller.model"),
        ({"caller": SERVER | {"extra_body": {"top_k": 1}}}, "caller.extra_body.top_k"),
        ({"prompt": "tagged"}, "prompt"),
        ({"aids": {"speech_gate": True}}, "aids.speech_gate"),
        ({"decoding": {"max_tokens": 8}}, "decoding.max_tokens"),
        ({"front_end": "ours:denoise"}, "front_end"),
    ],
)
def test_runs_of_other_settings_do_not_join(tmp_path, fields, named):
    first, timed = scored(tmp_path / "a", {}), scored(tmp_path / "t", fields, kind="latency")
    *held, notes = counts(first, timed, idle(fields))
    assert held == [0, 0]
    assert notes.count(f"other settings ({named})") == 2
    assert counts(timed, idle({}))[:2] == (2, 0)
    both = voiceprobe.decide([first, scored(tmp_path / "b", fields), timed])["systems"]
    assert [(row["accuracy"]["count"], row["p95_ms"]["count"]) for row in both] == [(2, 0), (2, 2)]


def test_two_prompts_of_one_system_are_weighed_against_each_other(tmp_path, capsys):
    runs = [str(scored(tmp_path / name, {"prompt": name})) for name in ("default", "tagged")]
    names = ["a (prompt: default)", "a (prompt: tagged)"]
    for asked, weighed in (["a"], names), (names[1:], names[1:]):
        flags = [word for name in asked for word in ("--system", name)]
        assert main(["compare", *runs, "--decide", "--json", *flags]) == 0
        assert [row["system"] for row in json.loads(capsys.readouterr().out)["systems"]] == weighed
    written = [scored(tmp_path / str(n), {"prompt": f"Be brief, {n}.\n{{tools}}"}) for n in (1, 2)]
    found = voiceprobe.decide(written)["systems"]
    assert [row["system"] for row in found] == ["a (prompt 1)", "a (prompt 2)"]


def test_setups_that_differ_in_aids_are_named_in_words(tmp_path):
    aided = catalogue()["instant"]
    fields = (spec.model_dump() | {"name": "a"} for spec in (aided.plain(), aided))
    runs = [scored(tmp_path / str(n), each) for n, each in enumerate(fields)]
    labels = [label_of(row | {"baseline": True}) for row in voiceprobe.decide(runs)["systems"]]
    assert labels == ["a (without aids, baseline)", "a (with 4 aids, baseline)"]


def test_settings_that_change_no_answer_are_no_bar(tmp_path):
    caller = SERVER | {"timeout_s": 9, "retries": 0, "api_key_env": "OTHER_KEY"}
    fields = {"caller": caller, "device": "cpu", "shortlist_size": 3, "baseline": True}
    runs = scored(tmp_path / "a", {}), scored(tmp_path / "t", fields, kind="latency")
    assert counts(*runs, scored(tmp_path / "b", fields), idle(fields))[:2] == (2, 3)


def test_false_actions_may_be_in_english_and_latency_may_not(tmp_path):
    german, timed = {"language": "de"}, scored(tmp_path / "t", {}, kind="latency")
    assert counts(scored(tmp_path / "a", german), timed, idle({}))[:2] == (0, 3)
    assert counts(scored(tmp_path / "b", {}), idle(german))[1] == 0


@pytest.mark.parametrize(("auto_was", "count"), [("cpu", 2), ("cuda", 0)])
def test_a_device_goes_by_where_the_model_ran(tmp_path, auto_was, count):
    def on(device, ran_on, **facts):
        fields = {"caller": presets()["smol"].caller, "device": device}
        loaded = {"a": {"devices": {"caller": ran_on}}}
        return scored(tmp_path / device, fields, loaded=loaded, **facts)

    assert counts(on("cpu", "cpu"), on("auto", auto_was, kind="latency"))[0] == count


@pytest.mark.parametrize(
    "busy", ["chat", pytest.param("transcriptions", marks=pytest.mark.acceptance)]
)
def test_a_servers_waits_count_in_the_latency_pass(tmp_path, busy):
    def answer(request):
        is_first_try = sum(busy in each.path for each in server.requests) % 2
        is_refused = busy in request.path and is_first_try
        return failure(503, headers={"Retry-After": 0.2}) if is_refused else RIGHT

    dataset = Dataset("set", tuple(rows(1, turns=(SampleTurn(audio=record(tmp_path / "a.wav")),))))
    with MockServer(answer) as server:
        part = {"kind": "server", "url": server.url, "model": MODEL}
        spec = SystemSpec.model_validate({"name": "a", "caller": part, "recogniser": part})
        run = measure_latency(dataset, [build_system(spec)], out=tmp_path / "run")
    (timing_ms,) = (each.timing_ms for each in run.records())
    assert voiceprobe.decide(run.path)["systems"][0]["p95_ms"]["value"] == timing_ms["total"]
    assert timing_ms["total"] >= 200
    assert not timing_ms.get("excluded")


def test_no_gate_passes_on_timed_requests_that_failed(tmp_path):
    run_of(rows(3), RIGHT, RuntimeError("odd"), RIGHT, out=tmp_path / "timed")
    RunFolder(tmp_path / "timed").note(kind="latency")
    assert voiceprobe.decide([run_of(rows(3)), tmp_path / "timed"], max_p95_ms=1e6)["gates_missed"]


@pytest.mark.parametrize("fault", ["fan(", RuntimeError("odd")])
def test_trials_with_no_readable_answer_may_have_been_actions(fault):
    run = probe(None, [system(*["", fault] * 10)], SILENCE | {"trials": 20}, tools=TOOLS)
    overall = findings(run)["systems"][0]["gate_off"]["overall"]
    assert overall["per_trial"]["interval"] == pytest.approx([0, 0.7007], abs=1e-4)
    assert overall["per_hour"]["interval"][1] > 0.7 * 720
    headline = next(block for block in blocks_of(run) if isinstance(block, Finding))
    assert "10 more" in headline.text
    assert "up to 70%" in str(headline)
    assert headline.tone == "doubtful"
    assert voiceprobe.decide(run.path, max_false_actions=0.3)["gates_missed"]
    assert not voiceprobe.decide(run.path, max_false_actions=0.8)["gates_missed"]


@pytest.mark.parametrize(
    ("conversations", "scripts", "mode", "verdict", "units"),
    [
        (1, 1, "continuous", "too_close", 1),
        (6, 6, "continuous", "worse", 6),
        (6, 1, "continuous", "too_close", 1),
        (1, 1, "rehydrated", "worse", 8),
    ],
)
def test_a_continuous_conversation_counts_once(conversations, scripts, mode, verdict, units):
    samples = tuple(
        replace(
            sample,
            turns=(SampleTurn(text=f"Fan {n % (8 * scripts)}"),),
            tags={"conversation": f"c{n // 8}", "turn": n % 8},
        )
        for n, sample in enumerate(rows(8 * conversations))
    )
    before, after = (
        converse(Dataset("set", samples), [system(answer)], Condition(), mode=mode).path
        for answer in (RIGHT, "No.")
    )
    found = voiceprobe.compare(before, after, fail_on_regression=True)
    assert (found["verdict"], found["difference"]["utterances"]) == (verdict, units)
    assert found["after"]["right"]["utterances"] == units
    assert found["gates_missed"]


def test_false_actions_resume_after_a_tool_is_marked(tmp_path):
    tools = [Tool(name, examples=(f"open the {name}",)) for name in ("door", "boot", "roof")]
    plan, out = feeding(("negated",), 3, as_text=True), tmp_path / "run"
    with pytest.raises(KeyboardInterrupt):
        probe(None, [system("", KeyboardInterrupt())], plan, tools=Registry(tools), out=out)
    for tool in tools:
        save_mark(tool.name, ToolMark(risk="high"))
        run = probe(None, [system("door()")], plan, tools=Registry(tools), out=out)
        save_mark(tool.name, ToolMark())
    assert len({each.text for each in run.records()}) == findings(run)["done"] == 3
