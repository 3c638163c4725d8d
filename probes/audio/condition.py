"""How speech is to reach a system, as plain data. The same recipe gives the same samples."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from numbers import Integral
from pathlib import Path
from typing import Any, Literal, get_args

from voiceprobe.probes.audio.cabin import Cabin
from voiceprobe.probes.audio.effects import Effect, in_order
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES, built_in_name, noise_path
from voiceprobe.probes.audio.recipe_checks import check_keys, is_on_disk, number_within
from voiceprobe.probes.audio.second_speaker import SecondSpeaker
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_SNR_DB, MIN_SNR_DB

SnrMethod = Literal["active", "rms", "peak"]

SNR_METHODS: tuple[SnrMethod, ...] = get_args(SnrMethod)
DEFAULT_SNR_DB = 5.0
SNR_PRESETS_DB = (15.0, 5.0, -5.0)
"""The levels of the Audio2Tool paper's noise ablation."""

MAX_GAIN_DB = 60.0

# The plus of a gain, as in "rain:+3", does not begin a layer.
_BETWEEN_LAYERS = re.compile(r"(?<!:)\+")
_WITH_GAIN = re.compile(r"(.+):\s*([+-]?(?:\d+\.?\d*|\.\d+))\s*(?:dB)?", re.IGNORECASE)


@dataclass(frozen=True)
class NoiseLayer:
    """A built-in noise, a file or a folder. Layers are equally strong before their gains apply."""

    source: str
    gain_db: float = 0.0

    def __post_init__(self) -> None:
        if not isinstance(self.source, str) or not self.source.strip():
            raise VoiceprobeError(
                f"{self.source!r} does not name a noise. "
                f"Give a file, a folder or one of: {', '.join(BUILT_IN_NOISES)}."
            )
        gain_db = number_within(
            "A noise layer's gain", self.gain_db, -MAX_GAIN_DB, MAX_GAIN_DB, "dB"
        )
        object.__setattr__(self, "gain_db", gain_db)
        object.__setattr__(self, "source", built_in_name(self.source) or self.source)

    @property
    def label(self) -> str:
        kind = BUILT_IN_NOISES.get(self.source)
        name = f"{kind.label} (synthetic)" if kind else Path(self.source).name or self.source
        return f"{name} [{self.gain_db:+g} dB]" if self.gain_db else name


