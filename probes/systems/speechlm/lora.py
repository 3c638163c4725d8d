"""The LoRA adapters without which some families load, answer, and barely hear."""

from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from voiceprobe.probes.systems.speechlm.families import Lora
from voiceprobe.tools_registry.errors import VoiceprobeError

_ADAPTER_NAME = "speech"


def without_lora(model_class: Any) -> Any:
    """Stands in for the class, and loads the base weights alone.

    transformers loads an adapter that lies beside them unasked, and then reports only what the
    adapter lacks. Missing base weights would be random, and nothing would say so.
    """
    nowhere = {"subfolder": "no-adapter"}
    return SimpleNamespace(
        from_pretrained=partial(model_class.from_pretrained, adapter_kwargs=nowhere)
    )


def load_lora(model: Any, lora: Lora, folder: Path, name: str) -> None:
    adapter_folder = folder / lora.subfolder
    if not (adapter_folder / "adapter_config.json").is_file():
        raise _inactive(name, f"{adapter_folder} has no adapter_config.json")
    report = model.load_adapter(str(adapter_folder), adapter_name=_ADAPTER_NAME)
    if report.missing_keys:
        raise _inactive(name, f"it lacks {len(report.missing_keys)} of its weights")
    model.set_adapter(_ADAPTER_NAME)


def switch_lora(model: Any, has_audio: bool, name: str) -> None:
    """On for audio and off for text alone, as the model was trained."""
    from peft.tuners.lora import LoraLayer

    layers = [module for module in model.modules() if isinstance(module, LoraLayer)]
    if not any(adapter in layer.r for layer in layers for adapter in layer.active_adapters):
        raise _inactive(name, "no layer uses it")
    if has_audio:
        model.enable_adapters()
    else:
        model.disable_adapters()


def _inactive(name: str, cause: str) -> VoiceprobeError:
    return VoiceprobeError(
        f"{name} needs its LoRA adapter for speech, which is not active: {cause}. "
        "Check that the checkpoint's files are whole, and that peft is up to date."
    )
