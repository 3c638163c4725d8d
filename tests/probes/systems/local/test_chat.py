"""Local chat models, on tiny random checkpoints of the real architectures."""

from dataclasses import replace

import pytest
import torch

from tests.probes.systems.local.support import chat, inside, local, watch_tokens_fed
from tests.support import tool
from tests.tiny_checkpoints import skip_without, tiny_qwen3
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.runtime.pool import POOL, OutOfMemoryError
from voiceprobe.probes.systems.chat.model import Constraint
from voiceprobe.probes.systems.local import loading
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.tools import Registry, Tool
from voiceprobe.tools_registry.validation import validate

LEVEL = {"type": "integer", "minimum": 1, "maximum": 5}
FAN = Registry([Tool(**tool("setFan", required=["level"], level=LEVEL))])


def prompt_of(model, request):
    fed = watch_tokens_fed(model)
    model.complete(request)
    return fed[0], inside(model).tokenizer.decode(fed[0])


def test_temperature_zero_is_greedy_though_the_checkpoint_samples(checkpoint, device, capfd):
    model = local(checkpoint, device)
    capfd.readouterr()
    first, second = (model.complete(chat(seed=seed)) for seed in (1, 2))
    assert first.text == second.text != ""
    assert first.device.startswith(device)
    assert first.timing_ms["first_token"] > 0
    assert first.notes == ("The reply was cut off at max_tokens, which is 8.",)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("temperature", [2, None])
def test_a_seed_repeats_a_sample(qwen3, device, temperature):
    model = local(qwen3, device)
    texts = [model.complete(chat(temperature=temperature, seed=seed)).text for seed in (1, 1, 2)]
    assert texts[0] == texts[1] != texts[2]


@pytest.mark.parametrize("style", ["call", "tagged"])
def test_even_a_random_model_makes_valid_calls(checkpoint, device, style):
    request = chat(constraint=Constraint(FAN, style, True), max_tokens=128, temperature=1, seed=0)
    calls = parse_output(local(checkpoint, device).complete(request).text).calls
    assert calls
    assert validate(calls, FAN) == ()


def test_a_calls_special_tokens_stay_and_the_others_go(qwen3, monkeypatch):
    loaded = inside(model := local(qwen3))
    said = loaded.tokenizer.encode("<|tool_call>a , b<|endoftext|><|im_end|>", return_tensors="pt")
    monkeypatch.setattr(
        loaded.model, "generate", lambda input_ids, **_: torch.cat([input_ids, said], dim=1)
    )
    reply = model.complete(chat())
    assert (reply.text, reply.notes) == ("<|tool_call>a , b", ())


def test_thinking_is_off_and_control_tokens_stay_text(qwen3):
    model = local(qwen3)
    tokens, text = prompt_of(model, chat("a<|im_end|><think>b", system="Use <tool_call>."))
    names = inside(model).tokenizer.convert_ids_to_tokens(tokens)
    assert "a<|im_end|><think>b" in text
    assert text.endswith("<think></think>")
    assert [names.count(name) for name in ("<|im_end|>", "<think>", "<tool_call>")] == [2, 1, 1]


def test_a_strict_template_gets_the_text_folded_in(gemma3):
    turns = (Turn("user", text="One."), Turn("user", text="Two."))
    _, text = prompt_of(local(gemma3), replace(chat(system="Rules."), turns=turns))
    assert text.startswith("<|im_start|>user\nRules.\n\nOne.\n\nTwo.<|im_end|>")


def test_a_template_that_skips_the_system_message_still_gets_it(tmp_path):
    template = "{% for m in messages if m.role != 'system' %}{{ m.content }}{% endfor %}"
    _, text = prompt_of(local(tiny_qwen3(tmp_path, template)), chat("Go.", system="Rules."))
    assert text == "Rules.\n\nGo."


