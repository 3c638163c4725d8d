import base64
import datetime
import io
import wave

import pytest

from tests.mock_server import DROP, MODEL, MockServer, Raw, call, completion, failure, refusing_url
from tests.probes.systems.servers.chats import HALL, chat, conversation, model, parsed, tone
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.systems.catalogue import find_specs
from voiceprobe.probes.systems.servers.api import base_url
from voiceprobe.probes.systems.spec import Decoding
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Call


def sent(a_chat, **fields):
    with MockServer() as server:
        model(server.url, **fields).complete(a_chat)
    (request,) = server.requests
    return request


def answer(reply):
    with MockServer([reply]) as server:
        return model(server.url).complete(chat())


def test_the_default_request_is_minimal():
    assert sent(chat(tools=None), tool_choice="required").json == {
        "model": MODEL,
        "messages": [
            {"role": "system", "content": "Be brief."},
            {"role": "user", "content": "Lights."},
        ],
        "max_tokens": 256,
        "temperature": 0,
    }


def test_every_setting_is_sent():
    decoding = Decoding(max_tokens=9, temperature=None, top_p=0.9, repetition_penalty=1.1, seed=0)
    body = sent(
        chat(decoding=decoding),
        tool_choice="required",
        user_role="human",
        max_tokens_field="max_completion_tokens",
        extra_body={"modalities": ["text"]},
    ).json
    assert body.pop("messages")[1]["role"] == "human"
    assert [tool["function"]["name"] for tool in body.pop("tools")] == ["light_on_2", "light_on"]
    assert body == {
        "model": MODEL,
        "max_completion_tokens": 9,
        "top_p": 0.9,
        "repetition_penalty": 1.1,
        "seed": 0,
        "tool_choice": "required",
        "modalities": ["text"],
    }


@pytest.mark.parametrize("extra_body", [{"stream": True}, {"day": datetime.date(2026, 1, 1)}])
def test_an_extra_body_that_cannot_work_is_refused(extra_body):
    with pytest.raises(VoiceprobeError, match="extra_body"):
        sent(chat(), extra_body=extra_body)


def test_audio_goes_as_a_wav_before_its_text():
    request = sent(chat(Turn("user", audio=tone(), text="Which tool?")))
    audio, text = request.json["messages"][1]["content"]
    assert request.wavs == [tone().to_wav_bytes()]
    assert audio["input_audio"]["format"] == "wav"
    assert text == {"type": "text", "text": "Which tool?"}


def test_audio_can_go_as_a_data_url():
    request = sent(chat(Turn("user", audio=tone())), audio_part="audio_url")
    url = f"data:audio/wav;base64,{base64.b64encode(tone().to_wav_bytes()).decode()}"
    assert request.json["messages"][1]["content"] == [
        {"type": "audio_url", "audio_url": {"url": url}}
    ]


@pytest.mark.parametrize(
    ("duration_s", "frames"),
    [(2.5, [16000, 16000, 8000]), (2, [16000, 16000]), (1.01, [16160]), (0.05, [800])],
)
def test_pieces_lose_no_audio_and_leave_no_sliver(duration_s, frames):
    def count(wav):
        with wave.open(io.BytesIO(wav)) as file:
            return file.getnframes()

    request = sent(chat(Turn("user", audio=tone(duration_s))), audio_piece_s=1)
    assert [count(wav) for wav in request.wavs] == frames


def test_audio_that_the_server_would_cut_is_refused():
    with pytest.raises(VoiceprobeError, match=r"lasts 2\.0 s.*only 1 s"):
        sent(chat(Turn("user", audio=tone(2))), max_audio_s=1)


def test_earlier_calls_become_tool_messages():
    _, _, called, result, said, _ = sent(conversation()).json["messages"]
    (made,) = called["tool_calls"]
    assert made["function"] == {"name": "light_on_2", "arguments": '{"room": "hall"}'}
    assert result == {"role": "tool", "tool_call_id": made["id"], "content": '{"ok": true}'}
    assert said == {"role": "assistant", "content": "Done."}


def test_each_earlier_call_gets_a_result_of_its_own():
    first = Turn("user", text="Both.", calls=(HALL, Call("gone.tool")), results=("on",))
    _, _, called, *results, _ = sent(chat(first, Turn("user", text="Again."))).json["messages"]
    ids = [made["id"] for made in called["tool_calls"]]
    assert called["tool_calls"][1]["function"]["name"] == "gone_tool"
    assert {r["tool_call_id"]: r["content"] for r in results} == {ids[0]: "on", ids[1]: "{}"}


def test_text_beside_calls_is_kept_and_names_come_back():
    calls = [call("light_on_2", {"room": "hall"}), call("light_on", {"room": "den"})]
    reply = answer(completion("On it.", calls))
    assert reply.text == "On it."
    assert parsed(reply).calls == (HALL, Call("light_on", {"room": "den"}))
    assert not reply.notes
    assert not reply.timing_ms


