"""From the arguments of the public functions to our own types."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.api.results import Run
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition, SnrMethod
from voiceprobe.probes.audio.decoding import decode_bytes
from voiceprobe.probes.audio.effects import in_order
from voiceprobe.probes.audio.recipe_checks import check_keys
from voiceprobe.probes.audio.second_speaker import SecondSpeaker
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import Dataset, names_audio, take_dataset
from voiceprobe.probes.datasets.selection import Where
from voiceprobe.probes.datasets.speaker_attribution import second_speaker_of
from voiceprobe.probes.runs.gates import set_aside
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite import evaluate as evaluation
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.catalogue import find_specs
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.formats import load_registry, registry_from_data
from voiceprobe.tools_registry.tools import Call, Registry

FilePath = str | PathLike[str]
Audio = FilePath | bytes | NDArray[Any]
Tools = FilePath | Sequence[Mapping[str, Any]]
Filter = Mapping[str, Any]
Effects = str | Sequence[str]
Speaker = FilePath | Mapping[str, Any]


def listed(one_or_several: object) -> list[Any]:
    return list(one_or_several) if isinstance(one_or_several, list | tuple) else [one_or_several]


def texts_from(values: object) -> list[str]:
    return [str(value) for value in listed(values)]


def path_from(value: object, argument: str) -> Path:
    if not isinstance(value, str | PathLike):
        raise VoiceprobeError(f"{argument} is a {type(value).__name__}. Give a name or a path.")
    return Path(value)


def name_from(value: object, argument: str) -> str | Path:
    """A string may be a name, such as `highway` or `hf://owner/name`, which a path is not."""
    return value if isinstance(value, str) else path_from(value, argument)


def out_from(out: FilePath | None, fresh: bool = False, *inputs: object) -> Path | None:
    """With `fresh`, a run that is there is moved aside, unless it holds one of the `inputs`."""
    if out is None:
        return None
    folder = path_from(out, "out")
    if fresh:
        given = (each for several in inputs for each in listed(several))
        set_aside(folder, [Path(each) for each in given if isinstance(each, str | PathLike)])
    return folder


def run_from(run: Run | FilePath, argument: str) -> SavedRun:
    return SavedRun(run.folder if isinstance(run, Run) else path_from(run, argument))


def recording_from(audio: object, sample_rate_hz: int) -> Path | Clip:
    if isinstance(audio, str | PathLike):
        return Path(audio)
    if isinstance(audio, bytes):
        return decode_bytes(audio, "The audio")
    if isinstance(audio, np.ndarray):
        return Clip.from_array(audio, sample_rate_hz)
    raise VoiceprobeError(
        f"A {type(audio).__name__} is not audio. Give a path, a file's bytes or a NumPy array."
    )


def dataset_from(dataset: FilePath, tools: Tools | None, where: Filter | None) -> Dataset:
    source = name_from(dataset, "dataset")
    return open_dataset(source, None if tools is None else registry_from(tools), where_from(where))


def where_from(where: Filter | None) -> Where:
    if not isinstance(where, Mapping | None):
        raise VoiceprobeError(f"where is {where!r}. Give a dict, such as {{'tier': [1, 2]}}.")
    return {tag: texts_from(values) for tag, values in (where or {}).items()}


def registry_from(tools: Tools) -> Registry:
    if isinstance(tools, str | PathLike):
        return load_registry(Path(tools))
    return registry_from_data(tools, "tools")


def registry_or_bundled(tools: Tools | None) -> Registry:
    return bundled_registry() if tools is None else registry_from(tools)


def expectation_from(expect: object, registry: Registry) -> Expectation | None:
    if expect is None:
        return None
    if isinstance(expect, str):
        return Expectation.from_text(expect, registry)
    calls = [call.to_dict() if isinstance(call, Call) else call for call in listed(expect)]
    return Expectation.from_short_form(calls, "expect")


def condition_from(
    noise: FilePath | None,
    snr_db: float | None,
    snr_method: SnrMethod,
    seed: int,
    as_text: bool,
    effects: Effects = (),
    second_speaker: Speaker | None = None,
) -> Condition:
    source = None if noise is None else name_from(noise, "noise")
    speaker = None if second_speaker is None else _speaker_from(second_speaker)
    return Condition.of(source, snr_db, snr_method, seed, as_text, in_order(effects or ()), speaker)


def _speaker_from(given: Speaker) -> SecondSpeaker | None:
    recipe = given if isinstance(given, Mapping) else {"source": given}
    check_keys("second speaker", recipe, ["source", "level_db", "offset_s", "call"])
    source = name_from(recipe.get("source"), "The second speaker's source")
    return second_speaker_of(**{**recipe, "source": source})


def noises_from(noise: FilePath | Sequence[FilePath] | None) -> list[str | Path]:
    return [] if noise is None else [name_from(each, "noise") for each in listed(noise)]


def system_from(system: FilePath, model: str | None, **settings: Any) -> System:
    name = str(name_from(system, "system"))
    spec, *others = find_specs([name], models=[model] if model else [], **settings)
    if others:
        raise VoiceprobeError(f"{name} defines several systems. Give a file with one.")
    return build_system(spec)


def systems_from(
    system: FilePath | Sequence[FilePath], model: str | None, **settings: Any
) -> list[System]:
    """One system or several."""
    names = [str(name_from(each, "system")) for each in listed(system)]
    specs = find_specs(names, models=[model] if model else [], **settings)
    return [build_system(spec) for spec in specs]


def subject_from(
    subject: Audio | Sequence[Audio] | None,
    text: str | None,
    expect: object,
    tools: Tools | None,
    where: Filter | None,
    limit: int | None,
    seed: int,
    sample_rate_hz: int,
) -> Dataset:
    """A data set, filtered and drawn; or one take, as a data set of one sample."""
    if isinstance(subject, str | PathLike) and not names_audio(str(subject)):
        if text is not None or expect is not None:
            raise VoiceprobeError("A data set has its own words and labels. Drop text and expect.")
        return evaluation.drawn(dataset_from(subject, tools, where), limit, seed)
    turns = [] if subject is None else listed(subject)
    registry = registry_or_bundled(tools)
    recordings = [recording_from(turn, sample_rate_hz) for turn in turns]
    return take_dataset(recordings, text, registry, expectation_from(expect, registry))
