"""Which noises, levels and seeds a sweep covers, or which of a team's own cabin recordings."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from voiceprobe.probes.audio import levels
from voiceprobe.probes.audio.condition import (
    SNR_PRESETS_DB,
    Cabin,
    Condition,
    NoiseLayer,
    layers_named,
)
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.mixing import is_silent
from voiceprobe.probes.options import listed, name_from, written
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.hashes import condition_setting
from voiceprobe.probes.runtime.files import expanded, is_on_disk
from voiceprobe.probes.suite.options import noise_name
from voiceprobe.probes.suite.probe_options import USUAL_NOISE, Noises
from voiceprobe.tools_registry.errors import VoiceprobeError

Step = tuple[str, Path]
"""A name, and its recording or folder of recordings."""

_LEVEL = re.compile(r"([+-]?(?:\d+\.?\d*|\.\d+))\s*(?:dB(?:FS)?)?", re.IGNORECASE)
# Noise this far under the speech adds about 0.4 dB to its level.
_MIN_CALIBRATION_SNR_DB = 10.0

USUAL_SNRS_DB = (20.0, 15.0, 10.0, 5.0, 0.0, -5.0, -10.0)
PAPER_NOISES = ("babble", "hvac", "impulsive")
"""What stands in for the paper's recordings of babble, mechanical hum and impulsive noise."""
MOST_LEVELS = 200


def speech_level_dbfs(calibration: float | str | Path) -> float:
    """A level as given, or the active level of a recording of somebody speaking."""
    if isinstance(calibration, str) and not is_on_disk(calibration):
        if level := _LEVEL.fullmatch(calibration.strip().replace("\N{MINUS SIGN}", "-")):
            return float(level[1])
        raise VoiceprobeError(
            f"The speech level {calibration!r} is neither a file nor a number. Give a recording "
            "of somebody speaking, or a level in dBFS, such as -26."
        )
    if not isinstance(calibration, str | Path):
        return calibration
    samples = decode_file(expanded(str(calibration))).samples
    again = "Record somebody speaking in the parked vehicle, or give a level in dBFS."
    if is_silent(samples):
        raise VoiceprobeError(f"{calibration} is silent, so it gives no speech level. {again}")
    own_snr_db = levels.own_snr_db(samples, "active")
    # No estimate comes of steady noise, nor of pauses that are digital silence.
    is_noisy = (
        np.count_nonzero(samples) > 0.95 * len(samples)
        if own_snr_db is None
        else own_snr_db < _MIN_CALIBRATION_SNR_DB
    )
    if is_noisy:
        raise VoiceprobeError(
            f"{calibration} has no speech that stands {_MIN_CALIBRATION_SNR_DB:g} dB above its "
            f"pauses, so noise would count as speech. {again}"
        )
    return round(levels.decibels(levels.speech_power(samples - samples.mean(), "active")), 2)


def cabin_conditions(
    steps: Sequence[Step], calibration: float | str | Path | None, scene: Condition
) -> tuple[Condition, ...]:
    if calibration is None:
        raise VoiceprobeError(
            "Cabin recordings need a speech level (--speech-level): a recording of somebody "
            "speaking through the same microphone at the same gain, or a level in dBFS."
        )
    level_dbfs, conditions = speech_level_dbfs(calibration), dict[str, Condition]()
    for given, path in steps:
        name = Cabin(given, level_dbfs).name.strip()
        if name in conditions or name.casefold() == "clean":
            raise VoiceprobeError(f"Another step is already named {name}. Choose another name.")
        noise, cabin = layers_named(path), Cabin(name, level_dbfs)
        condition = replace(scene, noise=noise, snr_db=None, seed=0, cabin=cabin)
        conditions[name] = Condition.from_dict(condition_setting(condition))
    return tuple(conditions.values())


def names_in_order(grids: Iterable[Mapping[str, Any]]) -> list[str]:
    """A command that names every step sets their order. One that names some adds to its end."""
    names: list[str] = []
    for grid in grids:
        asked = [step["name"] for step in grid.get("cabins", ())]
        names = asked if set(names) <= set(asked) else list(dict.fromkeys(names + asked))
    return names


def refuse_other_recordings(out: Path, plan: Mapping[str, Any]) -> None:
    """Two recordings under one name would be pooled into one figure."""
    if not (folder := RunFolder(out)).exists:
        return
    grids = folder.manifest().grids
    known = {step["name"]: step["source"] for grid in grids for step in grid.get("cabins", ())}
    for step in plan.get("cabins", ()):
        if (before := known.get(step["name"], step["source"])) != step["source"]:
            raise VoiceprobeError(
                f"In {out}, {step['name']} is {before}. Give {step['source']} another name, or "
                "use a new folder."
            )


