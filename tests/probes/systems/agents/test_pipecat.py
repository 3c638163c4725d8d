"""Faults and rare turns of RTVI, from a mock bot. test_examples.py has the real one."""

import asyncio
import json
import re
import threading
from contextlib import contextmanager

import pytest
from websockets.sync.server import serve

import voiceprobe
from tests.support import tool, write_systems
from voiceprobe.probes.exchange import Request
from voiceprobe.probes.systems.agents.dialogue import Dialogue
from voiceprobe.probes.systems.agents.frameworks import PipecatSpec
from voiceprobe.probes.systems.agents.pipecat import _packed, _unpacked
from voiceprobe.tools_registry.tools import Registry

TOOLS = [tool("unlock", "Unlock a door.", door={"type": "string"})]
RESPONSE = [("bot-llm-started", {}), ("bot-llm-text", {"text": "Done."}), ("bot-llm-stopped", {})]
EMPTY_RESPONSE = [RESPONSE[0], RESPONSE[2]]
HANG_UP = ("hang up", {})


def calling(**shown):
    return [
        *EMPTY_RESPONSE,
        ("llm-function-call-in-progress", {"tool_call_id": "1", **shown}),
        ("llm-function-call-stopped", {"tool_call_id": "1"}),
        *RESPONSE,
    ]


@contextmanager
def bot(script, received=None):
    """It speaks protobuf, and answers text with the script."""

    def converse(socket):
        for frame in socket:
            if isinstance(frame, str):
                return
            if 4 not in _unpacked(frame):
                continue
            message = json.loads(_unpacked(_unpacked(frame)[4])[1])
            if received is not None:
                received.append(message)
            answers = {"client-ready": [("bot-ready", {})], "send-text": script}
            for kind, data in answers.get(message["type"], []):
                if kind == "hang up":
                    return
                text = json.dumps({"label": "rtvi-ai", "type": kind, "data": data})
                socket.send(_packed({4: _packed({1: text.encode()})}))

    with serve(converse, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"ws://127.0.0.1:{server.socket.getsockname()[1]}"


def ask(script, route="/ws-client", received=None, settings=""):
    with bot(script, received) as url:
        table = f'[bot.caller]\nkind = "pipecat"\nurl = "{url}{route}"\nlead_in_s = 0'
        write_systems(f"{table}\n{settings}")
        return voiceprobe.run(text="Unlock the back door", system="bot", tools=TOOLS)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (calling(), "hid a call.*function_call_report_level"),
        (calling(function_name="unlock"), "arguments of unlock.*function_call_report_level"),
        ([*EMPTY_RESPONSE, *RESPONSE], "without reporting it.*function_call_report_level"),
        (RESPONSE, "may have hidden one.*reports_calls"),
        ([("error", {"error": "Out of credit", "fatal": False})], "Out of credit"),
        ([RESPONSE[0], HANG_UP], "dropped the connection"),
        ([("bot-llm-text", {})], "not RTVI"),
    ],
)
def test_a_fault_is_a_failure_with_its_cause(script, cause):
    assert re.search(cause, ask(script).error)


def test_a_bot_that_reports_its_calls_may_choose_to_make_none():
    result = ask(RESPONSE, settings="reports_calls = true")
    assert (result.error, result.calls, result.reply) == (None, [], "Done.")


def test_the_timing_probe_refuses_a_bot_that_may_hide_calls():
    with bot(RESPONSE) as url:
        write_systems(f'[bot.caller]\nkind = "pipecat"\nurl = "{url}/ws-client"')
        with pytest.raises(voiceprobe.VoiceprobeError, match="reports_calls"):
            voiceprobe.timing("bundled", system="bot")


def test_the_wrong_serializer_is_named():
    assert "set serializer" in ask(RESPONSE, route="/ws").error


def test_a_call_without_arguments_is_not_hidden_and_a_goodbye_is_no_fault():
    result = ask([*calling(function_name="unlock", arguments={}), HANG_UP])
    assert result.calls == [voiceprobe.Call("unlock", {})]


def test_a_call_that_is_left_to_the_client_is_answered():
    call = {"function_name": "unlock", "tool_call_id": "1", "args": {"door": "back"}}
    received = []
    result = ask([("llm-function-call", call), *RESPONSE], received=received)
    assert result.calls == [voiceprobe.Call("unlock", {"door": "back"})]
    assert received[-1]["type"] == "llm-function-call-result"
    assert received[-1]["data"]["tool_call_id"] == "1"


def test_only_a_reply_can_be_interrupted():
    turn = [("user-started-speaking", {}), ("bot-interrupted", {}), ("user-stopped-speaking", {})]

    async def kinds(url):
        spec = PipecatSpec(url=f"{url}/ws-client")
        async with Dialogue(spec.session(None, Request((), Registry([])))) as dialogue:
            await dialogue.write("Hello")
            await dialogue.wait_for("done", since_s=0, timeout_s=60)
        return [event.kind for event in dialogue.events]

    with bot([*turn, ("bot-started-speaking", {}), *turn, *EMPTY_RESPONSE]) as url:
        assert asyncio.run(kinds(url)) == [
            *("hearing", "busy"),
            *("busy", "hearing", "interrupted", "busy", "busy", "done"),
        ]
