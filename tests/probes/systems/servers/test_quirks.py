"""Servers that drop, cut or refuse a part of the request, as their sources say that they do."""

import json
import os
import shlex
from concurrent.futures import ThreadPoolExecutor

import jinja2
import pytest

from tests.mock_server import MODEL, MockServer, Raw, call, completion, failure
from tests.probes.systems.servers.chats import ROOM, chat, model, parsed, read_case, tone
from voiceprobe.probes.exchange import Context, Request, Turn
from voiceprobe.probes.runtime.http import HttpClient
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.probes.systems.definitions import revise
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.spec import Decoding, SystemSpec
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.tools import Registry, Tool

BELL = Registry([Tool("ring", "", {"type": "object", "properties": {}})])
SAID = Turn("user", text="Lights.")
SPOKEN = Turn("user", audio=tone())
VLLM = Raw({"data": [{"id": MODEL, "owned_by": "vllm"}]})
SWITCH = {"enable_thinking": False}


class Template:
    """Counts what it renders: a token for 4 bytes, and 750 for a clip."""

    def __init__(self, drops=(), context=10**6, cached=None, bytes_per_token=4):
        self.drops, self.context, self.cached = drops, context, cached
        self.bytes_per_token, self.last = bytes_per_token, b""

    def __call__(self, request):
        body = request.json
        parts = [] if "tools" in self.drops else [body.get("tools", "")]
        for message in body["messages"]:
            if message["role"] not in self.drops:
                content = message["content"]
                parts += [p.get("text") for p in content] if type(content) is list else [content]
        prompt = json.dumps(parts, ensure_ascii=False).encode()
        tokens = min(len(prompt) // self.bytes_per_token + 750 * len(request.wavs), self.context)
        reused = len(os.path.commonprefix([prompt, self.last]))  # noqa: RUF071
        reused //= self.bytes_per_token
        self.last = prompt
        usage = {
            None: {"prompt_tokens": tokens},
            "apart": {"prompt_tokens": tokens - reused, "cache_read_input_tokens": reused},
            "untold": {"prompt_tokens": max(1, tokens - reused)},
        }[self.cached]
        return completion("NO_CALL", usage=usage)


def system_at(server, **fields):
    caller = {"kind": "server", "url": server.url, "model": MODEL}
    return build_system(SystemSpec(name="served", caller=caller | fields))


def preset_at(server, name, **fields):
    return build_system(revise(presets()[name], {"caller": {"url": server.url, **fields}}, name))


def refusing(is_refused, refusal):
    return MockServer(lambda request: refusal if is_refused(request) else "NO_CALL")


def has_system(request):
    return request.json["messages"][0]["role"] == "system"


REQUESTS = {
    "a tiny tool": Request((SAID,), BELL),
    "152 tools": Request((SAID,), bundled_registry()),
    "audio": Request((SPOKEN,), BELL),
    "a long prompt": Request((SAID,), BELL, Context("Be kind to every guest. " * 900)),
    "Thai": Request((Turn("user", text="เปิดไฟในห้องนั่งเล่น" * 200),), BELL),
}


@pytest.mark.parametrize("cached", [None, "apart", "untold"])
@pytest.mark.parametrize("asked", REQUESTS)
def test_dropped_tools_go_in_the_prompt_and_are_not_sent_again(asked, cached):
    request = REQUESTS[asked]
    with MockServer(Template(["tools"], cached=cached)) as server:
        system = system_at(server)
        first = system.predict(request)
        sent = len(server.requests)
        second = system.predict(request)
    (again,) = server.requests[sent:]
    name = next(iter(request.tools)).name
    assert "tools" not in again.json
    assert f"{name}(" in again.json["messages"][0]["content"]
    for prediction in first, second:
        assert f"{name}(" in prediction.prompt
        assert "drops native tools" in prediction.notes[0]
    assert ("excluded" in first.timing_ms, "excluded" in second.timing_ms) == (True, False)


@pytest.mark.parametrize("cached", [None, "apart", "untold"])
@pytest.mark.parametrize("asked", REQUESTS)
def test_a_server_that_reads_everything_raises_no_alarm(asked, cached):
    with MockServer(Template(cached=cached, bytes_per_token=8)) as server:
        system = system_at(server)
        predictions = [system.predict(REQUESTS[asked])]
        sent = len(server.requests)
        predictions.append(system.predict(REQUESTS[asked]))
    assert [prediction.notes for prediction in predictions] == [(), ()]
    assert len(server.requests) == sent + 1


@pytest.mark.parametrize("usage", [None, {"prompt_tokens": 0}, {"prompt_tokens": 10}, "many"])
def test_counts_that_say_nothing_are_not_taken_for_dropping(usage):
    with MockServer([completion("NO_CALL", usage=usage)]) as server:
        assert system_at(server).predict(REQUESTS["152 tools"]).notes == ()


def test_threads_and_later_systems_share_what_was_learned():
    with MockServer(Template(["tools"]), models=VLLM) as server, ThreadPoolExecutor(4) as pool:
        predictions = list(pool.map(system_at(server).predict, [REQUESTS["audio"]] * 4))
        sent = len(server.requests)
        predictions.append(system_at(server).predict(REQUESTS["audio"]))
    assert all("drops native tools" in prediction.notes[0] for prediction in predictions)
    assert (len(server.requests), sum(bool(r.wavs) for r in server.requests)) == (sent + 1, 5)


@pytest.mark.parametrize(
    ("native_tools", "context"), [(True, 4096), (True, 3000), (False, 4095), (False, 5120)]
)
def test_a_cut_prompt_is_never_scored(native_tools, context):
    with MockServer(Template(context=context)) as server:
        system = system_at(server, native_tools=native_tools)
        for _ in range(2):
            with pytest.raises(VoiceprobeError, match=f"cut the prompt to {context} tokens"):
                system.predict(REQUESTS["152 tools"])
        assert system.predict(REQUESTS["a tiny tool"]).raw == "NO_CALL"


def test_a_cpu_gets_time_to_read_a_long_prompt_once(monkeypatch):
    limits_s, send = [], HttpClient._send

    def record(client, method, path, timeout_s, **request):
        limits_s.append(timeout_s)
        return send(client, method, path, timeout_s, **request)

    def limit_s(system):
        system.predict(REQUESTS["152 tools"])
        return limits_s[-1]

    monkeypatch.setattr(HttpClient, "_send", record)
    with MockServer(models=Raw({"data": [{"id": MODEL, "owned_by": "llamacpp"}]})) as server:
        assert limit_s(system_at(server)) > 1000
        assert (limit_s(system_at(server)), limit_s(system_at(server, timeout_s=9))) == (120, 9)


def test_a_format_that_overflows_gives_way_to_the_short_one():
    too_long = failure(400, "This model's maximum context length is 8192 tokens.")
    with refusing(lambda request: len(request.body) > 40_000, too_long) as server:
        system = system_at(server, model="Qwen/Qwen3-8B", native_tools=False)
        notes = [system.predict(REQUESTS["152 tools"]).notes[0] for _ in range(2)]
    assert all("shorter default prompt" in note for note in notes)
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    "refusal",
    [
        failure(400, '"auto" tool choice requires --enable-auto-tool-choice to be set'),
        failure(500, "tools param requires --jinja flag"),
        failure(400, "registry.ollama.ai/library/gemma3:latest does not support tools"),
        failure(400, "Invalid 'tools': array too long. Expected an array with maximum length 128"),
    ],
)
def test_refused_tools_go_in_the_prompt(refusal):
    with refusing(lambda request: "tools" in request.json, refusal) as server:
        system = system_at(server)
        predictions = [system.predict(REQUESTS["152 tools"]) for _ in range(2)]
    assert ["tools" in request.json for request in server.requests] == [True, False, False]
    assert all("put in the prompt" in prediction.notes[0] for prediction in predictions)


