"""What is listed, offered and refused on simulated machines, by the one estimate of memory."""

import json
import shutil
from types import SimpleNamespace

import numpy as np
import pytest
from safetensors.numpy import save_file

from voiceprobe.probes.runtime import devices, downloads, extras
from voiceprobe.probes.runtime.devices import Gpu
from voiceprobe.probes.runtime.downloads import (
    DownloadError,
    LargeDownloadError,
    ask_if_large,
    asking_with,
)
from voiceprobe.probes.runtime.pool import OutOfMemoryError
from voiceprobe.probes.systems import readiness as readiness_module
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.probes.systems.definitions import revise
from voiceprobe.probes.systems.local import loading
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.readiness import (
    Size,
    TooLargeError,
    admitting,
    alternatives,
    need_bytes,
    readiness,
    size_of,
)
from voiceprobe.probes.systems.spec import LocalChatSpec, SpeechLMSpec
from voiceprobe.probes.systems.speechlm.model import SpeechLM
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

GIB = 2**30
MACHINES = {
    "H100": ([Gpu("H100", 85 * 10**9)], 128),
    "A100": ([Gpu("A100", 42_400_000_000)], 64),
    "two A100s": ([Gpu("A100", 42_400_000_000)] * 2, 64),
    "L4": ([Gpu("L4", 23_600_000_000)], 32),
    "T4": ([Gpu("T4", 15_800_000_000)], 16),
    "laptop": ([], 16),
    "small laptop": ([], 8),
    "Mac": ([Gpu("Apple GPU (MPS)", 16 * GIB)], 16),
    "large Mac": ([Gpu("Apple GPU (MPS)", 32 * GIB)], 32),
}


@pytest.fixture
def machine(monkeypatch, tmp_path):
    """With no model and no torch yet, an ample disk, and no way to the Hub."""

    def become(name, free_disk_gb=500):
        cards, host_gib = MACHINES[name]
        monkeypatch.setattr(readiness_module, "gpus", lambda: tuple(cards))
        monkeypatch.setattr(devices, "total_host_bytes", lambda: host_gib * GIB)
        monkeypatch.setattr(devices, "free_bytes", lambda kind: host_gib * GIB)
        disk = SimpleNamespace(free=free_disk_gb * 1e9)
        monkeypatch.setattr(shutil, "disk_usage", lambda _: disk)

    monkeypatch.setattr(readiness_module, "_CONTAINER_LIMITS", [tmp_path / "memory.max"])
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr("huggingface_hub.get_token", lambda: None)
    monkeypatch.setattr(extras, "missing", lambda *names: list(dict.fromkeys(names)))
    monkeypatch.setattr(extras, "can_install", lambda *names: True)
    monkeypatch.setattr(loading, "require", lambda *_, **__: pytest.fail("it installs"))
    monkeypatch.setattr(downloads, "from_hub", lambda *_: pytest.fail("it downloads"))
    monkeypatch.setattr(downloads, "_allowed_models", set())
    monkeypatch.delenv("VOICEPROBE_ALLOW_DOWNLOADS", raising=False)
    monkeypatch.delenv("VOICEPROBE_MEMORY_GB", raising=False)
    return become


def preset(name, bits="none"):
    return revise(presets()[name], {"caller": {"quantization": bits}}, name)


@pytest.mark.parametrize(
    ("where", "name", "bits", "fits"),
    [
        *[("H100", "qwen3-omni", bits, True) for bits in ("none", "8bit", "4bit")],
        *[("A100", "qwen3-omni", bits, False) for bits in ("none", "8bit", "4bit")],
        ("two A100s", "qwen3-omni", "none", True),
        ("H100", "whisper-gemma3-27b", "none", True),
        ("L4", "qwen2.5-omni-7b", "none", True),
        ("L4", "qwen2-audio", "none", True),
        ("L4", "whisper-qwen3-8b", "none", False),
        ("L4", "whisper-qwen3-8b", "8bit", True),
        ("T4", "qwen2.5-omni-7b", "none", False),
        ("T4", "qwen2.5-omni-3b", "none", True),
        ("laptop", "whisper-qwen3-1.7b", "none", True),
        ("laptop", "qwen2.5-omni-3b", "none", False),
        ("Mac", "whisper-qwen3-1.7b", "none", True),
        ("Mac", "whisper-qwen3-4b", "none", False),
        ("large Mac", "qwen2.5-omni-7b", "none", True),
        ("large Mac", "gemma-4-12b", "none", False),
    ],
)
def test_what_fits(machine, where, name, bits, fits):
    machine(where)
    assert readiness(preset(name, bits)).state == (
        "needs a download" if fits else "cannot run here"
    )


@pytest.mark.parametrize("where", MACHINES)
def test_the_loader_offers_just_what_the_list_does_and_advises_what_fits(machine, where):
    machine(where)
    for spec in presets().values():
        if not spec.caller.runs_in_torch or spec.caller.is_toy:
            continue
        fits = readiness(spec).can_run
        with pytest.raises(LargeDownloadError if fits else TooLargeError):
            build_system(spec).load(Registry([]))
        if not fits:
            others = alternatives((spec.recogniser, spec.caller), spec.device)
            assert readiness(others.preset).can_run
            assert not others.quantization or readiness(preset(spec.name, "4bit")).can_run