@dataclass(frozen=True)
class Condition:
    """Noise, a second speaker and effects; or the words as text, with no audio."""

    noise: tuple[NoiseLayer, ...] = ()
    snr_db: float | None = None
    snr_method: SnrMethod = "active"
    seed: int = 0
    as_text: bool = False
    effects: tuple[Effect, ...] = ()
    second_speaker: SecondSpeaker | None = None
    cabin: Cabin | None = None
    """The noise keeps its recorded level. Setting an SNR, or taking the noise away, ends that."""

    def __post_init__(self) -> None:
        if self.snr_method not in SNR_METHODS:
            raise VoiceprobeError(
                f"{self.snr_method!r} is not an SNR method. Use one of: {', '.join(SNR_METHODS)}."
            )
        if isinstance(self.seed, bool) or not isinstance(self.seed, Integral):
            raise VoiceprobeError(f"The seed must be a whole number, not {self.seed!r}.")
        if not isinstance(self.as_text, bool):
            raise VoiceprobeError(f"as_text must be true or false, not {self.as_text!r}.")
        object.__setattr__(self, "seed", int(self.seed))
        object.__setattr__(self, "noise", tuple(self.noise))
        object.__setattr__(self, "effects", in_order(self.effects))
        if self.as_text and self.has_scene:
            raise VoiceprobeError(
                "Effects and a second speaker cannot be applied to text. Leave out one of the two."
            )
        if self.snr_db is not None or not self.noise:
            object.__setattr__(self, "cabin", None)
        if self.cabin and any(layer.source in BUILT_IN_NOISES for layer in self.noise):
            raise VoiceprobeError("A synthetic noise has no recorded level. Give a recording.")
        if self.cabin or (self.snr_db is None and not self.noise):
            return
        snr_db = DEFAULT_SNR_DB if self.snr_db is None else self.snr_db
        object.__setattr__(
            self, "snr_db", number_within("The SNR", snr_db, MIN_SNR_DB, MAX_SNR_DB, "dB")
        )
        if not self.noise:
            raise VoiceprobeError(
                "An SNR was given but no noise. "
                f"Name a noise too: a file, a folder or one of {', '.join(BUILT_IN_NOISES)}."
            )

    @classmethod
    def of(
        cls,
        noise: str | Path | None = None,
        snr_db: float | None = None,
        snr_method: SnrMethod = "active",
        seed: int = 0,
        as_text: bool = False,
        effects: Iterable[Effect | str] = (),
        second_speaker: SecondSpeaker | None = None,
    ) -> "Condition":
        """A condition from a front end's options. A `Path` never means a built-in noise."""
        if as_text and noise is not None:
            raise VoiceprobeError("Noise cannot be added to text. Leave out one of the two.")
        layers = () if noise is None else _layers_named(noise)
        for layer in layers:
            if layer.source not in BUILT_IN_NOISES:
                noise_path(layer.source)  # Fail now, and not after the models have loaded.
        return cls(layers, snr_db, snr_method, seed, as_text, in_order(effects), second_speaker)

    @property
    def has_scene(self) -> bool:
        """Whether there are effects or a second speaker."""
        return bool(self.effects or self.second_speaker)

    @property
    def is_clean(self) -> bool:
        """Nothing is done to the audio. That holds for text too, which has none."""
        return not (self.noise or self.has_scene)

    @property
    def files(self) -> list[Path]:
        """The recordings and folders that it draws on."""
        own = [layer.source for layer in self.noise if layer.source not in BUILT_IN_NOISES]
        second = [self.second_speaker.path] if self.second_speaker else []
        return [*(expanded(source) for source in own), *second]

    def with_sources(self, moved: Callable[[str], str]) -> "Condition":
        """With another path for each recording or folder of noise, and for a second speaker's."""
        noise = tuple(
            layer if layer.source in BUILT_IN_NOISES else replace(layer, source=moved(layer.source))
            for layer in self.noise
        )
        if (second := self.second_speaker) and second.sample_id is None:
            second = replace(second, source=moved(second.source))
        return replace(self, noise=noise, second_speaker=second)

    @property
    def label(self) -> str:
        """In plain words, such as "Highway (synthetic) at +5 dB"."""
        if self.as_text:
            return "As text"
        parts = [self._noise_label()] if self.noise else []
        parts += [part.label for part in (self.second_speaker, *self.effects) if part]
        return ", ".join(parts) or "No added noise"

    def _noise_label(self) -> str:
        if self.cabin:
            return f"{self.cabin.name} (as recorded)"
        level = f"{self.snr_db:+g} dB" if self.snr_db else "0 dB"
        method = "" if self.snr_method == "active" else f" ({self.snr_method} SNR)"
        return f"{' + '.join(layer.label for layer in self.noise)} at {level}{method}"

    def to_dict(self) -> dict[str, Any]:
        """The later parts appear only where set: stored results are found by this."""
        recipe: dict[str, Any] = {
            "noise": [{"source": layer.source, "gain_db": layer.gain_db} for layer in self.noise],
            "snr_db": self.snr_db,
            "snr_method": self.snr_method,
            "seed": self.seed,
            "as_text": self.as_text,
        }
        if self.effects:
            recipe["effects"] = [effect.to_dict() for effect in self.effects]
        if self.second_speaker:
            recipe["second_speaker"] = self.second_speaker.to_dict()
        if self.cabin:
            recipe["cabin"] = self.cabin.to_dict()
        return recipe

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Condition":
        """The inverse of `to_dict`. Keys may be left out, and a layer may be only its source."""
        check_keys("condition", data, [field.name for field in fields(cls)])
        noise = data.get("noise") or []
        layers = noise if isinstance(noise, list | tuple) else [noise]
        second, cabin = data.get("second_speaker"), data.get("cabin")
        if cabin is not None and (data.get("snr_db") is not None or not layers):
            raise VoiceprobeError("A condition with a cabin needs a noise, and takes no snr_db.")
        parts = {
            "noise": tuple(_layer_from(layer) for layer in layers),
            "effects": data.get("effects") or (),
            "second_speaker": None if second is None else SecondSpeaker.from_dict(second),
            "cabin": None if cabin is None else Cabin.from_dict(cabin),
        }
        return cls(**{**data, **parts})


def _layers_named(noise: str | Path) -> tuple[NoiseLayer, ...]:
    """From "highway+rain:-6". A file that exists keeps any plus or colon in its name."""
    if isinstance(noise, Path):
        source = str(noise)
        return (NoiseLayer(os.curdir + os.sep + source if built_in_name(source) else source),)
    pieces, layers = _BETWEEN_LAYERS.split(noise), []
    while pieces:
        runs = range(len(pieces), 1, -1)
        count = next((n for n in runs if is_on_disk(_with_gain("+".join(pieces[:n]))[0])), 1)
        layers.append(NoiseLayer(*_with_gain("+".join(pieces[:count]))))
        del pieces[:count]
    return tuple(layers)


def _with_gain(text: str) -> tuple[str, float]:
    if is_on_disk(text):
        return text, 0.0
    match = _WITH_GAIN.fullmatch(text.strip())
    return (match[1], float(match[2])) if match else (text.strip(), 0.0)


def _layer_from(data: Any) -> NoiseLayer:
    if isinstance(data, str):
        return NoiseLayer(data)
    check_keys("noise layer", data, ["source", "gain_db"])
    return NoiseLayer(data.get("source"), data.get("gain_db", 0.0))