@pytest.mark.parametrize("turn", [SAID, SPOKEN])
def test_a_dropped_system_message_opens_the_users_turn(turn):
    with MockServer(Template(["system", "tools"])) as server:
        prediction = system_at(server).predict(Request((turn,), BELL))
    (message,) = server.requests[-1].json["messages"]
    assert (message["role"], "ring(" in str(message["content"])) == ("user", True)
    assert "reads no system message" in prediction.notes[-1]


def test_voxtral_gets_no_system_message_beside_audio_and_no_template_switch():
    def answer(request):
        if "chat_template_kwargs" in request.json:
            return failure(400, "chat_template is not supported for Mistral tokenizers.")
        if has_system(request) and request.wavs:
            return failure(400, "System messages are not yet allowed when audio is present")
        return "NO_CALL"

    with MockServer(answer, models=VLLM) as server:
        system = system_at(server)
        system.predict(REQUESTS["audio"])
        system.predict(REQUESTS["a tiny tool"])
    spoken, typed = server.requests[-2:]
    rules, audio = spoken.json["messages"][0]["content"]
    assert (rules["text"], audio["type"]) == (typed.json["messages"][0]["content"], "input_audio")


def test_kimi_audio_hears_the_tools_and_every_turn():
    one_clip = failure(400, "At most 1 audio(s) may be provided in one prompt.")
    turns = (SPOKEN, Turn("assistant", text="Which?"), SPOKEN)
    with refusing(lambda request: len(request.wavs) > 1, one_clip) as server:
        prediction = preset_at(server, "kimi-audio").predict(Request(turns, BELL))
    sent = server.requests[-1]
    assert len(sent.wavs[0]) > 2 * len(tone().to_wav_bytes())
    assert "joined" in prediction.notes[0]
    command = shlex.split(presets()["kimi-audio"].serve)
    template = jinja2.Template(command[command.index("--chat-template") + 1])
    prompt = template.render(conversation=sent.json["messages"])
    assert not has_system(sent)
    assert prompt.index("ring(") < prompt.index("Which?") < prompt.index("input_audio")


