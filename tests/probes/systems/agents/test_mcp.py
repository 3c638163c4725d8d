"""Being an agent's tools, with the SDK's real client as the agent's."""

import asyncio
import json
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

import voiceprobe
from tests.mcp_clients import LEFT_OPEN, connected, free_port
from tests.support import COMMAND, tool, write_rows
from voiceprobe.probes.exchange import Prediction, Request
from voiceprobe.probes.registries import open_registry
from voiceprobe.probes.systems.agents import mcp_observer
from voiceprobe.probes.systems.agents.mcp_observer import (
    _Punctuality,
    ensure_served,
    observed,
    observing,
    url_at,
)
from voiceprobe.probes.systems.agents.mcp_server import ToolServer
from voiceprobe.probes.systems.agents.session import Event
from voiceprobe.probes.systems.chat.native_tools import native_call
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import registry_from_data
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.tools import Call

FAN, HORN = tool("fan", level={"type": "integer", "maximum": 5}), tool("sound hörn")
TOOLS = registry_from_data([FAN, HORN], "tools")


@pytest.fixture
def server():
    with ToolServer(TOOLS, 0) as running:
        yield running


@pytest.fixture
def agent(server):
    with connected(server.url) as client:
        client.list()
        yield client


def spec_of(port, wait_s=0):
    return SimpleNamespace(mcp_port=port, mcp_wait_s=wait_s)


def observe(port, work=lambda: None, reported=(), tools=TOOLS, respond=None, wait_s=0):
    def ask():
        work()
        return Prediction("Done.", tuple(native_call(*call) for call in reported))

    return observed(spec_of(port, wait_s), Request((), tools, respond=respond), ask)


def calls_of(prediction):
    return [str(call) for call in parse_output("", prediction.tool_calls).calls]


def post(url, arguments, **headers):
    params = {"name": "fan", "arguments": arguments}
    body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
    headers["Accept"] = "application/json, text/event-stream"
    headers.setdefault("Content-Type", "application/json")
    return httpx.post(url, content=json.dumps(body), headers=headers, trust_env=False, timeout=60)