@pytest.mark.parametrize(
    ("where", "name", "other", "bits"),
    [
        ("A100", "qwen3-omni", "qwen2.5-omni-7b", None),
        ("T4", "qwen2.5-omni-7b", "qwen2.5-omni-3b", "8bit"),
        ("L4", "whisper-gemma3-12b", "whisper-qwen3-4b", "8bit"),
        ("A100", "whisper-gemma3-27b", "whisper-qwen3-8b", "8bit"),
    ],
)
def test_the_advice_names_the_best_preset_and_bits_only_if_they_fit(
    machine, where, name, other, bits
):
    machine(where)
    with pytest.raises(TooLargeError, match=rf"the preset {other}\b.* a server") as refusal:
        build_system(preset(name)).load(Registry([]))
    assert (f'"{bits}"' in str(refusal.value)) if bits else "quantization" not in str(refusal.value)


def test_a_model_loaded_on_its_own_is_refused_before_anything_is_installed(machine):
    machine("A100")
    with pytest.raises(TooLargeError):
        SpeechLM(preset("qwen3-omni").caller, "auto").load()


def test_a_containers_limit_counts(machine, tmp_path):
    machine("laptop")
    for limit, fits in ("max", True), (str(8 * GIB), False):
        (tmp_path / "memory.max").write_text(limit)
        assert readiness(preset("whisper-qwen3-1.7b")).can_run == fits


def test_memory_that_others_hold_is_found_before_the_download(machine, monkeypatch):
    machine("laptop")
    monkeypatch.setattr(devices, "free_bytes", lambda kind: -(10**10))
    with pytest.raises(OutOfMemoryError, match="other programs"):
        build_system(preset("whisper-qwen3-1.7b")).load(Registry([]))


def test_a_full_disk_is_found_first_and_an_earlier_try_counts(machine, tmp_path):
    machine("H100", free_disk_gb=70.5)
    spec = preset("qwen3-omni")
    assert readiness(spec).lacks[0].startswith("disk space")
    with pytest.raises(DownloadError, match=r"71\.0 GB .* 70\.5 GB free"):
        build_system(spec).load(Registry([]))
    blobs = tmp_path / "hub/models--Qwen--Qwen3-Omni-30B-A3B-Instruct/blobs"
    blobs.mkdir(parents=True)
    with (blobs / "shard").open("wb") as file:
        file.truncate(10**9)
    assert readiness(spec).can_run


def test_one_question_covers_the_models_and_packages_have_their_own(machine, monkeypatch):
    machine("H100")
    monkeypatch.setattr(extras, "require", lambda *_, **__: ask_if_large("torch", 3e9))
    asked = []
    with asking_with(lambda question: not asked.append(question)):
        with admitting(preset("whisper-qwen3-8b")):
            ask_if_large("a part", 5e9)
        models, packages = asked
        assert all(word in models for word in ("large-v3", "Qwen3-8B", "19.5 GB"))
        assert all(word in packages for word in ("torch", "3.0 GB"))
        ask_if_large("another model", 5e9)
    assert len(asked) == 3


def test_packages_are_a_need_if_they_can_be_installed_and_else_a_lack(machine, monkeypatch):
    machine("H100")
    assert "torchvision" in " ".join(readiness(preset("qwen3-omni")).needs)
    monkeypatch.setattr(extras, "can_install", lambda *names: False)
    assert "torchvision" in readiness(preset("qwen3-omni")).lacks[0]
    with pytest.raises(VoiceprobeError, match=r"qwen3-omni needs .*torchvision"):
        build_system(preset("qwen3-omni")).load(Registry([]))


def test_a_gated_preset_says_so_before_it_is_chosen(machine):
    machine("H100")
    assert "token" in " ".join(readiness(preset("gemma-3n")).needs)
    assert "token" not in " ".join(readiness(preset("qwen3-omni")).needs)


def saved(folder, shapes, **config):
    (folder / "config.json").write_text(json.dumps(config))
    tensors = {name: np.zeros(shape, np.float32) for name, shape in shapes.items()}
    save_file(tensors, folder / "model.safetensors")
    return str(folder)


def test_of_ones_own_files_only_what_is_loaded_counts(tmp_path):
    shapes = {
        "thinker.model.embed_tokens.weight": (10, 10),
        "thinker.model.layers.0.mlp.experts.0.up_proj.weight": (20, 10),
        "thinker.model.layers.0.self_attn.q_proj.weight": (40, 10),
        "talker.model.layers.0.self_attn.q_proj.weight": (80, 10),
    }
    own = SpeechLMSpec(model=saved(tmp_path, shapes), download_gb=22)
    assert size_of(own) == Size(1400, 600)
    stated = SpeechLMSpec(model="a/b", loaded_gb=1400e-9, unquantised_gb=600e-9)
    for bits in "none", "8bit", "4bit":
        needs = [
            need_bytes([s.model_copy(update={"quantization": bits})], "cuda") for s in (own, stated)
        ]
        assert needs[0] == pytest.approx(needs[1])


@pytest.mark.parametrize(("is_tied", "size_bytes"), [(True, 200), (False, 400)])
def test_a_tied_head_counts_once(tmp_path, is_tied, size_bytes):
    shapes = {"model.embed_tokens.weight": (10, 10), "lm_head.weight": (10, 10)}
    model = saved(tmp_path, shapes, tie_word_embeddings=is_tied)
    assert size_of(LocalChatSpec(model=model)) == Size(size_bytes, size_bytes)
