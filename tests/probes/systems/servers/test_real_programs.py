"""A real llama-server and a real Ollama, serving one random layer behind real chat templates."""

from dataclasses import replace

import gguf
import httpx
import numpy as np
import pytest

from tests.probes.systems.servers.chats import HALL, LIGHTS, tone
from tests.real_servers import llama_server, ollama, random_gguf
from tests.support import SHARED_DATA, require
from voiceprobe.probes.exchange import Request, Turn
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.servers.api import Api
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.tools import Registry, Tool

TYPED = Request((Turn("user", text="Lights."),), LIGHTS)
SPOKEN = replace(TYPED, turns=(Turn("user", audio=tone()),))
# In the prompt, these take a little over 4,096 tokens.
MANY_TOOLS = replace(TYPED, tools=Registry(list(bundled_registry())[:110]))
END_TOKEN, OPENING_TOKEN = 2, 8
# Ollama takes a template that names .Tools to support them.
WITH_TOOLS = "{{ .Tools }}{{ range .Messages }}{{ .Content }}{{ .ToolCalls }}{{ end }}"


@pytest.fixture(scope="module")
def weights(tmp_path_factory):
    """With SmolLM2's template, which ignores tools."""
    return random_gguf(tmp_path_factory.mktemp("gguf") / "random.gguf")


@pytest.fixture(scope="module")
def ollama_url(weights):
    source = f"FROM {weights}\nPARAMETER num_thread 1\n"
    models = {
        "plain": source,
        "tools": f'{source}TEMPLATE """{WITH_TOOLS}"""',
        "bare": f'{source}TEMPLATE """{{{{ .Prompt }}}}"""',
    }
    with ollama(weights.parent, models) as host:
        yield f"http://{host}/v1"


@pytest.fixture
def exchanges(monkeypatch):
    """The body of each chat request, and the server's reply."""
    seen, post = [], Api.post_json

    def record(api, path, body, extra_s):
        answer = post(api, path, body, extra_s)
        seen.append((body, answer.body))
        return answer

    monkeypatch.setattr(Api, "post_json", record)
    return seen


def random_projector(path):
    """One layer of an audio encoder, shaped as Qwen2-Audio's."""
    width, mels = 64, 128
    writer = gguf.GGUFWriter(path, "clip")
    writer.add_clip_has_audio_encoder(True)
    writer.add_clip_projector_type("qwen2a")
    writer.add_audio_projection_dim(width)
    writer.add_audio_embedding_length(width)
    writer.add_audio_feed_forward_length(width)
    writer.add_audio_block_count(1)
    writer.add_audio_head_count(1)
    writer.add_audio_num_mel_bins(mels)
    writer.add_audio_attention_layernorm_eps(1e-5)
    squares = ["attn_q", "attn_k", "attn_v", "attn_out", "ffn_up", "ffn_down"]
    rows = ["ln1.weight", "ln1.bias", "ln2.weight", "ln2.bias", "attn_q.bias", "attn_v.bias"]
    shapes = {"a.position_embd.weight": (1500, width), "mm.a.fc.weight": (width, width)}
    shapes |= {"a.conv1d.1.weight": (width, mels, 3), "a.conv1d.2.weight": (width, width, 3)}
    shapes |= {f"a.conv1d.{number}.bias": (width, 1) for number in (1, 2)}
    shapes |= {f"a.blk.0.{name}.weight": (width, width) for name in squares}
    shapes |= dict.fromkeys(["mm.a.fc.bias", *(f"a.blk.0.{row}" for row in rows)], (width,))
    rng = np.random.default_rng(0)
    for name, shape in shapes.items():
        kind = np.float16 if len(shape) == 3 else np.float32
        writer.add_tensor(name, rng.normal(0, 0.1, shape).astype(kind))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


def template(name):
    path = SHARED_DATA / "chat-templates" / f"{name}.jinja"
    require(path.exists(), f"{path} is missing")
    return "--chat-template-file", path


def ask(url, request, max_tokens=4, **caller):
    decoding = {"max_tokens": max_tokens}
    spec = SystemSpec(
        name="real", caller={"kind": "server", "url": url, **caller}, decoding=decoding
    )
    return build_system(spec).predict(request)


def says(prediction, words):
    return any(words in note for note in prediction.notes)