def test_the_command_serves_prints_and_lets_another_process_observe(tmp_path):
    (file := tmp_path / "tools.json").write_text(json.dumps([FAN, HORN]))
    command = [*COMMAND, "mcp", "--tools", file, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            url = process.stdout.readline().split()[-1]
            with connected(url, "legacy") as agent:
                assert [each.name for each in agent.list()] == ["fan", "sound hörn"]
                assert agent.call("fan", level=9).is_error
                assert agent.call("\x1b[2J").is_error
                seen = observe(httpx.URL(url).port, lambda: agent.call("fan", level=2))
        finally:
            process.terminate()
        printed = process.stdout.read()
    assert calls_of(seen) == ["fan(level=2)"]
    assert "invalid fan(level=9)" in printed
    assert 'valid   fan(level=2)  [in a run]\n        -> {"status": "ok"}' in printed
    assert "\x1b" not in printed


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_calls_are_seen_as_they_were_made_and_answered_by_the_run(server, mode):
    told = []
    with connected(server.url, mode) as agent:

        def work():
            told.append(agent.call("fan", level="high", more=None).content[0].text)
            told.append(agent.call("sound hörn").content[0].text)
            agent.call("unheard_of")

        seen = observe(server.port, work, respond=lambda call: {"to": call.name})
    assert parse_output("", seen.tool_calls).calls == (
        Call("fan", {"level": "high", "more": None}),
        Call("sound hörn"),
        Call("unheard_of"),
    )
    assert told == ['{"to": "fan"}', '{"to": "sound hörn"}']
    assert seen.timing_ms["first_call"] > 0


@pytest.mark.parametrize("arguments", ['{"level": 2}', [2], {"level": "\ud800"}])
def test_a_call_that_the_sdk_refuses_is_unparsable(server, agent, arguments):
    seen = observe(server.port, lambda: post(server.url, arguments))
    assert parse_output("", seen.tool_calls).error


def test_a_fault_in_a_schema_is_told_to_the_agent():
    broken = registry_from_data([tool("fan", level={"multipleOf": "two"})], "broken")
    with ToolServer(broken, 0) as server, connected(server.url) as agent:
        assert "multipleOf" in agent.call("fan", level=2).content[0].text


def test_a_call_that_is_also_reported_counts_once(server, agent):
    def work():
        agent.call("fan", level=1)
        agent.call("fan", level=1)

    reported = [("fan", {"level": 1, "x": None}), ("mcp__car__fan", {"level": 1}), ("own", {})]
    seen = observe(server.port, work, reported)
    assert calls_of(seen) == ["fan(level=1)", "fan(level=1)", "own()"]
    assert seen.notes == ("The agent reported own, which never reached the MCP server.",)


def test_a_call_after_the_usual_wait_is_its_own_samples_and_lengthens_the_wait(
    server, agent, monkeypatch
):
    monkeypatch.setattr(mcp_observer, "_TRIAL_FACTOR", 3000)  # However slow this machine is.
    monkeypatch.setattr(mcp_observer, "_punctuality_by_port", {server.port: _Punctuality()})
    late = threading.Timer(0.3, lambda: agent.call("fan", level=1))
    seen = observe(server.port, late.start, wait_s=0.01)
    late.join()
    assert calls_of(seen) == ["fan(level=1)"]
    agent.call("fan", level=2)  # It belongs to no sample.
    after = observe(server.port, wait_s=0.01)
    assert calls_of(after) == []
    late_s = mcp_observer._punctuality_by_port[server.port].latest_s
    assert after.timing_ms["excluded"] >= 2000 * late_s
    assert late_s <= 0.01 or f"It called {late_s:.1f} s after its answer" in seen.notes[0]


def test_the_long_waits_end_with_the_first_call_or_after_three_answers():
    def waits_s(*delays_s):
        agent, waits = _Punctuality(), []
        for late_s in delays_s:
            agent.learn(late_s)
            waits.append(agent.wait_s(1, has_called=False))
        return waits

    assert waits_s(None, None, None, None) == [10, 10, 1, 1]
    assert waits_s(None, 0, None, 2.5, 0.1, 20) == [10, 1, 1, 5, 5, 30]


def test_samples_at_once_take_turns(server, agent):
    def sample(level):
        return calls_of(observe(server.port, lambda: agent.call("fan", level=level)))

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(sample, range(4))) == [[f"fan(level={n})"] for n in range(4)]


def test_a_sample_that_fails_lets_go(server, agent):
    with pytest.raises(ZeroDivisionError):
        observe(server.port, lambda: 1 / 0)
    assert calls_of(observe(server.port, lambda: agent.call("fan"))) == ["fan()"]


def test_an_agent_that_never_came_has_failed_whoever_else_read_the_tools(server):
    open_registry(server.url)
    with pytest.raises(VoiceprobeError, match="has not listed or called the tools"):
        observe(server.port)


def test_tools_that_are_not_the_samples_fail_it_or_are_noted(server, agent):
    other = registry_from_data([tool("fan", speed={"type": "integer"}), tool("wipe")], "other")
    with pytest.raises(VoiceprobeError, match="it lacks wipe; it has other arguments for fan"):
        observe(server.port, tools=other)
    (note,) = observe(server.port, tools=registry_from_data([FAN], "fewer")).notes
    assert "also has sound hörn" in note
    # One that lists them for each conversation gets the sample's.
    assert observe(server.port, agent.list, tools=other).notes == ()


def test_a_run_serves_the_port_if_nothing_does():
    ensure_served(port := free_port(), TOOLS)
    with connected(url_at(port)) as agent:
        assert calls_of(observe(port, lambda: agent.call("fan", level=1))) == ["fan(level=1)"]
    with pytest.raises(VoiceprobeError, match=f"Cannot serve the tools on port {port}"):
        ToolServer(TOOLS, port)


