import base64
import logging

import pytest
from google.genai import types

from tests.probes.systems.servers.chats import (
    HALL,
    KEY,
    KEY_VARIABLE,
    chat,
    conversation,
    is_that_tone,
    parsed,
    read_case,
    spoken_pieces,
    tone,
)
from tests.probes.systems.servers.socket_server import Close, socket_server
from voiceprobe.probes.audio.clip import to_int16
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.systems.servers.gemini_live import GeminiLive, declaration
from voiceprobe.probes.systems.spec import GeminiLiveSpec
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Tool

pytestmark = pytest.mark.usefixtures("key")
CALL = {"toolCall": {"functionCalls": [{"name": "light_on_2", "args": {"room": "hall"}}]}}
END = {"serverContent": {"turnComplete": True}}


def ask(tls, a_chat, *replies, **fields):
    """The reply, the connection, and what the client sent, read with the SDK's own types."""

    def answer(message):
        if "setup" in message:
            return [{"setupComplete": {}}]
        said = types.LiveClientMessage.model_validate(message).realtime_input
        return replies if said and (said.activity_end is not None or said.text) else ()

    with socket_server(answer, tls) as (url, connections):
        spec = GeminiLiveSpec(url=url, model="gemini-test", api_key_env=KEY_VARIABLE, **fields)
        reply = GeminiLive(spec).complete(a_chat)
    (connection,) = connections
    return reply, connection, list(map(read, connection.messages))


def read(message):
    # The SDK sends this field, but its type for a setup lacks it.
    if setup := message.get("setup"):
        message = {"setup": {k: v for k, v in setup.items() if k != "realtimeInputConfig"}}
    return types.LiveClientMessage.model_validate(message)


def says(text):
    return {"serverContent": {"outputTranscription": {"text": text}}}


def test_audio_goes_in_and_a_call_ends_the_wait(tls, caplog):
    caplog.set_level(logging.DEBUG)
    reply, connection, sent = ask(tls, chat(Turn("user", audio=tone(1.5))), says("On it."), CALL)
    assert (reply.text, parsed(reply).calls, reply.notes) == ("On it.", (HALL,), ())
    assert reply.timing_ms["excluded"] > 0 < reply.timing_ms["first_token"]
    assert connection.headers["x-goog-api-key"] == KEY
    assert KEY not in caplog.text + connection.path

    setup = sent[0].setup
    assert setup.model == "models/gemini-test"
    assert setup.system_instruction.parts[0].text == "Be brief."
    assert (setup.generation_config.temperature, setup.generation_config.max_output_tokens) == (
        0,
        256,
    )
    assert setup.generation_config.thinking_config.thinking_budget == 0
    detection = connection.messages[0]["setup"]["realtimeInputConfig"]
    assert types.RealtimeInputConfig.model_validate(detection).automatic_activity_detection.disabled
    dotted, _ = setup.tools[0].function_declarations
    assert (dotted.name, dotted.parameters.required) == ("light_on_2", ["room"])
    assert dotted.behavior == types.Behavior.BLOCKING
    start, *pieces, end = [message.realtime_input for message in sent[1:]]
    assert None not in (start.activity_start, end.activity_end)
    assert {piece.audio.mime_type for piece in pieces} == {"audio/pcm;rate=16000"}
    assert b"".join(piece.audio.data for piece in pieces) == to_int16(tone(1.5).samples).tobytes()


def test_earlier_turns_are_history_and_a_spoken_answer_is_text(tls):
    thought = {"text": "Hmm.", "thought": True}
    sound = {"inlineData": {"data": base64.b64encode(b"00").decode(), "mimeType": "audio/pcm"}}
    speaks = {"serverContent": {"modelTurn": {"parts": [thought, sound]}}}
    reply, _, sent = ask(tls, conversation(), speaks, says("Which "), says("room?"), END)
    assert (reply.text, reply.tool_calls) == ("Which room?", ())
    setup, history, last = sent
    assert setup.setup.history_config.initial_history_in_client_content
    assert last.realtime_input.text == "Again."
    turns = history.client_content.turns
    assert [turn.role for turn in turns] == ["user", "model", "user", "model"]
    spoken, called, result, said = [turn.parts[0] for turn in turns]
    assert spoken.inline_data.data == to_int16(tone().samples).tobytes()
    assert (called.function_call.name, called.function_call.args) == ("light_on_2", HALL.arguments)
    assert (result.function_response.response, said.text) == ({"output": {"ok": True}}, "Done.")