def test_llama_cpp_hears_audio_and_drops_tools(weights, exchanges):
    projector = random_projector(weights.with_name("projector.gguf"))
    with llama_server(weights, "--mmproj", projector, "--ctx-size", 4096, "--threads", 1) as url:
        heard = ask(url, SPOKEN)
        body, reply = exchanges[-1]
        exchanges.clear()
        typed = ask(url, TYPED)
        ((_, typed_reply),) = exchanges
        with pytest.raises(VoiceprobeError, match="does not fit the model's context"):
            ask(url, MANY_TOOLS)
    assert says(heard, "drops native tools")
    assert says(typed, "drops native tools")
    assert "light.on(" in body["messages"][0]["content"]
    assert reply["usage"]["prompt_tokens"] > typed_reply["usage"]["prompt_tokens"] + 700


def test_llama_cpp_makes_a_native_call_with_thinking_off(weights, exchanges):
    # Once a favoured token opens a call, llama.cpp's grammar leads random weights through it.
    tagged = weights.with_name("tagged.gguf")
    tagged.write_bytes(weights.read_bytes().replace(b"<issue_start>", b"<tool_call>\n{"))
    biases = [[OPENING_TOKEN, 100], [END_TOKEN, 200], *([mark, 25] for mark in '"{}:,<')]
    forcing = {"logit_bias": biases, "stop": ["<|im_end|>"]}
    room = {"type": "object", "properties": {"room": {"enum": ["hall"]}}, "required": ["room"]}
    tools = Registry([Tool("light.on", "Switch a light on.", room)])
    with llama_server(tagged, *template("Qwen3-8B"), "--special", "--threads", 1) as url:
        request = replace(TYPED, tools=tools)
        prediction = ask(url, request, 256, tool_choice="required", extra_body=forcing)
        body, reply = exchanges[-1]
        rendering = f"{url.removesuffix('v1')}apply-template"
        prompt = httpx.post(rendering, json=body, trust_env=False).json()["prompt"]
        with pytest.raises(VoiceprobeError, match="--mmproj"):
            ask(url, SPOKEN)
    (choice,) = reply["choices"]
    made = [call["function"]["name"] for call in choice["message"]["tool_calls"]]
    assert (choice["finish_reason"], set(made)) == ("tool_calls", {"light_on"})
    assert parse_output(prediction.raw, prediction.tool_calls, tools).calls == (HALL,) * len(made)
    assert "Switch a light on." in prompt
    assert prompt.endswith("<think>\n\n</think>\n\n")


def test_llama_cpp_without_jinja(weights):
    with llama_server(weights, "--no-jinja", "--threads", 1) as url:
        assert says(ask(url, TYPED), "refuses native tools")


@pytest.mark.acceptance
@pytest.mark.parametrize(
    ("name", "drops"),
    [
        ("gemma-3-it", True),
        ("audio-flamingo-3-hf", True),
        ("gemma-4-E4B-it", False),
        ("gemma-4-12B-it", False),
    ],
)
def test_llama_cpp_with_other_real_templates(weights, name, drops):
    with llama_server(weights, *template(name), "--threads", 1) as url:
        assert says(ask(url, TYPED), "drops native tools") == drops


def test_ollama_reads_a_prompt_longer_than_its_default_context(ollama_url, exchanges):
    prediction = ask(ollama_url, MANY_TOOLS, model="plain")
    body, reply = exchanges[-1]
    assert says(prediction, "refuses native tools")
    assert prediction.raw
    assert 4096 < reply["prompt_eval_count"] < body["options"]["num_ctx"] == 8192
    fixed = {"options": {"num_ctx": 2048}}
    with pytest.raises(VoiceprobeError, match="does not fit the model's context"):
        ask(ollama_url, MANY_TOOLS, model="plain", extra_body=fixed)


def test_ollama_takes_native_tools_and_earlier_calls(ollama_url, exchanges):
    earlier = Turn("assistant", text="Done.", calls=(HALL,), results=("lit",))
    request = replace(TYPED, turns=(*TYPED.turns, earlier, *TYPED.turns))
    prediction = ask(ollama_url, request, model="tools", tool_choice="required")
    body, _ = exchanges[-1]
    assert not says(prediction, "put in the prompt")
    assert says(prediction, "no tool_choice")
    assert (body["think"], body["messages"][3]["tool_name"]) == (False, "light_on_2")


def test_ollama_is_not_left_to_drop_audio_or_the_system_message(ollama_url):
    assert says(ask(ollama_url, TYPED, model="bare"), "reads no system message")
    with pytest.raises(VoiceprobeError, match="cannot hear"):
        ask(ollama_url, SPOKEN, model="bare")
