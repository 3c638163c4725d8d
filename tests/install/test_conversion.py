"""Whisper, converted with no torch, is what CTranslate2's own converter makes with it."""

import filecmp
import json
import shutil

import pytest

from voiceprobe.probes.runtime.downloads import fetch_checkpoint
from voiceprobe.probes.systems.asr import whisper_files
from voiceprobe.probes.systems.asr.whisper_conversion import COPIED_FILES
from voiceprobe.tools_registry.errors import VoiceprobeError


@pytest.fixture
def original(tmp_path, monkeypatch):
    monkeypatch.setattr(whisper_files, "cache_folder", lambda: tmp_path / "cache")
    return fetch_checkpoint("openai/whisper-base")


def assert_converts_as_the_library(original, tmp_path):
    from ctranslate2.converters import TransformersConverter

    ours, theirs = whisper_files.fetch_whisper(str(original)), tmp_path / "theirs"
    TransformersConverter(str(original), copy_files=COPIED_FILES).convert(theirs, None, "int8")
    files = ["model.bin", "vocabulary.json", *COPIED_FILES]
    assert filecmp.cmpfiles(ours, theirs, files, shallow=False)[0] == files
    own, known = (json.loads((folder / "config.json").read_text()) for folder in (ours, theirs))
    assert own | {"loader": "WhisperLoader"} == known


def saved_again(original, folder, dtype, **options):
    from transformers import WhisperForConditionalGeneration

    shutil.copytree(original, folder, ignore=shutil.ignore_patterns("*.safetensors"))
    model = WhisperForConditionalGeneration.from_pretrained(original, dtype=dtype)
    model.save_pretrained(folder, **options)
    return model


def test_the_published_weights(original, tmp_path):
    assert_converts_as_the_library(original, tmp_path)


@pytest.mark.acceptance
def test_half_precision_in_shards(original, tmp_path):
    saved_again(original, tmp_path / "model", "float16", max_shard_size="60MB")
    assert_converts_as_the_library(tmp_path / "model", tmp_path)


@pytest.mark.acceptance
def test_bfloat16_is_widened(original, tmp_path):
    saved_again(original, tmp_path / "narrow", "bfloat16")
    saved_again(tmp_path / "narrow", tmp_path / "wide", "float32")
    narrow, wide = (whisper_files.fetch_whisper(str(tmp_path / n)) for n in ("narrow", "wide"))
    assert filecmp.cmp(narrow / "model.bin", wide / "model.bin", shallow=False)


@pytest.mark.acceptance
def test_pickled_weights_go_through_torch(original, tmp_path):
    import torch

    model = saved_again(original, folder := tmp_path / "model", "float32")
    (folder / "model.safetensors").unlink()
    torch.save(model.state_dict(), folder / "pytorch_model.bin")
    assert_converts_as_the_library(folder, tmp_path)


@pytest.mark.parametrize(
    ("config", "cause"), [({"model_type": "bert"}, "of the type bert"), (None, "header")]
)
def test_what_is_not_whisper_is_named(original, tmp_path, config, cause):
    folder = tmp_path / "model"
    shutil.copytree(original, folder, ignore=shutil.ignore_patterns("*.safetensors"))
    (folder / "model.safetensors").write_bytes(b"cut")
    if config:
        (folder / "config.json").write_text(json.dumps(config))
    with pytest.raises(VoiceprobeError, match=f"Could not convert Whisper .*{cause}"):
        whisper_files.fetch_whisper(str(folder))