@pytest.mark.parametrize(("arguments", "is_readable"), [(None, True), ("", True), ('{"ro', False)])
def test_arguments_are_passed_on_as_they_came(arguments, is_readable):
    reply = answer(completion(calls=[call("light_on_2", arguments)]))
    assert reply.tool_calls[0]["function"] == {"name": "light.on", "arguments": arguments}
    assert (parsed(reply).error is None) == is_readable


@pytest.mark.parametrize("calls", [[None], ["light_on"], [{"function": None}], "light_on"])
def test_a_malformed_call_is_a_parse_error(calls):
    assert parsed(answer(completion(calls=calls))).error


def test_an_output_that_was_cut_off_says_so():
    assert "max_tokens" in answer(completion("light_", finish_reason="length")).notes[0]


@pytest.mark.parametrize(
    "message",
    [
        {"content": [{"type": "text", "text": "N"}, {"type": "text", "text": "o."}]},
        {"content": None, "refusal": "No."},
        {"content": None, "refusal": None, "audio": {"transcript": "No."}},
    ],
)
def test_text_is_found_in_its_other_places(message):
    assert answer(Raw({"choices": [{"message": message}]})).text == "No."


@pytest.mark.parametrize(
    ("url", "base"),
    [
        ("http://127.0.0.1:1", "http://127.0.0.1:1/v1"),
        ("http://127.0.0.1:1/v1", "http://127.0.0.1:1/v1"),
        ("http://127.0.0.1:1/v1/chat/completions", "http://127.0.0.1:1/v1"),
        ("http://127.0.0.1:1/chat/completions", "http://127.0.0.1:1"),
        ("http://127.0.0.1:1/v1beta/openai", "http://127.0.0.1:1/v1beta/openai"),
    ],
)
def test_an_address_is_reduced_to_its_base(url, base):
    assert base_url(url) == base


def test_the_only_model_is_used_and_named():
    with MockServer(models=["solo"]) as server:
        reply = model(server.url.removesuffix("v1"), model="").complete(chat())
    assert server.requests[0].json["model"] == "solo"
    assert "solo" in reply.notes[0]


@pytest.mark.parametrize(("models", "words"), [(["a", "b"], "serves a, b"), ([], "no model")])
def test_no_model_is_chosen_for_the_user(models, words):
    with MockServer(models=models) as server, pytest.raises(VoiceprobeError, match=words):
        model(server.url, model="").load()


@pytest.mark.parametrize("listing", [failure(404), failure(403), DROP])
def test_loading_needs_no_list_of_models_and_asks_once(listing):
    with MockServer(models=listing) as server:
        loaded = model(server.url)
        loaded.load()
        loaded.load()
    assert (len(server.listings), server.requests) == (1, [])


def test_loading_says_when_nothing_listens():
    with refusing_url() as url, pytest.raises(VoiceprobeError, match="Start the server"):
        model(url).load()


def test_an_unusable_address_is_named():
    with pytest.raises(VoiceprobeError, match=r"ws://127\.0\.0\.1:1/v1 is a WebSocket"):
        model("ws://127.0.0.1:1").load()
    for port in "port", 99999:
        with pytest.raises(VoiceprobeError, match="65535"):
            find_specs([f"http://127.0.0.1:{port}"])


def test_a_local_server_is_not_sought_through_a_proxy(monkeypatch):
    with refusing_url() as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy)
        assert answer("Hello.").text == "Hello."


def speaking(data):
    message = {"content": None, "audio": {"id": "audio_1", "data": data, "transcript": "Hello."}}
    with MockServer([Raw(body={"choices": [{"message": message}]})]) as server:
        return model(server.url, speaks=True).complete(chat()), server.requests[0].json


def test_speech_is_asked_for_and_read_from_a_wav_of_unknown_length():
    wav, unknown = tone().to_wav_bytes(), b"\xff" * 4
    reply, body = speaking(
        base64.b64encode(wav[:4] + unknown + wav[8:40] + unknown + wav[44:]).decode()
    )
    assert body["modalities"] == ["text", "audio"]
    assert body["audio"] == {"voice": "alloy", "format": "wav"}
    assert (reply.text, reply.audio.to_wav_bytes(), reply.notes) == ("Hello.", wav, ())


@pytest.mark.parametrize("data", ["a", "bm90IGF1ZGlv"])
def test_speech_that_cannot_be_read_leaves_the_text_and_a_note(data):
    reply, _ = speaking(data)
    assert (reply.text, reply.audio) == ("Hello.", None)
    assert "The reply's audio" in reply.notes[0]
