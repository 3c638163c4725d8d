"""Conversations with the realtime APIs' own turn detection, through their SDKs, on mocks."""

import asyncio
import base64
import json

import numpy as np
import pytest
from google.genai import types
from openai.types.realtime import RealtimeClientEvent
from pydantic import TypeAdapter

from tests.probes.systems.servers.chats import HALL, KEY, KEY_VARIABLE, LIGHTS, spoken_pieces, tone
from tests.probes.systems.servers.socket_server import Close, socket_server
from voiceprobe.probes.exchange import Request
from voiceprobe.probes.systems.agents.dialogue import Dialogue
from voiceprobe.probes.systems.spec import GeminiLiveSpec, OpenAIRealtimeSpec, SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

pytestmark = pytest.mark.usefixtures("key")
READY = {"type": "session.updated"}


def talk(kind, url):
    """The events up to the first `done`, in a conversation that opens with a tone."""
    caller = kind(url=url, model="test", api_key_env=KEY_VARIABLE, speaks=True)
    request = Request((), LIGHTS, respond=lambda call: {"lit": call.arguments["room"]})

    async def hold():
        session = caller.session(SystemSpec(name="live", caller=caller), request)
        async with Dialogue(session) as dialogue:
            await dialogue.say(tone(0.1))
            assert await dialogue.wait_for("done", since_s=0, timeout_s=60)
        return dialogue.events

    return asyncio.run(hold())


def once(*replies):
    """At the third frame, so that the mock is sure to have kept those before it."""
    waiting = [replies, (), ()]
    return lambda: waiting.pop() if waiting else ()


def check(events):
    kinds = [event.kind for event in events]
    assert list(dict.fromkeys(kinds)) == ["busy", "call", "reply", "audio", "interrupted", "done"]
    assert [event.call for event in events if event.call] == [HALL]
    assert "".join(event.text for event in events) == "It is on."
    speech = np.concatenate([event.audio for event in events if event.audio is not None])
    assert len(speech) == pytest.approx(16000, abs=100)


def test_openai_detects_the_turn_gets_a_result_and_is_interrupted():
    call = {"type": "function_call", "call_id": "c1", "name": "light_on_2"}
    called = {"status": "completed", "output": [call | {"arguments": '{"room": "hall"}'}]}
    started = {"type": "input_audio_buffer.speech_started"}
    on_audio = once(
        started,
        {"type": "input_audio_buffer.speech_stopped"},
        {"type": "response.done", "response": called},
    )
    speaking = [
        {"type": "error", "error": {"code": "conversation_already_has_active_response"}},
        {"type": "response.output_audio_transcript.delta", "delta": "It is on."},
        *({"type": "response.output_audio.delta", "delta": piece} for piece in spoken_pieces()),
        started,
        {"type": "response.done", "response": {"status": "cancelled"}},
    ]

    def answer(event):
        if event["type"] == "session.update" and "reasoning" in event["session"]:
            return [{"type": "error", "error": {"message": "Unknown parameter: reasoning"}}]
        return {"session.update": [READY], "response.create": speaking}.get(
            event["type"]
        ) or on_audio()

    with socket_server(answer) as (url, connections):
        check(talk(OpenAIRealtimeSpec, url))
    first, *rest = connections[-1].messages
    for event in first, *rest:
        TypeAdapter(RealtimeClientEvent).validate_python(event)
    assert first["session"]["audio"]["input"]["turn_detection"] == {"type": "server_vad"}
    assert "input_audio_buffer.commit" not in [event["type"] for event in rest]
    frames = [base64.b64decode(event["audio"]) for event in rest if "audio" in event]
    assert len(frames[1]) == 2 * 480
    (result,) = (event["item"] for event in rest if "item" in event)
    assert (result["call_id"], json.loads(result["output"])) == ("c1", {"lit": "hall"})


def test_gemini_detects_the_turn_gets_a_result_and_is_interrupted(tls):
    call = {"id": "c1", "name": "light_on_2", "args": {"room": "hall"}}
    on_audio = once({"toolCall": {"functionCalls": [call]}})
    pcm = b"".join(map(base64.b64decode, spoken_pieces()))
    speech = {"inlineData": {"data": base64.b64encode(pcm).decode(), "mimeType": "audio/pcm"}}
    speaking = [
        {"outputTranscription": {"text": "It is on."}},
        {"modelTurn": {"parts": [speech]}},
        {"interrupted": True},
        {"turnComplete": True},
    ]

    def answer(message):
        sent = types.LiveClientMessage.model_validate(message)
        if sent.tool_response:
            return [{"serverContent": content} for content in speaking]
        return [{"setupComplete": {}}] if sent.setup else on_audio()

    with socket_server(answer, tls) as (url, connections):
        check(talk(GeminiLiveSpec, url))
    first, *later = connections[0].messages
    assert "disabled" not in json.dumps(first)
    rest = [*map(types.LiveClientMessage.model_validate, later)]
    assert all(sent.tool_response or sent.realtime_input.audio for sent in rest)
    ((result,),) = (sent.tool_response.function_responses for sent in rest if sent.tool_response)
    assert (result.id, result.response) == ("c1", {"output": {"lit": "hall"}})


def test_a_dropped_connection_is_a_failure_that_hides_the_key():
    def answer(event):
        return [READY] if event["type"] == "session.update" else [Close(1011, f"lost {KEY}")]

    with socket_server(answer) as (url, _), pytest.raises(VoiceprobeError, match="dropped") as told:
        talk(OpenAIRealtimeSpec, url)
    assert KEY not in str(told.value)
