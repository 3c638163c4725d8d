"""The one adapter for every family of SpeechLM: loading one, and fitting the audio to it.

Without their LoRA adapters, some families load, answer, and barely hear.
"""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip, sample_count
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.runtime.extras import require
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.systems.chat.model import Chat, Reply, clips_of, with_one_clip
from voiceprobe.probes.systems.local.chat import LoadedModel, TorchChatModel
from voiceprobe.probes.systems.local.generation import positions_depend_on_length
from voiceprobe.probes.systems.local.loading import fetch_weights, load_weights, naming_load_faults
from voiceprobe.probes.systems.spec import Decoding, Device, SpeechLMSpec
from voiceprobe.probes.systems.speechlm.families import Family, Lora, family_of
from voiceprobe.probes.systems.speechlm.prompt import encode, template_of
from voiceprobe.tools_registry.errors import VoiceprobeError

# Below this, some processors make no audio token, and some models fail on a single one.
_MIN_AUDIO_S = 0.1

_ADAPTER_NAME = "speech"


class SpeechLM(TorchChatModel):
    def __init__(self, spec: SpeechLMSpec, device: Device) -> None:
        super().__init__(spec, device, lambda progress: _load(spec, device, progress))


@dataclass(frozen=True)
class _Checkpoint(LoadedModel):
    family: Family
    processor: Any
    has_lora: bool

    def encode(self, chat: Chat) -> Any:
        heard = replace(chat, turns=self._turns_it_can_hear(chat.turns)[0])
        return encode(self.processor, self.family, self.template, heard, self.placement.name)

    def reply(self, chats: Sequence[Chat], prompts: Sequence[Any], started_s: float) -> list[Reply]:
        if self.has_lora:
            switch_lora(self.model, bool(clips_of(chats[0].turns)), self.placement.name)
        return [
            replace(reply, notes=(*self._turns_it_can_hear(chat.turns)[1], *reply.notes))
            for chat, reply in zip(chats, self.generate(chats, prompts, started_s), strict=True)
        ]

    def _turns_it_can_hear(self, turns: tuple[Turn, ...]) -> tuple[tuple[Turn, ...], list[str]]:
        """With a note on each change."""
        family, name, notes = self.family, self.placement.name, []
        if clips_of([turn for turn in turns if turn.role == "assistant"]):
            turns = _with_audio_from_the_user(turns)
            notes.append("The assistant's audio was sent in the user's turn, marked as its own.")
        subject = "The audio lasts"
        if (clip_count := len(clips_of(turns))) > 1 and not family.takes_several_clips:
            turns, subject = with_one_clip(turns), "Joined into one clip, the spoken turns last"
            notes.append(f"{family.name} takes one clip, so {clip_count} spoken turns were joined.")
        lengths_s = [clip.duration_s for clip in clips_of(turns)]
        if lengths_s and min(lengths_s) < _MIN_AUDIO_S:
            raise VoiceprobeError(
                f"The audio lasts {min(lengths_s):.3f} s, and {name} needs at least "
                f"{_MIN_AUDIO_S} s. Use a longer clip."
            )
        limit_s = family.max_audio_s(self.processor) if family.max_audio_s else math.inf
        if lengths_s and max(lengths_s) > limit_s:
            raise VoiceprobeError(
                f"{subject} {max(lengths_s):.2f} s, and {name} hears at most {limit_s:g} s. "
                "Use shorter audio, or a model that hears more."
            )
        return turns, notes


def _with_audio_from_the_user(turns: Sequence[Turn]) -> tuple[Turn, ...]:
    """Templates expect audio only in the user's turns, and some refuse it elsewhere."""
    moved: list[Turn] = []
    for turn in turns:
        if turn.role == "assistant" and turn.audio is not None:
            moved.append(Turn("user", turn.audio, "(That was the assistant speaking.)"))
            turn = replace(turn, audio=None)
        moved.append(turn)
    return tuple(moved)


def _load(spec: SpeechLMSpec, device: Device, progress: Progress) -> _Checkpoint:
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
    model, placement = load_weights(
        without_lora(model_class) if lora else model_class, spec, folder, device, progress
    )
    if lora:
        with naming_load_faults(spec.model):
            load_lora(model, lora, folder, spec.model)
    _stop_at_end_of_turn(model, tokenizer, family)
    loaded = _Checkpoint(
        model,
        replace(placement, size_bytes=model.get_memory_footprint()),
        tokenizer,
        template_of(processor, family),
        takes_padding=family.takes_padding and not positions_depend_on_length(model),
        family=family,
        processor=processor,
        has_lora=lora is not None,
    )
    progress(f"Warming up {spec.model}")
    silence = Turn("user", Clip(np.zeros(sample_count(1), np.float32)))
    with naming_load_faults(spec.model):
        loaded.complete([Chat("Be brief.", (silence,), Decoding(max_tokens=2))])
    return loaded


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
