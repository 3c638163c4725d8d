import asyncio
import base64
import logging

import numpy as np
import pytest
from openai.types.realtime import RealtimeClientEvent
from pydantic import TypeAdapter

from tests.mock_server import refusing_url
from tests.probes.systems.servers.chats import (
    HALL,
    KEY,
    KEY_VARIABLE,
    ROOM,
    chat,
    conversation,
    is_that_tone,
    parsed,
    read_case,
    spoken_pieces,
    tone,
)
from tests.probes.systems.servers.socket_server import Close, socket_server
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.systems.servers.openai_realtime import OpenAIRealtime
from voiceprobe.probes.systems.spec import OpenAIRealtimeSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry, Tool

pytestmark = pytest.mark.usefixtures("key")
CALL = {"type": "function_call", "name": "light_on_2", "arguments": '{"room": "hall"}'}
TEXT = {"type": "message", "content": [{"type": "output_text", "text": "On it."}]}


def done(*output, status="completed", **details):
    response = {"status": status, "status_details": details or None, "output": output}
    return {"type": "response.done", "response": response}


def service(*replies, **options):
    answers = {
        "session.update": [{"type": "session.created"}, {"type": "session.updated"}],
        "response.create": replies,
    }
    return socket_server(lambda event: answers.get(event["type"], ()), **options)


def model(url, **fields):
    fields = {"model": "gpt-test", "api_key_env": KEY_VARIABLE, **fields}
    return OpenAIRealtime(OpenAIRealtimeSpec(url=url, **fields))


def heard(connection):
    pieces = [base64.b64decode(event["audio"]) for event in connection.messages if "audio" in event]
    return np.frombuffer(b"".join(pieces), "<i2") / 32768


def test_audio_goes_in_and_calls_come_back(caplog):
    caplog.set_level(logging.DEBUG)
    delta = {"type": "response.output_text.delta", "delta": "On"}
    with service(delta, done(TEXT, CALL)) as (url, connections):
        reply = model(url).complete(chat(Turn("user", audio=tone(11))))
    assert (reply.text, parsed(reply).calls) == ("On it.", (HALL,))
    assert reply.timing_ms["excluded"] > 0 < reply.timing_ms["first_token"]
    assert reply.notes == ("OpenAI Realtime has no setting for temperature.",)
    assert KEY not in caplog.text

    (connection,) = connections
    assert connection.path == "/v1/realtime?model=gpt-test"
    assert connection.headers["Authorization"] == f"Bearer {KEY}"
    session = connection.messages[0]["session"]
    assert (session["instructions"], session["output_modalities"]) == ("Be brief.", ["text"])
    assert session["audio"]["input"]["turn_detection"] is None
    dotted = {"name": "light_on_2", "description": "Dotted.", "parameters": ROOM}
    assert session["tools"][0] == {"type": "function", **dotted}
    samples = heard(connection)
    assert len(samples) == 11 * 24000
    assert np.abs(np.fft.rfft(samples[:24000])).argmax() == 440


def test_earlier_turns_are_replayed_in_events_that_the_sdk_defines():
    with service(done(TEXT)) as (url, connections):
        model(url).complete(conversation())
    events = connections[0].messages
    for event in events:
        TypeAdapter(RealtimeClientEvent).validate_python(event)
    _, append, commit, called, result, said, asked, _ = [e.get("item", e) for e in events]
    assert ("audio" in append, commit["type"]) == (True, "input_audio_buffer.commit")
    assert (called["name"], called["call_id"]) == ("light_on_2", result["call_id"])
    assert result["output"] == '{"ok": true}'
    assert said["content"] == [{"type": "output_text", "text": "Done."}]
    assert asked["content"] == [{"type": "input_text", "text": "Again."}]


def test_each_chat_has_its_own_connection_and_short_audio_is_padded():
    with service(done(TEXT)) as (url, connections):
        realtime = model(url)
        realtime.complete(chat())
        realtime.complete(chat(Turn("user", audio=tone(0.02))))
    assert [len(heard(connection)) for connection in connections] == [0, 2400]


def test_it_works_where_an_event_loop_is_running():
    async def notebook_cell(url):
        return model(url).complete(chat())

    with service(done(TEXT)) as (url, _):
        assert asyncio.run(notebook_cell(url)).text == "On it."