def test_a_server_that_stops_fails_the_sample(server):
    with pytest.raises(VoiceprobeError, match="calls may have been missed"):
        observe(server.port, server.__exit__)


def test_another_program_on_the_port_is_named():
    from websockets.sync.server import serve

    with serve(lambda link: link.send("Hello."), "127.0.0.1", 0) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        with pytest.raises(VoiceprobeError, match="is not this version's"):
            observe(other.socket.getsockname()[1])


def test_a_web_page_can_neither_call_nor_observe(server):
    def as_a_page():
        for arguments in {}, "malformed":
            assert post(server.url, arguments, Host="page.example").status_code == 421
            assert post(server.url, arguments, Origin="http://page.example").status_code == 403
            assert post(server.url, arguments, **{"Content-Type": "text/plain"}).status_code == 400

    assert post(server.url, {}).status_code == 200
    assert observe(server.port, as_a_page).tool_calls == ()
    address = f"ws://127.0.0.1:{server.port}/observe"
    with pytest.raises(InvalidStatus), connect(address, origin="http://page.example", proxy=None):
        pass


def test_a_session_has_each_call_once_and_none_is_hidden(server, agent):
    async def talk():
        session = SimpleNamespace()
        async with observing(session, spec_of(server.port), Request((), TOOLS)) as settle:
            session.events.put_nowait(Event("call", call=Call("car.fan", {"level": 1})))
            await asyncio.to_thread(agent.call, "fan", level=1)
            await asyncio.to_thread(agent.call, "fan", level=2)
            await session.events.put(Event("call", call=Call("fan", {"level": 2})))
            await session.events.put(Event("hidden", "A call was hidden."))
            await session.events.put(Event("call", call=Call("own")))
            assert await settle() == ()
        return [str(session.events.get_nowait().call) for _ in range(session.events.qsize())]

    assert asyncio.run(talk()) == ["fan(level=1)", "fan(level=2)", "own()"]


AGENT = """
from tests.mcp_clients import LEFT_OPEN, connected

class Ours:
    def __init__(self, url):
        self.tools_client = LEFT_OPEN.enter_context(connected(url))
        self.tools_client.list()

    def __call__(self, text):
        told = [self.tools_client.call("fan", level=int(n)) for n in text.split() if n.isdigit()]
        return " ".join(each.content[0].text for each in told) or "Hello."
"""


def test_an_agent_that_connects_once_is_scored_by_its_calls_alone(tmp_path):
    def row(text, *levels, **more):
        calls = [{"name": "fan", "arguments": {"level": level}} for level in levels]
        label = {"alternatives": [calls], "results": ["Whirr."]}
        return {"text": text, **({"expect": label} if calls else {"calls": []}), **more}

    earlier = [{"role": "user", "text": "fan 1"}, {"role": "assistant", "text": "Done."}]
    rows = [
        row("fan 2", 2),
        row("fan 3", 4),
        row("hi"),
        row("9 or 2", 2),
        row("5", 5, turns=earlier),
    ]
    (tmp_path / "agent.py").write_text(AGENT)
    (system := tmp_path / "ours.toml").write_text(f"""[ours.caller]
        kind = "python"
        target = "agent.py:Ours"
        options = {{ url = "{url_at(port := free_port())}" }}
        mcp_port = {port}
        mcp_wait_s = 0""")
    dataset = write_rows(tmp_path / "set.jsonl", rows)
    with LEFT_OPEN:
        results = voiceprobe.evaluate(dataset, system=system, tools=TOOLS).results
    assert [len(result.calls) for result in results] == [1, 1, 0, 2, 1]
    assert [result.verdict == "correct" for result in results] == [True, False, True, False, True]
    assert [result.reply for result in results[:2]] == ["Whirr.", '{"status": "ok"}']
