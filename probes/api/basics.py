"""One request, a data set, and the audio that a model would get."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.api.arguments import (
    Audio,
    Effects,
    FilePath,
    Filter,
    Speaker,
    Tools,
    condition_from,
    dataset_from,
    expectation_from,
    listed,
    out_from,
    path_from,
    recording_from,
    registry_or_bundled,
    system_from,
    texts_from,
    where_from,
)
from voiceprobe.probes.api.results import Result, Run
from voiceprobe.probes.api.unattended import downloads_allowed, log_warnings
from voiceprobe.probes.audio import mixing
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ
from voiceprobe.probes.audio.condition import SnrMethod
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.writing import write_mix
from voiceprobe.probes.datasets.sample import spoken_sample, typed_sample
from voiceprobe.probes.execution.batching import Pacing
from voiceprobe.probes.execution.cluster.address import cluster_at
from voiceprobe.probes.runs.folder import new_run_path
from voiceprobe.probes.suite import evaluate as evaluation
from voiceprobe.probes.suite import score as scoring
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM
from voiceprobe.probes.systems.front_end import FrontEnd, Function, give
from voiceprobe.probes.trial import prepare, run_prepared
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.scoring import DEFAULT_RULES, rule_set
from voiceprobe.tools_registry.tools import Call


def run(
    audio: Audio | Sequence[Audio] | None = None,
    *,
    text: str | None = None,
    expect: str | Sequence[Call | Mapping[str, Any]] | None = None,
    tools: Tools | None = None,
    noise: FilePath | None = None,
    snr_db: float | None = None,
    snr_method: SnrMethod = "active",
    effects: Effects = (),
    second_speaker: Speaker | None = None,
    seed: int = 0,
    system: FilePath = DEFAULT_SYSTEM,
    model: str | None = None,
    prompt: str | None = None,
    rules: str = DEFAULT_RULES,
    plain: bool = False,
    language: str | None = None,
    device: str | None = None,
    allow_download: bool = False,
    sample_rate_hz: int = SAMPLE_RATE_HZ,
    front_end: str | Function | None = None,
) -> Result:
    """Send one request, as audio or as text, through a system, and check its calls.

    `audio` is a file, a file's bytes, or an array at `sample_rate_hz`; a list of them is
    successive turns. Raises `VoiceprobeError` on bad input.
    """
    if (audio is None) == (text is None):
        raise VoiceprobeError("Give either audio or text.")
    rule_set(rules)
    registry = registry_or_bundled(tools)
    expectation = expectation_from(expect, registry)
    if text is not None:
        sample = typed_sample(text, registry, expectation)
    else:
        recordings = [recording_from(turn, sample_rate_hz) for turn in listed(audio)]
        sample = spoken_sample(recordings, registry, expectation)
    as_text = text is not None
    condition = condition_from(noise, snr_db, snr_method, seed, as_text, effects, second_speaker)
    trial = prepare(sample, condition)
    chosen = system_from(
        system,
        model,
        plain=plain,
        prompt=prompt,
        language=language,
        device=device,
        front_end=front_end,
    )
    with downloads_allowed(allow_download):
        return Result(run_prepared(trial, chosen, rules).to_record())


def evaluate(
    dataset: FilePath,
    *,
    tools: Tools | None = None,
    noise: FilePath | None = None,
    snr_db: float | None = None,
    snr_method: SnrMethod = "active",
    effects: Effects = (),
    second_speaker: Speaker | None = None,
    seed: int = 0,
    as_text: bool = False,
    limit: int | None = None,
    out: FilePath | None = None,
    fresh: bool = False,
    system: FilePath = DEFAULT_SYSTEM,
    model: str | None = None,
    prompt: str | None = None,
    rules: str | None = None,
    plain: bool = False,
    language: str | None = None,
    device: str | None = None,
    allow_download: bool = False,
    where: Filter | None = None,
    by: str | Sequence[str] = (),
    batch: int | None = None,
    in_flight: int | None = None,
    front_end: str | Function | None = None,
    cluster: str | None = None,
) -> Run:
    """Send a data set through a system. The same `out` again resumes, unless `fresh`."""
    condition = condition_from(noise, snr_db, snr_method, seed, as_text, effects, second_speaker)
    with downloads_allowed(allow_download):
        opened = dataset_from(dataset, tools, where)
        language = language or opened.language
        chosen = system_from(
            system,
            model,
            plain=plain,
            prompt=prompt,
            language=language,
            device=device,
            front_end=front_end,
        )
        warnings = evaluation.warnings_before(opened, [chosen], limit, seed, as_text)
        log_warnings(warnings)
        folder = out_from(out, fresh, dataset, noise) or new_run_path()
        (finished,) = evaluation.evaluate(
            opened,
            [chosen],
            condition,
            rules=rules,
            limit=limit,
            out=folder,
            by=texts_from(by),
            pacing=Pacing(batch, in_flight),
            cluster=cluster_at(cluster),
        )
    return Run(folder, finished.summary | {"warnings": warnings}, finished.read_records())


def score(
    dataset: FilePath,
    predictions: FilePath,
    *,
    tools: Tools | None = None,
    rules: str | None = None,
    where: Filter | None = None,
    by: str | Sequence[str] = (),
    out: FilePath | None = None,
    fresh: bool = False,
) -> Run:
    """Score a file of predictions that were made elsewhere. A sample with none is wrong."""
    folder = out_from(out, fresh, dataset, predictions) or new_run_path()
    scored = scoring.score(
        dataset_from(dataset, tools, None),
        path_from(predictions, "predictions"),
        rules=rules,
        where=where_from(where),
        by=texts_from(by),
        out=folder,
    )
    return Run(folder, scored.summary, scored.read_records())


def mix(
    audio: Audio,
    *,
    noise: FilePath | None = None,
    snr_db: float | None = None,
    snr_method: SnrMethod = "active",
    effects: Effects = (),
    second_speaker: Speaker | None = None,
    seed: int = 0,
    out: FilePath | None = None,
    sample_rate_hz: int = SAMPLE_RATE_HZ,
    front_end: str | Function | None = None,
) -> NDArray[np.float32]:
    """The samples that a model would get, 16 kHz mono, also written to `out` if that is given."""
    recording = recording_from(audio, sample_rate_hz)
    speech = decode_file(recording) if isinstance(recording, Path) else recording
    condition = condition_from(noise, snr_db, snr_method, seed, False, effects, second_speaker)
    mixed = mixing.mix(speech, condition)
    if front_end is not None:
        heard, _ = FrontEnd(give(front_end), is_users=True).process(mixed.clip)
        mixed = replace(mixed, clip=heard)
    if out is not None:
        inputs = [recording, *condition.files]
        write_mix(mixed, path_from(out, "out"), None, [p for p in inputs if isinstance(p, Path)])
    return mixed.clip.samples.copy()
