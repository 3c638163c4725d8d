"""What keeps a large checkpoint within its estimate, on each family's real class."""

from contextlib import nullcontext

import pytest
import torch
from safetensors import safe_open
from transformers.integrations import sdpa_attention

from tests.probes.systems.local.support import chat, local
from tests.probes.systems.speechlm.watching import SYSTEM, loaded, spoken, watch
from tests.tiny_checkpoints import tiny_qwen3
from voiceprobe.probes.runtime import extras
from voiceprobe.probes.systems.chat.model import Chat
from voiceprobe.probes.systems.local import generation, loading
from voiceprobe.probes.systems.readiness import size_of
from voiceprobe.probes.systems.spec import Decoding, SpeechLMSpec
from voiceprobe.probes.systems.speechlm.families import FAMILIES
from voiceprobe.probes.systems.speechlm.model import SpeechLM
from voiceprobe.tools_registry.errors import VoiceprobeError


@pytest.fixture
def narrow_layers_in_4_bits(monkeypatch):
    """bitsandbytes' fast kernel for some CPUs needs wider layers than a tiny model has."""
    monkeypatch.setattr("bitsandbytes.nn.modules.has_avx512bf16", lambda: False)


@pytest.mark.parametrize("model_type", FAMILIES)
def test_logits_are_for_the_last_position_alone_and_the_same(tiny_folder, model_type, monkeypatch):
    adapter, checkpoint = loaded(tiny_folder(model_type))
    chats = [Chat(SYSTEM, (spoken(seconds),), Decoding(max_tokens=3)) for seconds in (1, 2)]

    def answer():
        logits = []
        with checkpoint.model.register_forward_hook(lambda *seen: logits.append(seen[-1].logits)):
            return [reply.text for reply in adapter.complete_batch(chats)], logits

    texts, logits = answer()
    assert {step.shape[1] for step in logits} == {1}
    monkeypatch.setattr(generation, "_last_position_logits", lambda model: nullcontext())
    whole_texts, whole_logits = answer()
    assert texts == whole_texts
    for step, whole in zip(logits, whole_logits, strict=True):
        torch.testing.assert_close(step[:, -1], whole[:, -1])


@pytest.mark.parametrize("model_type", FAMILIES)
def test_the_files_tell_the_size_of_what_the_class_loads(tiny_folder, model_type):
    folder = tiny_folder(model_type)
    weights = loaded(folder)[1].model.named_parameters()
    count = sum(weight.numel() for name, weight in weights if "lora" not in name)
    size = size_of(SpeechLMSpec(model=str(folder)))
    assert size.half_precision_bytes == pytest.approx(2 * count, rel=0.02)


@pytest.mark.acceptance
@pytest.mark.usefixtures("narrow_layers_in_4_bits")
@pytest.mark.parametrize("bits", ["8bit", "4bit"])
@pytest.mark.parametrize("model_type", FAMILIES)
def test_every_family_answers_in_the_fewer_bits_that_are_advised(tiny_folder, model_type, bits):
    seen = watch(tiny_folder(model_type), spoken(), quantization=bits, dtype="bfloat16")
    assert seen.logits.isfinite().all()


@pytest.mark.usefixtures("narrow_layers_in_4_bits")
def test_the_experts_are_saved_one_by_one_as_on_the_hub_and_stay_unquantised(tiny_folder):
    folder = tiny_folder("qwen3_omni_moe")
    with safe_open(folder / "model.safetensors", "np") as file:
        names = file.keys()
    assert "thinker.model.layers.0.mlp.experts.3.gate_proj.weight" in names
    weights = loaded(folder, quantization="4bit")[1].model.parameters()
    kept = sum(weight.numel() for weight in weights if weight.is_floating_point())
    size = size_of(SpeechLMSpec(model=str(folder)))
    assert size.unquantised_bytes == pytest.approx(2 * kept, rel=0.02)


def test_attention_can_do_without_grouped_keys(tmp_path, monkeypatch):
    model, grouped = local(tiny_qwen3(tmp_path)), []
    attend = torch.nn.functional.scaled_dot_product_attention

    def watched(*arguments, **options):
        grouped.append(options.get("enable_gqa", False))
        return attend(*arguments, **options)

    monkeypatch.setattr(torch.nn.functional, "scaled_dot_product_attention", watched)
    monkeypatch.setattr(sdpa_attention, "use_gqa_in_sdpa", sdpa_attention.use_gqa_in_sdpa)
    usual = model.complete(chat()).text
    assert any(grouped)
    grouped.clear()
    loading._avoid_grouped_attention()
    assert model.complete(chat()).text == usual
    assert grouped and not any(grouped)


def test_packages_that_cannot_be_installed_are_named_before_any_download(monkeypatch, tmp_path):
    monkeypatch.setattr(extras, "is_installed", lambda name: name not in ("mistral_common", "peft"))
    monkeypatch.setattr(extras, "can_install", lambda *_: False)
    spec = SpeechLMSpec(model="someone/voxtral", family="voxtral", download_gb=0.1)
    with pytest.raises(VoiceprobeError, match=r"needs the speechlm extra .*mistral"):
        SpeechLM(spec, "cpu").load()
    (tmp_path / "config.json").write_text('{"model_type": "granite_speech"}')
    with pytest.raises(VoiceprobeError, match=r"pip install .*peft"):
        loaded(tmp_path)
