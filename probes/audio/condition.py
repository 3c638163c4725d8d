"""How speech is to reach a system, as plain data. The same recipe gives the same samples."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, fields
from numbers import Integral, Real
from pathlib import Path
from typing import Any, Literal, get_args

from probes.audio.noise.catalogue import BUILT_IN_NOISES, built_in_name, noise_path
from tools_registry.errors import VoiceprobeError
from tools_registry.limits import MAX_SNR_DB, MIN_SNR_DB

SnrMethod = Literal["active", "rms", "peak"]

SNR_METHODS: tuple[SnrMethod, ...] = get_args(SnrMethod)
DEFAULT_SNR_DB = 5.0
SNR_PRESETS_DB = (15.0, 5.0, -5.0)
"""The levels of the Audio2Tool paper's noise ablation."""

_MAX_GAIN_DB = 60.0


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
        gain_db = _decibels("A noise layer's gain", self.gain_db, -_MAX_GAIN_DB, _MAX_GAIN_DB)
        object.__setattr__(self, "gain_db", gain_db)
        object.__setattr__(self, "source", built_in_name(self.source) or self.source)

    @property
    def label(self) -> str:
        kind = BUILT_IN_NOISES.get(self.source)
        name = f"{kind.label} (synthetic)" if kind else Path(self.source).name or self.source
        return f"{name} [{self.gain_db:+g} dB]" if self.gain_db else name


@dataclass(frozen=True)
class Condition:
    """Noise layers and their level against the speech; or the words as text, with no audio."""

    noise: tuple[NoiseLayer, ...] = ()
    snr_db: float | None = None
    snr_method: SnrMethod = "active"
    seed: int = 0
    as_text: bool = False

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
        if self.snr_db is None and not self.noise:
            return
        snr_db = DEFAULT_SNR_DB if self.snr_db is None else self.snr_db
        object.__setattr__(self, "snr_db", _decibels("The SNR", snr_db, MIN_SNR_DB, MAX_SNR_DB))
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
    ) -> "Condition":
        """A condition from a front end's options. A `Path` never means a built-in noise."""
        if noise is None:
            return cls((), snr_db, snr_method, seed, as_text)
        if as_text:
            raise VoiceprobeError("Noise cannot be added to text. Leave out one of the two.")
        source = str(noise)
        if isinstance(noise, Path) and built_in_name(source):
            source = os.curdir + os.sep + source
        layer = NoiseLayer(source)
        if layer.source not in BUILT_IN_NOISES:
            noise_path(layer.source)  # Fail now, and not after the models have loaded.
        return cls((layer,), snr_db, snr_method, seed)

    @property
    def label(self) -> str:
        """In plain words, such as "Highway (synthetic) at +5 dB"."""
        if self.as_text:
            return "As text"
        if not self.noise:
            return "No added noise"
        level = f"{self.snr_db:+g} dB" if self.snr_db else "0 dB"
        method = "" if self.snr_method == "active" else f" ({self.snr_method} SNR)"
        return f"{' + '.join(layer.label for layer in self.noise)} at {level}{method}"

    def to_dict(self) -> dict[str, Any]:
        return {
            "noise": [{"source": layer.source, "gain_db": layer.gain_db} for layer in self.noise],
            "snr_db": self.snr_db,
            "snr_method": self.snr_method,
            "seed": self.seed,
            "as_text": self.as_text,
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Condition":
        """The inverse of `to_dict`. Keys may be left out, and a layer may be only its source."""
        _check_keys("condition", data, [field.name for field in fields(cls)])
        noise = data.get("noise") or []
        layers = noise if isinstance(noise, list | tuple) else [noise]
        return cls(**{**data, "noise": tuple(_layer_from(layer) for layer in layers)})


def _layer_from(data: Any) -> NoiseLayer:
    if isinstance(data, str):
        return NoiseLayer(data)
    _check_keys("noise layer", data, ["source", "gain_db"])
    return NoiseLayer(data.get("source"), data.get("gain_db", 0.0))


def _check_keys(what: str, data: object, known: list[str]) -> None:
    if not isinstance(data, Mapping):
        raise VoiceprobeError(f"A {what} must be an object with the keys {', '.join(known)}.")
    for key in data:
        if key not in known:
            raise VoiceprobeError(f"A {what} has no {key!r}. Its keys are {', '.join(known)}.")


def _decibels(what: str, value: Any, lowest: float, highest: float) -> float:
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not (is_number and lowest <= value <= highest):
        raise VoiceprobeError(
            f"{what} must be a number from {lowest:g} to {highest:g} dB, not {value!r}."
        )
    return float(value) + 0.0  # -0.0 would be stored as a different condition from 0.0.
