"""How the families of SpeechLM differ, as data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from voiceprobe.tools_registry.errors import VoiceprobeError

# A default argument of Gemma's extractors, which no checkpoint sets.
_GEMMA_EXTRACTOR_CUT_S = 30.0


@dataclass(frozen=True)
class Lora:
    """An adapter that the model needs for audio, and must not use for text alone."""

    subfolder: str = ""
    config_switch: str | None = None
    """The setting that says whether a checkpoint has one. None if all have."""

    def is_needed_by(self, config: Any) -> bool:
        return self.config_switch is None or bool(getattr(config, self.config_switch))


@dataclass(frozen=True)
class Family:
    name: str
    model_class: str
    """Its name in transformers."""
    packages: tuple[str, ...] = ()
    """What it needs beside transformers, as pip names them."""
    max_audio_s: Callable[[Any], float] | None = None
    """The longest clip that is heard whole, given the processor. None if none is cut."""
    takes_several_clips: bool = True
    takes_padding: bool = True
    """Whether a clip sounds the same to it beside a longer one, so that it can work in batches."""
    features_key: str = "input_features"
    end_token: str | None = None
    """What ends its turn, where the generation settings may not say."""
    lora: Lora | None = None
    uses_mistral_common: bool = False
    """That library builds the prompt: there is no chat template."""
    working_memory_factor: float = 1
    """What it needs to work in, over what is usual for a model of its size."""


def _whisper_window_s(processor: Any) -> float:
    return float(processor.feature_extractor.n_samples / processor.feature_extractor.sampling_rate)


def _whole_windows_s(processor: Any) -> float:
    window_s = processor.feature_extractor.chunk_length
    return float(processor.max_audio_len // window_s * window_s)


def _token_budget_s(processor: Any) -> float:
    return float(processor.audio_seq_length * processor.audio_ms_per_token / 1000)


FAMILIES: Mapping[str, Family] = {
    "qwen2_audio": Family(
        "Qwen2-Audio",
        "Qwen2AudioForConditionalGeneration",
        max_audio_s=_whisper_window_s,
        end_token="<|im_end|>",
        # Each attention head has keys and values of its own.
        working_memory_factor=1.7,
    ),
    # Of the Omni models only the thinker is loaded. The rest turns its text into speech.
    "qwen2_5_omni": Family(
        "Qwen2.5-Omni",
        "Qwen2_5OmniThinkerForConditionalGeneration",
        packages=("torchvision",),
        max_audio_s=_whisper_window_s,
        end_token="<|im_end|>",
    ),
    "qwen3_omni_moe": Family(
        "Qwen3-Omni",
        "Qwen3OmniMoeThinkerForConditionalGeneration",
        packages=("torchvision",),
        end_token="<|im_end|>",
    ),
    "audioflamingo3": Family(
        "Audio Flamingo 3",
        "AudioFlamingo3ForConditionalGeneration",
        max_audio_s=_whole_windows_s,
        takes_several_clips=False,
        end_token="<|im_end|>",
    ),
    "voxtral": Family(
        "Voxtral",
        "VoxtralForConditionalGeneration",
        packages=("mistral-common", "soundfile"),
        uses_mistral_common=True,
    ),
    "gemma3n": Family(
        "Gemma 3n",
        "Gemma3nForConditionalGeneration",
        packages=("timm", "torchvision"),
        max_audio_s=lambda processor: _GEMMA_EXTRACTOR_CUT_S,
        takes_several_clips=False,
        end_token="<end_of_turn>",
    ),
    "gemma4": Family(
        "Gemma 4",
        "Gemma4ForConditionalGeneration",
        packages=("torchvision",),
        max_audio_s=lambda processor: min(_token_budget_s(processor), _GEMMA_EXTRACTOR_CUT_S),
        end_token="<turn|>",
    ),
    "gemma4_unified": Family(
        "Gemma 4 unified",
        "Gemma4UnifiedForConditionalGeneration",
        packages=("torchvision",),
        max_audio_s=_token_budget_s,
        end_token="<turn|>",
    ),
    "granite_speech": Family(
        "Granite Speech",
        "GraniteSpeechForConditionalGeneration",
        packages=("torchaudio", "peft"),
        takes_several_clips=False,
        takes_padding=False,
        lora=Lora(config_switch="has_lora_adapter"),
    ),
    "phi4_multimodal": Family(
        "Phi-4-multimodal",
        "Phi4MultimodalForCausalLM",
        packages=("torchvision", "peft"),
        takes_padding=False,
        features_key="audio_input_features",
        end_token="<|end|>",
        lora=Lora(subfolder="speech-lora"),
    ),
}


def family_of(model_type: str) -> Family:
    if model_type in FAMILIES:
        return FAMILIES[model_type]
    raise VoiceprobeError(
        f"{model_type!r} is not a known family of SpeechLM. Those are {', '.join(FAMILIES)}. "
        "Run any other behind an OpenAI-compatible server."
    )
