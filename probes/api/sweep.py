"""The sweep, from Python."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from voiceprobe.probes.api.arguments import (
    Audio,
    Effects,
    FilePath,
    Filter,
    Speaker,
    Tools,
    condition_from,
    noises_from,
    out_from,
    path_from,
    subject_from,
    systems_from,
)
from voiceprobe.probes.api.results import Result, Run
from voiceprobe.probes.api.unattended import downloads_allowed, log_warnings
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ
from voiceprobe.probes.audio.condition import SnrMethod
from voiceprobe.probes.execution.batching import Pacing
from voiceprobe.probes.execution.cluster.address import cluster_at
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite import sweep as sweeping
from voiceprobe.probes.suite.evaluate import warnings_before
from voiceprobe.probes.suite.sweep.grid import parse_snrs
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM
from voiceprobe.probes.systems.front_end import Function
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.scoring import DEFAULT_RULES
from voiceprobe.tools_registry.tools import Call


def sweep(
    subject: Audio | Sequence[Audio],
    *,
    text: str | None = None,
    expect: str | Sequence[Call | Mapping[str, Any]] | None = None,
    tools: Tools | None = None,
    noise: FilePath | Sequence[FilePath] | None = None,
    snr_db: float | str | Iterable[float] | None = None,
    snr_method: SnrMethod = "active",
    seed: int = 0,
    seeds: int = 1,
    preset: str | None = None,
    effects: Effects = (),
    second_speaker: Speaker | None = None,
    limit: int | None = None,
    where: Filter | None = None,
    out: FilePath | None = None,
    fresh: bool = False,
    system: FilePath | Sequence[FilePath] = DEFAULT_SYSTEM,
    model: str | None = None,
    prompt: str | None = None,
    rules: str = DEFAULT_RULES,
    plain: bool = False,
    language: str | None = None,
    device: str | None = None,
    allow_download: bool = False,
    batch: int | None = None,
    in_flight: int | None = None,
    sample_rate_hz: int = SAMPLE_RATE_HZ,
    cabins: Mapping[str, FilePath] | None = None,
    speech_level: float | FilePath | None = None,
    front_end: str | Function | None = None,
    compare_front_end: bool = False,
    cluster: str | None = None,
) -> Run:
    """Send one take or a data set through systems x noises x SNRs x seeds, and once clean.

    The same `out` again resumes the run, and may add to any of the four. `cabins` are
    recordings by name, added at their own levels to speech at `speech_level`.
    """
    scene = condition_from(None, None, snr_method, seed, False, effects, second_speaker)
    if not isinstance(cabins, Mapping | None):
        raise VoiceprobeError(f"cabins is {cabins!r}. Give a dict, such as {{'parked': 'a.wav'}}.")
    steps = [(name, path_from(file, "A cabin")) for name, file in (cabins or {}).items()]
    calibration = Path(speech_level) if isinstance(speech_level, PathLike) else speech_level
    grid = sweeping.Grid.of(
        noises_from(noise), levels_from(snr_db), seed, seeds, preset, scene, steps, calibration
    )
    pacing = Pacing(batch, in_flight)
    with downloads_allowed(allow_download):
        dataset = subject_from(subject, text, expect, tools, where, limit, seed, sample_rate_hz)
        language = language or dataset.language
        systems = systems_from(
            system,
            model,
            plain=plain,
            prompt=prompt,
            language=language,
            device=device,
            front_end=front_end,
            compare_front_end=compare_front_end,
        )
        log_warnings(warnings_before(dataset, systems))
        run = sweeping.sweep(
            dataset,
            systems,
            grid,
            rules=rules,
            out=out_from(out, fresh, subject, noise),
            pacing=pacing,
            cluster=cluster_at(cluster),
        )
    return _LargeRun(run, sweeping.findings(run))


class _LargeRun(Run):
    """A sweep may have more results than fit in memory, so they are read only if asked for."""

    def __init__(self, saved: SavedRun, summary: dict[str, Any]) -> None:
        self.folder, self.summary = saved.path, summary

    @cached_property
    def results(self) -> list[Result]:  # type: ignore[override]
        return [Result(record) for record in SavedRun(self.folder).records()]

    def __repr__(self) -> str:
        return f"<Run of {self.summary['trials']} trials in {self.folder}>"


def levels_from(snr_db: float | str | Iterable[float] | None) -> list[float]:
    if isinstance(snr_db, str):
        return parse_snrs([snr_db])
    if snr_db is None:
        return []
    return list(snr_db) if isinstance(snr_db, Iterable) else [snr_db]