@dataclass(frozen=True)
class Grid:
    noises: tuple[Condition, ...]
    """They differ only in their noise layers. Their own SNR and seed are not used."""
    snrs_db: tuple[float, ...]
    """The mildest first. Empty for cabins, which keep their own levels."""
    seeds: tuple[int, ...]
    preset: str | None = None

    def __len__(self) -> int:
        return len(self.noises) * max(len(self.snrs_db), 1) * len(self.seeds)

    def conditions(self) -> Iterable[Condition]:
        """A seed at a time, so that a sweep that is stopped early has whole curves."""
        return (
            replace(noise, snr_db=snr_db, seed=seed)
            for seed in self.seeds
            for noise in self.noises
            for snr_db in self.snrs_db or [None]
        )

    def to_dict(self) -> dict[str, Any]:
        cabins = [
            {"name": each.cabin.name, "source": each.noise[0].source}
            for each in self.noises
            if each.cabin
        ]
        return {
            "noises": [noise.to_dict()["noise"] for noise in self.noises if not noise.cabin],
            "snrs_db": list(self.snrs_db),
            "seeds": list(self.seeds),
            "preset": self.preset,
            **({"cabins": cabins} if cabins else {}),
        }


def grid_of(options: Noises, scene: Condition, preset: str | None = None) -> Grid:
    """`scene` gives the SNR method, the effects and the second speaker."""
    layered = [
        replace(scene, noise=layers_named(name_from(noise, "noise")), snr_db=0.0, seed=0)
        for noise in listed(options.noise or (PAPER_NOISES if preset else USUAL_NOISE))
    ]
    # Resolved, so that a folder spelt in two ways is one noise, also on resuming.
    noises = tuple(dict.fromkeys(Condition.from_dict(condition_setting(c)) for c in layered))
    asked = [level for given in listed(options.snr_db or ()) for level in _levels_in(given)]
    # A condition refuses a level that is no number, or out of range.
    levels = {
        replace(noises[0], snr_db=level).snr_db or 0.0
        for level in asked or (SNR_PRESETS_DB if preset else USUAL_SNRS_DB)
    }
    if len(levels) > MOST_LEVELS:
        raise VoiceprobeError(f"A sweep takes at most {MOST_LEVELS} SNRs. Give fewer.")
    return Grid(noises, tuple(sorted(levels, reverse=True)), options.seed_numbers, preset)


def grid_options(stored: Mapping[str, Any]) -> dict[str, Any]:
    """The values of `Noises` that give a grid that `to_dict` stored."""
    return {
        "noise": [noise_name(layers_in(layers)) for layers in stored["noises"]],
        "snr_db": ",".join(map(written, stored["snrs_db"])) or None,
        "seed": stored["seeds"][0],
        "seeds": len(stored["seeds"]),
    }


def layers_in(stored: list[dict[str, Any]]) -> tuple[NoiseLayer, ...]:
    return tuple(map(NoiseLayer.from_dict, stored))


def _levels_in(given: Any) -> Iterable[float]:
    if isinstance(given, str):
        return parse_snrs([given])
    return given if isinstance(given, Iterable) else [given]


def parse_snrs(texts: Iterable[str]) -> list[float]:
    """Levels apart by commas or spaces. FROM:TO:STEP is a range, whose step is 5 if left out."""
    levels: list[float] = []
    for text in texts:
        parts = text.replace("\N{MINUS SIGN}", "-").replace(",", " ").split()
        for part in parts or [text]:
            try:
                numbers = [float(number) for number in part.split(":")]
            except ValueError:
                numbers = []
            if not (1 <= len(numbers) <= 3 and all(map(math.isfinite, numbers))):
                raise VoiceprobeError(
                    f"{part!r} is not an SNR. Give decibels, as in 15,5,-5, or a range, as in "
                    "20:-10:5."
                )
            levels += numbers if len(numbers) == 1 else _range(part, *numbers)
    return levels


def _range(text: str, start_db: float, end_db: float, step_db: float = 5.0) -> list[float]:
    if not step_db or abs((end_db - start_db) / step_db) >= MOST_LEVELS:
        raise VoiceprobeError(f"The range {text} has over {MOST_LEVELS} SNRs. Use a larger step.")
    step_db = math.copysign(step_db, end_db - start_db)
    # Both roundings undo binary fractions: 0:0.3:0.1 ends at 0.3.
    steps = math.floor(round((end_db - start_db) / step_db, 6))
    return [round(start_db + index * step_db, 6) for index in range(steps + 1)]