def test_a_malformed_call_is_not_taken_for_no_call(tls):
    ending = {"turnComplete": True, "turnCompleteReason": "MALFORMED_FUNCTION_CALL"}
    reply, _, _ = ask(tls, chat(), {"serverContent": ending})
    assert parsed(reply).error
    assert "MALFORMED_FUNCTION_CALL" in reply.notes[0]


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (Close(1007, f"API key not valid: {KEY}"), r"API key not valid: \[key\]"),
        (Close(1011, "You exceeded your current quota."), "quota is spent"),
        (Close(1012, "Restarting"), " dropped the connection: .*Restarting"),
        (Close(1000, ""), "Gemini Live failed"),
    ],
)
def test_a_close_before_the_end_is_an_error(tls, reply, words):
    with pytest.raises(VoiceprobeError, match=words):
        ask(tls, chat(), says("I will"), reply)


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (
            {"serverContent": END["serverContent"] | {"turnCompleteReason": "BLOCKLIST"}},
            "BLOCKLIST",
        ),
        (END | {"usageMetadata": {"thoughtsTokenCount": 256}}, "while the model was thinking"),
    ],
)
def test_an_empty_turn_with_a_cause_is_a_failure(tls, reply, words):
    with pytest.raises(VoiceprobeError, match=words):
        ask(tls, chat(), reply)


def test_a_tuple_keeps_the_types_of_its_items():
    (colour,) = read_case("tuple-item-types/tools.json")
    rgb = declaration(Tool(**colour))["parameters"]["properties"]["rgb"]
    assert rgb == {"type": "ARRAY", "minItems": 3, "maxItems": 3, "items": {"type": "INTEGER"}}
    pair = {"prefixItems": [{"$ref": "#/$defs/name"}, {"type": ["number"]}]}
    schema = {"properties": {"pair": pair}, "$defs": {"name": {"type": "string"}}}
    declared = declaration(Tool("set", parameters=schema))["parameters"]["properties"]["pair"]
    assert declared["items"] == {"anyOf": [{"type": "STRING"}, {"type": "NUMBER"}]}
    assert "prefixItems" in declared["description"]


def test_a_silent_service_times_out(tls):
    with pytest.raises(VoiceprobeError, match=r"within 0\.5 s"):
        ask(tls, chat(), timeout_s=0.5)


def test_an_address_without_tls_is_refused():
    with pytest.raises(VoiceprobeError, match="only over TLS"):
        GeminiLive(GeminiLiveSpec(url="ws://127.0.0.1:1", model="x")).load()


def test_every_bundled_tool_can_be_declared():
    for tool in bundled_registry():
        parameters = types.FunctionDeclaration.model_validate(declaration(tool)).parameters
        declared = parameters.properties if parameters else {}
        assert declared.keys() == tool.parameters["properties"].keys()


def test_what_geminis_schema_lacks_is_followed_or_told():
    properties = {
        "level": {"$ref": "#/$defs/level"},
        "tags": {"type": ["array", "null"], "uniqueItems": True},
        "either": {"type": ["string", "number"]},
    }
    schema = {"properties": properties, "$defs": {"level": {"enum": [1, 2]}}}
    assert declaration(Tool("set", parameters=schema))["parameters"]["properties"] == {
        "level": {"type": "INTEGER", "description": '{"enum": [1, 2]}'},
        "tags": {"type": "ARRAY", "nullable": True, "items": {"type": "STRING"}},
        "either": {"anyOf": [{"type": "STRING"}, {"type": "NUMBER"}]},
    }


def test_its_speech_is_kept_only_when_asked(tls):
    parts = [{"inlineData": {"mimeType": "audio/pcm", "data": piece}} for piece in spoken_pieces()]
    replies = *({"serverContent": {"modelTurn": {"parts": [p]}}} for p in parts), says("Hi."), END
    reply, _, sent = ask(tls, chat(), *replies, speaks=True, voice="Kore")
    assert (reply.text, is_that_tone(reply.audio)) == ("Hi.", True)
    assert 0 < reply.speech_timing.first_audio_ms < 60_000
    voice = sent[0].setup.generation_config.speech_config.voice_config
    assert voice.prebuilt_voice_config.voice_name == "Kore"
    assert ask(tls, chat(), *replies)[0].audio is None