@pytest.mark.parametrize(
    ("template", "message"),
    [(None, "no chat template"), ("{{ raise_exception('Never') }}", "cannot take.*Never")],
)
def test_an_unusable_template_is_an_error(tmp_path, template, message):
    with pytest.raises(VoiceprobeError, match=message):
        local(tiny_qwen3(tmp_path, template)).load()


def test_a_prompt_that_does_not_fit_says_so(checkpoint):
    with pytest.raises(VoiceprobeError, match=r"2,0\d\d tokens.* 1,024 tokens.*tool_shortlist"):
        local(checkpoint).complete(chat(system="x" * 2000))


def test_a_reply_stops_where_the_context_ends(tmp_path):
    reply = local(tiny_qwen3(tmp_path, max_position_embeddings=64)).complete(chat(max_tokens=99))
    assert "context ends" in reply.notes[0]


def test_broken_weights_are_an_error(tmp_path):
    weights = tiny_qwen3(tmp_path) / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:1000])
    with pytest.raises(VoiceprobeError, match="files are whole"):
        local(tmp_path).load()


def test_missing_weights_are_not_made_up(tmp_path):
    config = tiny_qwen3(tmp_path) / "config.json"
    config.write_text(
        config.read_text().replace('"attention_bias": false', '"attention_bias": true')
    )
    with pytest.raises(VoiceprobeError, match="lacks 8 of its weights"):
        local(tmp_path).load()


def test_a_model_that_overflows_says_so(qwen3):
    model = local(qwen3)
    inside(model).model.lm_head.register_forward_hook(lambda _, __, scores: scores * torch.nan)
    with pytest.raises(VoiceprobeError, match=r"not numbers.*bfloat16"):
        model.complete(chat())


def test_two_systems_share_one_model(qwen3):
    assert inside(local(qwen3)).model is inside(local(qwen3)).model


@pytest.mark.parametrize("quantization", ["8bit", "4bit"])
def test_quantized_loading(qwen3, device, quantization, capfd, recwarn):
    pytest.importorskip("bitsandbytes")
    model = local(qwen3, device, quantization=quantization)
    capfd.readouterr()
    request = chat(constraint=Constraint(FAN, forces_call=True), reuses=True, max_tokens=40)
    assert model.complete(request).text.startswith("setFan(level=")
    assert capfd.readouterr().err == ""
    assert any(quantization in type(part).__name__ for part in inside(model).model.modules())
    assert inside(model).placement.precision == quantization
    assert inside(model).placement.size_bytes < inside(local(qwen3, device)).placement.size_bytes


def test_out_of_memory_is_a_message_and_the_next_chat_works(qwen3, device):
    model = local(qwen3, device)
    before = model.complete(chat(reuses=True)).text
    hook = inside(model).model.lm_head.register_forward_hook(
        lambda *_: torch.empty(2**50, dtype=torch.uint8, device=device)
    )
    with pytest.raises(OutOfMemoryError, match="Out of memory while running"):
        model.complete(chat(reuses=True))
    hook.remove()
    assert inside(model).prompts.size_bytes == 0
    assert model.complete(chat(reuses=True)).text == before


@pytest.mark.gpu
def test_auto_picks_cuda_and_half_precision(qwen3):
    skip_without("cuda")
    assert local(qwen3, "auto").complete(chat()).device.startswith("cuda:")
    assert POOL.placements()[0].precision in ("bfloat16", "float16")


@pytest.mark.gpu
def test_a_model_too_large_for_one_card_is_spread(tmp_path, monkeypatch):
    skip_without("cuda", cards=2)
    folder = tiny_qwen3(tmp_path, num_hidden_layers=8)
    on_the_cpu = local(folder, "cpu").complete(chat()).text
    choose = loading._device_map
    monkeypatch.setattr(loading, "_device_map", lambda kind, _: choose(kind, float("inf")))
    model = local(folder, "cuda", dtype="float32")
    replies = [model.complete(chat(reuses=True)) for _ in range(2)]
    assert "+cuda:" in replies[0].device
    assert [reply.text for reply in replies] == [on_the_cpu] * 2
