"""The LoRA adapters without which some families load, answer, and barely hear."""

from pathlib import Path
from typing import Any

from probes.systems.speechlm.families import Lora
from tools_registry.errors import VoiceprobeError

_ADAPTER_NAME = "speech"


def load_lora(model: Any, lora: Lora | None, folder: Path, name: str) -> bool:
    """Whether this checkpoint needs an adapter, which it then has."""
    if lora is None or (lora.config_switch and not getattr(model.config, lora.config_switch)):
        return False
    adapter_folder = folder / (lora.subfolder or "")
    if not (adapter_folder / "adapter_config.json").is_file():
        raise _inactive(name, f"{adapter_folder} has no adapter_config.json")
    if lora.subfolder:
        report = model.load_adapter(str(adapter_folder), adapter_name=_ADAPTER_NAME)
        if report.missing_keys:
            raise _inactive(name, f"it lacks {len(report.missing_keys)} of its weights")
        model.set_adapter(_ADAPTER_NAME)
    return True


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