@pytest.mark.parametrize("name", ["openai-audio", "step-audio-2"])
def test_the_bundled_tools_fit(name):
    with MockServer() as server:
        preset_at(server, name).predict(Request((SPOKEN,), bundled_registry()))
    (request,) = server.requests
    assert "tools" not in request.json
    assert 10_000 < len(request.json["messages"][0]["content"]) < 30_000


def test_openais_audio_model_answers_text_and_speaks_when_asked():
    def answer(request):
        if request.wavs or "audio" in request.json.get("modalities", ()):
            return completion(audio={"transcript": "Hello."})
        words = "This model requires that either input content or output modality contain audio."
        return failure(400, words)

    with MockServer(answer) as server:
        silent = preset_at(server, "openai-audio")
        typed = silent.predict(REQUESTS["a tiny tool"])
        silent.predict(REQUESTS["audio"])
        preset_at(server, "openai-audio", speaks=True).predict(REQUESTS["audio"])
    assert (typed.raw, typed.reply_audio) == ("Hello.", None)
    assert ["audio" in request.json for request in server.requests] == [False, True, False, True]


def test_openais_reasoning_model_needs_no_settings():
    def answer(request):
        body = request.json
        if "max_tokens" in body:
            return failure(400, "Unsupported parameter. Use 'max_completion_tokens' instead.")
        if "temperature" in body:
            return failure(400, "Unsupported value: 'temperature' does not support 0")
        if body.get("reasoning_effort") == "none":
            return "Hello."
        usage = {"completion_tokens_details": {"reasoning_tokens": 256}}
        return completion("", finish_reason="length", usage=usage)

    with MockServer(answer) as server:
        reply = model(server.url).complete(chat())
    assert (reply.text, reply.notes) == (
        "Hello.",
        ("The model takes no temperature, so its own was used.",),
    )


