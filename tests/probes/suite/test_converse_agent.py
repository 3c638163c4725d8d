"""`converse` with an agent, which has its own memory and takes its calls' results as it goes."""

import json

import pytest

import voiceprobe
from tests.http_agent import DROP, http_agent
from tests.support import write_rows
from voiceprobe.probes.execution.cluster.runner import ClusterRunner
from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.probes.systems.agents.kinds import HttpAgentSpec
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.tools import Call


def test_each_turn_is_asked_once_and_no_result_gives_the_label_away(tmp_path):
    conversations, results = [], []

    def counting(request):
        """It sets the fan to the number of turns that it has had."""
        said = [*(request.conversation.kept or ()), *(turn.text for turn in request.unsaid)]
        conversations.append(said)
        request.conversation.kept = said
        call = Call("setFanSpeed", {"level": len(said)})
        results.append(request.respond(call))
        return {"calls": [call.to_dict()], "reply": "Set."}

    def row(name, text, level):
        calls = [{"name": "setFanSpeed", "arguments": {"level": level}}]
        expect = {"alternatives": [calls], "results": [{"scripted": level}]}
        return json.dumps({"conversation": name, "text": text, "expect": expect})

    rows = tmp_path / "rows.jsonl"
    rows.write_text("\n".join([row("a", "one", 1), row("a", "seven", 7), row("b", "anew", 1)]))
    run = voiceprobe.converse(rows, system=counting, out=tmp_path / "run")
    assert [result.verdict for result in run.results] == ["correct", "wrong", "correct"]
    assert conversations == [["one"], ["one", "seven"], ["anew"]]
    assert results[0] == results[2] == {"scripted": 1}
    assert results[1]["status"] == "ok"
    assert "7" not in json.dumps(results[1])
    assert run.results[1].to_dict()["steps"][0]["results"] == [results[1]]


@pytest.mark.parametrize(
    ("mode", "dropped", "sent", "warning"),
    [
        ("continuous", None, ["abc"], "makes their calls again"),
        ("continuous", 2, ["ab", "abc"], "makes their calls again"),
        ("rehydrated", None, ["a", "ab", "abc"], "answers them again"),
    ],
)
def test_an_http_agent_gets_a_turn_twice_only_as_its_user_was_told(
    tmp_path, caplog, mode, dropped, sent, warning
):
    said = {}

    def answer(request):
        key = request.headers["X-Conversation-Id"]
        said[key] = said.get(key, "") + json.loads(request.body)["text"]
        call = Call("setFanSpeed", {"level": len(said[key])})
        return DROP if len(agent.sent) == dropped else {"calls": [call.to_dict()]}

    rows = [
        {
            "conversation": "one",
            "text": text,
            "calls": [Call("setFanSpeed", {"level": n}).to_dict()],
        }
        for n, text in enumerate("abc", 1)
    ]
    dataset, system = write_rows(tmp_path / "rows.jsonl", rows), tmp_path / "ours.toml"
    with http_agent(answer) as agent:
        system.write_text(f'[ours.caller]\nkind = "http"\nurl = "{agent.url}"\ntakes = "text"')
        run = voiceprobe.converse(dataset, system=system, mode=mode, out=tmp_path / "run")
    second = "failed" if dropped else "correct"
    assert [result.verdict for result in run.results] == ["correct", second, "correct"]
    assert list(said.values()) == sent
    assert warning in caplog.text


def test_a_cluster_refuses_an_agent_before_any_worker_is_asked():
    system = build_system(SystemSpec(name="ours", caller=HttpAgentSpec(url="http://127.0.0.1:1")))
    with pytest.raises(voiceprobe.VoiceprobeError, match="Run it without the cluster"):
        ClusterRunner(None, None, None, None).load(system, [], no_progress)