def test_the_sdks_own_variable_is_not_read(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with service(done(TEXT)) as (url, connections):
        model(url, api_key_env=None).complete(chat())
    assert KEY not in str(connections[0].headers)


def test_an_incomplete_response_is_passed_on_with_a_note():
    cut = done(CALL | {"arguments": '{"ro'}, status="incomplete", reason="max_output_tokens")
    with service(cut) as (url, _):
        reply = model(url).complete(chat())
    assert parsed(reply).error
    assert "max_tokens" in reply.notes[-1]


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (done(CALL, status="failed", error={"code": "insufficient_quota"}), "quota is spent"),
        (done(CALL, status="cancelled", reason="turn_detected"), "cancelled: turn_detected"),
        ({"type": "error", "error": {"message": f"Bad key {KEY}"}}, r"Bad key \[key\]"),
        (Close(1011, "Overloaded"), " dropped the connection: .*Overloaded"),
        (Close(1008, "Not allowed"), " failed: .*Not allowed"),
    ],
)
def test_a_failure_is_an_error_and_not_an_answer(reply, words):
    with service(reply) as (url, _), pytest.raises(VoiceprobeError, match=words):
        model(url).complete(chat())


@pytest.mark.parametrize(
    ("reason", "words"), [("max_output_tokens", "cut off"), ("content_filter", "content filter")]
)
def test_an_empty_incomplete_response_is_a_failure(reason, words):
    empty = service(done(status="incomplete", reason=reason))
    with empty as (url, _), pytest.raises(VoiceprobeError, match=words):
        model(url).complete(chat())


def test_a_call_can_be_forced_on_a_schema_that_the_service_takes():
    timer = Registry([Tool(**tool) for tool in read_case("schema-refused-by-server/tools.json")])
    with service(done(TEXT)) as (url, connections):
        model(url).complete(chat(tools=timer, forces_call=True))
        model(url, tool_choice="required").complete(chat())
        model(url).complete(chat())
    updates = [TypeAdapter(RealtimeClientEvent).validate_python(c.messages[0]) for c in connections]
    assert [update.session.tool_choice for update in updates] == ["required", "required", None]
    assert "anyOf" not in updates[0].session.tools[0].parameters


def test_reasoning_is_curbed_until_the_model_refuses_the_setting():
    def answer(event):
        if "reasoning" in event.get("session", ()):
            return [{"type": "error", "error": {"message": "No.", "param": "session.reasoning"}}]
        answers = {"session.update": [{"type": "session.updated"}], "response.create": [done(TEXT)]}
        return answers.get(event["type"], ())

    with socket_server(answer) as (url, connections):
        realtime = model(url)
        assert [realtime.complete(chat()).text for _ in range(2)] == ["On it."] * 2
    asked = [connection.messages[0]["session"].get("reasoning") for connection in connections]
    assert asked == [{"effort": "minimal"}, None, None]


def test_a_refused_key():
    refusing = service(refusal=(401, f"Bad key {KEY}"))
    with refusing as (url, _), pytest.raises(VoiceprobeError, match=r"\[key\].*key was refused"):
        model(url).complete(chat())


def test_a_service_that_is_silent_or_absent():
    with service() as (url, _), pytest.raises(VoiceprobeError, match=r"within 0\.5 s"):
        model(url, timeout_s=0.5).complete(chat())
    with refusing_url() as url, pytest.raises(VoiceprobeError, match="Cannot connect"):
        model(url).complete(chat())


def test_an_assistants_turn_cannot_be_audio():
    turns = (Turn("assistant", audio=tone()), Turn("user", text="Yes."))
    with service() as (url, _), pytest.raises(VoiceprobeError, match="only as text"):
        model(url).complete(chat(*turns))


def test_it_speaks_only_when_asked():
    deltas = [{"type": "response.output_audio.delta", "delta": piece} for piece in spoken_pieces()]
    said = {"type": "message", "content": [{"type": "output_audio", "transcript": "On it."}]}
    with service(*deltas, done(said)) as (url, connections):
        reply = model(url, speaks=True, voice="marin").complete(chat())
        assert model(url).complete(chat()).audio is None
    assert (reply.text, is_that_tone(reply.audio)) == ("On it.", True)
    assert 0 < reply.speech_timing.first_audio_ms < 60_000
    speaking, silent = (connection.messages[0] for connection in connections)
    session = TypeAdapter(RealtimeClientEvent).validate_python(speaking).session
    assert (session.output_modalities, session.audio.output.voice) == (["audio"], "marin")
    assert "output" not in silent["session"]["audio"]
