"""A sweep's steps through a team's own recordings, and the speech level that they share."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from voiceprobe.probes.audio import levels
from voiceprobe.probes.audio.cabin import Cabin
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.mixing import is_silent
from voiceprobe.probes.audio.recipe_checks import is_on_disk
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.hashes import condition_setting
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.tools_registry.errors import VoiceprobeError

Step = tuple[str, Path]
"""A name, and its recording or folder of recordings."""

_LEVEL = re.compile(r"([+-]?(?:\d+\.?\d*|\.\d+))\s*(?:dB(?:FS)?)?", re.IGNORECASE)
# Noise this far under the speech adds about 0.4 dB to its level.
_MIN_CALIBRATION_SNR_DB = 10.0


def parse_steps(texts: Iterable[str]) -> list[Step]:
    """From NAME=FILE. A file alone is named after itself."""
    steps = []
    for text in texts:
        name, has_name, file = text.partition("=")
        if not has_name or is_on_disk(text):
            name, file = Path(text).stem, text
        if not (name.strip() and file.strip()):
            raise VoiceprobeError(f"{text!r} is no cabin. Write NAME=FILE, as in parked=a.wav.")
        steps.append((name, Path(file.strip().strip('"'))))
    return steps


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
        noise, cabin = Condition.of(path).noise, Cabin(name, level_dbfs)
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


def refuse_other_recordings(out: Path | None, plan: Mapping[str, Any]) -> None:
    """Two recordings under one name would be pooled into one figure."""
    if out is None or not (folder := RunFolder(out)).exists:
        return
    grids = folder.manifest().grids
    known = {step["name"]: step["source"] for grid in grids for step in grid.get("cabins", ())}
    for step in plan.get("cabins", ()):
        if (before := known.get(step["name"], step["source"])) != step["source"]:
            raise VoiceprobeError(
                f"In {out}, {step['name']} is {before}. Give {step['source']} another name, or "
                "use a new folder."
            )