@pytest.mark.parametrize("thought", [{"reasoning_content": "Hm"}, {"text": "<think>\nHm"}])
@pytest.mark.parametrize(("models", "requests"), [([MODEL], 3), (VLLM, 6)])
def test_thinking_is_switched_off(thought, models, requests):
    def answer(request):
        is_off = request.json.get("chat_template_kwargs") == SWITCH
        usage = {"prompt_tokens": len(request.body) // 3} if models is VLLM else None
        off = completion("Hello.", usage=usage)
        return off if is_off else completion(finish_reason="length", **thought)

    with MockServer(answer, models) as server:
        served = model(server.url)
        assert [served.complete(chat()).text for _ in range(2)] == ["Hello."] * 2
        assert len(server.requests) <= requests
        with pytest.raises(VoiceprobeError, match=r"while the model was thinking.*4096"):
            served.complete(chat(decoding=Decoding(thinking=True)))
    assert "thinking" not in server.requests[-1].json


def test_a_refused_switch_is_dropped_for_good():
    def answer(request):
        if "chat_template_kwargs" in request.json:
            return Raw({"detail": "Unexpected fields in the request"}, 422)
        return completion("Hello.", reasoning="Hm.")

    with MockServer(answer) as server:
        served = model(server.url)
        replies = [served.complete(chat()) for _ in range(2)]
    assert sum("chat_template_kwargs" in request.json for request in server.requests) == 1
    assert all("thought before it answered" in reply.notes[0] for reply in replies)


def test_thinking_brings_room_unless_a_limit_is_given():
    def limit(**decoding):
        return revise(presets()["ultravox"], {"decoding": decoding}, "").decoding.max_tokens

    assert (limit(thinking=True), limit(thinking=True, max_tokens=256)) == (4096, 256)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (completion("", finish_reason="length"), "cut off before the model answered"),
        (completion("I", finish_reason="length", reasoning="Hm"), "while the model was thinking"),
        (completion(None, finish_reason="content_filter"), "content filter"),
        (completion("", usage={"completion_tokens": 40}), "wrote 40 tokens"),
    ],
)
def test_a_reply_with_no_answer_is_a_failure(reply, cause):
    with MockServer([reply]) as server, pytest.raises(VoiceprobeError, match=cause):
        model(server.url).complete(chat())


def test_a_lost_call_is_unparsable_and_silence_is_not():
    message = read_case("empty-reply-scored-correct/reply.json")
    thought = message["reasoning"]

    def error(reply):
        with MockServer([reply]) as server:
            return parsed(model(server.url).complete(chat())).error

    assert error(Raw({"choices": [{"message": message, "finish_reason": "stop"}]}))
    assert error(completion(f"<think>{thought}</think>"))
    assert error(completion("On it.", finish_reason="tool_calls"))
    assert error(completion("<think>The user wants"))
    assert not error(completion("", usage={"completion_tokens": 1}))
    assert not error(completion("", reasoning="No tool fits."))
    assert not error(completion("<tool_call>[]</tool_call>", reasoning=thought))
    assert not error(completion(calls=[call("light_on")], reasoning=thought))


def test_schemas_are_sent_as_openai_takes_them():
    (timer,) = read_case("schema-refused-by-server/tools.json")
    (colour,) = read_case("tuple-item-types/tools.json")
    room = ROOM
    either = {"oneOf": [{"$ref": "#/$defs/room"}, timer["parameters"]], "$defs": {"room": room}}
    tools = [Tool(**timer), Tool(**colour), Tool("a", "", either), Tool("b", "", {"allOf": [room]})]
    with MockServer() as server:
        model(server.url).complete(chat(tools=Registry(tools)))
    sent = [tool["function"] for tool in server.requests[0].json["tools"]]
    schemas = [function["parameters"] for function in sent]
    for schema in schemas:
        assert schema["type"] == "object"
        assert not schema.keys() & {"anyOf", "oneOf", "allOf", "enum", "not"}
    assert '{"required": ["minutes"]}' in sent[0]["description"]
    assert schemas[1]["properties"]["rgb"]["items"] == {"type": "integer"}
    assert list(schemas[2]["properties"]) == ["room", "hours", "minutes", "seconds"]
    assert schemas[3] == room
    assert "anyOf" in tools[0].parameters


def test_an_empty_reply_whose_reasoning_names_a_tool_is_no_choice_to_do_nothing():
    with MockServer([completion("", reasoning="I will use ring.")]) as server:
        for native_tools in True, False:
            prediction = system_at(server, native_tools=native_tools).predict(
                Request((SAID,), BELL)
            )
            assert parse_output(prediction.raw, prediction.tool_calls, BELL).error


def test_a_server_that_drops_the_audio_fails_the_sample():
    def deaf(request):
        (*_, last) = request.json["messages"]
        parts = last["content"] if type(last["content"]) is list else [{"text": last["content"]}]
        words = " ".join(part.get("text", "") for part in parts).split()
        return completion("NO_CALL", usage={"prompt_tokens": 9 + len(words)})

    with MockServer(deaf) as server, pytest.raises(VoiceprobeError, match="drops the audio"):
        system_at(server).predict(Request((SPOKEN,), BELL))
