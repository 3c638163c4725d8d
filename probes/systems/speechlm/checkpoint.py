"""Loading a SpeechLM's weights and processor, whichever family it is of."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ
from voiceprobe.probes.runtime.extras import require
from voiceprobe.probes.runtime.pool import Placement
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.systems.local.faults import naming_load_faults
from voiceprobe.probes.systems.local.loading import fetch_weights, load_weights
from voiceprobe.probes.systems.spec import Device, SpeechLMSpec
from voiceprobe.probes.systems.speechlm.families import Family, family_of
from voiceprobe.probes.systems.speechlm.lora import load_lora, without_lora
from voiceprobe.tools_registry.errors import VoiceprobeError


@dataclass(frozen=True)
class Checkpoint:
    family: Family
    model: Any
    processor: Any
    tokenizer: Any
    """For the reply: one that llguidance can read."""
    has_lora: bool
    placement: Placement


def load_checkpoint(spec: SpeechLMSpec, device: Device, progress: Progress) -> Checkpoint:
    if spec.family is not None:
        family_of(spec.family)
    folder = fetch_weights(spec, device, progress)
    family = family_of(_model_type(spec, folder))
    require(spec.model, *family.packages, progress=progress)

    import transformers

    # The small files first: a fault in them should not wait for the weights.
    with naming_load_faults(spec.model):
        model_class = getattr(transformers, family.model_class)
        config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=False)
        _require_audio_encoder(config, spec.model)
        processor = _load_processor(folder, spec.model)
        tokenizer = _tekken_tokenizer(folder) if family.uses_mistral_common else processor.tokenizer
    lora = family.lora if family.lora and family.lora.is_needed_by(config) else None
    weights = load_weights(
        without_lora(model_class) if lora else model_class, spec, folder, device, progress
    )
    model = weights.model
    if lora:
        with naming_load_faults(spec.model):
            load_lora(model, lora, folder, spec.model)
    _stop_at_end_of_turn(model, tokenizer, family)
    placement = replace(weights.placement, size_bytes=model.get_memory_footprint())
    return Checkpoint(family, model, processor, tokenizer, lora is not None, placement)


def _model_type(spec: SpeechLMSpec, folder: Path) -> str:
    with naming_load_faults(spec.model):
        model_type = str(json.loads((folder / "config.json").read_bytes()).get("model_type"))
    if model_type == "phi4mm":
        raise VoiceprobeError(
            f"This revision of {spec.model} needs its own code, which is never run. Use one "
            'converted for transformers (for Microsoft\'s: revision = "refs/pr/70"), or a server.'
        )
    if spec.family not in (None, model_type):
        raise VoiceprobeError(
            f"{spec.model} is of the family {model_type}, not {spec.family}. "
            "Correct `family`, or leave it out."
        )
    return model_type


def _require_audio_encoder(config: Any, name: str) -> None:
    # The larger Gemma 4 models share their family, and their processor, with those that hear.
    if getattr(config, "audio_config", "elsewhere") is None:
        raise VoiceprobeError(
            f"{name} has no audio encoder. Choose a size that has one, or put a recogniser before "
            'it and give it the kind "transformers".'
        )


def _load_processor(folder: Path, name: str) -> Any:
    import transformers

    processor_class: Any = transformers.AutoProcessor
    processor = processor_class.from_pretrained(folder, trust_remote_code=False)
    extractor = getattr(processor, "feature_extractor", None) or processor.audio_processor
    # A processor takes an array to be at its own rate, and not all of them check.
    if extractor.sampling_rate != SAMPLE_RATE_HZ:
        raise VoiceprobeError(
            f"{name} takes audio at {extractor.sampling_rate} Hz, and clips are at "
            f"{SAMPLE_RATE_HZ} Hz. Run it behind a server, which resamples."
        )
    return processor


def _tekken_tokenizer(folder: Path) -> Any:
    """The same vocabulary as mistral-common's tokenizer, which llguidance cannot read."""
    from transformers.integrations.mistral.tokenizer import convert_tekken_tokenizer

    return convert_tekken_tokenizer(str(folder / "tekken.json"))


def _stop_at_end_of_turn(model: Any, tokenizer: Any, family: Family) -> None:
    """An Omni's thinker, for one, leaves that to the wrapper that we do not load."""
    settings = model.generation_config
    known = settings.eos_token_id
    ends = [tokenizer.get_added_vocab().get(family.end_token), tokenizer.eos_token_id]
    ends += known if isinstance(known, list) else [known]
    settings.eos_token_id = [end for end in dict.fromkeys(ends) if end is not None]
